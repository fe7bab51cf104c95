"""The traces that are yet to be watched, each by the time at which it will have been silent long enough."""

from __future__ import annotations

from typing import NamedTuple

from collector.store import keys
from collector.store.connection import Command, Connection, Script
from collector.store.sessions import pairs

_CLOCK, _TAKE, _DONE = Script("clock"), Script("watch_take"), Script("watch_done", once=True)
_PER_SHARD = 8


class Due(NamedTuple):
    lag: float
    """Seconds."""
    trace_id: str


class Watchlist:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis

    async def due(self) -> list[Due]:
        """Some of each shard, the longest waiting first."""
        now = int(await self._redis.one(*_CLOCK([keys.in_shard(0, "unwatched")])))
        window = ("-inf", now, "WITHSCORES", "LIMIT", 0, _PER_SHARD)
        commands: list[Command] = [("ZRANGEBYSCORE", keys.in_shard(s, "unwatched"), *window) for s in keys.SHARDS]
        found = (pair for reply in await self._redis.run(commands) for pair in pairs(reply))
        return sorted((Due((now - float(at)) / 1000, id.decode()) for id, at in found), reverse=True)

    async def take(self, trace_id: str, seconds: float) -> bytes | None:
        """A lease, unless another replica was first. When it ends, the trace is due again."""
        lease: bytes | None = await self._redis.one(*_TAKE([_schedule(trace_id)], trace_id, round(seconds * 1000)))
        return lease

    async def done(self, trace_id: str, lease: bytes, result: str) -> bool:
        """Whether that is news, which a trace that was only looked at again is not."""
        return bool(
            await self._redis.one(*_DONE([_schedule(trace_id), keys.of("trace", trace_id)], trace_id, lease, result))
        )


def _schedule(trace_id: str) -> str:
    return keys.in_shard(keys.shard_of(trace_id), "unwatched")
