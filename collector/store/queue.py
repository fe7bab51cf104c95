"""One exporter's forward queue.

Each entry has a time at which it is due: now, or after `hold` while its trace has no session. Taking an entry only moves
that time a lease ahead, so whatever a dead replica had taken falls due again for the others.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from collector.otlp.framing import Group
from collector.store import deletions, keys
from collector.store.connection import Argument, Command, Connection, Script
from collector.store.overflow import Spilled
from collector.store.sessions import pairs

_PUT, _LEASE, _SCHEDULE = Script("queue_put"), Script("queue_lease"), Script("queue_schedule")
_RETRY = Script("queue_retry", once=True)
_REMOVE, _BURY, _REVIVE = Script("queue_remove"), Script("queue_bury"), Script("queue_revive")


class Entry(msgspec.Struct, omit_defaults=True, gc=False):
    """An OTLP request with spans of one trace, or an annotation."""

    body: bytes
    trace_id: str
    count: int
    groups: list[Group] = []
    """Spans that have yet to be stamped and made into `body`."""
    project: str | None = None
    """From the sender's header."""
    suspect: bool = False
    """It has a span that must be sent alone."""


encode: Callable[[Entry], bytes] = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Entry).decode


class Lease(NamedTuple):
    shard: int
    id: bytes
    due: int
    size: int


@dataclass(slots=True)
class Item:
    lease: Lease
    entry: Entry
    session: str | None


@dataclass(frozen=True, slots=True)
class Depth:
    size: int = 0
    entries: int = 0
    dead: int = 0
    dead_size: int = 0
    age: float = 0
    """Seconds for which the oldest entry has been due."""


class Queue:
    def __init__(self, redis: Connection, name: str) -> None:
        self._redis = redis
        self.keys = [
            [keys.in_shard(s, f"queue:{name}:{part}") for part in ("due", "data", "dead")] for s in keys.SHARDS
        ]
        self._depths = [Depth()] * len(keys.SHARDS)
        self._bytes = [0] * len(keys.SHARDS)
        self._added = [0] * len(keys.SHARDS)
        """All the bytes that this replica has put in each shard. A reply may lack those that were put during its call."""
        self.dead_size = 0

    @property
    def size(self) -> int:
        """Bytes yet to be sent, as of this replica's last look at each shard, plus what it has added since."""
        return sum(self._bytes)

    @property
    def depth(self) -> Depth:
        shards = self._depths
        entries, dead, age = sum(d.entries for d in shards), sum(d.dead for d in shards), max(d.age for d in shards)
        return Depth(self.size, entries, dead, self.dead_size, age)

    def grew(self, shard: int, size: int) -> None:
        self._bytes[shard] += size
        self._added[shard] += size

    async def put(self, entries: Sequence[Spilled]) -> None:
        """Leaves out those whose owner has been deleted since they were stored."""

        def command(one: Spilled) -> Command:
            own_keys = [*self.keys[one.shard], deletions.key(one.owner)]
            return _PUT(own_keys, one.id, one.entry, one.session or "", one.owner, round(one.stored * 1e6))

        await self._redis.run([*map(command, entries)])
        for one in entries:
            self.grew(one.shard, len(one.entry))

    async def forget(self, session: str, traces: Collection[str]) -> None:
        """Removes a session's entries and dead letters. Every shard is searched, since they may outlive their traces."""
        wanted = {(b"session", session.encode()), *((b"owner", id.encode()) for id in traces)}
        cursors = dict.fromkeys(keys.SHARDS, 0)
        while cursors:
            replies = await self._redis.run(
                [("HSCAN", self.keys[s][1], at, "MATCH", "*:*", "COUNT", 500) for s, at in cursors.items()]
            )
            pages = dict(zip(cursors, replies, strict=True))
            await self.remove(
                Lease(shard, name.partition(b":")[0], 0, 0)
                for shard, (_, fields) in pages.items()
                for name, value in fields.items()
                if (name.partition(b":")[2], value) in wanted
            )
            cursors = {shard: at for shard, (at, _) in pages.items() if at}

    async def lease(
        self, shards: Sequence[int], seconds: float, budget: int, early: float = 0
    ) -> tuple[list[Lease], set[int]]:
        """Up to `budget` bytes from each shard, oldest first; and the shards that have more. `early` ignores holds."""
        added = self._added.copy()
        replies = await self._redis.run(
            [_LEASE(self.keys[s], round(seconds * 1000), budget, round(early * 1000)) for s in shards]
        )
        leases, more = list[Lease](), set[int]()
        for shard, (leased, has_more, size, entries, dead, dead_size, age) in zip(shards, replies, strict=True):
            leases += (Lease(shard, id, int(due), length) for id, due, length in leased)
            more |= {shard} if has_more else set()
            self._bytes[shard] = size + self._added[shard] - added[shard]
            self._depths[shard] = Depth(size, entries, dead, dead_size, age / 1000)
        self.dead_size = sum(depth.dead_size for depth in self._depths)
        return sorted(leases, key=lambda lease: lease.due), more

    async def read(self, leases: Iterable[Lease]) -> list[Item]:
        """Without those that another replica has sent meanwhile."""
        grouped = _by_shard(leases)
        fields = {
            shard: [name for one in some for name in (one.id, one.id + b":session")] for shard, some in grouped.items()
        }
        replies = await self._redis.run([("HMGET", self.keys[shard][1], *names) for shard, names in fields.items()])
        return [
            Item(lease, _decode(raw), session.decode() if session else None)
            for some, reply in zip(grouped.values(), replies, strict=True)
            for lease, (raw, session) in zip(some, pairs(reply), strict=True)
            if raw
        ]

    async def remove(self, leases: Iterable[Lease]) -> None:
        grouped, added = _by_shard(leases), self._added.copy()
        replies = await self._redis.run(
            [_REMOVE(self.keys[s], *(lease.id for lease in some)) for s, some in grouped.items()]
        )
        for (shard, some), left in zip(grouped.items(), replies, strict=True):
            depth = self._depths[shard]
            self._bytes[shard] = left + self._added[shard] - added[shard]
            self._depths[shard] = replace(depth, entries=max(depth.entries - len(some), 0))

    async def postpone(self, leases: Iterable[Lease], seconds: float) -> None:
        await self._redis.run(self._schedule(leases, "in", lambda _: round(seconds * 1000)))

    async def retry(self, lease: Lease) -> int:
        """Puts one entry off for longer each time, and returns how often it has been tried."""
        return int(await self._redis.one(*_RETRY(self.keys[lease.shard], lease.id)))

    async def release(self, leases: Iterable[Lease]) -> None:
        """Puts entries back in their old place."""
        await self._redis.run(self._schedule(leases, "at", lambda lease: lease.due))

    async def bury(self, lease: Lease, refused: Entry, reason: str) -> None:
        await self._redis.one(*_BURY(self.keys[lease.shard], lease.id, encode(refused), reason))

    async def dead_letters(self) -> list[tuple[float, int, bytes]]:
        """When each was refused, its shard and its id; oldest first."""
        replies = await self._redis.run([("ZRANGE", self.keys[s][2], 0, -1, "WITHSCORES") for s in keys.SHARDS])
        return sorted((float(at) / 1000, shard, id) for shard, reply in enumerate(replies) for id, at in pairs(reply))

    async def dead_letter(self, shard: int, id: bytes) -> tuple[Entry, str] | None:
        """The entry, and why it was refused."""
        raw, reason = await self._redis.one("HMGET", self.keys[shard][1], id, id + b":reason")
        return (_decode(raw), (reason or b"").decode()) if raw else None

    async def revive(self) -> int:
        return sum(await self._redis.run([_REVIVE(self.keys[shard]) for shard in keys.SHARDS]))

    async def discard_dead(self) -> int:
        dead = [Lease(shard, id, 0, 0) for _, shard, id in await self.dead_letters()]
        await self.remove(dead)
        return len(dead)

    def _schedule(self, leases: Iterable[Lease], base: str, when: Callable[[Lease], int]) -> list[Command]:
        def times(some: list[Lease]) -> list[Argument]:
            return [part for lease in some for part in (lease.id, when(lease))]

        return [_SCHEDULE(self.keys[shard], base, *times(some)) for shard, some in _by_shard(leases).items()]


def _by_shard(leases: Iterable[Lease]) -> dict[int, list[Lease]]:
    grouped = defaultdict(list)
    for lease in leases:
        grouped[lease.shard].append(lease)
    return grouped
