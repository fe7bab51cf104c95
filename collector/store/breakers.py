"""Circuit breakers for agents and tools, shared by all replicas.

closed      calls go through; enough failures in a row open it
open        calls are turned away until the cooldown has passed
half_open   one call is let through: its success closes the breaker, and its failure opens it again
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from collector.config import sections
from collector.store import keys
from collector.store.connection import Connection, Script

_RUN, _CLOCK = Script("breakers", once=True), Script("clock")
_KEYS = [keys.in_shard(1, "breakers")]


class Breakers:
    def __init__(self, redis: Connection, settings: sections.Breakers) -> None:
        self._redis, self._settings = redis, (settings.failures, round(settings.cooldown * 1000))

    async def record(self, outcomes: Iterable[tuple[str, str, bool]]) -> None:
        """Each is `agent` or `tool`, its name, and whether it failed; oldest first."""
        events: dict[str, str] = defaultdict(str)
        for kind, name, failed in outcomes:
            events[f"{kind}:{name[:256]}"] += "f" if failed else "s"
        if events:
            await self._redis.one(*_RUN(_KEYS, *self._settings, *(part for pair in events.items() for part in pair)))

    async def admit(self, kind: str, name: str) -> bool:
        return bool(await self._redis.one(*_RUN(_KEYS, *self._settings, f"{kind}:{name}", "?")))

    async def all(self) -> list[dict[str, Any]]:
        """Those with a failure since their last success."""
        now, stored = await self._redis.run([_CLOCK(_KEYS), ("HGETALL", *_KEYS)])
        rows = []
        for key, value in sorted(stored.items()):
            (kind, _, name), (failures, reopens, _) = key.decode().partition(":"), map(int, value.split())
            state = "closed" if not reopens else "open" if int(now) < reopens else "half_open"
            rows.append({"kind": kind, "name": name, "state": state, "failures": failures})
        return rows
