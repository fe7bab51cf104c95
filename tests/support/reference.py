"""Writes docs/reference.md from the code. `make openapi` runs it."""

from pathlib import Path

import typer

from collector import api, cli
from collector.metrics.prometheus import Metrics

FILE = Path(__file__).parents[2] / "docs/reference.md"


def _first_sentence(text):
    return " ".join(text.split()).partition(". ")[0].rstrip(".")


def _table(heading, rows):
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *(f"| {name} | {meaning} |" for name, meaning in rows)])


def page():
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


if __name__ == "__main__":
    FILE.write_text(page(), encoding="utf-8")
