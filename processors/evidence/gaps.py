"""How a tracer lost all or part of a tool's output. What was lost could have backed anything."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal, TypeAlias

from groundwire.plugin import Facts
from processors.evidence import wrappers
from processors.evidence.calls import CUT_MARK, Call, is_hidden
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.fields import acts, holds, looks_up, says_nothing
from processors.spans import pictures
from processors.spans.calls import CHAT, PROVIDER, REDACTED, tool_name
from processors.spans.trace import Trace
from processors.text.names import snake

Gap: TypeAlias = Literal[
    "redacted", "cut", "maybe_cut", "not_recorded", "dropped", "no_content", "hidden_arguments", "provider", "picture"
]

REASONS: dict[Gap, str] = {
    "redacted": "its output is redacted",
    "cut": "its output is cut short",
    "maybe_cut": "its output stops at a usual length limit, so it may be cut short",
    "picture": "it returned a picture or a file",
    "not_recorded": "the tracer recorded no output",
    "dropped": "its span lost attributes to the tracer's limit",
    "no_content": "its documents were recorded without their text",
    "hidden_arguments": "its arguments are hidden, so its result may only repeat them",
    "provider": "the model's provider ran it, and showed the model more than it reported",
}

_SHORTEST_LIMIT = 64
_CLOSING = ".!?。)\n"
_DIGEST = re.compile(
    r"(?<![^\s:=])(?:0x)?(?:[0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})\Z|\A[\w+/-]{1,256}={0,2}\Z",
    re.ASCII | re.IGNORECASE,
)
"""A text that ends in a whole digest, or is one short token such as a key. These have round lengths by design."""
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
        if pictures.is_shown(raw):
            return "picture"
        if span.kind == "retriever" and _has_only_ids(call) and span.span_id not in self._recorded_elsewhere:
            return "no_content"
        if is_hidden(span.input) and not call.rule.trust and _may_be_an_echo(call):
            return "hidden_arguments"
        return "maybe_cut" if call.result == raw and self.at_length_limit(raw, span.masked) else None

    def at_length_limit(self, text: str, masked: int = 0) -> bool:
        """Whether plain text may have been cut by the SDK's attribute length limit, which leaves no mark.

        A round length alone is only a doubt: all of the text counts as evidence, and nothing is refuted beside it.
        """
        size = len(text) + masked
        is_suspect = self._is_longest(text, size) and _is_round(size) and _stops_short(text)
        return is_suspect or self.is_cut(text, masked)

    def is_cut(self, text: str, masked: int = 0) -> bool:
        """Whether the trace shows that limit: nothing in it is longer, and something else stops short at this length."""
        size = len(text) + masked
        if not self._is_longest(text, size):
            return False
        twins = {t for span in self._trace for t in _strings(span) if len(t) == size and t != text}
        return (
            any(span.prompt_length == size for span in self._trace)
            or not all(wrappers.result(twin).whole for twin in twins)
            or (_is_round(size) and _stops_short(text) and any(map(_stops_short, twins)))
        )

    def _is_longest(self, text: str, size: int) -> bool:
        return size >= _SHORTEST_LIMIT and max(size, len(text)) >= self._longest and self._is_traced

    @cached_property
    def _is_traced(self) -> bool:
        """A chat that came with no tracer has met no attribute limit."""
        return all(span.name != CHAT for span in self._trace)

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


def _is_round(size: int) -> bool:
    return size % 50 == 0 or size.bit_count() == 1


def _stops_short(text: str) -> bool:
    return text[-1] not in _CLOSING and _DIGEST.search(text[-300:]) is None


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
