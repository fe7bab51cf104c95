"""Checks the last message of a chat. The chat is stored as a trace of one span, and then goes the way of any answer."""

from __future__ import annotations

import secrets
import time
from typing import Any

from collector.ingest.chain import Part, part_of
from collector.services.reconcile import reconcile
from collector.services.sidecar import Sidecar
from groundwire._wire import CheckRequest, ReconcileRequest, ToolCall
from processors.spans.transcripts import transcript


async def check(sidecar: Sidecar, chat: CheckRequest, size: int, patience: float | None = None) -> dict[str, Any]:
    """The verdict, as plain data. `size` is the request's, in bytes. Raises `BadChat`."""
    sidecar.config.rules.profile(chat.profile)  # an unknown one is refused before anything is stored
    part, text, calls = await sidecar.workers.convert(size // 4, _read, chat)
    session = chat.session_id or part.trace_id
    gathered = await sidecar.ingest.chat(session, part)
    options = chat.model_dump(include={"mode", "strict", "profile", "read"}, exclude_unset=True)
    asked = ReconcileRequest(session_id=session, answer=text if calls else text or "", tool_calls=calls, **options)
    return await reconcile(sidecar, asked, len(text or ""), patience, gathered)


def _read(chat: CheckRequest) -> tuple[Part, str | None, list[ToolCall]]:
    span, text, calls = transcript(chat.messages, secrets.token_hex(8), time.time_ns(), chat.system, chat.tools or ())
    return part_of(secrets.token_hex(16), span), text, calls
