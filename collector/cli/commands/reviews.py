"""`reviews`: see what waits for a person, and decide."""

from __future__ import annotations

import getpass
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from collector.cli.commands.dead_letters import every_page
from collector.cli.common import JsonOption, UrlOption, out, print_json, reporting_errors

commands = typer.Typer()


@commands.command()
def reviews(
    id: Annotated[str | None, typer.Argument(help="One review, to show with its evidence.")] = None,
    decision: Annotated[Literal["approve", "edit", "reject"] | None, typer.Argument(help="Decide it.")] = None,
    value: Annotated[Path | None, typer.Option(help="For `edit`: a JSON file with the new value.")] = None,
    note: Annotated[str | None, typer.Option(help="Recorded with the decision.")] = None,
    reviewer: Annotated[str | None, typer.Option(help="Default: your user name.")] = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the open reviews, show one, or decide one."""
    from collector.recordings import files
    from groundwire._http import Api, segment

    if (decision == "edit") != (value is not None):
        raise typer.BadParameter("`edit` and --value go together")
    api = Api(url)
    with reporting_errors():
        if id is None:
            found = every_page(api, "/v1/reviews", "reviews")
            return print_json({"reviews": found}) if as_json else _list(found)
        if decision is None:
            review = api.call("GET", f"/v1/reviews/{segment(id)}")
            return print_json(review) if as_json else _show(review)
        body = {"decision": decision, "reviewer": reviewer or getpass.getuser(), "note": note}
        review = api.call(
            "POST", f"/v1/reviews/{segment(id)}", body | ({"value": files.read_json(value)} if value else {})
        )
    return print_json(review) if as_json else out.print(f"Decided: {decision}. The session can go on.")


def _list(found: list[dict[str, Any]]) -> None:
    from collector.cli.render.verdicts import shown

    for review in found:  # not a table, which would fold the id that has to be copied
        out.print(review["id"], style="bold", soft_wrap=True)
        out.print(f"  {review['opened'][:19]}  {shown(review['session_id'])}: {shown(review['reason'])}")
    if not found:
        out.print("There are no open reviews.")


def _show(review: dict[str, Any]) -> None:
    from collector.cli.render.verdicts import shown, status, table

    standing = "sent back" if "sent_back" in review else review["status"]
    out.print(f"{shown(review['field'])} in session {shown(review['session_id'])}: {standing}", style="bold")
    out.print(shown(review["reason"], 1000), f"\nProposed: {shown(review['value'], 4000)}")
    for line in _course(review):
        out.print(line, soft_wrap=True)  # a folded id could not be copied
    out.print()
    attempts, roles = (
        table("Layer", "Value", "Why it was refused", title="Attempts"),
        table("Agent", "Saw", "Produced", title="Roles"),
    )
    calls = table("Tool", "Standing", "Arguments", "Result", title="Tool calls")
    for attempt in review["attempts"]:
        attempts.add_row(attempt["layer"] or "error", shown(attempt["value"]), shown(" ".join(attempt["errors"])))
    for role in review["roles"]:
        roles.add_row(*(shown(role[key]) for key in ("agent", "saw", "produced")))
    for call in review["observations"]:
        calls.add_row(shown(call["tool"]), status(call["standing"]), shown(call["arguments"]), shown(call["result"]))
    out.print(*(rows for rows in (attempts, roles, calls) if rows.row_count))


def _course(review: dict[str, Any]) -> Iterator[str]:
    """What led to a review, and what came of it."""
    from collector.cli.render.verdicts import shown
    from processors.gateway.reviews import decision_of

    if earlier := review.get("follows"):
        yield f"Earlier review: {earlier}"
    if review["status"] == "open":
        yield f"Schema: {shown(review['schema'], 4000)}"
        return
    yield f"Decision: {shown(decision_of(review))}"
    if back := review.get("sent_back"):
        yield f"The pipeline sent back {shown(back['value'], 4000)}"
        yield f"Why: {shown(back['reason'], 2000)}"
        yield f"New review: {back['review']}"
    elif review["status"] != "reject":
        yield f"Committed: {shown(review['committed'], 4000)}"
