"""`scan`: checks the runs that are already in Phoenix or in recordings, with nothing deployed."""

from __future__ import annotations

import os
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collector.cli.common import (
    ConfigOption,
    JsonOption,
    ReadOption,
    StrictOption,
    UrlOption,
    err,
    out,
    print_json,
    reporting_errors,
)

if TYPE_CHECKING:
    from rich.progress import Progress

    from collector.config import sections
    from collector.services.scan import Scan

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
    html: Annotated[Path | None, typer.Option(help="Also write a report that can be sent, as one file.")] = None,
    import_: Annotated[bool, typer.Option("--import", help="Put the false runs into a running sidecar.")] = False,
    url: UrlOption = None,
    examples: Annotated[int, typer.Option(min=0, help="How many false runs to show in the terminal.")] = 5,
    strict: StrictOption = None,
    read: ReadOption = True,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find each run's own answer and check it. Exits 0 clean, 1 if any was false, 2 bad input, 3 inconclusive."""
    from rich.progress import MofNCompleteColumn, Progress

    from collector.cli.render import report as page
    from collector.cli.render import surveys
    from collector.config import load
    from collector.config.sections import seconds
    from collector.logs import printable
    from collector.reader import offline
    from collector.recordings import files
    from collector.recordings.importer import Importer
    from collector.recordings.phoenix import Phoenix
    from collector.services.scan import Scan
    from groundwire import GroundwireError

    if bool(traces) == bool(phoenix) or (annotate and not phoenix):
        raise typer.BadParameter("name either recordings or --phoenix URL; --annotate needs Phoenix")
    if url and not import_:
        raise typer.BadParameter(
            "it names the sidecar for --import; Phoenix's URL goes after --phoenix", param_hint="--url"
        )
    if html and (fault := _unfit_for_a_report(html)):
        raise typer.BadParameter(fault, param_hint="--html")
    try:
        earliest = datetime.now(UTC) - timedelta(seconds=seconds(since))
    except (ValueError, OverflowError) as error:
        raise typer.BadParameter(str(error), param_hint="--since") from None
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    with reporting_errors(), Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as progress:
        source = Phoenix(phoenix, project, os.environ.get("PHOENIX_API_KEY")) if phoenix else None
        settings, importer = load(config), Importer(url) if import_ else None
        with (
            offline.opened(settings.reader if read else None) as reader,
            closing(Scan(settings, source, strict, annotate, reader, keeps_verdicts=import_)) as work,
        ):
            reading = progress.add_task("Reading spans", total=None)
            for count in work.read_phoenix(earliest) if source else work.read_files(traces or []):
                progress.update(reading, completed=count)
            _check(work, progress, reader.settings if reader else None)
            if importer:
                for session in progress.track(work.false_sessions(), description="Importing sessions"):
                    importer.put(session)
    report = work.survey.report() | {"imported": importer.report() if importer else None}
    with reporting_errors():
        try:  # the file comes first, since whatever reads the terminal's output may stop early
            if html:
                subject = page.Subject(source.name, source.address) if source else page.Subject.of_files(traces or [])
                is_strict = bool(settings.rules.profile({"strict": strict}).strict)
                method = page.Method(is_strict, reader.settings.model if reader else None)
                files.write(html, page.document(report, work.survey.causes, subject, method, datetime.now(UTC)))
        finally:
            if as_json:
                print_json(report)
            for part in () if as_json else surveys.render(report, examples):
                out.print(part, soft_wrap=isinstance(part, surveys.Unbroken))
        if html:
            (err if as_json else out).print(f"The report is in {printable(str(html))}", soft_wrap=True)
        if importer and importer.failure:
            raise GroundwireError(f"the import stopped: {importer.failure}")
    raise typer.Exit(1 if report["false"] else 0 if work.survey.is_conclusive else 3)


def _check(work: Scan, progress: Progress, reader: sections.Reader | None) -> None:
    """With a reader, the cost is told first."""
    from collector.cli.render import surveys

    sessions = work.sessions().items()
    if reader:
        counted = progress.track(sessions, description="Counting tokens")
        sizes = [size for one in counted for size in work.estimate(*one, reader.max_tokens)]
        err.print(surveys.estimate(sizes, reader), soft_wrap=True)
        if sizes and err.is_terminal and sys.stdin.isatty() and sum(sizes) > _ASK_FROM:
            progress.stop()
            typer.confirm("Go on?", default=True, abort=True, err=True)
            progress.start()
    for session, trace_ids in progress.track(sessions, description="Checking sessions"):
        work.check(session, trace_ids)
    work.finish()


def _unfit_for_a_report(path: Path) -> str | None:
    """Asked before the scan, which may be long and cost tokens. `--html *.jsonl` must not overwrite a transcript."""
    from collector.recordings.folders import SUFFIXES

    if path.name.lower().endswith(SUFFIXES) or os.path.isdir(path):  # noqa: PTH112
        return f"{path} is a recording's name or a folder; name the report itself, such as report.html"
    nearest = next(one for one in (path, *path.absolute().parents) if os.path.exists(one))  # noqa: PTH110
    return None if os.access(nearest, os.W_OK) and (nearest == path or nearest.is_dir()) else f"cannot write {path}"
