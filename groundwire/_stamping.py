"""The span processor that puts a session's id on its spans and remembers which of them have ended or were dropped."""

from __future__ import annotations

import inspect
import logging
import re
import threading
from collections import deque
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.sampling import Decision, Sampler, SamplingResult

from groundwire._errors import GroundwireError
from groundwire._wire import SAMPLED_KEY, UNSCRUBBED_KEY

log = logging.getLogger("groundwire")

_BY_CHANCE = re.compile(r"TraceIdRatioBased\{(?!1(?:\.0)?\})")
_REMEMBERED = 10_000


@dataclass(eq=False)
class Scope:
    """The spans of one session in this process."""

    session_id: str
    ended: list[tuple[int, int]] = field(default_factory=list)
    """Trace id and span id."""
    sampled: bool = False
    """A sampler dropped some of the session's spans, or may have."""
    warned: bool = False


current: ContextVar[Scope | None] = ContextVar("groundwire_run", default=None)


def current_span_id() -> str | None:
    ids = trace.get_current_span().get_span_context()
    return f"{ids.span_id:016x}" if ids.is_valid else None


class Stamper(SpanProcessor):
    """A span belongs to the session of its context, else to that of its trace, else to the whole-process session."""

    def __init__(self, keys: tuple[str, ...], sampler: Sampler) -> None:
        self._keys, self.sampler = keys, sampler
        self._sampled_sessions: deque[str] = deque(maxlen=_REMEMBERED)
        self._lock = threading.Lock()
        self._open: list[Scope] = []
        self._whole_process: Scope | None = None
        self._traces: dict[int, Scope] = {}

    def open(self, run: Scope, whole_process: bool) -> None:
        with self._lock:
            if self._open and (whole_process or self._whole_process):
                raise GroundwireError(
                    f"session {self._open[0].session_id!r} is still open, and a whole_process session must be the only "
                    "one: it would take the other's spans"
                )
            self._open.append(run)
            self._whole_process = run if whole_process else None

    def close(self, run: Scope) -> None:
        with self._lock:
            self._open.remove(run)
            self._whole_process = None
            self._traces = {trace_id: owner for trace_id, owner in self._traces.items() if owner is not run}

    def may_have_dropped(self, session_id: str) -> bool:
        """Whether the sampler drops traces by chance, or dropped a span of this session in an earlier turn."""
        with self._lock:
            return session_id in self._sampled_sessions or _BY_CHANCE.search(self.sampler.get_description()) is not None

    def on_drop(self, trace_id: int) -> None:
        with self._lock:
            run = current.get() or self._traces.get(trace_id) or self._whole_process
            if run is not None and run in self._open and not run.sampled:
                run.sampled = True
                self._sampled_sessions.append(run.session_id)

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        ids = span.get_span_context()
        with self._lock:
            run = current.get() or self._traces.get(ids.trace_id) or self._whole_process
            if run is None:
                return
            if run in self._open:
                self._traces.setdefault(ids.trace_id, run)
        stamps = dict.fromkeys(self._keys, run.session_id)
        span.set_attributes(stamps)
        end = span.end

        # A span past its attribute limit evicts the oldest, which is ours, and `on_end` is too late to put it back.
        def stamp_and_end(end_time: int | None = None) -> None:
            if span.is_recording():
                if "session.id" not in (span.attributes or ()):
                    span.set_attributes(stamps)
                if run.sampled:
                    span.set_attribute(SAMPLED_KEY, True)
                end(end_time)
                if ids.trace_flags.sampled:
                    run.ended.append((ids.trace_id, ids.span_id))

        span.end = stamp_and_end  # type: ignore[method-assign]

    def on_end(self, span: ReadableSpan) -> None:
        attributes = span.attributes or {}
        if "session.id" in attributes or not ("tool.name" in attributes or "gen_ai.tool.name" in attributes):
            return
        for run in [run for run in self._open if not run.warned]:
            run.warned = True
            log.warning(
                "Tool span %r ended outside any session while %r was open, so it is not that session's evidence. "
                "If the framework loses context in threads, use groundwire.Session(whole_process=True).",
                span.name,
                run.session_id,
            )

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        return True  # the SDK stops flushing at the first processor that answers otherwise


_stampers: WeakKeyDictionary[TracerProvider, Stamper] = WeakKeyDictionary()
_attaching = threading.RLock()


def attach(provider: trace.TracerProvider | None) -> tuple[TracerProvider, Stamper]:
    """The provider (by default the global one) and its stamper, which is added on first use."""
    provider = provider or trace.get_tracer_provider()
    keys = ("session.id", UNSCRUBBED_KEY) if type(provider).__module__.startswith("logfire.") else ("session.id",)
    provider = getattr(provider, "provider", provider)  # Logfire's is a proxy
    if not isinstance(provider, TracerProvider):
        raise GroundwireError(
            "no OpenTelemetry SDK tracer provider is set up: configure tracing before opening a session, "
            "or pass yours as tracer_provider="
        )
    with _attaching:
        if provider not in _stampers:
            _stampers[provider] = Stamper(keys, provider.sampler)
            _report_drops(provider.sampler)
            # phoenix.otel's provider removes its own exporter when a processor is added, unless it is told not to.
            keep: dict[str, Any] = {"replace_default_processor": False}
            accepted = inspect.signature(provider.add_span_processor).parameters
            provider.add_span_processor(_stampers[provider], **(keep if keep.keys() <= accepted.keys() else {}))
        return provider, _stampers[provider]


def _report_drops(sampler: Sampler) -> None:
    """A dropped span reaches no span processor, so the sampler's decisions are watched, and never changed.

    The sampler itself is wrapped, since each tracer that already exists holds it. Providers may share one.
    """
    if "should_sample" in vars(sampler):
        return
    decide = sampler.should_sample

    def should_sample(parent_context: Context | None, trace_id: int, *more: Any, **named: Any) -> SamplingResult:
        result = decide(parent_context, trace_id, *more, **named)
        if result.decision is not Decision.RECORD_AND_SAMPLE:
            with _attaching:
                stampers = [stamper for stamper in _stampers.values() if stamper.sampler is sampler]
            for stamper in stampers:
                stamper.on_drop(trace_id)
        return result

    vars(sampler)["should_sample"] = should_sample
