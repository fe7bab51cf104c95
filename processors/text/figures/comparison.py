"""Whether one figure says what another does. Prose, JSON, the gateway, the audit and blame all ask here.

What is said may be the source's value in another spelling, rounded, at another scale, or in another unit or time zone.
Signs are left to the caller, since only the words around a figure tell whether "5" stands for -5.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator

from processors import thresholds
from processors.text.figures import Amount, Figure, Moment
from processors.text.figures.calendar import DAY, Date
from processors.text.figures.rounding import tolerance
from processors.text.figures.units import ALIKE, CURRENCIES, PERCENT, Unit, comparable


def same(source: Figure, said: Figure, scales: Collection[float] = (), zones: Collection[int] = ()) -> bool:
    """`scales` are those that headings such as "in millions" give to bare numbers; `zones` are those that the run names."""
    if isinstance(said, Moment):
        return isinstance(source, Moment) and _same_moment(source, said, zones)
    if isinstance(source, Moment):
        days = [reading for reading in source.readings if isinstance(reading, Date)]
        return any((said.form, said.value) in (("year", day.year), ("ordinal", day.day)) for day in days)
    if said.currency and source.currency and said.currency != source.currency:
        return False
    if said.unit and said.unit.converts_to(source.unit):
        return _converted(source, said)
    return comparable(said.unit, source.unit) and same_number(source, said, scales)


def same_number(source: Amount, said: Amount, scales: Collection[float] = ()) -> bool:
    """Whatever their units."""
    if any(_equal(a, b) for a in (said.value, *said.others) for b in (source.value, *source.others)):
        return True
    if said.form in ("year", "ordinal") or source.form in ("year", "ordinal", "serial"):
        return False
    if _equal(said.value, source.written) and (said.unit is None or source.scale in scales):
        return True
    is_bare = source.scale == 1 and (source.unit is None or said.unit != PERCENT)
    return any(fits(source.value / factor, said) for factor in (factors(said, scales) if is_bare else [1]))


def fits(value: float, said: Amount) -> bool:
    """Whether a value rounds to the figure."""
    low, high = window(said)
    return low <= value <= high


def window(said: Amount) -> tuple[float, float]:
    below, above = tolerance(said)
    error = said.value * 1e-12 + min(said.value, 1) * 1e-9
    return said.value - below - error, said.value + above + error


def factors(said: Amount, scales: Collection[float] = ()) -> list[float]:
    """What a bare number may be, as a multiple of the figure: 0.125 for 12.5%, 1,452 for 1.452 billion, 1999 for $19.99."""
    if said.unit == PERCENT:
        return [1, 0.01]
    in_cents = said.unit and said.unit.dimension in CURRENCIES and said.step == 0.01 and said.significant >= 3
    found = [1.0, *([100.0] if in_cents and said.scale == 1 else [])]
    if said.scale == 1 and said.value < 10_000:
        return [*found, *sorted(scales)] if said.significant >= 3 else found
    dropped = {*scales, *([said.scale] if said.significant >= 3 else [])}
    return [*found, *(1 / scale for scale in sorted(dropped) if scale != 1)]


def windows(said: Amount, scales: Collection[float]) -> Iterator[tuple[float, float]]:
    """Where a source's number lies if it is the `same`, in the same unit or in none."""
    low, high = window(said)
    yield from ((low * factor, high * factor) for factor in factors(said, scales))
    yield from ((other * (1 - 1e-9), other * (1 + 1e-9)) for other in said.others)


def conversions(said: Amount) -> Iterator[tuple[Unit, tuple[float, float]]]:
    """Each other unit of its dimension, and where a number in that unit lies if it is the same amount."""
    if unit := said.unit:
        (low, high), sign, slack = window(said), -1 if said.negative else 1, _slack(said)
        for other in sorted(ALIKE[unit.dimension] - {unit}):
            ends = [
                other.from_base(unit.to_base(sign * end))
                for end in (min(low, said.value - slack), max(high, said.value + slack))
            ]
            yield other, (0 if ends[0] * ends[1] < 0 else min(map(abs, ends)), max(map(abs, ends)))


def clock_times(said: Moment, source_zone: Collection[int], zones: Collection[int]) -> set[int]:
    """What a source in that zone would read at the time that is said. A source with no zone may be in UTC or local."""
    if said.zone and source_zone:
        shifts = {theirs - ours for theirs in source_zone for ours in said.zone}
    elif said.zone:
        shifts = {0, *(theirs - ours for theirs in (0, *zones) for ours in said.zone)}
    else:
        shifts = {0, *(theirs - ours for theirs in source_zone for ours in zones)}
    return {(reading + shift) % DAY for reading in said.readings if isinstance(reading, int) for shift in shifts}


def _same_moment(source: Moment, said: Moment, zones: Collection[int]) -> bool:
    if said.is_time:
        return not clock_times(said, source.zone, zones).isdisjoint(source.readings)
    return any(
        ours.month == theirs.month
        and ours.day in (0, theirs.day)
        and (ours.year == theirs.year or None in (ours.year, theirs.year))
        for ours in said.readings
        for theirs in source.days(zones)
        if isinstance(ours, Date)
    )


def _converted(source: Amount, said: Amount) -> bool:
    assert said.unit and source.unit
    exact = abs(said.unit.from_base(source.unit.to_base(source.signed)))
    return fits(exact, said) or abs(exact - said.value) <= _slack(said)


def _slack(said: Amount) -> float:
    return said.value * thresholds.CONVERSION_SLACK if said.unit and said.unit.is_physical else 0


def _equal(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-14)
