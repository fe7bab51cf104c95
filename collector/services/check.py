"""Checks the last message of a chat. The chat is stored as a trace of one span, and then goes the way of any answer."""

from __future__ import annotations

import asyncio
import secrets
import time
from functools import partial
from typing import Any

from collector.services.evidence import Gathered
from collector.services.reconcile import reconcile
from collector.services.sidecar import Sidecar
from collector.workers import THREAD_BELOW
from groundwire._wire import CheckRequest, ReconcileRequest
from processors.spans.transcripts import transcript


async def check(sidecar: Sidecar, chat: CheckRequest, size: int, patience: float | None = None) -> dict[str, Any]:
    """The verdict, as plain data. `size` is the request's, in bytes. Raises `BadChat`."""
    sidecar.config.rules.profile(chat.profile)  # an unknown one is refused before anything is stored
    read = partial(transcript, chat.messages, secrets.token_hex(8), time.time_ns(), chat.system, chat.tools or ())
    span, text, calls = read() if size < THREAD_BELOW else await asyncio.to_thread(read)
    part = sidecar.chain.read_chat(secrets.token_hex(16), span)
    session = chat.session_id or part.trace_id
    stored = await sidecar.ingest.chat(session, part, sidecar.config.keeps_prompts)
    gathered = Gathered([stored.head], True, "flushed", loaded={part.trace_id: stored})
    options = chat.model_dump(include={"mode", "strict", "profile", "read"}, exclude_unset=True)
    asked = ReconcileRequest(
        session_id=session, answer=text if calls else text or "", tool_calls=calls[:200], **options
    )
    return await reconcile(sidecar, asked, len(text or ""), patience, gathered)
