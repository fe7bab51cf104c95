"""Which calls belong to the turn that is being answered.

    with prompts        those after the user's last message
    with spans alone    all since `since`, or else those of the last trace and of any that overlap it

A call that is a trace by itself marks no turn, so it joins the one after it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from groundwire._wire import FEEDBACK
from processors.evidence.catalog import IndexedTrace
from processors.evidence.observations import Observation
from processors.spans.heard import Heard


def of_this_turn(calls: Sequence[Observation], traces: Sequence[IndexedTrace], is_bounded: bool) -> list[Observation]:
    """`traces` are in order of their ends. `is_bounded` says that the caller has left earlier turns out."""
    for i in reversed(range(len(traces))):
        if opening := _opening(traces[i]):
            return _after(opening, calls, traces[i:])
    if is_bounded or not traces:
        return list(calls)
    start, own = traces[-1].start, set[str]()
    for trace in reversed(traces):
        if trace.end < start and not (len(trace.spans) == 1 and trace.calls):
            break
        start = min(start, trace.start)
        own.add(trace.id)
    return [seen for seen in calls if seen.trace_id in own]


def _opening(trace: IndexedTrace) -> Heard | None:
    """The message after which the turn begins. A task for another agent, or feedback on an answer, begins none.

    A message is kept once, so a second "yes" shows only in that what came before it has become history.
    """
    heard = sorted(trace.heard, key=lambda one: one.order)
    users = [one for one in heard if one.message.role == "user"]
    if not users:
        return None
    retries = {one.span_id for one in users if one.side == "prompt" and FEEDBACK in (one.message.text or "")}
    speaker = _speaker(trace, users[0])
    for one in reversed(heard):
        is_the_users = one.message.role == "user" and FEEDBACK not in (one.message.text or "")
        if (is_the_users or (one.side == "history" and one.span_id not in retries)) and _speaker(trace, one) == speaker:
            return one
    return None


def _speaker(trace: IndexedTrace, one: Heard) -> tuple[str, bool] | None:
    """The agent whose model had this message, and whether that ran inside a tool."""
    span = trace.spans.get(one.span_id)
    return span and (trace.agent_name(span), any(above.kind == "tool" for above in trace.ancestors(span)))


def _after(opening: Heard, calls: Sequence[Observation], traces: Sequence[IndexedTrace]) -> list[Observation]:
    """A call's span may be older than the only prompt that was recorded, so its result is looked for there too."""
    told = {
        one.id: one.message
        for trace in traces
        for one in trace.heard
        if one.message.role == "tool" and one.order > opening.order
    }
    begun, span = opening.time, traces[0].spans.get(opening.span_id)
    if span and not any(one.message.role == "tool" for one in traces[0].heard):  # results may pose as the user's words
        begun = (traces[0].agent_span(span) or span).start
    prompted = {seen.span.span_id for seen in calls if seen.is_prompted}
    ids = {message.call_id for message in told.values()} & {seen.span.call_id for seen in calls} - {None}
    unmatched = Counter(one.tool for id, one in told.items() if id not in prompted and one.call_id not in ids)
    found = []
    for seen in reversed(calls):
        if seen.is_prompted:
            is_own = seen.span.span_id in told
        elif not (is_own := seen.span.call_id in ids):
            is_own = seen.span.end > begun or unmatched[seen.tool] > 0
            unmatched[seen.tool] -= 1
        if is_own:
            found.append(seen)
    return found[::-1]
