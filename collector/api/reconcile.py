"""`POST /v1/reconcile` and `POST /v1/check`."""

from __future__ import annotations

from typing import Annotated

from fastapi import Header, Request

from collector.api.plumbing import Here, Json, new_router
from collector.services.check import check
from collector.services.reconcile import reconcile
from groundwire._wire import CheckRequest, ReconcileRequest, Verdict
from processors.spans.transcripts import storable

router = new_router("reconcile")

Patience = Annotated[float | None, Header(ge=0, description="Seconds that the caller will wait. The reader gets less.")]


@router.post("/v1/reconcile", response_model=Verdict)
async def reconcile_answer(
    asked: ReconcileRequest, request: Request, sidecar: Here, groundwire_timeout: Patience = None
) -> Json:
    """The answer with what is false repaired from the tools' real output, or dropped."""
    for call in asked.tool_calls:
        if call.arguments:
            call.arguments = storable(call.arguments)
    return Json(await reconcile(sidecar, asked, len(await request.body()), groundwire_timeout))


@router.post("/v1/check", response_model=Verdict)
async def check_chat(chat: CheckRequest, request: Request, sidecar: Here, groundwire_timeout: Patience = None) -> Json:
    """The verdict on a chat's last message: its text, and the calls that it proposes. It needs no spans."""
    return Json(await check(sidecar, chat, len(await request.body()), groundwire_timeout))
