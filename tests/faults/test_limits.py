"""What is kept, for how long, and how much one request may cost the others."""

import asyncio
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from collector.services.judging import judge
from collector.workers import Workers
from support.servers import eventually
from support.spans import GRAPH, agent, model, span, tool
from support.work import held

READ = {b"hash": ["HGETALL"], b"zset": ["ZRANGE", 0, -1], b"list": ["LRANGE", 0, -1], b"set": ["SMEMBERS"]}
READ |= {b"string": ["GET"], b"stream": ["XRANGE", "-", "+"], b"none": ["EXISTS"]}


def contents(redis):
    """Every key and value, as text."""
    found = {}
    for key in redis.client.keys("*"):
        command, *arguments = READ[redis.client.type(key)]
        found[key.decode()] = repr(redis.client.execute_command(command, key, *arguments))
    return found


@pytest.fixture(scope="module")
def redis(start_for_module):
    return start_for_module.redis()


@pytest.fixture(scope="module")
def sidecar(start_for_module, redis):
    store = {"hold": "1s", "max_evidence": "1MiB"}
    return start_for_module.sidecar({"extensions": {"store": store}}, REDIS_URL=redis.url)


def use_every_way_in(sidecar, session, output):
    """Traces that name the session, that learn it late, that are adopted, and that are only guessed to be its."""
    resource, result = {"service.instance.id": "worker"}, {"url": "https://a.example.org/1", "excerpt": output}
    named, late, unended = agent(session=session), agent(session=session), agent()
    requests = [
        [named, tool(result=result, parent=named), model(named)],
        [tool(result=result, parent=late)],
        [late],
        [tool(result=result, parent=unended)],
        [span(parent=unended, values={"gen_ai.conversation.id": session})],
    ]
    for spans in requests:
        sidecar.send(*spans)
    sidecar.post("/v1/sessions", id=session, resource=resource)
    sidecar.send(adopted := tool(result=result), resource=resource)
    sidecar.post(f"/v1/sessions/{session}/close")
    assert sidecar.reconcile(session, {"nodes": [result]})["evidence"]["observations"] == 4
    return [adopted, *(one for spans in requests for one in spans)]


def test_every_key_expires(sidecar, redis, session):
    sidecar.sink.answer = lambda _, body: 400 if b"poison" in body else 200
    try:
        sidecar.send(span("poison"))
        eventually(lambda: redis.client.keys("*:dead"))
        sidecar.sink.answer = lambda *_: 503
        use_every_way_in(sidecar, session, "kept")
        lives = {key.decode(): redis.client.pttl(key) for key in redis.client.keys("*")}
    finally:
        sidecar.sink.answer = lambda *_: 200
        sidecar.http.delete("/v1/dead-letters")
    kinds = {key.split(":")[2] for key in lives}
    assert kinds >= {"trace", "held", "session", "sessions", "queue", "windows", "windows-of"}
    assert [key for key, life in lives.items() if life == -1] == []


def test_delete_leaves_nothing_of_a_forwarded_session(sidecar, redis, session):
    spans = use_every_way_in(sidecar, session, output := "a private matter")
    marks = {session, output, *(one.trace_id.hex() for one in spans)}

    def left():
        return {(mark, key) for key, value in contents(redis).items() for mark in marks if mark in key + value}

    eventually(lambda: sidecar.sink.has(*spans) and not redis.client.keys("*:queue:*"))
    assert {mark for mark, _ in left()} == marks
    assert sidecar.http.delete(f"/v1/sessions/{session}").status_code == 204
    assert left() == set()


def test_a_trace_past_max_evidence_is_forwarded_whole_and_its_evidence_is_incomplete(sidecar, redis, session):
    root = agent(session=session)
    sidecar.send(root, *(calls := [tool(result=f"{i} " + "word " * 60_000, parent=root) for i in range(6)]))
    eventually(lambda: sidecar.sink.has(*calls))
    [key] = redis.client.keys(f"*:trace:{root.trace_id.hex()}")
    assert sum(map(len, redis.client.hvals(key))) <= 1 << 20
    verdict = sidecar.reconcile(session, GRAPH)
    assert (verdict["outcome"], verdict["evidence"]["complete"]) == ("inconclusive", False)


def test_a_session_past_max_evidence_is_413(sidecar, session):
    sidecar.send(*(calls := [tool(result="word " * 60_000, session=session) for _ in range(6)]))
    reply = sidecar.http.post("/v1/reconcile", json={"session_id": session, "graph": GRAPH, "flushed": True})
    assert (reply.status_code, "max_evidence" in reply.json()["detail"]) == (413, True)
    assert sidecar.reconcile(None, GRAPH, trace_ids=[calls[0].trace_id.hex()])["evidence"]["observations"] == 1


def test_a_heavy_reconcile_does_not_stall_ingest(start, session, tmp_path, monkeypatch):
    """Its worker is held, so the acknowledgements come while it is under way, however fast the machine is."""
    sidecar, began, gate = start.sidecar(), tmp_path / "began", tmp_path / "gate"
    monkeypatch.setattr("collector.services.reconcile.judge", partial(held, began, gate, judge))
    pages = [{"url": f"https://a.example.org/{i}", "excerpt": f"Page {i} says so. " * 20} for i in range(1500)]
    sidecar.send(tool(result=pages, session=session))
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(sidecar.reconcile, session, {"nodes": pages[:100]})
        try:
            assert int(eventually(lambda: began.exists() and began.read_text(), 60)) != os.getpid()
            for _ in range(20):
                sidecar.send(span())
            assert not heavy.done()
        finally:
            gate.touch()
        assert heavy.result()["counts"]["verified"] == 100


def test_the_loop_goes_on_during_middling_work():
    async def work_until_the_loop_turns():
        turned = threading.Event()
        asyncio.get_running_loop().call_soon(turned.set)
        return await Workers().run(100_000, turned.wait, 20)

    assert asyncio.run(work_until_the_loop_turns())
