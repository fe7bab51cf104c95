"""Puts each verdict where the user already looks: in Phoenix, as a GUARDRAIL span and an annotation on the session.

A person's label is an annotation of its own.
"""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from html import escape
from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from collector import otlp
from collector.forward.exporters import Cargo
from collector.forward.forwarder import Forwarder
from collector.store import StoreDown, keys
from collector.store.overflow import DiskFull, Spilled
from collector.store.queue import Entry, Lease, encode
from collector.store.traces import Head, Origin
from groundwire._wire import CHECKED, INTERCEPTED, Finding, Verdict
from processors.runs.events import Reconciled

_LONGEST = 200_000
"""Characters of a value. Phoenix shows the gist; the caller has the whole reply."""
_WITHDRAWN = "withdrawn"
_SCORES = {"confirmed": 1, "false_alarm": 0, _WITHDRAWN: None}
"""Their mean, which Phoenix shows, is the precision."""


class Publisher:
    def __init__(self, forwarders: Sequence[Forwarder]) -> None:
        self._forwarders = forwarders

    async def verdict(self, verdict: Verdict, answer: Any, session: str | None, head: Head, began: int) -> None:
        """`head` is the latest trace of the evidence."""
        findings = [finding.model_dump(exclude_none=True) for finding in _notable(verdict)[:200]]
        values: dict[str, str | int] = {"groundwire.outcome": verdict.outcome}
        values |= {f"groundwire.{status}": count for status, count in verdict.counts.items()}
        values |= {
            f"groundwire.reader.{key}": getattr(verdict.reader, key) for key in ("status", "model") if verdict.reader
        }
        output = {"outcome": _summary(verdict), "findings": findings, "answer": verdict.corrected}
        await self.span("groundwire.reconcile", session, head.origin, began, answer, output, values, head.id)
        if session is not None:
            body = json.dumps({"session_id": session} | annotation(verdict, str(began)))
            await self._queue(body.encode(), secrets.token_hex(16), "annotations", session, began)

    async def label(self, session: str, event: Reconciled, index: int, origin: Origin) -> None:
        """Each label on a finding overwrites the last in Phoenix, so one that is still queued is dropped first."""
        finding, identifier = Finding.model_validate(event.verdict["findings"][index]), f"{event.time}-{index}"
        word = finding.label.label if finding.label else _WITHDRAWN
        if event.counted and event.counted.imported:  # Phoenix may lack the session, and takes no annotation without it
            shown = finding.model_dump(exclude_none=True)
            await self.span("groundwire.label", session, origin, time.time_ns(), shown, word, {})
        ids = {one: sha256(f"{session} {identifier} {one}".encode()).hexdigest()[:32] for one in _SCORES}
        for forwarder in (one for one in self._forwarders if one.exporter.takes == "annotations"):
            with suppress(StoreDown):
                await forwarder.queue.remove(Lease(keys.shard_of(session), id.encode(), 0, 0) for id in ids.values())
        body = json.dumps({"session_id": session} | _label_annotation(finding, word, identifier))
        await self._queue(body.encode(), ids[word], "annotations", session)

    async def review(self, review: Mapping[str, Any]) -> None:
        """The evidence stays behind the token. `text` is what a chat service's webhook shows."""
        notice = {key: review[key] for key in ("id", "session_id", "field", "agent", "reason", "opened")}
        text = escape(
            f"Groundwire paused session {review['session_id']} for a review of {review['field']}.", quote=False
        )
        await self._queue(
            json.dumps({"text": text, "review": notice}).encode(),
            secrets.token_hex(16),
            "reviews",
            review["session_id"],
        )

    async def span(
        self,
        name: str,
        session: str | None,
        origin: Origin,
        began: int,
        given: Any,
        output: Any,
        values: Mapping[str, str | int],
        trace_id: str = "",
    ) -> None:
        """A trace of its own in the session and the run's project. It is never evidence: it skips ingest.

        With no session, it is deleted with the run's trace, `trace_id`.
        """
        request = otlp.Request()
        holder = request.resource_spans.add()
        holder.resource.attributes.extend(
            otlp.attributes({"service.name": "groundwire", otlp.PROJECT_KEY: origin.project})
        )
        scope = holder.scope_spans.add()
        scope.scope.name = "groundwire"
        common = {"openinference.span.kind": "GUARDRAIL", "session.id": session}
        span = Span(
            trace_id=secrets.token_bytes(16),
            span_id=secrets.token_bytes(8),
            name=name,
            kind=Span.SPAN_KIND_INTERNAL,
            start_time_unix_nano=began,
            end_time_unix_nano=time.time_ns(),
            status=Status(code=Status.STATUS_CODE_OK),
            attributes=otlp.attributes({**common, **_shown("input", given), **_shown("output", output), **values}),
        )
        scope.spans.append(span)
        await self._queue(request.SerializeToString(), span.trace_id.hex(), "traces", session, began, trace_id)

    async def _queue(
        self, body: bytes, id: str, cargo: Cargo, session: str | None, began: int = 0, trace_id: str = ""
    ) -> None:
        """The caller gets its reply even when there is no room for a copy. A deletion since its work `began` drops it."""
        entry = Spilled.of(id, session or trace_id, encode(Entry(body, id, 1)), session)
        entry = entry._replace(stored=began / 1e9 or entry.stored)
        for forwarder in (one for one in self._forwarders if one.exporter.takes == cargo):
            with suppress(StoreDown, DiskFull):
                await forwarder.put(entry)


def annotation(verdict: Verdict, identifier: str) -> dict[str, Any]:
    """With an identifier of its own, a verdict that is delivered late cannot overwrite a newer one."""
    judged, caught = (sum(verdict.counts.get(status, 0) for status in some) for some in (CHECKED, INTERCEPTED))
    lines = [_summary(verdict), *map(_line, _notable(verdict)[:20])]
    result = {
        "label": verdict.outcome,
        "score": 1 - caught / judged if judged else None,
        "explanation": "\n".join(lines).encode("utf-8", "replace").decode(),
    }
    return {"name": "groundwire", "annotator_kind": "CODE", "result": result, "identifier": identifier}


def _label_annotation(finding: Finding, word: str, identifier: str) -> dict[str, Any]:
    by, note = (finding.label.by, finding.label.note) if finding.label else (None, None)
    explanation = "\n".join(filter(None, (_line(finding), note))).encode("utf-8", "replace").decode()
    return {
        "name": "groundwire.label",
        "annotator_kind": "HUMAN",
        "result": {"label": word, "score": _SCORES[word], "explanation": explanation},
        "metadata": {"rule": finding.rule, "by": by},
        "identifier": identifier,
    }


def _line(finding: Finding) -> str:
    if not finding.by:
        return f"{finding.text or finding.path} ({finding.status}): {finding.reason}"[:300]
    source = finding.source
    passage = f" {source.tool}: “{source.passage[:300]}”" if source and source.passage else ""
    return f"{(finding.text or '')[:200]} ({finding.status}, by the reader): {finding.reason}{passage}"


def _summary(verdict: Verdict) -> str:
    counts = ", ".join(f"{count} {status}" for status, count in verdict.counts.items() if count)
    return f"{verdict.outcome}: {counts or 'nothing to check'}"


def _notable(verdict: Verdict) -> list[Finding]:
    """What was caught comes first, since only the first few are shown."""
    notable = (one for one in verdict.findings if one.status in (*INTERCEPTED, "unverified", "unsourced"))
    return sorted(notable, key=lambda finding: finding.status not in INTERCEPTED)


def _shown(side: str, value: Any) -> dict[str, str]:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    is_json = not isinstance(value, str) and len(text) <= _LONGEST
    return {f"{side}.value": text[:_LONGEST], f"{side}.mime_type": "application/json" if is_json else "text/plain"}
