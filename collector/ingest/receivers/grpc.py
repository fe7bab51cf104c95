"""OTLP/gRPC, and the standard health service."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from collector import otlp
from collector.config import sections
from collector.forward.exporters import read
from collector.ingest.access import admits
from collector.ingest.intake import Ingest
from collector.ingest.receivers import acknowledgement, refusal
from collector.otlp.signals import SIGNALS, TRACES, Signal

Context = grpc.aio.ServicerContext[Any, Any]

_OPTIONS = [
    ("grpc.max_receive_message_length", otlp.MAX_REQUEST),
    ("grpc.so_reuseport", 0),  # or a second server on the port would silently take half of the spans
]


def server(
    listener: sections.Listener, ingest: Ingest, token: str, ready: Callable[[], Awaitable[bool]]
) -> grpc.aio.Server:
    async def export(signal: Signal, body: bytes, context: Context) -> bytes:
        headers = {key: value for key, value in context.invocation_metadata() or () if isinstance(value, str)}
        try:
            rejected = await ingest.accept(signal, body, headers)
        except Exception as error:
            refused = refusal(error)
            # `abort` raises, and its traceback would keep the whole request alive until the next collection.
            context.set_code(refused.grpc)
            context.set_details(refused.message)
            return b""
        return acknowledgement(signal, rejected).SerializeToString() if rejected.items else b""

    async def check(request: bytes, context: Context) -> bytes:
        if HealthCheckRequest.FromString(request).service not in ("", TRACES.service):
            await context.abort(grpc.StatusCode.NOT_FOUND, "unknown service")
        status = HealthCheckResponse.SERVING if await ready() else HealthCheckResponse.NOT_SERVING
        return bytes(HealthCheckResponse(status=status).SerializeToString())

    made = grpc.aio.server(options=_OPTIONS, interceptors=[_Token(token)] if token else None)
    services: dict[str, dict[str, Any]] = {one.service: {"Export": partial(export, one)} for one in SIGNALS.values()}
    services["grpc.health.v1.Health"] = {"Check": check}
    for name, methods in services.items():
        handlers: dict[str, Any] = {method: grpc.unary_unary_rpc_method_handler(fn) for method, fn in methods.items()}
        made.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, handlers)])
    if tls := listener.tls:
        pair, ca = (tls.key_file.read_bytes(), tls.cert_file.read_bytes()), read(tls.client_ca_file)
        made.add_secure_port(str(listener.endpoint), grpc.ssl_server_credentials([pair], ca, ca is not None))
    else:
        made.add_insecure_port(str(listener.endpoint))
    return made


class _Token(grpc.aio.ServerInterceptor):
    """Turns a stranger away before the message is read. Probes cannot send a token, so health is open."""

    def __init__(self, token: str) -> None:
        self._token = token

    async def intercept_service(self, continuation: Callable[[Any], Awaitable[Any]], details: Any) -> Any:
        offered = dict(details.invocation_metadata).get("authorization", "")
        if details.method == "/grpc.health.v1.Health/Check" or admits(self._token, offered.encode()):
            return await continuation(details)
        return grpc.stream_unary_rpc_method_handler(_turn_away)


async def _turn_away(_: object, context: Context) -> None:
    await context.abort(grpc.StatusCode.UNAUTHENTICATED, "send the metadata `authorization: Bearer <token>`")
