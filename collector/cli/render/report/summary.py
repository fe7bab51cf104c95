"""The report's first screen: the share of false runs, in all, over time and by agent."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from collector.cli.render.report import charts
from collector.cli.render.report.examples import name
from collector.cli.render.report.markup import Child, h
from collector.cli.render.wording import counted, interval, percent
from processors.release.shares import share

MOST_AGENTS = 8


def cards(report: dict[str, Any]) -> Iterator[Element]:
    yield _headline(report)
    if len(report["over_time"]["periods"]) > 1:
        yield _over_time(report["over_time"])
    if len(report["by_agent"]) > 1:
        yield _by_agent(report["by_agent"])


def _headline(report: dict[str, Any]) -> Element:
    runs, false = report["runs"], report["false"]
    if not runs:
        return h("section.card.headline", h("h2", "False runs"), h("p.lead", "No run had an answer to check."))
    only = report["reader"]["only"] if report["reader"] else 0
    parts = [
        ("bad", false - only, "caught by a rule"),
        ("reader", only, "caught only by the reader"),
        ("warn", report["undecided"], "lacked the evidence to decide"),
        ("plain", runs - false - report["undecided"], "with nothing false found"),
    ]
    parts = [part for part in parts if part[1]]
    return h(
        "section.card.headline",
        h("h2", "False runs"),
        h(
            "p.figure",
            h("strong", percent(report["share"]["value"])),
            " ",
            h("span.quiet", f"95% interval {interval(report['share'])}"),
        ),
        h("p.lead", f"{false:,} of {counted(runs, 'run')} said something false."),
        charts.stack([(tone, count) for tone, count, _ in parts], runs),
        h("ul.legend", (h(f"li.{tone}", h("b", f"{count:,}"), f" {words}") for tone, count, words in parts)),
    )


def _over_time(course: dict[str, Any]) -> Element:
    unit, periods = course["unit"], course["periods"]
    rows = (
        h("tr", h("td", charts.period_name(one["start"], unit)), _figures(one["false"], one["runs"], one["share"]))
        for one in periods
        if one["runs"]
    )
    return h(
        "section.card.time",
        h("h2", "Over time", h("span", f"share of runs by {unit}, UTC, with 95% intervals")),
        charts.over_time(periods, unit),
        h("details.figures", h("summary", "As a table"), h("table", h("tbody", rows))),
    )


def _by_agent(agents: dict[str, dict[str, int]]) -> Element:
    ranked = sorted(agents.items(), key=lambda pair: (-pair[1]["false"], -pair[1]["runs"], pair[0]))[:MOST_AGENTS]
    rows = [(agent, counts, found) for agent, counts in ranked if (found := share(counts["false"], counts["runs"]))]
    end = charts.scale(max(found["high"] for _, _, found in rows))
    axis = h("div.axis", h("span", "0%"), h("span", charts.tick(end)))
    headings = h("th", "Agent"), h("th.plot", axis), [h("th.number", words) for words in ("False", "Share")]
    lines = (
        h(
            "tr",
            h("td.name", name(agent)),
            h("td.plot", charts.whisker(found, end)),
            _figures(counts["false"], counts["runs"], found),
        )
        for agent, counts, found in rows
    )
    note = f"the {MOST_AGENTS} of {len(agents):,} with the most false runs" if len(agents) > MOST_AGENTS else None
    return h(
        "section.card.agents",
        h("h2", "By agent", h("span", note) if note else None),
        h("table", h("thead", h("tr", headings, h("th.number.wide", "95% interval"))), h("tbody", lines)),
    )


def _figures(false: int, runs: int, found: dict[str, float]) -> Child:
    return (
        h("td.number", f"{false:,}", h("span.quiet", f" of {runs:,}")),
        h("td.number", h("b", percent(found["value"]))),
        h("td.number.quiet.wide", interval(found)),
    )
