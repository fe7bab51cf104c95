"""`compare`: a canary verdict, as a table and an exit code."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from collector.cli.common import JsonOption, UrlOption, out, print_json, reporting_errors

commands = typer.Typer()

_EXIT = {"promote": 0, "rollback": 1, "hold": 3}
_STYLES = {"promote": "green", "within": "green", "rollback": "red", "worse": "red", "hold": "yellow"}

Difference = Annotated[float | None, typer.Option(help="The rise that may be promoted: 0.02 is two points.")]
Relative = Annotated[float | None, typer.Option(help="The rise that may be promoted: 0.2 is a fifth more.")]


@commands.command()
def compare(
    baseline: Annotated[str, typer.Argument(metavar="BASELINE", help="The service.version in use.")],
    candidate: Annotated[str, typer.Argument(metavar="CANDIDATE", help="The service.version on trial.")],
    service: Annotated[str | None, typer.Option(help="Only this service.name.")] = None,
    window: Annotated[str, typer.Option(help="How far back. It should cover the whole rollout.")] = "24h",
    limit: Annotated[int | None, typer.Option(help="The most sessions to read, latest first.")] = None,
    interception_tolerance: Difference = None,
    error_tolerance: Difference = None,
    tokens_tolerance: Relative = None,
    latency_tolerance: Relative = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Compare two versions on live runs. Exit 0 promote, 1 rollback, 3 hold, 2 bad input."""
    from groundwire._http import Api

    with reporting_errors():
        found = Api(url).call(
            "GET",
            "/v1/compare",
            timeout=300,
            baseline=baseline,
            candidate=candidate,
            service=service,
            window=window,
            limit=limit,
            interception_tolerance=interception_tolerance,
            error_tolerance=error_tolerance,
            tokens_tolerance=tokens_tolerance,
            latency_tolerance=latency_tolerance,
        )
    (print_json if as_json else _show)(found)
    raise typer.Exit(_EXIT[found["verdict"]])


def _show(found: dict[str, Any]) -> None:
    from rich.text import Text

    from collector.cli.render.verdicts import shown, table
    from processors.release.canary import amount

    sides = ("baseline", "candidate")
    rows = table("Measure", *(shown(found[side]["version"], 20) for side in sides), "Interval", "Status", "Why")
    rows.columns[0].min_width = max(map(len, found["measures"]))
    rows.columns[4].min_width = len("unmeasured")
    rows.add_row("runs", *(f"{found[side]['runs']:,}" for side in sides))
    if any(found[side]["left_out"] for side in sides):
        rows.add_row("left_out", *(f"{found[side]['left_out']:,}" for side in sides))
    for name, measure in found["measures"].items():
        spec = ".1%" if measure["scale"] == "difference" else ",.0f"
        values = ("-" if (value := measure[side]["value"]) is None else format(value, spec) for side in sides)
        ends = ("∞" if end is None else amount(end, measure["scale"]) for end in measure["interval"])
        interval = "-" if measure["change"] is None else " to ".join(ends).replace(" points to", " to")
        status = Text(measure["status"], _STYLES.get(measure["status"], ""))
        rows.add_row(name, *values, interval, status, measure["reason"])
    out.print(rows)
    if found["truncated"]:
        out.print(f"Only the latest {found['scanned']:,} sessions of the window were read; --limit reads more.")
    out.print(Text.assemble((found["verdict"], _STYLES[found["verdict"]]), ". ", found["reason"]))
