"""Makes a case of an exported session, as it stood when one of its answers was submitted."""

from __future__ import annotations

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from collector.ingest.chain import Chain
from collector.recordings import answers, cases, files
from collector.recordings.files import BadFile
from collector.recordings.reader import MEMBER, Exported, Recording
from groundwire._wire import ReconcileRequest
from processors.runs.events import Reconciled
from processors.spans.times import nanoseconds, rfc3339


def stored_answers(export: dict[str, Any]) -> list[Reconciled]:
    return [event for event in Exported.model_validate(export[MEMBER]).events if isinstance(event, Reconciled)]


def by_number(export: dict[str, Any], listed: list[dict[str, Any]]) -> dict[int, Reconciled]:
    """An export's answers, under the numbers that the session's list of verdicts gives them."""
    stored = {(rfc3339(event.time), json.dumps(event.request)): event for event in stored_answers(export)}
    keys = {one["number"]: (one["time"], json.dumps(one["request"])) for one in listed}
    return {number: stored[key] for number, key in keys.items() if key in stored}


class Contradicted(BadFile):
    """The outcome that was asked for goes against a person's label."""


def expectation(stored: Reconciled, outcome: str | None = None) -> dict[str, Any]:
    """What people have said of an answer or, if nobody has said anything, the verdict that it got."""
    counts, parts = stored.verdict["counts"], defaultdict[str, list[dict[str, Any]]](list)
    if not (outcome or stored.labelled):
        bounds = {"max_repaired": counts["repaired"], "max_unsupported": counts["unsupported"]}
        caught = [part for finding in stored.catches.values() for part in _parts(stored, finding)]
        return {"outcome": stored.verdict["outcome"], "caught": caught or None} | bounds
    for finding in stored.labelled.values():
        parts[finding["label"]["label"]] += _parts(stored, finding)
    is_false = "confirmed" in parts
    if outcome == "clean" and is_false:
        raise Contradicted("the answer cannot be expected clean, since one of its findings is labelled `confirmed`")
    if counts["unverified"]:
        labelled: str | list[str] = "inconclusive"
    elif is_false:
        labelled = "intercepted"
    else:  # nobody has said whether the other catches are right
        labelled = ["clean", "intercepted"] if stored.unlabelled else "clean"
    return {
        "outcome": outcome or labelled,
        "caught": parts["confirmed"] or None,
        "left_alone": parts["false_alarm"] or None,
    }


def _parts(stored: Reconciled, finding: dict[str, Any]) -> list[dict[str, Any]]:
    """The finding's place, unless that is the whole answer, for which the outcome speaks."""
    place: dict[str, Any] = {"path": finding["path"]} if finding.get("path") else {}
    if isinstance(whole := stored.at(finding), str) and finding.get("start") is not None:
        has_a_bom = not place and whole.startswith("\ufeff")  # which is dropped when the file is read
        place |= {"text": whole[finding["start"] : finding["end"]], "start": finding["start"] - has_a_bom}
    return [place] if place else []


def case_files(
    export: dict[str, Any], stored: Reconciled, chain: Chain, outcome: str | None = None, session: str | None = None
) -> dict[str, str]:
    """The text of each file, by name. `outcome` is the right one, if the stored verdict was wrong."""
    asked = ReconcileRequest.model_validate(stored.request)
    expected = expectation(stored, outcome) | {
        "session": session,
        "profile": asked.profile,
        "strict": asked.strict,
        "given": asked.given or None,
        "tool_calls": stored.request.get("tool_calls") or None,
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
