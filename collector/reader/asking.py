"""Asks the model within limits. Whatever the server does, the result is a reading by the deadline, and never an error."""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import AsyncExitStack
from typing import NamedTuple, Protocol

from collector.config import sections
from collector.logs import Outage
from groundwire._wire import Tokens
from processors.reading import replies
from processors.reading.question import NoQuestion, Question
from processors.reading.replies import Reading

log = logging.getLogger(__name__)

_TRIES = 5
"""For a request that is answered "later"."""
_LONGEST_PAUSE = 300


class Completion(NamedTuple):
    content: str
    tokens: Tokens


class Failure(Exception):
    def __init__(self, reason: str, retry_after: float | None = None, is_refusal: bool = False) -> None:
        super().__init__(reason)
        self.retry_after, self.is_refusal = retry_after, is_refusal


class _TooLate(Failure):
    """The model may have read the request, and be paid for it."""


class Endpoint(Protocol):
    async def complete(self, question: Question) -> Completion:
        """Raises `Failure`."""

    async def close(self) -> None: ...


class Asker:
    def __init__(self, settings: sections.Reader, endpoint: Endpoint | None = None) -> None:
        if endpoint is None:
            from collector.reader.endpoint import OpenAIEndpoint  # its library takes a second to load

            endpoint = OpenAIEndpoint(settings)
        self.settings, self.endpoint = settings, endpoint
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._watching = asyncio.Semaphore(max(settings.concurrency // 2, 1))
        self._outage = Outage(log, "The reader", "Answers get the rules' verdict alone.")
        self._failures, self._last_failure = 0, ""
        self._open_until = self._paused_until = 0.0

    def skipped(self, reason: str) -> Reading:
        return Reading(status="skipped", model=self.settings.model, reason=reason)

    async def read(self, question: Question | NoQuestion, seconds: float, is_watching: bool = False) -> Reading:
        """`seconds` include the wait for a turn. Watching has only half of the turns, so a pipeline always gets one."""
        if isinstance(question, NoQuestion):
            return self.skipped(question.reason)
        deadline = time.monotonic() + seconds
        try:
            async with AsyncExitStack() as turn:
                async with asyncio.timeout(seconds):
                    for slots in (self._watching, self._slots) if is_watching else (self._slots,):
                        await turn.enter_async_context(slots)
                content, tokens = await self._completion(question, deadline, seconds)
        except (Failure, TimeoutError) as error:
            reason = str(error) or f"it was busy with other answers for {seconds:.3g} s"
            tokens = Tokens(prompt=question.tokens if isinstance(error, _TooLate) else 0)
            return Reading(status="failed", model=self.settings.model, reason=reason, tokens=tokens)
        reading = replies.parse(content, self.settings.model)
        return reading.model_copy(update={"tokens": tokens, "question": question.digest})

    async def _completion(self, question: Question, deadline: float, seconds: float) -> Completion:
        for attempt in range(_TRIES):
            await self._turn(deadline)
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            try:
                async with asyncio.timeout(left):
                    completion = await self.endpoint.complete(question)
            except TimeoutError:
                failure: Failure = _TooLate(f"it did not reply within {left:.3g} s")
                if left < seconds / 2:  # most of the time went on the wait for a turn, which is no fault of the model
                    raise failure from None
            except Failure as error:
                failure = error
            else:
                self._failures = 0
                self._outage.worked()
                return completion
            if failure.retry_after is None:
                break
            pause = min(max(0.25 * 2**attempt, failure.retry_after), _LONGEST_PAUSE)
            self._paused_until = max(self._paused_until, time.monotonic() + pause)
        if not failure.is_refusal:
            self._failures, self._last_failure = self._failures + 1, str(failure)
            self._open_until = time.monotonic() + self.settings.breaker.cooldown
        self._outage.failed(str(failure))
        raise failure

    async def _turn(self, deadline: float) -> None:
        """After `Retry-After`, nobody calls. After the breaker's cooldown, one call is let through."""
        while (pause := self._paused_until - time.monotonic()) > 0:
            if self._paused_until >= deadline:
                raise Failure(f"it asked not to be called for another {pause:.0f} s")
            await asyncio.sleep(pause)
        if self._failures >= self.settings.breaker.failures:
            if time.monotonic() < self._open_until:
                raise Failure(f"it is not called for now, after {self._failures} failures: {self._last_failure}")
            self._open_until = time.monotonic() + self.settings.breaker.cooldown
