"""How far the true value may lie from a figure, by the way that it is written."""

from __future__ import annotations

from typing import NamedTuple

from processors.text.figures import Amount, hedge


class Tolerance(NamedTuple):
    below: float
    above: float


def tolerance(figure: Amount, text: str) -> Tolerance:
    step = figure.step * figure.scale
    roundness = step * 10 ** _closing_zeros(figure)
    reach = max(min(roundness, figure.value / 4), step)
    match hedge(text, figure):
        case "under":
            return Tolerance(reach, 0)
        case "over":
            return Tolerance(0, reach)
        case "about":
            return Tolerance(reach / 2, reach / 2)
    if figure.value < 10 and step == 1 and not figure.unit:
        return Tolerance(0, 0)
    is_serial = figure.value >= 10_000 and text[figure.start : figure.end].isdecimal() and figure.significant >= 4
    if figure.significant >= 2 and figure.value >= 1000 and not is_serial:  # 4,300 is rounded; ticket 48210 is not
        return Tolerance(roundness / 2, roundness / 2)
    return Tolerance(step / 2, step / 2)


def _closing_zeros(figure: Amount) -> int:
    if figure.step != 1 or not figure.value:
        return 0
    digits = f"{figure.written:.0f}"
    return len(digits) - len(digits.rstrip("0"))
