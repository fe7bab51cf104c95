"""`GET /v1/sessions`: windows, searches and services, on each kind of store."""

import time
from datetime import datetime
from uuid import UUID

import pytest

from collector.store import keys
from support.servers import PROTOBUF, eventually
from support.spans import GRAPH, URL, agent, request, span, tool

HOUR = 3600 * 10**6


@pytest.fixture
def redis(start):
    return start.redis()


@pytest.fixture
def sidecar(start, redis):
    return start.sidecar(REDIS_URL=redis.url)


def age(redis):
    """Makes every session two hours older."""
    for key in (*redis.client.keys("*:sessions"), *redis.client.keys("*:active")):
        redis.client.zadd(key, {id: at - 2 * HOUR for id, at in redis.client.zrange(key, 0, -1, withscores=True)})


def pages(sidecar, **query):
    found = [sidecar.get("/v1/sessions", **query)]
    while found[-1]["next"]:
        found.append(sidecar.get("/v1/sessions", cursor=found[-1]["next"], **query))
    return [[row["id"] for row in page["sessions"]] for page in found]


def ids(sidecar, **query):
    return [id for page in pages(sidecar, **query) for id in page]


def test_a_new_trace_a_late_span_a_verdict_and_a_write_are_all_activity(sidecar, redis):
    sidecar.post("/v1/sessions", id="write", workflow={"fields": {"n": {"owner": "a"}}})
    calls = {name: tool(session=name) for name in ("trace", "span", "idle", "verdict", "write")}
    for call in calls.values():
        sidecar.send(call)
    age(redis)
    assert ids(sidecar, window="1h") == []
    sidecar.send(tool(session="trace"), tool(session="new"))
    sidecar.reconcile("verdict", GRAPH)
    sidecar.http.put("/v1/sessions/write/state/n", json={"agent": "a", "value": 1, "flushed": True}).raise_for_status()
    eventually(lambda: sidecar.send(span(parent=calls["span"])) or "span" in ids(sidecar, window="1h"))
    assert ids(sidecar, window="1h") == ["new", "write", "verdict", "span", "trace"]
    assert len(ids(sidecar, window="3h")) == 6


@pytest.mark.parametrize("most_active", [500, 0], ids=["few are active", "many are active"])
def test_a_window_pages_through_new_and_resumed_sessions_in_order(sidecar, redis, monkeypatch, most_active):
    monkeypatch.setattr("collector.store.sessions._MOST_ACTIVE", most_active)
    sidecar.send(*(span(session=f"old-{i}") for i in range(300)))
    age(redis)
    sidecar.send(*(span(session=f"old-{i}") for i in range(0, 300, 2)), *(span(session=f"new-{i}") for i in range(70)))
    expected = [f"new-{i}" for i in reversed(range(70))] + [f"old-{i}" for i in reversed(range(0, 300, 2))]
    assert pages(sidecar, window="1h") == [expected[:100], expected[100:200], expected[200:]]


def test_the_list_has_no_gap_when_one_shard_has_most_sessions(sidecar):
    crowded = [id for id in (f"s{i}" for i in range(10_000)) if keys.shard_of(id) == 0][:120]
    sidecar.send(*(span(session=id) for id in ["first", *crowded]))
    assert ids(sidecar) == [*reversed(crowded), "first"]


def test_search_takes_a_part_or_a_trace_id_and_q_only_a_start(sidecar):
    sidecar.send(call := span(session="Chat-47"), span(session="my-chat-470"), span(session="other"))
    assert ids(sidecar, search="CHAT-47") == ["my-chat-470", "Chat-47"]
    assert ids(sidecar, search="Chat-47") == ["Chat-47", "my-chat-470"]
    assert (ids(sidecar, q="Chat"), ids(sidecar, q="chat")) == (["Chat-47"], [])
    for written in (call.trace_id.hex(), f"0x{call.trace_id.hex()}", str(UUID(bytes=call.trace_id)).upper()):
        assert ids(sidecar, search=written) == ["Chat-47"]
    assert ids(sidecar, search=call.trace_id.hex(), outcome="clean") == []


def test_a_request_looks_at_a_bounded_number_yet_finds_a_whole_id_or_a_resumed_one_at_once(sidecar, redis, monkeypatch):
    monkeypatch.setattr("collector.services.search._AT_MOST", 100)
    sidecar.send(call := span(session="needle"), *(span(session=f"hay-{i}") for i in range(150)))
    age(redis)
    sidecar.send(span(session="needle"))
    assert pages(sidecar, search="eedl")[:2] == [[], ["needle"]]
    for words in ("needle", call.trace_id.hex()):
        assert pages(sidecar, search=words)[:2] == [["needle"], []]
    assert pages(sidecar, window="1h") == [["needle"]]


def test_a_session_that_is_not_listed_leaves_no_activity(sidecar, redis):
    sidecar.post("/v1/sessions", id="gone", workflow={"fields": {"n": {"owner": "a"}}})
    sidecar.http.put("/v1/sessions/gone/state/n", json={"agent": "a", "value": 1, "wait_ms": 0}).raise_for_status()
    assert redis.client.keys("*:active") == []
    sidecar.send(span(session="gone"))
    sidecar.http.delete("/v1/sessions/gone")
    assert redis.client.keys("*:active") == []


def test_one_request_with_two_services_of_one_trace_on_the_store_in_this_process(start, monkeypatch):
    monkeypatch.setattr("collector.local.redis.program", lambda: None)
    sidecar, lead = start.sidecar(), agent(session="both")
    both = request(tool(parent=lead), resource={"service.name": 'se"arch\n', "service.version": "7.2"})
    both.MergeFrom(request(lead, resource={"service.name": "front"}))
    sidecar.http.post("/v1/traces", content=both.SerializeToString(), headers=PROTOBUF).raise_for_status()
    services = [{"name": "front", "versions": []}, {"name": 'se"arch\n', "versions": ["7.2"]}]
    assert sidecar.get("/v1/sessions/both")["services"] == services
    assert "front, se" in sidecar.cli("sessions", "--service", "front").stdout
    eventually(lambda: ids(sidecar, window="20ms") == [])
    began = time.time()
    sidecar.reconcile("both", GRAPH)
    [row] = sidecar.get("/v1/sessions", window="1h")["sessions"]
    assert (
        datetime.fromisoformat(row["began"]).timestamp()
        < began - 0.01
        < datetime.fromisoformat(row["active"]).timestamp()
    )


def test_an_inconclusive_answer_with_a_catch_is_listed_under_both_outcomes(sidecar):
    for session, answer in (("both", f"I have refunded you. See {URL}7."), ("unsure", f"See {URL}7.")):
        lead = agent(session=session)
        sidecar.send(tool("create_refund", None, lead, error="timed out"), tool("fetch", "__REDACTED__", lead), lead)
        assert sidecar.answer(session, answer)["outcome"] == "inconclusive"
    assert ids(sidecar, outcome="intercepted") == ids(sidecar, kind="action") == ["both"]
    assert ids(sidecar, outcome="inconclusive") == ["unsure", "both"]
