"""Lists the catches that wait for a label, or the findings that have one, newest first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from collector.services.sidecar import Sidecar
from collector.store import journal
from collector.store.catches import Listed, Listing
from groundwire._wire import Finding, ReconcileRequest
from processors.release import exhibits
from processors.runs.events import Reconciled
from processors.spans.times import rfc3339

Position = tuple[Listed, int]
"""A verdict, and the index of the first of its findings that is still to be listed."""

_AT_ONCE = 20
_MOST_READ = 1_000
"""Verdicts for one page. A filter that few of them pass gives a short page with a `next`."""


@dataclass(frozen=True)
class Wanted:
    listing: Listing
    rule: str | None = None
    service: str | None = None
    version: str | None = None
    earliest: int = 0
    """In microseconds."""


async def page(
    sidecar: Sidecar, wanted: Wanted, start: Position | None, limit: int
) -> tuple[list[dict[str, Any]], Position | None]:
    """At most `limit` findings, and where the next page begins."""
    store, rows = sidecar.store, list[dict[str, Any]]()
    for _ in range(_MOST_READ // _AT_ONCE):
        listed = await store.catches.latest(wanted.listing, start and start[0], _AT_ONCE + 1)
        listed = [one for one in listed if one.time >= wanted.earliest]
        listed, later = listed[:_AT_ONCE], listed[_AT_ONCE:]
        stored = await store.journal.numbered([(one.session, one.number) for one in listed])
        await store.catches.forget(wanted.listing, [one for one, raw in zip(listed, stored, strict=True) if not raw])
        kept = {one: raw for one, raw in zip(listed, stored, strict=True) if raw}
        found = await sidecar.workers.run(sum(map(len, kept.values())), _rows, kept, wanted, start, limit + 1)
        for position, row in found:
            if len(rows) == limit:
                return rows, position
            rows.append(row)
        if (start := (later[0], 0) if later else None) is None:
            break
    return rows, start


def _rows(
    stored: dict[Listed, bytes], wanted: Wanted, start: Position | None, most: int
) -> list[tuple[Position, dict[str, Any]]]:
    rows = []
    for listed, raw in stored.items():
        event = journal.verdict(raw)
        for index in _indexes(event, wanted):
            if start is None or listed != start[0] or index >= start[1]:
                rows.append(((listed, index), _row(listed, event, index)))
            if len(rows) == most:
                return rows
    return rows


def _indexes(event: Reconciled, wanted: Wanted) -> Iterator[int]:
    if (
        (counted := event.counted)
        and wanted.service in (None, counted.service)
        and wanted.version in (None, counted.version)
    ):
        findings = event.unlabelled if wanted.listing == "unlabelled" else event.labelled
        yield from (index for index, finding in findings.items() if wanted.rule in (None, finding.get("rule")))


def _row(listed: Listed, event: Reconciled, index: int) -> dict[str, Any]:
    finding = event.verdict["findings"][index]
    before, claim, after = exhibits.claim(
        Finding.model_validate(finding), ReconcileRequest.model_validate(event.request)
    )
    return {
        "session_id": listed.session,
        "number": listed.number,
        "index": index,
        "time": rfc3339(event.time),
        "service": event.counted and (event.counted.service or None),
        "tool": event.tool_of(finding) or None,
        "said": {"before": before, "claim": claim, "after": after},
        "finding": finding,
    }
