"""Bounds the evidence that a replica holds in memory. Work waits its turn, or is refused if too much already does."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from collector.errors import Overloaded

AT_ONCE = 32 << 20
"""Bytes of stored spans. A larger session is loaded when it is alone."""
WAITING = 256 << 20
"""About a minute's work."""

_held: ContextVar[list[int]] = ContextVar("held")


class Admission:
    def __init__(self) -> None:
        self._loaded = 0
        self._queue: deque[tuple[int, asyncio.Future[None]]] = deque()

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is taken inside is given back at its end."""
        held = [0] if _held.get([]) else []
        token = _held.set(held)
        try:
            yield
        finally:
            _held.reset(token)
            self._loaded -= sum(held)
            self._admit()

    async def take(self, size: int) -> None:
        """Whoever holds something already does not wait again, or two of those could wait for each other."""
        held, is_small = _held.get(), size < AT_ONCE // 64 and self._loaded < 2 * AT_ONCE
        if held or is_small or (not self._queue and self._fits(size)):
            self._loaded += size
            return held.append(size)
        if self._queue and sum(waiting for waiting, _ in self._queue) + size > WAITING:
            raise Overloaded("too much evidence is being read already; try again")
        self._queue.append(place := (size, asyncio.get_running_loop().create_future()))
        try:
            await place[1]
        finally:
            if place in self._queue:
                self._queue.remove(place)
            else:
                held.append(size)
        return None

    def _fits(self, size: int) -> bool:
        return not self._loaded or self._loaded + size <= AT_ONCE

    def _admit(self) -> None:
        while self._queue and (self._fits(self._queue[0][0]) or self._loaded < AT_ONCE // 4):
            size, turn = self._queue.popleft()
            self._loaded += size
            if not turn.done():
                turn.set_result(None)
