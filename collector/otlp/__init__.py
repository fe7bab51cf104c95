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

from processors.evidence.decoding import without_half_characters

__all__ = ["Request"]

MAX_REQUEST = 64 << 20
PROJECT_HEADER = "x-project-name"
PROJECT_KEY = "openinference.project.name"

_IDS = ("traceId", "spanId", "parentSpanId", "trace_id", "span_id", "parent_span_id")
_HEX = re.compile(r"(?:[0-9a-fA-F]{2})+")


class Malformed(ValueError):
    """Not an OTLP trace request. Sending it again would not help."""


def from_protobuf(body: bytes) -> Request:
    try:
        return Request.FromString(body)
    except DecodeError as error:
        raise Malformed(f"not an OTLP trace request in protobuf: {error}") from None


def json_to_protobuf(body: bytes) -> bytes:
    try:
        document = from_json(without_half_characters(body.decode("utf-8-sig")))
    except ValueError as error:
        raise Malformed(f"not JSON: {error}") from None
    return from_document(document).SerializeToString()


def from_document(document: Any) -> Request:
    """OTLP/JSON writes ids in hex, where protobuf's own JSON has base64. Their lengths tell the two apart."""
    if not isinstance(document, dict):
        raise Malformed("an OTLP request is a JSON object")
    try:
        for resource in _members(document, "resourceSpans", "resource_spans"):
            for scope in _members(resource, "scopeSpans", "scope_spans"):
                for span in _members(scope, "spans"):
                    for holder in (span, *_members(span, "links")):
                        for key in _IDS:
                            if value := holder.get(key):
                                holder[key] = _as_base64(value)
        return json_format.ParseDict(document, Request(), ignore_unknown_fields=True)
    except (json_format.ParseError, AttributeError, TypeError, ValueError, OverflowError) as error:
        raise Malformed(f"not an OTLP trace request: {str(error)[:300]}") from None


def _members(holder: dict[str, Any], *keys: str) -> list[Any]:
    return next((holder[key] for key in keys if holder.get(key)), [])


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
