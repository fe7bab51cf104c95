from datetime import datetime

import pytest

from processors.release.shares import Course, share
from processors.spans.times import nanoseconds


@pytest.mark.parametrize(
    ("false", "runs", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
        (9, 9, 0.7009, 1),
    ],
)
def test_the_interval_is_wilsons(false, runs, low, high):
    assert share(false, runs) == pytest.approx({"value": false / runs, "low": low, "high": high}, abs=5e-5)


def course(*times):
    made = Course()
    for n, time in enumerate(times):
        made.add(time and nanoseconds(datetime.fromisoformat(f"{time}Z")), is_false=n == 0)
    return made.report()


@pytest.mark.parametrize(
    ("last", "unit", "start", "count"),
    [
        ("2026-01-29T10:30:59", "minute", "2026-01-29T10:30", 1),
        ("2026-01-29T11:29", "minute", "2026-01-29T10:30", 60),
        ("2026-01-29T11:30", "hour", "2026-01-29T10:00", 2),
        ("2026-02-05T00:00", "day", "2026-01-29T00:00", 8),
        ("2026-04-05T23:59", "week", "2026-01-26T00:00", 10),
        ("2028-03-01T00:00", "month", "2026-01-01T00:00", 27),
        ("2126-01-01T00:00", "year", "2026-01-01T00:00", 101),
    ],
)
def test_the_unit_is_the_finest_that_fits_and_no_run_is_lost(last, unit, start, count):
    found = course("2026-01-29T10:30", last, None)
    periods = found["periods"]
    assert (found["unit"], periods[0]["start"], len(periods), found["untimed"]) == (unit, f"{start}:00Z", count, 1)
    assert (sum(one["runs"] for one in periods), periods[0]["false"]) == (2, 1)
    assert all((one["share"] is None) == (one["runs"] == 0) for one in periods)
