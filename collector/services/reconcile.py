"""Reconciles one answer: waits for its evidence, has it judged, and records the verdict."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import Any

import anyio

from collector.services.evidence import Gathered
from collector.services.judging import judge
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.journal import NEW_RUN
from collector.store.traces import Head
from collector.workers import THREAD_BELOW
from groundwire._wire import ReconcileRequest, Verdict
from processors.evidence.budget import STEPS
from processors.gateway.state import State
from processors.metrics import samples
from processors.profiles import Profile
from processors.reconcile import check_shape
from processors.runs.events import Reconciled

_QUICK = 30_000
"""Steps, or about a fifth of a second."""
_ANSWER_WEIGHT = 8
"""A byte of answer costs about as much time as this many bytes of evidence."""


async def reconcile(sidecar: Sidecar, asked: ReconcileRequest, size: int) -> dict[str, Any]:
    """The reply, as plain data. `size` is the request's, in bytes."""
    began, size = time.time_ns(), size * _ANSWER_WEIGHT
    profile = sidecar.config.rules.profile(asked.profile)
    await sidecar.workers.run(size // 4, check_shape, asked, profile)  # before any waiting
    async for gathered in sidecar.gatherer.gather(asked.session_id, asked):
        if gathered.final or not asked.expect_spans:  # spans that are known to have ended are worth the wait
            state, _ = await sidecar.store.states.load(asked.session_id or gathered.heads[0].session)
            verdict, horizon = await _judged(sidecar, size, gathered, asked, profile, state)
            if _is_settled(verdict):
                break
    with anyio.CancelScope(shield=True):  # a verdict is recorded whole, even if its caller has gone
        await _record(sidecar, asked, gathered.heads, verdict, began, horizon, state.version if state else 0)
    return verdict.to_wire()


async def _judged(
    sidecar: Sidecar, size: int, gathered: Gathered, asked: ReconcileRequest, profile: Profile, state: State | None
) -> tuple[Verdict, int]:
    """A small check is tried on the thread that all callers share. If it is not soon done, it starts again in a process."""
    if size + gathered.size < THREAD_BELOW:
        verdict, horizon = await sidecar.gatherer.run(size, judge, gathered, asked, profile, state, _QUICK)
        if not verdict.limited:
            return verdict, horizon
    turn = sidecar.workers.turn_of(asked.session_id or gathered.heads[0].session)
    return await sidecar.gatherer.run(max(size, THREAD_BELOW), judge, gathered, asked, profile, state, STEPS, turn=turn)


async def _record(
    sidecar: Sidecar,
    asked: ReconcileRequest,
    heads: list[Head],
    verdict: Verdict,
    began: int,
    horizon: int,
    version: int,
) -> None:
    named = asked.session_id if any(head.session == asked.session_id for head in heads) else None
    session = named or next((head.session for head in heads if head.decided), None)
    reply, origin = verdict.to_wire(), heads[-1].origin
    await sidecar.publisher.verdict(verdict, asked.submitted, session, origin, began)
    with suppress(StoreDown):  # a full store must not cost the caller its verdict
        event = Reconciled(
            time=time.time_ns(), request=asked.as_sent(), verdict=reply, horizon=horizon, state_version=version
        )
        if news := await sidecar.store.journal.reconciled(session := session or heads[0].session, event, heads):
            is_bare_run = news == NEW_RUN and all(head.is_bare for head in heads)
            await sidecar.counting.add_judged(session, samples.of_verdict(verdict, is_bare_run), origin)


def _is_settled(verdict: Verdict) -> bool:
    """More evidence cannot make a verified claim false, but it may show that an unchecked sentence is."""
    return verdict.outcome == "clean" and not verdict.unchecked
