"""Objects when a call that worked had another amount, time or target than the answer gives it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from processors.claims.actions import ActionClaim
from processors.claims.figures import FigureClaim
from processors.evidence.decoding import leaves
from processors.evidence.observations import Observation
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.rules.rulings import Ruling
from processors.text import lexicon, terms
from processors.text.figures import Amount, Moment, comparison
from processors.text.names import snake

_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_A_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_WHOM = re.compile(r"(?:\bto|ed) \**([A-Z][a-z]+(?: [A-Z][a-z]+)?)|^\**([A-Z][a-z]+ [A-Z][a-z]+)\** (?:has|is)\b")


def objection(claim: ActionClaim, worked: list[Observation], meant: Observation, evidence: Evidence) -> Ruling | None:
    """`worked` are all the calls that did something, since one sentence may sum up several."""
    if meant.index.effect.writes is not True or meant.standing == "unreadable":
        return None
    is_named = not terms.terms(snake(meant.tool).replace("_", " ")).isdisjoint(terms.terms(claim.sentence.text))
    if not is_named and len({seen.tool for seen in worked}) > 1:  # the sentence may be about another of the calls
        return None
    other = next(chain(_amounts(claim, worked, meant, evidence), _targets(claim, worked, meant, evidence)), None)
    return Ruling("contradicted", "did_otherwise", f"{meant.tool} did it with {other}.", meant) if other else None


def _values(seen: Observation) -> list[Value]:
    return [value for walk in seen.index.walks for value in walk.values]


def _amounts(claim: ActionClaim, worked: list[Observation], meant: Observation, evidence: Evidence) -> Iterator[str]:
    """None of the sums of money, none of the dates or none of the times that it names is the call's."""
    said = [
        one for one in claim.prose.figures_in(claim.sentence) if claim.place[0] <= one.figure.start < claim.place[1]
    ]
    if not any(_kind(one) or (one.is_quantity and one.amount.noun) for one in said):
        return
    done = [value for seen in worked for value in _values(seen)]
    for one in (one for one in said if one.is_quantity and one.amount.noun and not one.amount.unit):
        counted = [
            value for value in done if terms.term(one.amount.noun) in value.label_terms and value in value.row.amounts
        ]
        asked = [value for value in counted if value.row.document.origin == "argument"]
        if len(asked) == 1 and not any(
            comparison.same(value.figure, other.figure) for value in counted for other in said if other.is_quantity
        ):
            yield f"{asked[0].label} {asked[0].shown}"
    for kind in ("money", "date", "time"):
        own = [one for one in said if _kind(one) == kind]
        theirs = [value for value in _values(meant) if _is_a_term(value, kind)]
        if not (own and theirs) or (kind != "money" and claim.deed not in ("book", "change")):
            continue
        if any(comparison.same(value.figure, one.figure, (), evidence.zones) for value in done for one in own):
            continue
        if kind == "money" and any(_is_a_multiple(one, theirs, meant) for one in own):
            continue
        total = sum(
            value.amount.value
            for value in done
            if kind == "money"
            and value.label == theirs[0].label
            and value.row.document.origin == theirs[0].row.document.origin
        )
        if kind != "money" or not any(comparison.fits(total / scale, one.amount) for one in own for scale in (1, 100)):
            yield theirs[0].shown


def _is_a_multiple(claim: FigureClaim, rates: list[Value], call: Observation) -> bool:
    """As two months' fees are of one's: it is called a total, or the call asked for that many."""
    times = [claim.amount.value / rate.amount.value for rate in rates if rate.amount.value]
    whole = {str(round(one)) for one in times if abs(one - round(one)) < 1e-4}
    return bool(whole) and (claim.clause.has("total") or any(str(leaf) in whole for _, leaf in leaves(call.arguments)))


def _kind(claim: FigureClaim) -> str | None:
    if isinstance(claim.figure, Moment):
        return "time" if claim.figure.is_time else "date"
    return "money" if claim.figure.is_money else None


def _is_a_term(value: Value, kind: str) -> bool:
    """As opposed to a number in a message, or the time of the call itself."""
    if value.row.is_sentence or lexicon.has(value.label, "of_the_call"):
        return False
    if isinstance(value.figure, Amount):
        return kind == "money" and value.figure.is_quantity and lexicon.has(value.label, "sum_of_money")
    return kind == ("time" if value.figure.is_time else "date") and not (value.figure.is_time and value.figure.zone)


def _targets(claim: ActionClaim, worked: list[Observation], meant: Observation, evidence: Evidence) -> Iterator[str]:
    """It names an identifier that no such call had, and this call was made with another of the same shape."""
    asked = [leaf for _, leaf in leaves(meant.arguments) if isinstance(leaf, str) and len(leaf) < 100]
    documents = [document for seen in worked for walk in seen.index.walks for document in walk.documents]
    for one in (one for one in claim.prose.identifiers if claim.place[0] <= (one.start or 0) < claim.place[1]):
        if not any(document.identifiers.line_with(one.text) for document in documents):
            yield from (text for text in asked if _shape(text) == _shape(one.text))
    yield from _people(claim, worked, meant, evidence)


def _people(claim: ActionClaim, worked: list[Observation], meant: Observation, evidence: Evidence) -> Iterator[str]:
    """It names someone whom no such call had: neither by name, nor by any address or id that the records give them."""
    names = frozenset(term for found in _WHOM.finditer(claim.words) for term in terms.stems(found[1] or found[2]))
    if not names or any(names & (seen.index.effect.asked | seen.index.effect.told) for seen in worked):
        return
    asked = [(snake(key).replace("_", " "), leaf) for key, leaf in leaves(meant.arguments) if isinstance(leaf, str)]
    yield from (
        leaf for key, leaf in asked if lexicon.has(key, "recipient") and _A_NAME.fullmatch(leaf) and len(names) > 1
    )
    used = {leaf for seen in worked for _, leaf in leaves(seen.arguments)}
    for table in (table for catalog in evidence.catalogs[-3:] for table in catalog.tables):
        theirs = [row for row in table.rows if names <= row.terms]
        for column in (column for column, groups in table.groups.items() if theirs and len(groups) == len(table.rows)):
            if used.isdisjoint(
                name for row in theirs for name in row.names.values() if len(name) > 3 and name in table.groups[column]
            ):
                yield from (leaf for _, leaf in asked if leaf in table.groups[column] and len(leaf) > 3)


def _shape(code: str) -> str:
    return "@" if _ADDRESS.fullmatch(code) else re.sub(r"\d+", "0", code)
