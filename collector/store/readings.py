"""A session's readings by their question, and the tokens that watching has spent in the hour."""

from __future__ import annotations

from collector.store import deletions, keys
from collector.store.connection import Connection
from processors.reading.replies import Reading

_HOUR = 3600


class Readings:
    def __init__(self, redis: Connection, retention: float) -> None:
        self._redis, self._ttl = redis, max(round(retention * 1000), 1)

    async def get(self, session: str, key: str) -> Reading | None:
        raw = await self._redis.one("HGET", keys.of("readings", session), key)
        return Reading.model_validate_json(raw) if raw else None

    async def put(self, session: str, key: str, reading: Reading, first: int) -> None:
        stored = reading.model_dump_json()
        await self._redis.one(*deletions.put_unless_deleted("readings", session, first, self._ttl, key, stored))

    async def delete(self, session: str) -> None:
        await self._redis.one("UNLINK", keys.of("readings", session))

    async def spend(self, tokens: int, now: float) -> int:
        """The hour's total over all replicas, with these. A negative number gives some back."""
        name = keys.in_shard(0, f"reader-tokens:{int(now // _HOUR)}")
        return int((await self._redis.run([("INCRBY", name, tokens), ("EXPIRE", name, 2 * _HOUR)]))[0])
