"""A pipeline's side of Groundwire: open a session, run, reconcile."""

from __future__ import annotations

import asyncio
import json
import uuid
from collections.abc import Sequence
from contextvars import Token
from datetime import datetime
from typing import Any, Self, TypedDict, TypeVar, Unpack

from opentelemetry.trace import TracerProvider
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from groundwire._errors import GroundwireError, Inconclusive
from groundwire._http import Api, segment
from groundwire._stamping import Run, attach, current, current_span_id
from groundwire._wire import MAX_ID_LENGTH, Figures, Mode, Verdict

Answer = TypeVar("Answer", bound=dict[str, Any] | str | BaseModel)


class Options(TypedDict, total=False):
    """Members of the reconcile request that a caller may set."""

    mode: Mode
    profile: str
    given: Sequence[str]
    figures: Figures
    since: datetime
    wait_ms: int


class Session:
    """One run of a pipeline. Spans that start inside `with` or `async with` carry its id.

    `id` defaults to a new UUID, `url` to `$GROUNDWIRE_URL` or the local sidecar, `token` to `$GROUNDWIRE_TOKEN`, and
    `tracer_provider` to the global one. `whole_process` also claims spans that start with no context, for frameworks
    that lose it in threads; no other session may then be open.
    """

    def __init__(
        self,
        id: str | None = None,
        *,
        url: str | None = None,
        token: str | None = None,
        tracer_provider: TracerProvider | None = None,
        whole_process: bool = False,
    ) -> None:
        self.id = str(uuid.uuid4() if id is None else id)
        if not self.id.strip() or len(self.id) > MAX_ID_LENGTH:
            raise ValueError(f"a session id has 1 to {MAX_ID_LENGTH} characters")
        self.verdict: Verdict | None = None
        """The full reply to the latest `reconcile`."""
        self._api, self._path = Api(url, token), f"/v1/sessions/{segment(self.id)}"
        self._provider, self._stamper = attach(tracer_provider)
        self._whole_process = whole_process
        self._run = Run(self.id)
        self._entered: list[Token[Run | None]] = []

    def __enter__(self) -> Self:
        self._stamper.open(self._run, self._whole_process)
        self._entered.append(current.set(self._run))
        return self

    def __exit__(self, *_: object) -> None:
        self._stamper.close(self._run)
        current.reset(self._entered.pop())

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()

    def reconcile(self, answer: Answer, *, allow_inconclusive: bool = False, **options: Unpack[Options]) -> Answer:
        """`answer`, in the same type, with what is false repaired or dropped.

        Raises `Inconclusive` if part of it could not be checked, and `GroundwireError` if none of it could.
        """
        member = "text" if isinstance(answer, str) else "graph"
        request = {"session_id": self.id, member: to_jsonable_python(answer), **to_jsonable_python(options)}
        timeout = options.get("wait_ms", 10_000) / 1000 + 90
        verdict = Verdict.model_validate(
            self._api.call("POST", "/v1/reconcile", request | self._flush(), timeout=timeout)
        )
        self.verdict = verdict
        if verdict.outcome == "inconclusive" and not allow_inconclusive:
            raise Inconclusive(verdict)
        corrected = getattr(verdict, member)
        return answer if corrected == request[member] else _like(answer, corrected)

    async def areconcile(
        self, answer: Answer, *, allow_inconclusive: bool = False, **options: Unpack[Options]
    ) -> Answer:
        """`reconcile`, without blocking the event loop (the SDK's flush has no async form)."""
        return await asyncio.to_thread(lambda: self.reconcile(answer, allow_inconclusive=allow_inconclusive, **options))

    def handoff(self, sender: str, receiver: str, *, sent: Any, consumed: Any, needs: Sequence[str] = ()) -> None:
        """Records what one agent sent and what the next consumed, for the audit to compare.

        `needs` are the fields (as dotted paths) or phrases that the receiver cannot do without; by default, all of it.
        """
        body = {"sender": sender, "receiver": receiver, "sent": sent, "consumed": consumed, "needs": needs}
        self._api.call("POST", f"{self._path}/handoffs", to_jsonable_python(body) | {"span_id": current_span_id()})

    async def ahandoff(
        self, sender: str, receiver: str, *, sent: Any, consumed: Any, needs: Sequence[str] = ()
    ) -> None:
        await asyncio.to_thread(self.handoff, sender, receiver, sent=sent, consumed=consumed, needs=needs)

    def _flush(self) -> dict[str, Any]:
        """Exports what has ended, and names it: `force_flush` reports success even when the export failed."""
        ended = list(self._run.ended)
        self._provider.force_flush()
        return {
            "trace_ids": sorted({f"{trace_id:032x}" for trace_id, _ in ended}),
            "expect_spans": [f"{span_id:016x}" for _, span_id in ended],
        }


def _like(answer: Answer, corrected: Any) -> Answer:
    if not isinstance(answer, BaseModel):
        return corrected  # type: ignore[no-any-return]
    try:
        return answer.model_validate_json(json.dumps(corrected))
    except ValidationError as error:
        raise GroundwireError(
            f"the corrected answer no longer fits {type(answer).__name__}. A URL, id or quote that no tool returned "
            f"becomes None, so such fields must allow it. The full reply is in Session.verdict.\n{error}"
        ) from error
