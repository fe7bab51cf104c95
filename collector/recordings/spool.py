"""Sorts any number of spans into sessions on disk, so that only one session need be in memory at a time."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from collector.ingest.chain import Part
from groundwire.plugin import Facts
from processors.evidence.catalog import IndexedTrace
from processors.spans import sessions
from processors.spans.heard import Heard

_Stored = tuple[list[Facts], list[Heard], str | None, int]


class Spool:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")  # a temporary file, for its owner only, which goes when it is closed
        self._db.executescript("CREATE TABLE parts (trace TEXT, part BLOB); CREATE INDEX by_trace ON parts (trace);")
        self.spans = 0
        self.damaged: set[str] = set()
        """The traces on which a processor failed, or that have a span without a valid id."""

    def add(self, parts: Iterable[Part]) -> None:
        for part in parts:
            self.damaged |= {part.trace_id} if part.damaged else set()
            if not (part.facts or part.heard):
                continue
            facts = [replace(span, prompt=(), reply=()) for span in part.facts]
            self._db.execute(
                "INSERT INTO parts VALUES (?, ?)",
                (part.trace_id, msgspec.msgpack.encode((facts, part.heard, part.origin().service, part.spoke))),
            )
            self.spans += len(facts)

    def remove(self, ids: Iterable[str]) -> None:
        self._db.executemany("DELETE FROM parts WHERE trace = ?", ((id,) for id in ids))

    def all(self) -> Iterator[IndexedTrace]:
        return self.traces([id for (id,) in self._db.execute("SELECT DISTINCT trace FROM parts")])

    def sessions(self) -> dict[str, list[str]]:
        """Each one's trace ids."""
        found: dict[str, list[str]] = {}
        for trace in self.all():
            found.setdefault(sessions.declared(trace) or sessions.guess(trace), []).append(trace.id)
        return found

    def traces(self, ids: Iterable[str]) -> Iterator[IndexedTrace]:
        """Those of which anything is here."""
        for id in ids:
            rows = self._db.execute("SELECT part FROM parts WHERE trace = ?", (id,))
            parts = [msgspec.msgpack.decode(part, type=_Stored) for (part,) in rows]
            spans, heard = [span for part in parts for span in part[0]], [one for part in parts for one in part[1]]
            if parts:
                yield IndexedTrace(id, spans, heard, service=max(parts, key=lambda part: part[3])[2])

    def close(self) -> None:
        self._db.close()
