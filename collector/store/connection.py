"""One way to talk to a Redis server, a Redis Cluster or fakeredis, and one error for all that can go wrong."""

from __future__ import annotations

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from collector.logs import Outage, without_secrets

log = logging.getLogger(__name__)

Argument: TypeAlias = str | bytes | int | float
Command: TypeAlias = tuple[Argument, ...]

_LUA = Path(__file__).with_name("lua")
_SOURCES: dict[Argument, str] = {}


class StoreDown(Exception):
    """The store cannot be reached, or refuses writes. Always worth trying again."""


class Script:
    """A file in `lua/`. Calling it gives the command that runs it."""

    def __init__(self, name: str) -> None:
        flags, _, body = (_LUA / f"{name}.lua").read_text("utf-8").partition("\n")
        source = f"{flags}\n{(_LUA / 'prelude.lua').read_text('utf-8')}{body}"
        self._digest = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()
        _SOURCES[self._digest] = source

    def __call__(self, keys: Sequence[str], *arguments: Argument) -> Command:
        return ("EVALSHA", self._digest, len(keys), *keys, *arguments)


class Connection:
    def __init__(self, url: str | None) -> None:
        """With no URL, the data lives in this process. Nothing is connected until the first command."""
        self._url, self.durable = url, url is not None
        self._client: Any = None
        self._connecting = asyncio.Lock()
        self._outage = Outage(log, "Redis", "Spans are refused, so that senders keep them and try again.")
        self.name = without_secrets(url or "")

    async def one(self, *command: Argument) -> Any:
        return (await self.run([command]))[0]

    async def run(self, commands: Sequence[Command]) -> list[Any]:
        """The replies, in one round trip to each node. Commands for different slots may run in any order."""
        if not commands:
            return []
        try:
            replies = await self._send(commands)
            if unknown := [i for i, reply in enumerate(replies) if isinstance(reply, NoScriptError)]:
                for i, reply in zip(
                    unknown, await self._send([self._spelled_out(commands[i]) for i in unknown]), strict=True
                ):
                    replies[i] = reply
            for reply in replies:
                if isinstance(reply, Exception):
                    raise reply
        except (RedisError, RedisClusterException, OSError) as error:
            # A pipeline's error quotes the command, and with it a user's data.
            reason = str(error).rpartition("caused error: ")[2][:300] or type(error).__name__
            self._outage.failed(reason)
            raise StoreDown(f"the store is unavailable: {reason}") from error
        self._outage.worked()
        return replies

    async def together(self, keys: list[str]) -> list[list[str]]:
        """In groups that one script may read: on a Cluster, by their hash tags."""
        if keys and self._client is None:
            await self.one("EXISTS", keys[0])
        if not isinstance(self._client, RedisCluster):
            return [keys[i : i + 500] for i in range(0, len(keys), 500)]
        return [list(group) for _, group in groupby(sorted(keys), key=lambda key: key.partition("}")[0])]

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()

    async def _send(self, commands: Sequence[Command]) -> list[Any]:
        client = self._client or await self._connect()
        if len(commands) == 1:
            try:
                return [await client.execute_command(*commands[0])]
            except NoScriptError as error:
                return [error]
        pipeline = client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute(raise_on_error=False))

    def _spelled_out(self, command: Command) -> Command:
        source = _SOURCES[command[1]]
        return ("EVAL", source if self._url else source.partition("\n")[2], *command[2:])  # fakeredis takes no flags

    async def _connect(self) -> Any:
        async with self._connecting:
            if self._client is None:
                self._client = await _client(self._url)
            return self._client


async def _client(url: str | None) -> Any:
    if url is None:
        from fakeredis import FakeAsyncRedis, FakeServer

        return FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=1024)
    # One immediate retry replaces a connection that a restart broke. Waiting is the sender's job.
    options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1), "protocol": 2, "max_connections": 1024}
    options |= {"socket_timeout": 5, "socket_connect_timeout": 2}
    client = Redis.from_url(url, **options)
    info = await client.info()
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        log.warning("Redis may evict acknowledged spans when it is full. Set its maxmemory-policy to noeviction.")
    if not info.get("cluster_enabled"):
        return client
    await client.aclose()
    return await RedisCluster.from_url(url, **options | {"retry": Retry(NoBackoff(), 3)}).initialize()
