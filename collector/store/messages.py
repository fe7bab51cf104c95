"""Prompts' messages, each kept once in a session.

A message is written into the trace that brought it, under its hash, so that the acknowledgement waits for nothing more.
Once the trace's session is known, what an earlier trace of that session has is taken out again.
"""

from __future__ import annotations

import time
from collections.abc import Sequence

import msgspec

from collector.store import deletions, keys
from collector.store.connection import Connection, Script
from collector.store.traces import INSTRUCTED, MESSAGE, Stored, Traces

_FORGET = Script("trace_forget")


class Holder(msgspec.Struct, array_like=True, order=True):
    """The trace that keeps a message. The least is the one that had it first."""

    time: int
    trace_id: str
    first: int


class Messages:
    def __init__(self, redis: Connection, traces: Traces, retention: float) -> None:
        self._redis, self._traces, self._retention = redis, traces, retention

    async def compact(self, loaded: Sequence[Stored]) -> None:
        """A trace only gives way to an earlier one, so replicas may do this at once and the earliest copy stays."""
        for stored in sorted((one for one in loaded if one.messages and one.head.decided), key=lambda s: s.head.first):
            head, heard, key = stored.head, stored.heard(), keys.of("heard", stored.head.session)
            own = {one.id: Holder(one.time, head.id, head.first) for one in heard if one.side != "reply"}
            held = await self._holders(key, list(own), head.session) if own else {}
            known = {id for id, holder in held.items() if holder < own[id] and holder.trace_id != head.id}
            if new := [part for id in own.keys() - known for part in (id, msgspec.msgpack.encode(own[id]))]:
                ttl = max(round(self._retention * 1000), 1)
                await self._redis.one(*deletions.put_unless_deleted("heard", head.session, head.first, ttl, *new))
            if known:
                instructs = any(one.message.role == "system" and one.id not in known for one in heard)
                fields = [*(f"{MESSAGE}{id}" for id in known), *([] if instructs else [INSTRUCTED])]
                await self._redis.one(*_FORGET([keys.of("trace", head.id)], *fields))

    async def delete(self, session: str) -> None:
        await self._redis.one("UNLINK", keys.of("heard", session))

    async def _holders(self, key: str, ids: list[str], session: str) -> dict[str, Holder]:
        """Those that are still there, and will be for half of `retention`."""
        raw = await self._redis.one("HMGET", key, *ids)
        found = {id: msgspec.msgpack.decode(one, type=Holder) for id, one in zip(ids, raw, strict=True) if one}
        heads = await self._traces.heads({holder.trace_id for holder in found.values()})
        recent = (time.time() - self._retention / 2) * 1e6
        alive = {(head.id, head.first) for head in heads.values() if head.session == session and head.first > recent}
        return {id: holder for id, holder in found.items() if (holder.trace_id, holder.first) in alive}
