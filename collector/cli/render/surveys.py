"""What `scan` found, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from collector.cli.render.verdicts import BY_READER, shown, table
from collector.config import sections
from collector.logs import without_secrets

_SKIPPED = {
    "unfinished": ("trace", "with no root span: still running, or not recorded to the end"),
    "not_runs": ("trace", "with no answer due: a step of a run, a chore, or no model's work"),
    "invalid_spans": ("span", "without valid ids"),
}
_ANNOTATED = {
    "written": "written",
    "updated": "updated",
    "unchanged": "already there",
    "edited": "left alone as edited",
    "not_found": "not written, as Phoenix no longer has the run",
}


def render(report: dict[str, Any], examples: int) -> Iterator[RenderableType]:
    runs, false = report["runs"], report["false"]
    if runs:
        yield Text(f"{false} of {runs} run{'s' * (runs != 1)} said something false ({false / runs:.0%}).", "bold")
    if undecided := report["outcomes"]["inconclusive"]:
        yield f"{undecided} had claims that missing evidence could back; `groundwire doctor` says what is missing."
    if report["unsourced"]:
        yield f"{report['unsourced']} had claims that no source has and nothing refutes; `--strict` counts those as false."
    if report["no_answer"]:
        yield (
            f"{report['no_answer']}{' more' * bool(runs)} had no answer to check. "
            "Unless they ended in an error, have the tracer record the content of replies."
        )
    for why, (noun, reason) in _SKIPPED.items():
        if count := report["skipped"][why]:
            yield f"Skipped {count} {noun}{'s' * (count != 1)} {reason}."
    if reader := report["reader"]:
        tokens = sum(reader["tokens"].values())
        yield f"The reader read {reader['read']} with {tokens:,} tokens, and found {reader['only']} that no rule caught."
        if reader["failed"]:
            yield Text(
                f"{reader['failed']} have the rules' verdict alone, as the reader failed: {shown(reader['failure'])}",
                "yellow",
            )
    if not (runs or report["no_answer"]):
        yield "No trace ends in an answer, so there was nothing to check."
    if report["annotations"]:
        yield from _annotations(report)
    if not false:
        return
    agents, kinds = table("Agent", "Runs", "False"), table("Kind of claim", "Runs")
    for agent, counts in list(report["by_agent"].items())[:20]:
        agents.add_row(shown(agent, 60), str(counts["runs"]), str(counts["false"]))
    for kind, count in report["by_kind"].items():
        kinds.add_row(shown(kind), str(count))
    worst = table("Session", "The answer said", "The evidence says")
    for run in report["false_runs"][:examples]:
        worst.add_row(shown(run["session_id"], 40), _said(run["findings"][0]), _evidence(run["findings"][0]))
    yield from (agents, kinds, *[worst] * bool(examples))


def estimate(sizes: list[int], reader: sections.Reader) -> str:
    about = int(float(f"{sum(sizes):.2g}"))
    return (
        f"The reader, {shown(reader.model)} at {without_secrets(reader.url)}, will be sent {len(sizes):,} "
        f"answer{'s' * (len(sizes) != 1)} with evidence: about {about:,} tokens. --no-read checks by the rules alone."
    )


def _annotations(report: dict[str, Any]) -> Iterator[RenderableType]:
    counts = [f"{count} {_ANNOTATED[result]}" for result, count in report["annotations"].items() if count]
    yield f"Annotations in Phoenix: {', '.join(counts) or 'none written, as no run was false'}."
    if edited := dict.fromkeys(run["session_id"] for run in report["false_runs"] if run["annotation"] == "edited"):
        named = ", ".join(shown(session, 60) for session in list(edited)[:10])
        yield Text(f"Left alone: {named}{'; --json has the rest' * (len(edited) > 10)}.")


def _said(finding: dict[str, Any]) -> Text:
    text = Text(shown(finding["said"]))
    text.highlight_words([shown(finding.get("text") or "\0")], "bold red")
    return text


def _evidence(finding: dict[str, Any]) -> Text:
    text, repairs = Text(shown(finding["reason"])), [one["after"] for one in finding["changes"] if one.get("after")]
    truth = repairs[0] if repairs else finding.get("source", {}).get("passage")
    if truth and f"“{truth}”" not in finding["reason"]:
        text = Text(shown(finding["reason"].removesuffix(truth) if isinstance(truth, str) else finding["reason"]))
        text.append(f"\n{shown(truth)}", "green")
    return BY_READER + text if finding.get("by") else text
