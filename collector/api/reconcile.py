"""`POST /v1/reconcile`."""

from __future__ import annotations

from fastapi import Request

from collector.api.plumbing import Here, Json, new_router
from collector.services.reconcile import reconcile
from groundwire._wire import ReconcileRequest, Verdict

router = new_router("reconcile")


@router.post("/v1/reconcile", response_model=Verdict)
async def reconcile_answer(asked: ReconcileRequest, request: Request, sidecar: Here) -> Json:
    """The answer with what is false repaired from the tools' real output, or dropped."""
    return Json(await reconcile(sidecar, asked, len(await request.body())))
