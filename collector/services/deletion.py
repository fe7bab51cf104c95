"""Deletes a session from the store, the queues and the embedded store's file."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress

from collector.services import labels
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.overflow import DiskFull

PURGE_AT_MOST_EVERY = 60
PURGE_AT_LEAST_EVERY = 3600
"""Seconds. They are the deadlines by which deleted data, and expired data, leave the embedded store's file."""


async def delete(sidecar: Sidecar, session: str) -> None:
    """The marks come first and the index last, so that a deletion which was cut short can be repeated."""
    store = sidecar.store
    await store.deletions.mark([session])
    heads = (await store.sessions.members(session)).heads
    await store.deletions.mark(traces := [head.id for head in heads])
    for forwarder in sidecar.forwarders:
        await forwarder.queue.forget(session, traces)
    with suppress(DiskFull):  # those entries are dropped as the file drains, as another replica's are
        await sidecar.overflow.forget(session, traces)
    verdicts = await store.journal.read(session, ["reconcile"])
    imported = await sidecar.workers.run(sum(map(len, verdicts)), labels.imported, verdicts)
    for part in (store.windows, store.states, store.journal, store.readings, store.messages, store.sessions):
        await part.delete(session)
    sidecar.has_deleted = True
    for event in imported:
        await labels.uncount(store, event)


async def purge(sidecar: Sidecar, existed: bool) -> None:
    """An append-only file keeps all that was ever written until it is rewritten. If the store `existed`
    before this start, its last process may have owed a rewrite.
    """
    redis, purged = sidecar.store.redis, time.monotonic() - PURGE_AT_MOST_EVERY
    every = min(PURGE_AT_LEAST_EVERY, max(sidecar.config.store.retention, 1))
    owed = existed
    while True:
        await asyncio.sleep(1)
        waited, owed = time.monotonic() - purged, owed or sidecar.has_deleted
        if waited >= every or redis.has_grown or (owed and waited >= PURGE_AT_MOST_EVERY):
            owed, sidecar.has_deleted = True, False
            with suppress(StoreDown):
                owed = not await redis.rewrite()
            purged = time.monotonic()
