"""Finds sessions by what is stored beside their traces. No span is read."""

from __future__ import annotations

import time
from typing import Any, Literal

from pydantic import BaseModel, Field

from collector.config.sections import Window, seconds
from collector.store import Store
from collector.store.sessions import Position
from collector.store.traces import Head
from processors.spans.times import rfc3339

Row = dict[str, Any]

_AT_MOST = 20_000
"""Sessions that one request looks at. `next` goes on from there."""


class Filter(BaseModel):
    q: str = Field(default="", description="The start of an id.")
    service: str | None = None
    version: str | None = None
    outcome: Literal["clean", "intercepted", "inconclusive", "unchecked"] | None = None
    window: Window | None = Field(default=None, description="It began this recently.")
    agent: str | None = Field(default=None, description="This agent ran.")
    blamed: str | None = Field(default=None, description="This agent said something false.")
    kind: str | None = Field(default=None, description="Something of this kind was caught.")
    tool: str | None = Field(default=None, description="This tool was called.")
    failed: str | None = Field(default=None, description="A call of this tool failed.")

    def facets(self, *names: str) -> list[str]:
        return [f"{name}:{getattr(self, name)}" for name in names if getattr(self, name)]

    def admits(self, heads: list[Head]) -> bool:
        """One trace must have both the service and the version."""
        origins = (head.origin for head in heads)
        seen = {facet for head in heads if head.totals for facet in head.totals.facets}
        return seen.issuperset(self.facets("agent", "tool", "failed")) and any(
            self.service in (None, one.service) and self.version in (None, one.version) for one in origins
        )


async def sessions(
    store: Store, wanted: Filter, after: Position | None, count: int
) -> tuple[list[Row], Position | None]:
    """The latest to begin arriving first; and where to go on from, if there may be more."""
    earliest = (time.time() - seconds(wanted.window)) * 1e6 if wanted.window else 0
    found, looked, batch = list[tuple[Position, Row]](), 0, count + 1
    while len(found) <= count:
        positions = [one for one in await store.sessions.latest(after, batch) if one[0] >= earliest]
        found += await _rows(store, wanted, [one for one in positions if one[1].startswith(wanted.q)])
        if len(positions) < batch:
            break
        after, looked, batch = positions[-1], looked + batch, 500
        if looked >= _AT_MOST and len(found) <= count:
            return [row for _, row in found], after
    return [row for _, row in found[:count]], found[count - 1][0] if found[count:] else None


async def _rows(store: Store, wanted: Filter, positions: list[Position]) -> list[tuple[Position, Row]]:
    outcomes = await store.journal.outcomes([id for _, id in positions], wanted.facets("blamed", "kind"))
    judged = {
        position: outcome
        for position, outcome in zip(positions, outcomes, strict=True)
        if outcome.has_facets and wanted.outcome in (None, outcome.gravest or "unchecked")
    }
    rows = []
    for (position, outcome), members in zip(
        judged.items(), await store.sessions.members_of([id for _, id in judged]), strict=True
    ):
        if wanted.admits(heads := members.heads):
            row = {
                "id": position[1],
                "began": rfc3339(position[0] * 1000),
                "service": heads[0].origin.service,
                "version": heads[0].origin.version,
                "versions": list(dict.fromkeys(head.origin.version for head in heads if head.origin.version)),
                "traces": len(heads),
                "spans": sum(head.spans for head in heads),
                "outcome": outcome.gravest,
                "checked": outcome.checked,
                "intercepted": outcome.intercepted,
            }
            rows.append((position, row))
    return rows
