"""The embedded store where no `redis-server` is installed: fakeredis, with each write on disk before it is answered.

The file has Redis's own append-only format, so a server that is installed later opens it. It logs what each script did,
and not the script, whose result depends on the clock.
"""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import hiredis
from fakeredis import FakeAsyncRedis, FakeServer

from collector.errors import StartupError
from collector.store.connection import SOURCES, Argument, Command

FILE = "appendonly.aof"
_EFFECTS = Path(__file__).with_name("lua").joinpath("effects.lua").read_text("utf-8")
_READS = frozenset(
    b"TIME TYPE KEYS EXISTS GET PTTL PEXPIRETIME HGET HMGET HGETALL HKEYS HVALS HLEN HEXISTS HSTRLEN HSCAN LRANGE LLEN "
    b"LINDEX ZCARD ZCOUNT ZSCORE ZRANGE ZREVRANGE ZRANGEBYSCORE ZREVRANGEBYSCORE".split()
)
_COUNTS_CHANGES = frozenset(
    b"DEL UNLINK HDEL HSETNX LREM ZREM ZREMRANGEBYSCORE EXPIRE PEXPIRE PEXPIREAT PERSIST".split()
)
_LEAST_TO_REWRITE = 64 << 20
_AT_ONCE, _COPIED_AT_ONCE = 500, 50

Effect = list[bytes]


class _Copy(NamedTuple):
    """The new file, during a rewrite."""

    uncopied: set[bytes]
    unwritten: bytearray

    def follow(self, effects: Sequence[Effect]) -> None:
        """A key that is yet to be copied will have the effect in it. A deletion may name several keys, and does no harm."""
        for effect in effects:
            if effect[1] not in self.uncopied or effect[0] in (b"DEL", b"UNLINK"):
                self.unwritten.extend(_packed(effect))


class InProcess:
    def __init__(self, folder: Path, fsync: bool) -> None:
        self._path, self._fsync = folder / FILE, fsync
        self._redis: Any = FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=1024)
        self._running, self._writing = asyncio.Lock(), asyncio.Lock()
        self._unwritten = bytearray()
        """Kept after a failed write, so that nothing is answered until the disk has all that came before it."""
        self._deadlines: dict[bytes, int] = {}
        self._copy: _Copy | None = None
        self._file = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
        self._size = self._rewritten_size = 0

    async def load(self) -> None:
        """Keys expire only at the end, since a later write may have put a deadline off."""
        batch = list[Effect]()
        for effect in self._logged():
            self._note_deadline(effect)
            batch += [] if effect[0] in (b"PEXPIREAT", b"PERSIST") else [effect]
            if len(batch) >= _AT_ONCE:
                await self._apply(batch)
                batch = []
        await self._apply([*batch, *([b"PEXPIREAT", key, b"%d" % at] for key, at in self._deadlines.items())])
        os.ftruncate(self._file, self._size)
        self._rewritten_size = self._size

    async def run(self, commands: Sequence[Command]) -> list[Any]:
        """Once begun, it goes on if its caller is cancelled: a write must not be in memory alone."""
        replies = await asyncio.shield(self._logging(commands))
        await asyncio.shield(self._flush())
        return replies

    @property
    def has_grown(self) -> bool:
        return self._size > max(2 * self._rewritten_size, _LEAST_TO_REWRITE)

    async def rewrite(self) -> None:
        """Leaves in the file only what the store now has. Commands are answered meanwhile."""
        new, began = self._path.with_suffix(".new"), time.time() * 1000
        file = os.open(new, os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND, 0o600)
        try:
            async with self._running:
                self._copy = copy = _Copy(set(await self._redis.keys()), bytearray())
            while copy.uncopied:
                await self._copy_some(copy)
                _write(file, copy.unwritten)
                await asyncio.sleep(0)
            await asyncio.to_thread(os.fsync, file)  # the bulk of it, while nothing waits
            async with self._running, self._writing:
                _write(file, copy.unwritten)
                await asyncio.to_thread(os.fsync, file)
                new.replace(self._path)
                file, self._file, self._unwritten = self._file, file, bytearray()
                self._deadlines = {key: at for key, at in self._deadlines.items() if at >= began}
                self._size = self._rewritten_size = os.fstat(self._file).st_size
                folder = os.open(self._path.parent, os.O_RDONLY)
                os.fsync(folder)
                os.close(folder)
        finally:
            self._copy = None
            os.close(file)
            new.unlink(missing_ok=True)

    async def aclose(self) -> None:
        async with self._running, self._writing:
            await self._redis.aclose()
            os.close(self._file)

    async def _copy_some(self, copy: _Copy) -> None:
        async with self._running:
            for _ in range(min(len(copy.uncopied), _COPIED_AT_ONCE)):
                key = copy.uncopied.pop()
                for effect in _restoring(key, *await self._read(key)):
                    copy.unwritten.extend(_packed(effect))
                    if effect[0] == b"PEXPIREAT":
                        self._note_deadline(effect)

    async def _logging(self, commands: Sequence[Command]) -> list[Any]:
        async with self._running:
            now = round(time.time() * 1000)
            sent = [_with_effects(one) if one[0] == "EVALSHA" else one for one in commands]
            replies, effects = await self._apply(sent, raises=False), list[Effect]()
            for i, (command, reply) in enumerate(zip(commands, replies, strict=True)):
                if isinstance(reply, Exception):
                    continue
                ran = [(reply, command)]
                if command[0] == "EVALSHA":
                    replies[i], ran = reply
                effects += (effect for result, one in ran for effect in self._effects(one, result, now))
            if effects:
                self._unwritten += b"".join(map(_packed, [[b"MULTI"], *effects, [b"EXEC"]]))
            if self._copy:
                self._copy.follow(effects)
            return replies

    def _effects(self, command: Sequence[Argument], reply: object, now: int) -> Iterator[Effect]:
        """A command as it can be run again later: with a deadline for a lifetime, and after the expiry of its key."""
        name = _bytes(command[0]).upper()
        if name in _READS or (name in _COUNTS_CHANGES and reply == 0):
            return
        key, *rest = map(_bytes, command[1:])
        effects = [[b"DEL", key]] * (self._deadlines.get(key, now) < now)
        if name in (b"EXPIRE", b"PEXPIRE"):
            effects.append([b"PEXPIREAT", key, b"%d" % (now + int(rest[0]) * (1000 if name == b"EXPIRE" else 1))])
        elif name == b"SET" and rest[1:2] == [b"PX"]:
            effects += [[name, key, rest[0]], [b"PEXPIREAT", key, b"%d" % (now + int(rest[2]))]]
        else:
            effects.append([name, key, *rest])
        for effect in effects:
            self._note_deadline(effect)
            yield effect

    def _note_deadline(self, effect: Effect) -> None:
        if effect[0] == b"PEXPIREAT":
            self._deadlines[effect[1]] = int(effect[2])
        elif effect[0] in (b"DEL", b"UNLINK", b"PERSIST", b"SET"):
            for key in effect[1 : 2 if effect[0] == b"SET" else None]:
                self._deadlines.pop(key, None)

    async def _flush(self) -> None:
        """Callers that wait together share one fsync."""
        async with self._writing:
            if self._unwritten:
                self._size += _write(self._file, self._unwritten)
                if self._fsync:
                    await asyncio.to_thread(os.fsync, self._file)

    def _logged(self) -> Iterator[Effect]:
        """A transaction that a crash cut short was never answered, and is left out."""
        reader, pending, size = hiredis.Reader(), list[Effect](), 0
        while chunk := os.read(self._file, 1 << 20):
            reader.feed(chunk)
            try:
                effects = list(iter(reader.gets, False))
            except hiredis.ProtocolError:
                raise StartupError(f"{self._path} is damaged; `redis-check-aof --fix` can mend it") from None
            for effect in effects:
                pending.append(effect)
                size += len(_packed(effect))
                if pending[0] != [b"MULTI"] or effect == [b"EXEC"]:
                    yield from (one for one in pending if len(one) > 1)
                    pending, self._size = [], size

    async def _apply(self, commands: Sequence[Sequence[Argument]], raises: bool = True) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute(raise_on_error=raises))

    async def _read(self, key: bytes) -> tuple[bytes, Any, int]:
        kind, lifetime = await self._apply([("TYPE", key), ("PTTL", key)])
        reading = {b"hash": ("HGETALL", key), b"list": ("LRANGE", key, 0, -1), b"string": ("GET", key)}
        [value] = await self._apply([reading.get(kind, ("ZRANGE", key, 0, -1, "WITHSCORES"))])
        return kind, value, lifetime


def _restoring(key: bytes, kind: bytes, value: Any, lifetime: int) -> Iterator[Effect]:
    if not value:  # it has just expired
        return
    if kind == b"hash":
        yield [b"HSET", key, *(part for pair in value.items() for part in pair)]
    elif kind == b"zset":
        yield [b"ZADD", key, *map(_bytes, reversed(value))]
    else:
        yield [b"RPUSH", key, *value] if kind == b"list" else [b"SET", key, value]
    if lifetime >= 0:
        yield [b"PEXPIREAT", key, b"%d" % (time.time() * 1000 + lifetime)]


def _with_effects(command: Command) -> Command:
    source = SOURCES[command[1]].partition("\n")[2]  # fakeredis takes no flags
    return ("EVAL", _EFFECTS.replace("-- SCRIPT", source), *command[2:])


def _write(file: int, data: bytearray) -> int:
    """What a full disk did not take stays in `data`."""
    size = len(data)
    while data:
        del data[: os.write(file, data)]
    return size


def _packed(effect: Effect) -> bytes:
    return b"*%d\r\n" % len(effect) + b"".join([b"$%d\r\n%s\r\n" % (len(part), part) for part in effect])


def _bytes(argument: Argument) -> bytes:
    return argument if isinstance(argument, bytes) else str(argument).encode()
