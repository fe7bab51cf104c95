"""`validate`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collector.cli.common import BAD_INPUT, ConfigOption, out, reporting_errors

if TYPE_CHECKING:
    from collector.config import Config

commands = typer.Typer()


@commands.command()
def validate(
    file: Annotated[Path | None, typer.Argument(help="A config. A workflow or a plan needs its option.")] = None,
    config: ConfigOption = None,
    workflow: Annotated[Path | None, typer.Option(help="A workflow, as YAML or JSON.")] = None,
    plan: Annotated[Path | None, typer.Option(help="A plan, as YAML or JSON.")] = None,
) -> None:
    """Check a config, its workflows and a plan before anything runs. Exits 1 for an invalid plan, 2 on bad input."""
    from collector.cli.render.verdicts import shown
    from collector.config import load
    from collector.recordings.files import BadFile, read_as
    from processors.gateway.workflow import Workflow

    if file and config:
        raise typer.BadParameter("name the config once: as FILE or with --config")
    config, settings, codes = file or config, None, [0]

    @contextmanager
    def going_on() -> Iterator[None]:
        """One bad file does not hide what is wrong with the next."""
        try:
            with reporting_errors():
                yield
        except typer.Exit:
            codes.append(BAD_INPUT)

    if config or not (workflow or plan):
        with going_on():
            settings = load(config)
            names = shown(", ".join(settings.gateway.workflows)) or "none"
            out.print(f"{config or 'The packaged config'}: valid. Workflows: {names}.", soft_wrap=True)
    if workflow:
        with going_on():
            read = read_as(Workflow, workflow)
            if not (read.fields or read.agents):
                raise BadFile(f"{workflow}: it has no fields and no agents")
            fields, agents = (shown(", ".join(names)) or "none" for names in (read.fields, read.agents))
            out.print(f"{workflow}: valid. Fields: {fields}. Agents: {agents}.", soft_wrap=True)
    if plan:
        with going_on():
            codes.append(int(not _check_plan(plan, settings)))
    raise typer.Exit(max(codes))


def _check_plan(path: Path, settings: Config | None) -> bool:
    from collector.cli.render.verdicts import shown
    from collector.recordings.files import read_as
    from collector.services.embeddings import Meaning
    from processors.gateway import plans

    plan = read_as(plans.Plan, path)
    checked = plans.validate(plan, Meaning(settings.plans) if settings and settings.plans else plans.by_wording)
    order = shown(" → ".join(", ".join(stage) for stage in checked.order), 2_000) or "no tasks"
    out.print(f"{path}: valid. Order: {order}." if checked.valid else f"{path}: invalid.", soft_wrap=True)
    for problem in checked.problems:
        style = "yellow" if problem.kind == "redundant" else "red"
        out.print(f"  {problem.kind}: {shown(problem.reason)}", style=style, soft_wrap=True)
    if checked.truncated:
        out.print("  There are more than are listed.")
    return checked.valid
