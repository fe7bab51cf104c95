"""How a tracer lost all or part of a tool's output. What was lost could have backed anything."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, TypeAlias

from groundwire.plugin import Facts
from processors.evidence import wrappers
from processors.evidence.calls import CUT_MARK, Call, is_hidden
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.fields import acts, holds, looks_up, says_nothing
from processors.spans.calls import PROVIDER, REDACTED, tool_name
from processors.spans.trace import Trace
from processors.text.names import snake

Gap: TypeAlias = Literal["redacted", "cut", "not_recorded", "dropped", "no_content", "hidden_arguments", "provider"]

REASONS: dict[Gap, str] = {
    "redacted": "its output is redacted",
    "cut": "its output is cut short",
    "not_recorded": "the tracer recorded no output",
    "dropped": "its span lost attributes to the tracer's limit",
    "no_content": "its documents were recorded without their text",
    "hidden_arguments": "its arguments are hidden, so its result may only repeat them",
    "provider": "the model's provider ran it, and showed the model more than it reported",
}

_SHORTEST_LIMIT = 64
_CLOSING = ".!?。)\n"
_CALLS = ("tool", "retriever", "mcp")


class Gaps:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def of(self, call: Call) -> Gap | None:
        span, raw = call.span, call.span.output
        if span.dropped and (raw is None or span.kind == "retriever"):
            return "dropped"
        if span.scope == PROVIDER and (raw is None or (holds(call.tool, "search") and not _has_text(call))):
            return "provider"
        if raw is None:  # a tool that only does something often returns nothing
            return None if acts(call.tool) or span.span_id in self._recorded_elsewhere else "not_recorded"
        if is_hidden(raw):
            return "redacted"
        if not call.unwrapped.whole or self._has_cut_leaf(call):
            return "cut"
        if REDACTED in raw or "[Scrubbed due to" in raw:
            return "redacted"
        if span.kind == "retriever" and _has_only_ids(call) and span.span_id not in self._recorded_elsewhere:
            return "no_content"
        return "hidden_arguments" if is_hidden(span.input) and not call.rule.trust and _may_be_an_echo(call) else None

    def at_length_limit(self, text: str, masked: int = 0) -> bool:
        """Whether plain text was cut by the SDK's attribute length limit, which leaves no mark.

        It was if nothing in the trace is longer, and its length is no coincidence.
        """
        size = len(text) + masked
        if size < _SHORTEST_LIMIT or max(size, len(text)) < self._longest:
            return False
        prompted = any(span.prompt_length == size for span in self._trace)
        if size % 50 == 0 or size.bit_count() == 1:
            return text[-1] not in _CLOSING or prompted
        twins = {t for span in self._trace for t in _strings(span) if len(t) == size and t != text}
        return prompted or not all(wrappers.result(twin).whole for twin in twins)

    def _has_cut_leaf(self, call: Call) -> bool:
        """The limit applies to each string of a structured attribute, which leaves the structure whole."""
        if not call.span.structured:
            return False
        texts = [leaf for _, leaf in leaves(call.result) if isinstance(leaf, str)]
        size = max(map(len, texts), default=0)
        longest = {text for text in texts if len(text) == size and text[-1:] not in _CLOSING}
        is_shared = len(longest) > 1 and size >= max(self._longest, 2 * _SHORTEST_LIMIT)
        return is_shared or any(map(self.at_length_limit, longest)) or any(CUT_MARK.search(t[-80:]) for t in texts)

    @cached_property
    def _recorded_elsewhere(self) -> set[str]:
        """Calls that two tracers saw, one beneath the other, and retrievals whose documents their tool returned."""
        found = set()
        for span in self._trace:
            if span.kind in _CALLS:
                above = next((a for a in self._trace.ancestors(span) if a.kind in _CALLS), None)
                if above and (span.kind == "retriever" or tool_name(above) == tool_name(span)):
                    pairs = ((span, above), (above, span))
                    found |= {a.span_id for a, b in pairs if b.output is not None and b.error is None}
        return found

    @cached_property
    def _longest(self) -> int:
        return max(max(span.prompt_length, *map(len, _strings(span))) for span in self._trace)


def _strings(span: Facts) -> tuple[str, str]:
    return span.input or "", "" if span.structured else span.output or ""


def _has_only_ids(call: Call) -> bool:
    names = {snake(key) for key, _ in leaves(call.result)}
    return bool(names) and names <= {"id", "score", "metadata", "document_id", "distance"}


def _has_text(call: Call) -> bool:
    return any(key in ("text", "content", "snippet") and isinstance(leaf, str) for key, leaf in leaves(call.result))


def _may_be_an_echo(call: Call) -> bool:
    if looks_up(call.tool) or call.span.kind == "retriever":
        return False
    content = [leaf for key, leaf in leaves(call.result) if not says_nothing(snake(key), leaf)]
    return runs_code(call.tool) or (
        bool(content) and (acts(call.tool) or (len(content) == 1 and len(str(content)) < 300))
    )
