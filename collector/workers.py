"""Keeps long computations off the event loop, where they would hold up every acknowledgement."""

from __future__ import annotations

import asyncio
import gc
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import anyio
import anyio.to_process
import anyio.to_thread

from collector.errors import Overloaded, TooLarge

THREAD_BELOW = 256 << 10
"""Bytes of input. Less is usually done in a few milliseconds. More goes to another process, as a thread shares the GIL."""
TRIVIAL = 16 << 10
"""Bytes that `convert` takes on the event loop."""
TIME_LIMIT = 60
GC_THRESHOLDS = (20_000, 3, 3)
"""At Python's 700 allocations between collections, collecting takes a third of the time of indexing a large result.

Indexes are full of cycles, so an evicted one waits for a full collection. Python's 10 and 10 make those too rare.
"""
_LONG = 0.3

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workers:
    """Each kind of work has processes of its own, so that none waits behind another."""

    def __init__(self) -> None:
        self._thread, self._checks = anyio.CapacityLimiter(1), anyio.CapacityLimiter(2)
        self._converting, self._background = anyio.CapacityLimiter(1), anyio.CapacityLimiter(1)
        self._counting = anyio.CapacityLimiter(1)
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self._unlimited = anyio.CapacityLimiter(math.inf)

    def turn_of(self, session: str) -> asyncio.Lock:
        """A session's long checks take turns, so that it never has every process."""
        return self._turns.setdefault(session, asyncio.Lock())

    async def convert(self, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For linear work that an acknowledgement waits for."""
        return await self._linear(self._converting, size, function, *arguments)

    async def count(self, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._linear(self._counting, size, function, *arguments)

    async def run(self, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if size < THREAD_BELOW:
            return await anyio.to_thread.run_sync(function, *arguments, limiter=self._thread)
        return await self._in_a_process(self._checks, function, *arguments)

    async def in_background(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._in_a_process(self._background, function, *arguments)

    async def _linear(
        self, turns: anyio.CapacityLimiter, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        if size < TRIVIAL:
            return function(*arguments)
        if size < THREAD_BELOW:
            return await anyio.to_thread.run_sync(function, *arguments)
        return await self._in_a_process(turns, function, *arguments)

    async def _in_a_process(
        self, turns: anyio.CapacityLimiter, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """The work is pure, so it is simply done again if its process is killed."""
        async with turns:
            with anyio.move_on_after(TIME_LIMIT):
                for _ in range(2):
                    with suppress(anyio.BrokenWorkerProcess):
                        return await anyio.to_process.run_sync(
                            _tidily, function, *arguments, cancellable=True, limiter=self._unlimited
                        )
                raise Overloaded("a worker process was killed twice, perhaps for want of memory; try again")
        raise TooLarge(f"the work was stopped after {TIME_LIMIT} seconds")


def _tidily(function: Callable[..., Result], *arguments: object) -> Result:
    """A large session's indexes are full of cycles, and would still be there when the next one is loaded."""
    began = time.monotonic()
    gc.set_threshold(*GC_THRESHOLDS)
    try:
        return function(*arguments)
    finally:
        if time.monotonic() - began > _LONG:
            gc.collect()
