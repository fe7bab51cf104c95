"""Each process keeps the traces that it has indexed, so that a conversation's next turn reads only what is new."""

from __future__ import annotations

import threading
from typing import NamedTuple

from cachetools import TTLCache

from collector.store.traces import Head, Stored
from processors.evidence.catalog import IndexedTrace

LIMIT = 8 << 20
"""Bytes of stored facts. docs/performance.md says how much memory their indexes take."""
LIFETIME = 120
"""Seconds from a trace's last use."""
_OVERHEAD = 1_000


class _Kept(NamedTuple):
    head: Head
    trace: IndexedTrace


# A trace that was deleted and sent again has another `first`.
_kept: TTLCache[tuple[str, int], _Kept] = TTLCache(LIMIT, LIFETIME, getsizeof=lambda kept: kept.head.size + _OVERHEAD)
_lock = threading.Lock()


def cached(head: Head) -> IndexedTrace | None:
    """The trace, if it is here with at least the spans that this head counts."""
    with _lock:
        if (kept := _kept.get((head.id, head.first))) is None or not _is_current(kept.head, head):
            return None
        _kept[head.id, head.first] = kept
        return kept.trace


def _is_current(kept: Head, head: Head) -> bool:
    """Its size changes with no new span when messages come as logs, or give way to an earlier trace's."""
    return kept.spans > head.spans or (kept.spans, kept.size) == (head.spans, head.size)


def indexed(stored: Stored) -> IndexedTrace:
    """Calls that were read while the trace was shorter are not read again."""
    head = stored.head
    with _lock:
        kept = _kept.get((head.id, head.first))
    if kept and _is_current(kept.head, head):
        return kept.trace
    trace = IndexedTrace(head.id, stored.spans(), stored.heard(), kept.trace if kept else None, head.origin.service)
    if head.size + _OVERHEAD <= LIMIT:
        with _lock:
            _kept[head.id, head.first] = _Kept(head, trace)
    return trace
