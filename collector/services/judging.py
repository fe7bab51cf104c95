"""What a worker process runs for one answer. It stands apart so that a worker need not load the rest of the service."""

from __future__ import annotations

from collector.services.evidence import Gathered
from groundwire._wire import ReconcileRequest, Verdict
from processors.gateway.state import State
from processors.reconcile import reconcile
from processors.rules import Profile


def judge(gathered: Gathered, asked: ReconcileRequest, profile: Profile, state: State | None) -> tuple[Verdict, int]:
    """The verdict, and when the last span ended."""
    traces = gathered.traces()
    complete = gathered.complete and len(traces) == len(gathered.wanted)
    verdict = reconcile(asked, traces, profile, complete, gathered.basis, state, gathered.has_earlier_calls)
    return verdict, max((trace.end for trace in traces), default=0)
