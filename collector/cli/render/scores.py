"""The report on an evaluation set, for a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.console import Group
from rich.text import Text

from collector.cli.render.verdicts import shown, status, table
from processors.release.evaluation import Measures, Result
from processors.release.reports import Comparison, Report

_MOST_ITEMS = 5


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"


def false_items(result: Result) -> Iterator[Text]:
    yield from (Text(f"  {shown(item, 200)}") for item in result.false[:_MOST_ITEMS])
    if (more := len(result.false) - _MOST_ITEMS) > 0:
        yield Text(f"  and {more} more")


def render(report: Report) -> Group:
    rows, notes = table("Case", "Status", "Outcome", "Consistency", "Completed", "Tokens"), []
    for case in report.cases:
        cells: list[str | Text] = [shown(case.case), Text(case.status, "green" if case.status == "held" else "red")]
        if (one := case.measures) and case.outcome:
            cells += [status(case.outcome), percent(one.consistency), "yes" if one.completed else "no", f"{one.cost:,}"]
        rows.add_row(*cells)
        if case.problems:
            name = "error" if case.status == "bad" else shown(case.case)  # a bad one's problem names its path
            notes += [Text(f"{name}: {shown('; '.join(case.problems), 600)}", "red"), *false_items(case)]
        if case.unfinished:
            notes.append(Text(f"{shown(case.case)} did not complete: {shown(case.unfinished)}", "dim"))
    counts = Counter(case.status for case in report.cases)
    tally = ", ".join(f"{counts[word]} {word}" for word in ("held", "failed", "bad") if counts[word])
    summary = Text(f"{tally}: {_figures(report.measures)}", "bold")
    return Group(rows, *notes, summary, *(_against(report.baseline) if report.baseline else ()))


def _figures(measures: Measures) -> str:
    rates = f"consistency {percent(measures.consistency)}, completion {percent(measures.completion)}"
    return f"{rates}, {measures.cost:,} tokens"


def _against(baseline: Comparison) -> Iterator[Text]:
    yield Text(f"Baseline ({baseline.before.runs} in common): {_figures(baseline.before)}")
    for what, names in (("Not in the baseline", baseline.added), ("Only in the baseline", baseline.missing)):
        if names:
            yield Text(f"{what}: {shown(', '.join(names))}")
    yield from (Text(f"Regression: {shown(regression)}", "red") for regression in baseline.regressions)
    if not baseline.regressions:
        yield Text("No regression.", "green")
