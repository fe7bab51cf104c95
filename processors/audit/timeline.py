"""A session's steps in causal order: by time, but never a child before its parent, whatever their clocks say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from groundwire.plugin import Facts
from processors.audit import losses
from processors.runs.events import Event, Reconciled, RecordedHandoff
from processors.runs.turns import Run, Turn
from processors.spans.calls import CHAT
from processors.spans.times import rfc3339
from processors.spans.trace import Trace

Step = dict[str, Any]
Placed = tuple[tuple[int, int, int], Step]
"""By time, then depth, then handoffs first."""


def timeline(run: Run, events: Sequence[Event]) -> list[Step]:
    placed = [*_spans(run), *(((event.time, 0, 0), _event(event)) for event in events)]
    return [
        {"kind": step["kind"], "time": rfc3339(place[0])} | step for place, step in sorted(placed, key=lambda p: p[0])
    ]


def _spans(run: Run) -> Iterator[Placed]:
    traces = {trace.id: trace for trace in run.traces}
    starts, ends = dict[tuple[str, str], int](), dict[tuple[str, str], int]()
    for trace in run.traces:
        ordered = sorted(trace, key=lambda span: trace.depths[span.span_id])
        for span in ordered:
            starts[trace.id, span.span_id] = max(span.start, starts.get((trace.id, span.parent_id or ""), 0))
        for span in reversed(ordered):
            end = ends[trace.id, span.span_id] = max(
                span.end, starts[trace.id, span.span_id], ends.get((trace.id, span.span_id), 0)
            )
            ends[trace.id, span.parent_id or ""] = max(end, ends.get((trace.id, span.parent_id or ""), 0))

    def start(trace: Trace, span: Facts, rank: int = 1) -> tuple[int, int, int]:
        return starts[trace.id, span.span_id], trace.depths[span.span_id], rank

    for turn in run.turns:
        step = {
            "kind": "agent",
            "input": turn.task,
            "output": turn.answer,
            "tokens": asdict(turn.tokens),
            "error": turn.span.error,
        }
        step["replies"] = [reply.span_id for reply in turn.replies]
        step["duration_ms"] = max(turn.end - turn.span.start, 0) / 1e6
        yield start(turn.trace, turn.span), _span(turn.trace, turn.span, turn.name, turn.parent) | step
    for seen in run.evidence.observations:
        trace = traces[seen.trace_id]
        step = {"kind": "tool", "tool": seen.tool, "arguments": seen.arguments, "result": seen.result}
        step |= {"standing": seen.standing, "reason": seen.reason}
        step |= {"error": seen.span.error, "span_id": seen.span_id}
        place = trace.spans.get(seen.span_id, seen.span)
        if seen.is_prompted:
            step |= {"message": seen.span.span_id, "duration_ms": 0}
        if place.name == CHAT:  # a checked chat came as no span, so Phoenix has none to link to
            step["traced"] = False
        at = (seen.span.start, 0, 1) if seen.is_prompted else start(trace, place)
        yield at, _span(trace, place, seen.agent, run.turn_of(trace, place)) | step
    for handoff in run.handoffs:
        giver, taker = handoff.giver, handoff.taker
        step = {"kind": "handoff", "type": handoff.kind, "sender": giver.name, "receiver": taker.name}
        step |= {
            "sent": handoff.sent,
            "consumed": handoff.received,
            "span_ids": [giver.span.span_id, taker.span.span_id],
        }
        back = (ends[giver.trace.id, giver.span.span_id], 1 << 30, 0)
        yield back if handoff.kind == "return" else start(taker.trace, taker.span, 0), step


def _span(trace: Trace, span: Facts, agent: str, parent: Turn | None) -> Step:
    depth, above = 0, parent
    while above:
        depth, above = depth + 1, above.parent
    place = {
        "parent": parent.name if parent else None,
        "parent_span_id": parent.span.span_id if parent else None,
        "depth": depth,
    }
    return {
        "agent": agent,
        "trace_id": trace.id,
        "span_id": span.span_id,
        **place,
        "duration_ms": max(span.end - span.start, 0) / 1e6,
    }


def _event(event: Event) -> Step:
    if isinstance(event, Reconciled):
        return {
            "kind": "reconcile",
            "outcome": event.verdict["outcome"],
            "counts": event.verdict["counts"],
            "watched": event.watched,
        }
    step = event.model_dump(exclude={"time"})
    if isinstance(event, RecordedHandoff):
        step |= {
            "type": "recorded",
            "score": round(losses.score(losses.compare(event.sent, event.consumed, event.needs)), 3),
        }
    return step
