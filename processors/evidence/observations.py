"""Each tool call of a trace, and whether its result may back an answer.

The first rule that applies gives the standing:

    excluded        the config says so
    failed          it raised, its result says so, or its MCP child span failed
    model_written   a model wrote the result (unless the config vouches for the tool)
    unreadable      the output is redacted, cut short or not recorded; whole values before a cut still count
    evidence        all else

Standing needs the whole trace, so it is decided on reading.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import takewhile
from typing import Any, Literal, TypeAlias

from groundwire._wire import Source
from groundwire.plugin import Facts
from processors.evidence import wrappers
from processors.evidence.authorship import Voices, is_control
from processors.evidence.decoding import leaves
from processors.evidence.echoes import Echoes
from processors.evidence.failures import failure
from processors.evidence.fields import writes
from processors.rules import Profile, ToolRule
from processors.spans.calls import REDACTED, is_call, tool_name
from processors.spans.trace import Trace

Standing: TypeAlias = Literal["evidence", "failed", "model_written", "unreadable", "excluded"]
Gap: TypeAlias = Literal["redacted", "cut", "not_recorded"]

_REDACTED = re.compile(
    r"[\s_<\[*]*(?:redacted|hidden|masked|omitted|scrubbed due to '[^']*'|not serializable)[\s_>\]*]*", re.I
)
_CUT_MARK = re.compile(r"(?:\.\.\.|…)?\s?[\[<(](?:\.\.\.)?truncated[^\n\]>)]{0,40}[\]>)](?:\.\.\.)?\s*$", re.I)
_GAPS: dict[Gap, str] = {
    "redacted": "its output is redacted",
    "cut": "its output is cut short",
    "not_recorded": "the tracer records no tool output",
}


@dataclass(eq=False)
class Observation:
    trace_id: str
    span: Facts
    tool: str
    agent: str
    rule: ToolRule
    result: Any
    standing: Standing = "evidence"
    reason: str = "the tool returned it"
    gap: Gap | None = None
    forbidden: bool = False
    stored: Sequence[str] = ()
    """Texts that the model had earlier calls write down."""

    @cached_property
    def arguments(self) -> Any:
        return wrappers.arguments(self.span.input)

    @cached_property
    def echoes(self) -> Echoes:
        return Echoes(None) if self.rule.trust else Echoes(self.arguments, self.tool, self.stored)

    @cached_property
    def backing(self) -> Any:
        """The part of the result that can back an answer."""
        if self.standing not in ("evidence", "unreadable"):
            return None
        return self.echoes.removed(self.result) if self.echoes.may_be_in(self.span.output or "") else self.result

    @property
    def order(self) -> tuple[int, str, str]:
        return self.span.end, self.trace_id, self.span.span_id

    @property
    def source(self) -> Source:
        return Source(tool=self.tool, agent=self.agent, trace_id=self.trace_id, span_id=self.span.span_id)


def observe(trace: Trace, profile: Profile, allowed: Mapping[str, Sequence[str]]) -> list[Observation]:
    """`allowed` has the tools of each agent that has a list."""
    calls = [span for span in trace if is_call(trace, span)]
    reader = _Reader(trace, calls, profile)
    observations = [reader.observe(call) for call in calls]
    if allowed:
        _exclude_forbidden(trace, observations, allowed)
    stored: list[str] = []
    for seen in observations:
        seen.stored = stored
        if writes(seen.tool):
            texts = (text for _, text in leaves(seen.arguments) if isinstance(text, str) and text.count(" ") >= 4)
            stored = [*stored, *texts][-50:]
    return observations


def _exclude_forbidden(trace: Trace, observations: list[Observation], allowed: Mapping[str, Sequence[str]]) -> None:
    """What runs beneath a tool shares that tool's fate. Ending a turn or handing it on needs no permission."""
    by_span = {seen.span.span_id: seen for seen in observations}
    for seen in observations:
        above = takewhile(lambda span: span.kind != "agent", trace.ancestors(seen.span))
        outermost = [seen, *(by_span[span.span_id] for span in above if span.span_id in by_span)][-1]
        patterns = allowed.get(outermost.agent, ("*",))
        if not is_control(outermost.tool) and not any(fnmatchcase(outermost.tool, pattern) for pattern in patterns):
            seen.standing, seen.gap, seen.forbidden = "excluded", None, seen is outermost
            seen.reason = f"{outermost.tool} is not among the tools that the workflow allows {outermost.agent}"


class _Reader:
    def __init__(self, trace: Trace, calls: list[Facts], profile: Profile) -> None:
        self._trace, self._profile = trace, profile
        self._voices = Voices(trace)
        failed_mcp = [span for span in trace if span.kind == "mcp" and span.error is not None]
        self._over_failed_mcp = trace.above(failed_mcp, stop=lambda span: span.kind == "tool")
        self._recorded = [call for call in calls if call.output is not None and call.error is None]
        self._recording = {(call.scope, call.kind) for call in self._recorded}

    def observe(self, call: Facts) -> Observation:
        tool = tool_name(call)
        rule = self._profile.rule(tool)
        result, gap = self._read(call)
        seen = Observation(self._trace.id, call, tool, self._trace.agent_name(call), rule, result.value)
        if rule.trust is False:
            seen.standing, seen.reason = "excluded", "the config excludes this tool"
        elif reason := self._failure(call, result):
            seen.standing, seen.reason = "failed", reason
        elif not rule.trust and (reason := self._voices.wrote(call, tool, result.value)):
            seen.standing, seen.reason = "model_written", reason
        elif gap:
            seen.standing, seen.reason, seen.gap = "unreadable", _GAPS[gap], gap
        return seen

    def _failure(self, call: Facts, result: wrappers.Unwrapped) -> str | None:
        if call.error is not None:
            return f"it raised: {call.error[:200]}" if call.error else "its span has the error status"
        if call.span_id in self._over_failed_mcp:
            return "its MCP call failed"
        return "its framework marked the result as an error" if result.failed else failure(result.value)

    def _read(self, call: Facts) -> tuple[wrappers.Unwrapped, Gap | None]:
        raw = call.output
        if raw is None:
            # Where the tracer does record output, this tool returned nothing.
            known = (call.scope, call.kind) in self._recording or call.span_id in self._recorded_elsewhere
            return wrappers.Unwrapped(), None if known else "not_recorded"
        if len(raw) < 100 and _REDACTED.fullmatch(raw.strip('"')):
            return wrappers.Unwrapped(), "redacted"
        mark = _CUT_MARK.search(raw[-80:]) if "runcated" in raw[-80:].lower() else None
        result = wrappers.result(raw[: -len(mark[0])] if mark else raw)
        if isinstance(result.value, str) and (mark or (result.value == raw and self._at_length_limit(raw))):
            result.value, result.whole = " ".join(result.value.rsplit(None, 1)[:-1]), False
        if not result.whole:
            return result, "cut"
        return result, "redacted" if REDACTED in raw or "[Scrubbed due to" in raw else None

    def _at_length_limit(self, text: str) -> bool:
        """Whether plain text was cut by the SDK's attribute length limit, which leaves no mark.

        It was if nothing in the trace is longer, and its length is no coincidence.
        """
        size = len(text)
        if size < 64 or size < self._longest:
            return False
        if size % 50 == 0 or size.bit_count() == 1:
            return text[-1] not in ".!?。\n" or any(span.prompt_length == size for span in self._trace)
        twins = {t for span in self._trace for t in (span.input, span.output) if t and len(t) == size}
        return any(span.prompt_length == size for span in self._trace) or not all(
            wrappers.result(t).whole for t in twins
        )

    @cached_property
    def _recorded_elsewhere(self) -> set[str]:
        """Calls that two tracers saw, one beneath the other, and retrievals whose documents their tool returned."""
        found = set()
        recorded = {call.span_id for call in self._recorded}
        for span in self._trace:
            if span.kind in ("tool", "retriever", "mcp"):
                above = next((a for a in self._trace.ancestors(span) if a.kind in ("tool", "retriever", "mcp")), None)
                if above and (span.kind == "retriever" or tool_name(above) == tool_name(span)):
                    found |= {a.span_id for a, b in ((span, above), (above, span)) if b.span_id in recorded}
        return found

    @cached_property
    def _longest(self) -> int:
        return max(max(s.prompt_length, len(s.input or ""), len(s.output or "")) for s in self._trace)
