"""Runs a stored answer again under other rules, against the evidence and the state that it had at the time.

Its reading is verified again, and no model is called.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from groundwire._wire import Finding, ReconcileRequest, Verdict
from processors.gateway.state import State
from processors.profiles import Rules
from processors.reconcile import reconcile
from processors.runs.events import Event, Reconciled
from processors.spans.trace import Trace


@dataclass(frozen=True)
class Move:
    """An item whose verdict is not what it was. A status is None where the item had no finding."""

    item: str
    before: str | None
    after: str | None
    reason: str


@dataclass(frozen=True)
class Replayed:
    before: Verdict
    after: Verdict
    moves: list[Move]


def replay(
    stored: Reconciled, traces: Sequence[Trace], events: Sequence[Event], state: State | None, rules: Rules, whole: bool
) -> Replayed:
    """`whole` is false if some of the evidence has been lost since."""
    asked, before = ReconcileRequest.model_validate(stored.request), Verdict.model_validate(stored.verdict)
    named = [trace for trace in traces if asked.session_id is not None or trace.id in asked.trace_ids]
    then = [
        Trace(
            trace.id,
            (span for span in trace if span.end <= stored.horizon),
            (one for one in trace.heard if one.time <= stored.horizon),
            trace.service,
        )
        for trace in named
    ]
    state = state.as_of(stored.state_version, events) if state else None
    complete = whole and stored.complete and {*asked.trace_ids} <= {trace.id for trace in traces}
    after = reconcile(
        asked, then, rules.profile(asked.profile), complete, before.evidence.basis, state=state, reading=stored.reading
    )
    return Replayed(before, after, _moves(before, after))


def _moves(before: Verdict, after: Verdict) -> list[Move]:
    old, new = ({(f.kind, f.path, f.start): f for f in verdict.findings} for verdict in (before, after))
    moves = []
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if _effect(was) != _effect(now) and (finding := now or was):
            reason = now.reason if now else "It gets no finding now."
            moves.append(
                Move(
                    finding.text or finding.path or "", was.status if was else None, now.status if now else None, reason
                )
            )
    return moves


def _effect(finding: Finding | None) -> tuple[str, list[Any]] | None:
    return None if finding is None else (finding.status, finding.changes if finding.status == "repaired" else [])
