"""What an expression comes to, with its unit and with how far the rounding of its operands may have moved it.

like units          are converted to the left one
a + 10%             is a and a tenth of it, and a * 10% is that tenth
date - date         is a duration, and date + duration is a date; so too with times of day
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from datetime import date
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

from processors.expressions.nodes import CLOCK, DATE, Converted, Expression, Leaf, Name, Operation, Operator, Over
from processors.expressions.parser import BadExpression
from processors.text.figures import calendar
from processors.text.figures.units import CURRENCIES, PERCENT, UNITS, Unit

_MONTH = UNITS["month"]


class Quantity(NamedTuple):
    value: float
    unit: Unit | None = None
    rounding: float = 0

    def to(self, unit: Unit | None) -> Quantity:
        """Unchanged, unless its unit converts to this one."""
        if not (self.unit and unit and self.unit.converts_to(unit)):
            return self
        return Quantity(
            unit.from_base(self.unit.to_base(self.value)), unit, self.rounding * self.unit.factor / unit.factor
        )


def evaluate(expression: Expression, names: Mapping[str, float] = MappingProxyType({})) -> Quantity:
    """Raises `BadExpression` if it has no value."""
    try:
        result = _evaluate(expression, names)
    except (ArithmeticError, ValueError) as error:
        raise BadExpression(str(error)) from None
    if not math.isfinite(result.value):
        raise BadExpression("its result is too large")
    return result


def _evaluate(expression: Expression, names: Mapping[str, float]) -> Quantity:
    if isinstance(expression, Leaf):
        return Quantity(expression.value, expression.unit, expression.rounding)
    if isinstance(expression, Operation):
        return _apply(expression.operator, _evaluate(expression.left, names), _evaluate(expression.right, names))
    if isinstance(expression, Name):
        if expression.name not in names:
            raise ValueError(f"{expression.name} has no value")
        return Quantity(names[expression.name])
    if isinstance(expression, Converted):
        return _evaluate(expression.inner, names).to(expression.unit)
    return _over(expression, names)


def _over(over: Over, names: Mapping[str, float]) -> Quantity:
    if over.function == "count":
        return Quantity(len(over.items))
    items = [_evaluate(item, names) for item in over.items]
    if over.function in ("min", "max"):
        return (min if over.function == "min" else max)(items, key=lambda one: one.to(items[0].unit).value)
    total = reduce(lambda a, b: _apply("+", a, b), items)
    return total if over.function == "sum" else _apply("/", total, Quantity(len(items)), are_fractions=False)


def _apply(operator: Operator, a: Quantity, b: Quantity, are_fractions: bool = True) -> Quantity:
    if a.unit in (DATE, CLOCK):
        return _in_time(operator, a, b)
    b = b.to(a.unit)
    if operator in "+-":
        if b.unit == PERCENT and a.unit != PERCENT:
            b = _apply("*", a, b)
        return Quantity(a.value + b.value * (1 if operator == "+" else -1), a.unit or b.unit, a.rounding + b.rounding)
    if operator == "^":
        power = math.pow(a.value, b.value)
        return Quantity(power, None, abs(power * b.value) * a.rounding / (abs(a.value) or 1))
    a, b = (_as_fraction(a), _as_fraction(b)) if are_fractions else (a, b)
    if operator == "*":
        return Quantity(
            a.value * b.value, _unit_of(a.unit, b.unit), abs(a.value) * b.rounding + abs(b.value) * a.rounding
        )
    ratio, unit = a.value / b.value, None if a.unit == b.unit or not a.unit else _unit_of(a.unit, b.unit)
    return Quantity(ratio, unit, (a.rounding + abs(ratio) * b.rounding) / abs(b.value))


def _as_fraction(one: Quantity) -> Quantity:
    return Quantity(one.value / 100, None, one.rounding / 100) if one.unit == PERCENT else one


def _unit_of(a: Unit | None, b: Unit | None) -> Unit | None:
    """Of a product or a ratio. Nights by a price are money."""
    if a and b:
        return next((unit for unit in (a, b) if unit.dimension in CURRENCIES and a != b), None)
    return a or b


def _in_time(operator: Operator, at: Quantity, other: Quantity) -> Quantity:
    if operator == "-" and other.unit == at.unit:
        if at.unit == DATE:
            return Quantity(at.value - other.value, UNITS["day"])
        return Quantity((at.value - other.value) % calendar.DAY, UNITS["minute"])
    if operator not in "+-" or not other.unit or other.unit.dimension != "duration":
        raise ValueError("only a duration can be added to a date or a time")
    seconds = other.unit.to_base(other.value) * (1 if operator == "+" else -1)
    if at.unit == CLOCK:
        return Quantity(round(at.value + seconds / CLOCK.factor) % calendar.DAY, CLOCK)
    if other.unit.factor < _MONTH.factor:
        return Quantity(at.value + round(seconds / DATE.factor), DATE)
    day = date.fromordinal(int(at.value))
    years, month = divmod(day.month - 1 + round(seconds / _MONTH.factor), 12)
    return Quantity(date(day.year + years, month + 1, day.day).toordinal(), DATE)
