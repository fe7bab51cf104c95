"""Work that runs beside a block of code, and has ended when the block has."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")


@asynccontextmanager
async def alongside(work: Coroutine[Any, Any, Result]) -> AsyncIterator[asyncio.Task[Result]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        # One cancellation is not enough: Python 3.11's `wait_for`, which redis-py sends with, can swallow it.
        while task.cancel():
            await asyncio.wait([task], timeout=0.1)
