"""What the routes share: bounded JSON in, JSON out, ids in paths, and pages."""

from __future__ import annotations

import asyncio
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import unquote

import anyio
import msgspec
from fastapi import APIRouter, Depends, HTTPException, Path, Request
from fastapi.routing import APIRoute
from pydantic import AfterValidator
from starlette.responses import JSONResponse, Response

from collector.errors import TooLarge
from collector.ingest.receivers.http import read_body
from collector.otlp import Malformed
from collector.services.sidecar import Sidecar
from groundwire._wire import MAX_ID_LENGTH
from processors.reconcile import MAX_ANSWER, BadAnswer, parse_answer

PAGE = 100


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        """Half an emoji in an answer goes back as the escape that it came as."""
        return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")


class _Request(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            try:
                self._body = await read_body(self, MAX_ANSWER)
            except (TooLarge, Malformed) as error:
                raise HTTPException(413 if isinstance(error, TooLarge) else 400, str(error)) from None
        return self._body

    async def json(self) -> Any:
        if not hasattr(self, "_json"):
            try:
                self._json = parse_answer(await self.body())
            except BadAnswer as error:
                raise HTTPException(400, f"the body is {error}") from None
        return self._json


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def as_json(request: Request) -> Response:
            """Whatever the content type says: `curl -d` calls everything a form."""
            headers = [(name, value) for name, value in request.scope["headers"] if name != b"content-type"]
            request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
            request = _Request(request.scope, request.receive)
            with request.app.state.sidecar.gatherer.admission.scope():
                if request.method == "GET" or self.path in ("/v1/reconcile", "/v1/check"):
                    return await _while_wanted(handle, request)
                return await handle(request)

        return as_json


async def _while_wanted(handle: Callable[[Request], Coroutine[Any, Any, Response]], request: Request) -> Response:
    """Work whose only use is its reply ends when its caller hangs up."""

    async def hung_up() -> None:
        await request.receive()
        wanted.cancel()

    await request.body()
    with anyio.CancelScope() as wanted:
        listening = asyncio.create_task(hung_up())
        try:
            return await handle(request)
        finally:
            listening.cancel()
    return Response(status_code=499)


def new_router(tag: str) -> APIRouter:
    return APIRouter(route_class=_Route, default_response_class=Json, tags=[tag])


async def _sidecar(request: Request) -> Sidecar:
    sidecar: Sidecar = request.app.state.sidecar
    return sidecar


def _decoded(segment: str) -> str:
    """The page puts a bare `$` after `.` and `..`, which a browser would take for steps in the path."""
    if unquote(dots := segment.removesuffix("$")) in (".", ".."):
        segment = dots
    if len(text := unquote(segment)) > MAX_ID_LENGTH:
        raise ValueError(f"is longer than {MAX_ID_LENGTH} characters")
    return text


Here = Annotated[Sidecar, Depends(_sidecar)]
Segment = Annotated[str, Path(), AfterValidator(_decoded)]


def cursor_at(position: object) -> str:
    return urlsafe_b64encode(msgspec.json.encode(position)).decode().rstrip("=")


def position_of(cursor: str | None, kind: Any) -> Any:
    try:
        return None if cursor is None else msgspec.json.decode(urlsafe_b64decode(cursor + "=="), type=kind)
    except (ValueError, msgspec.MsgspecError):
        raise HTTPException(422, "cursor: not a value of `next` from this list") from None
