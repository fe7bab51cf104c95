"""A session as a recording: OTLP/JSON in OpenInference's terms, with what is not a span in a member of its own."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace
from opentelemetry.proto.trace.v1.trace_pb2 import SpanFlags, Status
from pydantic_core import to_jsonable_python

from collector import otlp
from collector.recordings.reader import MEMBER, Exported
from collector.services.history import History
from collector.store.traces import Origin
from groundwire.plugin import Facts
from processors.runs.events import Reconciled
from processors.spans.dialects import openinference
from processors.spans.trace import Trace


def export(history: History) -> dict[str, Any]:
    origins = {head.id: head.origin for head in history.gathered.heads}
    resources = [resource_spans(trace, origins[trace.id], history.session) for trace in history.gathered.traces()]
    calls = [
        {"tool": seen.tool, "arguments": seen.arguments, "result": seen.result, "error": seen.span.error}
        for seen in history.run.evidence.observations
        if seen.standing != "unreadable"
    ]
    # Where a verdict was counted means nothing to another sidecar.
    events = [
        one.model_copy(update={"counted": None}) if isinstance(one, Reconciled) else one for one in history.events
    ]
    own = Exported(session_id=history.session, complete=history.gathered.complete, events=events, state=history.state)
    return {
        "resourceSpans": resources,
        MEMBER: own.model_dump(by_alias=True) | {"calls": to_jsonable_python(calls, inf_nan_mode="null")},
    }


def resource_spans(trace: Trace, origin: Origin, session: str) -> dict[str, Any]:
    scopes, said = defaultdict(list), defaultdict(list)
    for one in sorted(trace.heard, key=lambda one: one.order):
        said[one.span_id, one.side == "reply"].append(one.message)
    for span in trace:
        whole = replace(span, prompt=said[span.span_id, False], reply=said[span.span_id, True])
        scopes[span.scope or ""].append(_span(trace.id, whole, session))
    named = {"service.name": origin.service, "service.version": origin.version, otlp.PROJECT_KEY: origin.project}
    scoped = [{"scope": {"name": name}, "spans": spans} for name, spans in scopes.items()]
    return {"resource": {"attributes": _attributes(named)}, "scopeSpans": scoped}


def _span(trace_id: str, facts: Facts, session: str) -> dict[str, Any]:
    values = openinference.attributes(facts) | {"session.id": session}
    values[openinference.OWN_KEY] = json.dumps(
        to_builtins({name: getattr(facts, name) for name in openinference.OWN_FACTS})
    )
    span = {"traceId": trace_id, "spanId": facts.span_id, "parentSpanId": facts.parent_id or "", "name": facts.name}
    status = {} if facts.error is None else {"status": {"code": Status.STATUS_CODE_ERROR, "message": facts.error}}
    times = {"startTimeUnixNano": str(facts.start), "endTimeUnixNano": str(facts.end)}
    remote = SpanFlags.SPAN_FLAGS_CONTEXT_HAS_IS_REMOTE_MASK | SpanFlags.SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK
    flags = {"flags": remote} if facts.remote_parent else {}
    return {**span, **times, **flags, "attributes": _attributes(values), **status}


def _attributes(values: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {"key": key, "value": {"intValue": str(value)} if isinstance(value, int) else {"stringValue": value}}
        for key, value in values.items()
        if value is not None
    ]
