"""Makes a case of an exported session, as it stood when one of its answers was submitted."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import yaml

from collector.ingest.chain import Chain
from collector.recordings import answers, cases, files
from collector.recordings.files import BadFile
from collector.recordings.reader import MEMBER, Exported, Recording
from groundwire._wire import ReconcileRequest, Verdict
from processors.runs.events import Reconciled
from processors.spans.times import nanoseconds, rfc3339


def stored_answers(export: dict[str, Any]) -> list[Reconciled]:
    return [event for event in Exported.model_validate(export[MEMBER]).events if isinstance(event, Reconciled)]


def case_files(export: dict[str, Any], stored: Reconciled, chain: Chain, outcome: str | None = None) -> dict[str, str]:
    """The text of each file, by name. `outcome` is the right one, if the stored verdict was wrong."""
    asked, verdict = ReconcileRequest.model_validate(stored.request), Verdict.model_validate(stored.verdict)
    expected = {
        "outcome": outcome or verdict.outcome,
        "max_repaired": None if outcome else verdict.counts["repaired"],
        "max_unsupported": None if outcome else verdict.counts["unsupported"],
        "profile": asked.profile,
        "strict": asked.strict,
        "given": asked.given or None,
        "since": asked.since and rfc3339(nanoseconds(asked.since)),
    }
    recording = {
        "resourceSpans": _spans_then(export, stored, asked, chain),
        MEMBER: export[MEMBER] | _session_then(export, stored),
    }
    return {
        "traces.jsonl": json.dumps(recording, separators=(",", ":")) + "\n",
        "answer.md" if isinstance(asked.submitted, str) else "answer.json": answers.spelled(asked.submitted),
        "expect.yaml": yaml.safe_dump(
            {key: value for key, value in expected.items() if value is not None}, sort_keys=False, allow_unicode=True
        ),
    }


def write(folder: Path, texts: dict[str, str], force: bool) -> None:
    present = cases.entries(folder) if folder.exists() else []
    if any(path.is_dir() for path in present):
        raise BadFile(
            f"{folder}: it has subfolders, as a set does; name a folder for the case, such as {folder / 'NAME'}"
        )
    old = [path for path in present if path.name in cases.FILES]
    if old and not force:
        raise BadFile(f"{folder}: it already has a case; --force replaces it")
    for name, text in texts.items():
        files.write(folder / name, text)
    for path in old:
        if path.name not in texts:
            path.unlink()


def _spans_then(export: dict[str, Any], stored: Reconciled, asked: ReconcileRequest, chain: Chain) -> list[Any]:
    """A later tool call must not back an earlier answer. The spans that were still open around it stay."""
    kept = {
        (trace.id, span.span_id)
        for trace in Recording(json.dumps(export), chain).traces()
        if asked.session_id is not None or trace.id in asked.trace_ids
        for span in trace
        if (span.end if span.kind == "tool" else span.start) <= stored.horizon
    }

    def trimmed(scope: dict[str, Any]) -> dict[str, Any]:
        return scope | {"spans": [span for span in scope["spans"] if (span["traceId"], span["spanId"]) in kept]}

    resources = [one | {"scopeSpans": list(map(trimmed, one["scopeSpans"]))} for one in export["resourceSpans"]]
    return [one for one in resources if any(scope["spans"] for scope in one["scopeSpans"])]


def _session_then(export: dict[str, Any], stored: Reconciled) -> dict[str, Any]:
    own = Exported.model_validate(export[MEMBER])
    own.complete &= stored.complete
    if own.state:
        own.state = own.state.as_of(stored.state_version, own.events)
        if own.state.review and own.state.review.opened > stored.time:
            own.state.review = None
    own.events = [*(e for e in own.events if e.time <= stored.time and not isinstance(e, Reconciled)), stored]
    return own.model_dump(by_alias=True)
