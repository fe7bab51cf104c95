"""Checks the runs that never call reconcile, once over all replicas.

The work is done in a worker process, and takes only what the replica leaves of `watch.cpu`, so it delays no
acknowledgement. A replica that dies leaves its trace to fall due again, and the journal keeps one verdict for an answer.
"""

from __future__ import annotations

import asyncio
import logging
import time
from typing import Literal
from zlib import crc32

from collector.config import sections
from collector.errors import Overloaded, TooLarge
from collector.services.evidence import Gathered, NoSpans
from collector.services.judging import own_answer, watched
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.traces import Head
from collector.store.watchlist import Due
from collector.workers import TIME_LIMIT
from groundwire._wire import Waiting
from processors.metrics import samples
from processors.profiles import Profile
from processors.reconcile import BadAnswer
from processors.runs.answers import Answer
from processors.runs.events import Reconciled

log = logging.getLogger(__name__)

Result = Literal["checked", "reconciled", "step", "no_answer", "not_sampled", "behind", "failed"]

LEASE = TIME_LIMIT + 15
_LEAST_SHARE = 0.02
"""Of a core, however busy the replica is."""
_LONGEST_REST = 30


class Watcher:
    def __init__(self, sidecar: Sidecar, settings: sections.Watch) -> None:
        self._sidecar, self._store, self._settings = sidecar, sidecar.store, settings
        self._mark = time.monotonic(), time.process_time()

    async def run(self) -> None:
        while True:
            try:
                due = await self._store.watchlist.due()
                self._sidecar.metrics.watch_lag.set(due[0].lag if due else 0)
                for one in due:
                    await self._take(one)
            except (StoreDown, Overloaded):  # its lease runs out
                due = []
            await asyncio.sleep(0 if due else 1)

    async def _take(self, due: Due) -> None:
        if not (lease := await self._store.watchlist.take(due.trace_id, LEASE)):
            return
        began, head = time.monotonic(), (await self._store.traces.heads([due.trace_id])).get(due.trace_id)
        try:
            result = await self._watch(head, due.lag) if head else "step"
        except (StoreDown, Overloaded):
            raise
        except Exception as error:
            is_known = isinstance(error, TooLarge | BadAnswer | NoSpans)
            log.warning("Trace %s could not be watched: %s", due.trace_id, error, exc_info=not is_known)
            result = "failed"
        if await self._store.watchlist.done(due.trace_id, lease, result) and head and result != "step":
            await self._sidecar.counting.add([(samples.Sample("watched", (result,)), head.origin)])
        if result not in ("reconciled", "not_sampled", "behind"):
            await self._rest(time.monotonic() - began)

    async def _watch(self, head: Head, lag: float) -> Result:
        if crc32(head.id.encode()) >= self._settings.sample * 2**32:
            return "not_sampled"
        if await self._store.journal.is_reconciled(head):
            return "reconciled"
        if lag > self._settings.max_lag:
            return "behind"
        profile = self._sidecar.config.rules.profile()
        answer = await self._sidecar.gatherer.run(None, own_answer, Gathered([head], True, "roots"), profile)
        if answer is None or answer.value is None:
            return "no_answer" if answer else "step"
        return await self._judge(head, answer, profile)

    async def _judge(self, head: Head, answer: Answer, profile: Profile) -> Result:
        began, gatherer = time.time_ns(), self._sidecar.gatherer
        gathered = await anext(gatherer.gather(head.session, Waiting(flushed=True, trace_ids=[head.id])))
        state, _ = await self._store.states.load(head.session)
        found = await gatherer.run(None, watched, gathered, answer, head.session, profile, state)
        event = Reconciled(
            time=time.time_ns(),
            request=found.asked.as_sent(),
            verdict=found.verdict.to_wire(),
            horizon=found.horizon,
            state_version=state.version if state else 0,
            watched=True,
        )
        if await self._store.journal.watched(head, answer.span.span_id, event):
            await self._sidecar.publisher.verdict(found.verdict, found.asked.answer, head.session, head.origin, began)
            await self._sidecar.counting.add_judged(
                head.session, samples.of_verdict(found.verdict, head.is_bare), head.origin
            )
            return "checked"
        return "reconciled" if await self._store.journal.is_reconciled(head) else "checked"

    async def _rest(self, worked: float) -> None:
        """Looks at the replica's load anew every tenth of a second, so that it gives way to a burst at once."""
        until = time.monotonic() + _LONGEST_REST
        owed = worked * (1 - self._settings.cpu)
        while owed > 0 and time.monotonic() < until:
            await asyncio.sleep(pause := min(max(owed / self._settings.cpu, 0.005), 0.1))
            owed -= pause * max(self._settings.cpu - self._load(), _LEAST_SHARE)

    def _load(self) -> float:
        """The share of a core that this process has used lately."""
        now, used = time.monotonic(), time.process_time()
        then, before = self._mark
        if now - then > 0.2:
            self._mark = now - 0.1, used - (used - before) * 0.1 / (now - then)
        return (used - before) / (now - then)
