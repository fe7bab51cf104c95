"""What a full queue has no room for, on this replica's disk. It goes back into the queue as that drains."""

from __future__ import annotations

import asyncio
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from collector.store import keys

Result = TypeVar("Result")

_SCHEMA = """
PRAGMA auto_vacuum = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS entries (
  exporter TEXT, id TEXT, shard INTEGER, owner TEXT, session TEXT, stored REAL, due REAL, entry BLOB, UNIQUE (exporter, id)
);
CREATE INDEX IF NOT EXISTS by_time ON entries (exporter, due);
CREATE INDEX IF NOT EXISTS by_owner ON entries (owner);
CREATE INDEX IF NOT EXISTS by_session ON entries (session);
"""
_JOURNAL = 128 << 20
"""Bytes that SQLite may write to its journal while one batch is removed: twice the largest request."""


class DiskFull(Exception):
    """Or the data folder cannot be written for another reason."""


class Spilled(NamedTuple):
    id: str
    shard: int
    owner: str
    """The trace or the session that it is deleted with."""
    session: str | None
    stored: float
    due: float
    entry: bytes

    @classmethod
    def of(cls, id: str, owner: str, entry: bytes, session: str | None = None, hold: float = 0) -> Spilled:
        return cls(id, keys.shard_of(owner), owner, session, now := time.time(), now + hold, entry)


class Overflow:
    """Its file is made when it is first needed, so a replica whose queues never fill needs no disk."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, threading.Lock()

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.is_file() else 0

    async def put(self, exporter: str, entries: Sequence[Spilled]) -> None:
        """Returns once they are on the disk."""

        def insert(db: sqlite3.Connection) -> None:
            size = sum(len(one.entry) for one in entries)
            if shutil.disk_usage(self.path).free - size < self._room_to_drain(size):
                raise DiskFull(f"the disk of {self.path.parent} is nearly full")
            rows = [(exporter, *one) for one in entries]
            db.executemany("INSERT OR IGNORE INTO entries VALUES (?,?,?,?,?,?,?,?)", rows)

        await self._run(insert)

    async def oldest(self, exporter: str, budget: int, early: float = 0) -> list[Spilled]:
        """Those that are due, up to `budget` bytes, and at least one."""

        def read(db: sqlite3.Connection) -> list[Spilled]:
            query = f"SELECT {', '.join(Spilled._fields)} FROM entries WHERE exporter = ? AND due <= ? ORDER BY due"
            found, left = list[Spilled](), budget
            for one in map(Spilled._make, db.execute(f"{query} LIMIT 2000", (exporter, time.time() + early))):
                if (left := left - len(one.entry)) < 0 and found:
                    break
                found.append(one)
            return found

        return await self._run(read) if self.size else []

    async def remove(self, exporter: str, ids: Collection[str]) -> None:
        rows = [(exporter, id) for id in ids]
        await self._run(lambda db: db.executemany("DELETE FROM entries WHERE exporter = ? AND id = ?", rows))

    async def forget(self, session: str, traces: Collection[str]) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM entries WHERE session = ?", [session])
            db.executemany("DELETE FROM entries WHERE owner = ?", zip(traces))

        if self.size:
            await self._run(delete)

    def _room_to_drain(self, added: int) -> int:
        """Removing an entry writes to the disk, and an embedded store's file doubles before it is rewritten.

        On a disk that this file had filled, nothing could be sent until a person made room.
        """
        room = min(self.size + added, _JOURNAL)
        for path in (*self.path.parent.glob("appendonly.aof"), *self.path.parent.glob("appendonlydir/*")):
            with suppress(FileNotFoundError):  # a rewrite has just ended
                room += 2 * path.stat().st_size
        return room

    async def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        def run() -> Result:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._lock:
                self.path.touch(0o600)
                with closing(sqlite3.connect(self.path)) as db, db:
                    db.executescript(_SCHEMA)
                    return work(db)

        try:
            return await asyncio.to_thread(run)
        except (OSError, sqlite3.Error) as error:
            raise DiskFull(f"{self.path.parent} cannot be written: {getattr(error, 'strerror', error)}") from error
