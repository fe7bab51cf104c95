"""Each tool call of a trace, and whether its result may back an answer.

The first rule that applies gives the standing:

    excluded        the config or the workflow says so
    failed          it raised, its result says so, or its MCP call or a stage of it failed
    model_written   a model wrote the result (unless the config vouches for the tool)
    unreadable      the tracer lost output; whole values before a cut still count
    computed        it ran the model's code; the output counts, less the model's own words
    evidence        all else

Standing needs the whole trace, so it is decided on reading, and again when the trace has grown.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import takewhile
from typing import Any, Literal, TypeAlias

from groundwire._wire import Source
from groundwire.plugin import Facts
from processors.evidence import gaps
from processors.evidence.authorship import Authorship, is_control
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.fields import writes
from processors.evidence.index import Index
from processors.evidence.outcomes import UNKNOWN, Outcome
from processors.profiles import Profile, ToolRule
from processors.spans.calls import PROMPT, PROVIDER, is_call, tool_name
from processors.spans.dialects.claude_code import STAGES
from processors.spans.trace import Trace

Standing: TypeAlias = Literal["evidence", "computed", "failed", "model_written", "unreadable", "excluded"]
Indexer: TypeAlias = Callable[[Facts, ToolRule, bool, tuple[str, ...]], Index]

_NOTES = 50
"""The latest texts that the model had written down are remembered."""


@dataclass(eq=False)
class Observation:
    index: Index
    agent: str
    standing: Standing = "evidence"
    rule: str = "returned"
    """The id of the rule that gave the standing. For an unreadable call it is the kind of gap."""
    reason: str = "the tool returned it"

    @property
    def tool(self) -> str:
        return self.index.tool

    @property
    def span(self) -> Facts:
        return self.index.span

    @property
    def trace_id(self) -> str:
        return self.index.trace_id

    @property
    def order(self) -> tuple[int, str, str]:
        return self.index.order

    @property
    def arguments(self) -> Any:
        return self.index.arguments

    @property
    def result(self) -> Any:
        return self.index.result

    @property
    def backs(self) -> bool:
        """Whether its result states facts. A command's output does, even if the command then exited with an error."""
        if self.standing == "failed":
            return runs_code(self.tool) and self.rule == "raised" and not self.index.failure
        return self.standing in ("evidence", "computed", "unreadable") and self.rule != "hidden_arguments"

    @property
    def outcome(self) -> Outcome:
        """That of its own bytes, unless a span beneath it failed, or its result is a model's word or partly lost."""
        own = self.index.outcome
        if self.standing == "failed":
            return own if self.rule == "result_says_so" else Outcome("failed", self.reason)
        is_doubtful = self.standing == "model_written" or self.rule in ("redacted", "cut", "dropped")
        return UNKNOWN if is_doubtful and own.state == "done" and not self.index.meets_its_rule else own

    @property
    def backing(self) -> Any:
        return self.index.backing if self.backs else None

    @property
    def is_prompted(self) -> bool:
        """It is known only from a model call's messages."""
        return self.span.scope in (PROMPT, PROVIDER)

    @property
    def span_id(self) -> str:
        """Of its own span, or of the model call that first had its message."""
        return (self.is_prompted and self.span.parent_id) or self.span.span_id

    def source(self, pointer: str | None = None, passage: str | None = None, value: str | None = None) -> Source:
        ids = {
            "trace_id": self.trace_id,
            "span_id": self.span_id,
            "message": self.span.span_id if self.is_prompted else None,
        }
        return Source(
            tool=self.tool or "prompt", agent=self.agent, pointer=pointer, passage=passage, value=value, **ids
        )


def notes_in(tool: str, arguments: Any) -> list[str]:
    """What the model wrote down by this call."""
    return (
        [text for _, text in leaves(arguments) if isinstance(text, str) and text.count(" ") >= 4]
        if writes(tool)
        else []
    )


def observe(
    trace: Trace, index: Indexer, profile: Profile, allowed: Mapping[str, Sequence[str]], earlier: Sequence[str] = ()
) -> list[Observation]:
    """`allowed` has the tools of each agent that has a list. `earlier` are notes from before the trace."""
    standings, observations, notes = _Standings(trace), [], list(earlier[-_NOTES:])
    for span in (span for span in trace if is_call(trace, span)):
        rule = profile.rule(tool_name(span))
        call = index(span, rule, False, ())
        cut = call.result == span.output and standings.gaps.is_cut(span.output or "", span.masked)
        texts = [leaf for _, leaf in leaves(call.result) if isinstance(leaf, str)] if notes else []
        read_back = tuple(note for note in notes if any(note in text for text in texts))
        if cut or read_back:
            call = index(span, rule, cut, read_back)
        observations.append(Observation(call, trace.agent_name(span), *standings.of(call)))
        notes = [*notes, *notes_in(call.tool, call.arguments)][-_NOTES:]
    if allowed:
        _exclude_forbidden(trace, observations, allowed)
    return observations


class _Standings:
    def __init__(self, trace: Trace) -> None:
        self.gaps, self._authorship = gaps.Gaps(trace), Authorship(trace)
        failed_mcp = [span for span in trace if span.kind == "mcp" and span.error is not None]
        self._over_failed_mcp = trace.above(failed_mcp, stop=lambda span: span.kind == "tool")
        self._failed_stages = {s.parent_id: s.error for s in trace if s.name in STAGES and s.error is not None}

    def of(self, call: Index) -> tuple[Standing, str, str]:
        """The standing, the rule's id and the reason."""
        span = call.span
        if call.rule.trust is False:
            return "excluded", "config", "the config excludes this tool"
        if span.error is not None:
            return "failed", "raised", call.outcome.grounds
        if span.span_id in self._over_failed_mcp:
            return "failed", "mcp_failed", "its MCP call failed"
        if span.span_id in self._failed_stages:
            return "failed", "stage_failed", f"it did not finish: {self._failed_stages[span.span_id][:200] or 'error'}"
        if call.failure:
            return "failed", "result_says_so", call.failure
        if not call.rule.trust and (written := self._authorship.wrote(span, call.tool, call.result)):
            return "model_written", *written
        if gap := self.gaps.of(call):
            return "unreadable", gap, gaps.REASONS[gap]
        if not call.rule.trust and runs_code(call.tool):
            return "computed", "ran_code", "it is the output of code that the model wrote, less the model's own words"
        return "evidence", "returned", "the tool returned it"


def _exclude_forbidden(trace: Trace, observations: list[Observation], allowed: Mapping[str, Sequence[str]]) -> None:
    """What runs beneath a tool shares that tool's fate. Ending a turn or handing it on needs no permission."""
    by_span = {seen.span.span_id: seen for seen in observations}
    for seen in observations:
        above = takewhile(lambda span: span.kind != "agent", trace.ancestors(seen.span))
        outermost = [seen, *(by_span[span.span_id] for span in above if span.span_id in by_span)][-1]
        patterns = allowed.get(outermost.agent, ("*",))
        if not is_control(outermost.tool) and not any(fnmatchcase(outermost.tool, pattern) for pattern in patterns):
            seen.standing, seen.rule = "excluded", "forbidden" if seen is outermost else "beneath_forbidden"
            seen.reason = f"{outermost.tool} is not among the tools that the workflow allows {outermost.agent}"
