"""The values in the evidence that are the same as a figure, and whether anything ties them to its sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, tee
from typing import NamedTuple

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence import numbers
from processors.evidence.values import Cell, Value, label_terms
from processors.evidence.view import Evidence
from processors.proposals.labels import GENERIC, mentions
from processors.proposals.origins import admitted
from processors.text import lexicon, terms
from processors.text.figures import Amount, Figure, Moment, comparison, units
from processors.text.terms import Terms

_WEIGHED, _KEPT = 1_500, 60
"""Values, for one figure."""


class Match(NamedTuple):
    value: Value
    rule: str | None
    """By which it may back the figure. None if it is a model's own."""


class Presence:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._found = evidence, dict[FigureClaim, Iterator[Match]]()

    def of(self, claim: FigureClaim) -> Iterator[Match]:
        """The latest first, and exact values before rounded ones. The search goes only as far as it is read."""
        self._found[claim], own = tee(self._found.get(claim) or islice(self._search(claim), _KEPT))
        return own

    def admitted(self, claim: FigureClaim) -> Iterator[Value]:
        return (match.value for match in self.of(claim) if match.rule)

    def _search(self, claim: FigureClaim) -> Iterator[Match]:
        evidence, seen = self._evidence, set[Value]()
        for value in islice(_near(claim, evidence), _WEIGHED):
            if value not in seen and is_same(value, claim, evidence):
                seen.add(value)
                yield Match(value, admitted(value.row.document, claim.sentence, claim.prose, evidence, value.row))


def is_same(value: Value, claim: FigureClaim, evidence: Evidence) -> bool:
    said = claim.figure
    if isinstance(said, Moment):
        return comparison.same(value.figure, said) or comparison.same(value.figure, said, (), evidence.zones)
    is_large = said.scale != 1 or said.value >= 1e4
    scales = claim.scales | value.call.scales if is_large else claim.scales
    is_equal = comparison.same(value.figure, said, scales) or (
        claim.measure is not said and comparison.same(value.figure, claim.measure, scales)
    )
    return is_equal and _measures_the_same(value, said, claim)


def is_tied(claim: FigureClaim, value: Value, evidence: Evidence) -> bool:
    """Its subject or its label agrees, or it is too particular to match by chance."""
    said, row = claim.figure, value.row
    words = _wording(claim.context)
    is_short = isinstance(said, Amount) and said.significant < thresholds.TELLING_DIGITS
    if isinstance(said, Amount) and isinstance(value.figure, Amount) and (row.is_sentence or not value.fills_its_cell):
        if _is_in_a_like_sentence(claim, value.figure, row.terms if row.is_sentence else terms.terms(value.text)):
            return True
        if row.is_sentence and is_short and said.noun and value.figure.noun not in ("", said.noun):
            return False
    if not (row.is_sentence and isinstance(said, Amount) and isinstance(value.figure, Amount)):
        names = frozenset().union(*(one.terms for one in row.ancestry), label_terms(value.call.tool.replace("_", " ")))
        is_its_row = not words.isdisjoint(names) and not (is_short and _is_unlike(claim, value))
        if is_its_row or mentions(words, value.label_terms - GENERIC):
            return True
    return not value.call.operands and _is_particular(said, value, evidence)


def _is_in_a_like_sentence(claim: FigureClaim, source: Amount, theirs: Terms) -> bool:
    said, words = claim.amount, _wording(claim.context)
    if words and words == _wording(theirs):
        return True
    is_alike = bool((said.unit and said.unit == source.unit) or (said.noun and said.noun == source.noun))
    shared = len(words & theirs) + is_alike + (said.significant >= thresholds.TELLING_DIGITS)
    return shared >= thresholds.TIED_FROM + (said.significant < 2) and (is_alike or not claim.is_small)


def _wording(found: Terms) -> Terms:
    return frozenset(term for term in found if not term[0].isdigit())


def _is_unlike(claim: FigureClaim, value: Value) -> bool:
    """A row has many short numbers, so its name is too little unless the cell is one figure of the same kind."""
    unit = value.amount.unit if value.is_quantity else None
    is_a_rate = claim.amount.unit == units.PERCENT and unit != units.PERCENT
    return claim.is_small or is_a_rate or not (value.label.strip() and value.fills_its_cell)


def _is_particular(said: Figure, value: Value, evidence: Evidence) -> bool:
    if isinstance(said, Moment):
        return said.is_time or all(day.day for day in said.days())
    if said.form in ("year", "ordinal") or said.significant < 2:
        return False
    if said.significant >= thresholds.PARTICULAR_DIGITS:
        return True
    miss = min(abs(value.amount.value - said.value), said.value / 100) if value.is_quantity else 0
    crowd = sum(catalog.numbers.count(said.value / 2, said.value * 2) for catalog in evidence.sources)
    return max(crowd, 1) * max(said.step * said.scale, 2 * miss) / said.value <= thresholds.MATCH_CHANCE


def in_another_unit(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[Value, units.Unit]]:
    """Bare numbers that are the figure if they are in some other unit, as `5423` is 5.4 km if it is in metres."""
    said = claim.measure
    if isinstance(said, Amount) and said.unit and said.unit.dimension not in units.CURRENCIES:
        for unit, (low, high) in comparison.conversions(said):
            for value in islice(evidence.between(low, high, lambda cell: cell.kind != "sentence"), _KEPT):
                if value.is_quantity and not value.amount.unit and low <= value.amount.value <= high:
                    yield value, unit


def _near(claim: FigureClaim, evidence: Evidence) -> Iterator[Value]:
    said = claim.measure
    if isinstance(said, Moment):
        zoned = numbers.of_moment(said, True) if said.zone or evidence.zones else set()
        for number in (*sorted(own := numbers.of_moment(said, False), reverse=True), *sorted(zoned - own)):
            yield from evidence.between(
                number, number, numbers.may_be_a_time if said.is_time else numbers.may_be_a_date
            )
        return
    if claim.is_small:  # it is in most rows and sentences, so only those that have its noun or its label are read
        yield from evidence.between(said.value, said.value, lambda cell: _may_count(cell, claim))
        return
    yield from evidence.between(said.value, said.value)
    for low, high in comparison.windows(
        said, {1e3, 1e6, 1e9} if said.scale != 1 or said.value >= 1e4 else claim.scales
    ):
        yield from evidence.between(low, high)
    for _, (low, high) in comparison.conversions(said):
        yield from evidence.between(low, high, numbers.may_have_a_unit)


def _may_count(cell: Cell, claim: FigureClaim) -> bool:
    if cell.kind == "sentence":
        return any(term in str(cell.raw).lower() for term in claim.label)
    return mentions(claim.context, label_terms(cell.label) - GENERIC)


def _measures_the_same(value: Value, said: Amount, claim: FigureClaim) -> bool:
    """Digits inside an id back no amount, a dash backs nothing but zero, and a count backs no percentage."""
    source = value.figure
    if isinstance(source, Moment):
        return True
    if source.form == "name" and value.shown.startswith("0") and value.shown.isdigit():  # a code, such as 04d
        return False
    if source.form == "serial":
        is_counting = said.noun.endswith("s") and not claim.before.endswith("#")
        return said.unit is None and not (is_counting and said.value < 10_000)
    if source.form == "year" and said.unit:
        return said.unit != units.PERCENT
    ours, theirs = (
        one.unit is not None and one.unit.dimension in ("percent", *units.CURRENCIES) for one in (said, source)
    )
    if said.significant >= thresholds.TELLING_DIGITS or ours == theirs:
        return True
    if theirs:
        return not re.fullmatch(r"(?!points|times)\w+s", said.noun)
    if value.row.is_sentence:
        return not source.noun or any(other.amount.unit == said.unit for other in value.row.amounts)
    return not (source.is_plain and source.value > 1 and lexicon.has(value.label, "count"))
