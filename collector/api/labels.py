"""People's labels on findings, and the queue of catches that have none."""

from __future__ import annotations

import time
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from collector.api.plumbing import PAGE, Here, Json, Segment, cursor_at, new_router, position_of
from collector.config.sections import Window, seconds
from collector.services import labels, triage
from groundwire._wire import Label, LabelWord, Name
from processors.spans.times import rfc3339
from processors.spans.transcripts import storable
from processors.text import masking

router = new_router("labels")

_LABEL = "/v1/sessions/{id}/verdicts/{number}/findings/{index}/label"


class LabelRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: LabelWord
    by: Name | None = None
    """The caller's word for who decided."""
    note: str | None = Field(default=None, max_length=2_000)


@router.put(_LABEL)
async def put_label(id: Segment, number: int, index: int, body: LabelRequest, sidecar: Here) -> Json:
    """Records a person's word on a finding, in place of any earlier one, and returns the finding."""
    note = masking.masked(storable(body.note)) if body.note else None
    label = Label(label=body.label, by=body.by, note=note, time=rfc3339(time.time_ns()))
    return Json(await labels.put(sidecar, id, number, index, label))


@router.delete(_LABEL, status_code=204)
async def delete_label(id: Segment, number: int, index: int, sidecar: Here) -> None:
    """Takes a label back, so that its catch is in the queue again. It may be repeated."""
    await labels.put(sidecar, id, number, index, None)


@router.get("/v1/catches")
async def list_catches(
    sidecar: Here,
    labelled: bool = False,
    rule: str | None = None,
    service: str | None = None,
    version: str | None = None,
    window: Window | None = None,
    limit: Annotated[int, Query(ge=1, le=PAGE)] = PAGE,
    cursor: str | None = None,
) -> Json:
    """The catches of all sessions that have no label, newest first; or the findings that have one.

    Each has `session_id`, `number` and `index`, which name it in a label's route. It also has `time`, `service`, `tool`,
    `finding`, and `said`: the `claim` with the words `before` and `after` it. With a filter, a page may be short or empty
    and still have a `next`.
    """
    earliest = round((time.time() - seconds(window)) * 1e6) if window else 0
    wanted = triage.Wanted("labelled" if labelled else "unlabelled", rule, service, version, earliest)
    rows, start = await triage.page(sidecar, wanted, position_of(cursor, triage.Position), limit)
    return Json({"catches": rows, "next": start and cursor_at(start)})
