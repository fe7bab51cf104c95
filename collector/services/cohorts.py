"""The recent runs of two versions, from what is stored beside each trace. No span is read."""

from __future__ import annotations

from dataclasses import dataclass, field

from collector.store import Store
from collector.store.traces import Head, Totals
from processors.release.canary import RunTotals

_BATCH = 100
"""Sessions read at once. The event loop is free between batches."""


@dataclass
class Cohort:
    version: str
    runs: list[RunTotals] = field(default_factory=list)
    left_out: int = 0
    """Sessions that are under way, imported or partly expired, or that both versions served."""


async def collect(
    store: Store, sessions: list[str], versions: tuple[str, str], service: str | None, settled: int
) -> list[Cohort]:
    """A trace whose root is in another service is over if it ended before `settled`, in nanoseconds."""
    cohorts = {version: Cohort(version) for version in versions}
    for start in range(0, len(sessions), _BATCH):
        batch = sessions[start : start + _BATCH]
        finished: dict[str, tuple[Cohort, list[Totals]]] = {}
        for id, members in zip(batch, await store.sessions.members_of(batch), strict=True):
            served = {head.origin.version for head in members.heads if service in (None, head.origin.service)}
            own = [cohort for version, cohort in cohorts.items() if version in served]
            totals = [found for head in members.heads if (found := _final(head, settled))]
            if len(own) == 1 and len(totals) == len(members.heads) and not members.expired:
                finished[id] = own[0], totals
            else:
                for cohort in own:
                    cohort.left_out += 1
        outcomes = await store.journal.outcomes(list(finished))
        for (cohort, totals), (_, checked, intercepted, _) in zip(finished.values(), outcomes, strict=True):
            failed, tokens = any(one.failed for one in totals), sum(one.tokens for one in totals)
            cohort.runs.append(RunTotals(checked, intercepted, failed, tokens, _busy(totals) / 1e6))
    return list(cohorts.values())


def _final(head: Head, settled: int) -> Totals | None:
    totals = head.totals
    return totals if totals and (head.has_root or (head.has_remote_parent and totals.end < settled)) else None


def _busy(traces: list[Totals]) -> int:
    """Nanoseconds in which any of them was running: the wait for a user's next turn is not latency."""
    busy = reached = 0
    for start, end in sorted((trace.start, trace.end) for trace in traces):
        busy += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return busy
