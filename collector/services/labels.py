"""A person's word on a finding: stored in its verdict, counted for its rule, and sent to Phoenix."""

from __future__ import annotations

from collections import Counter
from typing import Any

import anyio

from collector.errors import Overloaded
from collector.services.sidecar import Sidecar
from collector.store import Store, journal
from collector.store.traces import Head, Origin
from groundwire._wire import INTERCEPTED, Label
from processors.metrics import precision
from processors.runs.events import Counted, Reconciled

_DOUBTED = (*INTERCEPTED, "unsourced", "unverified")
_TRIES = 50


class NoSuchFinding(LookupError):
    pass


class NothingToJudge(ValueError):
    """The finding says nothing against its claim."""


def counted(time: int, origin: Origin, imported: bool = False) -> Counted:
    return Counted(time=time, service=origin.service or "", version=origin.version or "", imported=imported)


async def count(store: Store, event: Reconciled, before: Counter[str] | None = None) -> None:
    """Adds a stored verdict's catches and labels to the stats, less what it had added `before`."""
    change = precision.counters(event)
    change.subtract(before)
    if event.counted:
        changed = {name: amount for name, amount in change.items() if amount}
        await store.stats.add(changed, event.counted.time / 1e9, {name: precision.coarser(name) for name in changed})


def imported(stored: list[bytes]) -> list[Reconciled]:
    return [event for event in map(journal.verdict, stored) if event.counted and event.counted.imported]


async def uncount(store: Store, event: Reconciled) -> None:
    """For an imported verdict that is deleted, and may well be imported again."""
    await count(store, event.model_copy(update={"verdict": {"findings": []}}), precision.counters(event))


async def put(sidecar: Sidecar, session: str, number: int, index: int, label: Label | None) -> dict[str, Any]:
    """Returns the finding. None takes its label back. Of two people's labels on one finding, the later stands."""
    store = sidecar.store
    heads = (await store.sessions.members(session)).heads
    for _ in range(_TRIES):
        if (raw := (await store.journal.numbered([(session, number)]))[0]) is None:
            raise NoSuchFinding(f"session {session!r} has no answer {number}; it keeps its latest 100")
        event = await sidecar.workers.run(len(raw), journal.verdict, raw)
        finding, before = _finding(event, number, index), precision.counters(event)
        if not (finding.pop("label", None) or label):
            return finding
        finding |= {"label": label.model_dump()} if label else {}
        event.counted = event.counted or counted(event.time, origin_of(heads))  # formats 1 and 2 lack it
        with anyio.CancelScope(shield=True):
            if await store.journal.replace(session, number, raw, event):
                await count(store, event, before)
                if any(head.decided for head in heads):  # Phoenix is never sent a guess at a session
                    await sidecar.publisher.label(session, event, index, origin_of(heads))
                return finding
    raise Overloaded("too many people are labelling this answer at once; try again")


def _finding(event: Reconciled, number: int, index: int) -> dict[str, Any]:
    findings: list[dict[str, Any]] = event.verdict["findings"]
    if not 0 <= index < len(findings):
        raise NoSuchFinding(f"answer {number} has no finding {index}; it has {len(findings)}, counted from 0")
    if (status := findings[index]["status"]) not in _DOUBTED:
        raise NothingToJudge(f"finding {index} is {status}, so there is no alarm to confirm or dismiss")
    return findings[index]


def origin_of(heads: list[Head]) -> Origin:
    return heads[-1].origin if heads else Origin()
