"""A trace is one hash: each span's facts under its id, and what is known of the whole under names that begin with `:`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from collector.config import sections
from collector.store import keys
from collector.store.connection import Argument, Command, Connection, Script
from groundwire.plugin import Facts
from processors import sessions
from processors.trace import Trace

_WRITE = Script("trace_write")
_HEAD = (b":first", b":session", b":key", b":spans", b":bytes", b":root", b":remote", b":damaged", b":origin")
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Facts).decode


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """Who sent a trace's first span."""

    service: str | None = None
    version: str | None = None
    project: str | None = None


@dataclass(frozen=True, slots=True)
class Head:
    """What is known of a trace without reading its spans."""

    id: str
    first: int
    """When it began to arrive, in microseconds."""
    session: str
    """Its session, or the best guess."""
    decided: bool
    spans: int
    size: int
    has_root: bool
    has_remote_parent: bool
    damaged: bool
    """Some of its facts were not stored."""
    origin: Origin


@dataclass(frozen=True, slots=True)
class Stored:
    head: Head
    facts: dict[bytes, bytes]
    """Still encoded, so that they can cross to a worker process cheaply."""

    def trace(self) -> Trace:
        return Trace(self.head.id, map(_decode, self.facts.values()))


class Written(NamedTuple):
    session: str | None
    guess: str
    first: int
    created: bool
    has_root: bool
    ready: bool
    """Spans of the trace may be forwarded now."""
    past_guesses: list[str]


class Traces:
    def __init__(self, redis: Connection, settings: sections.Store) -> None:
        self._redis = redis
        self._limits = (
            max(round(settings.retention * 1000), 1),
            round(settings.hold * 1000),
            int(settings.max_evidence),
        )

    def write(
        self,
        trace_id: str,
        queue_keys: Sequence[str],
        facts: Sequence[Facts] = (),
        *,
        certain: str | None = None,
        adopter: str | None = None,
        origin: Origin = Origin(),  # noqa: B008
        damaged: bool = False,
        entry: tuple[str, bytes] = ("", b""),
    ) -> Command:
        """The command that stores these facts and queues `entry`, at once. `written` reads its reply."""
        pairs: list[Argument] = []
        flags = {":damaged"} if damaged else set()
        root_key, key, rank = "", "", ""
        for span in facts:
            pairs += (span.span_id, _encode(span))
            if span.parent_id is None:
                flags.add(":root")
            elif span.remote_parent:
                flags.add(":remote")
            if span.thread and sessions.usable(span.thread):
                root_key = span.thread if span.parent_id is None else root_key
                # Until the tree is known, the span that began first and ended last is taken for the outermost.
                place = f"{span.start:020}{2**64 - span.end:020}"
                key, rank = (span.thread, place) if not rank or place < rank else (key, rank)
        claims = (certain or "", adopter or "", root_key, key, rank)
        own_keys = (keys.of("trace", trace_id), keys.of("held", trace_id), *queue_keys)
        return _WRITE(own_keys, *self._limits, trace_id, *claims, " ".join(flags), _encode(origin), *entry, *pairs)

    @staticmethod
    def written(reply: list[Any]) -> Written:
        session, guess, first, created, has_root, ready, guesses = reply
        past = [name.decode() for name in guesses]
        return Written(session.decode() or None, guess.decode(), int(first), created, has_root, ready, past)

    async def heads(self, ids: Iterable[str]) -> dict[str, Head]:
        """Of those that are stored."""
        ids = list(ids)
        replies = await self._redis.run([("HMGET", keys.of("trace", id), *_HEAD) for id in ids])
        return {id: _head(id, values) for id, values in zip(ids, replies, strict=True) if values[0]}

    async def load(self, ids: Iterable[str]) -> list[Stored]:
        ids = list(ids)
        stored = []
        for id, fields in zip(
            ids, await self._redis.run([("HGETALL", keys.of("trace", id)) for id in ids]), strict=True
        ):
            if fields:
                head = _head(id, [fields.get(name) for name in _HEAD])
                stored.append(Stored(head, {name: value for name, value in fields.items() if name[:1] != b":"}))
        return stored

    async def delete(self, ids: Iterable[str]) -> None:
        await self._redis.run([("UNLINK", keys.of(kind, id)) for id in ids for kind in ("trace", "held")])


def _head(id: str, values: list[Any]) -> Head:
    first, session, key, spans, size, root, remote, damaged, origin = values
    return Head(
        id=id,
        first=int(first),
        session=(session or key or b"").decode() or id,
        decided=bool(session),
        spans=int(spans),
        size=int(size),
        has_root=bool(root),
        has_remote_parent=bool(remote),
        damaged=bool(damaged),
        origin=msgspec.msgpack.decode(origin, type=Origin),
    )
