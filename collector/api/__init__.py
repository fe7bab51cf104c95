"""The HTTP side: OTLP, the API and the health checks, behind one guard."""

from __future__ import annotations

from importlib.metadata import version

from fastapi import FastAPI
from grpc import StatusCode
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp as App
from starlette.types import Receive, Scope, Send

from collector.api import (
    canary,
    gateway,
    imports,
    insight,
    labels,
    litellm,
    operations,
    page,
    plans,
    problems,
    reconcile,
    sessions,
    verdicts,
)
from collector.config.sections import Listener
from collector.ingest.access import admits, answers_to
from collector.ingest.receivers import Refusal
from collector.ingest.receivers import http as otlp_http
from collector.otlp.signals import BY_PATH
from collector.services.sidecar import Sidecar

__all__ = ["App", "build", "routes"]

_OPEN = ("/healthz", "/readyz")


def routes() -> FastAPI:
    api = FastAPI(
        title="Groundwire", version=version("groundwire"), docs_url=None, redoc_url=None, redirect_slashes=False
    )
    of_runs = (reconcile, litellm, sessions, verdicts, labels, insight, canary)
    for module in (*of_runs, plans, gateway, imports, operations, page):
        api.include_router(module.router)
    problems.install(api)
    return api


def build(sidecar: Sidecar, listener: Listener) -> App:
    api = routes()
    api.state.sidecar = sidecar

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # Routed as it was sent, so that an encoded slash stays inside a session's id.
        scope["path"] = scope["raw_path"].decode("latin-1")
        request = Request(scope, receive)
        if turned_away := _guard(request, sidecar.config.token, listener):
            await turned_away(scope, receive, send)
        elif signal := BY_PATH.get(scope["path"]):  # the hot path skips the framework
            await (await otlp_http.export(request, signal, sidecar.ingest, sidecar.workers))(scope, receive, send)
        else:
            await api(scope, receive, send)

    return app


def _guard(request: Request, token: str, listener: Listener) -> Response | None:
    path, headers = request.scope["path"], request.headers
    if path in _OPEN:
        return None
    if not admits(token, headers.get("authorization", "").encode("latin-1")):
        refused = Refusal(401, StatusCode.UNAUTHENTICATED, "send the header `Authorization: Bearer <token>`")
    elif not token and not answers_to(headers.get("host", "localhost"), listener):
        refused = Refusal(403, StatusCode.PERMISSION_DENIED, "this host name is not local; add it to GROUNDWIRE_HOSTS")
    elif not token and "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host"):
        # With no token, any web page that the user opens could post to loopback.
        refused = Refusal(403, StatusCode.PERMISSION_DENIED, "requests from another site's page are refused")
    else:
        return None
    if path in BY_PATH:
        response = otlp_http.refuse(request, refused)
    elif (request.method, path, refused.http) == ("GET", page.PATH, 401):
        response = page.document(401)  # which holds no data, and asks for the token
    else:
        response = problems.problem(refused.http, refused.message)
    if refused.http == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response
