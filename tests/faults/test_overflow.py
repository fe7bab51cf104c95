"""A queue is full, and still no span is lost."""

import asyncio
import shutil
import signal
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from collector.forward.forwarder import Forwarder
from collector.store.overflow import DiskFull, Overflow, Spilled
from collector.store.queue import Queue
from support.servers import eventually
from support.spans import GRAPH, agent, span, tool

PHOENIX = "otlp_http/phoenix"
SMALL = {"sending_queue": {"max_size": "8KiB"}, "retry_on_failure": {"max_interval": "100ms"}}
CONFIG = {"exporters": {PHOENIX: SMALL}, "extensions": {"store": {"hold": "200ms"}}}


def large(**more):
    return span(values={"x": "y" * 3000}, **more)


def test_spans_past_the_limit_wait_on_disk_through_a_crash_and_get_their_session(start, session):
    sidecar = start.process(CONFIG)
    sidecar.sink.answer = lambda *_: 503
    root = agent(session=session)
    spans = [*(large(session="other") for _ in range(20)), child := tool(parent=root), root]
    for one in spans:
        assert not sidecar.post_spans(one).raise_for_status().content
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    metrics = sidecar.http.get("/metrics").text
    assert "groundwire_overflow_bytes 0.0" not in metrics and "overflow.sqlite" in sidecar.log
    sidecar.stop(signal.SIGKILL)
    sidecar.sink.answer = lambda *_: 200
    sidecar.start()
    eventually(lambda: sidecar.sink.has(*spans), 60)
    assert sidecar.sink.stamps(child) == [session]
    eventually(lambda: "groundwire.reconcile" in [one.name for one in list(sidecar.sink.spans.values())])


def test_only_a_disk_that_takes_nothing_refuses_and_the_sender_may_try_again(start, tmp_path):
    (taken := tmp_path / "file").touch()
    sidecar = start.sidecar(CONFIG, REDIS_URL=start.redis().url, GROUNDWIRE_DATA=str(taken / "data"))
    sidecar.sink.answer = lambda *_: 503
    spans = [large() for _ in range(5)]
    assert [sidecar.post_spans(one).status_code for one in spans][::4] == [200, 503]
    taken.unlink()
    sidecar.send(*spans)
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(*spans))


@pytest.mark.parametrize("store", [0, 200_000])
def test_the_overflow_leaves_the_room_that_draining_it_takes(tmp_path, monkeypatch, store):
    def usage(_=None):
        return SimpleNamespace(free=2_000_000 - sum(path.stat().st_size for path in tmp_path.iterdir()))

    async def fill():
        for i in range(100):
            await overflow.put(PHOENIX, [Spilled.of(str(i), "trace", bytes(30_000))])

    monkeypatch.setattr(shutil, "disk_usage", usage)
    (tmp_path / "appendonly.aof").write_bytes(bytes(store))
    overflow = Overflow(tmp_path / "overflow.sqlite")
    with pytest.raises(DiskFull):
        asyncio.run(fill())
    assert usage().free == pytest.approx(overflow.size + 2 * store, abs=70_000)


def sent_in_the_end(*replicas):
    """They stop before the destination is back, so that no request that was under way at a deletion is taken."""
    for replica in replicas:
        replica.stop()
    sidecar = replicas[0]
    sidecar.sink.answer = lambda *_: 200
    sidecar.start()
    sidecar.stop()  # which sends all that waits
    return set(sidecar.sink.spans)


def overflowed(sidecar):
    with closing(sqlite3.connect(next(sidecar.folder.rglob("overflow*.sqlite")))) as db:
        return db.execute("SELECT count(*) FROM entries").fetchone()[0]


@pytest.fixture
def full(monkeypatch):
    """The names of the exporters whose queues have no room."""
    monkeypatch.setattr(Forwarder, "has_room", lambda self, _: self.name not in names)
    return (names := {PHOENIX})


def drain(sidecar, full, waiting):
    """Moves the overflow into the queue, where the destination leaves this span."""
    sidecar.sink.answer = lambda _, body: 503 if waiting.span_id in body else 200
    full.clear()
    eventually(lambda: not overflowed(sidecar))


def delete(sidecar, session):
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()


@pytest.mark.parametrize("expired", [False, True])
def test_another_replicas_overflow_of_a_deleted_session_is_not_sent(start, full, session, expired):
    redis = start.redis()
    first = start.sidecar(CONFIG, REDIS_URL=redis.url)
    second = start.sidecar(CONFIG, first.sink, REDIS_URL=redis.url)
    first.send(span(session=session), kept := span(session="kept"))
    if expired:
        redis.client.delete(*redis.client.keys("*:trace:*"))
    delete(second, session)
    full.clear()
    eventually(lambda: first.sink.has(kept))
    assert sent_in_the_end(first, second) == {kept.span_id}


def test_a_session_is_deleted_though_the_overflow_cannot_be_written(start, full, session, monkeypatch):
    async def refuse(*_):
        raise DiskFull

    sidecar = start.sidecar(CONFIG)
    sidecar.send(span(session=session), kept := span(session="kept"))
    monkeypatch.setattr(Overflow, "forget", refuse)
    delete(sidecar, session)
    full.clear()
    assert sent_in_the_end(sidecar) == {kept.span_id}


@pytest.mark.parametrize("root_comes", ["before the drain", "after the drain", "never"])
def test_a_span_that_overflowed_before_its_session_was_known_is_deleted_with_it(start, full, session, root_comes):
    sidecar, root = start.sidecar(CONFIG), agent(session=session)
    sidecar.sink.answer = lambda *_: 503
    sidecar.send(child := span(parent=root, values={"gen_ai.conversation.id": session}))
    if root_comes == "before the drain":
        sidecar.send(root)
    drain(sidecar, full, child)
    if root_comes == "after the drain":
        sidecar.send(root)
    delete(sidecar, session)
    assert child.span_id not in sent_in_the_end(sidecar)


def test_a_span_whose_root_came_while_its_queue_was_full_is_deleted_with_its_session(start, full, session):
    config = CONFIG | {"service": {"pipelines": {"traces": {"exporters": [PHOENIX, "otlp_http/roomy"]}}}}
    config["exporters"] = CONFIG["exporters"] | {"otlp_http/roomy": {"endpoint": start.sink().url}}
    sidecar, root = start.sidecar(config), agent(session=session)
    sidecar.sink.answer = lambda *_: 503
    full.clear()
    sidecar.send(span(parent=root))
    full.add(PHOENIX)
    sidecar.send(root)
    delete(sidecar, session)
    full.clear()
    assert not sent_in_the_end(sidecar)


def test_a_span_that_is_deleted_on_its_way_from_the_disk_to_the_queue_is_not_sent(start, full, session, monkeypatch):
    async def put_after_deletion(queue, entries):
        await asyncio.to_thread(delete, sidecar, session)
        await put(queue, entries)

    sidecar, put = start.sidecar(CONFIG), Queue.put
    monkeypatch.setattr(Queue, "put", put_after_deletion)
    sidecar.send(span(session=session), kept := span(session="kept"))
    full.clear()
    eventually(lambda: sidecar.sink.has(kept))
    assert sent_in_the_end(sidecar) == {kept.span_id}
