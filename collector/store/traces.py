"""A trace is one hash: each span's facts under its id, and what is known of the whole under names that begin with `:`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from collector.config import sections
from collector.store import keys
from collector.store.connection import Argument, Command, Connection, Script
from groundwire.plugin import Facts
from processors.spans import sessions
from processors.spans.heard import Heard
from processors.spans.trace import Trace

_WRITE, _DUE, _COUNTED = Script("trace_write"), Script("tally_lease"), Script("tally_commit", once=True)
_HEADS = Script("trace_heads")
MESSAGE, INSTRUCTED = ":m:", ":instructed"
_MESSAGE = MESSAGE.encode()
_HEAD = (":first", ":session", ":key", ":spans", ":bytes", ":root", ":remote", ":damaged", ":origin", ":totals", ":end")
_HEAD_FIELDS = tuple(
    name.encode()
    for name in (*_HEAD, ":timed", ":calls", INSTRUCTED, ":continued", ":agent", ":senders", ":watched", ":speaker")
)
_TIME = 20
"""Digits before a stored message or speaker, by which Lua tells the earlier of two."""
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Facts).decode
_decode_heard = msgspec.msgpack.Decoder(Heard).decode

Sender = tuple[str | None, str | None]
"""A service's name and version."""
_decode_senders = msgspec.json.Decoder(Sender).decode_lines


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """The service that answered, which is that of the last agent or model span to end; with no such span, the first to send.

    The project is that of the trace's first span, as in Phoenix.
    """

    service: str | None = None
    version: str | None = None
    project: str | None = None


class Totals(msgspec.Struct, frozen=True):
    """Of a trace, as it was when last counted."""

    tokens: int = 0
    start: int = 0
    end: int = 0
    failed: bool = False
    facets: tuple[str, ...] = ()


class Head(msgspec.Struct, frozen=True, gc=False):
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
    senders: tuple[Sender, ...]
    """Every service that sent some of its spans, the origin first."""
    totals: Totals | None
    end: int | None
    """When its last span ended, in nanoseconds. None if a release that did not note it stored some of them."""
    has_calls: bool
    instructs: bool
    """It has system text, which holds for later turns too."""
    continues: bool
    """Part of its prompts is kept only in earlier traces of its session."""
    is_bare: bool
    """It is a single call, with no span of a run around it."""
    watched: str | None
    """What came of watching it."""

    def ended_by(self, time: int | None) -> bool:
        return time is not None and self.end is not None and self.end <= time and not self.instructs


@dataclass(frozen=True, slots=True)
class Stored:
    head: Head
    facts: dict[bytes, bytes]
    """Still encoded, so that they can cross to a worker process cheaply."""
    messages: list[bytes]
    counted: str
    """The ids of the spans that stats have counted, joined."""
    last: int
    """When a span last arrived, in milliseconds."""

    @classmethod
    def of_chat(cls, id: str, session: str, first: int, span: Facts, heard: Sequence[Heard]) -> Stored:
        """As it would be loaded, with its messages whether or not they are kept."""
        facts = {span.span_id.encode(): _encode(replace(span, prompt=(), reply=()))}
        messages = [bytes(_TIME) + _encode(one) for one in heard]
        known = {b":first": first, b":session": session.encode(), b":spans": 1, b":bytes": sum(map(len, messages))}
        fields = known | {b":root": 1, b":origin": _encode(Origin())}
        return cls(_head(id, [fields.get(name) for name in _HEAD_FIELDS]), facts, messages, "", 0)

    def spans(self) -> Iterable[Facts]:
        return map(_decode, self.facts.values())

    def heard(self) -> list[Heard]:
        return [_decode_heard(raw[_TIME:]) for raw in self.messages]

    def trace(self) -> Trace:
        """Without its messages."""
        return Trace(self.head.id, self.spans())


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
    def __init__(self, redis: Connection, settings: sections.Store, watch: sections.Watch | None) -> None:
        self._redis = redis
        self._limits = (
            max(round(settings.retention * 1000), 1),
            round(settings.hold * 1000),
            int(settings.max_evidence),
            round(watch.after * 1000) if watch else "",
        )

    def write(
        self,
        trace_id: str,
        queue_keys: Sequence[str],
        facts: Sequence[Facts] = (),
        *,
        heard: Sequence[Heard] = (),
        certain: str | None = None,
        adopter: str | None = None,
        origin: Origin = Origin(),  # noqa: B008
        senders: Iterable[Sender] = (),
        damaged: bool = False,
        imported: bool = False,
        watched: bool = True,
        entry: tuple[str, bytes] = ("", b""),
    ) -> Command:
        """The command that stores these facts and queues `entry`, at once. `written` reads its reply."""
        pairs: list[Argument] = []
        flags = {flag for flag, applies in ((":damaged", damaged), (":imported", imported)) if applies}
        root_key, key, rank, spoke = "", "", "", 0
        for span in facts:
            pairs += (span.span_id, _encode(replace(span, prompt=(), reply=()) if span.prompt or span.reply else span))
            if span.parent_id is None:
                flags.add(":root")
            elif span.remote_parent:
                flags.add(":remote")
            if span.kind == "agent":
                flags.update((":agent", ":speaks"))
            elif span.kind == "model":
                flags.add(":speaks")
            elif span.kind in ("tool", "retriever", "mcp"):
                flags.add(":calls")
            spoke = max(spoke, span.end) if span.kind in ("agent", "model") else spoke
            if span.thread and sessions.usable(span.thread):
                root_key = span.thread if span.parent_id is None else root_key
                # Until the tree is known, the span that began first and ended last is taken for the outermost.
                place = f"{span.start:020}{2**64 - span.end:020}"
                key, rank = (span.thread, place) if not rank or place < rank else (key, rank)
        messages = list[bytes]()
        for one in heard:
            raw = _encode(one)
            messages += (f"{one.id}{len(raw) + _TIME:09}{one.time:020}".encode(), raw)
            if one.message.role == "system":
                flags.add(INSTRUCTED)
        claims = (
            certain or "",
            adopter or "",
            root_key,
            key,
            rank,
            f"{max((span.end for span in facts), default=0):020}",
        )
        own_keys = (
            keys.of("trace", trace_id),
            keys.of("held", trace_id),
            *_schedules(keys.shard_of(trace_id)),
            *queue_keys,
        )
        return _WRITE(
            own_keys,
            *(self._limits if watched else (*self._limits[:-1], "")),
            trace_id,
            *claims,
            " ".join(flags),
            b"%020d%b" % (spoke, _encode(origin)),
            b"\n".join(map(msgspec.json.encode, senders)),
            *entry,
            b"".join(messages),
            *pairs,
        )

    @staticmethod
    def written(reply: list[Any]) -> Written:
        session, guess, first, created, has_root, ready, guesses = reply
        past = [name.decode() for name in guesses]
        return Written(session.decode() or None, guess.decode(), int(first), created, has_root, ready, past)

    async def heads(self, ids: Iterable[str]) -> dict[str, Head]:
        """Of those that are stored."""
        named = {id: keys.of("trace", id) for id in ids}
        groups = await self._redis.together(list(named.values()))
        replies = await self._redis.run([_HEADS(group, *_HEAD_FIELDS) for group in groups])
        packed = dict(zip(chain(*groups), chain(*replies), strict=True))
        return {id: head for id, key in named.items() if (head := _unpacked(id, packed[key]))}

    async def span_ids(self, ids: Iterable[str]) -> set[str]:
        replies = await self._redis.run([("HKEYS", keys.of("trace", id)) for id in ids])
        return {name.decode() for names in replies for name in names}

    async def load(self, ids: Iterable[str]) -> list[Stored]:
        ids = list(ids)
        stored = []
        for id, fields in zip(
            ids, await self._redis.run([("HGETALL", keys.of("trace", id)) for id in ids]), strict=True
        ):
            if fields:
                head = _head(id, [fields.get(name) for name in _HEAD_FIELDS])
                facts = {name: value for name, value in fields.items() if name[:1] != b":"}
                messages = [value for name, value in fields.items() if name.startswith(_MESSAGE)]
                stored.append(
                    Stored(head, facts, messages, fields.get(b":counted", b"").decode(), int(fields[b":last"]))
                )
        return stored

    async def guesses(self, ids: list[str]) -> list[tuple[str, str]]:
        """Each of these undecided traces, with each session that it has been listed under."""
        replies = await self._redis.run([("HKEYS", keys.of("held", id)) for id in ids])
        held = ((id, name.decode()) for id, names in zip(ids, replies, strict=True) for name in names)
        return [(id, name.removeprefix("guess:")) for id, name in held if name.startswith("guess:")]

    async def due_for_counting(self, per_shard: int) -> tuple[list[str], int, int]:
        """Traces that no other replica will take for a minute; the number of undecided traces; and Redis's time."""
        replies = await self._redis.run([_DUE(_schedules(shard)[:2], per_shard) for shard in keys.SHARDS])
        return (
            [id.decode() for due, _, _ in replies for id in due],
            sum(reply[1] for reply in replies),
            int(replies[0][2]),
        )

    def counted(self, stored: Stored, span_ids: list[str], totals: Totals, again_at: int | None) -> Command:
        """The command that marks these spans as counted. Its reply is 0 if another replica was first."""
        id, marks = stored.head.id, (stored.counted, stored.counted + "".join(span_ids))
        own_keys = (_schedules(keys.shard_of(id))[0], keys.of("trace", id))
        return _COUNTED(own_keys, id, *marks, stored.head.spans, again_at or "", _encode(totals))

    def uncountable(self, id: str) -> Command:
        return ("ZREM", _schedules(keys.shard_of(id))[0], id)

    async def delete(self, ids: Iterable[str]) -> None:
        commands: list[Command] = []
        for id in ids:
            commands.append(("UNLINK", keys.of("trace", id), keys.of("held", id)))
            commands += [("ZREM", schedule, id) for schedule in _schedules(keys.shard_of(id))]
        await self._redis.run(commands)


@cache
def _schedules(shard: int) -> tuple[str, ...]:
    return tuple(keys.in_shard(shard, name) for name in ("uncounted", "undecided", "unwatched"))


@lru_cache(maxsize=1 << 13)
def _unpacked(id: str, packed: bytes) -> Head | None:
    """Most traces of a long conversation are as they were at its last turn."""
    values, at = list[bytes | None](), 0
    while at < len(packed):
        length = int(packed[at : at + 8])
        values.append(None if length < 0 else packed[at + 8 : at + 8 + length])
        at += 8 + max(length, 0)
    return _head(id, values) if values[0] else None


def _head(id: str, values: list[Any]) -> Head:
    first, session, key, spans, size, root, remote, damaged, origin, totals, end, timed, *rest = values
    *flags, senders, watched, speaker = rest
    has_calls, instructs, continues, has_agent = map(bool, flags)
    origin = earliest = msgspec.msgpack.decode(origin, type=Origin)
    if speaker:
        origin = replace(msgspec.msgpack.decode(speaker[_TIME:], type=Origin), project=earliest.project)
    known = [(one.service, one.version) for one in (origin, earliest)]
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
        origin=origin,
        senders=tuple(dict.fromkeys([*known, *_decode_senders(senders or b"")])),
        totals=msgspec.msgpack.decode(totals, type=Totals) if totals else None,
        end=int(end) if timed == spans else None,
        has_calls=has_calls,
        instructs=instructs,
        continues=continues,
        is_bare=int(spans) == 1 and not has_agent,
        watched=watched and watched.decode(),
    )
