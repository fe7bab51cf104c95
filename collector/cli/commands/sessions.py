"""`stats`, `sessions`, `show` and `export`: what a running sidecar has seen."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from collector.cli.common import JsonOption, UrlOption, err, out, print_json, reporting_errors

if TYPE_CHECKING:
    from rich.console import RenderableType

commands = typer.Typer()

SessionArgument = Annotated[str, typer.Argument(metavar="SESSION", help="A session's id, from `groundwire sessions`.")]

_REFRESH = 2


@commands.command()
def stats(
    watch: Annotated[bool, typer.Option("--watch", help=f"Refresh every {_REFRESH} s, until Ctrl-C.")] = False,
    window: Annotated[str, typer.Option(help="How far back: 15m, 1h, 7d; at most 31d.")] = "1h",
    service: Annotated[str | None, typer.Option(help="Only this service.name.")] = None,
    version: Annotated[str | None, typer.Option(help="Only this service.version.")] = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show interceptions, tokens, latency and tool failures, over all replicas."""
    from collector.cli.render import overview
    from groundwire._http import Api

    def fetch() -> Any:
        return Api(url).call("GET", "/v1/stats", window=window, service=service, version=version)

    with reporting_errors():
        found = fetch()
    if not watch:
        return print_json(found) if as_json else out.print(overview.stats(found, service, version))
    with suppress(KeyboardInterrupt):
        _watch(_readings(found, fetch), None if as_json else lambda one: overview.stats(one, service, version))
    return None


@commands.command()
def sessions(
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, help="At most this many.")] = 20,
    search: Annotated[str | None, typer.Option(help="Any part of an id, in any case; or a whole trace id.")] = None,
    outcome: Annotated[str | None, typer.Option(help="clean, intercepted, inconclusive or unchecked.")] = None,
    service: Annotated[str | None, typer.Option(help="Only this service.name.")] = None,
    version: Annotated[str | None, typer.Option(help="Only this service.version.")] = None,
    window: Annotated[str | None, typer.Option(help="Only those that were active this recently: 15m, 1h, 7d.")] = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the latest sessions."""
    from collector.cli.render import overview
    from groundwire._http import Api

    api = Api(url)
    wanted: dict[str, Any] = {
        "search": search,
        "outcome": outcome,
        "service": service,
        "version": version,
        "window": window,
    }
    with reporting_errors():
        page = api.call("GET", "/v1/sessions", **wanted)
        rows = page["sessions"]
        while page["next"] and len(rows) < limit:
            page = api.call("GET", "/v1/sessions", cursor=page["next"], **wanted)
            rows += page["sessions"]
    if as_json:
        return print_json({"sessions": rows[:limit]})
    nothing = "No session matches." + (" Leave out --window to search all time." if search and window else "")
    out.print(overview.sessions(rows[:limit], out.width) if rows or not any(wanted.values()) else nothing)
    if page["next"] or rows[limit:]:
        out.print(f"These are the latest {limit}. --limit shows more.")
    return None


@commands.command()
def show(
    session: SessionArgument,
    backed: Annotated[bool, typer.Option("--backed", help="List what was backed too, with its passage.")] = False,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a session: what was false and who said it, its timeline, and its audit."""
    from collector.cli.render import story
    from groundwire._http import Api, segment

    api, found = Api(url), {"id": session}
    with reporting_errors():
        for part in ("verdicts", "timeline", "audit"):
            found |= api.call("GET", f"/v1/sessions/{segment(session)}/{part}")
    return print_json(found) if as_json else out.print(story.render(found, backed))


@commands.command()
def export(
    session: SessionArgument,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write to this file.")] = None,
    url: UrlOption = None,
    _: Annotated[bool, typer.Option("--json", help="A recording is JSON with or without this.")] = False,
) -> None:
    """Print a session as a recording, on one line, for `reconcile` and `doctor`."""
    from collector.recordings import files
    from groundwire._http import Api, segment

    with reporting_errors():
        line = json.dumps(Api(url).call("GET", f"/v1/sessions/{segment(session)}/export"), separators=(",", ":")) + "\n"
        if output is not None:
            return files.write(output, line)
    sys.stdout.write(line)
    return None


def _readings(first: Any, fetch: Callable[[], Any]) -> Iterator[tuple[Any, str | None]]:
    """The latest stats, and why they are stale if they are: a watch outlasts a restart of the sidecar."""
    from collector.logs import printable
    from groundwire import GroundwireError

    latest, trouble = first, None
    while True:
        yield latest, trouble
        time.sleep(_REFRESH)
        try:
            latest, trouble = fetch(), None
        except GroundwireError as error:
            trouble = f"Trying again: {printable(str(error))}"


def _watch(readings: Iterator[tuple[Any, str | None]], render: Callable[[Any], RenderableType] | None) -> None:
    """Redraws on a terminal, and otherwise appends. With no `render`, a reading is a line of JSON."""
    from rich.console import Group
    from rich.live import Live
    from rich.text import Text

    if render and out.is_terminal:
        with Live(console=out, auto_refresh=False) as live:
            for found, trouble in readings:
                live.update(Group(*([Text(trouble, "red")] if trouble else []), render(found)), refresh=True)
    for found, trouble in readings:
        if trouble:
            err.print(trouble)
        elif render:
            out.print(render(found), "")
        else:
            print(json.dumps(found), flush=True)
