"""Writes the answers that people have labelled in a running sidecar as an evaluation set."""

from __future__ import annotations

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from collector.config import Config
from collector.ingest.chain import Chain
from collector.recordings import capture, cases
from collector.recordings.files import BadFile
from groundwire._http import Api, segment
from processors.runs.events import Reconciled


def write(
    api: Api, sessions: Iterable[str], folder: Path, settings: Config, service: str | None
) -> tuple[list[Path], list[str]]:
    """The cases' folders, and why any answer was left out. A case that an earlier export wrote is replaced."""
    if folder.exists() and cases.is_case(folder):
        raise BadFile(f"{folder}: it is one case; name a folder for the set")
    written, skipped, chain = [], [], Chain(settings.processors)
    for session in sessions:
        export = api.call("GET", f"/v1/sessions/{segment(session)}/export")
        for stored in capture.stored_answers(export):
            if not (stored.labelled and stored.counted and service in (None, stored.counted.service)):
                continue
            if not export["resourceSpans"]:
                skipped.append(f"an answer of session {session}: its evidence has expired")
                continue
            written.append(folder / _name(session, stored))
            capture.write(written[-1], capture.case_files(export, stored, chain), force=True)
    return written, skipped


def _name(session: str, stored: Reconciled) -> str:
    """Any session id gives a safe name, and the same answer gives the same name in every sidecar."""
    readable = "-".join(re.findall(r"[A-Za-z0-9]+", session))[:48].strip("-")
    return f"{readable or 'session'}-{sha256(f'{session} {stored.time}'.encode()).hexdigest()[:8]}"
