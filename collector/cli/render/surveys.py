"""What `scan` found, for a terminal."""

from __future__ import annotations

import itertools
import shlex
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from collector.cli.render.verdicts import BY_READER, shown, table
from collector.cli.render.wording import SKIPPED, counted, interval, moment, percent
from collector.config import sections
from collector.logs import printable, without_secrets
from processors.spans.trace import UNKNOWN_AGENT

_MOST_ROWS = 10
_ANNOTATED = {
    "written": "written",
    "updated": "updated",
    "unchanged": "already there",
    "edited": "left alone as edited",
    "not_found": "not written, as Phoenix no longer has the run",
}


class Unbroken(Text):
    """A line with a link, a path or a command, which must not be folded or it cannot be copied."""


def omissions(report: dict[str, Any]) -> Iterator[str]:
    """What the config, or a file's name, kept out of a scan."""
    if rules := report["turned_down"]:
        yield f"The config turns down {', '.join(rules)}. What that lets go counts as unsourced, or not at all."
    for one in report["unmatched"]:
        hint = f" Is that {shown(one['nearest'], 60)}?" if one["nearest"] else ""
        yield f"The config turns down {one['rule']} for the {one['kind']} {one['name']}, which no run has.{hint}"
    if names := report["other_files"]:
        shown_names = ", ".join(names[:3]) + ", …" * (len(names) > 3)
        yield f"Not read, for the ending of the name: {counted(len(names), 'file')} ({shown_names}). Name a file to scan it."


def render(report: dict[str, Any], examples: int) -> Iterator[RenderableType]:
    runs, false = report["runs"], report["false"]
    if runs:
        share = f"{percent(report['share']['value'])}; 95% interval {interval(report['share'])}"
        yield Text(f"{false:,} of {counted(runs, 'run')} said something false ({share}).", "bold")
    if undecided := report["outcomes"]["inconclusive"]:
        yield f"{undecided} had claims that missing evidence could back; `groundwire doctor` says what is missing."
    if report["unsourced"]:
        yield f"{report['unsourced']} had claims that no source has and nothing refutes; `--strict` counts those as false."
    yield from map(printable, omissions(report))
    if report["no_answer"]:
        yield (
            f"{report['no_answer']}{' more' * bool(runs)} had no answer to check. "
            "Unless they ended in an error, have the tracer record the content of replies."
        )
    for why, (noun, reason) in SKIPPED.items():
        if count := report["skipped"][why]:
            yield f"Skipped {counted(count, noun)} {reason}."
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
    if false:
        yield from _tables(report)
    for run in _varied(report["false_runs"])[:examples]:
        yield from _example(run)
    if report["annotations"]:
        yield from _annotations(report)
    if report["imported"]:
        yield from _imported(report)


def estimate(sizes: list[int], reader: sections.Reader) -> str:
    about = int(float(f"{sum(sizes):.2g}"))
    return (
        f"The reader, {shown(reader.model)} at {without_secrets(reader.url)}, will be sent {len(sizes):,} "
        f"answer{'s' * (len(sizes) != 1)} with evidence: about {about:,} tokens. --no-read checks by the rules alone."
    )


def _tables(report: dict[str, Any]) -> Iterator[RenderableType]:
    if list(report["by_agent"]) != [UNKNOWN_AGENT]:
        agents = table("Agent", "Runs", "False")
        for agent, counts in sorted(report["by_agent"].items(), key=lambda pair: -pair[1]["false"])[:20]:
            agents.add_row(shown(agent, 60), f"{counts['runs']:,}", f"{counts['false']:,}")
        yield agents
    yield _causes(report["causes"])
    more = len(report["causes"][_MOST_ROWS:])
    rest = f"{counted(more, 'smaller cause')}: see --html or --json. " if more else ""
    yield f"{rest}`groundwire rules RULE` says what a rule proves.\n"


def _causes(causes: list[dict[str, Any]]) -> Table:
    is_timed = any(cause["last_seen"] for cause in causes)
    rows = table("Runs", "Agent", "Tool", "Rule", *["Last seen (UTC)"] * is_timed, title="Causes")
    for cause in causes[:_MOST_ROWS]:
        names = (shown(cause[name] or "–", 60) for name in ("agent", "tool", "rule"))
        rows.add_row(
            f"{cause['runs']:,}", *names, *[moment(cause["last_seen"]) if cause["last_seen"] else "–"] * is_timed
        )
    return rows


def _varied(runs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In their order, but no rule and tool comes a second time before every other has come once."""
    seen = defaultdict[object, Iterator[int]](itertools.count)
    leads = (run["findings"][0] for run in runs)
    rounds = [next(seen[one.get("rule"), one.get("source", {}).get("tool")]) for one in leads]
    return [run for _, run in sorted(zip(rounds, runs, strict=True), key=lambda pair: pair[0])]


def _example(run: dict[str, Any]) -> Iterator[RenderableType]:
    finding, rows = run["findings"][0], Table.grid(padding=(0, 2), pad_edge=False)
    rows.add_column(style="dim", no_wrap=True)
    rows.add_column(overflow="fold")
    rows.add_row("  said", _said(finding))
    rows.add_row("  evidence", _evidence(finding))
    about = [run["time"] and f"{moment(run['time'])} UTC", finding.get("rule")]
    about += [f"and {counted(len(run['findings']) - 1, 'more finding')}"] * (len(run["findings"]) > 1)
    heading = Unbroken()
    heading.append(shown(run["session_id"]), "bold")
    heading.append("".join(f" · {shown(part)}" for part in about if part), "dim")
    place = run["link"] or ":".join(str(part) for part in (run["file"], run["line"]) if part)
    yield from (heading, rows)
    if place != run["session_id"]:
        yield Unbroken(f"  {printable(place)}", "blue")
    yield ""


def _annotations(report: dict[str, Any]) -> Iterator[RenderableType]:
    counts = [f"{count} {_ANNOTATED[result]}" for result, count in report["annotations"].items() if count]
    yield f"Annotations in Phoenix: {', '.join(counts) or 'none written, as no run was false'}."
    written = [run["annotated"] for run in report["false_runs"] if run["annotation"] in ("written", "updated")]
    for note in written[:_MOST_ROWS]:
        _, first, *rest = note["explanation"].split("\n")
        yield Text(
            f"  On {note['on']} {shown(note['id'], 60)}: {note['name']} = {note['label']}, score {note['score']:.2f}"
        )
        yield Text(f"    {shown(first, 200)}{' …' * bool(rest)}")
        yield Unbroken(f"    {note['link']}", "blue")
    if more := len(written[_MOST_ROWS:]):
        yield f"  --json has the other {more:,}."
    if edited := dict.fromkeys(run["session_id"] for run in report["false_runs"] if run["annotation"] == "edited"):
        named = ", ".join(shown(session, 60) for session in list(edited)[:_MOST_ROWS])
        yield Text(f"Left alone: {named}{'; --json has the rest' * (len(edited) > _MOST_ROWS)}.")


def _imported(report: dict[str, Any]) -> Iterator[RenderableType]:
    imported, runs = report["imported"], report["false_runs"]
    if not runs:
        yield "Nothing was imported, as no run was false."
        return
    present = f"; {imported['present']:,} already there" if imported["present"] else ""
    yield f"Imported {counted(imported['added'], 'false run')}{present}."
    for reason, count in list(imported["reasons"].items())[:_MOST_ROWS]:
        session = next(run["session_id"] for run in runs if run["imported"].get("reason") == reason)
        where = f"{'such as one in' if count > 1 else 'in'} session {shown(session, 60)}"
        yield Text(f"Left out {count:,}, {where}: {shown(reason)}.", "yellow")
    if there := next((run["imported"] for run in runs if run["imported"]["result"] != "left_out"), None):
        yield Unbroken(f"Open {imported['page']}")
        yield Unbroken(f"or try: groundwire show {printable(shlex.quote(there['session_id']))}")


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
