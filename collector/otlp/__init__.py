"""OTLP requests: from bytes to messages, and the few changes that are made to them on the way out."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest as Request
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span
from pydantic_core import from_json

from collector.otlp.signals import SIGNALS, TRACES, Signal
from processors.evidence.decoding import without_half_characters

__all__ = ["Request"]

MAX_REQUEST = 64 << 20
PROJECT_HEADER = "x-project-name"
PROJECT_KEY = "openinference.project.name"

_IDS = ("traceId", "spanId", "parentSpanId", "trace_id", "span_id", "parent_span_id")
_HEX = re.compile(r"(?:[0-9a-fA-F]{2})+")


class Malformed(ValueError):
    """Not an OTLP request. Sending it again would not help."""


def from_protobuf(body: bytes, signal: Signal = TRACES) -> Any:
    try:
        return signal.request.FromString(body)
    except DecodeError as error:
        raise Malformed(f"not an OTLP request of {signal.name} in protobuf: {error}") from None


def json_to_protobuf(body: bytes, signal: str = "traces") -> bytes:
    try:
        document = from_json(without_half_characters(body.decode("utf-8-sig")))
    except ValueError as error:
        raise Malformed(f"not JSON: {error}") from None
    return bytes(from_document(document, SIGNALS[signal]).SerializeToString())


def from_document(document: Any, signal: Signal = TRACES) -> Any:
    """OTLP/JSON writes ids in hex, where protobuf's own JSON has base64. Their lengths tell the two apart."""
    if not isinstance(document, dict):
        raise Malformed("an OTLP request is a JSON object")
    try:
        _mend_ids(document)
        return json_format.ParseDict(document, signal.request(), ignore_unknown_fields=True)
    except (json_format.ParseError, AttributeError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Malformed(f"not an OTLP request of {signal.name}: {str(error)[:300]}") from None


def _mend_ids(holder: dict[str, Any]) -> None:
    for key, value in holder.items():
        if key in _IDS and value:
            holder[key] = _as_base64(value)
        elif key != "attributes" and isinstance(value, list | dict):
            for inner in value if isinstance(value, list) else [value]:
                if isinstance(inner, dict):
                    _mend_ids(inner)


def _as_base64(id: str) -> str:
    if _HEX.fullmatch(id):
        return b64encode(bytes.fromhex(id)).decode()
    return (
        id if re.fullmatch(r"(?:[\w+/-]{11}=|[\w+/-]{22}==)", id) else "AQ=="
    )  # no valid length: that span is refused


def spans(request: Request) -> Iterator[Span]:
    return (span for resource in request.resource_spans for scope in resource.scope_spans for span in scope.spans)


def attributes(values: Mapping[str, str | int | float | None]) -> list[KeyValue]:
    def typed(value: str | int | float) -> AnyValue:
        if isinstance(value, str):
            return AnyValue(string_value=value.encode("utf-8", "replace").decode())
        return AnyValue(int_value=value) if isinstance(value, int) else AnyValue(double_value=value)

    return [KeyValue(key=key, value=typed(value)) for key, value in values.items() if value is not None]


def in_project(body: bytes, project: str) -> bytes:
    """With the Phoenix project on every resource."""
    request = Request.FromString(body)
    for resource in (part.resource for part in request.resource_spans):
        others = [pair for pair in resource.attributes if pair.key != PROJECT_KEY]
        del resource.attributes[:]
        resource.attributes.extend([*others, *attributes({PROJECT_KEY: project})])
    return request.SerializeToString()


def halves(body: bytes) -> list[bytes]:
    """Two requests with half of the spans each; none if there is only one span."""
    first, second = Request.FromString(body), Request.FromString(body)
    remaining = sum(1 for _ in spans(first)) // 2
    if not remaining:
        return []
    for resource, twin in zip(first.resource_spans, second.resource_spans, strict=True):
        for scope, other in zip(resource.scope_spans, twin.scope_spans, strict=True):
            taken = min(remaining, len(scope.spans))
            remaining -= taken
            del scope.spans[taken:], other.spans[:taken]
    return [first.SerializeToString(), second.SerializeToString()]
