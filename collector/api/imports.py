"""`POST /v1/imports`."""

from __future__ import annotations

import time
from typing import Any

from fastapi import APIRouter, HTTPException, Request

from collector import otlp
from collector.api.plumbing import Here
from collector.ingest.receivers.http import read_body
from collector.recordings import reader
from collector.services import labels
from collector.store import journal
from processors.runs.events import Event, Reconciled, RecordedHandoff

router = APIRouter(tags=["insight"])


@router.post("/v1/imports", status_code=201)
async def import_session(request: Request, sidecar: Here, extend: bool = False) -> dict[str, Any]:
    """Stores a session that another sidecar exported. It is not forwarded again, and is not paused.

    Its catches join the queue and count for their rules, with their labels. Nothing else of it is counted.
    With `extend`, a session that was imported before gains these verdicts, and the spans and handoffs that it lacks.
    """
    try:
        body = await read_body(request, otlp.MAX_REQUEST)
        spans, export = await sidecar.workers.run(len(body), _parse, body)
    except otlp.Malformed as error:
        raise HTTPException(400, str(error)) from None
    store, session = sidecar.store, export.session_id
    stored = await store.journal.read(session)
    present = await sidecar.workers.run(sum(map(len, stored)), journal.decode, stored)
    if (present and not (extend and all(map(_may_be_imported, present)))) or (await store.states.load(session))[0]:
        raise HTTPException(409, f"session {session!r} is already here; delete it first")
    count = await sidecar.ingest.restore(session, otlp.from_protobuf(spans), export.complete)
    origin = labels.origin_of((await store.sessions.members(session)).heads)
    events = [one for one in export.events if isinstance(one, Reconciled) or one not in present]
    for event in events:
        if isinstance(event, Reconciled):
            event.counted = labels.counted(time.time_ns(), origin, imported=True)
            await store.journal.reconciled(session, event)
            await labels.count(store, event)
        elif isinstance(event, RecordedHandoff):
            await store.journal.handoff(session, event)
        elif export.state:
            export.state.events.append(event)
    if export.state:
        export.state.review = None  # it is decided where it was opened
        await store.states.commit(session, export.state, 0)
    return {"id": session, "spans": count, "events": len(events)}


def _may_be_imported(event: Event) -> bool:
    return not isinstance(event, Reconciled) or bool(event.counted and event.counted.imported)


def _parse(body: bytes) -> tuple[bytes, reader.Exported]:
    match list(reader.documents(body.decode("utf-8-sig", "replace"))):
        case [(otlp.Request() as spans, reader.Exported() as export)]:
            return spans.SerializeToString(), export
    raise otlp.Malformed("not the export of one session; other recordings go to /v1/traces")
