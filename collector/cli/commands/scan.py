"""`scan`: checks the runs that are already in Phoenix or in recordings, with nothing deployed."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from collector.cli.common import (
    ConfigOption,
    JsonOption,
    ReadOption,
    StrictOption,
    err,
    out,
    print_json,
    reporting_errors,
)

commands = typer.Typer()

_ASK_FROM = 1_000_000
"""Tokens for the reader, from which a person at a terminal is asked first."""


@commands.command()
def scan(
    traces: Annotated[
        list[Path] | None, typer.Argument(help="Files, or folders of them: OTLP/JSON, chats, or Claude Code's JSONL.")
    ] = None,
    phoenix: Annotated[str | None, typer.Option(help="Phoenix's URL. Its key is read from $PHOENIX_API_KEY.")] = None,
    project: Annotated[str, typer.Option(help="The project in Phoenix.")] = "default",
    since: Annotated[str, typer.Option(help="How far back to look in Phoenix.")] = "7d",
    annotate: Annotated[bool, typer.Option("--annotate", help="Mark the false runs in Phoenix.")] = False,
    examples: Annotated[int, typer.Option(min=0, help="How many false runs to show.")] = 5,
    strict: StrictOption = None,
    read: ReadOption = True,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find each run's own answer and check it. Exits 0 clean, 1 if any was false, 2 bad input, 3 inconclusive."""
    from rich.progress import MofNCompleteColumn, Progress

    from collector.cli.render import surveys
    from collector.config import load
    from collector.config.sections import seconds
    from collector.reader import offline
    from collector.recordings.phoenix import Phoenix
    from collector.services.scan import Scan

    if bool(traces) == bool(phoenix) or (annotate and not phoenix):
        raise typer.BadParameter("name either recordings or --phoenix URL; --annotate needs Phoenix")
    try:
        earliest = datetime.now(UTC) - timedelta(seconds=seconds(since))
    except (ValueError, OverflowError) as error:
        raise typer.BadParameter(str(error), param_hint="--since") from None
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    with reporting_errors(), Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as progress:
        source = Phoenix(phoenix, project, os.environ.get("PHOENIX_API_KEY")) if phoenix else None
        settings = load(config)
        with (
            offline.opened(settings.reader if read else None) as reader,
            closing(Scan(settings, source, strict, annotate, reader)) as work,
        ):
            reading = progress.add_task("Reading spans", total=None)
            for count in work.read_phoenix(earliest) if source else work.read_files(traces or []):
                progress.update(reading, completed=count)
            sessions = work.sessions().items()
            if reader:
                counted = progress.track(sessions, description="Counting tokens")
                sizes = [size for one in counted for size in work.estimate(*one, reader.settings.max_tokens)]
                err.print(surveys.estimate(sizes, reader.settings), soft_wrap=True)
                if sizes and err.is_terminal and sys.stdin.isatty() and sum(sizes) > _ASK_FROM:
                    progress.stop()
                    typer.confirm("Go on?", default=True, abort=True, err=True)
                    progress.start()
            for session, trace_ids in progress.track(sessions, description="Checking sessions"):
                work.check(session, trace_ids)
            work.finish()
    report = work.survey.report()
    if as_json:
        print_json(report)
    else:
        for part in surveys.render(report, examples):
            out.print(part)
    raise typer.Exit(1 if report["false"] else 0 if work.survey.is_conclusive else 3)
