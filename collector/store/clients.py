"""From `REDIS_URL` to a client: for one server, a Cluster, or a set under Sentinel."""

from __future__ import annotations

import logging
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, ResponseError, TimeoutError

from collector.config.sections import redis_nodes

log = logging.getLogger(__name__)

# One immediate retry replaces a connection that a restart broke. Waiting is the sender's job.
_OPTIONS: dict[str, Any] = {"protocol": 2, "max_connections": 1024, "socket_timeout": 5, "socket_connect_timeout": 2}


async def connect(url: str) -> Any:
    if urlsplit(url).scheme.endswith("+sentinel"):
        return _through_sentinels(url)
    *others, last = redis_nodes(url)
    for node in others:
        with suppress(ConnectionError, TimeoutError, OSError):
            return await _through(node)
    return await _through(last)


async def _through(url: str) -> Any:
    """A managed Redis may deny either question."""
    client: Any = Redis.from_url(url, retry=Retry(NoBackoff(), 1), **_OPTIONS)
    with suppress(ResponseError):
        memory = await client.info("memory")
        if memory.get("maxmemory") and memory.get("maxmemory_policy") != "noeviction":
            log.warning("Redis may evict acknowledged spans when it is full. Set its maxmemory-policy to noeviction.")
    try:
        await client.execute_command("CLUSTER", "SLOTS")
    except ResponseError:
        return client
    await client.aclose()
    return await RedisCluster.from_url(url, retry=Retry(NoBackoff(), 3), **_OPTIONS).initialize()


def _through_sentinels(url: str) -> Any:
    name, _, database = urlsplit(url).path.strip("/").partition("/")
    nodes: list[dict[str, Any]] = [{**parse_url(node.replace("+sentinel", "", 1))} for node in redis_nodes(url)]
    tls: dict[str, Any] = {key: value for key, value in nodes[0].items() if key.startswith("ssl_")} | {
        "ssl": url.startswith("rediss")
    }
    own: dict[str, Any] = {key: nodes[0].get(key) for key in ("username", "password")} | {"db": int(database or 0)}
    asking = {"password": nodes[0].get("sentinel_password"), "socket_timeout": 2, "protocol": 2, "retry": None, **tls}
    sentinels = Sentinel([(node["host"], node.get("port", 26379)) for node in nodes], sentinel_kwargs=asking)
    return sentinels.master_for(unquote(name), retry=Retry(NoBackoff(), 1), **own, **tls, **_OPTIONS)
