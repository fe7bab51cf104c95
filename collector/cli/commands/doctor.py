"""`doctor`: which tool calls can back an answer, and what to change where one cannot."""

from __future__ import annotations

import os
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from collector.cli.commands.dead_letters import every_page
from collector.cli.common import ConfigOption, JsonOption, UrlOption, err, out, print_json, reporting_errors

commands = typer.Typer()

Row = dict[str, Any]

_RECORDINGS = (".json", ".jsonl", ".ndjson", ".gz")
_BEHIND = 20
"""Seconds."""


@commands.command()
def doctor(
    run: Annotated[
        str | None,
        typer.Argument(metavar="[SESSION|RECORDING]", help="A session's id, or a file of spans as OTLP/JSON."),
    ] = None,
    session: Annotated[str | None, typer.Option(help="Use only this session of the recording.")] = None,
    profile: Annotated[str | None, typer.Option(help="A profile in the config.")] = None,
    config: ConfigOption = None,
    url: UrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Why was my claim not backed? Shows the tools seen, each one's standing, and the setting that mends it.

    With no argument it tests the reader, and exits 1 if that does not work.
    """
    if run is None:
        return _test_reader(config, as_json)
    is_file = run.endswith(_RECORDINGS) or (os.path.exists(run) and not os.path.isdir(run))  # noqa: PTH110, PTH112
    with reporting_errors():
        if is_file and not url:
            rows, notes = _recorded(Path(run), session, profile, config)
        elif session or config:
            raise typer.BadParameter(f"--session and --config are for a recording, and {run!r} is read as a session")
        else:
            rows, notes = _served(run, profile, url)
    if as_json:
        return print_json({"observations": rows, "remedy": " ".join(notes) or None})
    if rows:
        _show(rows)
    elif not notes:
        out.print("The run has no tool call. Its evidence is the text of its prompts.")
    for note in notes:
        out.print(note, soft_wrap=True)
    return None


def _test_reader(config: Path | None, as_json: bool) -> None:
    from collector.cli.render.verdicts import shown
    from collector.config import load
    from collector.reader import offline
    from collector.reader.probe import probe

    with reporting_errors(), offline.opened(load(config).reader) as reader:
        if reader is None:
            raise typer.BadParameter("name a session or a recording; or set GROUNDWIRE_READER_URL, to test the reader")
        found = probe(reader)
    if as_json:
        print_json({"reader": found})
    else:
        lines = [f"The reader is {shown(found['model'])} at {found['url']}."]
        if found["status"] == "failed":
            lines.append(f"It does not work: {shown(found['reason'])}")
        else:
            lines.append(f"It replied in {found['seconds']:g} s, using {sum(found['tokens'].values()):,} tokens.")
            lines.append(
                "It caught the test lie." if found["caught"] else "It missed the test lie: use a stronger model."
            )
            lines += ["Real answers will take longer: raise `reader.timeout`."] * (
                3 * found["seconds"] > found["timeout"]
            )
        out.print("\n".join(lines), soft_wrap=True)
    raise typer.Exit(not found["caught"])


def _served(session: str, profile: str | None, url: str | None) -> tuple[list[Row], list[str]]:
    from groundwire._http import Api, segment
    from processors.evidence.remedies import UNWATCHED

    api, path = Api(url), f"/v1/sessions/{segment(session)}"
    rows, about = every_page(api, f"{path}/observations", "observations", profile=profile), api.call("GET", path)
    notes = [UNWATCHED[result] for result in sorted({*about["watched"].values()} & UNWATCHED.keys())]
    if (lag := about["watch_lag_s"]) > _BEHIND:
        notes.append(f"Watching is {lag:.0f} s behind. Raise `watch.cpu`, lower `watch.sample`, or add a replica.")
    return rows, [*filter(None, [about["remedy"]]), *notes]


def _recorded(path: Path, session: str | None, profile: str | None, config: Path | None) -> tuple[list[Row], list[str]]:
    from collector.api.sessions import observation_rows
    from collector.config import load
    from collector.ingest.chain import Chain
    from collector.recordings.reader import Recording
    from processors.evidence.remedies import NO_TOOL_SPAN
    from processors.evidence.view import Evidence

    settings = load(config)
    recording = Recording(path, Chain(settings.processors))
    evidence = Evidence(recording.traces(session), settings.rules.profile(profile), complete=recording.whole)
    if session is None and len(recording.sessions) > 1:
        err.print(f"The recording has {len(recording.sessions)} sessions, and all are shown. --session picks one.")
    if recording.skipped:
        err.print(f"{recording.skipped} spans have no valid ids, and are left out.")
    return observation_rows(evidence.observations), [NO_TOOL_SPAN] * evidence.is_unseen


def _show(rows: list[Row]) -> None:
    from collector.cli.render.verdicts import shown, status, table

    calls = table("Tool", "Agent", "Calls", "Standing", "Why")
    calls.columns[3].min_width = len("model_written")
    alike = Counter((row["tool"], row["agent"], row["standing"], row["reason"]) for row in rows)
    for (tool, agent, standing, reason), count in sorted(alike.items()):
        calls.add_row(shown(tool, 60), shown(agent, 60), str(count), status(standing), shown(reason))
    out.print(calls)

    standings = Counter(row["standing"] for row in rows)
    counts = ", ".join(f"{count} {standing}" for standing, count in standings.most_common())
    out.print(f"{len(rows)} tool call{'s' * (len(rows) != 1)}: {counts}.")
    out.print("A call backs facts if it is evidence or computed, or with what it returned before a cut.")
    if standings["unreadable"]:
        out.print("What an unreadable call could have backed is left unverified.")

    tools_by_remedy: dict[str, set[str]] = {}
    for row in sorted(rows, key=lambda row: row["standing"] != "unreadable"):
        if row["remedy"]:
            tools_by_remedy.setdefault(row["remedy"], set()).add(row["tool"])
    for remedy, tools in tools_by_remedy.items():
        out.print("\n" + shown(", ".join(sorted(tools))), style="bold")
        out.print(f"  {shown(remedy, 1000)}", soft_wrap=True)  # a setting that is folded cannot be copied
