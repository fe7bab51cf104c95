"""Explains a figure by one step of arithmetic.

Any number can be reached from enough others, so the search is narrow: operands share a row, and an explanation counts only
where so few results lie near the figure that hitting one is unlikely to be chance.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from processors.matchers.figures import Amount
from processors.matchers.figures.units import PERCENT

MAX_OPERANDS = 12
CHANCE = 1.0
"""The most results that may be expected to round to a figure by accident."""


class Result(NamedTuple):
    value: float
    """Without its sign."""
    percent: bool
    formula: str
    """With {0}, {1}, ... for the operands."""
    operands: tuple[Amount, ...]

    def written(self) -> str:
        return self.formula.format(
            *(f"({_signed(a):.12g})" if a.negative else f"{a.value:.12g}" for a in self.operands)
        )


class Results:
    """All that one step gives from some amounts, in order of value."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = sorted(results, key=lambda result: result.value)
        self._values = [result.value for result in self._results]

    def between(self, low: float, high: float) -> list[Result]:
        return self._results[bisect_left(self._values, low) : bisect_right(self._values, high)]


def of_row(amounts: list[Amount]) -> Iterator[Result]:
    """Sums, means, differences, changes and ratios."""
    amounts = amounts[:MAX_OPERANDS]
    for a, b in combinations(amounts, 2):
        if _alike(a, b):
            yield from _of_pair(a, b)
    for unit in dict.fromkeys(amount.unit for amount in amounts):
        alike = [amount for amount in amounts if amount.unit == unit or (unit != PERCENT and amount.unit is None)]
        for size in range(3, len(alike) + 1):
            for first in range(len(alike) - size + 1):
                yield from _of_run(tuple(alike[first : first + size]))
        if len(alike) >= 5:  # every other column is a change or a share
            yield from _of_run(tuple(alike[::2]))


def of_answer(amounts: list[Amount]) -> Iterator[Result]:
    """An answer also multiplies: a price by a count, a rate by a base."""
    counts = [amount for amount in amounts if amount.is_count]
    yield from of_row([amount for amount in amounts if not amount.is_count])
    yield from (
        result
        for noun in sorted({a.noun for a in counts})
        for result in of_row([a for a in counts if a.noun == noun != ""])
    )
    for a, b in combinations(amounts[:MAX_OPERANDS], 2):
        yield from products(a, b)
        if not _alike(a, b) and PERCENT not in (a.unit, b.unit) and a.value and b.value:
            yield Result(a.value / b.value, False, "{0} / {1}", (a, b))
            yield Result(b.value / a.value, False, "{0} / {1}", (b, a))


def products(a: Amount, b: Amount) -> Iterator[Result]:
    base, rate = (b, a) if a.unit == PERCENT else (a, b)
    if rate.unit != PERCENT:
        if a.unit is None or a.unit != b.unit:
            yield Result(a.value * b.value, False, "{0} * {1}", (a, b))
    elif base.unit != PERCENT:
        yield Result(base.value * rate.value / 100, False, "{0} * {1} / 100", (base, rate))
        yield Result(base.value * (1 + rate.value / 100), False, "{0} * (1 + {1} / 100)", (base, rate))
        yield Result(abs(base.value * (1 - rate.value / 100)), False, "{0} * (1 - {1} / 100)", (base, rate))


def share(part: Amount, whole: Amount) -> Iterator[Result]:
    if whole.value and part.value != whole.value:
        yield Result(100 * part.value / whole.value, True, "{0} / {1} * 100", (part, whole))
        yield Result(part.value / whole.value, False, "{0} / {1}", (part, whole))


def _of_pair(a: Amount, b: Amount) -> Iterator[Result]:
    x, y, rates = _signed(a), _signed(b), a.unit == PERCENT or b.unit == PERCENT
    yield Result(abs(x - y), rates, "{0} - {1}", (a, b) if x >= y else (b, a))
    yield from _of_run((a, b))
    for new, old in ((a, b), (b, a)):
        if old.value:
            yield Result(100 * abs(x - y) / old.value, True, "({0} - {1}) / {1} * 100", (new, old))
            yield from share(new, old) if not rates else ()


def _of_run(run: tuple[Amount, ...]) -> Iterator[Result]:
    total, rates = abs(sum(map(_signed, run))), any(amount.unit == PERCENT for amount in run)
    terms = " + ".join(f"{{{i}}}" for i in range(len(run)))
    yield Result(total, rates, terms, run)
    yield Result(total / len(run), rates, f"({terms}) / {len(run)}", run)


def _alike(a: Amount, b: Amount) -> bool:
    return a.unit == b.unit or (None in (a.unit, b.unit) and PERCENT not in (a.unit, b.unit))


def _signed(amount: Amount) -> float:
    return -amount.value if amount.negative else amount.value
