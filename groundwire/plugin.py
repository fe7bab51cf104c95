"""What a plugin is written against. There are two kinds, and the built-in ones use the same doors.

A **processor** is given each arriving span and the facts read so far, and fills in what it knows. It runs before the span
is acknowledged. Its factory is registered in the `groundwire.processors` entry point group.

A **check** is given each claim of an answer and the run's evidence, and returns a ruling, or None if the claim is not its
business. It may run in a worker process. Its factory is registered in the `groundwire.checks` group.

A factory takes the plugin's settings as keyword arguments. Neither kind does I/O.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

import msgspec

if TYPE_CHECKING:
    from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
    from opentelemetry.proto.trace.v1.trace_pb2 import Span as ProtoSpan

__all__ = [
    "Attributes", "Call", "Check", "Claim", "Evidence", "Facts", "Kind", "Message", "Processor", "Result", "Role",
    "Ruling", "Span",
]  # fmt: skip

Kind: TypeAlias = Literal["agent", "model", "tool", "retriever", "mcp", "other"]
Role: TypeAlias = Literal["system", "user", "assistant", "tool"]


class Message(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One text, one call of a tool, or one result, in a model call's prompt or reply."""

    role: Role
    text: str | None
    """None for a call, for a result that was not recorded, and for a picture or a file."""
    tool: str | None = None
    call_id: str | None = None
    arguments: str | None = None
    failed: bool = False
    hosted: bool = False
    """The model's provider ran the tool."""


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
    call_id: str | None = None
    """The id by which a prompt's tool message names this call."""
    scope: str | None = None
    """The instrumentation library that recorded a tool call."""
    description: str | None = None
    """The beginning of what a tool says that it does."""
    read_only: bool | None = None
    """A tool's own word on whether it changes anything, such as MCP's `readOnlyHint`."""
    structured: bool = False
    """`output` was put together from a structured attribute or from several, so a length limit cut each string apart."""
    masked: int = 0
    """How many characters shorter masking has made `output`, whose length as recorded shows a length limit."""
    dropped: bool = False
    """The tracer dropped some of the span's attributes. It is filled in before any processor runs."""

    model: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    prompt_length: int = 0
    """Characters in a model call's recorded prompt, which shows whether the tracer limits attribute lengths."""
    prompt: Sequence[Message] = ()
    whole_prompt: bool = False
    """`prompt` has all that the model was told."""
    reply: Sequence[Message] = ()
    """The calls in a model's reply, the results of those that its provider ran, and its words other than `output`."""
    response_id: str | None = None
    """The id under which the provider keeps this reply, for a later call to continue from."""
    continues: str | None = None
    """What names the part of the prompt that the provider holds: an earlier `response_id`, or a conversation."""
    calls_tools: bool = False
    """The reply waits for a tool's result, so it is no answer."""
    is_chore: bool = False
    """The call was asked for a title, a grade, a translation or the like, so its reply is no answer."""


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


@dataclass(eq=False)
class Claim:
    """Something that an answer says."""

    kind: str
    """A finding's kind. Each sentence of prose is also a claim, of the kind `sentence`."""
    text: str
    path: str | None = None
    """A JSON Pointer into the answer; None if the answer is a string."""
    start: int | None = None
    """Code points into that string, as is `end`; None if the claim is a whole value."""
    end: int | None = None


class Call(Protocol):
    """One tool call of the run."""

    @property
    def tool(self) -> str: ...

    @property
    def arguments(self) -> Any: ...

    @property
    def standing(self) -> str: ...

    @property
    def backing(self) -> Any:
        """Its result without the words of any model; None if it may back nothing."""


class Evidence(Protocol):
    @property
    def observations(self) -> Sequence[Call]:
        """Oldest first."""

    @property
    def given(self) -> Sequence[str]:
        """What the caller vouches for."""


Result: TypeAlias = Literal[
    "stated", "derived", "contradicted", "misattributed", "absent", "failed", "unsourced", "unknown", "not_checked"
]


@dataclass(frozen=True)
class Ruling:
    """What the evidence says of a claim. Groundwire's policy decides what follows: a check never edits an answer."""

    result: Result
    rule: str
    """A short id for the rule that decided."""
    reason: str = ""
    """A sentence for the reader of the finding."""
    call: Call | None = None
    """The call that backs or contradicts the claim."""
    passage: str | None = None
    """The words or the row of its result that do."""


Check: TypeAlias = Callable[[Claim, Evidence], Ruling | None]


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
