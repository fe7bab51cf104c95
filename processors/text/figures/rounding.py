"""How far the true value may lie from a figure, by the way that it is written."""

from __future__ import annotations

from typing import NamedTuple

from processors import thresholds
from processors.text.figures import Amount


class Tolerance(NamedTuple):
    below: float
    above: float


def tolerance(figure: Amount) -> Tolerance:
    step = figure.step * figure.scale
    roundness = step * 10 ** _closing_zeros(figure)
    reach = max(min(roundness, figure.value * thresholds.HEDGE_REACH), step)
    half = step / 2
    match figure.hedge:
        case "nearly" | "under":
            return Tolerance(reach, half if figure.step < 1 or figure.scale > 1 else 0)
        case "over":
            return Tolerance(half if figure.step < 1 else 0, reach)
        case "about":
            either = max(reach / 2, figure.value * thresholds.ABOUT, step * (figure.value >= 10 * step))
            return Tolerance(either, either)
    if figure.value < 10 and step == 1 and not figure.unit:
        return Tolerance(0, 0)
    is_serial = figure.is_plain and figure.value >= 10_000 and figure.significant >= 4
    if figure.significant >= 2 and figure.value >= 1000 and not is_serial:  # 4,300 is rounded; ticket 48210 is not
        return Tolerance(roundness / 2, roundness / 2)
    return Tolerance(half, half)


def _closing_zeros(figure: Amount) -> int:
    if figure.step != 1 or not figure.value:
        return 0
    digits = f"{figure.written:.0f}"
    return len(digits) - len(digits.rstrip("0"))
