import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from collector.forward.notices import Publisher
from collector.services import deletion
from collector.store.connection import Connection
from collector.store.messages import Messages
from collector.store.readings import Readings
from support.model import CALLS, FAULT, LIE
from support.servers import eventually
from support.spans import agent, chat, exchange, run, span, tool

PRIVATE = "Zebulon Quarrie"


@pytest.fixture(params=["redis-server", "in this process"])
def either_store(request, monkeypatch):
    monkeypatch.setattr(deletion, "PURGE_AT_MOST_EVERY", 0.5)
    if request.param != "redis-server":
        monkeypatch.setattr("collector.local.redis.program", lambda: None)


def files(sidecar):
    return [path for path in sidecar.folder.rglob("*") if path.is_file() and path.name != "config.yaml"]


def is_on_disk(sidecar):
    try:
        return any(PRIVATE.encode() in path.read_bytes() for path in files(sidecar))
    except FileNotFoundError:  # a rewrite has just ended
        return True


def test_a_deleted_session_is_not_forwarded_and_leaves_the_disk(start, either_store, session):
    sidecar = start.sidecar({"exporters": {"otlp_http/phoenix": {"sending_queue": {"max_size": "4KiB"}}}})
    sidecar.sink.answer = lambda *_: 503
    result = {"name": PRIVATE, "note": "x" * 1500}
    undecided = tool("get_user", result, agent())
    undecided.attributes.add(key="gen_ai.conversation.id").value.string_value = session
    for one in (undecided, *(tool("get_user", result, session=session) for _ in range(4))):
        sidecar.send(one)
    sidecar.answer(session, f"It is {PRIVATE}.")
    sidecar.send(kept := span(session="kept"))
    lasting = [path for path in files(sidecar) if not path.name.endswith("-journal")]
    assert is_on_disk(sidecar) and {path.stat().st_mode & 0o077 for path in lasting} == {0}
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    eventually(lambda: not is_on_disk(sidecar))
    sidecar.stop()  # so that no request that was under way at the deletion is taken
    sidecar.sink.answer = lambda *_: 200
    sidecar.start()
    sidecar.stop()
    assert list(sidecar.sink.spans) == [kept.span_id] and not sidecar.sink.posts


def test_what_has_expired_leaves_the_disk(start, either_store, session, monkeypatch):
    async def rewrite_once_seen(connection):
        return seen.is_set() and await rewrite(connection)

    seen, rewrite = threading.Event(), Connection.rewrite
    monkeypatch.setattr(Connection, "rewrite", rewrite_once_seen)
    sidecar = start.sidecar({"extensions": {"store": {"retention": "1s"}}}, PHOENIX_URL="none")
    sidecar.send(tool("get_user", {"name": PRIVATE}, session=session))
    assert is_on_disk(sidecar)
    seen.set()
    eventually(lambda: not is_on_disk(sidecar))


@pytest.mark.parametrize("way", ["watching", "reconcile", "with calls"])
def test_a_check_that_is_under_way_brings_nothing_back(start, model, session, way):
    redis, gate = start.redis(), threading.Event()
    model.reply = lambda _: gate.wait(30) and {"faults": [FAULT]}
    config = {"extensions": {"watch": {"after": "50ms" if way == "watching" else "1h"}}}
    sidecar, root = start.sidecar(config, REDIS_URL=redis.url, **model.env), agent(answer=LIE, session=session)
    sidecar.send(tool("get_user", CALLS[0]["result"], root), root)
    with ThreadPoolExecutor(1) as pool:
        calls = [{"name": "get_user"}] * (way == "with calls")
        if way != "watching":
            pool.submit(sidecar.answer, session, LIE, tool_calls=calls)
        eventually(lambda: model.requests)
        sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
        gate.set()
    eventually(lambda: sidecar.get("/v1/stats")["reader"])
    sidecar.send(*run(CALLS, "later"))
    sidecar.answer("later", LIE)
    sidecar.stop()
    assert not redis.client.keys(f"*{session}*") and session not in str(sidecar.sink.posts)


def test_a_deleted_id_can_be_used_again(sidecar, session):
    for _ in range(2):
        sidecar.send(*run(CALLS, session))
        sidecar.answer(session, LIE)
        assert len(sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]) == 1
        sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()


def test_a_dead_letter_that_has_outlived_its_evidence_is_deleted_with_its_session(start, session):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    sidecar.sink.answer = lambda *_: 422
    sidecar.send(*(span(session=session) for _ in range(5)))
    eventually(lambda: len(sidecar.get("/v1/dead-letters")["dead_letters"]) == 5)
    redis.client.delete(*redis.client.keys("*:trace:*"), *redis.client.keys("*:session:*"))
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    assert sidecar.get("/v1/dead-letters")["dead_letters"] == []


def test_the_verdict_on_a_run_whose_session_is_only_guessed_is_deleted_with_it(start, session):
    redis = start.redis()
    sidecar, call = start.sidecar(REDIS_URL=redis.url), tool("get_user", CALLS[0]["result"], agent())
    sidecar.sink.answer = lambda *_: 503
    call.attributes.add(key="gen_ai.conversation.id").value.string_value = session
    sidecar.send(call)
    sidecar.answer(None, LIE, trace_ids=[call.trace_id.hex()])
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    assert redis.client.keys("*:queue:*") == []


@pytest.mark.parametrize(("owner", "step"), [(Publisher, "verdict"), (Messages, "compact"), (Readings, "put")])
def test_a_deletion_just_before_a_late_write_leaves_nothing(start, model, session, monkeypatch, owner, step):
    async def after_deletion(*arguments):
        if session not in repr(arguments):  # the shared sidecar may still be counting an earlier test's spans
            return await write(*arguments)
        if step == "compact":
            await asyncio.to_thread(answered.wait, 60)
        await asyncio.to_thread(sidecar.http.delete, f"/v1/sessions/{session}")
        await write(*arguments)
        return left.append(redis.client.keys(f"*{session}*") + redis.client.keys("*:queue:*"))

    redis, write, left, answered = start.redis(), getattr(owner, step), [], threading.Event()
    sidecar = start.sidecar(REDIS_URL=redis.url, **model.env)
    sidecar.sink.answer = lambda *_: 503
    monkeypatch.setattr(owner, step, after_deletion)
    sidecar.send(chat(["Who is she?", *exchange("get_user", {}, CALLS[0]["result"])], LIE, session=session))
    sidecar.answer(session, LIE)
    answered.set()
    assert eventually(lambda: left) == [[]]


def test_a_rewrite_that_a_crash_cut_short_leaves_no_copy(start):
    sidecar = start.sidecar()
    sidecar.stop()
    for name in ("temp-rewriteaof-bg-77.aof", "temp-rewriteaof-78.aof", "appendonly.new"):
        (sidecar.folder / name).write_text(PRIVATE)
    sidecar.start()
    assert not is_on_disk(sidecar)
