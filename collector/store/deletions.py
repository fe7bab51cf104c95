"""When a session or a trace was last deleted, so that work which was under way then does not bring it back."""

from __future__ import annotations

from collections.abc import Collection
from hashlib import blake2b

from collector.store import keys
from collector.store.connection import Argument, Command, Connection, Script

_MARK, _PUT = Script("deletion_mark"), Script("hash_put")


def key(id: str) -> str:
    """In the slot of the id's own data. It has only a hash of the id, which may itself be personal."""
    return keys.in_shard(
        keys.shard_of(id), f"deleted:{blake2b(id.encode('utf-8', 'replace'), digest_size=12).hexdigest()}"
    )


def put_unless_deleted(kind: str, session: str, first: int, ttl: int, *fields: Argument) -> Command:
    """Writes fields and values to a session's hash. They come from a trace that began to arrive at `first`."""
    return _PUT([keys.of(kind, session), key(session)], first, ttl, *fields)


class Deletions:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis

    async def mark(self, ids: Collection[str]) -> None:
        await self._redis.run([_MARK([key(id)]) for id in ids])

    async def times(self, ids: Collection[str]) -> dict[str, int]:
        """In microseconds, for those that were deleted."""
        replies = await self._redis.run([("GET", key(id)) for id in ids])
        return {id: int(at) for id, at in zip(ids, replies, strict=True) if at}
