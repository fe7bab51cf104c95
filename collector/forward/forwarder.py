"""Empties one exporter's queue: stamps spans whose session is certain, merges small requests, splits refused ones.

An entry leaves the queue only when the destination has taken it, or for the dead letters.
"""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress

import msgspec

from collector import otlp
from collector.config import sections
from collector.forward.exporters import Exporter, Later, Refused, Unavailable
from collector.logs import Outage
from collector.metrics.prometheus import Metrics
from collector.otlp import framing
from collector.otlp.suspects import is_suspect
from collector.store import Store, StoreDown, keys
from collector.store.overflow import DiskFull, Overflow, Spilled
from collector.store.queue import Item, Lease, Queue
from collector.tasks import alongside
from groundwire.plugin import Attributes

log = logging.getLogger(__name__)

LEASE = 10.0
"""Seconds after which a dead replica's entries fall to the others. A live one renews its leases."""
SWEEP = 1.0
"""Seconds between looks at every shard, for ended holds and other replicas' entries."""
TRIES = 66
"""For an entry that is answered "later": about an hour's worth."""
_REFILL = 16 << 20
"""Bytes that are taken from the overflow at once."""

SessionsOf = Callable[[Iterable[str]], Awaitable[dict[str, str]]]


class Forwarder:
    def __init__(
        self,
        name: str,
        exporter: Exporter,
        store: Store,
        overflow: Overflow,
        settings: sections.Exporter,
        metrics: Metrics,
        outage: Outage,
    ) -> None:
        self.name, self.exporter, self.queue = name, exporter, Queue(store.redis, name)
        self._overflow, self._deletions = overflow, store.deletions
        self._overflowed = metrics.overflowed.labels(name)
        self._limits, self._retry = settings.sending_queue, settings.retry_on_failure
        self._forwarded = metrics.forwarded.labels(name)
        self._rejected = metrics.rejected.labels(name)
        self._outage = outage
        self.capacity, self.refuses = self._limits.max_size, self._limits.when_full == "refuse"
        fate = "are refused, so that senders try again" if self.refuses else f"wait in {overflow.path}"
        self.fullness = Outage(log, f"The queue for {name}", f"Until it has room, spans {fate}.")
        self._dirty: set[int] = set()
        self._leased: set[Lease] = set()
        self._settled = 0
        """Entries that were taken, or became dead letters."""
        self._not_taken = 0
        """What partial successes have rejected of the entries that are being sent."""
        self._woken = asyncio.Event()
        self._stopping = asyncio.Event()

    def has_room(self, size: int) -> bool:
        queued = self.queue.size
        return (not queued or queued + size <= self.capacity) and self.queue.dead_size <= self._limits.max_dead_letters

    async def put(self, entry: Spilled) -> None:
        """For what is not written together with a trace's facts. Raises `DiskFull`."""
        if not self.has_room(len(entry.entry)):
            return await self.spill([entry], 0)
        await self.queue.put([entry])
        return self.wake(entry.shard)

    async def spill(self, entries: Sequence[Spilled], spans: int) -> None:
        await self._overflow.put(self.name, entries)
        self._overflowed.inc(spans)

    def wake(self, shard: int) -> None:
        self._dirty.add(shard)
        self._woken.set()

    def stop(self) -> None:
        """Makes `run` send what it can and return."""
        self._stopping.set()
        self._woken.set()

    async def run(self, sessions_of: SessionsOf, drain_early: float) -> None:
        """`drain_early` is how many seconds of holds to cut short when stopping."""
        pause, swept = self._retry.initial_interval, 0.0
        while True:
            stopping, settled = self._stopping.is_set(), self._settled
            if stopping or time.monotonic() - swept >= SWEEP:
                self._dirty.update(keys.SHARDS)
                swept = time.monotonic()
            try:
                sent = await self._round(sessions_of, drain_early if stopping else 0)
                refilled = await self._refill(sessions_of, drain_early if stopping else 0)
                pause = self._retry.initial_interval
            except Exception as error:
                if isinstance(error, Unavailable):
                    self._outage.failed(str(error))
                elif not isinstance(error, StoreDown | DiskFull):
                    log.exception("Forwarding to %s failed, and will be tried again.", self.name)
                if stopping:
                    return
                await _wait(self._stopping, max(pause * random.uniform(0.8, 1.2), getattr(error, "retry_after", 0)))
                pause, swept = min(2 * pause, self._retry.max_interval), 0.0
                continue
            if (
                stopping and self._settled == settled and not refilled
            ):  # what is left was answered "later", and would be again
                return
            if not (refilled or (self._dirty and sent)):
                await _wait(self._woken, swept + SWEEP - time.monotonic())
                await _wait(self._stopping, self._limits.flush_timeout)

    async def _refill(self, sessions_of: SessionsOf, early: float) -> bool:
        """Moves entries from the overflow into the queue, but for those whose session has been deleted since."""
        room = min(self.capacity - self.queue.size, _REFILL)
        if not (self._overflow.size and self.has_room(1)):
            return False
        waiting = await self._overflow.oldest(self.name, room, early)
        if not waiting or not self.has_room(len(waiting[0].entry)):
            return False
        # The queue looks for a trace's deletion, but a trace that had expired by then has none of its own.
        deleted = await self._deletions.times({one.session for one in waiting if one.session})
        kept = [one for one in waiting if one.stored * 1e6 > deleted.get(one.session or "", 0)]
        late = await sessions_of({one.owner for one in kept if not one.session})
        await self.queue.put([one._replace(session=one.session or late.get(one.owner)) for one in kept])
        await self._overflow.remove(self.name, [one.id for one in waiting])
        self._dirty.update(one.shard for one in waiting)
        return True

    async def _round(self, sessions_of: SessionsOf, early: float) -> bool:
        shards, self._dirty = sorted(self._dirty), set()
        self._woken.clear()
        budget = max(self._limits.batch_size // max(len(shards), 1), 256 << 10)
        leases, more = await self.queue.lease(shards, LEASE + early, budget, early)
        self._dirty |= more
        if not leases:
            return False
        self._leased = set(leases)
        try:
            async with alongside(self._renew()):
                for batch in _batches(leases, self._limits.batch_size):
                    await self._forward(await self.queue.read(batch), sessions_of)
                    self._leased -= {*batch}
        finally:
            with suppress(StoreDown):
                await self.queue.release(self._leased)
        return True

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(LEASE / 3)
            with suppress(StoreDown):
                await self.queue.postpone(self._leased, LEASE)

    async def _forward(self, items: list[Item], sessions_of: SessionsOf) -> None:
        waiting = (item.entry for item in items if not item.session)
        late = await sessions_of(
            {entry.trace_id for entry in waiting if any(group.unstamped for group in entry.groups)}
        )
        by_project = defaultdict(list)
        for item in items:
            if (entry := item.entry).groups:
                entry.body, entry.groups = framing.request(entry.groups, item.session or late.get(entry.trace_id)), []
            by_project[entry.project, entry.suspect and item.lease].append(item)
        for (project, _), group in by_project.items():
            await self._deliver(group, project)

    async def _deliver(self, items: list[Item], project: str | None) -> None:
        """A request that is not taken is halved until what is at fault stands alone."""
        try:
            if len(items) == 1:
                refused, reason = await self._send_spans(items[0].entry.body, project, items[0].entry.suspect)
                if refused:
                    return await self._bury(items[0], refused, reason)
            else:
                await self._send([item.entry.body for item in items], project)
        except (Refused, Later) as error:
            if len(items) > 1:
                await self._deliver(items[: len(items) // 2], project)
                await self._deliver(items[len(items) // 2 :], project)
                return None
            self._leased.discard(items[0].lease)
            if (tries := await self.queue.retry(items[0].lease)) > TRIES:
                await self._bury(items[0], [items[0].entry.body], str(error))
            elif tries == 1 and self.exporter.takes == "traces":
                self._outage.failed(str(error))
            return None
        self._outage.worked()
        self._settled += len(items)
        self._count(sum(item.entry.count for item in items))
        self._leased -= {item.lease for item in items}
        return await self.queue.remove(item.lease for item in items)

    async def _send(self, bodies: list[bytes], project: str | None) -> None:
        self._not_taken += await self.exporter.send(bodies, project)

    def _count(self, sent: int) -> None:
        rejected, self._not_taken = min(self._not_taken, sent), 0
        self._forwarded.inc(sent - rejected)
        self._rejected.inc(rejected)

    async def _send_spans(self, body: bytes, project: str | None, suspect: bool) -> tuple[list[bytes], str]:
        """Sends one entry, in parts if need be. Returns the parts that were refused, and why."""
        splittable, reason = self.exporter.takes == "traces", ""
        suspect = suspect and any(is_suspect(Attributes(s.attributes)) for s in otlp.spans(otlp.from_protobuf(body)))
        parts = otlp.halves(body) if splittable and (suspect or len(body) > self._limits.batch_size) else []
        if not parts:
            try:
                await self._send([body], project)
                return [], ""
            except Refused as error:
                parts, reason = otlp.halves(body) if splittable else [], str(error)
        results = [await self._send_spans(part, project, suspect) for part in parts] or [([body], reason)]
        return [part for refused, _ in results for part in refused], max(why for _, why in results)

    async def _bury(self, item: Item, refused: list[bytes], reason: str) -> None:
        body = b"".join(refused)
        count = (
            sum(1 for _ in otlp.spans(otlp.Request.FromString(body)))
            if self.exporter.takes == "traces"
            else item.entry.count
        )
        self._leased.discard(item.lease)
        self._settled += 1
        await self.queue.bury(item.lease, msgspec.structs.replace(item.entry, body=body, count=count), reason)
        self._count(item.entry.count - count)
        log.warning(
            "%s refused %d item(s) of trace %s for good (%s). See `groundwire dead-letters`.",
            *(self.name, count, item.entry.trace_id, reason),
            extra={"fields": {"event": "dead_letter", "exporter": self.name, "trace_id": item.entry.trace_id}},
        )


def _batches(leases: list[Lease], limit: int) -> Iterator[list[Lease]]:
    batch, size = list[Lease](), 0
    for lease in leases:
        if batch and size + lease.size > limit:
            yield batch
            batch, size = [], 0
        batch.append(lease)
        size += lease.size
    yield batch


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
