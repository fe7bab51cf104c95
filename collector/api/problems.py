"""Every error of the API, as an RFC 9457 problem document."""

from __future__ import annotations

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from collector.api.plumbing import Json
from collector.config.loading import explain
from collector.errors import Overloaded, TooLarge
from collector.recordings.capture import Contradicted
from collector.services.evidence import NoSpans
from collector.services.labels import NoSuchFinding, NothingToJudge
from collector.store import StoreDown
from processors.gateway.state import Denied
from processors.profiles import UnknownProfile
from processors.reconcile import BadAnswer
from processors.spans.transcripts import BadChat

_STATUSES: dict[type[Exception], int] = {
    NoSpans: 404,
    NoSuchFinding: 404,
    NothingToJudge: 422,
    Contradicted: 409,
    TooLarge: 413,
    BadAnswer: 422,
    BadChat: 422,
    UnknownProfile: 422,
    StoreDown: 503,
    Overloaded: 503,
}


def problem(status: int, detail: str, **members: Any) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail, **members}
    return Json(body, status, media_type="application/problem+json")


def install(api: FastAPI) -> None:
    for kind in (*_STATUSES, Denied, HTTPException, RequestValidationError, Exception):
        api.add_exception_handler(kind, _handle)


async def _handle(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = problem(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, Denied):
        return problem(error.status, error.detail, **error.members)
    if isinstance(error, RequestValidationError):
        return problem(422, explain({**found, "loc": found["loc"][1:]} for found in error.errors()))
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), None)
    return problem(status, str(error)) if status else problem(500, "an internal error; the sidecar's log has more")
