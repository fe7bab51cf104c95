"""A queue is full, and still no span is lost."""

import signal
import sqlite3
from contextlib import closing

from support.servers import eventually
from support.spans import GRAPH, agent, span, tool

SMALL = {"sending_queue": {"max_size": "8KiB"}, "retry_on_failure": {"max_interval": "100ms"}}
CONFIG = {"exporters": {"otlp_http/phoenix": SMALL}, "extensions": {"store": {"hold": "3s"}}}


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


def test_another_replicas_overflow_of_a_deleted_session_is_not_sent(start, session):
    redis = start.redis()
    first = start.sidecar(CONFIG, REDIS_URL=redis.url)
    first.sink.answer = lambda *_: 503
    second = start.sidecar(CONFIG, first.sink, REDIS_URL=redis.url)
    deleted, kept = [large(session=session) for _ in range(6)], large(session="kept")
    for one in (*deleted, kept):
        first.send(one)
    second.http.delete(f"/v1/sessions/{session}").raise_for_status()
    first.sink.answer = lambda *_: 200
    eventually(lambda: first.sink.has(kept))
    assert not [one for one in deleted[3:] if first.sink.has(one)]


def test_a_span_that_overflowed_before_its_session_was_known_is_deleted_with_it(start, session):
    sidecar = start.sidecar(CONFIG, REDIS_URL=start.redis().url)
    sidecar.sink.answer = lambda *_: 503
    root = agent(session=session)
    for one in (*(large(session="first") for _ in range(3)), child := tool("get", "y" * 3000, root), root):
        sidecar.send(one)
    sidecar.http.delete("/v1/sessions/first").raise_for_status()
    sidecar.sink.answer = lambda _, body: 503 if child.span_id in body else 200
    eventually(lambda: not overflowed(sidecar))
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    sidecar.send(kept := span(session="kept"))
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(kept))
    sidecar.stop()
    assert not sidecar.sink.has(child)


def overflowed(sidecar):
    with closing(sqlite3.connect(next(sidecar.folder.rglob("overflow*.sqlite")))) as db:
        return db.execute("SELECT count(*) FROM entries").fetchone()[0]
