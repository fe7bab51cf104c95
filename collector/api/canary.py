"""`/v1/compare`."""

from __future__ import annotations

import time
from typing import Annotated

from fastapi import HTTPException, Query

from collector.api.plumbing import Here, Json, new_router
from collector.config.sections import Window, seconds
from collector.services import cohorts
from processors.release import canary

router = new_router("canary")

_DEFAULT = canary.Tolerances()
_RUN_WEIGHT = 8
"""A run takes about as long to compare as this many bytes take to reconcile."""

Version = Annotated[str, Query(min_length=1, description="A `service.version`.")]
Difference = Annotated[float, Query(gt=0, le=1, description="The rise that may be promoted: 0.02 is two points.")]
Relative = Annotated[float, Query(gt=0, le=100, description="The rise that may be promoted: 0.2 is a fifth more.")]


@router.get("/v1/compare")
async def compare(
    sidecar: Here,
    baseline: Version,
    candidate: Version,
    service: str | None = None,
    window: Window = "24h",
    limit: Annotated[int, Query(ge=1, le=100_000, description="The most sessions to read, latest first.")] = 20_000,
    interception_tolerance: Difference = _DEFAULT.interception_rate,
    error_tolerance: Difference = _DEFAULT.error_rate,
    tokens_tolerance: Relative = _DEFAULT.tokens_per_run,
    latency_tolerance: Relative = _DEFAULT.p95_latency_ms,
) -> Json:
    """Whether to promote a version, roll it back or wait.

    Beside `verdict` and `reason`, each of `measures` has both versions' values, the `change` with its `interval` (null
    for an open end), its `tolerance` and its `status`. `truncated` says that `limit` left older sessions unread.
    """
    if baseline == candidate:
        raise HTTPException(422, "candidate: must differ from the baseline")
    now, service = time.time(), service or None  # a template cannot leave a parameter out
    sessions, truncated = await sidecar.store.sessions.since(round((now - seconds(window)) * 1e6), limit)
    settled = round((now - sidecar.config.store.hold) * 1e9)
    before, after = await cohorts.collect(sidecar.store, sessions, (baseline, candidate), service, settled)
    tolerances = canary.Tolerances(interception_tolerance, error_tolerance, tokens_tolerance, latency_tolerance)
    size = _RUN_WEIGHT * (len(before.runs) + len(after.runs))
    found = await sidecar.workers.run(size, canary.compare, before.runs, after.runs, tolerances)
    sides = {
        name: {"version": cohort.version, "runs": len(cohort.runs), "left_out": cohort.left_out}
        for name, cohort in (("baseline", before), ("candidate", after))
    }
    scope = {"service": service, "window": window, "scanned": len(sessions), "truncated": truncated}
    return Json(found.model_dump() | sides | scope)
