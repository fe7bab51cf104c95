"""What a worker process runs for one answer. It stands apart so that a worker need not load the rest of the service."""

from __future__ import annotations

from collector.services.evidence import Gathered
from groundwire._wire import ReconcileRequest, Verdict
from processors.gateway.state import State
from processors.reconcile import reconcile
from processors.reconcile.watching import Watched, answer_of, watch
from processors.profiles import Profile
from processors.runs.answers import Answer


def judge(gathered: Gathered, asked: ReconcileRequest, profile: Profile, state: State | None) -> tuple[Verdict, int]:
    """The verdict, and when the last span ended."""
    traces = gathered.traces()
    complete = gathered.complete and len(traces) == len(gathered.wanted)
    verdict = reconcile(asked, traces, profile, complete, gathered.basis, state, gathered.has_earlier_calls)
    return verdict, max((trace.end for trace in traces), default=0)


def own_answer(gathered: Gathered, profile: Profile) -> Answer | None:
    return next((answer_of(trace, profile) for trace in gathered.traces()), None)


def watched(gathered: Gathered, answer: Answer, session: str, profile: Profile, state: State | None) -> Watched:
    traces = gathered.traces()
    return watch(answer, session, traces, profile, gathered.complete and len(traces) == len(gathered.wanted), state)
