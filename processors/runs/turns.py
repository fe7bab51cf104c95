"""A session's agents across its traces, and each passing of control between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from groundwire.plugin import Facts
from processors.evidence import messages
from processors.evidence.authorship import HANDOFF
from processors.evidence.decoding import decode, leaves
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.spans import usage
from processors.spans.calls import FINAL_ANSWER, REDACTED
from processors.spans.trace import Trace
from processors.text.names import snake


@dataclass(eq=False)
class Turn:
    """One time that an agent ran."""

    trace: Trace
    span: Facts
    name: str
    parent: Turn | None = None
    via: Observation | None = None
    """The tool call that ran it."""
    end: int = 0
    calls: list[Observation] = field(default_factory=list)
    replies: list[Facts] = field(default_factory=list)
    tokens: usage.Tokens = field(default_factory=usage.Tokens)

    @cached_property
    def task(self) -> Any:
        return _said(self.span.input)

    @property
    def last_reply(self) -> Any:
        return _said(self.replies[-1].output) if self.replies else None

    @cached_property
    def answer(self) -> Any:
        """Not every tracer records it on the agent's span, so its tool or its last reply may stand in."""
        finals = [call.result for call in self.calls if FINAL_ANSWER.fullmatch(snake(call.tool))]
        found = (_said(self.span.output), *finals[-1:], self.via and self.via.result, self.last_reply)
        return next((answer for answer in found if answer not in (None, "")), None)


@dataclass(frozen=True)
class Handoff:
    """A task goes down, an answer comes back, or control moves sideways. A side that was not recorded is None."""

    kind: Literal["delegate", "return", "transfer"]
    giver: Turn
    taker: Turn
    sent: Any
    received: Any


class Run:
    def __init__(self, traces: Sequence[Trace], evidence: Evidence) -> None:
        self.traces, self.evidence = traces, evidence
        self._calls = {(seen.trace_id, seen.span.span_id): seen for seen in evidence.observations}
        self._turns: dict[tuple[str, str], Turn] = {}
        for trace in traces:
            self._read(trace)
        self.turns = sorted(set(self._turns.values()), key=lambda turn: (turn.span.start, turn.span.span_id))

    def turn_of(self, trace: Trace, span: Facts) -> Turn | None:
        owner = span if span.kind == "agent" else trace.agent_span(span)
        return self._turns.get((trace.id, owner.span_id)) if owner else None

    @cached_property
    def siblings(self) -> list[list[Turn]]:
        """Turns by the agent that they ran under, in order."""
        groups: dict[Turn | None, list[Turn]] = defaultdict(list)
        for turn in self.turns:
            groups[turn.parent].append(turn)
        return list(groups.values())

    @cached_property
    def handoffs(self) -> list[Handoff]:
        return list(self._handoffs())

    @property
    def author(self) -> Turn | None:
        """Who had the last word."""
        return max((turn for turn in self.turns if not turn.parent), key=lambda turn: turn.end, default=None)

    def _read(self, trace: Trace) -> None:
        latest: dict[str | None, Turn] = {}
        askers = [c for (id, _), c in self._calls.items() if id == trace.id and c.rule == "repeats_an_agent"]
        for span in sorted((span for span in trace if span.kind == "agent"), key=lambda s: trace.depths[s.span_id]):
            name, owner = trace.agent_name(span), trace.agent_span(span)
            via = next((a for a in trace.ancestors(span) if a is owner or a.kind == "tool"), None)
            call = self._calls.get((trace.id, via.span_id)) if via else None
            if not owner and not call:  # some tracers put a sub-agent beside the tool that ran it
                call = next((c for c in askers if c.span.start <= span.start and span.end <= c.span.end), None)
                owner = call.span if call else None
            parent, before = self.turn_of(trace, owner) if owner else None, latest.get(span.parent_id)
            # One turn may have a span from each of two layers, or one for each of its steps.
            if parent and parent.name == name and trace.parent(span) is owner:
                turn = parent
            elif (
                before
                and before.name == name
                and span.parent_id
                and (call is before.via is not None or span.name.endswith("_step"))
            ):
                turn = before
            else:
                turn = Turn(trace, span, name, parent, call)
            if turn.span.input is None and turn.span.output is None and span.output is not None:
                turn.span = span
            turn.end = max(turn.end, span.end)
            self._turns[trace.id, span.span_id] = latest[span.parent_id] = turn
        billed = {call.span_id for call in usage.billed(trace)}
        for span in trace:
            if owning := self.turn_of(trace, span):
                if seen := self._calls.get((trace.id, span.span_id)):
                    owning.calls.append(seen)
                if span.kind == "model" and span.output:
                    owning.replies.append(span)
                if span.span_id in billed:
                    owning.tokens.add(span)

    def _handoffs(self) -> Iterator[Handoff]:
        for turn in self.turns:
            if turn.parent:
                yield Handoff("delegate", turn.parent, turn, turn.via.arguments if turn.via else turn.task, turn.task)
                yield Handoff("return", turn, turn.parent, turn.answer, turn.via.result if turn.via else turn.answer)
        for group in self.siblings:
            for giver, taker in pairwise(group):
                passing = [call for call in giver.calls if HANDOFF.fullmatch(snake(call.tool))]
                in_turn = giver.end <= taker.span.start and giver.trace is taker.trace and giver.parent is None
                if giver.name != taker.name and (passing or in_turn):
                    yield Handoff(
                        "transfer", giver, taker, passing[-1].arguments if passing else giver.answer, taker.task
                    )


def wording(value: Any) -> str:
    """A payload's text, whatever its structure."""
    return "\n".join(str(leaf) for _, leaf in leaves(value) if leaf is not None)


def _said(raw: str | None) -> Any:
    return None if raw in (None, REDACTED) else decode(messages.said(raw or "")).value
