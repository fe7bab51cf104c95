"""The verdicts of all sessions that have a catch with no label, and those that have a label, newest first.

The journal's scripts write these lists together with the verdict. An entry may outlast a verdict that has expired.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from collector.store import keys
from collector.store.connection import Connection
from collector.store.sessions import pairs

Listing = Literal["unlabelled", "labelled"]


class Listed(NamedTuple):
    time: int
    """When the verdict was stored, in microseconds."""
    session: str
    number: int


def keys_of(session: str) -> tuple[str, str]:
    shard = keys.shard_of(session)
    return keys.in_shard(shard, "unlabelled"), keys.in_shard(shard, "labelled")


def member(session: str, number: int) -> str:
    return f"{number}:{session}"


class Catches:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis

    async def latest(self, listing: Listing, until: Listed | None, count: int) -> list[Listed]:
        """From `until` itself backwards."""
        window = ("+inf" if until is None else until.time, "-inf", "WITHSCORES", "LIMIT", 0, count + 16)  # for ties
        replies = await self._redis.run([("ZREVRANGEBYSCORE", keys.in_shard(s, listing), *window) for s in keys.SHARDS])
        entries = ((name.decode().split(":", 1), time) for reply in replies for name, time in pairs(reply))
        found = (Listed(int(float(time)), session, int(number)) for (number, session), time in entries)
        return sorted((one for one in found if until is None or one <= until), reverse=True)[:count]

    async def forget(self, listing: Listing, gone: list[Listed]) -> None:
        shards = ((keys.in_shard(keys.shard_of(one.session), listing), one) for one in gone)
        await self._redis.run([("ZREM", key, member(one.session, one.number)) for key, one in shards])
