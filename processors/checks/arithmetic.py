"""What one step of arithmetic gives from a few amounts.

Any number can be reached from enough others, so the steps are only those that a report commonly takes.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from processors.text.figures import Amount
from processors.text.figures.units import PERCENT

MAX_OPERANDS = 12


class Calculation(NamedTuple):
    value: float
    """Without its sign."""
    percent: bool
    formula: str
    """With {0}, {1}, ... for the operands."""
    operands: tuple[Amount, ...]

    @property
    def is_quotient(self) -> bool:
        """Whether it divides by an operand, which a mean does not."""
        return "/ {" in self.formula

    def written(self) -> str:
        terms = [f"({a.signed:.12g})" if a.negative else f"{a.value:.12g}" for a in self.operands]
        return self.formula.format(*terms)


class Results:
    """All that one step gives from some amounts, in order of value."""

    def __init__(self, results: Iterable[Calculation]) -> None:
        self._results = sorted(results, key=lambda result: result.value)
        self._values = [result.value for result in self._results]

    def between(self, low: float, high: float) -> list[Calculation]:
        return self._results[bisect_left(self._values, low) : bisect_right(self._values, high)]


def of_row(amounts: list[Amount]) -> Iterator[Calculation]:
    """Sums, means, differences, changes and ratios."""
    amounts = amounts[:MAX_OPERANDS]
    for a, b in combinations(amounts, 2):
        if _alike(a, b) and a.value and b.value:
            yield from _of_pair(a, b)
    for unit in dict.fromkeys(amount.unit for amount in amounts):
        alike = [amount for amount in amounts if amount.unit == unit or (unit != PERCENT and amount.unit is None)]
        for size in range(3, len(alike) + 1):
            for first in range(len(alike) - size + 1):
                yield from _of_run(tuple(alike[first : first + size]))
        if len(alike) >= 5:  # every other column is a change or a share
            yield from _of_run(tuple(alike[::2]))


def of_answer(amounts: list[Amount]) -> Iterator[Calculation]:
    """An answer also multiplies: a price by a count, a rate by a base."""
    counts = [amount for amount in amounts if amount.is_count]
    yield from of_row([amount for amount in amounts if not amount.is_count])
    for noun in sorted({count.noun for count in counts if count.noun}):
        yield from of_row([count for count in counts if count.noun == noun])
    yield from products(amounts)
    for a, b in combinations(amounts[:MAX_OPERANDS], 2):
        if not _alike(a, b) and PERCENT not in (a.unit, b.unit) and a.value and b.value:
            yield Calculation(a.value / b.value, False, "{0} / {1}", (a, b))
            yield Calculation(b.value / a.value, False, "{0} / {1}", (b, a))


def products(amounts: list[Amount]) -> Iterator[Calculation]:
    for a, b in combinations(amounts[:MAX_OPERANDS], 2):
        yield from _products(a, b)


def _products(a: Amount, b: Amount) -> Iterator[Calculation]:
    base, rate = (b, a) if a.unit == PERCENT else (a, b)
    if rate.unit != PERCENT:
        if a.unit is None or a.unit != b.unit:
            yield Calculation(a.value * b.value, False, "{0} * {1}", (a, b))
    elif base.unit != PERCENT:
        yield Calculation(base.value * rate.value / 100, False, "{0} * {1} / 100", (base, rate))
        yield Calculation(base.value * (1 + rate.value / 100), False, "{0} * (1 + {1} / 100)", (base, rate))
        yield Calculation(abs(base.value * (1 - rate.value / 100)), False, "{0} * (1 - {1} / 100)", (base, rate))


def share(part: Amount, whole: Amount) -> Iterator[Calculation]:
    if whole.value and part.value != whole.value:
        yield Calculation(100 * part.value / whole.value, True, "{0} / {1} * 100", (part, whole))
        yield Calculation(part.value / whole.value, False, "{0} / {1}", (part, whole))


def _of_pair(a: Amount, b: Amount) -> Iterator[Calculation]:
    x, y, rates = a.signed, b.signed, PERCENT in (a.unit, b.unit)
    yield Calculation(abs(x - y), rates, "{0} - {1}", (a, b) if x >= y else (b, a))
    yield from _of_run((a, b))
    for new, old in ((a, b), (b, a)):
        yield Calculation(100 * abs(x - y) / old.value, True, "({0} - {1}) / {1} * 100", (new, old))
        if not rates:
            yield from share(new, old)


def _of_run(run: tuple[Amount, ...]) -> Iterator[Calculation]:
    total = abs(sum(amount.signed for amount in run))
    rates = any(amount.unit == PERCENT for amount in run)
    terms = " + ".join(f"{{{i}}}" for i in range(len(run)))
    yield Calculation(total, rates, terms, run)
    yield Calculation(total / len(run), rates, f"({terms}) / {len(run)}", run)


def _alike(a: Amount, b: Amount) -> bool:
    return a.unit == b.unit or (None in (a.unit, b.unit) and PERCENT not in (a.unit, b.unit))
