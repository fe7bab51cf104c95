"""Whether the objects of a JSON answer describe what the tools returned, field by field.

    its record has the value                      stated
    its record has another in that column         contradicted, and rewritten in the answer's own type
    that has another reading, such as a total     derived or unsourced, and left as it is
    no record has such a column                   checked as prose is, and only reported
    a listed object that describes nothing        absent, and dropped

A field that all its peers write in their own way is the model's translation, and is left alone.
"""

from __future__ import annotations

from collections import Counter

from processors import thresholds
from processors.claims.fields import FieldClaim, Item
from processors.claims.nodes import Field
from processors.evidence.entities import Entity
from processors.evidence.view import Evidence
from processors.proposals.labels import GENERIC, mentions
from processors.rules.fields import agreement, calculated, extracts, readings, unrecorded
from processors.rules.fields.columns import Column, column_of
from processors.rules.fields.matching import Matcher, is_anchor, is_code
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Correction, Ruling, stated
from processors.text import lexicon, terms, urls
from processors.text.data import Datum
from processors.text.figures import Amount
from processors.text.names import pointer


@of_kind("node")
def item(claim: Item, evidence: Evidence) -> Ruling | None:
    """It is invented if all that names it is unknown, where its peers' names were found or its own URL is false."""
    matcher = evidence.part(Matcher)
    if not isinstance(claim, Item) or not claim.is_listed or matcher.records(claim):
        return None
    peers = [peer for peer in claim.peers[:20] if peer is not claim]
    found = {
        one.datum.path
        for peer in peers
        for record in matcher.records(peer)[:1]
        for one in peer.fields
        if _names(one.datum, record) or (one.datum is matcher.heading(peer) and record in matcher.holders(one.datum))
    }
    found |= {
        one.path
        for peer in peers
        for one in matcher.anchors(peer)
        if one.name.endswith("name") and _is_known(one, matcher, evidence)
    }
    names = [
        one.datum for one in claim.fields if one.datum.path in found or (is_anchor(one.datum) and _is_exact(one.datum))
    ]
    if not names or any(
        _is_known(one, matcher, evidence)
        for one in [*names, *matcher.anchors(claim)]
        if one in names or not one.is_prose
    ):
        return None
    if not found and (
        any(matcher.holders(one.datum) for one in claim.fields if len(one.datum.folded) > 3)
        or not any(urls.is_web(one.value) for one in names)
    ):
        return None
    if readings.near_name(names[0], evidence):  # its `field` says so
        return None
    if readings.of_item(claim, names[0], evidence):
        return Ruling(
            "unsourced", "unsourced", f"No tool returned {names[0].value}, but it may be the answer's own line."
        )
    return Ruling("absent", "item_absent", f"No tool returned {names[0].value}.", proven=True)


def _names(datum: Datum, record: Entity) -> bool:
    if is_anchor(datum):
        return datum.folded in record.spellings
    return any(one.folded == datum.folded and is_anchor(one) for one in record.data)


def _is_exact(datum: Datum) -> bool:
    return urls.is_web(datum.value) or is_code(str(datum.value))


def _is_known(datum: Datum, matcher: Matcher, evidence: Evidence) -> bool:
    """Anywhere in the evidence, in any form."""
    text = str(datum.value)
    if matcher.holders(datum) or lexicon.has(text, "whole", "elsewhere"):
        return True
    if urls.is_web(text):
        return bool(evidence.at_page(urls.page(text)) or evidence.given_page(urls.page(text)))
    if is_code(text):
        return evidence.has_identifier(text)
    return terms.terms(text) <= evidence.vocabulary


@of_kind("field")
def field(claim: FieldClaim, evidence: Evidence) -> Ruling | None:
    matcher, said = evidence.part(Matcher), claim.datum
    records = matcher.records(claim.item)
    column = column_of(claim, records, matcher) if records and said.path and isinstance(said.path[-1], str) else None
    if column:
        alike = [
            (one, datum)
            for one in records
            for datum in one.data
            if datum.path == column.datum.path or datum.key == said.key
        ]
        if copy := next((pair for pair in alike if agreement.is_copy(said, pair[1])), None):
            return _stated(*copy, evidence)
        if _is_false(claim, column, records):
            return calculated.formula_of(claim, column, evidence) or _contradicted(claim, column, evidence)
    if claim.is_a_judgement:
        return None
    copies = ((one, datum) for one in records for datum in one.surroundings if agreement.is_copy(said, datum))
    if said.flag is None and (copy := next(copies, None)):
        return _stated(*copy, evidence) if _is_telling(said, copy[1]) else NO_CLAIM
    if said.is_prose:
        return None
    if (
        records
        and not column
        and (owner := _owner(claim, records, matcher) or extracts.owner(claim, records, matcher, evidence))
    ):
        reason = f"{owner.call.tool} gives no {said.key} for this one: the value is another's."
        return Ruling("misattributed", "field_of_another", reason, evidence.seen(owner.call), pointer=owner.row.pointer)
    if column and agreement.is_like(said, column.datum):
        return NO_CLAIM
    ruling = unrecorded.ruling(claim, evidence)
    return NO_CLAIM if ruling.result == "stated" and _is_a_neighbours(ruling, records) else ruling


def _is_a_neighbours(ruling: Ruling, records: list[Entity]) -> bool:
    """A value in another row of its record's table does not verify a field."""
    others = (
        peer
        for own in records[:1]
        for peer in own.peers[:200]
        if peer is not own and peer.row.pointer != own.row.pointer
    )
    return any(f"{ruling.pointer}/".startswith(f"{peer.row.pointer}/") for peer in others)


def _is_telling(said: Datum, source: Datum) -> bool:
    """A short number shows nothing under a key that has no word in common with the field's."""
    is_short = any(
        isinstance(one, Amount) and one.significant < thresholds.TELLING_DIGITS for one in agreement.figures_of(said)
    )
    return len(said.folded) > 1 and (not is_short or mentions(said.key_terms, source.key_terms - GENERIC))


def _owner(claim: FieldClaim, records: list[Entity], matcher: Matcher) -> Entity | None:
    """The neighbour that has this value, in a column that its peers copied and that its own record leaves empty."""
    if len(claim.datum.folded) < 4 or claim.datum.flag is not None:
        return None
    copied = Counter(
        theirs.path
        for peer in claim.item.peers[:12]
        for ours in peer.fields
        if ours.datum.path == claim.datum.path
        for record in matcher.records(peer)[:1]
        for theirs in record.data
        if theirs.folded == ours.datum.folded
    )
    empty = {path for path, count in copied.items() if count > 1} - {one.path for own in records for one in own.data}
    has_it = (
        peer
        for peer in records[0].peers[:200]
        for one in peer.data
        if one.path in empty and one.folded == claim.datum.folded
    )
    return next(has_it, None) if empty else None


def _is_false(claim: FieldClaim, column: Column, records: list[Entity]) -> bool:
    said, true = claim.datum, column.datum
    is_a_neighbours = column.has(said)
    if column.misses > len(column.examples) or (
        claim.is_a_judgement and not (column.is_copied and column.closeness == 2)
    ):
        return False
    if (
        column.is_copied
        and (is_a_neighbours or column.closeness == 2)
        and all(a.folded == b.folded or agreement.figures_of(a) for a, b in column.examples)
    ):
        return is_a_neighbours or not (
            said.is_prose or (not agreement.amount_of(said) and agreement.is_like(said, true))
        )
    if said.is_prose or agreement.is_like(said, true):
        return False
    if said.flag is not None:
        return column.closeness == 2 or column.is_copied
    is_elsewhere = any(agreement.is_copy(said, one) for record in records for one in record.surroundings)
    is_exact = column.closeness == 2 and (len(said.folded) < 2 or len(true.key_terms - GENERIC) > 1)
    if is_elsewhere and not (len(column.examples) > 1 or is_exact):
        return False
    if agreement.figures_of(said) or _is_exact(said):
        return column.is_copied or column.closeness == 2 or (not column.misses and true.name == said.name)
    return column.is_copied or (is_a_neighbours and column.closeness == 2)


def _stated(entity: Entity, datum: Datum, evidence: Evidence) -> Ruling:
    return stated(evidence, entity.call, "stated", pointer=_pointer(entity, datum), passage=entity.row.passage)


def _contradicted(claim: FieldClaim, column: Column, evidence: Evidence) -> Ruling:
    entity, true = column.entity, column.datum
    gives = f"{entity.call.tool} gives {true.key} as {true.value}"
    reading = "this may be worked out from it" if calculated.is_possible(claim, column, evidence) else None
    if reading := reading or readings.of_field(claim, column, evidence):
        return Ruling("unsourced", "unsourced", f"{gives}, but {reading}.")
    value = agreement.rewritten(claim.datum, true, column.examples)
    correction = Correction(Field(claim.steps, claim.datum.name, claim.datum.value), value, doubt=evidence.blind_spot())
    return Ruling(
        "contradicted",
        "field_differs",
        f"{gives}.",
        evidence.seen(entity.call),
        entity.row.passage,
        pointer=_pointer(entity, true),
        corrections=() if value is None or value == claim.datum.value else (correction,),
    )


def _pointer(entity: Entity, datum: Datum) -> str:
    """A row of a table in a text, or one with its headings apart, has no path to its cells."""
    return entity.row.pointer + pointer(datum.path if entity.row.is_an_object else ())
