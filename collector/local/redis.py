"""The store for one replica with no `REDIS_URL`: a private, append-only Redis on a Unix socket."""

from __future__ import annotations

import asyncio
import fcntl
import logging
import shutil
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import Path
from typing import IO

from collector.config import sections
from collector.errors import StartupError
from collector.local.children import tied
from collector.store.connection import Local
from collector.tasks import alongside

log = logging.getLogger(__name__)


def program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def exists(settings: sections.Store) -> bool:
    return any(settings.folder.glob("appendonly*"))


@asynccontextmanager
async def running(settings: sections.Store) -> AsyncIterator[str | Local]:
    """Yields the server's URL once it has loaded its data, and starts it again if it dies.

    With no server installed, it yields a store in this process.
    """
    data = settings.folder
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in ("groundwire.lock", "redis.log"):
            (data / name).touch(0o600)
        for path in (
            *data.glob("appendonly*"),
            *data.glob("appendonlydir/*"),
            data / "groundwire.lock",
            data / "redis.log",
        ):
            path.chmod(path.stat().st_mode & 0o700)  # those of an earlier release can be read by all
        lock = (data / "groundwire.lock").open("w")
    except OSError as error:
        raise StartupError(f"cannot use {data} for the store: {error.strerror}. Set GROUNDWIRE_DATA.") from None
    with lock:
        await _take(lock, data)
        _remove_unfinished_rewrites(data)
        executable = program()
        async with _server(executable, settings, lock) if executable else _in_process(settings) as store:
            yield store


@asynccontextmanager
async def _server(executable: str, settings: sections.Store, lock: IO[str]) -> AsyncIterator[str]:
    # The socket is not in the data folder, whose path may be too long for one.
    with tempfile.TemporaryDirectory(prefix="groundwire-") as private:
        server = _Server(executable, settings.folder, Path(private, "redis.sock"), settings.fsync, lock)
        await server.start()
        try:
            async with alongside(server.keep_alive()):
                yield f"unix://{server.socket}"
        finally:
            await server.stop()


@asynccontextmanager
async def _in_process(settings: sections.Store) -> AsyncIterator[Local]:
    from collector.store.in_process import InProcess  # fakeredis is slow to load

    if (settings.folder / "appendonlydir").exists():
        raise StartupError(
            f"{settings.folder} was written by redis-server, which is not on PATH. Install it, or set GROUNDWIRE_DATA."
        )
    async with aclosing(InProcess(settings.folder, settings.fsync == "always")) as store:
        await store.load()
        yield store


async def _take(lock: IO[str], data: Path) -> None:
    """Redis inherits the lock, so after a crash this also waits for the old server to finish writing."""
    deadline = time.monotonic() + 5
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        await asyncio.sleep(0.05)
    raise StartupError(f"another Groundwire is using {data}. Set GROUNDWIRE_DATA, or REDIS_URL to share a store.")


def _remove_unfinished_rewrites(data: Path) -> None:
    """A crash leaves them, and no later rewrite takes deleted data out of them."""
    for path in (*data.glob("temp-rewriteaof-*.aof"), data / "appendonly.new"):
        path.unlink(missing_ok=True)


class _Server:
    _process: asyncio.subprocess.Process

    def __init__(self, executable: str, data: Path, socket: Path, fsync: str, lock: IO[str]) -> None:
        self.socket, self._log, self._lock = socket, data / "redis.log", lock
        settings = {"port": 0, "unixsocket": socket, "dir": data, "appendonly": "yes", "appendfsync": fsync, "save": ""}
        self._command = [executable, *(part for name, value in settings.items() for part in (f"--{name}", str(value)))]

    async def start(self) -> None:
        with self._log.open("wb") as output:
            self._process = await asyncio.create_subprocess_exec(
                *tied(self._command),
                stdin=asyncio.subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
                pass_fds=[self._lock.fileno()],
            )
        while not await self._answers():
            if self._process.returncode is not None:
                await self.stop()
                raise StartupError(f"the embedded store did not start:\n{self._log.read_text()[-1000:]}")
            await asyncio.sleep(0.02)

    async def keep_alive(self) -> None:
        while True:
            code = await self._process.wait()
            log.error("The embedded store ended with code %s. Starting it again.", code)
            await self.stop()
            _remove_unfinished_rewrites(self._log.parent)
            try:
                await self.start()
            except StartupError as error:
                log.error("%s", error)
                await asyncio.sleep(5)

    async def stop(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()
        await self._process.wait()

    async def _answers(self) -> bool:
        with suppress(OSError):
            reader, writer = await asyncio.open_unix_connection(self.socket)
            writer.write(b"PING\r\n")
            reply = await reader.readline()
            writer.close()
            return reply.startswith(b"+PONG")
        return False
