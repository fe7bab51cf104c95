"""One way to talk to a Redis server, a Redis Cluster or fakeredis, and one error for all that can go wrong."""

from __future__ import annotations

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from redis.asyncio import RedisCluster
from redis.exceptions import NoScriptError, ReadOnlyError, RedisClusterException, RedisError

from collector.logs import Outage, without_secrets
from collector.store import clients

log = logging.getLogger(__name__)

Argument: TypeAlias = str | bytes | int | float
Command: TypeAlias = tuple[Argument, ...]

_LUA = Path(__file__).with_name("lua")
SOURCES: dict[Argument, str] = {}


class StoreDown(Exception):
    """The store cannot be reached, or refuses writes. Always worth trying again."""


class Script:
    """A file in `lua/`. Calling it gives the command that runs it."""

    def __init__(self, name: str, once: bool = False, uses: str = "") -> None:
        """`once` is for a script that would do harm if it ran twice: a command whose reply is lost is sent again.

        `uses` names a file of functions that it calls.
        """
        self._once = once
        flags, _, body = (_LUA / f"{name}.lua").read_text("utf-8").partition("\n")
        if uses:
            body = (_LUA / f"{uses}.lua").read_text("utf-8") + body
        if once:
            body = f"local function script()\n{body}\nend\n{(_LUA / 'once.lua').read_text('utf-8')}"
        source = f"{flags}\n{(_LUA / 'prelude.lua').read_text('utf-8')}{body}"
        self._digest = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()
        SOURCES[self._digest] = source

    def __call__(self, keys: Sequence[str], *arguments: Argument) -> Command:
        if self._once:
            keys = [*keys, f"{keys[0].partition('}')[0]}}}:once:{secrets.token_hex(8)}"]
        return ("EVALSHA", self._digest, len(keys), *keys, *arguments)


class Local(Protocol):
    """A store in this process."""

    @property
    def has_grown(self) -> bool: ...

    async def run(self, commands: Sequence[Command]) -> list[Any]: ...

    async def rewrite(self) -> None: ...


class Connection:
    def __init__(self, url: str | Local) -> None:
        """Nothing is connected until the first command."""
        self._url = url if isinstance(url, str) else ""
        self._local = None if isinstance(url, str) else url
        self._client: Any = None
        self._connecting = asyncio.Lock()
        self._outage = Outage(log, "Redis", "Spans are refused, so that senders keep them and try again.")
        self.name = without_secrets(self._url)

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
            if isinstance(error, ReadOnlyError) and hasattr(self._client, "connection_pool"):
                # After a failover the address leads to the new primary, but open connections to the old one.
                await self._client.connection_pool.disconnect(inuse_connections=False)
            # A pipeline's error quotes the command, and with it a user's data.
            reason = str(error).rpartition("caused error: ")[2][:300] or type(error).__name__
            self._outage.failed(reason)
            raise StoreDown(f"the store is unavailable: {reason}") from error
        self._outage.worked()
        return replies

    async def together(self, keys: list[str]) -> list[list[str]]:
        """In groups that one script may read: on a Cluster, by their hash tags."""
        if keys and self._client is None and not self._local:
            await self.one("EXISTS", keys[0])
        if not isinstance(self._client, RedisCluster):
            return [keys[i : i + 500] for i in range(0, len(keys), 500)]
        return [list(group) for _, group in groupby(sorted(keys), key=lambda key: key.partition("}")[0])]

    @property
    def has_grown(self) -> bool:
        """Whether its file needs rewriting for its size. A server sees to that itself."""
        return self._local is not None and self._local.has_grown

    async def rewrite(self) -> bool:
        """Has the append-only file rewritten. False if that cannot be done now."""
        if self._local:
            try:
                await self._local.rewrite()
            except OSError as error:
                log.warning("The store's file could not be rewritten: %s", error.strerror)
                return False
        elif (await self.one("INFO", "persistence"))["aof_rewrite_in_progress"]:
            return False
        else:
            await self.one("BGREWRITEAOF")
        return True

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()

    async def _send(self, commands: Sequence[Command]) -> list[Any]:
        if self._local:
            return await self._local.run(commands)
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
        return ("EVAL", SOURCES[command[1]], *command[2:])

    async def _connect(self) -> Any:
        async with self._connecting:
            if self._client is None:
                self._client = await clients.connect(self._url)
            return self._client
