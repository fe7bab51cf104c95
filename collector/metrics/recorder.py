"""Counts spans and verdicts into this replica's metrics and into the stats that all replicas share.

A span is marked as counted before it is counted, so a crash between the two can lose a count but never double one.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterable

from collector.errors import Overloaded, TooLarge
from collector.metrics.prometheus import Metrics, unnamed
from collector.store import Store, StoreDown, keys
from collector.store.traces import Origin, Stored, Totals
from collector.workers import Workers
from processors.metrics import counters, samples
from processors.profiles import Profile
from processors.spans import usage

log = logging.getLogger(__name__)

_PER_SHARD = 16
_LONGEST_NAME = 200
_IN_PLACE = 100
"""Counting reads a small part of a trace, so this many times as many bytes can be done without a worker."""


class Counting:
    def __init__(self, store: Store, metrics: Metrics, workers: Workers, agent_wait: float, profile: Profile) -> None:
        self._profile = profile
        self._store, self._metrics, self._workers, self._wait = store, metrics, workers, round(agent_wait * 1000)

    async def add(self, taken: Iterable[tuple[samples.Sample, Origin]]) -> None:
        """Prometheus's limit on label values does not apply to the stats, which have a far higher one of their own."""
        sums, coarser = Counter[str](), dict[str, tuple[str, str]]()
        for (sample, origin), times in Counter(taken).items():
            for _ in range(times):
                self._metrics.record(sample, origin)
            service, version, *labels = (
                (text or "")[:_LONGEST_NAME] for text in (origin.service, origin.version, *sample.labels)
            )
            name, amount = counters.counter(sample._replace(labels=tuple(labels)), service, version)
            sums[name] += amount * times
            if name not in coarser:
                coarser[name] = (
                    counters.counter(unnamed(sample), service, version)[0],
                    counters.counter(unnamed(sample), "other", "other")[0],
                )
        await self._store.stats.add(sums, time.time(), coarser)

    async def add_judged(self, session: str, taken: Iterable[samples.Sample], origin: Origin) -> None:
        """The samples of a verdict or a write, by which its session can then be found."""
        taken = list(taken)
        await self._store.sessions.touch(session)
        await self._store.journal.note(session, samples.faults(taken))
        await self.add((sample, origin) for sample in taken)

    async def run(self) -> None:
        while True:
            busy = False
            try:
                busy = await self._round()
            except (StoreDown, TooLarge, Overloaded):
                pass  # the traces fall due again
            except Exception:
                log.exception("Counting failed, and will be tried again.")
            await asyncio.sleep(0 if busy else 1)

    async def _round(self) -> bool:
        """Whether there is more to count at once."""
        due, undecided, now = await self._store.traces.due_for_counting(_PER_SHARD)
        self._metrics.undecided.set(undecided)
        heads = await self._store.traces.heads(due)
        batch, size = list[str](), 0
        for id in due:
            batch.append(id)
            if (size := size + (heads[id].size if id in heads else 0)) > 1 << 20 or id == due[-1]:
                await self._count(batch, size, now)
                batch, size = [], 0
        return len(due) >= _PER_SHARD * len(keys.SHARDS) // 4

    async def _count(self, ids: list[str], size: int, now: int) -> None:
        traces = self._store.traces
        loaded = await traces.load(ids)
        await self._store.messages.compact(loaded)
        results = await self._workers.count(size // _IN_PLACE, _tallies, loaded, now - self._wait, self._profile)
        commands = [
            traces.counted(one, found.counted, totals, one.last + self._wait if found.waiting else None)
            for one, (found, totals) in zip(loaded, results, strict=True)
        ]
        gone = [traces.uncountable(id) for id in {*ids} - {one.head.id for one in loaded}]
        won = await self._store.redis.run([*commands, *gone])
        ours = [(one.head.origin, found) for one, (found, _), first in zip(loaded, results, won, strict=False) if first]
        await self._store.breakers.record(outcome for _, found in ours for outcome in found.outcomes)
        merged, observed = Counter[tuple[samples.Sample, Origin]](), []
        for origin, found in ours:
            for sample in found.samples:
                if sample.name in ("tokens", "tool_calls"):
                    merged[sample._replace(value=0), origin] += int(sample.value)
                else:
                    observed.append((sample, origin))
        await self.add(
            [*observed, *((sample._replace(value=total), origin) for (sample, origin), total in merged.items())]
        )


def _tallies(loaded: list[Stored], silent_since: int, profile: Profile) -> list[tuple[samples.Tally, Totals]]:
    results = []
    for stored in loaded:
        trace, counted = stored.trace(), {stored.counted[i : i + 16] for i in range(0, len(stored.counted), 16)}
        tokens = sum(call.prompt_tokens + call.completion_tokens for call in usage.billed(trace))
        outermost = (s for s in trace if s.parent_id is None or trace.is_remote_root(s))
        failed = any(span.error is not None for span in outermost)
        totals = (
            Totals(
                tokens,
                min(span.start for span in trace),
                max(span.end for span in trace),
                failed,
                tuple(samples.facets(trace, profile)),
            )
            if trace.spans
            else Totals()
        )
        results.append((samples.of_trace(trace, counted, stored.last <= silent_since, profile), totals))
    return results
