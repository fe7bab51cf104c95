"""`/v1/sessions`."""

from __future__ import annotations

import time
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import HTTPException, Query
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import to_jsonable_python

from collector.api.plumbing import PAGE, Here, Json, Segment, cursor_at, new_router, position_of
from collector.config.loading import explain
from collector.services import deletion, search
from collector.services.evidence import Gathered
from collector.services.gateway import Gateway
from collector.store.sessions import Position
from groundwire._wire import Name, SessionId
from processors.evidence.observations import Observation
from processors.evidence.remedies import NO_TOOL_SPAN, remedy
from processors.evidence.view import Evidence
from processors.gateway.workflow import Workflow
from processors.profiles import Profile, unknown
from processors.spans import usage
from processors.spans.calls import CHAT
from processors.spans.sessions import Window
from processors.spans.times import rfc3339

router = new_router("sessions")

After = tuple[int, str, str]


class Opening(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: SessionId
    resource: dict[str, str | bool | int | float] = Field(default={}, max_length=64)
    workflow: dict[str, Any] | str | None = None
    """Or the name of one in the config."""
    project: Name | None = None
    """The Phoenix project for reads and writes of its state that come before its first span."""
    ttl_s: float = Field(default=3600, gt=0, le=30 * 86_400)


@router.post("/v1/sessions")
async def open_session(opening: Opening, sidecar: Here) -> dict[str, Any]:
    """Opens a session that adopts the traces of a matching resource, has shared state, or both."""
    if opening.workflow is not None:
        workflow = _workflow(opening.workflow, sidecar.config.gateway.workflows)
        await Gateway(sidecar, opening.id).open(workflow, opening.project)
    now = time.time_ns()
    resource = {
        name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in opening.resource.items()
    }
    window = Window(opening.id, resource, now, now + round(opening.ttl_s * 1e9))
    if resource or opening.workflow is None:
        await sidecar.store.windows.open(window)
    return {"id": opening.id, "closes": rfc3339(window.closes)}


@router.post("/v1/sessions/{id}/close")
async def close_session(id: Segment, sidecar: Here) -> dict[str, Any]:
    """Stops a session from adopting traces. Those that began before this still join, whenever they arrive."""
    if not await sidecar.store.windows.close(id, time.time_ns()) and not (await sidecar.store.states.load(id))[0]:
        raise HTTPException(404, f"session {id!r} was not opened")
    return {"id": id}


class Listing(search.Filter):
    cursor: str | None = None


@router.get("/v1/sessions")
async def list_sessions(sidecar: Here, wanted: Annotated[Listing, Query()]) -> dict[str, Any]:
    """Searches sessions, the latest to begin arriving first. A page may be short, or even empty, and still have a `next`.

    A session whose whole id is `search`, or that has the trace with that id, comes first.
    """
    rows, after = await search.sessions(sidecar.store, wanted, position_of(wanted.cursor, Position), PAGE)
    return {"sessions": rows, "next": after and cursor_at(after)}


@router.get("/v1/sessions/{id}")
async def get_session(id: Segment, sidecar: Here) -> dict[str, Any]:
    """Its traces, its services, and its tokens in all and by agent. Only the innermost model calls count.

    `traced` is false if all of its traces are chats, which came as no span and are not forwarded.
    """
    gathered = await sidecar.gatherer.now(id)
    watched = {head.id: head.watched for head in gathered.heads if head.watched not in (None, "step")}
    due = await sidecar.store.watchlist.due()
    summary = await sidecar.workers.run(gathered.size // 16, _summary, gathered)
    about = {"services": search.services(gathered.heads), "watched": watched, "watch_lag_s": due[0].lag if due else 0}
    return {"id": id} | summary | about


@router.get("/v1/sessions/{id}/observations")
async def list_observations(id: Segment, sidecar: Here, cursor: str | None = None, profile: str | None = None) -> Json:
    """Its tool calls, in the order that they ended. Each has its `standing`, the `reason`, and any `remedy`."""
    rules, after = sidecar.config.rules.profile(profile), position_of(cursor, After)
    gathered, (state, _) = await sidecar.gatherer.now(id), await sidecar.store.states.load(id)
    allowed = state.workflow.allowed_tools if state else {}
    return Json(await sidecar.workers.run(gathered.size, _observations, gathered, rules, allowed, after))


@router.delete("/v1/sessions/{id}", status_code=204)
async def delete_session(id: Segment, sidecar: Here) -> None:
    """Removes all that is stored for it, and its spans that are not yet forwarded. Phoenix keeps what it has."""
    await deletion.delete(sidecar, id)


def _workflow(given: dict[str, Any] | str, named: dict[str, Workflow]) -> Workflow:
    if isinstance(given, str) and given not in named:
        raise HTTPException(422, unknown("workflow", given, named))
    try:
        return named[given] if isinstance(given, str) else Workflow.model_validate(given)
    except ValidationError as error:
        raise HTTPException(422, explain(error.errors(), "workflow")) from None


def _summary(gathered: Gathered) -> dict[str, Any]:
    traces = gathered.traces()
    total, by_agent = usage.tokens(traces)
    is_unseen = not any(t.calls for t in traces) and Evidence(traces, Profile(), complete=True).is_unseen
    return {
        "remedy": NO_TOOL_SPAN if is_unseen else None,
        "trace_ids": [trace.id for trace in traces],
        "traced": any(span.name != CHAT for trace in traces for span in trace),
        "spans": sum(len(trace.spans) for trace in traces),
        "tokens": asdict(total),
        "agents": {name: {"tokens": asdict(tokens)} for name, tokens in by_agent.items()},
    }


def observation_rows(observations: list[Observation]) -> list[dict[str, Any]]:
    """As JSON. `groundwire doctor` shows a recording's calls through this too."""
    rows = [
        seen.source().model_dump(exclude_none=True)
        | {"arguments": seen.arguments, "result": seen.result}
        | {"standing": seen.standing, "reason": seen.reason, "remedy": remedy(seen)}
        for seen in observations
    ]
    return list(to_jsonable_python(rows, inf_nan_mode="null"))


def _observations(
    gathered: Gathered, profile: Profile, allowed: dict[str, tuple[str, ...]], after: After | None
) -> dict[str, Any]:
    rest = [
        seen
        for seen in Evidence(gathered.traces(), profile, complete=True, allowed=allowed).observations
        if not after or seen.order > after
    ]
    return {
        "observations": observation_rows(rest[:PAGE]),
        "next": cursor_at(rest[PAGE - 1].order) if rest[PAGE:] else None,
    }
