"""Checks the last message of a chat. The chat is stored as a trace of one span, and then goes the way of any answer."""

from __future__ import annotations

import asyncio
import json
import re
import secrets
import time
from functools import partial
from typing import Any

from collector.services.evidence import Gathered
from collector.services.reconcile import reconcile
from collector.services.sidecar import Sidecar
from collector.workers import THREAD_BELOW
from groundwire._wire import CheckRequest, ReconcileRequest
from processors.profiles import Profile
from processors.reconcile import BadAnswer, check_shape, parse_answer
from processors.spans.transcripts import BadChat, storable, transcript

_MOST_CALLS = 200
_JSON = re.compile(
    r"\s*+(?:<(think|thinking)>.*?</\1>\s*)?+(?:```(?:json)?\s*)?+(?P<json>[\[{].*[\]}])\s*+(?:```\s*)?",
    re.DOTALL | re.IGNORECASE,
)


async def check(sidecar: Sidecar, chat: CheckRequest, size: int, patience: float | None = None) -> dict[str, Any]:
    """The verdict, as plain data. `size` is the request's, in bytes. Raises `BadChat`."""
    profile = sidecar.config.rules.profile(chat.profile)  # an unknown one is refused before anything is stored
    read = partial(transcript, chat.messages, secrets.token_hex(8), time.time_ns(), chat.system, chat.tools or ())
    span, text, calls = read() if size < THREAD_BELOW else await asyncio.to_thread(read)
    if len(calls) > _MOST_CALLS:
        raise BadChat(f"messages.{len(chat.messages) - 1}: it has more than {_MOST_CALLS} calls")
    answer = await sidecar.workers.run(len(text or ""), _answer, text or "", profile)
    part = sidecar.chain.read_chat(secrets.token_hex(16), span)
    session = chat.session_id or part.trace_id
    stored = await sidecar.ingest.chat(session, part, sidecar.config.keeps_prompts)
    gathered = Gathered([stored.head], True, "flushed", loaded={part.trace_id: stored})
    options = chat.model_dump(include={"mode", "strict", "profile", "read"}, exclude_unset=True)
    asked = ReconcileRequest(
        session_id=session, answer=answer if text or not calls else None, tool_calls=calls, **options
    )
    reply = await reconcile(sidecar, asked, len(text or ""), patience, gathered)
    if text:
        reply["answer"] = text if reply["answer"] == answer else _written(reply["answer"], answer, text)
    return reply


def _answer(text: str, profile: Profile) -> Any:
    """JSON in a string is JSON, also in a code fence or after reasoning. Anything else is prose."""
    text = storable(text)
    if not (found := _JSON.fullmatch(text)):
        return text
    try:
        value = storable(parse_answer(found["json"]))
        json.dumps(value, allow_nan=False)
        check_shape(ReconcileRequest(session_id="-", answer=value), profile)
    except (BadAnswer, ValueError):
        return text
    if not isinstance(value, dict):
        return value
    # Nodes that cite nothing may be the model's own diagram, and a path under /tool_calls must name a proposed call.
    is_a_drawing = "nodes" in value and "://" not in text and "items" not in profile.model_fields_set
    return text if is_a_drawing or "tool_calls" in value else value


def _written(corrected: Any, answer: Any, sent: str) -> Any:
    """Corrected JSON goes back as text, in the place of what was sent."""
    if isinstance(answer, str) or not (found := _JSON.fullmatch(sent)):
        return corrected
    written = json.dumps(corrected, ensure_ascii=False, indent=2 if "\n" in found["json"] else None)
    return sent[: found.start("json")] + written + sent[found.end("json") :]
