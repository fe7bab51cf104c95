"""Whether the sources' figures can give a write's amount. The search is wide, since it only ever lets a call through."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from processors import thresholds
from processors.claims.arguments import Argument
from processors.evidence.fields import is_serial
from processors.evidence.observations import Observation
from processors.evidence.values import Value
from processors.text import lexicon
from processors.text.figures import Amount, figures
from processors.text.figures.units import CURRENCIES, PERCENT

_SCALES = (1, 100, 0.01)
"""An amount may be in cents where its source is not, or the other way round."""
_LARGEST = 10**8
"""Cents, up to which sums are worked out."""
_TO_WORK_OUT = re.compile(
    r"\b(?:half|halves|third|quarter|split|share|double|twice|each|per|an? (?:hour|day|night|month|year|mile)|unused|prorat"
    r"|pro[ -]rat|tip|round|grand|dozen|convert|tax|vat)",
    re.IGNORECASE,
)
_ENGLISH = frozenset("the my to it for and please this that of you is".split())
_A_RATE = re.compile(r"percent|pct|rate|discount|(?:^|_)per_|days|hours|duration")


def value_of(claim: Argument) -> float | None:
    return next((one.value for one in figures(claim.text) if isinstance(one, Amount) and one.value), None)


class Amounts:
    def __init__(self, sources: Sequence[Observation]) -> None:
        values = (value for seen in reversed(sources) for value in seen.index.returned.values)
        self._values = list(islice((one for one in values if _may_be_an_operand(one)), thresholds.AMOUNT_OPERANDS + 1))
        self._said = [str(seen.result) for seen in sources if not seen.tool and seen.span.description != "system"][-3:]

    @property
    def is_open_ended(self) -> bool:
        """With a rate, a share, or numbers in words that may go unread, no search can rule an amount out."""
        said = " ".join(self._said)
        words = re.findall(r"\b[^\W\d]{2,}\b", said.lower())
        is_english = all(map(str.isascii, words)) and (len(words) < 4 or not _ENGLISH.isdisjoint(words))
        has_a_rate = any(one.amount.unit == PERCENT or _A_RATE.search(one.cell.key) for one in self._values)
        return has_a_rate or not is_english or _TO_WORK_OUT.search(said) is not None

    def is_garbled(self, amount: float) -> bool:
        """It has the digits of a sum of money in another order."""
        own = f"{amount:.2f}".replace(".", "").strip("0")
        theirs = (f"{one.amount.value:.2f}".replace(".", "").strip("0") for one in self._values if _is_money(one))
        return len(own) >= 3 and any(sorted(one) == sorted(own) and one != own for one in theirs)

    def copy_of(self, amount: float) -> Value | None:
        alike = (one for scale in _SCALES for one in self._values if abs(one.amount.value * scale - amount) < 0.005)
        return next(alike, None)

    def may_give(self, amount: float) -> bool:
        """As a sum of some, less one; and that by a count. Among many figures, anything may."""
        if len(self._values) > thresholds.AMOUNT_OPERANDS:
            return True
        numbers = [one.amount.value for one in self._values if one.amount.unit != PERCENT]
        sums = 1
        for cents in (round(number * 100) for number in numbers):
            sums |= sums << cents if cents < _LARGEST else 0

        def is_a_sum(value: float, slack: float) -> bool:
            low, high = max(round((value - slack) * 100), 1), round((value + slack) * 100)
            return low <= high < _LARGEST and (sums >> low) & ((2 << (high - low)) - 1) != 0

        for target in (amount * scale for scale in _SCALES if scale == 1 or amount.is_integer()):
            if is_a_sum(target, 0) or any(is_a_sum(target + number, 0) for number in {*numbers}):
                return True
            if any(is_a_sum(target / factor, 0.006 / factor) for factor in self._factors()):
                return True
        return self._is_a_bill(amount)

    def nearest(self, amount: float, claim: Argument) -> Value | None:
        target = amount / 100 if re.search("cent|minor|pence", claim.key, re.IGNORECASE) else amount
        return min(filter(_is_money, self._values), key=lambda one: abs(one.amount.value - target), default=None)

    def _factors(self) -> set[float]:
        counts = {one.amount.value for one in self._values if not _is_money(one) and one.amount.unit != PERCENT}
        counts |= {fewer for count in counts if count <= 20 for fewer in range(2, int(count))}  # three of the eight
        return {one for count in counts for one in (count, 1 / count)}

    def _is_a_bill(self, amount: float) -> bool:
        """Some rows' quantities by their prices, added up."""
        lines, totals = dict[int, list[Value]](), {0.0}
        for one in self._values:
            lines.setdefault(id(one.row), []).append(one)
        for line in list(lines.values())[:12]:
            prices, counts = [one for one in line if _is_money(one)], [one for one in line if not _is_money(one)]
            costs = {
                price.amount.value * count
                for price in prices[:2]
                for count in (1, *(one.amount.value for one in counts[:2]))
            }
            totals |= {round(total + cost, 2) for total in islice(totals, 20_000) for cost in costs}
        return any(round(amount * scale, 2) in totals for scale in _SCALES)


def _may_be_an_operand(value: Value) -> bool:
    return value.is_quantity and bool(value.amount.value) and not is_serial(value.cell.key) and not _is_in_a_code(value)


def _is_in_a_code(value: Value) -> bool:
    return re.search(r"[A-Za-z][_-]?$", value.text[: value.figure.start][-2:]) is not None and not value.amount.unit


def _is_money(value: Value) -> bool:
    unit = value.amount.unit
    return unit.dimension in CURRENCIES if unit else lexicon.has(value.label, "sum_of_money")
