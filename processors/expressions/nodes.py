"""The parts of an expression, and how it is written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from processors.evidence.values import Value
from processors.text.figures.units import PERCENT, Unit, name_of

Operator: TypeAlias = Literal["+", "-", "*", "/", "^"]
Function: TypeAlias = Literal["count", "sum", "mean", "min", "max"]

DATE, CLOCK = Unit("date", 86_400), Unit("clock", 60)
"""The units of a day's ordinal, and of the minutes since midnight."""

_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_WRITTEN_OUT = 12
"""Values. The formula of more says how many there are."""


class Leaf(NamedTuple):
    value: float
    unit: Unit | None = None
    source: Value | None = None
    """Where the evidence has it. None for a constant, and for a figure that only the answer gives."""
    rounding: float = 0
    """How far the true value may lie from it."""
    shown: str = ""
    is_backed: bool = True
    """False for a figure of the answer that no source has."""

    @classmethod
    def of(cls, value: Value) -> Leaf:
        """A date or a time is compared as its source has it, so its leaf needs no number."""
        return cls(value.amount.signed, value.amount.unit, value) if value.is_quantity else cls(0, None, value)


class Name(NamedTuple):
    """It is given a value when the expression is evaluated."""

    name: str


class Operation(NamedTuple):
    operator: Operator
    left: Expression
    right: Expression


class Over(NamedTuple):
    function: Function
    items: tuple[Expression, ...]
    noun: str = "values"
    """What the items are."""


class Converted(NamedTuple):
    inner: Leaf
    unit: Unit


Expression: TypeAlias = Leaf | Name | Operation | Over | Converted


def leaves(expression: Expression) -> Iterator[Leaf | Name]:
    match expression:
        case Operation(_, left, right):
            yield from (*leaves(left), *leaves(right))
        case Over(_, items):
            yield from (leaf for item in items for leaf in leaves(item))
        case Converted(inner):
            yield inner
        case _:
            yield expression


def formula(expression: Expression, beneath: int = 0) -> str:
    """`beneath` is the precedence of the operator above it."""
    match expression:
        case Leaf(value, unit, shown=shown):
            text = shown or f"{value:.12g}{'%' * (unit == PERCENT)}"
            return f"({text})" if beneath and value < 0 else text
        case Converted(inner, unit):
            return f"{formula(inner)} {name_of(inner.unit)} in {name_of(unit)}"
        case Name(name):
            return name
        case Operation(operator, left, right):
            own = _PRECEDENCE[operator]
            text = f"{formula(left, own)} {operator} {formula(right, own + 1)}"
            return f"({text})" if own < beneath else text
        case Over(function, items, noun) if function == "count" or len(items) > _WRITTEN_OUT:
            return f"{function}({len(items)} {noun})"
        case Over("sum", items):
            text = " + ".join(formula(item, 1) for item in items)
            return f"({text})" if beneath > 1 else text
    return f"{expression.function}({', '.join(map(formula, expression.items))})"
