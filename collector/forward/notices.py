"""Puts each verdict where the user already looks: in Phoenix, as a GUARDRAIL span and an annotation on the session."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from collector import otlp
from collector.forward.exporters import Cargo
from collector.forward.forwarder import Forwarder
from collector.store import StoreDown, keys
from collector.store.queue import Entry
from collector.store.traces import Origin
from groundwire._wire import CHECKED, INTERCEPTED, Verdict

_LONGEST = 200_000
"""Characters of a value. Phoenix shows the gist; the caller has the whole reply."""


class Publisher:
    def __init__(self, forwarders: Sequence[Forwarder]) -> None:
        self._forwarders = forwarders

    async def verdict(self, verdict: Verdict, answer: Any, session: str | None, origin: Origin, began: int) -> None:
        counts = {status: count for status, count in verdict.counts.items() if count}
        summary = f"{verdict.outcome}: " + (
            ", ".join(f"{n} {status}" for status, n in counts.items()) or "nothing to check"
        )
        notable = [f for f in verdict.findings if f.status in (*INTERCEPTED, "unverified")]
        findings = [f.model_dump(exclude_none=True) for f in notable[:200]]
        values: dict[str, str | int] = {"groundwire.outcome": verdict.outcome}
        values |= {f"groundwire.{status}": count for status, count in verdict.counts.items()}
        output = {"outcome": summary, "findings": findings, "answer": verdict.corrected}
        await self.span("groundwire.reconcile", session, origin, began, answer, output, values)
        if session is not None:
            judged = sum(counts.get(status, 0) for status in CHECKED)
            explanation = "\n".join([summary, *(f"{f.text or f.path}: {f.reason}"[:300] for f in notable[:20])])
            score = 1 - sum(counts.get(status, 0) for status in INTERCEPTED) / judged if judged else None
            result = {
                "label": verdict.outcome,
                "score": score,
                "explanation": explanation.encode("utf-8", "replace").decode(),
            }
            annotation = {"session_id": session, "name": "groundwire", "annotator_kind": "CODE", "result": result}
            # With one identifier each, a verdict that is delivered late cannot overwrite a newer one.
            annotation["identifier"] = str(began)
            await self._queue(json.dumps(annotation).encode(), secrets.token_hex(16), "annotations")

    async def review(self, review: Mapping[str, Any]) -> None:
        """The evidence stays behind the token. `text` is what a chat service's webhook shows."""
        notice = {key: review[key] for key in ("id", "session_id", "field", "agent", "reason", "opened")}
        text = escape(
            f"Groundwire paused session {review['session_id']} for a review of {review['field']}.", quote=False
        )
        await self._queue(json.dumps({"text": text, "review": notice}).encode(), secrets.token_hex(16), "reviews")

    async def span(
        self,
        name: str,
        session: str | None,
        origin: Origin,
        began: int,
        given: Any,
        output: Any,
        values: Mapping[str, str | int],
    ) -> None:
        """A trace of its own in the session and the run's project. It is never evidence: it skips ingest."""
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
        await self._queue(request.SerializeToString(), span.trace_id.hex(), "spans")

    async def _queue(self, body: bytes, id: str, cargo: Cargo) -> None:
        """The caller gets its reply even when there is no room for a copy."""
        shard = keys.shard_of(id)
        for forwarder in self._forwarders:
            if forwarder.exporter.takes == cargo and forwarder.has_room(len(body)):
                try:
                    await forwarder.queue.put(shard, id, Entry(body, id, 1), None)
                except StoreDown:
                    return
                forwarder.wake(shard)


def _shown(side: str, value: Any) -> dict[str, str]:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    is_json = not isinstance(value, str) and len(text) <= _LONGEST
    return {f"{side}.value": text[:_LONGEST], f"{side}.mime_type": "application/json" if is_json else "text/plain"}
