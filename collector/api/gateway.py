"""Shared state, reviews and circuit breakers."""

from __future__ import annotations

import json
import time
from dataclasses import asdict
from typing import Any, Literal, Self

from fastapi import HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field, model_validator
from starlette.responses import Response

from collector.api.plumbing import PAGE, Here, Json, Segment, cursor_at, new_router, position_of
from collector.api.problems import problem
from collector.services.gateway import Gateway, for_review
from collector.store import journal
from groundwire._wire import FailureRequest, Name, WriteRequest
from groundwire.plugin import Facts
from processors.evidence.index import Index
from processors.evidence.outcomes import is_a_fault
from processors.gateway.state import State
from processors.runs.events import Reviewed, StateRefused, StateWritten
from processors.spans.times import rfc3339

router = new_router("gateway")

MAX_VALUE = 1 << 20

Subject = Literal["agent", "tool"]


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decision: Literal["approve", "edit", "reject"]
    value: Any = None
    reviewer: Name | None = None
    note: str | None = Field(default=None, max_length=10_000)

    @model_validator(mode="after")
    def _an_edit_has_a_value(self) -> Self:
        if self.decision == "edit" and "value" not in self.model_fields_set:
            raise ValueError("an edit needs a value")
        return self


class Objection(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(max_length=2_000)


class Outcome(BaseModel):
    model_config = ConfigDict(extra="forbid")

    failed: bool
    result: str | None = Field(default=None, max_length=50_000)
    """What a tool returned, which may itself say that the call failed. It is not stored."""


@router.get("/v1/sessions/{id}/state")
async def read_state(id: Segment, sidecar: Here, agent: str | None = None) -> Json:
    """The fields that `agent` reads, or all of them. The reply is `{"version", "fields", "gaps", "review", "unmet"}`."""
    return Json(await Gateway(sidecar, id).read(agent))


@router.get("/v1/sessions/{id}/workflow")
async def get_workflow(id: Segment, sidecar: Here) -> Json:
    """The workflow, with its defaults filled in."""
    return Json((await Gateway(sidecar, id).state()).workflow.model_dump(by_alias=True))


@router.get("/v1/sessions/{id}/state/{field}")
async def get_field(id: Segment, field: Segment, sidecar: Here) -> Json:
    """Where one step stands. That is its latest write if any, the errors of its last failed attempt, and any open review."""
    state = await Gateway(sidecar, id).state()
    latest, attempts = state.latest.get(field), state.attempts.get(field, [])
    pause = {
        "review": state.review and state.review.id,
        "under_review": bool(state.review and state.review.field == field),
    }
    standing = {"owner": state.owner(field), "latest": _write(latest) if latest else None, "attempts": len(attempts)}
    standing["rejected"] = field in state.rejected
    return Json(standing | {"errors": attempts[-1].errors if attempts else [], **pause})


@router.get("/v1/sessions/{id}/state/{field}/history")
async def get_history(id: Segment, field: Segment, sidecar: Here, cursor: str | None = None) -> Json:
    """Every write to one field, oldest first."""
    (await Gateway(sidecar, id).state()).owner(field)
    after, events = position_of(cursor, int) or 0, journal.decode(await sidecar.store.states.history(id))
    writes = sorted(
        (e for e in events if isinstance(e, StateWritten) and e.field == field and e.version > after),
        key=lambda e: e.version,
    )
    return Json(
        {
            "writes": [_write(w) for w in writes[:PAGE]],
            "next": cursor_at(writes[PAGE - 1].version) if writes[PAGE:] else None,
        }
    )


@router.put("/v1/sessions/{id}/state/{field}")
async def write_field(id: Segment, field: Segment, asked: WriteRequest, request: Request, sidecar: Here) -> Response:
    """Commits a value that passes contract, lineage and consistency.

    200 `{"version"}`; 202 `{"review"}` for an irreversible step; 403 for a non-owner; 409 while paused, with `requires`
    unmet or on a stale `if_version`; 422 `{"layer", "errors", "incomplete", "next"}`.
    """
    size = await _value_size(request, besides=20 * len(asked.expect_spans))
    state, refusal = await Gateway(sidecar, id).write(field, asked, size)
    if refusal is None:
        return (
            Json({"version": state.version, "review": state.review.id}, 202)
            if state.review
            else Json({"version": state.version})
        )
    members = asdict(refusal) | _next(state)
    return problem(422, " ".join(refusal.errors), **members)


@router.post("/v1/sessions/{id}/state/{field}/failures")
async def report_failure(
    id: Segment, field: Segment, failure: FailureRequest, request: Request, sidecar: Here
) -> dict[str, Any]:
    """Says that a step raised, timed out, has an open breaker, or cited a page and called no tool. It uses up a retry."""
    await _value_size(request, besides=len(json.dumps(failure.reason)))
    return _next(await Gateway(sidecar, id).fail(field, failure))


@router.post("/v1/sessions/{id}/state/{field}/objections")
async def object_to_value(id: Segment, field: Segment, objection: Objection, sidecar: Here) -> dict[str, Any]:
    """Says that the pipeline cannot use what a person approved or edited. The value goes to review again."""
    return {"review": _next(await Gateway(sidecar, id).reopen(field, objection.reason))["review"]}


@router.get("/v1/reviews")
async def list_reviews(
    sidecar: Here,
    session_id: str | None = None,
    status: Literal["open", "decided", "all"] = "open",
    cursor: str | None = None,
) -> Json:
    """Lists reviews. Open ones come oldest first, and all sessions' decided ones latest first. `all` is for one session."""
    states, after = sidecar.store.states, position_of(cursor, tuple[int, str])
    if session_id is not None:
        own = enumerate(await states.reviews_of(session_id))
        ids = [(i, one["id"]) for i, one in own if status in ("all", "open" if one["status"] == "open" else "decided")]
    elif status == "all":
        raise HTTPException(422, "status=all needs a session_id")
    else:
        ids = sorted((at if status == "open" else -at, id) for at, id in await states.reviews(status))
    rest = [position for position in ids if after is None or position > after]
    found = [review for _, id in rest[:PAGE] if (review := await states.review(id))]
    return Json({"reviews": found, "total": len(ids), "next": cursor_at(rest[PAGE - 1]) if rest[PAGE:] else None})


@router.get("/v1/reviews/{id}")
async def get_review(id: str, sidecar: Here) -> Json:
    """One review, with its evidence. If the pipeline refused the decided value, `sent_back` names the new review."""
    return Json(await _review(id, sidecar))


@router.post("/v1/reviews/{id}")
async def decide_review(id: str, given: Decision, request: Request, sidecar: Here) -> Json:
    """Records a person's decision, and resumes the session. In the reply, `committed` is the value that was kept."""
    await _value_size(request, besides=len(given.note or ""))
    review = await _review(id, sidecar)
    by = given.model_dump(include={"reviewer", "note"})
    decision = Reviewed(time=time.time_ns(), review=id, field=review["field"], status=given.decision, **by)
    return Json(await for_review(sidecar, id).decide(review, decision, given.value))


@router.get("/v1/breakers")
async def list_breakers(sidecar: Here) -> dict[str, Any]:
    """The breakers that have seen a failure since their last success. All others are closed."""
    return {"breakers": await sidecar.store.breakers.all()}


@router.post("/v1/breakers/{kind}/{name}/admissions")
async def ask_breaker(kind: Subject, name: Segment, sidecar: Here) -> dict[str, bool]:
    """Asks a breaker whether a call may go ahead. A half-open one says yes to one caller, who reports the outcome."""
    return {"admitted": await sidecar.store.breakers.admit(kind, name)}


@router.post("/v1/breakers/{kind}/{name}/outcomes", status_code=204)
async def tell_breaker(kind: Subject, name: Segment, outcome: Outcome, sidecar: Here) -> None:
    """Tells a breaker how a call went."""
    call = Index(
        "", Facts("", name, 0, 0, kind="tool", output=outcome.result), sidecar.config.rules.profile().rule(name)
    )
    failed = outcome.failed or is_a_fault(call)
    await sidecar.store.breakers.record([(kind, name, failed)])


async def _value_size(request: Request, besides: int) -> int:
    """Refuses a value that is too large. `besides` is how much of the body is not the value."""
    if (size := len(await request.body()) - besides) > MAX_VALUE:
        raise HTTPException(413, f"a value is at most {MAX_VALUE >> 20} MiB")
    return size


async def _review(id: str, sidecar: Here) -> dict[str, Any]:
    if (review := await sidecar.store.states.review(id)) is None:
        raise HTTPException(404, "there is no such review")
    return review


def _write(write: StateWritten) -> dict[str, Any]:
    return write.model_dump(exclude={"kind", "field"}) | {"time": rfc3339(write.time)}


def _next(state: State) -> dict[str, Any]:
    step = next((event.next for event in state.events if isinstance(event, StateRefused)), "retry")
    return {"next": step, "review": state.review.id if state.review else None}
