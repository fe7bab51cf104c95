"""The report's charts, as SVG. Widths are percentages, so a chart fits any screen while its text keeps its size."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from math import ceil, floor, log10
from typing import Any
from xml.etree.ElementTree import Element

from collector.cli.render.report.markup import Child, h
from collector.cli.render.wording import counted, interval, percent

_FORMATS = {
    "minute": ("%H:%M", "%Y-%m-%d %H:%M"),
    "hour": ("%b %d %Hh", "%Y-%m-%d %H:%M"),
    "day": ("%b %d", "%Y-%m-%d"),
    "week": ("%b %d", "%Y-%m-%d"),
    "month": ("%b %Y", "%Y-%m"),
    "year": ("%Y", "%Y"),
}
"""For each unit, how a period is written on the axis, and in full."""
_TOP, _BASE, _VOLUME, _HEIGHT = 8, 118, 150, 168
"""Pixels from the top: of the scale's end, of its zero, of the foot of the bars of runs, and of the whole."""
_LABELS = 4


def scale(highest: float) -> float:
    """The round share at which an axis ends."""
    power = 10.0 ** floor(log10(highest))
    return min(next(step * power for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * power >= highest), 1)


def tick(share: float) -> str:
    return f"{share * 100:.3g}%"


def period_name(start: str, unit: str) -> str:
    return datetime.fromisoformat(start).strftime(_FORMATS[unit][1])


def stack(parts: Sequence[tuple[str, int]], total: int) -> Element:
    """One bar, of parts that each have a tone and a count."""
    bar, before = h("svg.stack", aria_hidden="true"), 0
    for tone, count in parts:
        bar.append(h(f"rect.{tone}", x=_along(before / total), width=_along(count / total), height="100%"))
        before += count
    return bar


def whisker(share: Mapping[str, float], end: float) -> Element:
    """A share as a dot on its interval, on an axis from 0 to `end`."""
    low, value, high = (_along(min(share[name] / end, 1)) for name in ("low", "value", "high"))
    return h(
        "svg.whisker",
        h("line.grid", x1=0, x2="100%", y1="50%", y2="50%"),
        h("line.range", x1=low, x2=high, y1="50%", y2="50%"),
        h("circle.bad", cx=value, cy="50%", r=4),
        aria_hidden="true",
    )


def over_time(periods: Sequence[Mapping[str, Any]], unit: str) -> Element:
    """Each period's share on its interval, above a bar for its number of runs.

    The wide interval of a period with few runs ends in an arrow at the top, so that it does not flatten the others.
    """
    shares = [one["share"] for one in periods if one["runs"]]
    typical = sorted(share["high"] for share in shares)[len(shares) * 3 // 4]
    end, most = scale(max(typical, *(share["value"] for share in shares))), max(one["runs"] for one in periods)

    def y(share: float) -> float:
        return round(_BASE - (_BASE - _TOP) * min(share / end, 1), 1)

    def x(place: float) -> str:
        return _along(place / len(periods))

    def marks(n: int, period: Mapping[str, Any]) -> Iterator[Child]:
        share, middle, height = period["share"], x(n + 0.5), max(round(22 * period["runs"] / most), 1)
        found = (
            f"{period['false']:,} of {counted(period['runs'], 'run')}, {percent(share['value'])} ({interval(share)})"
        )
        yield h("title", f"{period_name(period['start'], unit)}: {found}")
        yield h("rect.target", x=x(n), width=x(1), height=_VOLUME)
        yield h("rect.plain", x=x(n + 0.15), width=x(0.7), y=_VOLUME - height, height=height)
        yield h("line.range", x1=middle, x2=middle, y1=y(share["low"]), y2=y(share["high"]))
        yield h("text.beyond", "▲", x=middle, y=_TOP + 1) if share["high"] > end else None
        yield h("circle.bad", cx=middle, cy=y(share["value"]), r=3.5 if len(periods) < 32 else 2.5)

    ticks, every = (0, end / 2, end), ceil(len(periods) / _LABELS)
    return h(
        "svg.course",
        (h("line.grid", x1=0, x2="100%", y1=y(at), y2=y(at)) for at in ticks),
        (h("text.side", tick(at), x=-8, y=y(at) + 4) for at in ticks),
        h("text.side", "runs", x=-8, y=_VOLUME - 2),
        (h("g", marks(n, one)) for n, one in enumerate(periods) if one["runs"]),
        (
            h("text", datetime.fromisoformat(one["start"]).strftime(_FORMATS[unit][0]), x=x(n + 0.5), y=_HEIGHT - 2)
            for n, one in enumerate(periods)
            if n % every == 0
        ),
        height=_HEIGHT,
        role="img",
        aria_label=f"The share of false runs in each {unit}. A table of the figures follows.",
    )


def _along(fraction: float) -> str:
    return f"{fraction * 100:.2f}%"
