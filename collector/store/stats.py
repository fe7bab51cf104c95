"""Counters of all replicas, in one hash for each minute and each hour."""

from __future__ import annotations

import math
from collections.abc import Mapping

from collector.config.sections import MAX_WINDOW
from collector.store import keys
from collector.store.connection import Connection, Script

_MINUTES_UP_TO = 3 * 3600
MAX_COUNTERS = (20_000, 25_000)
"""The sizes of one minute's or one hour's hash from which a new counter takes its first, or its second, coarser name."""
_ADD = Script("stats_add", once=True)


class Stats:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis

    async def add(self, counters: Mapping[str, int], now: float, coarser: Mapping[str, tuple[str, str]]) -> None:
        """`coarser` has two other names for a counter, which keep totals right in a hash that has grown too large."""
        parts = list[str | int](MAX_COUNTERS)
        for name, amount in counters.items():
            parts += (name, *coarser.get(name, (name, name)), amount)
        lifetimes = {60: _MINUTES_UP_TO + 120, 3600: MAX_WINDOW + 7200} if counters else {}
        await self._redis.run(
            [_ADD([_key(step, int(now // step))], ttl * 1000, *parts) for step, ttl in lifetimes.items()]
        )

    async def read(self, window: float, now: float) -> tuple[int, dict[int, dict[bytes, bytes]]]:
        """The buckets' length in seconds, and each by its start. The oldest is taken whole."""
        step = 60 if window <= _MINUTES_UP_TO else 3600
        numbers = range(math.floor((now - window) / step), int(now // step) + 1)
        replies = await self._redis.run([("HGETALL", _key(step, number)) for number in numbers])
        return step, {number * step: reply for number, reply in zip(numbers, replies, strict=True)}


def _key(step: int, number: int) -> str:
    return keys.of("stats", f"{step}:{number}")
