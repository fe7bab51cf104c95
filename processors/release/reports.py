"""The report on an evaluation set, and how it stands to an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, Self

from pydantic import BaseModel

from processors.release.evaluation import Measures, Result

_ROUNDING = 1e-9


class Comparison(BaseModel):
    """Over the cases that both reports measured, so that adding a hard case is no regression."""

    before: Measures
    after: Measures
    regressions: list[str]
    added: list[str]
    missing: list[str]


class Report(BaseModel):
    format: Literal[1] = 1
    passed: bool
    measures: Measures
    cases: list[Result]
    baseline: Comparison | None = None

    @classmethod
    def of(cls, cases: Sequence[Result], baseline: Comparison | None = None) -> Self:
        return cls(
            passed=all(case.status == "held" for case in cases) and not (baseline and baseline.regressions),
            measures=Measures.total(list(_measured(cases).values())),
            cases=list(cases),
            baseline=baseline,
        )


def compare(
    baseline: Sequence[Result], cases: Sequence[Result], tolerance: float, token_tolerance: float
) -> Comparison:
    """A rate may fall by `tolerance`, and tokens may grow by the share `token_tolerance`."""
    old, new = _measured(baseline), _measured(cases)
    shared = [name for name in new if name in old]
    before, after = (Measures.total([side[name] for name in shared]) for side in (old, new))

    def worse_in(score: Callable[[Measures], float]) -> str:
        """The cases that lost most come first."""
        losses = {name: loss for name in shared if (loss := score(old[name]) - score(new[name])) > 0}
        names = sorted(losses, key=lambda name: -losses[name])
        return f" (worse in {', '.join(names[:5])}{', …' * (len(names) > 5)})" if names else ""

    regressions = []
    for name, was, now, where in (
        ("consistency", before.consistency, after.consistency, worse_in(lambda one: one.consistency or 0)),
        ("completion", before.completion, after.completion, worse_in(lambda one: one.completed)),
    ):
        if was is not None and now is None:
            regressions.append(f"{name} was {was:.1%}, and now nothing is checked")
        elif was is not None and now is not None and was - now > tolerance + _ROUNDING:
            regressions.append(f"{name} fell from {was:.1%} to {now:.1%}{where}")
    if after.cost > before.cost * (1 + token_tolerance) + _ROUNDING:
        regressions.append(f"tokens rose from {before.cost:,} to {after.cost:,}{worse_in(lambda one: -one.cost)}")
    return Comparison(
        before=before,
        after=after,
        regressions=regressions,
        added=[name for name in new if name not in old],
        missing=[name for name in old if name not in new],
    )


def _measured(cases: Sequence[Result]) -> dict[str, Measures]:
    return {case.case: case.measures for case in cases if case.measures}
