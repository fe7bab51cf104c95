"""`triage`, `label` and `labels`: judge what was caught, and see how often each rule is right."""

from __future__ import annotations

import getpass
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from collector.cli.common import ConfigOption, JsonOption, UrlOption, err, out, print_json, reporting_errors

if TYPE_CHECKING:
    from groundwire._http import Api

commands = typer.Typer()

ByOption = Annotated[str | None, typer.Option(help="Who decided. Default: your user name.")]
RuleOption = Annotated[str | None, typer.Option(help="Only this rule's findings.")]
ServiceOption = Annotated[str | None, typer.Option(help="Only this service.name.")]

_LABELS = {"c": "confirmed", "d": "false_alarm"}
_KEYS = "c confirm · d dismiss as a false alarm · s skip · u undo · q quit"


@commands.command()
def triage(
    rule: RuleOption = None,
    service: ServiceOption = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, help="With no terminal, list this many.")] = 20,
    by: ByOption = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Go through the catches that have no label, newest first. One key confirms or dismisses each."""
    from collector.cli.render import triage as render
    from groundwire._http import Api

    api = Api(url)
    waiting = _catches(api, rule=rule, service=service)
    with reporting_errors():
        if sys.stdin.isatty() and out.is_terminal and not as_json:
            return _ask(api, waiting, by)
        found = list(islice(waiting, limit))
    if as_json:
        return print_json({"catches": found})
    for catch in found:
        out.print(render.heading(catch), soft_wrap=True)
        out.print(render.details(catch))
    return out.print(
        "Judge one with `groundwire label CATCH confirmed|false_alarm`." if found else "No catch waits for a label."
    )


@commands.command()
def label(
    catch: Annotated[str, typer.Argument(help="SESSION/NUMBER/INDEX, as `triage` shows it.")],
    word: Annotated[Literal["confirmed", "false_alarm", "none"], typer.Argument(help="`none` takes a label back.")],
    note: Annotated[str | None, typer.Option(help="Recorded with the label.")] = None,
    by: ByOption = None,
    url: UrlOption = None,
) -> None:
    """Say whether one finding is right."""
    from collector.cli.render.verdicts import shown
    from groundwire._http import Api

    if not (parts := re.fullmatch(r"(.+)/([0-9]{1,9})/([0-9]{1,9})", catch, re.DOTALL)):
        raise typer.BadParameter("it must be SESSION/NUMBER/INDEX, as `groundwire triage` shows", param_hint="CATCH")
    named = dict(zip(("session_id", "number", "index"), parts.groups(), strict=True))
    with reporting_errors():
        finding = _put(Api(url), named, None if word == "none" else word, by, note)
    out.print(f"{word}: {shown(finding.get('text') or finding.get('path'))}" if finding else "It has no label now.")


@commands.command()
def labels(
    export: Annotated[Path | None, typer.Option(help="Write each labelled answer here, as a case for `eval`.")] = None,
    window: Annotated[str, typer.Option(help="How far back to count: 1h, 7d; at most 31d.")] = "7d",
    service: ServiceOption = None,
    config: ConfigOption = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show each rule's precision and how to turn a noisy one down, or export the labels as an evaluation set."""
    from rich.table import Table

    from collector.cli.render import triage as render
    from groundwire._http import Api

    api = Api(url)
    with reporting_errors():
        if export:
            return _export(api, export, service, config)
        stats = api.call("GET", "/v1/stats", window=window, service=service)
    if as_json:
        return print_json({member: stats[member] for member in ("window", "rules", "precision")})
    for part in render.precision(stats):
        out.print(part, soft_wrap=not isinstance(part, Table))  # a line of config must not be folded
    return None


def _catches(api: Api, **query: Any) -> Iterator[dict[str, Any]]:
    from collector.cli.commands.dead_letters import rows_of

    return rows_of(api, "/v1/catches", "catches", **query)


def _put(api: Api, catch: dict[str, Any], word: str | None, by: str | None, note: str | None = None) -> Any:
    from groundwire._http import segment

    path = f"/v1/sessions/{segment(catch['session_id'])}/verdicts/{catch['number']}/findings/{catch['index']}/label"
    if word is None:
        return api.call("DELETE", path)
    return api.call("PUT", path, {"label": word, "by": by or getpass.getuser(), "note": note})


def _ask(api: Api, waiting: Iterator[dict[str, Any]], by: str | None) -> None:
    from collector.cli.render import triage as render

    done, again = list[dict[str, Any]](), list[dict[str, Any]]()
    while catch := again.pop() if again else next(waiting, None):
        out.print(render.heading(catch), soft_wrap=True)
        out.print(render.details(catch))
        out.print(_KEYS, style="dim")
        while (key := typer.getchar().lower()) not in (*_LABELS, "s", "j", "q", *["u"] * bool(done)):
            continue
        if key == "q":
            break
        if key == "u":
            _put(api, done[-1], None, by)
            again += [catch, done.pop()]
        elif key in _LABELS:
            _put(api, catch, _LABELS[key], by)
            done.append(catch)
        out.print(f"{_LABELS.get(key) or ('undone' if key == 'u' else 'skipped')}\n", style="bold")
    ending = "" if catch else " That was the last catch." if done else " No other catch waits for a label."
    out.print(f"You labelled {len(done)}.{ending} `groundwire labels` shows each rule's precision.")


def _export(api: Api, folder: Path, service: str | None, config: Path | None) -> None:
    from collector.cli.render.verdicts import shown
    from collector.config import load
    from collector.recordings import cases, labelled

    settings = load(config)
    written, warnings = labelled.write(api, _catches(api, labelled=True, service=service), folder, settings)
    for warning in warnings:
        err.print(f"warning: {shown(warning, 1_000)}")
    if not written:
        return out.print("There is no labelled answer to export. `groundwire triage` labels catches.")
    failing = sum(cases.run(path.name, path, settings).status != "held" for path in written)
    out.print(f"Wrote {len(written)} case{'s' * (len(written) != 1)} in {folder}.", soft_wrap=True)
    if failing:
        out.print(
            f"`groundwire eval` with {'that' if config else 'no'} --config fails {failing}. "
            "A false alarm fails until its rule is turned down."
        )
    return None
