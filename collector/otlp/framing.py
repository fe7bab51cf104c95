"""Spans kept as the bytes that they were serialised to, and put into a request without being parsed again.

Protobuf messages merge by concatenation, so a span is stamped by appending one attribute's bytes to it. That leaves
only the lengths around it to write, at a third of the cost of copying messages.
"""

from __future__ import annotations

from collections.abc import Iterable

import msgspec
from opentelemetry.proto.trace.v1.trace_pb2 import ResourceSpans, ScopeSpans, Span

from collector import otlp
from processors.spans.sessions import SESSION_KEY

_RESOURCE_SPANS, _SCOPE_SPANS, _SPANS = b"\x0a", b"\x12", b"\x12"  # fields 1, 2 and 2, length-delimited


class Group(msgspec.Struct, gc=False):
    """Spans of one resource and scope."""

    resource: bytes
    """A `ResourceSpans` with no scopes."""
    scope: bytes
    """A `ScopeSpans` with no spans."""
    spans: list[bytes] = []
    unstamped: list[int] = []
    """Positions of those that have no `session.id`."""


def envelopes(origin: ResourceSpans, scope: ScopeSpans) -> tuple[bytes, bytes]:
    resource = ResourceSpans(
        resource=origin.resource if origin.HasField("resource") else None, schema_url=origin.schema_url
    )
    library = ScopeSpans(scope=scope.scope if scope.HasField("scope") else None, schema_url=scope.schema_url)
    return resource.SerializeToString(), library.SerializeToString()


def request(groups: Iterable[Group], session: str | None) -> bytes:
    """An `ExportTraceServiceRequest`, with the session on each span that had none."""
    stamp = Span(attributes=otlp.attributes({SESSION_KEY: session})).SerializeToString()
    chunks: list[bytes] = []
    for group in groups:
        stamps = [b""] * len(group.spans)
        for position in group.unstamped:
            stamps[position] = stamp
        inner = [group.scope]
        for span, added in zip(group.spans, stamps, strict=True):
            inner += (_SPANS, _varint(len(span) + len(added)), span, added)
        size = sum(map(len, inner))
        opening = group.resource + _SCOPE_SPANS + _varint(size)
        chunks += (_RESOURCE_SPANS, _varint(len(opening) + size), opening, *inner)
    return b"".join(chunks)


def _varint(number: int) -> bytes:
    digits = bytearray()
    while number > 0x7F:
        digits.append(number & 0x7F | 0x80)
        number >>= 7
    digits.append(number)
    return bytes(digits)
