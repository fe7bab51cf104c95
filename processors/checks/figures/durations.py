"""How long it is from one date or time to another."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise, permutations

from processors.checks.figures import relevance
from processors.checks.figures.standing import stated_by
from processors.checks.figures.times import FEW_MOMENTS, derived, held_in, moments_near
from processors.checks.rulings import NO_CLAIM, Ruling
from processors.claims.figures import FigureClaim
from processors.evidence.view import Evidence
from processors.text.figures import Amount, Moment, calendar, comparison
from processors.text.figures.calendar import DAY
from processors.text.figures.units import UNITS

_DAY = UNITS["day"]


def elapsed(claim: FigureClaim, evidence: Evidence, strict: bool) -> Ruling | None:
    """A duration that is the time from one backed date or time to another."""
    said = claim.amount.whole or claim.amount
    unit = said.unit or (_DAY if said.noun in ("night", "nights", "business", "working") else None)
    if not unit or unit.dimension != "duration":
        return None
    low, high = comparison.window(said)
    high += unit.factor >= _DAY.factor * 7 and said.step == 1 and 0.5  # people say "2 years" until it is 3
    for group in moments_near(claim, evidence):
        for (first, first_shown), (last, last_shown) in permutations(group, 2):
            if any(low <= unit.from_base(seconds) <= high for seconds in calendar.seconds_between(first, last)):
                return derived("elapsed", f"the time from {first_shown} to {last_shown}")
    for formula, seconds in _between_stamps(evidence) if unit == UNITS["hour"] and said.value > 24 else ():
        if low <= unit.from_base(seconds) <= high:
            return derived("elapsed", formula)
    for count, seconds in _summed(evidence):
        if low <= unit.from_base(seconds) <= high:
            return derived("elapsed", f"the sum of the times from start to end in {count} rows")
    if (
        not strict
        and claim.scope.has("interval")
        and _may_have_elapsed(evidence, unit.to_base(low), unit.to_base(high))
    ):
        return NO_CLAIM
    years = _years(claim, evidence) if unit == UNITS["year"] else []
    if found := next(((a, b) for a, b in permutations(years, 2) if low <= b - a <= high), None):
        return derived("elapsed", f"{found[1]:.0f} - {found[0]:.0f}")
    years = _all_years(evidence) if unit == UNITS["year"] and not strict else []
    return NO_CLAIM if any(b - a == said.value for a, b in pairwise(years)) else None


def _all_years(evidence: Evidence) -> list[float]:
    """In order, if the run has few: a history goes from each to the next."""
    held = (value.figure for value in islice(evidence.amounts(1000, 2100), 200) if evidence.seen(value.call).backs)
    years = sorted({one.value for one in held if isinstance(one, Amount) and one.form == "year"})
    return years if len(years) <= FEW_MOMENTS // 2 else []


def _between_stamps(evidence: Evidence) -> Iterator[tuple[str, float]]:
    """From each of a run's few dates with a time to the next."""
    stamps = {
        (day, at): f"{value.shown} {at // 60:02}:{at % 60:02}"
        for value, held in held_in(evidence.catalogs[-1:])
        if held.time and isinstance(at := held.time.readings[0], int) and evidence.seen(value.call).backs
        for day in held.days()[:1]
    }
    ordered = sorted(stamps, key=lambda stamp: (stamp[0].year or 0, *stamp[0][:2], stamp[1]))
    for first, last in pairwise(ordered if len(ordered) <= FEW_MOMENTS else ()):
        for seconds in calendar.seconds_between(first[0], last[0])[:1]:
            yield f"the time from {stamps[first]} to {stamps[last]}", seconds + (last[1] - first[1]) * 60


def _summed(evidence: Evidence) -> Iterator[tuple[int, float]]:
    """For each table whose rows have a start and an end: how many do, and how long they last together."""
    for table in (table for catalog in evidence.catalogs[-1:] for table in catalog.tables[-FEW_MOMENTS:]):
        if "summed" not in table.memo:
            times = (
                [
                    at
                    for one in row.values
                    if isinstance(one.figure, Moment) and isinstance(at := one.figure.readings[0], int)
                ]
                for row in table.rows
            )
            table.memo["summed"] = [(own[1] - own[0]) % DAY * 60 for own in times if len(own) == 2]
        if len(lengths := table.memo["summed"]) > 1 and evidence.seen(table.rows[0].document.call).backs:
            yield len(lengths), sum(lengths)


def _may_have_elapsed(evidence: Evidence, low: float, high: float) -> bool:
    """Between any two of a run's few times or dates. The sentence names them in words of its own."""
    if "moments" not in evidence.memo:
        readings = {held.readings[0] for _, held in held_in((*evidence.vouched[-3:], *evidence.catalogs[-1:]))}
        kinds = [[one for one in readings if isinstance(one, int) == is_time] for is_time in (True, False)]
        pairs = (pair for kind in kinds if len(kind) <= FEW_MOMENTS for pair in permutations(kind, 2))
        evidence.memo["moments"] = {
            calendar.seconds_between(*pair)[0] for pair in pairs if calendar.seconds_between(*pair)
        }
    return any(low <= seconds <= high for seconds in evidence.memo["moments"])


def _years(claim: FigureClaim, evidence: Evidence) -> list[float]:
    figures = [one.figure for one in claim.fellows if stated_by(one, evidence).value]
    figures += [value.figure for row, _ in relevance.rows(claim, evidence)[:1] for value in row.values[:10]]
    figures += [value.figure for value in evidence.given_values[:10]]
    dated = [day.year for one in figures if isinstance(one, Moment) for day in one.days() if day.year]
    return sorted({*dated, *(one.value for one in figures if isinstance(one, Amount) and one.form == "year")})[:6]
