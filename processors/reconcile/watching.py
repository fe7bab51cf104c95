"""Checks a run from its spans alone, for a pipeline that never calls reconcile."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from groundwire._wire import ReconcileRequest, Verdict
from processors.evidence.catalog import IndexedTrace
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reconcile import reconcile
from processors.runs import answers
from processors.runs.turns import Run


class Watched(NamedTuple):
    asked: ReconcileRequest
    verdict: Verdict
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
) -> Watched:
    """`traces` are the session's. Those of later turns back nothing."""
    earlier = [trace for trace in traces if trace.start <= answer.span.end]
    asked = ReconcileRequest(session_id=session, answer=answer.value, mode="report")
    verdict = reconcile(asked, earlier, profile, complete, "roots", state)
    return Watched(asked, verdict, max((trace.end for trace in earlier), default=0))
