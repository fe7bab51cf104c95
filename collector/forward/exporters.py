"""Sends one request to a destination, and says what its answer means.

Unavailable   nothing can be sent now: wait, and keep everything. A wrong key or URL is this too.
Later         this request may be taken later; others may be taken now
Refused       this request will never be taken, though its parts may be

OTLP would have a client drop a request on 401, 404 or 500. Dropping would lose acknowledged spans, so here only the
request's own fault is final, and even then it is kept as a dead letter.
"""

from __future__ import annotations

import logging
import ssl
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Literal, Protocol
from urllib.parse import urlsplit

import anyio.to_thread
import grpc
import httpx
from google.protobuf.message import DecodeError
from google.rpc.error_details_pb2 import RetryInfo
from google.rpc.status_pb2 import Status
from isal import igzip

from collector import otlp
from collector.config import sections
from collector.errors import StartupError
from collector.logs import without_secrets
from collector.otlp.signals import TRACES, Signal
from groundwire._http import is_loopback

log = logging.getLogger(__name__)

_LONGEST_WAIT = 300
Cargo = Literal["traces", "logs", "metrics", "annotations", "reviews"]


class Unavailable(Exception):
    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Later(Exception):
    pass


class Refused(Exception):
    pass


class Exporter(Protocol):
    destination: str
    """For the log, so without secrets."""
    takes: Cargo

    async def send(self, bodies: list[bytes], project: str | None) -> int:
        """Returns how many of its items the destination rejected while it took the request."""

    async def close(self) -> None: ...


def build(settings: sections.Exporter, signal: Signal = TRACES) -> Exporter:
    if isinstance(settings, sections.HttpExporter):
        own = settings.traces_endpoint if signal is TRACES else None
        return OtlpHttp(own or settings.endpoint.removesuffix("/v1/traces") + signal.path, settings, signal)
    if isinstance(settings, sections.AnnotationExporter):
        return Annotations(settings.endpoint.removesuffix("/v1/traces") + "/v1/session_annotations?sync=true", settings)
    if isinstance(settings, sections.WebhookExporter):
        return Webhook(settings.endpoint, settings)
    assert isinstance(settings, sections.GrpcExporter)
    return OtlpGrpc(settings, signal)


class _Http:
    later: tuple[int, ...] = (500,)

    def __init__(self, url: str, settings: sections.Exporter) -> None:
        self._url, self._gzip, self._headers = url, settings.compression == "gzip", settings.set_headers
        self.destination = without_secrets(url, path=False)
        self._client = httpx.AsyncClient(
            headers=self._headers,
            timeout=httpx.Timeout(settings.timeout, connect=min(settings.timeout, 5)),
            verify=urlsplit(url).scheme == "https" and _context(settings.tls),
            trust_env=not is_loopback(url),
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def _post(self, body: bytes, headers: dict[bytes, bytes], pages: bool = False) -> httpx.Response:
        try:
            reply = await self._client.post(self._url, content=body, headers=headers)
        except httpx.LocalProtocolError as error:
            raise Refused("the project name cannot be sent as a header") from error
        except httpx.HTTPError as error:
            raise Unavailable(str(error) or type(error).__name__) from error
        if reply.is_success:
            if not pages and "html" in reply.headers.get("content-type", "") and reply.content:
                raise Unavailable("it answered with a web page; check the URL, and any sign-in proxy")
            return reply
        status = reply.status_code
        if status in (400, 413, 422):
            raise Refused(f"HTTP {status}: {_quoted(reply.text, self._headers.values())}")
        if status in self.later:
            raise Later(f"HTTP {status}: {_quoted(reply.text, self._headers.values())}")
        hint = "; check the API key" if status in (401, 403) else ""
        raise Unavailable(f"HTTP {status}{hint}", _retry_after(reply.headers.get("retry-after", "")))


class OtlpHttp(_Http):
    def __init__(self, url: str, settings: sections.Exporter, signal: Signal) -> None:
        super().__init__(url, settings)
        self._signal = signal
        self.takes: Cargo = signal.name

    async def send(self, bodies: list[bytes], project: str | None) -> int:
        body = b"".join(bodies)  # protobuf messages merge by concatenation
        headers = {b"content-type": b"application/x-protobuf"}
        if project:
            headers[otlp.PROJECT_HEADER.encode()] = project.encode()
        if self._gzip:
            body, headers[b"content-encoding"] = await anyio.to_thread.run_sync(igzip.compress, body, 1), b"gzip"
        return _rejected(self._signal, (await self._post(body, headers)).content, self.destination)


class Annotations(_Http):
    """Phoenix answers 404 until it has stored the session. Asking it to queue instead would hide a loss."""

    takes: Cargo = "annotations"
    later = (404, 500)

    async def send(self, bodies: list[bytes], project: str | None) -> int:
        await self._post(b'{"data":[%b]}' % b",".join(bodies), {b"content-type": b"application/json"})
        return 0


class Webhook(_Http):
    takes: Cargo = "reviews"

    async def send(self, bodies: list[bytes], project: str | None) -> int:
        if len(bodies) > 1:
            raise Refused("one at a time")  # so that one failure does not send the others again
        await self._post(bodies[0], {b"content-type": b"application/json"}, pages=True)
        return 0


class OtlpGrpc:
    def __init__(self, settings: sections.GrpcExporter, signal: Signal) -> None:
        self._signal = signal
        self.takes: Cargo = signal.name
        scheme, _, self.destination = settings.endpoint.rstrip("/").rpartition("://")
        tls = settings.tls
        options = [("grpc.max_reconnect_backoff_ms", round(settings.retry_on_failure.max_interval * 1000))]
        options += [("grpc.enable_http_proxy", int(not is_loopback(f"//{self.destination}")))]
        compression = grpc.Compression.Gzip if settings.compression == "gzip" else None
        if tls.insecure or scheme == "http":
            self._channel = grpc.aio.insecure_channel(self.destination, options, compression)
        else:
            credentials = grpc.ssl_channel_credentials(read(tls.ca_file), read(tls.key_file), read(tls.cert_file))
            self._channel = grpc.aio.secure_channel(self.destination, credentials, options, compression)
        self._export: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(signal.method)
        self._metadata, self._timeout = tuple(settings.set_headers.items()), settings.timeout

    async def send(self, bodies: list[bytes], project: str | None) -> int:
        body = b"".join(bodies)
        if project:  # Phoenix reads the project header only over HTTP
            body = otlp.in_project(body, project)
        try:
            reply = await self._export(body, metadata=self._metadata, timeout=self._timeout)
            return _rejected(self._signal, reply, self.destination)
        except grpc.aio.AioRpcError as error:
            code, details = error.code(), _quoted(error.details() or "", (value for _, value in self._metadata))
            reason = f"{code.name}: {details}"
            oversized = code is grpc.StatusCode.RESOURCE_EXHAUSTED and "larger than max" in details.lower()
            if oversized or code is grpc.StatusCode.INVALID_ARGUMENT:
                raise Refused(reason) from error
            if code in (grpc.StatusCode.INTERNAL, grpc.StatusCode.UNKNOWN):
                raise Later(reason) from error
            raise Unavailable(reason, _retry_delay(error)) from error

    async def close(self) -> None:
        await self._channel.close()


def _retry_after(header: str) -> float:
    """It is a number of seconds, or a date."""
    try:
        wait = int(header) if header.isdecimal() else parsedate_to_datetime(header).timestamp() - time.time()
    except ValueError:
        return 0
    return min(max(wait, 0), _LONGEST_WAIT)


def _retry_delay(error: grpc.aio.AioRpcError) -> float:
    """What a throttling server asks for, in the `RetryInfo` among its status's details."""
    info = RetryInfo()
    with suppress(DecodeError):
        for key, value in error.trailing_metadata() or ():
            for detail in Status.FromString(value).details if key == "grpc-status-details-bin" else ():
                detail.Unpack(info)
    return min(float(info.retry_delay.ToNanoseconds()) / 1e9, _LONGEST_WAIT)


def read(path: Path | None) -> bytes | None:
    return path.read_bytes() if path else None


def _quoted(reply: str, header_values: Iterable[str]) -> str:
    """The start of a destination's error, fit for the log: some repeat the key that they were sent."""
    for value in header_values:
        if len(secret := value.rpartition(" ")[2]) >= 8:  # a shorter one would be found inside ordinary words
            reply = reply.replace(secret, "***")
    return reply[:200]


def _context(tls: sections.ClientTls) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=tls.ca_file) if tls.ca_file else httpx.create_ssl_context()
        if tls.cert_file:
            context.load_cert_chain(tls.cert_file, tls.key_file)
    except ssl.SSLError as error:
        raise StartupError(f"an exporter's TLS files cannot be used: {error}") from None
    return context


def _rejected(signal: Signal, reply: bytes, destination: str) -> int:
    """OTLP forbids sending such a request again, and does not say which items were meant."""
    try:
        partial = signal.response.FromString(reply).partial_success
    except DecodeError:
        return 0
    if count := max(int(getattr(partial, signal.rejected)), 0):
        log.warning(
            "%s took a request but rejected %d of its items: %s", destination, count, partial.error_message[:200]
        )
    return count
