"""Stats, and what a session did on its way: timeline, audit and export."""

from __future__ import annotations

import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from fastapi import HTTPException, Request
from pydantic_core import to_jsonable_python

from collector.api.plumbing import Here, Json, Segment, new_router
from collector.api.verdicts import stored
from collector.config.sections import Window, seconds
from collector.recordings import export
from collector.services.history import History
from collector.store import journal
from groundwire._wire import HandoffRequest
from processors.audit.faults import audit
from processors.audit.timeline import timeline
from processors.audit.workflow import audit as audit_state
from processors.metrics import counters, precision
from processors.profiles import Quiets, UnknownProfile
from processors.runs.events import RecordedHandoff
from processors.spans.times import rfc3339
from processors.text import masking

router = new_router("insight")

_AUDIT_WEIGHT = 4


@router.get("/v1/stats")
async def get_stats(
    sidecar: Here, window: Window = "1h", service: str | None = None, version: str | None = None
) -> Json:
    """Interceptions, tokens, latency and tool failures over all replicas. `version` is a `service.version`.

    `interception` has `checked`, `intercepted` and `rate`, and the same `by_agent`, `by_layer` and `by_kind`; an agent's
    or a kind's rate is out of all that was checked. Its `unsourced` counts towards no rate. Beside it are
    `quote_overlap`, `tokens`, `tokens_by_model`, `latency_ms`, `runs`, `run_latency_ms`, `tools`, `watched`,
    `services`, and a `series` in steps of `step_s`.

    `rules` has each rule's `caught`, `confirmed` and `false_alarms`, its `precision` with a 95% `interval`, and `offers`
    of a `config` line that turns it down. `precision` has the same for all `rules` together and for the `reader`.
    """
    step, buckets = await sidecar.store.stats.read(seconds(window), time.time())
    size = 200 * sum(map(len, buckets.values()))
    found = await sidecar.workers.run(size, _stats, buckets, service, version, sidecar.config.rules.rules)
    return Json({"window": window, "step_s": step} | found)


@router.get("/v1/sessions/{id}/timeline")
async def get_timeline(id: Segment, sidecar: Here, verdict: int | None = None) -> Json:
    """Every agent, tool call, handoff, state write and reconcile, in causal order. Standings follow `verdict`'s profile.

    Each of `steps` has `kind` and `time`; expect new kinds. An `agent` has `input`, `output`, `tokens` and `error`. A
    `tool` has `arguments`, `result`, `standing` and `reason`. Both have `span_id`, `parent_span_id` and `duration_ms`.
    A `handoff` has `sender`, `receiver`, `type`, `sent` and `consumed`.
    """
    history = await History.load(sidecar, id)
    if verdict is not None:
        with suppress(UnknownProfile):  # the config no longer has it
            history.profile = sidecar.config.rules.profile(
                journal.verdict(await stored(id, verdict, sidecar)).request.get("profile")
            )
    return Json(await sidecar.workers.run(history.size, _timeline, history))


@router.get("/v1/sessions/{id}/audit")
async def get_audit(id: Segment, sidecar: Here) -> Json:
    """What went wrong on the way, each finding with its spans."""
    history = await History.load(sidecar, id)
    return Json(await sidecar.workers.run(history.size * _AUDIT_WEIGHT, _audit, history))


@router.get("/v1/sessions/{id}/export")
async def get_export(id: Segment, sidecar: Here) -> Json:
    """A recording that `groundwire reconcile` reads, and that another sidecar imports."""
    history = await History.load(sidecar, id)
    return Json(await sidecar.workers.run(history.size, export.export, history))


@router.post("/v1/sessions/{id}/handoffs", status_code=204)
async def record_handoff(id: Segment, handoff: HandoffRequest, request: Request, sidecar: Here) -> None:
    """Records exactly what one agent sent and what the next consumed."""
    if (size := len(await request.body())) > 1 << 20:
        raise HTTPException(413, "a handoff is at most 1 MiB")
    sides = await sidecar.workers.run(size, masking.masked_value, handoff.model_dump())
    await sidecar.store.journal.handoff(id, RecordedHandoff(time=time.time_ns(), **sides))


def _stats(
    buckets: dict[int, dict[bytes, bytes]], service: str | None, version: str | None, quiets: Quiets
) -> dict[str, Any]:
    sums, total = (
        {start: counters.selected(bucket, service, version) for start, bucket in buckets.items()},
        Counter[counters.Key](),
    )
    for bucket in sums.values():
        total.update(bucket)
    return {
        **counters.report(total),
        **precision.report(buckets.values(), service, version, quiets),
        "services": counters.services(buckets.values()),
        "series": [{"time": rfc3339(start * 10**9)} | counters.point(s) for start, s in sums.items()],
    }


def _timeline(history: History) -> dict[str, Any]:
    steps = timeline(history.run, history.events)
    for step in steps:  # a tool may return NaN, which JSON has no word for
        step |= {
            key: to_jsonable_python(step[key], inf_nan_mode="null") for key in ("arguments", "result") if key in step
        }
    return {"steps": steps}


def _audit(history: History) -> dict[str, Any]:
    of_state = audit_state(history.run, history.events, history.state.workflow) if history.state else ()
    found = map(asdict, [*audit(history.run, history.events), *of_state])
    return {
        "findings": [{key: value for key, value in one.items() if key != "details"} | one["details"] for one in found]
    }
