"""The share of runs that were false: its interval, and its course over time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

from processors import wilson

_MINUTE = 60 * 10**9
_MOST_PERIODS = 60
_UNITS: dict[str, tuple[Callable[[datetime], datetime], timedelta]] = {
    "minute": (lambda at: at, timedelta(minutes=1)),
    "hour": (lambda at: at.replace(minute=0), timedelta(hours=1)),
    "day": (lambda at: at.replace(hour=0, minute=0), timedelta(days=1)),
    "week": (lambda at: at.replace(hour=0, minute=0) - timedelta(days=at.weekday()), timedelta(weeks=1)),
    "month": (lambda at: at.replace(day=1, hour=0, minute=0), timedelta(days=31)),
    "year": (lambda at: at.replace(month=1, day=1, hour=0, minute=0), timedelta(days=366)),
}
"""For each unit: the start of the period that a moment is in, and a step from there into the next period."""


def share(false: int, runs: int) -> dict[str, float] | None:
    """With its 95% interval."""
    if not runs:
        return None
    low, high = wilson.interval(false, runs)
    return {"value": false / runs, "low": low, "high": high}


class Course:
    """Counts runs by the minute, so that the unit can be chosen once the first and the last are known."""

    def __init__(self) -> None:
        self._runs, self._false, self._untimed = Counter[int](), Counter[int](), 0

    def add(self, time: int | None, is_false: bool) -> None:
        if time is None:
            self._untimed += 1
        else:
            self._runs[time // _MINUTE] += 1
            self._false[time // _MINUTE] += is_false

    def report(self) -> dict[str, Any]:
        """Periods are in UTC, in the finest unit that needs at most 60. A period with no run is listed too."""
        if not self._runs:
            return {"unit": None, "periods": [], "untimed": self._untimed}
        ends = _moment(min(self._runs)), _moment(max(self._runs))
        unit = next((one for one in _UNITS if not any(islice(_starts(one, *ends), _MOST_PERIODS, None))), "year")
        runs, false = Counter[datetime](), Counter[datetime]()
        for minute, count in self._runs.items():
            start = _UNITS[unit][0](_moment(minute))
            runs[start] += count
            false[start] += self._false[minute]
        periods = [
            {
                "start": f"{at:%Y-%m-%dT%H:%M:%SZ}",
                "runs": runs[at],
                "false": false[at],
                "share": share(false[at], runs[at]),
            }
            for at in _starts(unit, *ends)
        ]
        return {"unit": unit, "periods": periods, "untimed": self._untimed}


def _moment(minute: int) -> datetime:
    return datetime.fromtimestamp(minute * 60, UTC)


def _starts(unit: str, first: datetime, last: datetime) -> Iterator[datetime]:
    start_of, step = _UNITS[unit]
    start = start_of(first)
    while start <= last:
        yield start
        start = start_of(start + step)
