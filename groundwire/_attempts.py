"""Runs a step's function once, within its timeout and under an agent's span, so that its tool calls are that agent's."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from typing import Any

from opentelemetry.trace import Span, Tracer
from pydantic_core import to_jsonable_python

from groundwire._steps import Attempt, Step
from groundwire._threads import started
from groundwire._wire import STEP_SPAN


def attempt(function: Callable[[Step], Any], step: Step, tracer: Tracer) -> Attempt:
    where: dict[str, str] = {}
    try:
        with _traced(step, tracer, where) as span:
            return _done(function(step) if step.timeout_s is None else _within(step, function), span, where)
    except Exception as error:
        return Attempt(None, error, where)


async def async_attempt(function: Callable[[Step], Awaitable[Any]], step: Step, tracer: Tracer) -> Attempt:
    where: dict[str, str] = {}
    try:
        with _traced(step, tracer, where) as span:
            try:
                async with asyncio.timeout(step.timeout_s) as timer:
                    return _done(await function(step), span, where)
            except TimeoutError as error:
                raise _late(step) if timer.expired() else error from None
    except Exception as error:
        return Attempt(None, error, where)


@contextmanager
def _traced(step: Step, tracer: Tracer, where: dict[str, str]) -> Iterator[Span]:
    values = {"openinference.span.kind": "AGENT", "agent.name": step.agent}
    with tracer.start_as_current_span(STEP_SPAN + step.agent, attributes=values) as span:
        ids = span.get_span_context()
        where.update(trace_id=f"{ids.trace_id:032x}", span_id=f"{ids.span_id:016x}")
        yield span


def _done(value: Any, span: Span, where: dict[str, str]) -> Attempt:
    span.set_attribute("output.value", json.dumps(to_jsonable_python(value)))
    return Attempt(value, None, where)


def _within(step: Step, function: Callable[[Step], Any]) -> Any:
    """A thread cannot be stopped, so one that is late runs on, and what it returns is thrown away."""
    if not wait([result := started(lambda: function(step))], step.timeout_s).done:
        raise _late(step)
    return result.result()


def _late(step: Step) -> TimeoutError:
    return TimeoutError(f"the step took more than {step.timeout_s:g} seconds")
