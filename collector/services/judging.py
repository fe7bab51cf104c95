"""What a worker process runs for one answer. It stands apart so that a worker need not load the rest of the service."""

from __future__ import annotations

import gc

from collector.services.evidence import Gathered
from groundwire._wire import ReconcileRequest
from groundwire.plugin import Facts
from processors import reconcile as core
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reading.replies import Reading
from processors.reconcile import Judged, reconcile
from processors.reconcile.watching import Watched, answer_of, watch
from processors.runs.answers import Answer
from processors.spans.trace import Trace


def judge(
    gathered: Gathered,
    asked: ReconcileRequest,
    profile: Profile,
    state: State | None,
    steps: int,
    reading: Reading | None,
    reader_tokens: int,
) -> tuple[Judged, int]:
    """The verdict, and when the last span ended."""
    traces = gathered.traces()
    complete = gathered.complete and len(traces) == len(gathered.wanted)
    judged = core.judge(
        asked,
        traces,
        profile,
        complete,
        gathered.basis,
        state,
        gathered.has_earlier_calls,
        steps,
        reading,
        reader_tokens,
    )
    return judged, max((trace.end for trace in traces), default=0)


def warm_up() -> None:
    """Loads the rules and compiles their patterns, which would take a second of the first check."""
    call = Facts("1", "get_quote", 1, 2, kind="tool", input="{}", output='[{"firm": "Alder", "price": 4120}]')
    answer = (
        'I booked **Alder Removals**, which said "we come on 3 May at 9:30": $4,120 + $15 = $4,135, or 2% more [1].'
    )
    reconcile(ReconcileRequest(session_id="-", answer=answer), [Trace("0", [call])], Profile(), True, "flushed")


def warm_up_worker() -> None:
    warm_up()
    gc.freeze()  # the modules live for ever, and the collection after each long check would walk them


def own_answer(gathered: Gathered, profile: Profile) -> Answer | None:
    return next((answer_of(trace, profile) for trace in gathered.traces()), None)


def watched(
    gathered: Gathered,
    answer: Answer,
    session: str,
    profile: Profile,
    state: State | None,
    reading: Reading | None,
    reader_tokens: int,
) -> Watched:
    traces = gathered.traces()
    complete = gathered.complete and len(traces) == len(gathered.wanted)
    return watch(answer, session, traces, profile, complete, state, reading, reader_tokens)
