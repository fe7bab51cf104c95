"""A pipeline's side of Groundwire: open a session, run, reconcile."""

from __future__ import annotations

import json
import time
import uuid
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import Token
from datetime import datetime
from functools import cached_property
from typing import Any, Self, TypedDict, TypeVar, Unpack, cast

from opentelemetry._logs import get_logger_provider
from opentelemetry.trace import TracerProvider
from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from groundwire._attempts import async_attempt, attempt
from groundwire._errors import Away, GroundwireError, Inconclusive, Problem
from groundwire._guards import allows, guarded, name_of
from groundwire._http import Api, segment
from groundwire._shapes import rebuilt
from groundwire._stamping import Scope, attach, current, current_span_id
from groundwire._steps import Step, Steps, advance, with_schemas
from groundwire._streams import Stream
from groundwire._threads import in_thread, within
from groundwire._unchecked import is_an_outage, status_of, unchecked, without_evidence
from groundwire._wire import MAX_ID_LENGTH, Figures, Mode, Verdict

_TIMEOUT = 30

Answer = TypeVar("Answer")
Tool = TypeVar("Tool")


class Options(TypedDict, total=False):
    """Members of the reconcile request that a caller may set."""

    mode: Mode
    profile: str | dict[str, Any]
    given: Sequence[str]
    figures: Figures
    strict: bool
    read: bool
    since: datetime
    wait_ms: int


class Session:
    """One run of a pipeline. Spans that start inside `with` or `async with` carry its id.

    `id` defaults to a new UUID, `url` to `$GROUNDWIRE_URL` or the local sidecar, `token` to `$GROUNDWIRE_TOKEN`, and
    `tracer_provider` to the global one. `whole_process` also claims spans that start with no context, for frameworks
    that lose it in threads; no other session may then be open. `workflow`, or the name of one in the sidecar's config,
    gives the session shared state; a field's `schema` may be a pydantic model or any other type. `timeout` is the
    most seconds that one call may take, its flush included; by default 30, or 20 more than a longer `wait_ms`.
    """

    def __init__(
        self,
        id: str | None = None,
        *,
        url: str | None = None,
        token: str | None = None,
        tracer_provider: TracerProvider | None = None,
        whole_process: bool = False,
        workflow: dict[str, Any] | str | None = None,
        timeout: float | None = None,
    ) -> None:
        self.id = str(uuid.uuid4() if id is None else id)
        if not self.id.strip() or len(self.id) > MAX_ID_LENGTH:
            raise ValueError(f"a session id has 1 to {MAX_ID_LENGTH} characters")
        self.verdict: Verdict | None = None
        """The full reply to the latest `reconcile` or finished `stream`."""
        self._api, self._path = Api(url, token, timeout or _TIMEOUT), f"/v1/sessions/{segment(self.id)}"
        self._provider, self._stamper = attach(tracer_provider)
        self._whole_process, self._timeout = whole_process, timeout
        # Under an id of the caller's, another turn or process may have had traces that a sampler dropped unseen.
        self._run = Scope(self.id, sampled=id is not None and self._stamper.may_have_dropped(self.id))
        self._workflow = workflow
        self._entered: list[Token[Scope | None]] = []

    def __enter__(self) -> Self:
        self._stamper.open(self._run, self._whole_process)
        self._entered.append(current.set(self._run))
        return self

    def __exit__(self, *_: object) -> None:
        self._stamper.close(self._run)
        with suppress(ValueError):  # a server that streams a generator may end it in another context than it began in
            current.reset(self._entered.pop())

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()

    def reconcile(
        self,
        answer: Answer,
        *,
        allow_inconclusive: bool = False,
        allow_unchecked: bool = False,
        **options: Unpack[Options],
    ) -> Answer:
        """`answer`, in the same type, with what is false repaired or dropped.

        Raises `Inconclusive` if part of it could not be checked, and `GroundwireError` if none of it could. With
        `allow_unchecked`, a sidecar that is away or unwell gives the answer as it is, with the outcome `unchecked`.
        """
        request, self.verdict = {"answer": to_jsonable_python(answer), **options}, None
        verdict = self._verdict(request, allow_unchecked, patient=True)
        self.verdict = verdict
        if verdict.outcome == "inconclusive" and not allow_inconclusive:
            raise Inconclusive(verdict)
        return answer if verdict.answer == request["answer"] else _like(answer, verdict.answer)

    async def areconcile(
        self,
        answer: Answer,
        *,
        allow_inconclusive: bool = False,
        allow_unchecked: bool = False,
        **options: Unpack[Options],
    ) -> Answer:
        """`reconcile`, without blocking the event loop (the SDK's flush has no async form)."""
        return await in_thread(
            lambda: self.reconcile(
                answer, allow_inconclusive=allow_inconclusive, allow_unchecked=allow_unchecked, **options
            )
        )

    def check_call(
        self, tool: str, arguments: Any, *, allow_unchecked: bool = False, **options: Unpack[Options]
    ) -> Verdict:
        """The verdict on a call that has not run yet. Its `feedback` is empty if the call may run.

        `arguments` is a dict, a model, or the JSON text that the model's API gave.
        """
        if isinstance(arguments, str):
            with suppress(ValueError):  # a tool may take plain text
                arguments = json.loads(arguments)
        return self._verdict({"tool_calls": [{"name": tool, "arguments": arguments}], **options}, allow_unchecked)

    async def acheck_call(
        self, tool: str, arguments: Any, *, allow_unchecked: bool = False, **options: Unpack[Options]
    ) -> Verdict:
        return await in_thread(self.check_call, tool, arguments, allow_unchecked=allow_unchecked, **options)

    def stream(
        self, chunks: Iterable[str | None], *, allow_unchecked: bool = True, **options: Unpack[Options]
    ) -> Iterator[str]:
        """The text of `chunks` as `reconcile` would correct it, a paragraph, list or table at a time.

        A turn that follows a write comes as one piece. `verdict` is set before the last piece is yielded. What is
        inconclusive passes, and so does all of the text while the sidecar is away, unless `allow_unchecked` is false.
        """
        stream = self._stream(allow_unchecked, options)
        for chunk in chunks:
            if stream.add(chunk or "") and (checked := stream.release()):
                yield checked
        self.verdict, rest = stream.finish()
        if rest:
            yield rest

    async def astream(
        self, chunks: AsyncIterable[str | None], *, allow_unchecked: bool = True, **options: Unpack[Options]
    ) -> AsyncIterator[str]:
        stream = self._stream(allow_unchecked, options)
        async for chunk in chunks:
            if stream.add(chunk or "") and (checked := await in_thread(stream.release)):
                yield checked
        self.verdict, rest = await in_thread(stream.finish)
        if rest:
            yield rest

    def _stream(self, allow_unchecked: bool, options: Options) -> Stream:
        def provisional(text: str) -> Verdict | None:
            verdict = self._verdict({"answer": text, "provisional": True, **options}, allow_unchecked)
            # Spans that ended and did not arrive, or a sidecar that is away, would be waited for at every block.
            is_missing_spans = bool(self._run.ended) and not (verdict.evidence.complete or self._run.sampled)
            return None if is_missing_spans or verdict.outcome == "unchecked" else verdict

        self.verdict = None
        return Stream(provisional, lambda text: self._verdict({"answer": text, **options}, allow_unchecked))

    def _verdict(self, request: dict[str, Any], allow_unchecked: bool, patient: bool = False) -> Verdict:
        """When no span has ended in this process, only a `patient` caller waits for those of another process, and only
        for an answer that is not clean without them. A `wait_ms` in the request always waits.
        """
        request = {"session_id": self.id, **to_jsonable_python(request)}
        timeout = self._timeout or max(_TIMEOUT, request.get("wait_ms", 0) / 1000 + 20)
        deadline = time.monotonic() + timeout

        def post(body: dict[str, Any], **more: bool) -> Verdict:
            left = max(deadline - time.monotonic(), 0.001)
            return Verdict.model_validate(self._api.call("POST", "/v1/reconcile", body | more, timeout=left))

        def ask() -> Verdict:
            if self._workflow is not None:
                _ = self._steps  # its lists of tools bear on the evidence
            body = request | self._flush()
            if body["expect_spans"] or self._run.sampled or "wait_ms" in body:
                return post(body)
            if patient and post(body, flushed=True, provisional=True).outcome != "clean":
                return post(body)
            try:
                return post(body, flushed=True)
            except Problem as error:
                if status_of(error) != 404:
                    raise
                # A session with no span has nowhere to keep a verdict.
                return post(body, flushed=True, provisional=True)

        try:
            return within(timeout, ask)
        except (Away, Problem) as error:
            if self._run.sampled and status_of(error) == 404:  # the sampler dropped every span
                return without_evidence(request.get("answer"), "inconclusive")
            if allow_unchecked and is_an_outage(error):
                return unchecked(request.get("answer"), error)
            raise

    def step(
        self, field: str, function: Callable[[Step], Any], *, again: bool = False, wait_for_review: float = 0
    ) -> Any:
        """Runs the owner of `field` until the gateway commits what it returns, and returns that.

        After a refusal, an exception or a timeout, `function` runs again with feedback. When the retries run out, the
        result is the field's default or None; or, if the step escalates, `Paused` is raised once `wait_for_review` seconds
        have passed with no decision. A field that is already settled is returned without running anything, unless `again`.
        """
        loop, tracer = (
            self._steps.loop(field, again, wait_for_review, self._flush),
            self._provider.get_tracer("groundwire"),
        )
        step, value = advance(loop, None)
        while step:
            step, value = advance(loop, attempt(function, step, tracer))
        return value

    async def astep(
        self, field: str, function: Callable[[Step], Awaitable[Any]], *, again: bool = False, wait_for_review: float = 0
    ) -> Any:
        steps, tracer = await in_thread(lambda: self._steps), self._provider.get_tracer("groundwire")
        loop = steps.loop(field, again, wait_for_review, self._flush)
        step, value = await in_thread(advance, loop, None)
        while step:
            step, value = await in_thread(advance, loop, await async_attempt(function, step, tracer))
        return value

    def gaps(self) -> dict[str, str]:
        """The fields that a step gave up on, and how: `default`, `unavailable`, `skipped` or `rejected`."""
        return dict(self._api.call("GET", f"{self._path}/state")["gaps"])

    def tools(self, agent: str, tools: Iterable[Tool]) -> list[Tool]:
        """Those that the workflow allows this agent: functions, a framework's tool objects or JSON definitions."""
        steps = self._steps_for_tools()
        return [tool for tool in tools if allows(steps, agent, name_of(tool))]

    def guard(self, agent: str, function: Tool) -> Tool:
        """A function, or a LangChain or smolagents tool, made to raise `ToolRefused` if the agent may not use it or its
        breaker is open. The agent's list holds while the sidecar is away.
        """
        return cast(Tool, guarded(self._steps_for_tools(), agent, function))

    def _steps_for_tools(self) -> Steps:
        """A workflow that was given inline has its lists of tools here, so they need no sidecar."""
        try:
            return self._steps
        except (Away, Problem) as error:
            if not isinstance(self._workflow, dict) or status_of(error) in range(400, 500):
                raise
            return Steps(self._api, self._path, self._workflow, {})

    @cached_property
    def _steps(self) -> Steps:
        """Opens the session in the sidecar on first use. With no workflow here, it must have one already."""
        workflow, types = with_schemas(self._workflow) if isinstance(self._workflow, dict) else (self._workflow, {})
        if workflow is not None:
            project = self._provider.resource.attributes.get("openinference.project.name")
            self._api.call("POST", "/v1/sessions", {"id": self.id, "workflow": workflow, "project": project})
        return Steps(self._api, self._path, self._api.call("GET", f"{self._path}/workflow"), types)

    def handoff(self, sender: str, receiver: str, *, sent: Any, consumed: Any, needs: Sequence[str] = ()) -> None:
        """Records what one agent sent and what the next consumed, for the audit to compare.

        `needs` are the fields (as dotted paths) or phrases that the receiver cannot do without; by default, all of it.
        """
        body = {"sender": sender, "receiver": receiver, "sent": sent, "consumed": consumed, "needs": needs}
        self._api.call("POST", f"{self._path}/handoffs", to_jsonable_python(body) | {"span_id": current_span_id()})

    async def ahandoff(
        self, sender: str, receiver: str, *, sent: Any, consumed: Any, needs: Sequence[str] = ()
    ) -> None:
        await in_thread(self.handoff, sender, receiver, sent=sent, consumed=consumed, needs=needs)

    def _flush(self) -> dict[str, Any]:
        """Exports what has ended, and names it: `force_flush` reports success even when the export failed."""
        ended = list(self._run.ended)
        within(self._api.timeout, self._export)
        return {
            "trace_ids": sorted({f"{trace_id:032x}" for trace_id, _ in ended}),
            "expect_spans": [f"{span_id:016x}" for _, span_id in ended],
        } | ({"sampled": True, "flushed": not ended} if self._run.sampled else {})

    def _export(self) -> None:
        self._provider.force_flush()
        if flush_logs := getattr(get_logger_provider(), "force_flush", None):  # some tracers send prompts as logs
            flush_logs()


def _like(answer: Answer, corrected: Any) -> Answer:
    try:
        return rebuilt(answer, corrected)
    except ValidationError as error:
        raise GroundwireError(
            f"the corrected answer no longer fits {type(answer).__name__}. A URL, id or quote that no tool returned "
            f"becomes None, so such fields must allow it. The full reply is in Session.verdict.\n{error}"
        ) from error
