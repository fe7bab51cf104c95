"""`eval` and `save`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from collector.cli.common import BAD_INPUT, ConfigOption, ReadOption, UrlOption, err, out, print_json, reporting_errors

if TYPE_CHECKING:
    from collector.config import Config
    from processors.release.evaluation import Result

commands = typer.Typer()


@commands.command("eval")
def eval_(
    folder: Annotated[Path, typer.Argument(help="A folder of cases, or one case.")],
    config: ConfigOption = None,
    baseline: Annotated[Path | None, typer.Option(help="An earlier JSON report. A regression fails.")] = None,
    tolerance: Annotated[
        float, typer.Option(min=0, max=1, help="How far consistency or completion may fall: 0.02 is two points.")
    ] = 0,
    token_tolerance: Annotated[float, typer.Option(min=0, help="The share by which tokens may grow.")] = 0.1,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the JSON report here.")] = None,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML here.")] = None,
    read: ReadOption = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the JSON report instead.")] = False,
) -> None:
    """Hold recorded runs to what is expected of them. Exits 0 when all hold, 1 when one does not, 2 on bad input."""
    from collector.cli.render import scores
    from collector.cli.render.junit import render
    from collector.config import load
    from collector.recordings import cases, files
    from collector.recordings.files import BadFile
    from processors.release.reports import Report, compare

    with reporting_errors():
        settings, found = load(config), cases.find(folder)
        earlier = files.read_as(Report, baseline) if baseline else None
        if earlier and not any(case.measures and case.case in found for case in earlier.cases):
            raise BadFile(f"{baseline}: it has no case in common with {folder}")
        results = run_cases(found, settings, read)
        report = Report.of(results, compare(earlier.cases, results, tolerance, token_tolerance) if earlier else None)
        if as_json:
            print_json(report.model_dump())
        else:
            out.print(scores.render(report))
        if output:
            files.write(output, report.model_dump_json(indent=2) + "\n")
        if junit:
            files.write(junit, render(report, folder.resolve().name))
    raise typer.Exit(BAD_INPUT if any(result.status == "bad" for result in results) else int(not report.passed))


@commands.command()
def save(
    session: Annotated[str, typer.Argument(help="The id of a session in a running sidecar.")],
    folder: Annotated[Path, typer.Argument(help="The case's own folder, such as evals/refunds.")],
    answer: Annotated[int | None, typer.Option(min=1, help="An answer's number. Default: the latest answer.")] = None,
    expect: Annotated[
        Literal["clean", "intercepted"] | None, typer.Option(help="The right outcome, if the verdict was wrong.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a case that is there.")] = False,
    config: ConfigOption = None,
    url: UrlOption = None,
) -> None:
    """Save a live session as a case for `eval`, expecting what its labels say, or else the verdict that it got."""
    from collector.cli.render import saved
    from collector.cli.render.verdicts import shown
    from collector.config import load
    from collector.ingest.chain import Chain
    from collector.recordings import capture, cases
    from collector.recordings.files import BadFile
    from groundwire._http import Api, segment

    with reporting_errors():
        settings = load(config)
        api, path = Api(url), f"/v1/sessions/{segment(session)}"
        listed, export = api.call("GET", f"{path}/verdicts")["verdicts"], api.call("GET", f"{path}/export")
        if not (stored := capture.by_number(export, listed)):
            raise BadFile(f"session {session} has no answer that was checked; `export` saves its spans")
        number = answer or max(stored, key=lambda number: (stored[number].answer is not None, number))
        if number not in stored:
            raise BadFile(f"session {session} has no answer {number}, only {min(stored)} to {max(stored)}")
        capture.write(folder, capture.case_files(export, stored[number], Chain(settings.processors), expect), force)
    for line in saved.lines(stored, number, folder, capture.expectation(stored[number], expect), expect is not None):
        out.print(line, soft_wrap=True)
    if problems := cases.run(folder.name, folder, settings).problems:
        err.print(
            f"The case fails `eval` now: {shown(problems[0])}. If the sidecar has a config, pass it with --config."
        )


def run_cases(found: dict[str, Path], settings: Config, read: bool = False) -> list[Result]:
    """With a line of progress for each, which also names what is wrong with a bad one."""
    from collector.logs import printable
    from collector.reader import offline
    from collector.recordings import cases

    results = []
    with offline.opened(settings.reader if read else None) as reader:
        for number, (name, folder) in enumerate(found.items(), 1):
            results.append(result := cases.run(name, folder, settings, reader))
            said = f"error: {result.problems[0]}" if result.status == "bad" else result.outcome
            style = "red" if result.status == "bad" else "dim"
            err.print(printable(f"[{number}/{len(found)}] {name}: {said}"), style=style)
    return results
