"""Checks the runs that never call reconcile, once over all replicas.

The work is done in a worker process, and takes only what the replica leaves of `watch.cpu`, so it delays no
acknowledgement. A replica that dies leaves its trace to fall due again, and the journal keeps one verdict for an answer.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal
from zlib import crc32

import anyio

from collector.config import sections
from collector.errors import Overloaded, TooLarge
from collector.services import labels
from collector.services.evidence import Gathered, NoSpans
from collector.services.judging import own_answer, watched
from collector.services.reading import Reader, verified
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.traces import Head
from collector.workers import TIME_LIMIT
from groundwire._wire import Waiting
from processors.metrics import samples
from processors.profiles import Profile
from processors.reading.question import NoQuestion, Question
from processors.reading.replies import Reading
from processors.reconcile import BadAnswer, Judged
from processors.reconcile.watching import Watched
from processors.runs.answers import Answer
from processors.runs.events import Reconciled

log = logging.getLogger(__name__)

Result = Literal["checked", "reconciled", "step", "no_answer", "not_sampled", "behind", "failed"]

LEASE = TIME_LIMIT + 15
_EFFORTLESS: tuple[Result | None, ...] = ("reconciled", "not_sampled", "behind")
_WAITING = 8
"""Runs that may wait for the reader, for each call that it takes at once."""
_LEAST_SHARE = 0.02
"""Of a core, however busy the replica is."""
_LONGEST_REST = 30


class Watcher:
    def __init__(self, sidecar: Sidecar, settings: sections.Watch) -> None:
        self._sidecar, self._store, self._settings = sidecar, sidecar.store, settings
        self._mark = time.monotonic(), time.process_time()
        self._lease = LEASE + (sidecar.reader.settings.watch.timeout + TIME_LIMIT if sidecar.reader else 0)
        self._due_since: float | None = None
        """When the run that is being watched fell due. It is the oldest, so its wait is the lag."""
        sidecar.metrics.watch_lag.set_function(self._lag)
        self._reading = 0
        """Runs that wait for the reader. They do so apart, so that a slow reader holds up no other run."""

    async def run(self) -> None:
        async with anyio.create_task_group() as self._apart:
            while True:
                try:
                    due = await self._store.watchlist.due()
                    read = time.monotonic()
                    for one in due:
                        self._due_since = read - one.lag
                        await self._take(one.trace_id)
                    self._due_since = self._due_since if due else None
                except (StoreDown, Overloaded):  # its lease runs out
                    due = []
                await asyncio.sleep(0 if due else 1)

    def _lag(self) -> float:
        return 0 if self._due_since is None else time.monotonic() - self._due_since

    async def _take(self, trace_id: str) -> None:
        if not (lease := await self._store.watchlist.take(trace_id, self._lease)):
            return
        began, head = time.monotonic(), (await self._store.traces.heads([trace_id])).get(trace_id)
        if head is None:
            await self._store.watchlist.done(trace_id, lease, "step")
        elif await self._settle(head, lease, self._watch(head, lease, self._lag())) not in _EFFORTLESS:
            await self._rest(time.monotonic() - began)

    async def _settle(self, head: Head, lease: bytes, work: Awaitable[Result | None]) -> Result | None:
        """The work gives None if it goes on apart."""
        try:
            result = await work
        except (StoreDown, Overloaded):
            raise
        except Exception as error:
            is_known = isinstance(error, TooLarge | BadAnswer | NoSpans)
            log.warning("Trace %s could not be watched: %s", head.id, error, exc_info=not is_known)
            result = "failed"
        if result and await self._store.watchlist.done(head.id, lease, result) and result != "step":
            await self._sidecar.counting.add([(samples.Sample("watched", (result,)), head.origin)])
        return result

    async def _watch(self, head: Head, lease: bytes, lag: float) -> Result | None:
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
        return await self._judge(head, lease, answer, profile)

    async def _judge(self, head: Head, lease: bytes, answer: Answer, profile: Profile) -> Result | None:
        began, gatherer, reader = time.time_ns(), self._sidecar.gatherer, self._sidecar.reader
        gathered = await anext(gatherer.gather(head.session, Waiting(flushed=True, trace_ids=[head.id])))
        state, _ = await self._store.states.load(head.session)
        unread = reader and self._why_unread(reader, head)

        async def check(reading: Reading | None, tokens: int) -> Watched:
            return await gatherer.run(None, watched, gathered, answer, head.session, profile, state, reading, tokens)

        async def check_again(reading: Reading) -> Judged:
            return (await check(reading, 0)).judged

        async def finish() -> Result:
            judged, reading = found.judged, None
            if reader:
                question, seconds = judged.question or NoQuestion(unread or ""), reader.settings.watch.timeout
                reading = await reader.read(head.session, head, question, seconds, is_watching=True)
                judged, reading = await verified(judged, reading, check_again)
            event = judged.recorded(time.time_ns(), found.horizon, state, reading, watched=True)
            event.counted = labels.counted(time.time_ns(), head.origin)
            return await self._record(head, answer, judged, event, began)

        found = await check(None, reader.settings.max_tokens if reader and not unread else 0)
        if not isinstance(found.judged.question, Question):
            return await finish()
        self._reading += 1
        self._apart.start_soon(self._settle_apart, head, lease, finish)
        return None

    def _why_unread(self, reader: Reader, head: Head) -> str | None:
        if not reader.samples(head.id):
            return "it is not in `reader.watch.sample`"
        return "too many runs wait for the reader" if self._reading >= _WAITING * reader.settings.concurrency else None

    async def _settle_apart(self, head: Head, lease: bytes, finish: Callable[[], Awaitable[Result]]) -> None:
        try:
            with suppress(StoreDown, Overloaded):  # its lease runs out
                await self._settle(head, lease, finish())
        finally:
            self._reading -= 1

    async def _record(self, head: Head, answer: Answer, judged: Judged, event: Reconciled, began: int) -> Result:
        if await self._store.journal.watched(head, answer.span.span_id, event):
            await self._sidecar.publisher.verdict(judged.verdict, judged.asked.answer, head.session, head, began)
            await self._sidecar.counting.add_judged(
                head.session, samples.of_verdict(judged.verdict, head.is_bare), head.origin
            )
            await labels.count(self._store, event)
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
