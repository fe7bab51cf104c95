"""OTLP/HTTP, in protobuf or JSON."""

from __future__ import annotations

import zlib

from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message
from google.rpc.status_pb2 import Status
from grpc import StatusCode
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from collector import otlp
from collector.errors import TooLarge
from collector.ingest.intake import Ingest
from collector.ingest.receivers import Refusal, acknowledgement, refusal
from collector.otlp.signals import Signal
from collector.workers import Workers

_PROTOBUF, _JSON = "application/x-protobuf", "application/json"
_WINDOW_BITS = {"gzip": 31, "deflate": 15}


async def export(request: Request, signal: Signal, ingest: Ingest, workers: Workers) -> Response:
    kind = _content_type(request)
    if request.method != "POST":
        return refuse(request, Refusal(405, StatusCode.UNIMPLEMENTED, f"send {signal.name} with POST"), allow="POST")
    if kind not in (_PROTOBUF, _JSON) or _encoding(request) not in ("identity", *_WINDOW_BITS):
        return refuse(
            request, Refusal(415, StatusCode.INVALID_ARGUMENT, f"send {_PROTOBUF} or {_JSON}, plain or in gzip")
        )
    try:
        body = await read_body(request, otlp.MAX_REQUEST)
        if kind == _JSON:
            body = await workers.convert(len(body) // 2, otlp.json_to_protobuf, body, signal.name)
        headers = {name.decode("latin-1"): value.decode("utf-8", "replace") for name, value in request.headers.raw}
        return _reply(request, 200, acknowledgement(signal, await ingest.accept(signal, body, headers)))
    except Exception as error:
        return refuse(request, refusal(error))


async def read_body(request: Request, limit: int) -> bytes:
    """The body, decompressed. Reading stops as soon as it is known to be past the limit."""
    too_large = TooLarge(f"the request is over {limit >> 20} MiB")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    bits = _WINDOW_BITS.get(_encoding(request))
    inflater = zlib.decompressobj(bits) if bits else None
    chunks, size, received = list[bytes](), 0, 0
    try:
        async for chunk in request.stream():
            received += len(chunk)
            while chunk:
                if bits and inflater:
                    inflater = zlib.decompressobj(bits) if inflater.eof else inflater  # gzip may have several members
                    plain, chunk = inflater.decompress(chunk, limit - size + 1), inflater.unused_data
                else:
                    plain, chunk = chunk, b""
                chunks.append(plain)
                size += len(plain)
                if max(size, received) > limit:
                    raise too_large
    except (zlib.error, ClientDisconnect) as error:
        raise otlp.Malformed(f"the body cannot be read: {error}") from None
    if inflater and received and not inflater.eof:
        raise otlp.Malformed("the compressed body is cut short")
    return b"".join(chunks)


def refuse(request: Request, refused: Refusal, **headers: str) -> Response:
    response = _reply(request, refused.http, Status(code=refused.grpc.value[0], message=refused.message))
    response.headers.update(headers)
    return response


def _reply(request: Request, status: int, message: Message) -> Response:
    if _content_type(request) == _JSON:
        return Response(MessageToJson(message, indent=None), status, media_type=_JSON)
    return Response(message.SerializeToString(), status, media_type=_PROTOBUF)


def _content_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def _encoding(request: Request) -> str:
    return request.headers.get("content-encoding", "").strip().lower() or "identity"
