"""How sure a share is that was counted once."""

from __future__ import annotations

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(some: int, of: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds for small counts and for shares near 0 or 1."""
    middle, margin = some + _Z**2 / 2, _Z * sqrt(some * (of - some) / (of or 1) + _Z**2 / 4)
    return abs(round((middle - margin) / (of + _Z**2), 9)), round((middle + margin) / (of + _Z**2), 9)
