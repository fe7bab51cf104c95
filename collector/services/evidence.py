"""Waits for a run's evidence. SDKs hold spans for five seconds, so a question usually arrives before its answer.

Evidence is complete, by the first of these that the caller's request allows:

    expect_spans   when all those spans are here
    flushed        at once
    roots          when every named trace has its root, and no session was named
    timer          six seconds after the call began, if the last second brought no span

It never is when part of it has expired, could not be stored, or may have been dropped by a sampler.
"""

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import TypeVar, TypeVarTuple

from collector.config import sections
from collector.errors import TooLarge
from collector.services import indexes
from collector.services.admission import Admission
from collector.store import Store
from collector.store.traces import Head, Stored
from collector.workers import Workers
from groundwire._wire import Basis, Waiting
from processors.evidence.catalog import IndexedTrace
from processors.spans.times import nanoseconds

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

TIMER, QUIET, POLL = 6.0, 1.0, 0.05
_BATCH = 2 << 20
"""Bytes that are asked for at once. Redis holds a copy of them until they are read."""


class NoSpans(LookupError):
    pass


class NotLoaded(Exception):
    """Its arguments are the traces that this process has neither in its cache nor from the store."""


@dataclass(frozen=True)
class Gathered:
    """Which traces are the evidence. Their spans are read from the store only for a process that lacks them."""

    heads: list[Head]
    complete: bool
    basis: Basis
    final: bool = True
    """There will be no more waiting."""
    since: int | None = None
    loaded: Mapping[str, Stored | None] = field(default_factory=dict)
    """None for a trace that has gone since its head was read."""

    @property
    def wanted(self) -> list[Head]:
        return [head for head in self.heads if not head.ended_by(self.since)]

    @property
    def has_earlier_calls(self) -> bool:
        return any(head.has_calls for head in self.heads if head.ended_by(self.since))

    @property
    def size(self) -> int:
        return sum(head.size for head in self.wanted)

    def traces(self) -> list[IndexedTrace]:
        found = {head.id: indexes.cached(head) for head in self.wanted if head.id not in self.loaded}
        if missing := [id for id, trace in found.items() if trace is None]:
            raise NotLoaded(*missing)
        found |= {id: indexes.indexed(stored) for id, stored in self.loaded.items() if stored}
        return [trace for head in self.wanted if (trace := found.get(head.id))]


NOTHING = Gathered([], False, "flushed")
"""The evidence of a session that has no span yet."""


class Gatherer:
    def __init__(self, store: Store, settings: sections.Store, workers: Workers) -> None:
        self._store, self._settings, self._workers = store, settings, workers
        self.admission = Admission()

    async def now(self, session: str) -> Gathered:
        """What there is of a session, all loaded. It counts against the admission until the caller's scope ends."""
        gathered = await anext(self.gather(session, Waiting(flushed=True)))
        await self.admission.take(gathered.size)
        return await self._loaded(gathered, [head.id for head in gathered.heads])

    async def run(
        self,
        size: int | None,
        function: Callable[[Gathered, *Arguments], Result],
        gathered: Gathered,
        *arguments: *Arguments,
        turn: asyncio.Lock | None = None,
    ) -> Result:
        """Calls `function` off the event loop, with the traces that it turns out to need. `size` is its other input's;
        None is for work that nobody waits for. `turn` is awaited once it is admitted, so that a burst is refused.
        """
        with self.admission.scope():
            await self.admission.take(gathered.size)
            async with turn or nullcontext():
                while True:
                    try:
                        if size is None:
                            return await self._workers.in_background(function, gathered, *arguments)
                        return await self._workers.run(size + gathered.size, function, gathered, *arguments)
                    except NotLoaded as missing:  # a second time only in another worker, or after an eviction
                        ids = [head.id for head in gathered.wanted if gathered.loaded or head.id in missing.args]
                        missing.__traceback__ = None  # or a cycle through this frame keeps the loaded spans
                    gathered = await self._loaded(gathered, [id for id in ids if id not in gathered.loaded])

    async def gather(self, session: str | None, asked: Waiting) -> AsyncIterator[Gathered]:
        """The evidence each time that it has grown, and once more when the wait is over."""
        began = grew = time.monotonic()
        counts, missing = dict[str, int](), set(asked.expect_spans)
        since = None if asked.since is None else nanoseconds(asked.since)
        while True:
            heads, expired = await self._heads(session, asked)
            if grown := [id for id, head in heads.items() if counts.get(id) != head.spans]:
                if missing:
                    missing -= await self._store.traces.span_ids(grown)
                    heads |= await self._store.traces.heads(grown) if not missing else {}  # with all that was just seen
                counts, grew = {id: head.spans for id, head in heads.items()}, time.monotonic()
            now = time.monotonic()
            basis: Basis
            if asked.expect_spans:
                basis, arrived = "expect_spans", not missing
            elif asked.flushed:
                basis, arrived = "flushed", True
            elif session is None and all(id in heads and heads[id].has_root for id in asked.trace_ids):
                basis, arrived = "roots", True
            else:
                basis, arrived = "timer", bool(heads) and now - began >= TIMER and now - grew >= QUIET
            final = arrived or now - began >= asked.wait_ms / 1000
            if final and not heads:
                raise NoSpans(f"no span has arrived for {f'session {session!r}' if session else 'these traces'}")
            if final or grown:
                # With `expect_spans`, a trace that has not arrived has no span that ended.
                absent = not asked.expect_spans and any(id not in heads for id in asked.trace_ids)
                whole = not (expired or absent or asked.sampled or any(head.damaged for head in heads.values()))
                gathered = Gathered(list(heads.values()), arrived and whole, basis, final, since)
                if gathered.size > self._settings.max_evidence:
                    raise TooLarge(
                        f"the evidence is {gathered.size >> 20} MiB, past max_evidence; name fewer traces in trace_ids"
                    )
                yield gathered
            if final:
                return
            await asyncio.sleep(POLL)

    async def _loaded(self, gathered: Gathered, ids: list[str]) -> Gathered:
        sizes, batches = {head.id: head.size for head in gathered.heads}, defaultdict[int, list[str]](list)
        for id, total in zip(ids, accumulate(sizes[id] for id in ids), strict=True):
            batches[total // _BATCH].append(id)
        stored = {one.head.id: one for batch in batches.values() for one in await self._store.traces.load(batch)}
        return replace(gathered, loaded={**gathered.loaded, **{id: stored.get(id) for id in ids}})

    async def _heads(self, session: str | None, asked: Waiting) -> tuple[dict[str, Head], bool]:
        heads, expired = dict[str, Head](), False
        if session is not None:
            members = await self._store.sessions.members(session)
            heads = {head.id: head for head in members.heads}
            # What has expired ended more than `retention` ago, so it is nothing to a turn that began since.
            expired = members.expired and not (
                asked.since and asked.since.timestamp() > time.time() - self._settings.retention
            )
        named = await self._store.traces.heads(id for id in asked.trace_ids if id not in heads)
        for head in {head.session: head for head in named.values() if head.continues}.values():
            members = await self._store.sessions.members(head.session)  # which have the rest of its prompts
            heads |= {other.id: other for other in members.heads if other.first < head.first}
            expired |= members.expired
        return heads | named, expired
