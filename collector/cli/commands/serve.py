"""`serve` and `demo`."""

from __future__ import annotations

import gc
import os
from contextlib import ExitStack
from typing import Annotated

import typer

from collector.cli.common import ConfigOption, err, reporting_errors

commands = typer.Typer()

PhoenixOption = Annotated[
    bool, typer.Option("--phoenix", help="Start a local Phoenix too (needs the `phoenix` extra).")
]


@commands.command()
def serve(config: ConfigOption = None, phoenix: PhoenixOption = False) -> None:
    """Run the sidecar."""
    import uvloop

    from collector import logs, server
    from collector.config import load
    from collector.local import phoenix as local_phoenix

    with reporting_errors(), ExitStack() as stack:
        settings = load(config, {"PHOENIX_URL": "http://127.0.0.1", **os.environ} if phoenix else os.environ)
        logs.configure(settings.logs)
        if phoenix:
            err.print("Starting Phoenix, which takes up to half a minute.")
            url = stack.enter_context(local_phoenix.running(settings.store.folder / "phoenix"))
            err.print(f"Phoenix is at {url}")
            settings = load(config, {**os.environ, "PHOENIX_URL": url})
        gc.freeze()  # what start-up made never becomes garbage, so collections need not walk it
        uvloop.run(server.serve(settings))


@commands.command()
def demo(
    model: Annotated[
        str | None, typer.Option(help="A LiteLLM model id, to use in place of the scripted model.")
    ] = None,
    phoenix: PhoenixOption = False,
    url: Annotated[str | None, typer.Option(help="Use this running sidecar, and not a private one.")] = None,
) -> None:
    """Run a multi-agent pipeline through a sidecar, and show what was caught."""
    from importlib.util import find_spec

    from collector.errors import StartupError

    if phoenix and url:
        raise typer.BadParameter("a running sidecar has its own Phoenix; leave out --phoenix or --url")
    with reporting_errors():
        if not (
            find_spec("smolagents")
            and find_spec("openinference")
            and find_spec("openinference.instrumentation.smolagents")
        ):
            raise StartupError("the demo needs the `demo` extra: in Groundwire's checkout, pip install '.[demo]'")
        from collector.demo.show import run

        run(model, phoenix, url)
