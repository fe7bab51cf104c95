"""Which traces a session has.

A trace and its session are in different slots, so this index is written second, before the acknowledgement. It may list
a trace under a guess that has since been overruled: the trace itself has the last word, and readers check it.
"""

from __future__ import annotations

from dataclasses import dataclass

from collector.store import keys
from collector.store.connection import Command, Connection, Script
from collector.store.traces import Head, Traces

_LIST, _UNLIST = Script("session_list"), Script("session_unlist")
_TOUCH, _RESUMED = Script("session_touch"), Script("session_resumed")
_MOST_ACTIVE = 500
"""Sessions of one shard that `resumed` looks at."""

Position = tuple[int, str]
"""When a session began to arrive, and its id."""


@dataclass(frozen=True)
class Members:
    heads: list[Head]
    """In order of arrival."""
    expired: bool
    """The session had more than this."""


class Sessions:
    def __init__(self, redis: Connection, traces: Traces, retention: float) -> None:
        self._redis, self._traces = redis, traces
        self.relist_after = min(retention, 1)
        """Seconds after which a trace's new spans are listed again, to show that its session is still active."""
        self._ttl = round(2 * retention * 1000) + 1000
        """The index lives twice as long as a trace, so that it can tell when one has expired."""

    def add(self, session: str, trace_id: str, first: int) -> Command:
        return _LIST(_keys(session), session, trace_id, first, self._ttl)

    def remove(self, session: str, *trace_ids: str) -> Command:
        return _UNLIST(_keys(session), session, *trace_ids)

    async def touch(self, session: str) -> None:
        """Notes activity other than a span's."""
        await self._redis.one(*_TOUCH(_keys(session), session, self._ttl))

    async def members(self, session: str) -> Members:
        return (await self.members_of([session]))[0]

    async def members_of(self, sessions: list[str]) -> list[Members]:
        replies = await self._redis.run([("ZRANGE", keys.of("session", id), 0, -1, "WITHSCORES") for id in sessions])
        listed = [{id.decode(): int(float(first)) for id, first in pairs(reply)} for reply in replies]
        heads = await self._traces.heads({id for traces in listed for id in traces})
        return [
            Members(
                [heads[id] for id in traces if id in heads and heads[id].session == session],
                # A trace that expired and then went on is stored with a later beginning.
                expired=any(id not in heads or heads[id].first > first for id, first in traces.items()),
            )
            for session, traces in zip(sessions, listed, strict=True)
        ]

    async def latest(self, before: Position | None, count: int) -> list[Position]:
        """At most `count`, the latest to begin arriving first and with no gaps. Only an empty reply is the end."""
        share = 2 * count // len(keys.SHARDS) + 16  # shards are nearly even; this leaves room for ties at the cursor
        window = ("+inf" if before is None else before[0], "-inf", "WITHSCORES", "LIMIT", 0, share)
        replies = await self._redis.run([("ZREVRANGEBYSCORE", _lists(shard)[0], *window) for shard in keys.SHARDS])
        shards = [_positions(reply) for reply in replies]
        whole_from = max((found[-1] for found in shards if len(found) == share), default=(0, ""))
        wanted = (one for found in shards for one in found if whole_from <= one and (before is None or one < before))
        return sorted(wanted, reverse=True)[:count]

    async def resumed(self, earliest: int) -> list[Position] | None:
        """Those that began before then and have been active since, latest first. None if too many have been active."""
        replies = await self._redis.run([_RESUMED(_lists(shard), earliest, _MOST_ACTIVE) for shard in keys.SHARDS])
        if None in replies:
            return None
        return sorted((position for reply in replies for position in _positions(reply)), reverse=True)

    async def positions(self, sessions: list[str]) -> list[Position]:
        """Of those that are listed."""
        replies = await self._redis.run([("ZSCORE", _keys(id)[1], id) for id in sessions])
        return [(int(float(first)), id) for id, first in zip(sessions, replies, strict=True) if first is not None]

    async def last_active(self, positions: list[Position]) -> list[int]:
        """When each session last had a span, a verdict or a state write, in microseconds."""
        replies = await self._redis.run([("ZSCORE", _keys(id)[2], id) for _, id in positions])
        return [max(first, int(float(at or 0))) for (first, _), at in zip(positions, replies, strict=True)]

    async def since(self, earliest: int, limit: int) -> tuple[list[str], bool]:
        """At most `limit` that began to arrive since then, latest first and with no gaps; and whether there are more."""
        share = limit * 5 // (4 * len(keys.SHARDS)) + 32  # shards are nearly even, so none need be asked for all
        found: list[Position] = []
        whole_after = -1
        for shard in keys.SHARDS:
            window = ("+inf", earliest, "WITHSCORES", "LIMIT", 0, share)
            reply = _positions(await self._redis.one("ZREVRANGEBYSCORE", _lists(shard)[0], *window))
            found += reply
            if len(reply) == share:
                whole_after = max(whole_after, found[-1][0])
        latest = [id for first, id in sorted(found, reverse=True)[:limit] if first > whole_after]
        return latest, len(latest) < len(found)

    async def delete(self, session: str) -> None:
        """Traces go before the index that finds them, so a deletion that was cut short can be repeated."""
        listed = [id.decode() for id in await self._redis.one("ZRANGE", keys.of("session", session), 0, -1)]
        heads = await self._traces.heads(listed)
        own = [head for head in heads.values() if head.session == session]
        guesses = await self._traces.guesses([head.id for head in own if not head.decided])
        await self._redis.run([self.remove(guess, id) for id, guess in guesses if guess != session])
        await self._traces.delete(head.id for head in own)
        await self._redis.run([self.remove(session, *listed)])


def pairs(flat: list[bytes]) -> list[tuple[bytes, bytes]]:
    return list(zip(flat[::2], flat[1::2], strict=True))


def _positions(reply: list[bytes]) -> list[Position]:
    return [(int(float(first)), id.decode()) for id, first in pairs(reply)]


def _lists(shard: int) -> tuple[str, str]:
    """A shard's sessions by their beginning, and by their last activity."""
    return keys.in_shard(shard, "sessions"), keys.in_shard(shard, "active")


def _keys(session: str) -> tuple[str, str, str]:
    return keys.of("session", session), *_lists(keys.shard_of(session))
