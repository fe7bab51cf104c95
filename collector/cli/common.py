"""Options, consoles and error handling that the commands share."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

BAD_INPUT = 2

# Most of what is printed is other people's text, so nothing in a string is markup.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)

ConfigOption = Annotated[Path | None, typer.Option("--config", help="An otel-config.yaml. Default: the packaged one.")]
ReadOption = Annotated[bool, typer.Option("--read/--no-read", help="Ask the reader, if one is set up.")]
StrictOption = Annotated[
    bool | None, typer.Option("--strict/--no-strict", help="Also catch what no source has and nothing refutes.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the API's JSON instead.")]
UrlOption = Annotated[str | None, typer.Option(help="The sidecar. Default: $GROUNDWIRE_URL, or the local one.")]


def print_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value, indent=2) + "\n")


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Turns an error that the user can mend into one line and exit code 2."""
    from collector.config import ConfigError
    from collector.errors import StartupError
    from collector.logs import printable
    from collector.recordings.files import BadFile
    from groundwire import GroundwireError
    from processors.profiles import UnknownProfile
    from processors.reconcile import BadAnswer

    try:
        yield
    except (ConfigError, StartupError, BadFile, BadAnswer, UnknownProfile, GroundwireError) as error:
        err.print("error: " + "\n".join(map(printable, str(error).split("\n"))), style="red")
        raise typer.Exit(BAD_INPUT) from None
