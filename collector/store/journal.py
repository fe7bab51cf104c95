"""A session's events: the answers that were submitted, and the handoffs that were reported."""

from __future__ import annotations

import json
from collections.abc import Sequence

from collector.store import keys
from collector.store.connection import Connection, Script
from groundwire._wire import CHECKED, INTERCEPTED
from processors.runs.events import EVENT, Event, Reconciled, RecordedHandoff

_APPEND = Script("journal_append")
_KEPT = {"reconcile": 100, "handoff": 1000}
"""The latest of each kind."""


def encode(event: Event) -> bytes:
    return json.dumps(event.model_dump()).encode()


def decode(raw: Sequence[bytes]) -> list[Event]:
    return sorted((EVENT.validate_python(json.loads(one)) for one in raw), key=lambda event: event.time)


class Journal:
    def __init__(self, redis: Connection, retention: float) -> None:
        self._redis, self._ttl = redis, max(round(retention * 1000), 1)

    async def append(self, session: str, event: Reconciled | RecordedHandoff) -> None:
        outcome: tuple[str, int, int] = ("", 0, 0)
        if isinstance(event, Reconciled):
            counts = event.verdict["counts"]
            outcome = (event.verdict["outcome"], sum(counts[s] for s in CHECKED), sum(counts[s] for s in INTERCEPTED))
        own = (keys.of(f"{event.kind}s", session), keys.of("outcome", session))
        await self._redis.one(*_APPEND(own, encode(event), _KEPT[event.kind], self._ttl, *outcome))

    async def read(self, session: str, kinds: Sequence[str] = tuple(_KEPT)) -> list[bytes]:
        replies = await self._redis.run([("LRANGE", keys.of(f"{kind}s", session), 0, -1) for kind in kinds])
        return [event for reply in replies for event in reply]

    async def outcomes(self, sessions: Sequence[str]) -> list[tuple[str | None, int, int]]:
        """For each: the gravest outcome of its verdicts, and the items that they checked and intercepted."""
        fields = ("intercepted", "inconclusive", "clean", "checked_items", "intercepted_items")
        replies = await self._redis.run([("HMGET", keys.of("outcome", session), *fields) for session in sessions])
        return [
            (
                next((name for name, seen in zip(fields[:3], r, strict=False) if seen), None),
                int(r[3] or 0),
                int(r[4] or 0),
            )
            for r in replies
        ]

    async def delete(self, session: str) -> None:
        await self._redis.one("UNLINK", keys.of("outcome", session), *(keys.of(f"{kind}s", session) for kind in _KEPT))
