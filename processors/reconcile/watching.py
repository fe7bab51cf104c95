"""Checks a run from its spans alone, for a pipeline that never calls reconcile."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from groundwire._wire import ReconcileRequest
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
    judged = judge(asked, earlier, profile, complete, "roots", state, reading=reading, reader_tokens=reader_tokens)
    return Watched(judged, max((trace.end for trace in earlier), default=0))
