"""Intervals for how two growing samples differ, which may be looked at any number of times.

Each is built in three steps:

1. `_reach` says how many standard errors a running estimate may ever stray. It is the normal mixture boundary, so the
   guarantee is asymptotic; benchmarks/canary.py measures it at real sizes.
2. Each side gets its own bounds at that reach. They are lopsided where the data is: a rare event, a tail.
3. `_difference` adds the two sides' margins in quadrature.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, exp, floor, hypot, inf, log, sqrt
from statistics import fmean
from typing import NamedTuple

Sample = Sequence[float]

_TUNING = 30
"""Makes the boundary tightest near 600 runs a side. Any constant is valid."""
_DOUBT = 2
"""The spread of this many wild values is added to a sample's own, so that identical values are not taken as certain."""
_QUANTILE = 0.95


class Interval(NamedTuple):
    low: float
    estimate: float
    high: float


def p95(values: Sample) -> float:
    return sorted(values)[ceil(_QUANTILE * len(values)) - 1]


def share_difference(before: Sample, after: Sample, error: float) -> Interval:
    """The rise in the mean of values from 0 to 1."""
    reach = _reach(before, after, error)
    return _difference(_share(before, reach), _share(after, reach))


def mean_growth(before: Sample, after: Sample, error: float) -> Interval:
    """The relative rise in a positive mean: 0.2 is a fifth more."""
    reach, sides = _reach(before, after, error), (before, after)
    means = [fmean(side) for side in sides]
    spreads = [_squares(side, mean) / mean**2 + _DOUBT for side, mean in zip(sides, means, strict=True)]
    # A small sample has often not met the heavy tail yet, so neither side is taken as steadier than both together.
    pooled = sum(spreads) / (len(before) + len(after))
    variance = sum(max(spread / len(side), pooled) / len(side) for side, spread in zip(sides, spreads, strict=True))
    rise, margin = log(means[1] / means[0]), reach * sqrt(variance)
    return _growth(Interval(rise - margin, rise, rise + margin))


def p95_growth(before: Sample, after: Sample, error: float) -> Interval:
    """The relative rise in the 95th percentile of positive values. With too few to bound the tail, an end is open."""
    reach = _reach(before, after, error)
    return _growth(_difference(_log_p95(before, reach), _log_p95(after, reach)))


def _reach(before: Sample, after: Sample, error: float) -> float:
    time = len(before) * len(after) / (len(before) + len(after)) / _TUNING
    return sqrt((1 + 1 / time) * log((1 + time) / error**2))


def _share(values: Sample, reach: float) -> Interval:
    """Likelihood-ratio bounds. Values that vary less than coin tosses would count as more tosses."""
    mean, count = fmean(values), len(values)
    tosses = count * (count * mean * (1 - mean) + _DOUBT) / (_squares(values, mean) + _DOUBT)
    low, high = (_edge(lambda p: 2 * tosses * _divergence(mean, p) <= reach**2, mean, end) for end in (0, 1))
    return Interval(low, mean, high)


def _log_p95(values: Sample, reach: float) -> Interval:
    """Bounds by rank, which assume nothing about the tail's shape."""
    ranked, count = sorted(values), len(values)
    low, high = (_edge(lambda p: 2 * count * _divergence(p, _QUANTILE) <= reach**2, _QUANTILE, end) for end in (0, 1))
    first, last = ceil(low * count) - 1, floor(high * count)
    return Interval(
        log(ranked[first]) if first >= 0 else -inf, log(p95(ranked)), log(ranked[last]) if last < count else inf
    )


def _difference(before: Interval, after: Interval) -> Interval:
    rise = after.estimate - before.estimate
    down = hypot(after.estimate - after.low, before.high - before.estimate)
    up = hypot(after.high - after.estimate, before.estimate - before.low)
    return Interval(rise - down, rise, rise + up)


def _growth(logs: Interval) -> Interval:
    return Interval(*(exp(value) - 1 for value in logs))


def _squares(values: Sample, mean: float) -> float:
    return sum((value - mean) ** 2 for value in values)


def _divergence(seen: float, true: float) -> float:
    """Kullback-Leibler, between two coins."""
    return sum(p * log(p / q) if q > 0 else inf for p, q in ((seen, true), (1 - seen, 1 - true)) if p > 0)


def _edge(holds: Callable[[float], bool], inside: float, end: float) -> float:
    """The point nearest to `end` where `holds`, by bisection."""
    if holds(end):
        return end
    for _ in range(30):
        middle = (inside + end) / 2
        inside, end = (middle, end) if holds(middle) else (inside, middle)
    return inside
