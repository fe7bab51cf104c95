"""Sessions that were opened to adopt a resource's traces, indexed by one attribute of that resource."""

from __future__ import annotations

import hashlib

import msgspec

from collector.store import keys
from collector.store.connection import Command, Connection, Script
from groundwire.plugin import Attributes
from processors.spans.sessions import Window

_READ, _WRITE = Script("windows_read"), Script("windows_write", once=True)
_encode = msgspec.msgpack.Encoder(order="deterministic").encode
_decode = msgspec.msgpack.Decoder(Window).decode


class Windows:
    def __init__(self, redis: Connection, retention: float) -> None:
        self._redis, self._retention = redis, round(retention * 1000)

    async def open(self, window: Window) -> None:
        await self._redis.run([self._replace(b"", window)])

    async def close(self, session: str, now: int) -> bool:
        """Whether the session was ever opened."""
        windows = await self._of(session)
        closing = [(raw, msgspec.structs.replace(window, closes=now)) for raw, window in windows if window.closes > now]
        await self._redis.run([self._replace(raw, window) for raw, window in closing])
        return bool(windows)

    async def delete(self, session: str) -> None:
        await self._redis.run([("ZREM", _index(window), raw) for raw, window in await self._of(session)])
        await self._redis.one("DEL", _own(session))

    async def around(self, resource: Attributes, start: int) -> list[Window]:
        """Those that may match this resource and had not closed by `start`."""
        indexes = [_key(name, resource.text(name) or "") for name in resource.raw]
        return [_decode(raw) for raw in await self._redis.one(*_READ(indexes, start // 10**6))] if indexes else []

    async def _of(self, session: str) -> list[tuple[bytes, Window]]:
        return [(raw, _decode(raw)) for raw in await self._redis.one("LRANGE", _own(session), 0, -1)]

    def _replace(self, old: bytes, window: Window) -> Command:
        return _WRITE(
            (_index(window), _own(window.session_id)), old, _encode(window), window.closes // 10**6, self._retention
        )


def _index(window: Window) -> str:
    name = "service.instance.id" if "service.instance.id" in window.resource else min(window.resource, default="")
    return _key(name, window.resource.get(name, ""))


def _key(name: str, value: str) -> str:
    return keys.in_shard(0, "windows:" + hashlib.blake2b(f"{name}={value}".encode(), digest_size=12).hexdigest())


def _own(session: str) -> str:
    return keys.in_shard(0, f"windows-of:{session}")
