"""The catalogue of rules, for a terminal."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import Group
from rich.table import Table
from rich.text import Text

from collector.cli.render.verdicts import shown, table
from processors.rules.catalogue import Record, Rule

_EXAMPLES = {"catches": ("Caught", "Left alone"), "backs": ("Backed", "Not backed"), "notes": ("Noted", "Not noted")}


def overview(rules: Iterable[Rule]) -> Table:
    rows = table("Rule", "Effect", "What it proves", "Right on real runs")
    rows.columns[0].no_wrap = rows.columns[1].no_wrap = True
    for rule in rules:
        rows.add_row(
            rule.id,
            rule.effect,
            Text(rule.proves),
            score(rule.record.get("read runs" if rule.reading else "real runs")),
        )
    return rows


def entry(rule: Rule) -> Group:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="dim", no_wrap=True)
    rows.add_column(overflow="fold")
    for label, text in examples(rule):
        rows.add_row(label, Text(text))
    for name, record in rule.record.items():
        rows.add_row(f"On {name}", f"{score(record)}, in {record.answers:,} answers")
    return Group(Text.assemble((rule.id, "bold"), f": {rule.proves}\n"), rows)


def examples(rule: Rule) -> list[tuple[str, str]]:
    """Its evidence and its two answers, each after its label."""
    lines = [("Prompt", rule.prompt)] if rule.prompt else []
    for call in rule.calls:
        outcome = f"raised {call['error']}" if "error" in call else f"returned {shown(call['result'], 400)}"
        lines.append(("Call", f"{call['tool']}({shown(call['args']) if 'args' in call else ''}) {outcome}"))
    lines += [("Reader", shown(rule.reading, 400))] if rule.reading else []
    lines += [("Proposed", rule.proposed)] if rule.proposed else []
    return [*lines, *zip(_EXAMPLES[rule.effect], map(shown, (rule.example, rule.leaves)), strict=True)]


def score(record: Record | None) -> str:
    return "" if record is None else f"{record.right} of {record.flags}" if record.flags else "no flag"
