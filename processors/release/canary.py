"""Whether a new version is worse than the old, from the runs of each.

A run gives one value to each measure, however many items it has: the items of one answer go wrong together. A measure's
status is the first of these that fits.

    unmeasured  neither version has a value for it
    undecided   either has fewer than `MIN_RUNS` values
    within      its whole interval is at or below the tolerance
    worse       its whole interval is above zero
    undecided   all else

One `worse` is `rollback`. Otherwise one `undecided` is `hold`, and so is having no runs. All else is `promote`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean
from typing import Literal, NamedTuple

from pydantic import BaseModel

from processors.release.intervals import Interval, Sample, mean_growth, p95, p95_growth, share_difference

ERROR = 0.05
"""The chance that any interval ever misses, over all measures and all looks."""
MIN_RUNS = 20

Status = Literal["within", "worse", "undecided", "unmeasured"]
Decision = Literal["promote", "hold", "rollback"]


class RunTotals(NamedTuple):
    checked: int
    intercepted: int
    failed: bool
    tokens: int
    latency_ms: float


class Tolerances(NamedTuple):
    """How much worse a promoted version may be. The rates are differences, and the others are relative."""

    interception_rate: float = 0.03
    error_rate: float = 0.03
    tokens_per_run: float = 0.25
    p95_latency_ms: float = 0.4


class Side(BaseModel):
    value: float | None
    runs: int


class Measure(BaseModel):
    baseline: Side
    candidate: Side
    scale: Literal["difference", "relative"]
    tolerance: float
    change: float | None = None
    interval: tuple[float | None, float | None] = (None, None)
    """Of the change. An open end is null."""
    status: Status
    reason: str


class Comparison(BaseModel):
    verdict: Decision
    reason: str
    confidence: float = 1 - ERROR
    measures: dict[str, Measure]


class _Method(NamedTuple):
    values: Callable[[Sequence[RunTotals]], Sample]
    summary: Callable[[Sample], float]
    interval: Callable[[Sample, Sample, float], Interval]


def _shares(runs: Sequence[RunTotals]) -> Sample:
    return [run.intercepted / run.checked for run in runs if run.checked]


def _failures(runs: Sequence[RunTotals]) -> Sample:
    return [run.failed for run in runs]


def _tokens(runs: Sequence[RunTotals]) -> Sample:
    """A version with no tokens at all is not free: its tracer does not count them."""
    return [max(run.tokens, 0) for run in runs] if any(run.tokens > 0 for run in runs) else []


def _latencies(runs: Sequence[RunTotals]) -> Sample:
    return [max(run.latency_ms, 1) for run in runs]


_METHODS = {
    "interception_rate": _Method(_shares, fmean, share_difference),
    "error_rate": _Method(_failures, fmean, share_difference),
    "tokens_per_run": _Method(_tokens, fmean, mean_growth),
    "p95_latency_ms": _Method(_latencies, p95, p95_growth),
}


def compare(
    baseline: Sequence[RunTotals],
    candidate: Sequence[RunTotals],
    tolerances: Tolerances = Tolerances(),  # noqa: B008
) -> Comparison:
    measures = {
        name: _measure(_METHODS[name], baseline, candidate, tolerance)
        for name, tolerance in tolerances._asdict().items()
    }

    def named(status: Status) -> str:
        return ", ".join(name for name, measure in measures.items() if measure.status == status)

    verdict: Decision
    if worse := named("worse"):
        verdict, reason = "rollback", f"Surely worse: {worse}."
    elif not baseline or not candidate:
        missing = "the baseline" if candidate else "the candidate" if baseline else "either version"
        verdict, reason = "hold", f"There is no finished run of {missing}."
    elif undecided := named("undecided"):
        verdict, reason = "hold", f"Too little data to decide: {undecided}."
    else:
        verdict, reason = "promote", f"Surely within tolerance: {named('within')}."
        reason += f" Not measured: {unmeasured}." if (unmeasured := named("unmeasured")) else ""
    return Comparison(verdict=verdict, reason=reason, measures=measures)


def amount(change: float, scale: str) -> str:
    """A change, in words."""
    return f"{change:+.1%}" if scale == "relative" else f"{100 * change:+.1f} points"


def _measure(
    method: _Method, baseline: Sequence[RunTotals], candidate: Sequence[RunTotals], tolerance: float
) -> Measure:
    before, after = method.values(baseline), method.values(candidate)
    scale: Literal["difference", "relative"] = "difference" if method.interval is share_difference else "relative"
    found = method.interval(before, after, ERROR / len(_METHODS)) if min(len(before), len(after)) >= MIN_RUNS else None
    status, reason = _judged(found, tolerance, scale) if found else _lacking(len(before), len(after))
    return Measure(
        baseline=Side(value=method.summary(before) if before else None, runs=len(before)),
        candidate=Side(value=method.summary(after) if after else None, runs=len(after)),
        scale=scale,
        tolerance=tolerance,
        change=found.estimate if found else None,
        interval=(found.low, found.high if found.high < inf else None) if found else (None, None),
        status=status,
        reason=reason,
    )


def _judged(found: Interval, tolerance: float, scale: str) -> tuple[Status, str]:
    low, high, allowed = (amount(value, scale) for value in (found.low, found.high, tolerance))
    if found.high <= tolerance:
        return "within", f"At most {high}, and {allowed} is tolerated."
    if found.low > 0:
        return "worse", f"At least {low}, and not surely within {allowed}."
    if found.high == inf:
        return "undecided", "Too few runs to bound the slowest 5%."
    return "undecided", f"May be no worse, or as much as {high}; {allowed} is tolerated."


def _lacking(before: int, after: int) -> tuple[Status, str]:
    if not before and not after:
        return "unmeasured", "No run of either version has it."
    return "undecided", f"Needs {MIN_RUNS} runs a side that have it; there are {before} and {after}."
