"""Cuts OTLP/JSON of any size into requests that are small enough to hold, each with its resource and scope."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Iterator, Sequence
from tempfile import TemporaryFile
from typing import Any

from collector.recordings.cursor import Cursor, TooLong

MEMBER = "groundwire"
"""The member in which an export has what is not a span."""
END_OF_ARRAY = object()

_WHOLE = 2 << 20
"""Characters of a request that is read in one piece."""
_LONGEST = 1 << 30
"""Characters of what cannot be cut, such as one span."""
_LISTS = (
    ("resourceSpans", "resource_spans", "resourceLogs"),
    ("scopeSpans", "scope_spans", "scopeLogs", "scope_logs"),
    ("spans", "logRecords", "log_records"),
)
"""The members at which a request is cut, outermost first."""


def requests(chunks: Iterable[str]) -> Iterator[tuple[int, Any]]:
    """Each with its line, from JSON lines, one object or an array. Text in a single chunk is never cut."""
    cursor = Cursor(chunks)
    while first := cursor.peek():
        for _ in cursor.items() if first == "[" else [None]:
            yield from _pieces(cursor, _LISTS)
        if first == "[":
            yield cursor.line(), END_OF_ARRAY


def _pieces(cursor: Cursor, lists: Sequence[Sequence[str]]) -> Iterator[tuple[int, Any]]:
    line, can_be_cut = cursor.line(), bool(lists) and cursor.peek() == "{"
    try:
        yield line, cursor.value(_WHOLE if can_be_cut else _LONGEST)
        return
    except TooLong:
        if not can_be_cut:
            raise
    # JSON's members come in any order, so the spans wait on disk for a resource or scope that follows them.
    with TemporaryFile() as waiting:
        shared, count = {}, 0
        for key in cursor.members(_LONGEST):
            if key in lists[0] and cursor.peek() == "[":
                for piece in (piece for _ in cursor.items() for piece in _pieces(cursor, lists[1:])):
                    pickle.dump((key, *piece), waiting)
                    count += 1
            else:
                shared[key] = cursor.value(_LONGEST)
        if MEMBER in shared:
            yield line, {MEMBER: shared.pop(MEMBER)}
        waiting.seek(0)
        for key, line, item in (pickle.load(waiting) for _ in range(count)):
            yield line, shared | {key: [item]}
        if not count:
            yield line, shared
