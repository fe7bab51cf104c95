"""The way of a request from a receiver to its acknowledgement, which comes only after Redis has all of it."""

from __future__ import annotations

import hashlib
import time
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from collector import otlp
from collector.forward.forwarder import Forwarder
from collector.ingest.chain import Chain, Part
from collector.metrics.prometheus import Metrics
from collector.store import Store, StoreDown, keys, queue
from collector.store.connection import Command
from collector.store.traces import Origin, Written
from processors.spans import sessions

MAX_IN_FLIGHT = 4 * otlp.MAX_REQUEST
"""Bytes of requests that may be waiting for Redis at once."""
_REMEMBERED = 20_000


class Busy(Exception):
    """The request was not acknowledged, and should be sent again."""


class Ingest:
    def __init__(self, chain: Chain, store: Store, forwarders: Sequence[Forwarder], metrics: Metrics) -> None:
        self._chain, self._store, self._metrics = chain, store, metrics
        self._forwarders = [forwarder for forwarder in forwarders if forwarder.exporter.takes == "spans"]
        self._queue_keys = [[key for f in self._forwarders for key in f.queue.keys[shard][:2]] for shard in keys.SHARDS]
        self._in_flight = 0
        self._listed: OrderedDict[str, tuple[str, int, float]] = OrderedDict()
        """Recent traces: the session that this replica listed each under, its beginning, and when. Only saves work."""

    async def accept(self, body: bytes, headers: Mapping[str, str]) -> int:
        """Stores a protobuf request. Returns the number of spans refused for their ids; raises `Malformed` or `Busy`."""
        if self._in_flight + len(body) > MAX_IN_FLIGHT:
            raise Busy("too many requests are waiting for the store")
        parts, invalid = self._chain.read(otlp.from_protobuf(body), headers)
        count = sum(len(part.facts) for part in parts)
        full = next((forwarder for forwarder in self._forwarders if not forwarder.has_room(len(body))), None)
        self._in_flight += len(body)
        try:
            # With a full queue the facts are still stored, so reconcile has its evidence while the sender retries.
            await self._write(parts, headers.get(otlp.PROJECT_HEADER), forward=full is None)
        except StoreDown as error:
            self._metrics.refused.labels("store").inc(count)
            raise Busy(str(error)) from error
        finally:
            self._in_flight -= len(body)
        if full and parts:
            self._metrics.refused.labels("queue_full").inc(count)
            raise Busy(f"the queue for {full.name} is full")
        self._metrics.accepted.inc(count)
        if invalid:
            self._metrics.refused.labels("invalid").inc(invalid)
        return invalid

    async def restore(self, session: str, request: otlp.Request, complete: bool) -> int:
        """Stores an exported session's spans, which have been forwarded and counted where they came from."""
        parts, _ = self._chain.read(request, {})
        write, damaged = self._store.traces.write, not complete
        commands = [
            write(
                p.trace_id,
                [],
                p.facts,
                certain=session,
                origin=_origin(p, None),
                damaged=damaged or p.damaged,
                imported=True,
            )
            for p in parts
        ]
        await self._apply([part.trace_id for part in parts], commands)
        return sum(len(part.facts) for part in parts)

    async def sessions_after_hold(self, trace_ids: Iterable[str]) -> dict[str, str]:
        """The certain sessions of traces whose hold has ended. By now a span with a remote parent passes for the root."""
        heads = (await self._store.traces.heads(trace_ids)).values()
        certain = {head.id: head.session for head in heads if head.decided}
        rooted = [head.id for head in heads if not head.decided and (head.has_root or head.has_remote_parent)]
        with suppress(StoreDown):  # deciding is a write, and a full Redis must drain: those go on unstamped
            certain |= await self._weigh(rooted)
        return certain

    async def _write(self, parts: list[Part], project: str | None, forward: bool) -> None:
        traces, commands = self._store.traces, list[Command]()
        declared = [sessions.declared(part.facts) for part in parts]
        adopters = await self._adopters([p for p, named in zip(parts, declared, strict=True) if not named])
        for part, certain in zip(parts, declared, strict=True):
            shard = keys.shard_of(part.trace_id)
            entry = _entry(part, project) if forward and self._forwarders else ("", b"")
            for forwarder in self._forwarders:
                forwarder.queue.grew(shard, len(entry[1]))
            commands.append(
                traces.write(
                    part.trace_id,
                    self._queue_keys[shard],
                    part.facts,
                    certain=certain,
                    adopter=adopters.get(part.trace_id),
                    origin=_origin(part, project),
                    damaged=part.damaged,
                    entry=entry,
                )
            )
        results = await self._apply([part.trace_id for part in parts], commands)
        for part in parts:
            session = results[part.trace_id].session
            if conflicts := sum(
                span.session not in (None, session) and span.session_source == "span" for span in part.facts
            ):
                self._metrics.conflicts.inc(conflicts)
        await self._weigh([id for id, written in results.items() if written.has_root and not written.session])

    async def _adopters(self, parts: list[Part]) -> dict[str, str | None]:
        """Only a trace's first span counts, so a trace that this replica has seen needs no look-up."""
        by_resource: dict[int, list[Part]] = {}
        for part in parts:
            if part.trace_id not in self._listed:
                by_resource.setdefault(id(part.resource), []).append(part)
        adopters: dict[str, str | None] = {}
        for group in by_resource.values():
            if windows := await self._store.windows.around(group[0].resource, min(p.facts[0].start for p in group)):
                adopters |= {p.trace_id: sessions.adopter(windows, p.resource, p.facts[0].start) for p in group}
        return adopters

    async def _weigh(self, trace_ids: list[str]) -> dict[str, str]:
        """Decides the sessions that take a trace's whole tree to decide."""
        if not trace_ids:
            return {}
        loaded = [stored.trace() for stored in await self._store.traces.load(trace_ids)]
        rooted = [trace for trace in loaded if trace.has_root or sessions.has_remote_root(trace)]
        write = self._store.traces.write
        commands = [write(t.id, self._queue_keys[keys.shard_of(t.id)], certain=sessions.guess(t)) for t in rooted]
        results = await self._apply([trace.id for trace in rooted], commands)
        return {id: written.session for id, written in results.items() if written.session}

    async def _apply(self, trace_ids: list[str], commands: list[Command]) -> dict[str, Written]:
        """Writes to the traces, then brings the session index into line."""
        index, now = self._store.sessions, time.monotonic()
        results = dict(
            zip(trace_ids, map(self._store.traces.written, await self._store.redis.run(commands)), strict=True)
        )
        changes, listed = list[Command](), {}
        for id, written in results.items():
            if written.ready:
                for forwarder in self._forwarders:
                    forwarder.wake(keys.shard_of(id))
            session, known = written.session or written.guess, self._listed.get(id)
            if session and (not known or known[:2] != (session, written.first) or now - known[2] > index.relist_after):
                changes.append(index.add(session, id, written.first))
                listed[id] = (session, written.first, now)
            changes += [index.remove(guess, id) for guess in written.past_guesses if guess != session]
        await self._store.redis.run(changes)
        self._listed.update(listed)
        while len(self._listed) > _REMEMBERED:
            self._listed.popitem(last=False)
        return results


def _origin(part: Part, project: str | None) -> Origin:
    text = part.resource.text
    return Origin(text("service.name"), text("service.version"), project or text(otlp.PROJECT_KEY))


def _entry(part: Part, project: str | None) -> tuple[str, bytes]:
    """A resend of the same spans has the same id."""
    entry = queue.encode(queue.Entry(b"", part.trace_id, len(part.facts), part.groups, project))
    content = f"{part.trace_id}{len(entry)}{project}{''.join([span.span_id for span in part.facts])}"
    return hashlib.blake2b(content.encode(), digest_size=16).hexdigest(), entry
