"""Finds sessions by what is stored beside their traces. No span is read."""

from __future__ import annotations

import re
import time
from collections.abc import AsyncIterator
from typing import Any, Literal

from pydantic import BaseModel, Field

from collector.config.sections import Window, seconds
from collector.store import Store
from collector.store.journal import Outcome
from collector.store.sessions import Position
from collector.store.traces import Head
from processors.metrics.samples import FACET_LENGTH
from processors.spans.times import rfc3339

Row = dict[str, Any]

_AT_MOST = 20_000
"""Sessions that one request looks at. `next` goes on from there."""
_BATCH = 500
_TRACE_ID = re.compile(r"(?:0x)?([0-9a-f]{32})")


class Filter(BaseModel):
    q: str = Field(default="", description="The start of an id.")
    search: str = Field(default="", description="Any part of an id, in any case; or a whole trace id.")
    service: str | None = None
    version: str | None = None
    outcome: Literal["clean", "intercepted", "inconclusive", "unchecked"] | None = None
    window: Window | None = Field(default=None, description="It had a span, a verdict or a state write this recently.")
    agent: str | None = Field(default=None, description="This agent ran.")
    blamed: str | None = Field(default=None, description="This agent said something false.")
    kind: str | None = Field(default=None, description="Something of this kind was caught.")
    tool: str | None = Field(default=None, description="This tool was called.")
    failed: str | None = Field(default=None, description="A call of this tool failed.")

    def facets(self, *names: str) -> list[str]:
        return [f"{name}:{getattr(self, name)}"[:FACET_LENGTH] for name in names if getattr(self, name)]

    def takes(self, outcome: Outcome) -> bool:
        """An inconclusive answer may have a catch too."""
        has_a_catch = self.outcome == "intercepted" and outcome.intercepted > 0
        return has_a_catch or self.outcome in (None, outcome.gravest or "unchecked")

    def admits(self, heads: list[Head]) -> bool:
        """The version must be that service's own."""
        seen = {facet for head in heads if head.totals for facet in head.totals.facets}
        return seen.issuperset(self.facets("agent", "tool", "failed")) and any(
            self.service in (None, service) and self.version in (None, version)
            for head in heads
            for service, version in head.senders
        )


async def sessions(
    store: Store, wanted: Filter, after: Position | None, count: int
) -> tuple[list[Row], Position | None]:
    """The latest to begin arriving first; and where to go on from, if there may be more.

    A session that `search` names exactly comes before them all, however old it is.
    """
    earliest = round((time.time() - seconds(wanted.window)) * 1e6) if wanted.window else 0
    named, part = await _named(store, wanted.search), wanted.search.casefold()
    found, looked, onward = await _rows(store, wanted, earliest, [] if after else named), 0, None
    async for positions in _batches(store, earliest, after, count + 1):
        alike = [one for one in positions if part in one[1].casefold() and one not in named]
        found += await _rows(store, wanted, earliest, alike)
        if len(found) > count or (looked := looked + len(positions)) >= _AT_MOST:
            onward = found[count - 1][0] if len(found) > count else positions[-1]
            break
    active = await store.sessions.last_active([position for position, _ in found[:count]])
    return [row | {"active": rfc3339(at * 1000)} for (_, row), at in zip(found, active, strict=False)], onward


def services(heads: list[Head]) -> list[Row]:
    """Each service that sent spans, by name, with its own versions in order of arrival."""
    versions: dict[str | None, list[str]] = {}
    for service, version in dict.fromkeys(sender for head in heads for sender in head.senders):
        if service or version:
            versions.setdefault(service, []).extend([version] if version else [])
    return [{"name": name, "versions": versions[name]} for name in sorted(versions, key=lambda name: name or "")]


async def _named(store: Store, search: str) -> list[Position]:
    """The session with this whole id, and that of the trace with this id. Some tracers write a trace id as a UUID."""
    trace_id = _TRACE_ID.fullmatch(search.lower().replace("-", ""))
    heads = await store.traces.heads([trace_id[1]]) if trace_id else {}
    ids = dict.fromkeys([search, *(head.session for head in heads.values())])
    return await store.sessions.positions([id for id in ids if id])


async def _batches(store: Store, earliest: int, after: Position | None, size: int) -> AsyncIterator[list[Position]]:
    """Sessions in the list's order. Of those that began before `earliest`, idle ones are skipped where that is cheap."""
    may_skip = True
    while positions := await store.sessions.latest(after, size):
        if may_skip and positions[-1][0] < earliest:
            if (resumed := await store.sessions.resumed(earliest)) is not None:
                rest = [one for one in positions if one[0] >= earliest]
                rest += [one for one in resumed if after is None or one < after]
                for start in range(0, len(rest), _BATCH):
                    yield rest[start : start + _BATCH]
                return
            may_skip = False
        yield positions
        after, size = positions[-1], _BATCH


async def _rows(store: Store, wanted: Filter, earliest: int, positions: list[Position]) -> list[tuple[Position, Row]]:
    positions = [one for one in positions if one[1].startswith(wanted.q)]
    older = [one for one in positions if one[0] < earliest]
    idle = {one for one, at in zip(older, await store.sessions.last_active(older), strict=True) if at < earliest}
    positions = [one for one in positions if one not in idle]
    outcomes = await store.journal.outcomes([id for _, id in positions], wanted.facets("blamed", "kind"))
    judged = {
        position: outcome
        for position, outcome in zip(positions, outcomes, strict=True)
        if outcome.has_facets and wanted.takes(outcome)
    }
    rows = []
    for (position, outcome), members in zip(
        judged.items(), await store.sessions.members_of([id for _, id in judged]), strict=True
    ):
        if wanted.admits(heads := members.heads):
            every = services(heads)
            row = {
                "id": position[1],
                "began": rfc3339(position[0] * 1000),
                "service": heads[0].origin.service,
                "version": heads[0].origin.version,
                "versions": next((one["versions"] for one in every if one["name"] == heads[0].origin.service), []),
                "services": every,
                "traces": len(heads),
                "spans": sum(head.spans for head in heads),
                "outcome": outcome.gravest,
                "checked": outcome.checked,
                "intercepted": outcome.intercepted,
            }
            rows.append((position, row))
    return rows
