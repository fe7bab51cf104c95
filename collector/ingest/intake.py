"""The way of a request from a receiver to its acknowledgement, which comes only after all of it is stored."""

from __future__ import annotations

import hashlib
import time
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from collector import otlp
from collector.forward.forwarder import Forwarder
from collector.ingest import logs
from collector.ingest.chain import Chain, Part
from collector.metrics.prometheus import Metrics
from collector.otlp import signals
from collector.store import Store, StoreDown, keys, queue
from collector.store.connection import Command
from collector.store.overflow import DiskFull, Spilled
from collector.store.traces import Sender, Stored, Written
from processors.spans import sessions

MAX_IN_FLIGHT = 4 * otlp.MAX_REQUEST
"""Bytes of requests that may be waiting for Redis at once."""
_REMEMBERED = 20_000


class Busy(Exception):
    """The request was not acknowledged, and should be sent again."""


class Rejected(NamedTuple):
    """What an acknowledgement says that it does not cover."""

    items: int = 0
    reason: str = ""


class Ingest:
    def __init__(self, chain: Chain, store: Store, forwarders: Sequence[Forwarder], metrics: Metrics) -> None:
        self._chain, self._store, self._metrics = chain, store, metrics
        self._by_signal = {name: [one for one in forwarders if one.exporter.takes == name] for name in signals.SIGNALS}
        self._forwarders = self._by_signal["traces"]
        self._in_flight = 0
        self._listed: OrderedDict[str, tuple[str, int, float]] = OrderedDict()
        """Recent traces: the session that this replica listed each under, its beginning, and when. Only saves work."""

    async def accept(self, signal: signals.Signal, body: bytes, headers: Mapping[str, str]) -> Rejected:
        """Stores a protobuf request. Raises `Malformed` or `Busy`."""
        if self._in_flight + len(body) > MAX_IN_FLIGHT:
            raise Busy("too many requests are waiting for the store")
        self._in_flight += len(body)
        try:
            if signal is signals.TRACES:
                return await self._accept_spans(body, headers)
            return await self._accept_other(signal, body, headers)
        except (StoreDown, DiskFull) as error:
            raise Busy(str(error)) from error
        finally:
            self._in_flight -= len(body)

    async def _accept_spans(self, body: bytes, headers: Mapping[str, str]) -> Rejected:
        """With a full queue the facts are still stored, so that reconcile has its evidence."""
        parts, invalid = self._chain.read(otlp.from_protobuf(body), headers)
        count = sum(len(part.facts) for part in parts)
        roomy, full = _by_room(self._forwarders, len(body)) if parts else ([], [])
        refusing, project = next((one for one in full if one.refuses), None), headers.get(otlp.PROJECT_HEADER)
        try:
            written = await self._write(parts, project, [] if refusing else roomy)
            if refusing:
                self._metrics.refused.labels("queue_full").inc(count)
                raise Busy(f"the queue for {refusing.name} is full")
            for forwarder in full:
                await forwarder.spill([self._spilled(part, project, written[part.trace_id]) for part in parts], count)
        except (StoreDown, DiskFull) as error:
            self._metrics.refused.labels("store" if isinstance(error, StoreDown) else "queue_full").inc(count)
            raise
        if invalid:
            self._metrics.refused.labels("invalid").inc(invalid)
        self._metrics.accepted.inc(count)
        return Rejected(invalid, "a span needs a 16-byte trace id and an 8-byte span id, not all zeros")

    def _spilled(self, part: Part, project: str | None, written: Written) -> Spilled:
        id, entry = _entry(part, project)
        return Spilled.of(id, part.trace_id, entry, written.session, 0 if written.session else self._store.hold)

    async def _accept_other(self, signal: signals.Signal, body: bytes, headers: Mapping[str, str]) -> Rejected:
        """Logs and metrics go on as they came, if the config gives them a destination. If not, the reply says so."""
        request, traces, kept = otlp.from_protobuf(body, signal), self._store.traces, 0
        if signal is signals.LOGS and (parts := self._chain.read_logs(request, headers)):
            writes = [traces.write(part.trace_id, [], heard=part.heard, origin=part.origin()) for part in parts]
            await self._apply([part.trace_id for part in parts], writes)
            kept = sum(len(span.events) for span in otlp.spans(logs.as_spans(request)) if span.trace_id)
        forwarders, count = self._by_signal[signal.name], signals.count(signal, request)
        if refusing := next((one for one in _by_room(forwarders, len(body))[1] if one.refuses), None):
            raise Busy(f"the queue for {refusing.name} is full")
        for forwarder in forwarders if count else ():
            id = hashlib.blake2b(body, digest_size=16).hexdigest()
            await forwarder.put(Spilled.of(id, id, queue.encode(queue.Entry(body, id, count))))
        advice = f"send them to their own backend, or give `service.pipelines.{signal.name}` an exporter"
        return Rejected(0 if forwarders else count - kept, f"Groundwire does not keep {signal.name}: {advice}")

    async def chat(self, session: str, part: Part, keeps_prompts: bool) -> Stored:
        """Stores a chat that is being checked. It is not forwarded, and not watched."""
        heard = part.heard if keeps_prompts else []
        facts = [replace(span, whole_prompt=span.whole_prompt and keeps_prompts) for span in part.facts]
        write = self._store.traces.write(part.trace_id, [], facts, heard=heard, certain=session, watched=False)
        first = (await self._apply([part.trace_id], [write]))[part.trace_id].first
        return Stored.of_chat(part.trace_id, session, first, part.facts[0], part.heard)

    async def restore(self, session: str, request: otlp.Request, complete: bool) -> int:
        """Stores an exported session's spans, which have been forwarded and counted where they came from."""
        parts, _ = self._chain.read(request, {})
        write, damaged = self._store.traces.write, not complete
        commands = [
            write(
                p.trace_id,
                [],
                p.facts,
                heard=p.heard,
                certain=session,
                origin=p.origin(),
                senders=_senders(p),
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

    async def _write(self, parts: list[Part], project: str | None, forwarders: list[Forwarder]) -> dict[str, Written]:
        traces, commands = self._store.traces, list[Command]()
        declared = [sessions.declared(part.facts) for part in parts]
        adopters = await self._adopters([p for p, named in zip(parts, declared, strict=True) if not named])
        for part, certain in zip(parts, declared, strict=True):
            shard = keys.shard_of(part.trace_id)
            entry = _entry(part, project) if forwarders else ("", b"")
            for forwarder in forwarders:
                forwarder.queue.grew(shard, len(entry[1]))
            commands.append(
                traces.write(
                    part.trace_id,
                    _queue_keys(forwarders or self._forwarders, shard),
                    part.facts,
                    heard=part.heard,
                    certain=certain,
                    adopter=adopters.get(part.trace_id),
                    origin=part.origin(project),
                    senders=_senders(part),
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
        return results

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
        commands = [
            write(t.id, _queue_keys(self._forwarders, keys.shard_of(t.id)), certain=sessions.guess(t)) for t in rooted
        ]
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


def _by_room(forwarders: Sequence[Forwarder], size: int) -> tuple[list[Forwarder], list[Forwarder]]:
    """Those whose queue has room, and the others."""
    roomy, full = list[Forwarder](), list[Forwarder]()
    for forwarder in forwarders:
        if forwarder.has_room(size):
            roomy.append(forwarder)
            forwarder.fullness.worked()
        else:
            full.append(forwarder)
            forwarder.fullness.failed("it is full")
    return roomy, full


def _queue_keys(forwarders: Sequence[Forwarder], shard: int) -> list[str]:
    return [key for forwarder in forwarders for key in forwarder.queue.keys[shard][:2]]


def _senders(part: Part) -> list[Sender]:
    return [(one.text("service.name"), one.text("service.version")) for one in (part.resource, *part.later_resources)]


def _entry(part: Part, project: str | None) -> tuple[str, bytes]:
    """A resend of the same spans has the same id."""
    entry = queue.encode(queue.Entry(b"", part.trace_id, len(part.facts), part.groups, project, part.suspect))
    content = f"{part.trace_id}{len(entry)}{project}{''.join([span.span_id for span in part.facts])}"
    return hashlib.blake2b(content.encode(), digest_size=16).hexdigest(), entry
