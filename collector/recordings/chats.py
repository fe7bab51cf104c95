"""Chat transcripts in a file: a `messages` list a line, a bare list of messages, or Claude Code's JSONL."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import Any

from collector.ingest.chain import Chain, Part
from groundwire._wire import MAX_ID_LENGTH
from processors.spans.transcripts import BadChat, storable, transcript

_IDS = ("session_id", "conversation_id", "thread_id", "id")
_TIMES = ("timestamp", "created_at", "created", "time")
_YEAR_2000, _YEAR_2200 = 946_684_800, 7_258_118_400
"""In seconds. A number outside these years is a duration or a placeholder, and not when a chat was."""
_NOT_SAID = ("isSidechain", "isCompactSummary", "isApiErrorMessage")
"""Claude Code's entries of a sub-agent, of a model's summary that poses as the user, and of a failed request."""


@dataclass(slots=True)
class ChatPart(Part):
    line: int = 0
    """Where the chat, or its turn, begins."""
    is_timed: bool = False
    """The transcript says when it was. If not, its span has the time at which it was read."""


def is_of_a_chat(document: Any) -> bool:
    """Claude Code's lines all have a `type`, and OTLP's have none of these members."""
    return isinstance(document, dict) and not document.keys().isdisjoint(("messages", "role", "type"))


class Chats:
    def __init__(self, name: str, chain: Chain) -> None:
        self._name, self._chain = name, chain
        self._messages: list[Any] = []
        """Of a chat whose messages come one by one."""
        self._about: dict[str, Any] = {}
        self._line = 0

    def add(self, line: int, document: dict[str, Any]) -> Iterator[Part]:
        if "messages" in document:
            yield from self._part(line, document["messages"], document)
        elif "role" in document:
            self._line = self._line if self._messages else line
            self._messages.append(document)
        elif isinstance(message := document.get("message"), dict) and not any(map(document.get, _NOT_SAID)):
            # Each turn is a run, and the turns before it are in its session.
            if _begins_a_turn(message) and not document.get("isMeta") and _has_a_reply(self._messages):
                yield from self.end()
            self._line = self._line if self._messages else line
            self._about = {"session_id": document.get("sessionId"), "timestamp": document.get("timestamp")}
            self._messages.append(message)

    def end(self) -> Iterator[Part]:
        messages, self._messages = self._messages, []
        if _has_a_reply(messages):
            yield from self._part(self._line, messages, self._about)

    def _part(self, line: int, messages: Any, about: dict[str, Any]) -> Iterator[Part]:
        """Its run ends with the assistant's last message."""
        if not isinstance(messages, list) or not _has_a_reply(messages):
            raise BadChat(f"line {line}: `messages` must be a list with a message of the assistant's")
        last = max(i for i, message in enumerate(messages) if _has_a_reply([message]))
        place = f"{self._name}:{line}"
        session = storable(str(next(filter(None, map(about.get, _IDS)), place)))[-MAX_ID_LENGTH:]
        trace_id = blake2b(f"{session} {place}{messages[last]}".encode(errors="replace"), digest_size=16).hexdigest()
        tools = about["tools"] if isinstance(about.get("tools"), list) else ()
        when = _time(about)
        try:
            span = transcript(
                messages[: last + 1], trace_id[:16], when or time.time_ns(), about.get("system"), tools
            ).span
        except BadChat as error:
            raise BadChat(f"line {line}: {error}") from None
        span.session = session
        if isinstance(agent := about.get("agent"), str) and agent:
            span.agent = storable(agent)[:MAX_ID_LENGTH]
        read = self._chain.read_chat(trace_id, span)
        yield ChatPart(trace_id, read.resource, facts=read.facts, heard=read.heard, line=line, is_timed=bool(when))


def _begins_a_turn(message: dict[str, Any]) -> bool:
    parts = message["content"] if isinstance(message.get("content"), list) else []
    has_results = any(isinstance(part, dict) and part.get("type") == "tool_result" for part in parts)
    return message.get("role") == "user" and not has_results


def _has_a_reply(messages: list[Any]) -> bool:
    return any(isinstance(message, dict) and message.get("role") == "assistant" for message in messages)


def _time(about: dict[str, Any]) -> int | None:
    """From ISO 8601, or from seconds or milliseconds since the epoch."""
    try:
        said = next(filter(None, map(about.get, _TIMES)))
        seconds = datetime.fromisoformat(said).timestamp() if isinstance(said, str) else float(said)
    except (StopIteration, TypeError, ValueError, OverflowError):
        return None
    seconds /= 1000 if seconds > _YEAR_2200 and not isinstance(said, str) else 1
    return round(seconds * 1e6) * 1000 if _YEAR_2000 <= seconds < _YEAR_2200 else None
