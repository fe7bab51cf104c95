"""Waits for the sidecar, each call in a thread of its own.

A pool would let a slow sidecar hold up other calls and, if it were the event loop's, the program's own tools. A call
that is given up on goes on in its thread, which does not keep the program from ending.
"""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import ParamSpec, TypeVar

from groundwire._errors import Away

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def started(function: Callable[[], Result]) -> Future[Result]:
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run], daemon=True, name="groundwire").start()
    return future


def within(seconds: float, function: Callable[[], Result]) -> Result:
    """One limit for a whole call. The SDK's flush ignores its own, and an HTTP timeout starts again with every byte."""
    if not wait([future := started(function)], seconds).done:
        raise Away(f"Groundwire did not answer within {seconds:g} seconds")
    return future.result()


async def in_thread(
    function: Callable[Arguments, Result], /, *arguments: Arguments.args, **keywords: Arguments.kwargs
) -> Result:
    return await asyncio.wrap_future(started(lambda: function(*arguments, **keywords)))
