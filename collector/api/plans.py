"""Checks a plan before any of it runs."""

from __future__ import annotations

import anyio.to_thread

from collector.api.plumbing import Here, new_router
from processors.gateway.plans import Plan, Validation, validate

router = new_router("plans")


@router.post("/v1/plans/validate")
async def validate_plan(plan: Plan, sidecar: Here) -> Validation:
    """Names cycles, undefined inputs and orphans, proposes merges, and gives a safe order. Stores nothing."""
    # Never inline, as the work grows with the pairs of tasks; never in another process, which has no model.
    return await anyio.to_thread.run_sync(validate, plan, sidecar.similar, limiter=sidecar.planning)
