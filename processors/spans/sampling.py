"""Whether a span shows that a sampler may have dropped other spans of its session."""

from __future__ import annotations

import re

from groundwire._wire import SAMPLED_KEY
from groundwire.plugin import Facts, Span

_THRESHOLD = re.compile(r"(?:^|,)\s*ot=(?:[^,]*;)?th:0*[1-9a-f]")
"""OpenTelemetry's rejection threshold in `tracestate`. Zero keeps every trace."""


def may_lack_spans(span: Span, facts: Facts) -> bool:
    """A threshold keeps or drops whole traces, so a trace that names no session lacks nothing."""
    if not (facts.session or facts.thread):
        return False
    state = span.proto.trace_state
    return SAMPLED_KEY in span.attributes.raw or (bool(state) and _THRESHOLD.search(state) is not None)
