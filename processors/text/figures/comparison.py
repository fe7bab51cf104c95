"""Whether two figures say the same."""

from __future__ import annotations

from processors.text.figures import Amount, Figure, Moment
from processors.text.figures.calendar import Date


def same(one: Figure, other: Figure) -> bool:
    """The second may be the first rounded, converted to another unit, or a date with or without its year."""
    if isinstance(one, Amount) and isinstance(other, Amount):
        slack = other.step * other.scale / 2
        if one.unit and other.unit and one.unit != other.unit:
            apart = abs(one.unit.to_base(one.value) - other.unit.to_base(other.value))
            return one.unit.dimension == other.unit.dimension and apart <= slack * other.unit.factor
        return abs(one.value - other.value) <= slack or one.written == other.written == other.value
    if not isinstance(other, Moment):
        return False
    if isinstance(one, Amount):
        return one.form == "year" and any(isinstance(b, Date) and b.year == one.value for b in other.readings)
    return any(_same_moment(a, b) for a in one.readings for b in other.readings)


def _same_moment(one: object, other: object) -> bool:
    if isinstance(one, Date) and isinstance(other, Date) and None in (one.year, other.year):
        return (one.month, one.day) == (other.month, other.day)
    return one == other
