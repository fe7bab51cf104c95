"""Starts a replica, and stops it in the order that loses nothing: receivers, then forwarders, then the store."""

from __future__ import annotations

import asyncio
import errno
import gc
import logging
import signal
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import uvicorn

from collector import api
from collector.config import Config, sections
from collector.errors import StartupError
from collector.ingest.receivers import grpc as grpc_receiver
from collector.local import redis
from collector.logs import without_secrets
from collector.services import deletion
from collector.services.embeddings import Meaning
from collector.services.judging import warm_up, warm_up_worker
from collector.services.sidecar import Sidecar
from collector.services.watch import Watcher
from collector.store.connection import Connection
from collector.tasks import alongside
from collector.workers import GC_THRESHOLDS
from groundwire._http import is_loopback

log = logging.getLogger(__name__)

GRACE = 3
"""Seconds for requests under way when a signal comes."""
DRAIN = 20
"""Seconds for sending what is queued after that. What is left stays in Redis."""


async def serve(config: Config) -> None:
    """Runs until SIGTERM or SIGINT. A second signal ends the process at once."""
    sys.setswitchinterval(0.0005)  # a check in a thread must not keep the event loop from the GIL
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    gc.set_threshold(*GC_THRESHOLDS)
    async with running(config) as sidecar:
        gc.freeze()  # the modules live for ever, and every full collection would walk them
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stop.set)
        async with alongside(sidecar.workers.run(0, warm_up)), alongside(sidecar.workers.in_background(warm_up_worker)):
            await stop.wait()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_DFL)
        log.info("Stopping.")


@asynccontextmanager
async def running(config: Config) -> AsyncIterator[Sidecar]:
    _check_access(config)
    existed = redis.exists(config.store)
    async with AsyncExitStack() as stack:
        sockets = [stack.enter_context(_bind(listener, "GROUNDWIRE_HTTP")) for listener in config.http]
        for listener in config.grpc:
            _bind(listener, "GROUNDWIRE_GRPC").close()  # gRPC's own error does not say why it failed
        connection, store = await _open_store(config.store, stack)
        stack.push_async_callback(connection.close)
        sidecar = Sidecar(config, connection)
        if sidecar.reader:
            stack.push_async_callback(sidecar.reader.asker.endpoint.close)
        if config.plans:
            sidecar.similar = await asyncio.to_thread(Meaning, config.plans)
        await stack.enter_async_context(_forwarding(sidecar))
        await stack.enter_async_context(alongside(sidecar.counting.run()))
        if not config.store.redis_url.get_secret_value():
            await stack.enter_async_context(alongside(deletion.purge(sidecar, existed)))
        if config.watch:
            await stack.enter_async_context(alongside(Watcher(sidecar, config.watch).run()))
        for listener in config.grpc:
            try:
                server = grpc_receiver.server(listener, sidecar.ingest, config.token, sidecar.ready)
            except RuntimeError as error:
                raise StartupError(f"cannot serve gRPC on {listener.endpoint}; check its TLS files: {error}") from None
            await server.start()
            stack.push_async_callback(server.stop, GRACE)
        for listener, bound in zip(config.http, sockets, strict=True):
            await stack.enter_async_context(_serving_http(api.build(sidecar, listener), listener, bound))
        _announce(sidecar, store)
        yield sidecar


def url(listener: sections.Listener) -> str:
    return f"{'https' if listener.tls else 'http'}://{listener.endpoint}"


def _check_access(config: Config) -> None:
    for listener in (*config.grpc, *config.http):
        is_guarded = config.token or (listener.tls and listener.tls.client_ca_file)
        if not (is_guarded or config.allow_anonymous or is_loopback(url(listener))):
            raise StartupError(
                f"{listener.endpoint} would be open to the network with no token. Set GROUNDWIRE_TOKEN. If something else "
                "keeps strangers out, set GROUNDWIRE_ALLOW_ANONYMOUS=true (`bearertokenauth.allow_anonymous`)."
            )


def _bind(listener: sections.Listener, variable: str) -> socket.socket:
    address = listener.endpoint
    try:
        bound = socket.create_server(
            address, family=socket.AF_INET6 if ":" in address.host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise StartupError(f"cannot listen on {address}: {error.strerror}") from None
        phoenix = " Phoenix also takes 4317: move it with PHOENIX_GRPC_PORT." if address.port == 4317 else ""
        raise StartupError(f"{address} is already in use. Stop what has it, or set {variable}.{phoenix}") from None
    # Connections inherit it. uvloop sets it anyway, but on asyncio's loop each reply would wait 40 ms for an ACK.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


async def _open_store(settings: sections.Store, stack: AsyncExitStack) -> tuple[Connection, str]:
    if address := settings.redis_url.get_secret_value():
        shared = Connection(address)
        return shared, shared.name
    embedded = await stack.enter_async_context(redis.running(settings))
    slow = "" if isinstance(embedded, str) else " (in this process; with redis-server installed it is far faster)"
    return Connection(embedded), f"embedded, in {settings.folder}{slow}"


@asynccontextmanager
async def _forwarding(sidecar: Sidecar) -> AsyncIterator[None]:
    settings = sidecar.config.store
    # Another replica can finish a hold in a shared store. An embedded one may never be opened again.
    early = 0 if settings.redis_url.get_secret_value() else settings.hold
    runs = [alongside(forwarder.run(sidecar.ingest.sessions_after_hold, early)) for forwarder in sidecar.forwarders]
    forwarding = AsyncExitStack()
    tasks = [await forwarding.enter_async_context(run) for run in runs]
    try:
        yield
    finally:
        async with forwarding:
            for forwarder in sidecar.forwarders:
                forwarder.stop()
            if tasks:
                await asyncio.wait(tasks, timeout=DRAIN)
        for forwarder in sidecar.forwarders:
            await forwarder.exporter.close()
            if left := forwarder.queue.depth.entries:
                log.warning("%d entries for %s stay queued.", left, forwarder.name)


class _HttpServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # `serve` has them


@asynccontextmanager
async def _serving_http(app: api.App, listener: sections.Listener, bound: socket.socket) -> AsyncIterator[None]:
    tls = listener.tls
    settings = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=120,  # longer than exporters keep a connection idle
        timeout_graceful_shutdown=GRACE,
        ssl_certfile=tls.cert_file if tls else None,
        ssl_keyfile=tls.key_file if tls else None,
        ssl_ca_certs=str(tls.client_ca_file) if tls and tls.client_ca_file else None,
        ssl_cert_reqs=ssl.CERT_REQUIRED if tls and tls.client_ca_file else ssl.CERT_NONE,
    )
    try:
        settings.load()
    except ssl.SSLError as error:
        raise StartupError(f"the TLS files for {listener.endpoint} cannot be used: {error}") from None
    server = _HttpServer(settings)
    task = asyncio.create_task(server.serve([bound]))
    try:
        yield
    finally:
        server.should_exit = True
        await task


def _announce(sidecar: Sidecar, store: str) -> None:
    config = sidecar.config
    doors = [
        *(f"OTLP/gRPC on {one.endpoint}" for one in config.grpc),
        *(f"OTLP/HTTP and the API on {url(one)}" for one in config.http),
    ]
    targets = [
        forwarder.exporter.destination for forwarder in sidecar.forwarders if forwarder.exporter.takes == "traces"
    ]
    log.info(
        "Groundwire is up: %s. Store: %s. Forwarding to %s.", ", ".join(doors), store, ", ".join(targets) or "nowhere"
    )
    if reader := config.reader:
        log.info("Answers and their evidence go to the reader: %s at %s.", reader.model, without_secrets(reader.url))
