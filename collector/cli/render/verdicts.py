"""A verdict, for a terminal."""

from __future__ import annotations

import json
from typing import Any

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from collector.logs import printable
from groundwire._wire import Finding, Verdict
from processors.spans.trace import UNKNOWN_AGENT

STYLES = {
    **dict.fromkeys(("verified", "clean", "evidence", "computed"), "green"),
    **dict.fromkeys(("repaired", "intercepted"), "yellow"),
    **dict.fromkeys(("unsupported", "failed"), "red"),
    **dict.fromkeys(("unverified", "inconclusive", "unreadable"), "magenta"),
    **dict.fromkeys(("editorial", "derived", "model_written", "excluded"), "cyan"),
    "unsourced": "dim",
}


BY_READER = Text.assemble(("Reader: ", "bold"))


def shown(value: Any, longest: int = 300) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= longest else text[: longest - 1] + "…")


def table(*headings: str, title: str | None = None) -> Table:
    made = Table(box=box.SIMPLE_HEAD, pad_edge=False, title=title, title_justify="left", title_style="bold")
    for heading in headings:
        made.add_column(heading, overflow="fold")
    return made


def status(word: str) -> Text:
    return Text(word, STYLES.get(word, ""))


def render(verdict: Verdict, passages: bool = False) -> Group:
    """`passages` adds to each finding the words or the row of its source. The reader's findings always have them."""
    rows = table("Item", "Status", "What the evidence says")
    rows.columns[1].min_width = len("unsupported")
    for finding in verdict.findings:
        details = _details(finding)
        if (passages or finding.by) and finding.source and finding.source.passage:
            details.append(f"\n{shown(finding.source.passage)}", "dim")
        rows.add_row(shown(finding.text or finding.path, 60), status(finding.status), details)
    return Group(*([rows] if verdict.findings else []), summary(verdict))


def summary(verdict: Verdict) -> Text:
    counts = ", ".join(f"{count} {word}" for word, count in verdict.counts.items() if count) or "nothing to check"
    calls = verdict.evidence.observations
    evidence = f"{calls} tool call{'s' * (calls != 1)}{'' if verdict.evidence.complete else ', incomplete'}"
    text = Text.assemble(status(verdict.outcome), f": {counts} (evidence: {evidence})")
    if (reader := verdict.reader) and reader.status == "failed":
        text.append(f"\nThe reader failed, so this is the rules' verdict alone: {shown(reader.reason)}", "yellow")
    return text


def _details(finding: Finding) -> Text:
    text = (BY_READER.copy() if finding.by else Text()).append(shown(finding.reason))
    if finding.quote and finding.quote.verdict != "verbatim":
        text.append(f" Quote overlap {finding.quote.overlap:.0%}: {finding.quote.verdict}.")
    if finding.blame and finding.blame.agent != UNKNOWN_AGENT:
        onward = f", who passed it to {shown(finding.blame.handoff.receiver)}" if finding.blame.handoff else ""
        text.append(f" From {shown(finding.blame.agent)}{onward}.")
    if finding.kind == "node" and finding.status == "unsupported":
        node, *edges = finding.changes
        text.append(f" Dropped{' with its edges' if edges else ''}:")
        return text.append(f"\n- {shown(node.before, 160)}", "red")
    for change in finding.changes:
        if name := change.path.removeprefix(finding.path or "").lstrip("/"):
            text.append(f"\n{shown(name)}", "bold")
        text.append(f"\n- {shown(change.before)}", "red").append(f"\n+ {shown(change.after)}", "green")
    return text
