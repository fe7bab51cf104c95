"""Writes the answers that people have labelled in a running sidecar as an evaluation set."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from collector.config import Config
from collector.ingest.chain import Chain
from collector.recordings import capture, cases
from collector.recordings.files import BadFile
from collector.recordings.reader import MEMBER
from groundwire._http import Api, segment
from processors.runs.events import Reconciled
from processors.spans.times import rfc3339


def write(api: Api, listed: Iterable[dict[str, Any]], folder: Path, settings: Config) -> tuple[list[Path], list[str]]:
    """The cases' folders, and a warning for each answer that was left out. An earlier export's case is replaced.

    `listed` are the labelled findings, as `/v1/catches` gives them.
    """
    if folder.exists() and cases.is_case(folder):
        raise BadFile(f"{folder}: it is one case; name a folder for the set")
    written, warnings, chain = [], [], Chain(settings.processors)
    wanted = dict.fromkeys((one["session_id"], one["time"]) for one in listed)
    for session in dict.fromkeys([*(session for session, _ in wanted), *_exported_before(folder)]):
        export = api.find(f"/v1/sessions/{segment(session)}/export")
        for stored in capture.stored_answers(export) if export else ():
            case = folder / _name(session, stored)
            if not stored.labelled:
                warnings += [f"{case}: its labels have been taken back, so delete it"] * case.exists()
            elif (session, rfc3339(stored.time)) not in wanted:
                continue
            elif stored.complete and not export[MEMBER]["complete"]:
                warnings.append(f"an answer of session {session} was left out, since its evidence has expired")
            else:
                capture.write(case, capture.case_files(export, stored, chain, session=session), force=True)
                written.append(case)
    return written, warnings


def _exported_before(folder: Path) -> Iterator[str]:
    """The sessions of the cases that are in the folder."""
    for case in cases.entries(folder) if folder.exists() else ():
        with suppress(BadFile):
            yield from filter(None, [cases.expectation(case).session])


def _name(session: str, stored: Reconciled) -> str:
    """Any session id gives a safe name, and the same answer gives the same name in every sidecar."""
    readable = "-".join(re.findall(r"[A-Za-z0-9]+", session))[:48].strip("-")
    return f"{readable or 'session'}-{sha256(f'{session} {stored.time}'.encode()).hexdigest()[:8]}"
