"""A model call's chat, from when a proxy shows the request until it shows the reply, perhaps to another replica."""

from __future__ import annotations

from hashlib import blake2b
from typing import Any

import msgspec
from cachetools import TTLCache

from collector.store import keys
from collector.store.connection import Connection
from groundwire.plugin import Message

_UNANSWERED = 900
"""Seconds that a model may take. OpenAI's own client gives up after 600."""
_ANSWERED = 60
"""Seconds that a chat outlasts its reply, which a proxy may show again: on a retry, or as a stream grows."""
_IN_MEMORY = 64 << 20


class Prompt(msgspec.Struct):
    """Already masked, and without the output that the config withholds."""

    session: str | None
    messages: list[Message]
    tools: list[dict[str, Any]]
    whole: bool


class Chats:
    """Where the config keeps prompts out of the store, a chat waits in this replica's memory."""

    def __init__(self, redis: Connection, retention: float, keeps_prompts: bool) -> None:
        self._redis = redis
        self._unanswered, self._answered = (max(round(min(s, retention) * 1000), 1) for s in (_UNANSWERED, _ANSWERED))
        self._memory: TTLCache[str, bytes] | None = (
            None if keeps_prompts else TTLCache(_IN_MEMORY, _UNANSWERED, getsizeof=len)
        )

    async def put(self, call: str, prompt: Prompt) -> None:
        if self._memory is None:
            await self._redis.one("SET", _key(call), msgspec.msgpack.encode(prompt), "PX", self._unanswered)
        else:
            self._memory[_key(call)] = msgspec.msgpack.encode(prompt)

    async def answered(self, call: str) -> Prompt | None:
        if self._memory is None:
            raw, _ = await self._redis.run([("GET", _key(call)), ("PEXPIRE", _key(call), self._answered)])
        else:
            raw = self._memory.get(_key(call))
        return msgspec.msgpack.decode(raw, type=Prompt) if raw else None


def _key(call: str) -> str:
    """The proxy's client may choose the call's id."""
    return keys.of("chat", blake2b(call.encode("utf-8", "surrogatepass"), digest_size=16).hexdigest())
