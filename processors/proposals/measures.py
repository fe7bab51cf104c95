"""Why a figure may differ from a cell and be true: it is a difference, a multiple, a cut or a conversion."""

from __future__ import annotations

import re
from collections.abc import Iterable

from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.text import lexicon
from processors.text.figures import comparison

_A_UNIT = re.compile(r" ?[^\W\d][\w/]{0,7}[ *]*\|")
_OF_A_SUBJECT = re.compile(r"[*)]*(?::| of )")


def is_a_difference(claim: FigureClaim) -> bool:
    """As in "by $80", "saving $80" and "$80 more"."""
    last, first = claim.before.rstrip("* ").rpartition(" ")[2], claim.after.lstrip("* ").partition(" ")[0]
    return last == "by" or lexicon.has(last, "saving") or lexicon.has(first, "comparative")


def is_scaled(claim: FigureClaim) -> bool:
    """Its subject is an amount of the row's thing, as in "60 g of oats" or "Oats, 60 g:", so it may be a multiple."""
    return any(
        one.is_quantity
        and one.amount.unit
        and one.amount.unit.is_physical
        and (one.column == 0 or _OF_A_SUBJECT.match(one.after))
        for one in claim.fellows
    )


def is_cut_from(claim: FigureClaim, value: Value) -> bool:
    """As 20 is from 20.84."""
    if not (claim.is_quantity and value.is_quantity):
        return False
    return abs(claim.amount.signed - value.amount.signed) < claim.amount.step * claim.amount.scale * (1 - 1e-9)


def may_convert(claim: FigureClaim, value: Value) -> bool:
    """As a bare 60 is 37 mph, if it is in km/h. So too where a table's cell ends in a unit that is not known here."""
    if claim.is_quantity and claim.column and not claim.amount.unit and value.is_quantity and value.amount.unit:
        return _A_UNIT.match(claim.after) is not None
    is_bare = claim.is_quantity and claim.amount.unit and value.is_quantity and not value.amount.unit
    return bool(is_bare) and any(
        low <= value.amount.value <= high for _, (low, high) in comparison.conversions(claim.amount)
    )


def not_given(values: Iterable[Value], claims: list[FigureClaim]) -> list[Value]:
    return [value for value in values if not any(comparison.same(value.figure, one.figure) for one in claims)]
