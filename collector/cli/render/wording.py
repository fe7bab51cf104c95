"""Words and figures that a scan's terminal output and its report share."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime

SKIPPED = {
    "unfinished": ("trace", "with no root span: still running, or not recorded to the end"),
    "not_runs": ("trace", "with no answer due: a step of a run, a chore, or no model's work"),
    "invalid_spans": ("span", "without valid ids"),
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(share: float) -> str:
    """With as many digits as keep a rare thing from reading 0%, and a near certainty from reading 100%."""
    digits = next((n for n in range(1, 6) if min(share, 1 - share) * 10 ** (n + 2) >= 1), 0)
    return f"{share:.{digits}%}"


def interval(share: Mapping[str, float]) -> str:
    return f"{percent(share['low']).removesuffix('%')}–{percent(share['high'])}"


def moment(time: str) -> str:
    """Of an RFC 3339 time in UTC."""
    return f"{datetime.fromisoformat(time):%Y-%m-%d %H:%M}"
