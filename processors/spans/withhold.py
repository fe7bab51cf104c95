"""Keeps chosen tools' output out of the store. Such a call is `unreadable`: it backs nothing and refutes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase

from groundwire.plugin import Facts, Processor, Span
from processors.spans.calls import REDACTED, tool_name

_RESULT_WORDS = ("output", "result", "response", "document", "message")


def withhold(tools: Sequence[str], forward: bool = False) -> Processor:
    """`tools` are names or glob patterns. With `forward`, the output still goes to the exporters, through their queues."""

    def read(span: Span, facts: Facts) -> None:
        is_call = facts.kind in ("tool", "retriever", "mcp")
        if is_call and any(fnmatchcase(tool_name(facts), pattern) for pattern in tools):
            facts.output, facts.error = REDACTED, None if facts.error is None else ""
            for pairs in () if forward else (span.proto.attributes, *(e.attributes for e in span.proto.events)):
                for pair in pairs:
                    if any(word in pair.key for word in _RESULT_WORDS) and not pair.key.endswith("mime_type"):
                        pair.value.string_value = REDACTED

    return read
