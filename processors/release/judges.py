"""How far an LLM judge's verdicts agree with labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel


@dataclass(frozen=True)
class Rating:
    """True is a pass. None: this side gave no verdict."""

    case: str
    label: bool | None
    judge: bool | None


class Confusion(BaseModel):
    """Named for the judge's verdict: a false pass is labelled `fail`."""

    true_pass: int
    false_pass: int
    false_fail: int
    true_fail: int


class Agreement(BaseModel):
    rated: int
    skipped: int
    """Cases that lack a label or a verdict."""
    agreement: float | None
    kappa: float | None
    """Cohen's. Undefined when both sides always say the same one thing, as chance then explains all agreement."""
    confusion: Confusion


def agreement(ratings: Sequence[Rating]) -> Agreement:
    pairs = Counter((one.label, one.judge) for one in ratings if one.label is not None and one.judge is not None)
    rated, agreed = pairs.total(), pairs[True, True] + pairs[False, False]
    labelled, judged = pairs[True, True] + pairs[True, False], pairs[True, True] + pairs[False, True]
    chance = labelled * judged + (rated - labelled) * (rated - judged)  # out of rated², so that the test below is exact
    return Agreement(
        rated=rated,
        skipped=len(ratings) - rated,
        agreement=agreed / rated if rated else None,
        kappa=(agreed * rated - chance) / (rated**2 - chance) if chance != rated**2 else None,
        confusion=Confusion(
            true_pass=pairs[True, True],
            false_pass=pairs[False, True],
            false_fail=pairs[True, False],
            true_fail=pairs[False, False],
        ),
    )
