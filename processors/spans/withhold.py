"""Keeps chosen tools' output out of the store. Such a call is `unreadable`: it backs nothing and refutes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase

from msgspec.structs import replace

from groundwire.plugin import Facts, Message, Processor, Span
from processors.spans.calls import REDACTED, tool_name
from processors.spans.prompts import PROMPT_KEYS

_REQUESTS = ("input.value", *PROMPT_KEYS)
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
        if theirs := {message for message in (*facts.prompt, *facts.reply) if is_withheld(message)}:
            sides = (facts.prompt, facts.reply)
            facts.prompt, facts.reply = ([replace(m, text=REDACTED) if m in theirs else m for m in s] for s in sides)
            if not forward:
                _redact_prompt(span, {message.text for message in theirs})

    def is_withheld(message: Message) -> bool:
        """A result that names no tool may be one of these."""
        return message.role == "tool" and (not message.tool or any(fnmatchcase(message.tool, p) for p in tools))

    return read


def _redact_prompt(span: Span, results: set[str | None]) -> None:
    """Each attribute that is one of the results, or a whole request that has one."""
    events = (event for event in span.proto.events if event.name != "gen_ai.choice")
    for pair in span.proto.attributes:
        if pair.key in _REQUESTS or pair.value.string_value in results:
            pair.value.string_value = REDACTED
    for pair in (pair for event in events for pair in event.attributes if pair.key in ("content", *_REQUESTS)):
        pair.value.string_value = REDACTED
