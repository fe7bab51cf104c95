"""Which session a trace belongs to.

Sources, strongest first:

    1. `session.id` on a span, on its resource, or the header `x-session-id`     certain on sight
    2. the one open session whose resource matches                               certain on sight
    3. the framework's own key, from the outermost span that has one             certain once the root is here
    4. the trace id                                                              certain once the root is here

This module weighs the spans that it is given. The store makes the first certain source final.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import msgspec

from groundwire._wire import MAX_ID_LENGTH, UNSCRUBBED_KEY
from groundwire.plugin import Attributes, Facts, Processor, Span
from processors.spans.trace import Trace

SESSION_KEY = "session.id"
THREAD_KEYS = (
    "gen_ai.conversation.id",
    "gcp.vertex.agent.session_id",
    *(f"traceloop.association.properties.{name}" for name in ("session_id", "thread_id", "conversation_id")),
    *(
        f"{where}.{name}"
        for where in ("ai.telemetry.metadata", "ai.settings.context")
        for name in ("sessionId", "threadId")
    ),
    "langfuse.session.id",
    # `langsmith.trace.session_id` is not among these: it is the id of the project.
    *(f"langsmith.metadata.{name}" for name in ("thread_id", "session_id", "conversation_id")),
)
_STRENGTH = {"span": 0, "resource": 1, "header": 2}


def session(header: str = "x-session-id", thread_keys: Sequence[str] = THREAD_KEYS) -> Processor:
    """Reads the session that a span names. `thread_keys` are attributes that hold a framework's own key."""
    header, any_thread_key = header.lower(), frozenset(thread_keys)

    def read(span: Span, facts: Facts) -> None:
        if found := named(span.attributes):
            facts.session = found
        elif found := named(span.resource):
            facts.session, facts.session_source = found, "resource"
        elif found := span.headers.get(header):
            facts.session, facts.session_source = found, "header"
        elif not span.attributes.raw.keys().isdisjoint(any_thread_key):
            facts.thread = span.attributes.text(*thread_keys)

    return read


def named(attributes: Attributes) -> str | None:
    """Logfire scrubs every `session.id` to the same words, which would make one session of all runs."""
    found = attributes.text(SESSION_KEY)
    return attributes.text(UNSCRUBBED_KEY) if found and found.startswith("[Scrubbed due to") else found


def usable(session_id: str | None) -> bool:
    return session_id is not None and 0 < len(session_id) <= MAX_ID_LENGTH


def declared(spans: Iterable[Facts]) -> str | None:
    """The strongest session id among spans that arrived together; of equals, the outermost."""
    claims = [span for span in spans if span.session and usable(span.session)]
    best = min(claims, key=lambda s: (_STRENGTH[s.session_source], s.parent_id is not None, s.start), default=None)
    return best.session if best else None


def guess(trace: Trace) -> str:
    """The session of a trace that names none."""
    keyed = [span for span in trace if usable(span.thread)]
    outermost = min(keyed, key=lambda s: (s.parent_id is not None, trace.depths[s.span_id]), default=None)
    return (outermost and outermost.thread) or trace.id


def has_remote_root(trace: Trace) -> bool:
    """Whether the trace began in a process that may never report to us. Only to be believed after `hold`."""
    return any(map(trace.is_remote_root, trace))


class Window(msgspec.Struct, frozen=True):
    """A session opened with `POST /v1/sessions`, from `opened` to `closes` in nanoseconds."""

    session_id: str
    resource: dict[str, str]
    opened: int
    closes: int


def adopter(windows: Iterable[Window], resource: Attributes, start: int) -> str | None:
    """The session that adopts a trace whose first-seen span started at `start`. When two match, neither does."""
    matching = {
        window.session_id
        for window in windows
        if window.opened <= start <= window.closes and all(resource.text(k) == v for k, v in window.resource.items())
    }
    return matching.pop() if len(matching) == 1 else None
