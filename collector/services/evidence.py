"""Waits for a run's evidence. SDKs hold spans for five seconds, so a question usually arrives before its answer.

Evidence is complete, by the first of these that the caller's request allows:

    expect_spans   when all those spans are here
    flushed        at once
    roots          when every named trace has its root, and no session was named
    timer          six seconds after the call began, if the last second brought no span

It never is when part of it has expired or could not be stored.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from collector.config import sections
from collector.errors import TooLarge
from collector.store import Store
from collector.store.traces import Head, Stored
from groundwire._wire import Basis, ReconcileRequest, Verdict, Waiting
from processors.gateway.state import State
from processors.reconcile import reconcile
from processors.rules import Profile
from processors.spans.trace import Trace

TIMER, QUIET, POLL = 6.0, 1.0, 0.05


class NoSpans(LookupError):
    pass


@dataclass(frozen=True)
class Gathered:
    stored: list[Stored]
    complete: bool
    basis: Basis
    final: bool = True
    """There will be no more waiting."""

    @property
    def size(self) -> int:
        return sum(one.head.size for one in self.stored)

    def traces(self) -> list[Trace]:
        return [one.trace() for one in self.stored]

    def judge(self, asked: ReconcileRequest, profile: Profile, state: State | None) -> tuple[Verdict, int]:
        """The verdict, and when the last span ended. It lives here so that a worker need not load the web framework."""
        traces = self.traces()
        horizon = max((span.end for trace in traces for span in trace), default=0)
        return reconcile(asked, traces, profile, self.complete, self.basis, state), horizon


NOTHING = Gathered([], False, "flushed")
"""The evidence of a session that has no span yet."""


class Gatherer:
    def __init__(self, store: Store, settings: sections.Store) -> None:
        self._store, self._settings = store, settings

    async def now(self, session: str) -> Gathered:
        """What there is of a session."""
        return await anext(self.gather(session, Waiting(flushed=True)))

    async def gather(self, session: str | None, asked: Waiting) -> AsyncIterator[Gathered]:
        """The evidence each time that it has grown, and once more when the wait is over."""
        began = grew = time.monotonic()
        stored, counts = list[Stored](), dict[str, int]()
        expected = {span_id.encode() for span_id in asked.expect_spans}
        while True:
            heads, expired = await self._heads(session, asked)
            if changed := counts != (counts := {head.id: head.spans for head in heads.values()}):
                if (size := sum(head.size for head in heads.values())) > self._settings.max_evidence:
                    raise TooLarge(
                        f"the evidence is {size >> 20} MiB, past max_evidence; name fewer traces in trace_ids"
                    )
                stored, grew = await self._store.traces.load(heads), time.monotonic()
                missing = expected.difference(*(one.facts for one in stored))
            now = time.monotonic()
            basis: Basis
            if expected:
                basis, arrived = "expect_spans", bool(stored) and not missing
            elif asked.flushed:
                basis, arrived = "flushed", True
            elif session is None and all(id in heads and heads[id].has_root for id in asked.trace_ids):
                basis, arrived = "roots", True
            else:
                basis, arrived = "timer", bool(stored) and now - began >= TIMER and now - grew >= QUIET
            final = arrived or now - began >= asked.wait_ms / 1000
            if final and not stored:
                raise NoSpans(f"no span has arrived for {f'session {session!r}' if session else 'these traces'}")
            if final or (changed and stored):
                # With `expect_spans`, a trace that has not arrived has no span that ended.
                absent = not expected and any(id not in heads for id in asked.trace_ids)
                whole = not (expired or absent or any(one.head.damaged for one in stored))
                yield Gathered(stored, arrived and whole, basis, final)
            if final:
                return
            await asyncio.sleep(POLL)

    async def _heads(self, session: str | None, asked: Waiting) -> tuple[dict[str, Head], bool]:
        heads, expired = dict[str, Head](), False
        if session is not None:
            members = await self._store.sessions.members(session)
            heads = {head.id: head for head in members.heads}
            # What has expired ended more than `retention` ago, so it is nothing to a turn that began since.
            expired = members.expired and not (
                asked.since and asked.since.timestamp() > time.time() - self._settings.retention
            )
        return heads | await self._store.traces.heads(id for id in asked.trace_ids if id not in heads), expired
