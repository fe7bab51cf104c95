"""The `groundwire` command. Each command imports what it needs when it runs, so that `--help` is instant."""

from __future__ import annotations

from importlib.metadata import version
from typing import Annotated

import typer

from collector.cli.commands import (
    compare,
    dead_letters,
    doctor,
    evaluation,
    judge,
    reconcile,
    replay,
    reviews,
    rules,
    scan,
    serve,
    sessions,
    triage,
    validate,
)

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"groundwire {version('groundwire')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Check an agent pipeline's answer against what its tools really returned."""


_FIRST = (scan, serve, reconcile, rules, doctor, sessions, triage)
for module in (*_FIRST, compare, dead_letters, replay, reviews, evaluation, judge, validate):
    app.add_typer(module.commands)
