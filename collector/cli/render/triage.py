"""Catches, labels and each rule's precision, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from collector.cli.render.verdicts import shown, table
from collector.logs import printable

_PROPOSERS = {"rules": "All rules", "reader": "The reader"}


def name(catch: dict[str, Any]) -> str:
    """As `groundwire label` takes it."""
    return f"{catch['session_id']}/{catch['number']}/{catch['index']}"


def heading(catch: dict[str, Any]) -> Text:
    finding = catch["finding"]
    agent = (finding.get("blame") or {}).get("agent", "unknown")
    facts = (catch["time"][:19], catch["service"], agent != "unknown" and f"by {agent}", finding.get("rule"))
    return Text.assemble((printable(name(catch)), "bold"), ("  " + shown(" · ".join(filter(None, facts))), "dim"))


def details(catch: dict[str, Any]) -> RenderableType:
    """The claim in its sentence, beside the evidence."""
    finding, said = catch["finding"], catch["said"]
    claim = Text.assemble(printable(said["before"]), (shown(said["claim"]), "bold red"), printable(said["after"]))
    source = finding.get("source") or {}
    evidence = finding.get("formula") or source.get("passage")
    lines = {
        "Said": claim,
        "Reader" if finding.get("by") else "Why": Text(shown(finding["reason"])),
        "Evidence": Text(shown(evidence, 600), "green") if evidence else None,
    }
    rows = table("", "")
    rows.show_header, rows.box = False, None
    for title, text in lines.items():
        if text:
            rows.add_row(Text(title, "dim"), text)
    return Padding(rows, (0, 0, 1, 2))


def precision(stats: dict[str, Any]) -> Iterator[RenderableType]:
    rows = table("Rule", "Caught", "Confirmed", "False alarms", "Precision", "95% interval")
    totals = {title: stats["precision"][key] for key, title in _PROPOSERS.items() if stats["precision"][key]["caught"]}
    rules = sorted(stats["rules"].items(), key=lambda pair: (-pair[1]["false_alarms"], -pair[1]["caught"]))
    for title, one in (*rules, *totals.items()):
        shares = (f"{one['precision']:.0%}", "{:.0%} to {:.0%}".format(*one["interval"])) if one["interval"] else ()
        counts = (str(one[column]) for column in ("caught", "confirmed", "false_alarms"))
        rows.add_row(shown(title), *counts, *shares, style="bold" if title in totals else None)
    yield rows if rules else f"Nothing was caught in the last {stats['window']}."
    if offers := [(rule, rule["offers"][0]) for _, rule in rules if rule["offers"]]:
        yield "Add these lines under `rules:` in a copy of otel-config.yaml, and pass that file with --config:"
    for rule, offer in offers:
        spared = f"{offer['false_alarms']} of {rule['false_alarms']} false alarms"
        yield f"      # spares {spared}, and loses {offer['confirmed']} of {rule['confirmed']} confirmed catches"
        yield Text(printable(offer["config"]), "cyan")
