"""One session, for a terminal: its verdicts, its timeline and its audit."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from collector.cli.render import verdicts
from collector.cli.render.overview import Row, duration, local
from collector.cli.render.verdicts import shown, status
from groundwire._wire import Verdict

_DEEPEST = 8


def render(session: Row, backed: bool = False) -> Group:
    return Group(
        Text(f"Session {shown(session['id'], 1000)}", "bold"),
        *_verdicts(session["verdicts"], backed),
        _heading("Timeline"),
        timeline(session["steps"]),
        _heading("Audit"),
        *_audit(session["findings"]),
    )


def timeline(steps: list[Row]) -> RenderableType:
    """A step's details are cut to one line each; `--json` has them whole."""
    if not steps:
        return Text("No agent or tool call was recorded.")
    rows = Table.grid(padding=(0, 2), expand=True)
    rows.add_column(justify="right", no_wrap=True, style="dim")
    rows.add_column(ratio=1)
    began = datetime.fromisoformat(steps[0]["time"])
    depths = {step["span_id"]: step["depth"] for step in steps if step["kind"] == "agent"}
    for step in steps:
        headline, details = _STEPS.get(step["kind"], _other)(step)
        lines = (
            Text.assemble((f"  {shown(name)}: ", "dim"), shown(value), no_wrap=True, overflow="ellipsis")
            for name, value in details.items()
            if value not in (None, "", {}, [])
        )
        depth = step.get("depth", max((depths.get(id, 0) for id in step.get("span_ids") or ()), default=0))
        since = (datetime.fromisoformat(step["time"]) - began).total_seconds()
        rows.add_row(f"{since:.2f} s", Padding(Group(headline, *lines), (0, 0, 0, 2 * min(depth, _DEEPEST))))
    return rows


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold")


def _verdicts(entries: list[Row], backed: bool) -> Iterator[RenderableType]:
    if not entries:
        yield from (_heading("Verdicts"), Text("No answer was reconciled."))
    for entry in entries:
        number = f" {entry['number']} of {entries[-1]['number']}" * (len(entries) > 1)
        yield _heading(f"Verdict{number}{', watched' * entry['watched']}, {local(entry['time'])}")
        verdict = Verdict.model_validate(entry["verdict"])
        yield (
            verdicts.summary(verdict) if verdict.outcome == "clean" and not backed else verdicts.render(verdict, backed)
        )


def _audit(findings: list[Row]) -> Iterator[RenderableType]:
    if not findings:
        yield Text("No findings.")
    for finding in findings:
        yield Text.assemble((shown(finding["check"]), "yellow"), f" by {shown(finding['agent'], 60)}")
        spans = [Text(f"Spans: {shown(', '.join(finding['span_ids']))}", "dim")] if finding["span_ids"] else []
        yield Padding(Group(Text(shown(finding["reason"], 2000)), *spans), (0, 0, 0, 2), expand=False)


def _agent(step: Row) -> tuple[Text, Row]:
    tokens = sum(step["tokens"].values())
    cost = f"  {duration(step['duration_ms'])}{f', {tokens:,} tokens' * bool(tokens)}"
    # A sub-agent's task and answer are on the handoffs around it.
    said = {} if step["parent"] else {"task": step["input"], "answer": step["output"]}
    return Text.assemble("agent ", (shown(step["agent"], 60), "bold"), (cost, "dim")), said | {"error": step["error"]}


def _tool(step: Row) -> tuple[Text, Row]:
    name, cost = (shown(step["tool"], 60), "bold"), (f"  {duration(step['duration_ms'])}  ", "dim")
    why = step["reason"] if step["standing"] in ("failed", "unreadable") else None
    result = None if step["standing"] == "model_written" and step["arguments"] else step["result"]
    details = {"arguments": step["arguments"], "result": result, "why": why}
    return Text.assemble("tool ", name, cost, status(step["standing"])), details


def _handoff(step: Row) -> tuple[Text, Row]:
    score = f", score {step['score']:.0%}" if "score" in step else ""
    sides = f"{shown(step['sender'], 60)} → {shown(step['receiver'], 60)}"
    details = {"sent": step["sent"], "consumed": None if step["consumed"] == step["sent"] else step["consumed"]}
    return Text.assemble("handoff ", (sides, "bold"), (f"  {step['type']}{score}", "dim")), details


def _reconcile(step: Row) -> tuple[Text, Row]:
    counts = ", ".join(f"{count} {word}" for word, count in step["counts"].items() if count) or "nothing to check"
    return Text.assemble("reconcile ", status(step["outcome"]), f": {counts}"), {}


def _other(step: Row) -> tuple[Text, Row]:
    field = f" {shown(step['field'], 60)}" if "field" in step else ""
    details = {name: value for name, value in step.items() if name not in _TOLD_ELSEWHERE}
    return Text.assemble(shown(step["kind"]), " ", (shown(step.get("agent") or "", 60), "bold"), field), details


_TOLD_ELSEWHERE = ("kind", "time", "agent", "field", "trace_id", "span_id", "based_on", "review")
_STEPS = {"agent": _agent, "tool": _tool, "handoff": _handoff, "reconcile": _reconcile}
