"""Checks a run from its spans alone, for a pipeline that never calls reconcile."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from groundwire._wire import ReconcileRequest, ToolCall
from processors.evidence.catalog import IndexedTrace
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reading.replies import Reading
from processors.reconcile import Judged, judge
from processors.runs import answers
from processors.runs.turns import Run


class Watched(NamedTuple):
    judged: Judged
    horizon: int
    """When the last span of its evidence ended."""


def answer_of(trace: IndexedTrace, profile: Profile) -> answers.Answer | None:
    """None if the trace is only a step of a run."""
    return answers.of(trace, Run([trace], Evidence([trace], profile, complete=True, prompts=False)))


def _writes(answer: answers.Answer, traces: Sequence[IndexedTrace], profile: Profile) -> list[ToolCall]:
    """Those that the answer's own trace recorded."""
    own = next((trace for trace in traces if answer.span.span_id in trace.spans), None)
    made = Evidence(traces, profile, complete=True).observations if own else []
    writing = [seen for seen in made if own and seen.trace_id == own.id and seen.index.effect.writes is True]
    return [ToolCall(name=one.tool[:256], arguments=one.arguments, span_id=one.span.span_id) for one in writing[-50:]]


def watch(
    answer: answers.Answer,
    session: str,
    traces: Sequence[IndexedTrace],
    profile: Profile,
    complete: bool,
    state: State | None = None,
    reading: Reading | None = None,
    reader_tokens: int = 0,
) -> Watched:
    """`traces` are the session's. Those of later turns back nothing."""
    earlier = [trace for trace in traces if trace.start <= answer.span.end]
    asked = ReconcileRequest(session_id=session, answer=answer.value, mode="report")
    if calls := _writes(answer, earlier, profile):
        asked.tool_calls = calls
    judged = judge(asked, earlier, profile, complete, "roots", state, reading=reading, reader_tokens=reader_tokens)
    return Watched(judged, max((trace.end for trace in earlier), default=0))
