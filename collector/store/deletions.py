"""When a session or a trace was last deleted, so that work which was under way then does not bring it back."""

from __future__ import annotations

from collections.abc import Collection
from hashlib import blake2b

from collector.store import keys
from collector.store.connection import Connection, Script

_MARK = Script("deletion_mark")


def key(id: str) -> str:
    """In the slot of the id's own data. It has only a hash of the id, which may itself be personal."""
    return keys.in_shard(
        keys.shard_of(id), f"deleted:{blake2b(id.encode('utf-8', 'replace'), digest_size=12).hexdigest()}"
    )


class Deletions:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis

    async def mark(self, ids: Collection[str]) -> None:
        await self._redis.run([_MARK([key(id)]) for id in ids])

    async def times(self, ids: Collection[str]) -> dict[str, int]:
        """In microseconds, for those that were deleted."""
        replies = await self._redis.run([("GET", key(id)) for id in ids])
        return {id: int(at) for id, at in zip(ids, replies, strict=True) if at}
