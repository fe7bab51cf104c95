"""Keeps chosen tools' output out of the store. Such a call is `unreadable`: it backs nothing and refutes nothing.

The output is in the call's own span, in each later prompt, and in the state that a framework records on its chains and
agents. If the tool raised, its message is also on every span that the exception passed through.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from msgspec.structs import replace
from opentelemetry.proto.common.v1.common_pb2 import KeyValue

from groundwire.plugin import Attributes, Facts, Message, Processor, Span
from processors.spans.calls import REDACTED, tool_name
from processors.spans.dialects.claude_code import STAGES
from processors.spans.prompts import flattened
from processors.spans.results import Redactor

_RESULT_WORDS = ("output", "result", "response", "document", "message", "completion", "records", "new_context")
_ERROR_KEYS = ("exception.message", "exception.stacktrace", "error.message", "error")
_REMEMBERED = 10_000
"""Spans above a withheld failure that have not arrived yet."""


def withhold(tools: Sequence[str], forward: bool = False) -> Processor:
    """`tools` are names or glob patterns. With `forward`, the output still goes to the exporters, through their queues."""
    return _Withhold(tools, forward)


class _Withhold:
    def __init__(self, tools: Sequence[str], forward: bool) -> None:
        self._tools, self._forward = tools, forward
        self._above_a_failure: dict[str, None] = {}

    def __call__(self, span: Span, facts: Facts) -> None:
        own_tool = tool_name(facts) if facts.kind in ("tool", "retriever", "mcp") else None
        redactor = Redactor(lambda tool: self._is_withheld(tool or own_tool))
        is_theirs = own_tool is not None and self._is_withheld(own_tool)
        if is_theirs or self._may_have_their_error(span, facts, redactor):
            self._hide_error(span, facts)
        if is_theirs:
            facts.output = REDACTED
            if not self._forward:
                _hide_output(span)
        # Messages are found here afresh, since `prompts` may be keeping none.
        for pair in _flattened_results(span, redactor):
            redactor.hidden.add(pair.value.string_value)
            if not self._forward:
                pair.value.string_value = REDACTED
        if not self._forward:
            for pairs in (span.proto.attributes, *(event.attributes for event in span.proto.events)):
                _hide_messages(pairs, redactor)
        facts.input = facts.input and redactor.text(facts.input)
        facts.output = facts.output and redactor.text(facts.output)
        if facts.prompt or facts.reply:
            sides = (facts.prompt, facts.reply)
            facts.prompt, facts.reply = ([self._stored(one, redactor) for one in side] for side in sides)

    def _is_withheld(self, tool: str | None) -> bool:
        """A result that names no tool may be one of these."""
        return not tool or any(fnmatchcase(tool, pattern) for pattern in self._tools)

    def _stored(self, message: Message, redactor: Redactor) -> Message:
        is_theirs = self._is_withheld(message.tool) if message.role == "tool" else message.text in redactor.hidden
        return replace(message, text=REDACTED) if is_theirs and message.text else message

    def _may_have_their_error(self, span: Span, facts: Facts, redactor: Redactor) -> bool:
        """The tool's span may have gone to another replica, so naming the tool is enough. A stage names no tool."""
        if facts.error is None and not any(event.name == "exception" for event in span.proto.events):
            return False
        if facts.span_id in self._above_a_failure or facts.name in STAGES:
            return True
        if facts.kind == "model":
            return False
        texts = (facts.name, facts.error, span.attributes.text("input.value"))
        traceback = (event := span.event("exception")) and event.text("exception.stacktrace")
        return any(redactor.names_one(text) for text in (*texts, traceback) if text)

    def _hide_error(self, span: Span, facts: Facts) -> None:
        if facts.error is not None:
            facts.error = ""
            if facts.parent_id:
                self._above_a_failure[facts.parent_id] = None
            if len(self._above_a_failure) > _REMEMBERED:
                del self._above_a_failure[next(iter(self._above_a_failure))]
        if self._forward:
            return
        if span.proto.status.message:
            span.proto.status.message = REDACTED
        for pairs in (span.proto.attributes, *(event.attributes for event in span.proto.events)):
            for pair in (pair for pair in pairs if pair.key in _ERROR_KEYS):
                pair.value.string_value = REDACTED


def _hide_output(span: Span) -> None:
    """Any event may have some of it, under any key."""
    for pair in span.proto.attributes:
        if any(word in pair.key.lower() for word in _RESULT_WORDS) and not pair.key.endswith("mime_type"):
            pair.value.string_value = REDACTED
    for pair in (pair for event in span.proto.events for pair in event.attributes if pair.key != "exception.type"):
        if pair.value.WhichOneof("value") != "bool_value":
            pair.value.string_value = REDACTED


def _hide_messages(pairs: Iterable[KeyValue], redactor: Redactor) -> None:
    for pair in pairs:
        if (text := Attributes([pair]).text(pair.key)) and (redacted := redactor.text(text)) != text:
            pair.value.string_value = redacted


def _flattened_results(span: Span, redactor: Redactor) -> list[KeyValue]:
    """The attributes that hold a withheld result, where a message is spread over several or is an event."""
    found, raw = list[KeyValue](), span.attributes.raw
    sides = flattened.find(span.attributes)
    for keys, _ in (*sides.prompt, *sides.reply):
        if redactor.is_a_withheld_message(flattened.message(keys, span.attributes)):
            found += [raw[key] for field, key in keys.items() if field == "content" or field[0] == "contents"]
    for event in (event for event in span.proto.events if event.name.startswith("gen_ai.")):
        held = Attributes(event.attributes)
        message = {key: held.get(key) for key in held.raw} | {"role": event.name.split(".")[1]}
        if redactor.is_a_withheld_message(message) and "content" in held:
            found.append(held.raw["content"])
    return found
