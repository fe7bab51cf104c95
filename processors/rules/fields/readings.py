"""The other readings of a field that is not its record's, and of a listed object that no tool returned.

A value is overwritten, or an item dropped, only where there is none.
"""

from __future__ import annotations

from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from processors import thresholds
from processors.claims.fields import FieldClaim, Item
from processors.evidence.entities import Entity
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.fields import agreement
from processors.rules.fields.changes import Changes
from processors.rules.fields.columns import Column
from processors.rules.fields.matching import Matcher, is_anchor, is_code
from processors.text import lexicon, terms, urls
from processors.text.data import Datum
from processors.text.figures import comparison
from processors.text.names import snake

_LATEST, _FIELDS = 200, 60
_NO_RECORDS = terms.terms(" ".join(lexicon.words("of_no_record")))


def of_field(claim: FieldClaim, column: Column, evidence: Evidence) -> str | None:
    """Why it may be true all the same."""
    entity, said = column.entity, claim.datum
    names = [str(one.value).lower() for one in entity.surroundings if is_anchor(one) or is_code(str(one.value))][
        :_FIELDS
    ]
    for seen in (one for one in evidence.observations[-_LATEST:] if one.backs and one.order > entity.call.order):
        if seen.index.effect.writes is not False and _names_it(seen, names):
            return f"{seen.tool} may have changed it since"
        is_particular = seen.tool != entity.call.tool and len(said.folded) > thresholds.PARTICULAR_DIGITS
        if (
            is_particular
            and claim.text.lower() in seen.index.lowered
            and any(one in seen.index.lowered for one in names)
        ):
            return f"{seen.tool} has this value"
    if key := _key_of_something_else(claim, column):
        return f"it stands under {key}, which may be of something else"
    if agreement.amount_of(said) and (_has_another_basis(claim, entity) or _is_scaled(claim, column, evidence)):
        return "it may be of another unit or amount"
    if agreement.amount_of(said) and not column.is_copied:
        if _was_given(said, evidence):
            return "the request has this value"
        if _is_planned(claim, entity):
            return "it may be a quantity to order or move"
    if _is_a_basis(said) and not all(agreement.is_copy(*pair) for pair in _pairs(claim, evidence)):
        return "the amount beside it may have been converted"
    if _may_be_translated(said, column):
        return "it may be a translation"
    return evidence.part(Changes).of_field(claim, column)


def of_item(item: Item, name: Datum, evidence: Evidence) -> bool:
    """It is a tax or a break, a call asked for it or made it, it is renamed, or it says that it was not found."""
    text = str(name.value).lower()
    if {term for term in terms.terms(text) if not term[0].isdigit()} <= _NO_RECORDS and not is_code(str(name.value)):
        return True
    if any(text in str(seen.arguments).lower() for seen in evidence.observations[-_LATEST:]):
        return True
    if evidence.part(Changes).of_object(item) and not urls.is_web(name.value):
        return True
    return _is_renamed(item, evidence) or any(
        lexicon.has(snake(one.datum.key).replace("_", " "), "found")
        if one.datum.value is False
        else lexicon.has(one.text.replace("_", " "), "not_returned")
        for one in item.fields[:_FIELDS]
    )


def _is_renamed(item: Item, evidence: Evidence) -> bool:
    """It has a particular number of a record that no other item describes, so its name may be a translation."""
    matcher = evidence.part(Matcher)
    taken = {record for peer in item.peers[:_LATEST] for record in matcher.records(peer)}
    amounts = ((one.datum, agreement.amount_of(one.datum)) for one in item.fields[:_FIELDS])
    particular = (datum for datum, amount in amounts if amount and amount.significant >= thresholds.PARTICULAR_DIGITS)
    return any(holder not in taken for datum in particular for holder in matcher.holders(datum))


def near_name(name: Datum, evidence: Evidence) -> Entity | None:
    """The record whose name is a few letters off this one."""
    most = sum(len(name.folded) >= length for length in thresholds.NAME_LENGTHS)
    for catalog in reversed(evidence.catalogs) if most and name.folded.isalpha() else ():
        evidence.budget.spend(len(catalog.entities) // 100)
        if found := process.extractOne(name.folded, catalog.entities.keys(), scorer=OSA.distance, score_cutoff=most):
            return catalog.entities[found[0]][-1]
    return None


def _names_it(seen: Observation, names: list[str]) -> bool:
    asked = str(seen.arguments).lower()
    return any(name in asked for name in names)


def _key_of_something_else(claim: FieldClaim, column: Column) -> str | None:
    """Such as `return` or `suggestion`; or any key that sets a second `revenue` apart from the record's own."""
    keys = [step for step in claim.item.steps if isinstance(step, str)]
    theirs = terms.terms(f"{column.entity.call.tool} {column.entity.row.pointer} {column.datum.key}".replace("_", " "))
    for key in keys:
        if lexicon.has(words := snake(key).replace("_", " "), "of_a_change") and not terms.terms(words) <= theirs:
            return key
    parent = None if claim.item.is_listed else claim.item.parent
    is_a_second = parent and any(
        one.datum.key == claim.datum.key and agreement.is_copy(one.datum, column.datum)
        for one in parent.fields[:_FIELDS]
    )
    return keys[-1] if is_a_second else None


def _was_given(said: Datum, evidence: Evidence) -> bool:
    amount = agreement.amount_of(said)
    given = (one.figure for one in evidence.given_values if one.is_quantity)
    return amount is not None and any(comparison.same(one, amount) for one in given)


def _is_planned(claim: FieldClaim, entity: Entity) -> bool:
    """The quantity of an order or a trade is not the one in stock, though both have the same key."""
    theirs = terms.terms(" ".join([entity.call.tool, entity.row.pointer, *(one.key for one in entity.data[:_FIELDS])]))
    above = (snake(step) for step in claim.item.steps if isinstance(step, str))
    keys = (key.replace("_", " ") for key in (*above, *(one.datum.key for one in claim.item.fields[:_FIELDS])))
    return lexicon.has(claim.datum.name.replace("_", " "), "how_many") and any(
        lexicon.has(key, "of_a_plan") and not terms.terms(key) <= theirs for key in keys
    )


def _is_a_basis(datum: Datum) -> bool:
    return isinstance(datum.value, str) and lexicon.has(datum.name.rpartition("_")[2], "basis")


def _has_another_basis(claim: FieldClaim, entity: Entity) -> bool:
    """A field beside it gives its unit or its period, and is not the record's."""
    bases = (one.datum for one in claim.item.fields[:_FIELDS] if _is_a_basis(one.datum))
    return any(
        one.name != claim.datum.name and not any(agreement.is_copy(one, held) for held in entity.data) for one in bases
    )


def _is_scaled(claim: FieldClaim, column: Column, evidence: Evidence) -> bool:
    """Another number of the object, or of those inside it, is off by the same factor, as in a recipe for more guests."""
    said, true = agreement.amount_of(claim.datum), agreement.amount_of(column.datum)
    if not (said and true and true.value):
        return False
    reach = said.step / 2 / (said.value or 1)
    for ours, theirs in _pairs(claim, evidence):
        one, other = agreement.amount_of(ours), agreement.amount_of(theirs)
        if one and other and not agreement.is_copy(ours, theirs):
            scaled, (low, high) = other.value * said.value / true.value, comparison.window(one)
            if low <= scaled * (1 + reach) and scaled * (1 - reach) <= high:
                return True
    return False


def _pairs(claim: FieldClaim, evidence: Evidence) -> Iterator[tuple[Datum, Datum]]:
    """The other fields, each with its record's of the same name."""
    for item in (claim.item, *claim.item.children[:_FIELDS]):
        for record in evidence.part(Matcher).records(item)[:1]:
            theirs = {one.key: one for one in record.data[:_LATEST]}
            others = (one.datum for one in item.fields[:_FIELDS] if one is not claim)
            yield from ((one, theirs[one.key]) for one in others if one.key in theirs)


def _may_be_translated(said: Datum, column: Column) -> bool:
    """Words that the column never has, such as Munich for München. A name, or a constant like ECONOMY, is never so."""
    is_wording = isinstance(said.value, str) and said.flag is None and not any(map(str.isdigit, said.value))
    peers = (one for peer in column.entity.peers[:_LATEST] for one in peer.data if one.path == column.datum.path)
    true = str(column.datum.value)
    is_a_constant = " " not in true and (true.islower() or (true.isupper() and len(true) > 3))
    is_fixed = is_a_constant or is_anchor(said) or lexicon.has(said.key.replace("_", " "), "person")
    return is_wording and not is_fixed and all(one.folded != said.folded for one in peers)
