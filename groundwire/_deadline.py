"""One limit for a whole call. The SDK's flush ignores its own, and an HTTP timeout starts again with every byte."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

from groundwire._errors import Away

Result = TypeVar("Result")


def within(seconds: float, function: Callable[[], Result]) -> Result:
    """What is given up on goes on in a thread that does not keep the program from ending."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run], daemon=True, name="groundwire").start()
    if not wait([future], seconds).done:
        raise Away(f"Groundwire did not answer within {seconds:g} seconds")
    return future.result()
