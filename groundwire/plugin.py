"""The processor protocol: how a span becomes the facts that Groundwire stores.

A processor is a callable that is given each arriving span and the facts read so far, and fills in what it knows. It
runs before the span is acknowledged, so it does no I/O. It is made once at start-up by a factory, which is registered in
the `groundwire.processors` entry point group and takes the processor's settings as keyword arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import msgspec

if TYPE_CHECKING:
    from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
    from opentelemetry.proto.trace.v1.trace_pb2 import Span as ProtoSpan

__all__ = ["Attributes", "Facts", "Kind", "Processor", "Span"]

Kind: TypeAlias = Literal["agent", "model", "tool", "retriever", "mcp", "other"]


class Facts(msgspec.Struct, omit_defaults=True, gc=False):
    """What is kept of one span. The first group is filled in before any processor runs."""

    span_id: str
    name: str
    start: int
    """Nanoseconds since the Unix epoch, as is `end`."""
    end: int
    parent_id: str | None = None
    remote_parent: bool = False
    error: str | None = None
    """Why the span failed; None if it did not."""

    session: str | None = None
    """A session id that is certain on sight."""
    session_source: Literal["span", "resource", "header"] = "span"
    thread: str | None = None
    """The framework's own key for the conversation, which names the session only if nothing stronger does."""

    kind: Kind = "other"
    agent: str | None = None
    """The agent's name on an agent span; on another span, the agent that it says it belongs to."""
    follows_agent: bool = False
    """This call runs after its agent's step has ended, and not beneath it."""
    tool: str | None = None
    """The tool's name. Like an agent's, it defaults to the span's."""
    input: str | None = None
    """A tool's arguments or an agent's task, as recorded. It is parsed when read, as is `output`."""
    output: str | None = None
    """A tool's result, an agent's answer or a model's reply; None if the tracer recorded none."""
    scope: str | None = None
    """The instrumentation library that recorded a tool call."""

    model: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    prompt_length: int = 0
    """Characters in a model call's recorded prompt, which shows whether the tracer limits attribute lengths."""


class Attributes:
    """OTLP attributes by key. Values are converted only when asked for, because most are never read."""

    __slots__ = ("raw",)

    def __init__(self, pairs: Iterable[KeyValue]) -> None:
        self.raw: dict[str, KeyValue] = {pair.key: pair for pair in pairs}

    def __contains__(self, key: str) -> bool:
        return key in self.raw

    def get(self, *keys: str) -> Any:
        """The value of the first of these keys that is present, as a Python value; else None."""
        for key in keys:
            if key in self.raw:
                return _python(self.raw[key].value)
        return None

    def text(self, *keys: str) -> str | None:
        """As `get`, with a value that is not a string written as JSON."""
        for key in keys:
            if key in self.raw:
                held = self.raw[key].value
                value = held.string_value or _python(held)
                return value if value is None or isinstance(value, str) else msgspec.json.encode(value).decode()
        return None

    def count(self, *keys: str) -> int:
        """As `get`, for a count however it was typed; 0 if there is none."""
        try:
            return min(max(int(self.get(*keys) or 0), 0), 2**40)
        except (TypeError, ValueError, OverflowError):
            return 0


class Span:
    """One arriving span. A change made to `proto` is forwarded."""

    __slots__ = ("attributes", "headers", "proto", "resource", "scope")

    def __init__(self, proto: ProtoSpan, resource: Attributes, scope: str, headers: Mapping[str, str]) -> None:
        self.proto = proto
        self.attributes = Attributes(proto.attributes)
        self.resource = resource
        self.scope = scope
        self.headers = headers
        """The export request's headers or gRPC metadata, by lower-case name."""

    def event(self, name: str, having: str | None = None) -> Attributes | None:
        """The attributes of the last event of this name, or of the last that has the key `having`."""
        named = (Attributes(event.attributes) for event in reversed(self.proto.events) if event.name == name)
        return next((found for found in named if having is None or having in found), None)


Processor: TypeAlias = Callable[[Span, Facts], None]


def _python(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            return [_python(item) for item in value.array_value.values]
        case "kvlist_value":
            return {pair.key: _python(pair.value) for pair in value.kvlist_value.values}
        case field:
            return getattr(value, field)
