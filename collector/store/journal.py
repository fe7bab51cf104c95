"""A session's events: the answers that were submitted, and the handoffs that were reported."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress
from typing import NamedTuple

from collector.store import catches, deletions, keys
from collector.store.connection import Command, Connection, Script
from collector.store.traces import Head
from groundwire._wire import CHECKED, INTERCEPTED
from processors.runs.events import EVENT, Event, Reconciled, RecordedHandoff

_APPEND = Script("journal_append", once=True, uses="verdicts")
_END = Script("journal_end", once=True, uses="verdicts")
_REPLACE = Script("journal_replace", once=True, uses="verdicts")
_GET = Script("journal_get", uses="verdicts")
MOST_VERDICTS = 100
_KEPT = {"reconcile": MOST_VERDICTS, "handoff": 1000}
"""The latest of each kind."""
_OUTCOMES = ("intercepted", "inconclusive", "clean")
NEW_RUN, DELETED = 2, -2


class Outcome(NamedTuple):
    """Of all a session's verdicts."""

    gravest: str | None
    checked: int
    intercepted: int
    has_facets: bool


def encode(event: Event) -> bytes:
    return json.dumps(event.model_dump()).encode()


def decode(raw: Sequence[bytes]) -> list[Event]:
    return sorted((EVENT.validate_python(json.loads(one)) for one in raw), key=lambda event: event.time)


def verdict(raw: bytes) -> Reconciled:
    return Reconciled.model_validate(json.loads(raw))


def _listing(session: str, event: Reconciled | RecordedHandoff) -> tuple[str, int, int, int]:
    """The scripts' arguments that say in which lists of catches an event belongs."""
    if isinstance(event, Reconciled) and event.counted:
        return session, event.counted.time // 1000, int(bool(event.unlabelled)), int(bool(event.labelled))
    return session, 0, 0, 0


def _verdict_keys(session: str) -> tuple[str, str]:
    return keys.of("reconciles", session), keys.of("outcome", session)


def _own_keys(session: str, kind: str) -> tuple[str, str, str]:
    return keys.of(f"{kind}s", session), keys.of("outcome", session), deletions.key(session)


class Journal:
    def __init__(self, redis: Connection, retention: float) -> None:
        self._redis, self._ttl = redis, max(round(retention * 1000), 1)

    async def handoff(self, session: str, event: RecordedHandoff) -> None:
        await self._redis.one(*self._append(session, event))

    async def reconciled(self, session: str, event: Reconciled, heads: Sequence[Head] = (), ends: bool = True) -> int:
        """0 if its run has been watched, and so counted; `NEW_RUN` for its first verdict; or `DELETED`.

        If the verdict `ends` the run, that will not be watched now. A verdict that is not counted is in no list of catches.
        """
        latest = {head.session: head.first for head in sorted(heads, key=lambda head: head.first)}
        marks = [_END(_own_keys(id, "reconcile"), first, event.time // 1000, self._ttl) for id, first in latest.items()]
        news = int(min(await self._redis.run(marks if ends else []), default=1))
        if news == DELETED:
            return news
        kept = event if news else event.model_copy(update={"counted": None})
        return (
            DELETED if await self._redis.one(*self._append(session, kept, latest.get(session, 0))) == DELETED else news
        )

    async def watched(self, head: Head, span_id: str, event: Reconciled) -> bool:
        """False, and nothing is kept, if that span's answer has a verdict or the pipeline has reconciled the run."""
        command = self._append(head.session, event, head.first, span_id, (head.end or 0) // 1000)
        return bool(await self._redis.one(*command) > 0)

    async def is_reconciled(self, head: Head) -> bool:
        """The trace was evidence for a call of reconcile, perhaps before its session was known, or had ended by then."""
        marks = ("reconciled_through", "reconciled_at")
        replies = await self._redis.run([("HMGET", keys.of("outcome", id), *marks) for id in {head.session, head.id}])
        return any(first and (head.first <= int(first) or (head.end or 0) // 1000 <= int(at)) for first, at in replies)

    def _append(
        self, session: str, event: Reconciled | RecordedHandoff, first: int = 0, answer: str = "", ended: int = 0
    ) -> Command:
        outcome: tuple[str, int, int] = ("", 0, 0)
        if isinstance(event, Reconciled):
            counts = event.verdict["counts"] if event.counted else Counter[str]()
            outcome = (event.verdict["outcome"], sum(counts[s] for s in CHECKED), sum(counts[s] for s in INTERCEPTED))
        own = (*_own_keys(session, event.kind), *catches.keys_of(session))
        return _APPEND(
            own, encode(event), _KEPT[event.kind], self._ttl, *outcome, answer, first, ended, *_listing(session, event)
        )

    async def replace(self, session: str, number: int, before: bytes, event: Reconciled) -> bool:
        """False, and nothing is written, if the verdict is no longer as it was `before`."""
        own = (*_verdict_keys(session), *catches.keys_of(session))
        command = _REPLACE(own, number, before, encode(event), self._ttl, *_listing(session, event))
        return bool(await self._redis.one(*command))

    async def numbered(self, wanted: Sequence[tuple[str, int]]) -> list[bytes | None]:
        """For each session and number, that verdict if it is still kept."""
        return await self._redis.run([_GET(_verdict_keys(session), number) for session, number in wanted])

    async def read(self, session: str, kinds: Sequence[str] = tuple(_KEPT)) -> list[bytes]:
        replies = await self._redis.run([("LRANGE", keys.of(f"{kind}s", session), 0, -1) for kind in kinds])
        return [event for reply in replies for event in reply]

    async def verdicts(self, session: str) -> dict[int, bytes]:
        """Those that are kept, by their number among all that it has had."""
        counts = ("HMGET", keys.of("outcome", session), *_OUTCOMES)
        while True:
            before, kept, after = await self._redis.run(
                [counts, ("LRANGE", keys.of("reconciles", session), 0, -1), counts]
            )
            if before == after:
                return dict(enumerate(kept, max(sum(int(count or 0) for count in after) - len(kept), 0) + 1))

    async def note(self, session: str, facets: Collection[str]) -> None:
        if facets:
            key, pairs = keys.of("outcome", session), (part for facet in facets for part in (facet, 1))
            await self._redis.run([("HSET", key, *pairs), ("PEXPIRE", key, self._ttl)])

    async def outcomes(self, sessions: Sequence[str], facets: Sequence[str] = ()) -> list[Outcome]:
        fields = (*_OUTCOMES, "checked_items", "intercepted_items", *facets)
        replies = await self._redis.run([("HMGET", keys.of("outcome", session), *fields) for session in sessions])
        return [
            Outcome(next(compress(_OUTCOMES, reply), None), int(reply[3] or 0), int(reply[4] or 0), all(reply[5:]))
            for reply in replies
        ]

    async def delete(self, session: str) -> None:
        latest = sum(int(n or 0) for n in await self._redis.one("HMGET", keys.of("outcome", session), *_OUTCOMES))
        if listed := [catches.member(session, n) for n in range(max(latest - MOST_VERDICTS, 0) + 1, latest + 1)]:
            await self._redis.run([("ZREM", key, *listed) for key in catches.keys_of(session)])
        await self._redis.one("UNLINK", keys.of("outcome", session), *(keys.of(f"{kind}s", session) for kind in _KEPT))
