"""What a step of arithmetic gives from a few operands, and how likely it is to give a figure by accident.

Any number can be reached from enough others. So the steps are only those that a report commonly takes, and a search says
how many of its results lie near the figure.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from processors.evidence.values import Value
from processors.text.figures import Amount
from processors.text.figures.units import PERCENT, Unit

Step: TypeAlias = Literal["total", "mean", "difference", "change", "share", "ratio", "product"]

MAX_OPERANDS = 12
_NEIGHBOURHOOD = 0.3
"""Results within this share of a figure show how likely an accident is."""
_SPREAD = 0.05
"""At least this share of all results is taken to lie there."""


class Term(NamedTuple):
    """An operand, or the result of a step."""

    value: float
    unit: Unit | None
    source: Value | None = None
    step: Step | None = None
    template: str = ""
    operands: tuple[Term, ...] = ()
    is_said: bool = False
    """The answer gives it."""

    @classmethod
    def of(cls, amount: Amount, source: Value | None = None) -> Term:
        return cls(amount.signed, amount.unit, source)

    @property
    def formula(self) -> str:
        if not self.step:
            return f"({self.value:.12g})" if self.value < 0 else f"{self.value:.12g}"
        return self.template.format(*(f"({one.formula})" if one.step else one.formula for one in self.operands))

    @property
    def size(self) -> int:
        return sum(operand.size for operand in self.operands) or 1


class Pool:
    """Results in order of size, apart by step and unit."""

    def __init__(self, results: Iterable[Term]) -> None:
        grouped: dict[tuple[Step | None, Unit | None], dict[float, Term]] = defaultdict(dict)
        for result in results:
            grouped[result.step, result.unit].setdefault(round(abs(result.value), 9), result)
        self._groups = {key: (sorted(found), found) for key, found in grouped.items()}

    @property
    def kinds(self) -> Collection[tuple[Step | None, Unit | None]]:
        return self._groups.keys()

    def search(self, kind: tuple[Step | None, Unit | None], low: float, high: float) -> tuple[list[Term], float]:
        """The results in a window, and how many may be expected there by accident."""
        values, found = self._groups[kind]
        middle, reach = (low + high) / 2, max((low + high) / 2 * _NEIGHBOURHOOD, high - low)
        hits = values[bisect_left(values, low) : bisect_right(values, high)]
        near = bisect_right(values, middle + reach) - bisect_left(values, middle - reach)
        crowd = max(near - bool(hits), (len(values) - 1) * _SPREAD)
        return [found[value] for value in hits], crowd * (high - low) / (2 * reach or 1)


def _result(step: Step, value: float, unit: Unit | None, template: str, *operands: Term) -> Term:
    return Term(value, unit, next((one.source for one in operands if one.source), None), step, template, operands)


def total(parts: Sequence[Term]) -> Term:
    value, unit = sum(part.value for part in parts), next((part.unit for part in parts if part.unit), None)
    if len(parts) > MAX_OPERANDS:
        return Term(value, unit, parts[0].source, "total", f"the sum of {len(parts)} values")
    return _result("total", value, unit, " + ".join(["{}"] * len(parts)), *parts)


def mean(parts: Sequence[Term]) -> Term:
    whole = total(parts)
    return _result("mean", whole.value / len(parts), whole.unit, f"{{}} / {len(parts)}", whole)


def of_run(parts: Sequence[Term]) -> Iterator[Term]:
    yield total(parts)
    yield mean(parts)


def shares(part: Term, whole: Term) -> Iterator[Term]:
    if whole.value and part.value != whole.value and PERCENT not in (part.unit, whole.unit):
        yield _result("share", 100 * part.value / whole.value, PERCENT, "{} / {} * 100", part, whole)


def compared(a: Term, b: Term) -> Iterator[Term]:
    """The difference, the change in either direction and the ratio of two like quantities."""
    yield _result(
        "difference", a.value - b.value, a.unit or b.unit, "{} - {}", *((a, b) if a.value >= b.value else (b, a))
    )
    for new, old in ((a, b), (b, a)):
        if old.value:
            yield _result(
                "change", 100 * (new.value - old.value) / old.value, PERCENT, "({0} - {1}) / {1} * 100", new, old
            )
            yield _result("ratio", new.value / old.value, None, "{} / {}", new, old)


def of_pair(a: Term, b: Term) -> Iterator[Term]:
    if a.unit and b.unit and a.unit.converts_to(b.unit):
        b = Term(a.unit.from_base(b.unit.to_base(b.value)), a.unit, b.source)
    if not (a.value and b.value and _belong_together(a, b)):
        return
    if are_alike(a, b):
        yield from (*of_run((a, b)), *compared(a, b), *shares(a, b), *shares(b, a))
        yield from shares(a, whole := total((a, b)))
        yield from shares(b, whole)
        if a.value * b.value < 0:  # an outflow may be written with its sign, or without
            yield _result("total", abs(a.value) + abs(b.value), a.unit or b.unit, "|{}| + |{}|", a, b)
    if PERCENT not in (a.unit, b.unit) and a.unit != b.unit:
        yield _result("ratio", a.value / b.value, a.unit, "{} / {}", a, b)
        yield _result("ratio", b.value / a.value, b.unit, "{} / {}", b, a)
    yield from products(a, b)


def products(a: Term, b: Term) -> Iterator[Term]:
    for base, rate in ((a, b), (b, a)):
        is_fraction = rate.unit is None and 0 < rate.value < 1
        if base.unit != PERCENT and (rate.unit == PERCENT or is_fraction):
            part, written = abs(rate.value) / (1 if is_fraction else 100), "{}" if is_fraction else "{} / 100"
            yield _result("product", base.value * part, base.unit, f"{{}} * {written}", base, rate)
            yield _result("product", base.value * (1 + part), base.unit, f"{{}} * (1 + {written})", base, rate)
            yield _result("product", base.value * (1 - part), base.unit, f"{{}} * (1 - {written})", base, rate)
    if a.unit == PERCENT and b.unit == PERCENT:
        return
    if PERCENT not in (a.unit, b.unit) and (a.unit is None or a.unit != b.unit):
        yield _result("product", a.value * b.value, None if a.unit and b.unit else a.unit or b.unit, "{} * {}", a, b)


def of_operands(operands: Sequence[Term]) -> Iterator[Term]:
    """Of each pair, and of each unbroken run of like quantities."""
    for a, b in combinations(operands, 2):
        yield from of_pair(a, b)
    for unit in dict.fromkeys(operand.unit for operand in operands):
        alike = [operand for operand in operands if operand.unit == unit]
        for size in range(3, len(alike) + 1):
            for first in range(len(alike) - size + 1):
                yield from of_run(alike[first : first + size])
        if len(alike) > 2:
            yield from (share for part in alike for share in shares(part, total(alike)))


def _belong_together(a: Term, b: Term) -> bool:
    """Two cells of one table do if they share their row or their column, or if the answer gives both."""
    if a.step or b.step or not (a.source and b.source) or a.source.row.table is not b.source.row.table:
        return True
    if a.source is b.source and a.source.row.is_sentence and a.value != b.value:  # two roundings of one value
        return False
    is_in_line = a.source.row is b.source.row or a.source.label == b.source.label
    return a.source.row.table is None or is_in_line or (a.is_said and b.is_said)


def are_alike(a: Term, b: Term) -> bool:
    return a.unit == b.unit or (None in (a.unit, b.unit) and PERCENT not in (a.unit, b.unit))


def needed(other: Term, low: float, high: float, percent: bool) -> Iterator[tuple[float, float]]:
    """Where a first result must lie for one more step with `other` to give a value in this window."""
    c = abs(other.value)
    if not c or low <= 0:
        return
    if percent:
        ends = [
            (c * y / 100, c * 100 / y, c * (1 + y / 100), c * (1 - y / 100), c / (1 + y / 100)) for y in (low, high)
        ]
    elif other.unit == PERCENT or (other.unit is None and c < 1):
        part = c / 100 if other.unit else c
        ends = [(y / part, y / (1 + part), y / ((1 - part) or 1)) for y in (low, high)]  # type: ignore[misc]
    else:
        ends = [(y - c, y + c, c - y, y / c, y * c) for y in (low, high)]
    yield from ((min(pair), max(pair)) for pair in zip(*ends, strict=True) if min(pair) > 0)
