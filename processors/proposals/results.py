"""Whether what an expression comes to is a figure, and how likely that is by accident."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.expressions.evaluation import Quantity
from processors.expressions.nodes import Expression, Leaf, Operation, leaves
from processors.text import lexicon, terms
from processors.text.figures import Amount, comparison
from processors.text.figures.units import PERCENT, comparable


def readings(result: Quantity, expression: Expression, claim: FigureClaim) -> Iterator[float]:
    """The result in the figure's own terms. A fraction may be a percentage, and bare operands may be in thousands."""
    said = claim.measure
    assert isinstance(said, Amount)
    result = result.to(said.unit)
    if claim.direction * result.value < 0 and _has_a_direction(expression):
        return
    value = abs(result.value)
    is_a_fraction = result.unit is None and isinstance(expression, Operation) and expression.operator == "/"
    if said.unit == PERCENT:
        yield from (
            (value * 100,)
            if is_a_fraction
            else (value,)
            if result.unit == PERCENT
            else (value, value * 100)
            if not result.unit
            else ()
        )
    elif comparable(said.unit, result.unit) and (result.unit != PERCENT or said.noun in ("", "point", "points")):
        yield value
        first = _first_source(expression)
        if said.scale != 1 and first and not is_a_fraction:
            yield from (value * scale for scale in sorted(first.call.scales))
        if (
            said.scale == 1
            and first
            and first.is_quantity
            and not is_a_fraction
            and (claim.scales or first.amount.scale != 1)
        ):
            yield from (value / scale for scale in sorted({*claim.scales, first.amount.scale} - {1}))


def _first_source(expression: Expression) -> Value | None:
    if isinstance(expression, Operation):
        return _first_source(expression.left) or _first_source(expression.right)
    return (
        next((one.source for one in leaves(expression) if isinstance(one, Leaf)), None)
        if not isinstance(expression, Leaf)
        else expression.source
    )


def window(said: Amount) -> tuple[float, float]:
    """A result with three digits or more may be off by one in the last, since its operands were rounded too."""
    low, high = comparison.window(said)
    slack = said.step * said.scale / 2 * (said.significant >= thresholds.TELLING_DIGITS and said.step * said.scale != 1)
    return low - slack, high + slack


def nearest(tried: Sequence[tuple[Expression, float]], said: Amount) -> tuple[Expression | None, float]:
    """The expression that comes nearest to a figure, if any rounds to it; and how many may be expected to by accident."""
    (low, high), found = window(said), {round(result, 9): one for one, result in reversed(tried)}
    if not (hits := [result for result in found if low <= result <= high]):
        return None, 0
    best = min(hits, key=lambda result: abs(result - said.value))
    width = said.step * said.scale if abs(best - said.value) < 1e-9 else high - low  # exact, so no rounding
    reach = max(said.value * thresholds.NEIGHBOURHOOD, width)
    crowd = max(sum(abs(result - said.value) <= reach for result in found) - 1, len(found) * thresholds.SPREAD)
    return found[best], crowd * width / (2 * reach)


def are_dated(a: Leaf, b: Leaf) -> bool:
    return bool(_order(a, b))


def latest_first(a: Leaf, b: Leaf) -> tuple[Leaf, Leaf]:
    """Or else the larger first."""
    return (a, b) if (_order(a, b) or a.value - b.value) > 0 else (b, a)


def _has_a_direction(expression: Expression) -> bool:
    """A relative change has, and so has a difference between two periods, of amounts that are not below zero."""
    match expression:
        case Operation("/", Operation("-", Leaf() as new, Leaf() as old), base) if base is old:
            return min(new.value, old.value) > 0
        case Operation("-", Leaf() as new, Leaf() as old):
            return min(new.value, old.value) > 0 and are_dated(new, old)
    return False


def _order(a: Leaf, b: Leaf) -> int:
    """1 if the first is of a later period, -1 if the second is, and 0 if nothing says."""
    if not (a.source and b.source) or a.source.row.is_sentence or b.source.row.is_sentence:
        return 0
    first, second = (terms.periods(one.label_terms) or terms.periods(one.row.terms) for one in (a.source, b.source))
    for kind in ("@y", "@q") if first and second else ():
        one, other = terms.periods(first, kind), terms.periods(second, kind)
        if len(one) == len(other) == 1 and one != other and (kind == "@y" or "@q1" not in one | other):
            return 1 if min(one) > min(other) else -1
    return (
        lexicon.has(b.source.label, "earlier") - lexicon.has(a.source.label, "earlier")
        if a.source.row is b.source.row
        else 0
    )
