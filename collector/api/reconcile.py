"""`POST /v1/reconcile`."""

from __future__ import annotations

import time
from contextlib import suppress

from fastapi import Request

from collector.api.plumbing import Here, Json, new_router
from collector.store import StoreDown
from groundwire._wire import ReconcileRequest, Verdict
from processors.metrics import samples
from processors.reconcile import check_shape
from processors.runs.events import Reconciled

router = new_router("reconcile")

_ANSWER_WEIGHT = 8
"""A byte of answer costs about as much time as this many bytes of evidence."""


@router.post("/v1/reconcile", response_model=Verdict)
async def reconcile_answer(asked: ReconcileRequest, request: Request, sidecar: Here) -> Json:
    """The answer with what is false repaired from the tools' real output, or dropped."""
    began, size = time.time_ns(), len(await request.body()) * _ANSWER_WEIGHT
    profile = sidecar.config.rules.profile(asked.profile)
    await sidecar.workers.run(size // 4, check_shape, asked, profile)  # before any waiting
    async for gathered in sidecar.gatherer.gather(asked.session_id, asked):
        state, _ = await sidecar.store.states.load(asked.session_id or gathered.stored[0].head.session)
        verdict, horizon = await sidecar.workers.run(size + gathered.size, gathered.judge, asked, profile, state)
        if verdict.outcome == "clean":  # more evidence cannot make it less true
            break
    heads = [stored.head for stored in gathered.stored]
    named = asked.session_id if any(head.session == asked.session_id for head in heads) else None
    session = named or next((head.session for head in heads if head.decided), None)
    reply, origin = verdict.to_wire(), heads[-1].origin
    await sidecar.publisher.verdict(verdict, asked.text if asked.graph is None else asked.graph, session, origin, began)
    with suppress(StoreDown):  # a full store must not cost the caller its verdict
        sent = {
            name: value
            for name, value in (await request.json()).items()
            if value is not None and name != "expect_spans"
        }
        event = Reconciled(
            time=time.time_ns(),
            request=sent,
            verdict=reply,
            horizon=horizon,
            state_version=state.version if state else 0,
        )
        await sidecar.store.journal.append(session or heads[0].session, event)
        await sidecar.counting.add((sample, origin) for sample in samples.of_verdict(verdict))
    return Json(reply)
