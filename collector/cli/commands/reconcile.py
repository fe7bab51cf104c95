"""Commands that need no server."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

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

EXIT_CODES = {"clean": 0, "intercepted": 1, "inconclusive": 3}


@commands.command()
def reconcile(
    traces: Annotated[Path, typer.Argument(help="The run's spans, as OTLP/JSON.")],
    answer: Annotated[Path, typer.Argument(help="The answer: any JSON, or prose or Markdown.")],
    session: Annotated[str | None, typer.Option(help="Use only this session of the recording.")] = None,
    profile: Annotated[str | None, typer.Option(help="A profile in the config.")] = None,
    mode: Annotated[
        Literal["enforce", "report"], typer.Option(help="`report` leaves the answer as it is.")
    ] = "enforce",
    given: Annotated[
        list[str] | None, typer.Option(help="Text that you vouch for, such as the request. Repeatable.")
    ] = None,
    figures: Annotated[Literal["mark", "strip"], typer.Option(help="What to do with an unsupported figure.")] = "mark",
    strict: StrictOption = None,
    read: ReadOption = True,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the corrected answer here.")] = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Reconcile an answer against a recording. Exits 0 clean, 1 intercepted, 2 bad input, 3 inconclusive."""
    from collector.cli.render import verdicts
    from collector.config import load
    from collector.ingest.chain import Chain
    from collector.reader import offline
    from collector.recordings import answers, files
    from collector.recordings.reader import Recording
    from groundwire._wire import ReconcileRequest

    with reporting_errors():
        settings = load(config)
        recording = Recording(traces, Chain(settings.processors))
        if session is None and len(recording.sessions) > 1:
            err.print(
                f"The recording has {len(recording.sessions)} sessions, and all count as evidence. --session picks one."
            )
        if recording.skipped:
            err.print(f"{recording.skipped} spans have no valid ids, so the evidence counts as incomplete.")
        request = ReconcileRequest(
            session_id="recording",
            mode=mode,
            given=given or [],
            figures=figures,
            strict=strict,
            read=read,
            answer=answers.read(answer),
        )
        with offline.opened(settings.reader if read else None) as reader:
            verdict = recording.reconcile(request, settings.rules.profile(profile), session, reader)
        if output:
            files.write(output, answers.spelled(verdict.answer))
    if as_json:
        print_json(verdict.to_wire())
    else:
        out.print(verdicts.render(verdict))
    raise typer.Exit(EXIT_CODES[verdict.outcome])
