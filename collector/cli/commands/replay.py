"""`replay` and `import`."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from collector.cli.common import ConfigOption, JsonOption, UrlOption, out, print_json, reporting_errors

if TYPE_CHECKING:
    from collector.config import Config

commands = typer.Typer()


@commands.command()
def replay(
    sources: Annotated[list[str], typer.Argument(help="Exported files, or ids of sessions in a running sidecar.")],
    config: ConfigOption = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run stored answers again under a config, and show which verdicts moved. Exits 1 if any did."""
    from collector.cli.render.verdicts import shown, status, table
    from collector.config import load

    with reporting_errors():
        settings = load(config)
        answers = [answer for source in sources for answer in _replayed(source, settings, url)]
    moved = [answer for answer in answers if answer["moves"]]
    if as_json:
        print_json({"answers": answers})
    else:
        for answer in moved:
            title = f"{shown(answer['session_id'])}, answer {answer['answer']}: {answer['before']} → {answer['after']}"
            rows = table("Item", "Was", "Now", "Why", title=title)
            for move in answer["moves"]:
                rows.add_row(
                    shown(move["item"], 60),
                    *(status(move[side] or "none") for side in ("before", "after")),
                    shown(move["reason"]),
                )
            out.print(rows)
        out.print(f"{len(moved)} of {len(answers)} answers moved.")
    raise typer.Exit(bool(moved))


@commands.command("import")
def import_(file: Annotated[Path, typer.Argument(help="From `groundwire export`.")], url: UrlOption = None) -> None:
    """Store an exported session in a running sidecar."""
    from collector.cli.render.verdicts import shown
    from collector.otlp import MAX_REQUEST
    from collector.recordings.files import read_text
    from groundwire._http import Api

    with reporting_errors():
        stored = Api(url).call("POST", "/v1/imports", read_text(file, MAX_REQUEST).encode())
    out.print(f"Imported session {shown(stored['id'])}: {stored['spans']} spans, {stored['events']} events.")


def _replayed(source: str, settings: Config, url: str | None) -> list[dict[str, Any]]:
    from collector.ingest.chain import Chain
    from collector.recordings.files import BadFile
    from collector.recordings.reader import Recording
    from groundwire._http import Api, segment
    from processors.release import replay as core
    from processors.runs.events import Reconciled
    from processors.spans.times import rfc3339

    is_file = Path(source).is_file() or source.endswith((".json", ".jsonl", ".gz"))
    text = Path(source) if is_file else json.dumps(Api(url).call("GET", f"/v1/sessions/{segment(source)}/export"))
    recording, rows = Recording(text, Chain(settings.processors)), []
    for id, export in recording.exports.items():
        for number, stored in enumerate((event for event in export.events if isinstance(event, Reconciled)), 1):
            again = core.replay(
                stored, recording.traces(id), export.events, export.state, settings.rules, recording.whole
            )
            outcomes = {
                "before": again.before.outcome,
                "after": again.after.outcome,
                "moves": list(map(asdict, again.moves)),
            }
            rows.append({"session_id": id, "answer": number, "time": rfc3339(stored.time), **outcomes})
    if not rows:
        raise BadFile(
            f"{source}: it has no stored answer. For spans and an answer in two files, use `groundwire reconcile`."
        )
    return rows
