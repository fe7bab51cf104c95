"""The catalogue of rules."""

from __future__ import annotations

from typing import Annotated

import typer

from collector.cli.common import JsonOption, out, print_json

commands = typer.Typer()


@commands.command()
def rules(
    id: Annotated[str | None, typer.Argument(help="A finding's `rule`, to see its examples.")] = None,
    as_json: JsonOption = False,
) -> None:
    """List the rules: what each proves, and how often it has been right on real runs."""
    from collector.cli.render import catalogue
    from processors.profiles import unknown
    from processors.rules.catalogue import rules as every_rule

    known = every_rule()
    if id is not None and id not in known:
        raise typer.BadParameter(unknown("rule", id, known), param_hint="ID")
    if as_json:
        print_json({"rules": [one.model_dump(exclude_none=True) for one in known.values() if id in (None, one.id)]})
    else:
        out.print(catalogue.entry(known[id]) if id else catalogue.overview(known.values()))
