"""Commands that ask a running sidecar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from collector.cli.common import JsonOption, UrlOption, out, print_json, reporting_errors

if TYPE_CHECKING:
    from groundwire._http import Api

commands = typer.Typer()


def rows_of(api: Api, path: str, member: str, **query: Any) -> Iterator[dict[str, Any]]:
    """Each page is asked for when it is reached."""
    cursor = None
    while True:
        page = api.call("GET", path, cursor=cursor, **query)
        yield from page[member]
        if (cursor := page["next"]) is None:
            return


def every_page(api: Api, path: str, member: str, **query: Any) -> list[dict[str, Any]]:
    return list(rows_of(api, path, member, **query))


@commands.command()
def dead_letters(
    requeue: Annotated[bool, typer.Option("--requeue", help="Send them all again.")] = False,
    discard: Annotated[bool, typer.Option("--discard", help="Give them all up.")] = False,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a destination refused for good."""
    from collector.cli.render.verdicts import shown, table
    from groundwire._http import Api

    if requeue and discard:
        raise typer.BadParameter("choose --requeue or --discard")
    api = Api(url)
    with reporting_errors():
        if requeue or discard:
            done = api.call("POST", "/v1/dead-letters/requeue") if requeue else api.call("DELETE", "/v1/dead-letters")
            [(verb, count)] = done.items()
            return print_json(done) if as_json else out.print(f"{count} {verb}.")
        letters = every_page(api, "/v1/dead-letters", "dead_letters")
    if as_json:
        return print_json({"dead_letters": letters})
    rows = table("Refused", "Exporter", "Trace", "Spans", "Reason")
    for letter in letters:
        rows.add_row(
            letter["refused"][:19], *(shown(letter[key]) for key in ("exporter", "trace_id", "spans", "reason"))
        )
    return out.print(rows if letters else "There are no dead letters.")
