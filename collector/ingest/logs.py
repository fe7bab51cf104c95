"""GenAI content that a tracer sends as log events, and not on its spans."""

from __future__ import annotations

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from collector import otlp
from groundwire.plugin import Attributes


def as_spans(logs: ExportLogsServiceRequest) -> otlp.Request:
    """A stand-in for each model call, with its records as span events, so that the processors read them as they do those."""
    request = otlp.Request()
    for origin in logs.resource_logs:
        spans: dict[tuple[bytes, bytes], Span] = {}
        for record in (record for scope in origin.scope_logs for record in scope.log_records):
            name = getattr(record, "event_name", "") or Attributes(record.attributes).text("event.name") or ""
            if name.startswith("gen_ai."):
                at, ids = record.time_unix_nano or record.observed_time_unix_nano, (record.trace_id, record.span_id)
                span = spans.setdefault(ids, Span(trace_id=ids[0], span_id=ids[1], start_time_unix_nano=at))
                span.end_time_unix_nano = at
                span.events.add(name=name, attributes=[*record.attributes, *record.body.kvlist_value.values])
        for span in spans.values():
            span.attributes.extend(otlp.attributes({"gen_ai.operation.name": "chat"}))
        if spans:
            request.resource_spans.add(resource=origin.resource).scope_spans.add().spans.extend(spans.values())
    return request
