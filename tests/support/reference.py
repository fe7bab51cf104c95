"""Writes docs/reference.md and docs/rules.md from the code. `make openapi` runs it."""

from pathlib import Path

import typer

from collector import api, cli
from collector.cli.render import catalogue
from collector.metrics.prometheus import Metrics
from processors.rules.catalogue import rules

DOCS = Path(__file__).parents[2] / "docs"


def _first_sentence(text):
    return " ".join(text.split()).partition(". ")[0].rstrip(".")


def _table(heading, rows):
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *(f"| {name} | {meaning} |" for name, meaning in rows)])


def reference():
    commands = typer.main.get_command(cli.app).commands
    paths = api.routes().openapi()["paths"]
    routes = [(f"`{method.upper()} {path}`", one) for path, methods in paths.items() for method, one in methods.items()]
    metrics = [one for one in Metrics().registry._collector_to_names if hasattr(one, "_labelnames")]

    def metric(one):
        labels = ",".join(label for label in one._labelnames if label not in ("service", "version"))
        name = one._name.removeprefix("groundwire_") + "_total" * (one._type == "counter")
        return f"`{name}{f'{{{labels}}}' * bool(labels)}`", one._documentation.rstrip(".")

    return f"""# Reference

`make openapi` writes this page from the code.

## Commands

Each has `--help`, and most have `--json`. Bad input gives one line and exit code 2.

{_table("Command", ((f"`groundwire {name}`", _first_sentence(one.help)) for name, one in commands.items()))}

## Routes

[openapi.json](openapi.json) has their parameters and replies. OTLP goes to `POST /v1/traces`, `/v1/logs` and `/v1/metrics`.

{_table("Route", ((name, _first_sentence(one["description"])) for name, one in routes))}

## Metrics

Each name begins `groundwire_`. Those of runs also have the labels `service` and `version`.

{_table("Metric", map(metric, metrics))}
"""


def _entry(rule):
    shown = "\n".join(f"{label:<12}{text}" for label, text in catalogue.examples(rule))
    return f"### `{rule.id}`\n\n{rule.proves}\n\n```text\n{shown}\n```"


def catalogue_page():
    def entries(effect):
        return "\n\n".join(_entry(one) for one in rules().values() if one.effect == effect)

    catching = [one for one in rules().values() if one.record]
    sets = [f"{record.answers:,} {name}" for name, record in catching[0].record.items()]
    rows = (
        f"| [`{one.id}`](#{one.id}) | {' | '.join(map(catalogue.score, one.record.values()))} |" for one in catching
    )
    table = "\n".join([f"| Rule | {' | '.join(sets)} |", "|---" * (len(sets) + 1) + "|", *rows])
    return f"""# Rules

Every finding names the `rule` that decided it. `groundwire rules` lists them, and `make openapi` writes this page from the
same catalogue. A test runs each example.

## Record

How many of each rule's flags fall on a marked fault, in the sets that [Accuracy](accuracy.md) describes. Most of these
answers were read while the rules were written, so the record is optimistic. "No flag" says that a rule harmed none of them,
and not that it is of use. All are prose, so they say nothing of the rules for JSON and graphs.

{table}

## Rules that catch

{entries("catches")}

## Rules that back

{entries("backs")}

## Rules that only note

{entries("notes")}
"""


PAGES = {DOCS / "reference.md": reference, DOCS / "rules.md": catalogue_page}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8")
