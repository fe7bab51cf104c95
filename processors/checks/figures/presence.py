"""The values in the evidence that are the same as a figure, whatever they are said of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount, Figure, Moment, comparison, units
from processors.text.figures.calendar import DAY, Date

_CANDIDATES = 300
"""Weighed for one figure."""
_SCALES = (1e3, 1e6, 1e9)
_COUNTS = lexicon.pattern("count")


def present(claim: FigureClaim, evidence: Evidence) -> Iterator[Value]:
    """The latest first, and exact values before rounded ones."""
    whole = claim.figure.whole if isinstance(claim.figure, Amount) else None
    for said in filter(None, (claim.figure, whole, _in_its_headings_unit(claim))):
        own_scales = own_scales_of(claim, evidence)
        for value in islice(_near(said, evidence, own_scales), _CANDIDATES):
            scales = (
                own_scales | value.call.scales
                if isinstance(said, Amount) and (said.scale != 1 or said.value >= 1e4)
                else own_scales
            )
            zones = evidence.zones if isinstance(said, Moment) else ()
            if comparison.same(value.figure, said, scales, zones) and _measures_the_same(value, said, claim):
                yield value


def _in_its_headings_unit(claim: FigureClaim) -> Amount | None:
    """A bare number in a column headed "Output (MWh)"."""
    if not (claim.heading and claim.is_quantity) or claim.amount.unit:
        return None
    unit = units.of_heading(claim.heading)
    return replace(claim.amount, unit=units.UNITS[unit]) if unit else None


def own_scales_of(claim: FigureClaim, evidence: Evidence) -> set[float]:
    """Those that the answer gives to its bare numbers, as in a column headed "$M"."""
    if (key := ("scales", claim.prose)) not in evidence.memo:
        evidence.memo[key] = units.scales_named(claim.prose.text)
    return set(evidence.memo[key])


def _near(said: Figure, evidence: Evidence, own_scales: set[float]) -> Iterator[Value]:
    if isinstance(said, Moment):
        for key in _keys(said, evidence):
            yield from evidence.moments(key)
        return
    yield from evidence.amounts(said.value, said.value)
    scales = {*_SCALES} if said.scale != 1 or said.value >= 1e4 else own_scales
    for low, high in comparison.windows(said, scales):
        yield from evidence.amounts(low, high)
    if said.form in ("year", "ordinal"):
        yield from evidence.moments(("year" if said.form == "year" else "day", said.value))


def _keys(said: Moment, evidence: Evidence) -> Iterator[object]:
    for reading in said.readings:
        if isinstance(reading, Date):
            yield reading.month, reading.day
            if reading.day and evidence.zones:  # it may be another day where the source is
                yield reading.month, 0
        else:
            shifts = range(0, DAY, 30) if said.zone or evidence.zones else [0]
            yield from ((reading + shift) % DAY for shift in shifts)


def _measures_the_same(value: Value, said: Figure, claim: FigureClaim) -> bool:
    """Digits inside an id back no amount, and a count backs no percentage."""
    source = value.figure
    if isinstance(said, Moment) or isinstance(source, Moment):
        return True
    if source.form == "name" and value.shown.startswith("0") and value.shown.isdigit():  # a code, such as 04d
        return False
    if source.form == "serial":
        is_counting = (
            said.noun.endswith("s") and said.noun not in lexicon.words("stop") and not claim.before.endswith("#")
        )
        return said.unit is None and not (is_counting and said.value < 10_000)
    if not value.text and not value.row.is_sentence and source.value == 0 and value.row.table:
        return said.value == 0
    if source.form == "year" and said.unit:
        return said.unit != units.PERCENT
    is_rate_or_money = [
        one.unit is not None and one.unit.dimension in ("percent", *units.CURRENCIES) for one in (said, source)
    ]
    if said.significant > 2 or is_rate_or_money[0] == is_rate_or_money[1]:
        return True
    if is_rate_or_money[1]:
        return not re.fullmatch(r"(?!points|times)\w+s", said.noun)
    if value.row.is_sentence:
        return not source.noun or any(other.amount.unit == said.unit for other in value.row.amounts)
    return not (source.is_plain and source.value > 1 and _COUNTS.search(value.label))
