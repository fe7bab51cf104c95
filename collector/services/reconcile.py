"""Reconciles one answer: waits for its evidence, has it judged, and records the verdict."""

from __future__ import annotations

import math
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any

import anyio

from collector.services import labels
from collector.services.evidence import NOTHING, Gathered, NoSpans
from collector.services.judging import judge
from collector.services.reading import verified
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.journal import DELETED, NEW_RUN
from collector.store.traces import Head
from collector.workers import THREAD_BELOW
from groundwire._wire import ReconcileRequest, Verdict
from processors.evidence.budget import STEPS
from processors.gateway.state import State
from processors.metrics import samples
from processors.profiles import Profile
from processors.reading.question import NoQuestion
from processors.reading.replies import Reading
from processors.reconcile import Judged, check_shape
from processors.runs.events import Reconciled

_QUICK = 30_000
"""Steps, or about a fifth of a second."""
_TO_REPLY = 1
"""Seconds of a caller's timeout that are kept for the reply."""
_ANSWER_WEIGHT = 8
"""A byte of answer costs about as much time as this many bytes of evidence."""


async def reconcile(
    sidecar: Sidecar, asked: ReconcileRequest, size: int, patience: float | None = None, chat: Gathered | None = None
) -> dict[str, Any]:
    """The reply, as plain data. `size` is the request's, in bytes. `patience` is the seconds that its caller will wait.

    `chat` is all of the evidence, where that came with the request.
    """
    began, size = time.time_ns(), size * _ANSWER_WEIGHT
    profile, reader = sidecar.config.rules.profile(asked.profile), None if asked.provisional else sidecar.reader
    tokens = reader.settings.max_tokens if reader and asked.read else 0
    if isinstance(asked.submitted, dict):
        await sidecar.workers.run(size // 4, check_shape, asked, profile)  # before any waiting
    async for gathered in _only(chat) if chat else _gathered(sidecar, asked):
        # Spans that are known to have ended are worth the wait, and the reader is asked once, with all the evidence.
        if gathered.final or not (asked.expect_spans or tokens):
            session = _session(asked, gathered)
            state, _ = await sidecar.store.states.load(session)
            check = partial(_judged, sidecar, size, gathered, asked, profile, state)
            checking = time.time_ns()
            judged, horizon = await check(None, tokens)
            if _is_settled(judged.verdict):
                break
    if asked.provisional:
        return judged.reply.to_wire()
    reading = None
    if reader:

        async def check_again(reading: Reading) -> Judged:
            return (await check(reading, 0))[0]

        # Verifying a reading takes about as long as the check did.
        spent, to_verify = ((time.time_ns() - since) / 1e9 for since in (began, checking))
        left = math.inf if patience is None else patience - spent - to_verify - _TO_REPLY
        question = judged.question or NoQuestion("the request has `read: false`")
        question = question if left > 0 else NoQuestion("its caller's timeout leaves no time")
        reading = await reader.read(session, gathered.heads[-1], question, min(reader.settings.timeout, left))
        judged, reading = await verified(judged, reading, check_again)
    event = judged.recorded(time.time_ns(), horizon, state, reading)
    event.counted = labels.counted(time.time_ns(), gathered.heads[-1].origin)
    with anyio.CancelScope(shield=True):  # a verdict is recorded whole, even if its caller has gone
        await _record(sidecar, judged, event, gathered.heads, began)
    return judged.reply.to_wire()


async def _only(gathered: Gathered) -> AsyncIterator[Gathered]:
    yield gathered


async def _gathered(sidecar: Sidecar, asked: ReconcileRequest) -> AsyncIterator[Gathered]:
    try:
        async for gathered in sidecar.gatherer.gather(asked.session_id, asked):
            yield gathered
    except NoSpans:
        if not (asked.provisional and asked.session_id):
            raise
        yield NOTHING


def _session(asked: ReconcileRequest, gathered: Gathered) -> str:
    return asked.session_id or gathered.heads[0].session


async def _judged(
    sidecar: Sidecar,
    size: int,
    gathered: Gathered,
    asked: ReconcileRequest,
    profile: Profile,
    state: State | None,
    reading: Reading | None,
    tokens: int,
) -> tuple[Judged, int]:
    """A small check is tried on the thread that all callers share. If it is not soon done, it starts again in a process."""
    run, given = sidecar.gatherer.run, (asked, profile, state)
    if size + gathered.size < THREAD_BELOW:
        judged, horizon = await run(size, judge, gathered, *given, _QUICK, reading, tokens)
        if not judged.verdict.limited:
            return judged, horizon
    turn = sidecar.workers.turn_of(_session(asked, gathered))
    return await run(max(size, THREAD_BELOW), judge, gathered, *given, STEPS, reading, tokens, turn=turn)


async def _record(sidecar: Sidecar, judged: Judged, event: Reconciled, heads: list[Head], began: int) -> None:
    asked, verdict, origin = judged.asked, judged.verdict, heads[-1].origin
    named = asked.session_id if any(head.session == asked.session_id for head in heads) else None
    session = named or next((head.session for head in heads if head.decided), None)
    # A run that proposes calls goes on, and its answer is still to be watched.
    news, own = 0, session or heads[0].session
    with suppress(StoreDown):  # a full store must not cost the caller its verdict
        if (news := await sidecar.store.journal.reconciled(own, event, heads, ends=not asked.tool_calls)) > 0:
            is_bare_run = news == NEW_RUN and all(head.is_bare for head in heads)
            await sidecar.counting.add_judged(own, samples.of_verdict(verdict, is_bare_run), origin)
            await labels.count(sidecar.store, event)
        elif news != DELETED:
            await sidecar.store.sessions.touch(own)
    if news != DELETED and not (asked.has_only_calls and verdict.outcome == "clean"):
        shown = asked.as_sent()["tool_calls"] if asked.has_only_calls else asked.submitted
        await sidecar.publisher.verdict(verdict, shown, session, heads[-1], began)


def _is_settled(verdict: Verdict) -> bool:
    """More evidence cannot make a verified claim false, but it may show that an unchecked sentence is."""
    return verdict.outcome == "clean" and not verdict.unchecked
