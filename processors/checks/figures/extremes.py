"""Holds "the highest", "the lowest" and "from A to B" to the rows.

A sentence may mean any natural part of a table: a day, a category, the rows with some flag. So a figure passes if it is
the extreme of any one of those that the sentence leaves open.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from processors import thresholds
from processors.checks.figures.columns import GENERIC, mentions
from processors.checks.figures.names import Names
from processors.checks.figures.presence import present
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Value, label_terms
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, comparison
from processors.text.figures.units import CURRENCIES

_SUPERLATIVE = re.compile(
    rf"(?P<qualified>(?:one of|among|second|third|next|\dnd|\drd|not)[ -](?:the |its )?)?"
    rf"(?:(?P<high>{lexicon.any_of('highest')})|{lexicon.any_of('lowest')})(?P<rest>[^,;.]{{0,60}}?)[\s*(:]*$",
    re.IGNORECASE,
)
_FROM = re.compile(rf"{lexicon.any_of('range')}[^,;.\d]{{0,30}}\b(?:from|between) (?:\w+ ){{0,4}}$", re.IGNORECASE)
_TO = re.compile(r" (?:to|and) (?:\w+ ){0,4}")
_LISTED = re.compile(r"\**(?:,|,? and|,? then) \W{0,3}\d")
_PLAIN = terms.terms("option one choice price fare cost rate value figure level reading")
_FEW_KINDS = 6


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    if not (isinstance(claim.figure, Amount) and value.row.table and not value.row.is_sentence):
        return None
    if not (sense := _sense(claim, value)) or _is_narrowed(claim):
        return None
    beaten = []
    candidates = list(present(claim, evidence))
    for candidate in [
        one for one in candidates if mentions(claim.scope.terms, one.label_terms - GENERIC)
    ] or candidates:
        if not isinstance(candidate.figure, Amount) or not candidate.row.table or not candidate.fills_its_cell:
            return None
        beaten.append(_beaten_by(claim, candidate, sense))
        if beaten[-1] is None:
            return None
    if not beaten or (best := beaten[0]) is None:
        return None
    reason = f"It is not the {'highest' if sense > 0 else 'lowest'}: {speaker(best.call)} has {best.shown}."
    return Ruling("contradicted", "extreme", reason, **place_of(best, evidence))


def _is_narrowed(claim: FigureClaim) -> bool:
    """To the afternoons, to most of the rows or to the others, by the words from its verb to its clause's end."""
    opening = re.split(r"[;,]| with | and (?=\D{12})", claim.before)[-1]
    words = f"{opening} {re.split(r'[;,]| with ', claim.after)[0]}"
    return lexicon.has(words, "part_of_a_day", "negation") or claim.scope.has("elsewhere")


def _sense(claim: FigureClaim, value: Value) -> int:
    """1 if the figure is said to be its column's highest, -1 its lowest, else 0."""
    if (found := _SUPERLATIVE.search(claim.before[-100:])) and not found["qualified"]:
        if _LISTED.match(claim.after):  # "highs of 93 and 97" gives one for each day
            return 0
        assert value.row.table
        own = (
            value.label_terms
            | value.row.terms
            | terms.terms(f"{value.row.table.name} {value.call.tool.replace('_', ' ')}")
        )
        rest = {term for term in terms.terms(found["rest"]) - _PLAIN if not any(term.startswith(one) for one in own)}
        is_of_price = lexicon.has(found[0], "of_price")
        is_money = claim.amount.unit is not None and claim.amount.unit.dimension in CURRENCIES
        is_of_this = (
            is_money
            if is_of_price
            else not terms.terms(found["rest"])
            or any(term.startswith(one) for term in terms.terms(found["rest"]) for one in value.label_terms)
        )
        is_narrowed = re.search(r"\b(?:that|with|which|without|among|if|for)\b", found["rest"])
        return (1 if found["high"] else -1) if is_of_this and not rest and not is_narrowed else 0
    for other in claim.fellows:
        first, last = sorted((claim, other), key=lambda one: one.position)
        is_joined = _TO.fullmatch(claim.prose.readable, first.figure.end, last.figure.start)
        if is_joined and isinstance(other.figure, Amount) and _FROM.search(first.before):
            return 1 if claim.amount.signed > other.figure.signed else -1
    return 0


def _beaten_by(claim: FigureClaim, value: Value, sense: int) -> Value | None:
    """The value that is clearly beyond this one in every reading of the sentence."""
    assert value.row.table
    column = value.row.table.columns.get(value.label, [])
    spread = max((one.amount.signed for one in column), default=0) - min(
        (one.amount.signed for one in column), default=0
    )
    low, high = comparison.window(claim.amount)
    slack = max(high - low, spread * thresholds.EXTREME_SLACK * (claim.amount.hedge is not None or len(column) > 12))
    beaten = None
    for rows in _readings(claim, value.row):
        best = max(
            (row.cells[value.label] for row in rows if value.label in row.cells),
            key=lambda one: sense * one.amount.signed,
            default=value,
        )
        if sense * (best.amount.signed - value.amount.signed) <= slack:
            return None
        beaten = beaten or best
    return beaten


def _readings(claim: FigureClaim, row: Row) -> Iterator[list[Row]]:
    """All rows; those that it names; and those of a period or a kind that it, or what leads up to it, speaks of."""
    assert row.table
    body, named = row.table.body, Names.of(row.table).rows_in(claim.scope)
    yield body
    if len(named) > 1:
        yield [other for other in named if row in named] or [row]
    earlier = claim.prose.sentence_at(max(claim.sentence.start - 1, 0))
    spoken = claim.scope.terms | terms.terms(f"{claim.sentence.heading} {claim.sentence.lead} {earlier.text}")
    for period in terms.periods(row.terms) & spoken:
        yield [other for other in body if period in other.terms]
    fields = row.source.items() if isinstance(row.source, dict) and len(body) <= 500 else ()
    for key, held in (pair for pair in fields if isinstance(pair[1], bool | str | int)):
        kinds = [other.source.get(key) for other in body if isinstance(other.source, dict)]
        is_meant = not (isinstance(held, str) and terms.periods(label_terms(held)))
        if is_meant and (kinds.count(held) > 1 or held is True) and len({repr(kind) for kind in kinds}) <= _FEW_KINDS:
            yield [other for other in body if isinstance(other.source, dict) and other.source.get(key) == held]
