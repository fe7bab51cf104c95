"""Keeps long computations off the event loop, where they would hold up every acknowledgement."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process
import anyio.to_thread

from collector.errors import TooLarge

INLINE_BELOW = 16 << 10
"""Bytes of input. Text that is dense with figures takes 10 ms a kilobyte, so only a little may hold up the loop."""
THREAD_BELOW = 256 << 10
"""Less is usually done in a few milliseconds. More goes to another process, as a thread shares the GIL."""
TIME_LIMIT = 60

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workers:
    def __init__(self) -> None:
        self._thread, self._processes = anyio.CapacityLimiter(1), anyio.CapacityLimiter(2)

    async def run(self, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if size < INLINE_BELOW:
            return function(*arguments)
        if size < THREAD_BELOW:
            return await anyio.to_thread.run_sync(function, *arguments, limiter=self._thread)
        async with self._processes:
            return await self.in_background(function, *arguments)

    async def in_background(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with anyio.move_on_after(TIME_LIMIT):
            return await anyio.to_process.run_sync(function, *arguments, cancellable=True)
        raise TooLarge(f"the work was stopped after {TIME_LIMIT} seconds")
