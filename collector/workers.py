"""Keeps long computations off the event loop, where they would hold up every acknowledgement."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from collector.errors import TooLarge

INLINE_BELOW = 256 << 10
"""Bytes of input. Less takes a few milliseconds; more goes to another process, as a thread would share the GIL."""
TIME_LIMIT = 60

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workers:
    def __init__(self) -> None:
        self._limiter = anyio.CapacityLimiter(2)

    async def run(self, size: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if size < INLINE_BELOW:
            return function(*arguments)
        async with self._limiter:
            with anyio.move_on_after(TIME_LIMIT):
                return await anyio.to_process.run_sync(function, *arguments, cancellable=True)
        raise TooLarge(f"the work was stopped after {TIME_LIMIT} seconds")
