"""A session's checked answers: as a list, one laid out for the page, and one as a case for `groundwire eval`."""

from __future__ import annotations

import io
import zipfile
from typing import Any

from fastapi import HTTPException
from starlette.responses import Response

from collector.api.plumbing import Here, Json, Segment, new_router
from collector.ingest.chain import Chain
from collector.recordings import capture, export
from collector.services.history import History
from collector.store import journal
from groundwire._wire import Outcome, Waiting
from processors.spans.dialects.openinference import openinference
from processors.spans.times import rfc3339
from processors.text import sentences
from processors.text.outline import outline

router = new_router("verdicts")


@router.get("/v1/sessions/{id}/verdicts")
async def list_verdicts(id: Segment, sidecar: Here) -> Json:
    """Its latest 100 checked answers with their verdicts, oldest first. An answer keeps its `number` when older ones go."""
    numbered = await sidecar.store.journal.verdicts(id)
    if not (numbered or await sidecar.store.journal.read(id) or (await sidecar.store.states.load(id))[0]):
        await anext(sidecar.gatherer.gather(id, Waiting(flushed=True)))  # 404 for a session that is not here
    return Json(await sidecar.workers.run(sum(map(len, numbered.values())), _entries, numbered))


@router.get("/v1/sessions/{id}/verdicts/{number}")
async def get_verdict(id: Segment, number: int, sidecar: Here) -> Json:
    """One entry of that list."""
    raw = await stored(id, number, sidecar)
    return Json(await sidecar.workers.run(len(raw), _entry, number, raw))


@router.get("/v1/sessions/{id}/verdicts/{number}/outline")
async def get_outline(id: Segment, number: int, sidecar: Here) -> Json:
    """A text answer's Markdown as a tree, for the page. The places of its sentences come too."""
    raw = await stored(id, number, sidecar)
    return Json(await sidecar.workers.run(len(raw), _outline, raw))


@router.get("/v1/sessions/{id}/verdicts/{number}/case", response_class=Response)
async def get_case(id: Segment, number: int, sidecar: Here, expect: Outcome | None = None) -> Response:
    """A zip of a case for `groundwire eval`. It expects `expect`, or what its labels say, or else the verdict it got."""
    raw, history = await stored(id, number, sidecar), await History.load(sidecar, id)
    return Response(await sidecar.workers.run(history.size, _case, history, raw, expect), media_type="application/zip")


async def stored(id: str, number: int, sidecar: Here) -> bytes:
    if (raw := (await sidecar.store.journal.numbered([(id, number)]))[0]) is None:
        raise HTTPException(404, f"session {id!r} has no answer {number}; it keeps its latest 100")
    return raw


def _entries(numbered: dict[int, bytes]) -> dict[str, Any]:
    return {"verdicts": [_entry(number, raw) for number, raw in numbered.items()]}


def _entry(number: int, raw: bytes) -> dict[str, Any]:
    one = journal.verdict(raw)
    return {
        "number": number,
        "time": rfc3339(one.time),
        "watched": one.watched,
        "request": one.request,
        "verdict": one.verdict,
    }


def _outline(raw: bytes) -> dict[str, Any]:
    text = answer if isinstance(answer := journal.verdict(raw).answer, str) else ""
    return {"outline": outline(text), "sentences": list(sentences.places(text))}


def _case(history: History, raw: bytes, expect: Outcome | None) -> bytes:
    files = capture.case_files(
        export.export(history), journal.verdict(raw), Chain({"openinference": openinference()}), expect
    )
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text.encode("utf-8", "backslashreplace"))
    return packed.getvalue()
