"""Stats and the list of sessions, for a terminal."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from collector.cli.render.verdicts import shown, status, table

Row = dict[str, Any]

_HOW_TO_SEND = "Point a tracer at the sidecar, or run `groundwire demo --url` with its address."
_ROOM_FOR_ALL = 110
"""Columns. In fewer, the list leaves details out so that ids stay whole."""


def duration(ms: float) -> str:
    if ms < 999.5:
        return f"{ms:.0f} ms" if ms >= 1 else "<1 ms"
    return f"{ms / 1000:.1f} s" if ms < 120_000 else f"{ms / 60_000:.1f} min"


def local(time: str, form: str = "%Y-%m-%d %H:%M:%S") -> str:
    return datetime.fromisoformat(time).astimezone().strftime(form)


def stats(found: Row, service: str | None, version: str | None) -> Group:
    filters = (
        f", {name} {shown(value)}" for name, value in (("service", service), ("version", version)) if value is not None
    )
    heading = Text(f"Last {shown(found['window'])}{''.join(filters)}", "bold")
    tables = [rows for rows in (_agents(found), _faults(found), _models(found), _tools(found)) if rows.row_count]
    if not tables and not found["run_latency_ms"]:
        return Group(heading, Text(f"Nothing was counted. {_HOW_TO_SEND}"))
    return Group(heading, *_headlines(found), *(part for rows in tables for part in ("", rows)))


def sessions(rows: list[Row], width: int) -> RenderableType:
    if not rows:
        return Text(f"There are no sessions. {_HOW_TO_SEND}")
    wide = width >= _ROOM_FOR_ALL
    made = table("Session", "Began", "Outcome", "Caught", *(("Spans", "Service") if wide else ()))
    made.show_edge = False
    for column in made.columns[1:5]:
        column.no_wrap = True
    for column in made.columns[3:5]:
        column.justify = "right"
    for row in rows:
        services = ", ".join(" ".join(filter(None, (one["name"], *one["versions"]))) for one in row["services"])
        made.add_row(
            shown(row["id"], 1000),
            local(row["began"], "%b %d %H:%M"),
            status(row["outcome"] or "-"),
            f"{row['intercepted']}/{row['checked']}" if row["outcome"] else "-",
            *((f"{row['spans']:,}", shown(services, 80)) if wide else ()),
        )
    return made


def _headlines(found: Row) -> list[Text]:
    caught, quotes, runs = found["interception"], found["quote_overlap"], found["run_latency_ms"]
    share = f"{caught['rate']:.1%} ({caught['intercepted']:,} of {caught['checked']:,} claims checked)"
    lines = {
        "Intercepted": share if caught["checked"] else "nothing was checked",
        "Unsourced": caught["unsourced"] and f"{caught['unsourced']:,} more that no source has and nothing refutes",
        "Quote overlap": quotes["quotes"] and f"{quotes['mean']:.0%} (mean of {quotes['quotes']:,})",
        "Runs": found["runs"]
        and f"{found['runs']:,}" + (f", p50 {duration(runs['p50'])}, p95 {duration(runs['p95'])}" if runs else ""),
        "Reader": found.get("reader") and _reader(found["reader"]),
    }
    return [Text(f"{name:<15}{value}") for name, value in lines.items() if value]


def _reader(reader: Row) -> str:
    took = f", p50 {duration(reader['latency_ms']['p50'])}" if reader["latency_ms"] else ""
    return (
        f"{reader['calls']:,} calls, {reader['failures']:,} failed{took}, {sum(reader['tokens'].values()):,} tokens; "
        f"{reader['kept']:,} proposals kept, {reader['discarded']:,} discarded"
    )


def _figures(*headings: str) -> Table:
    """A name, then numbers."""
    made = table(*headings)
    made.show_edge = False
    for column in made.columns[1:]:
        column.justify, column.no_wrap = "right", True
    return made


def _agents(found: Row) -> Table:
    made = _figures("Agent", "Caught", "Rate", "Prompt", "Completion", "p50", "p95")
    caught, tokens, latency = found["interception"]["by_agent"], found["tokens"], found["latency_ms"]
    for name in sorted({*caught, *tokens, *latency}, key=lambda n: (-caught.get(n, {}).get("intercepted", 0), n)):
        made.add_row(
            shown(name, 60),
            *(_share(caught[name]) if name in caught else ("0", "-")),
            *(f"{tokens[name][side]:,}" if name in tokens else "-" for side in ("prompt", "completion")),
            *(duration(latency[name][p]) if name in latency else "-" for p in ("p50", "p95")),
        )
    return made


def _faults(found: Row) -> Table:
    made = _figures("Layer or fault", "Caught", "Rate")
    for group in ("layer", "kind"):
        for name, part in found["interception"][f"by_{group}"].items():
            made.add_row(f"{'layer' if group == 'layer' else 'fault'}: {shown(name)}", *_share(part))
    return made


def _models(found: Row) -> Table:
    made = _figures("Model", "Prompt", "Completion")
    for name, used in found["tokens_by_model"].items():
        made.add_row(shown(name, 60), f"{used['prompt']:,}", f"{used['completion']:,}")
    return made


def _tools(found: Row) -> Table:
    made = _figures("Tool", "Calls", "Failed", "Rate")
    for name, calls in sorted(found["tools"].items(), key=lambda pair: -pair[1]["failed"]):
        made.add_row(shown(name, 60), f"{calls['calls']:,}", f"{calls['failed']:,}", f"{calls['rate']:.1%}")
    return made


def _share(part: Row) -> tuple[str, str]:
    return f"{part['intercepted']:,}", f"{part['rate']:.1%}"
