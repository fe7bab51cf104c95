"""`judge`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collector.cli.common import BAD_INPUT, ConfigOption, err, out, print_json, reporting_errors

if TYPE_CHECKING:
    from processors.release.evaluation import Result
    from processors.release.judges import Agreement

commands = typer.Typer()


@commands.command()
def judge(
    labels: Annotated[Path, typer.Argument(help="CSV or JSON lines with case, label and judge: pass or fail.")],
    folder: Annotated[
        Path | None, typer.Option("--cases", help="An evaluation set: list the false answers that the judge passed.")
    ] = None,
    config: ConfigOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
) -> None:
    """Compare an LLM judge's verdicts with labels: agreement, Cohen's kappa, and the false answers that it passed."""
    from collector.cli.commands.evaluation import run_cases
    from collector.cli.render.verdicts import shown
    from collector.config import load
    from collector.recordings import cases
    from collector.recordings.files import BadFile
    from collector.recordings.labels import read
    from processors.release.judges import agreement

    with reporting_errors():
        ratings, results, absent = read(labels), [], []
        if folder:
            found, passed = cases.find(folder), [rating.case for rating in ratings if rating.judge]
            if not any(rating.case in found for rating in ratings):
                raise BadFile(f"{labels}: it has no case in common with {folder}; `case` is a subfolder's name")
            results = run_cases({name: found[name] for name in passed if name in found}, load(config))
            absent = [name for name in passed if name not in found]
    agreed, missed = agreement(ratings), [result for result in results if result.false]
    bad = [result.case for result in results if result.status == "bad"]
    if absent:
        err.print(f"Passed by the judge, but not in {folder}: {shown(', '.join(absent))}")
    if as_json:
        listed = [result.model_dump(include={"case", "outcome", "false"}) for result in missed]
        print_json(agreed.model_dump() | ({"passed_but_false": listed, "unchecked": absent + bad} if folder else {}))
    else:
        _show_agreement(agreed)
        if folder:
            _show_missed(missed, len(results) - len(bad))
    raise typer.Exit(BAD_INPUT if bad else 0)


def _show_agreement(agreed: Agreement) -> None:
    from collector.cli.render.scores import percent
    from collector.cli.render.verdicts import table

    rows, counts = table("", "Judge: pass", "Judge: fail"), agreed.confusion
    rows.add_row("Label: pass", str(counts.true_pass), str(counts.false_fail))
    rows.add_row("Label: fail", str(counts.false_pass), str(counts.true_fail))
    kappa = "undefined, as all verdicts are the same" if agreed.kappa is None else f"{agreed.kappa:.2f}"
    out.print(rows)
    out.print(f"Agreement {percent(agreed.agreement)} of {agreed.rated}, Cohen's kappa {kappa}.")
    if agreed.skipped:
        out.print(f"Left out for lack of a label or a verdict: {agreed.skipped}.")


def _show_missed(missed: list[Result], checked: int) -> None:
    from collector.cli.render.scores import false_items
    from collector.cli.render.verdicts import shown

    out.print(f"\nPassed by the judge, found false by reconcile: {len(missed)} of {checked}.")
    for result in missed:
        out.print(shown(result.case), style="red")
        out.print(*false_items(result), sep="\n")
