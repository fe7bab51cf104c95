"""The reader in the sidecar: a session asks each question once, watching keeps to its budget, and every call is counted."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary
from zlib import crc32

from collector.errors import Overloaded, TooLarge
from collector.metrics.recorder import Counting
from collector.reader.asking import Asker
from collector.store import Store, StoreDown
from collector.store.traces import Head, Origin
from processors.metrics import samples
from processors.reading.question import NoQuestion, Question
from processors.reading.replies import Reading
from processors.reconcile import Judged

log = logging.getLogger(__name__)


async def verified(
    judged: Judged, reading: Reading, check: Callable[[Reading], Awaitable[Judged]]
) -> tuple[Judged, Reading]:
    """The verdict with a reading, and the reading to store. If checking again fails, the rules' verdict stands."""
    try:
        return judged.unchanged_by(reading) or await check(reading), reading
    except Exception as error:
        if not isinstance(error, Overloaded | TooLarge | StoreDown):
            log.exception("A reading could not be verified.")
    failed = Reading(
        status="failed", model=reading.model, reason="its reply could not be verified", tokens=reading.tokens
    )
    return judged.unchanged_by(failed) or judged, failed


class Reader:
    def __init__(self, asker: Asker, store: Store, counting: Counting) -> None:
        self.asker, self.settings, self._readings, self._counting = asker, asker.settings, store.readings, counting
        self._asking = WeakValueDictionary[tuple[str, str], asyncio.Lock]()

    def samples(self, trace_id: str) -> bool:
        """Whether a watched run is among those that are read. It is independent of watching's own sample."""
        return crc32(trace_id[::-1].encode()) < self.settings.watch.sample * 2**32

    async def read(
        self, session: str, head: Head, question: Question | NoQuestion, seconds: float, is_watching: bool = False
    ) -> Reading:
        """`head` is the latest trace of the evidence."""
        if isinstance(question, NoQuestion):
            return self.asker.skipped(question.reason)
        key, deadline = f"{question.digest}:{self.settings.model}", time.monotonic() + seconds
        lock = self._asking.setdefault((session, key), asyncio.Lock())
        try:
            async with asyncio.timeout(seconds):
                await lock.acquire()
        except TimeoutError:
            return Reading(status="failed", model=self.settings.model, reason="it was still reading the same answer")
        try:
            if known := await self._readings.get(session, key):
                return known
            ask = self._within_budget if is_watching else self._asked
            if (reading := await ask(question, deadline - time.monotonic(), head.origin)).status == "read":
                with suppress(StoreDown):
                    await self._readings.put(session, key, reading, head.first)
            return reading
        except StoreDown:
            return self.asker.skipped("the store is unavailable")
        finally:
            lock.release()

    async def _within_budget(self, question: Question, seconds: float, origin: Origin) -> Reading:
        """The estimate is taken from the budget first, so that calls under way cannot overrun it together."""
        now = time.time()
        if await self._readings.spend(question.tokens, now) > self.settings.watch.tokens_per_hour:
            reading = self.asker.skipped("this hour's `reader.watch.tokens_per_hour` are spent")
        else:
            reading = await self._asked(question, seconds, origin, is_watching=True)
        with suppress(StoreDown):
            await self._readings.spend(reading.tokens.prompt + reading.tokens.completion - question.tokens, now)
        return reading

    async def _asked(self, question: Question, seconds: float, origin: Origin, is_watching: bool = False) -> Reading:
        began = time.monotonic()
        reading = await self.asker.read(question, seconds, is_watching)
        with suppress(StoreDown):
            await self._counting.add((one, origin) for one in samples.of_call(reading, time.monotonic() - began))
        return reading
