"""Runs that never call reconcile, and what is kept of their prompts."""

import asyncio
import gzip
import json
import re
import threading
import time

import grpc
import pytest

from collector.otlp.signals import LOGS, METRICS
from collector.recordings.reader import documents
from collector.services import watch
from collector.services.watch import Watcher
from collector.store import keys
from support.servers import PROTOBUF, eventually
from support.spans import DATA, agent, chat, exchange, span, tool

CONTEXT, LIE = "Staff get 27 days of leave a year. How much do I get?", "Staff get 35 days of leave a year."


def watching(**settings):
    return {"extensions": {"watch": {"after": "200ms", "cpu": 1} | settings}}


@pytest.fixture(scope="module")
def sidecar(start_for_module):
    return start_for_module.sidecar(watching())


def verdicts(sidecar, session):
    return sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]


def results(sidecar, session, count=1):
    def all_there():
        found = sorted(sidecar.get(f"/v1/sessions/{session}")["watched"].values())
        return len(found) == count and found

    return eventually(all_there)


def counted(sidecar, service):
    stats = sidecar.get("/v1/stats", service=service)
    return stats["interception"]["intercepted"], stats["watched"]


def test_a_lie_reaches_the_verdicts_the_stats_the_metrics_and_phoenix(sidecar, session):
    sidecar.send(chat([CONTEXT], LIE, session=session), resource={"service.name": session})
    assert results(sidecar, session) == ["checked"]
    [entry] = verdicts(sidecar, session)
    assert (entry["watched"], entry["verdict"]["outcome"], entry["verdict"]["answer"]) == (True, "intercepted", LIE)
    eventually(lambda: counted(sidecar, session) == (1, {"checked": 1}))
    assert f'groundwire_watched_total{{result="checked",service="{session}"' in sidecar.http.get("/metrics").text
    eventually(lambda: any(one["session_id"] == session for _, body in sidecar.sink.posts for one in body["data"]))


def test_a_run_that_was_reconciled_is_not_watched_but_the_next_turn_is(start, session):
    redis = start.redis()
    sidecar = start.sidecar(watching(after="1h"), REDIS_URL=redis.url)
    sidecar.send(chat([CONTEXT], LIE, session=session))
    sidecar.answer(session, LIE)
    sidecar.send(chat([CONTEXT, ("assistant", LIE), "Sure?"], "Sorry, 27 days.", session=session))
    for key in redis.client.keys("*unwatched"):  # as if the hour had passed
        redis.client.zadd(key, dict.fromkeys(redis.client.zrange(key, 0, -1), time.time() * 1000))
    assert results(sidecar, session, 2) == ["checked", "reconciled"]
    assert [(one["watched"], one["verdict"]["outcome"]) for one in verdicts(sidecar, session)] == [
        (False, "intercepted"),
        (True, "clean"),
    ]


def test_a_late_reconcile_is_answered_but_not_counted_again(sidecar, session):
    sidecar.send(chat([CONTEXT], LIE, session=session), resource={"service.name": session})
    eventually(lambda: counted(sidecar, session) == (1, {"checked": 1}))
    assert sidecar.answer(session, LIE)["answer"] == "Staff get 35 days [unsupported] of leave a year."
    [row] = [row for row in sidecar.get("/v1/sessions")["sessions"] if row["id"] == session]
    assert (counted(sidecar, session)[0], row["intercepted"]) == (1, 1)


def test_a_late_span_brings_no_second_verdict(start, session):
    redis, lead = start.redis(), agent(answer=LIE, session=session)
    sidecar = start.sidecar(watching(), REDIS_URL=redis.url)
    sidecar.send(tool(result=CONTEXT, parent=lead), lead)
    results(sidecar, session)
    sidecar.send(span("late", lead))
    eventually(lambda: not redis.client.exists(keys.in_shard(keys.shard_of(lead.trace_id.hex()), "unwatched")))
    assert (len(verdicts(sidecar, session)), counted(sidecar, "tests")) == (1, (1, {"checked": 1}))


@pytest.mark.parametrize(
    ("settings", "reply", "result", "advice"),
    [
        ({}, "", "no_answer", "answer is not recorded"),
        ({"sample": 0}, LIE, "not_sampled", "watch.sample"),
        ({"max_lag": "0.001ms"}, LIE, "behind", "watch.max_lag"),
    ],
)
def test_stats_and_doctor_say_why_a_run_was_not_checked(start, session, settings, reply, result, advice):
    sidecar = start.sidecar(watching(**settings))
    sidecar.send(chat([CONTEXT], reply, session=session))
    eventually(lambda: counted(sidecar, "tests") == (0, {result: 1}))
    assert advice in sidecar.cli("doctor", session).stdout


def test_a_config_without_watch_lists_nothing_to_be_watched(start):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    sidecar.stop()
    text = (sidecar.folder / "config.yaml").read_text()
    config = text[: text.index("  watch:")] + text[text.index("processors:\n  gen_ai") :].replace("  - watch\n", "")
    (sidecar.folder / "config.yaml").write_text(config)
    sidecar.start()
    sidecar.send(chat([CONTEXT], LIE))
    assert redis.client.keys("*trace:*") and not redis.client.keys("*unwatched")


@pytest.mark.slow
def test_replicas_check_each_run_once_though_one_is_killed(start):
    redis = start.redis()
    first, second = (start.process(watching(), REDIS_URL=redis.url) for _ in range(2))
    first.send(*(chat([CONTEXT], LIE, session=f"run-{i}") for i in range(120)))
    eventually(lambda: 'watched_total{result="checked"' in first.http.get("/metrics").text, 60)
    first.stop()

    def nothing_is_left():
        for key in redis.client.keys("*unwatched"):  # as if the dead replica's lease had run out
            if held := redis.client.zrangebyscore(
                key, (time.time() + 1) * 1000, (time.time() + watch.LEASE - 3) * 1000
            ):
                redis.client.zadd(key, dict.fromkeys(held, time.time() * 1000), xx=True)
        return not redis.client.keys("*unwatched")

    eventually(nothing_is_left, 60)
    assert {len(verdicts(second, f"run-{i}")) for i in range(120)} == {1}


def stored(redis):
    """All that is kept of traces, as one string."""
    return b"".join(value for key in redis.client.keys("*trace:*") for value in redis.client.hvals(key))


def converse(sidecar, session, turns):
    history, last = [("system", "Be brief. Leave is 27 days. " * 40)], None
    for i in range(turns):
        history += [f"What of item {i}? " * 10, *exchange("look", {"item": i}, {"seats": 7000 + i}, f"c{i}")]
        sidecar.send(last := chat(history, f"Item {i} is fine.", session=session))
        history.append(("assistant", f"Item {i} is fine."))
    return last


def test_a_conversation_takes_space_for_its_new_text_and_is_whole_however_it_is_named(start, session):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    last = converse(sidecar, session, 40)
    eventually(lambda: stored(redis).count(b"What of item 0?") == 10 and stored(redis).count(b"Be brief") == 40)
    answer = "The first has 7,000 seats, and leave is 27 days."
    by_trace = sidecar.post("/v1/reconcile", trace_ids=[last.trace_id.hex()], answer=answer, flushed=True)
    assert (sidecar.answer(session, answer)["outcome"], by_trace["outcome"]) == ("clean", "clean")
    turn = sidecar.answer(session, answer, since=(last.start_time_unix_nano - 1000) / 1e9)
    assert [one["status"] for one in turn["findings"]] == ["unsupported", "verified"]


def test_delete_and_retention_cover_prompts_and_an_export_carries_them(start, session, tmp_path):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    converse(sidecar, session, 3)
    eventually(lambda: stored(redis).count(b"Be brief") == 40)
    assert min(redis.client.pttl(key) for key in redis.client.keys("*heard:*")) > 0
    (tmp_path / "export.json").write_text(json.dumps(sidecar.get(f"/v1/sessions/{session}/export")))
    (tmp_path / "answer.md").write_text("The first has 7,000 seats, and leave is 27 days.")
    assert sidecar.cli("reconcile", tmp_path / "export.json", tmp_path / "answer.md").returncode == 0
    sidecar.http.delete(f"/v1/sessions/{session}")
    assert (stored(redis), redis.client.keys("*heard:*")) == (b"", [])


def test_one_setting_keeps_prompts_out_of_the_store(start, session):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url, GROUNDWIRE_KEEP_PROMPTS="false")
    sidecar.send(chat([CONTEXT], LIE, session=session))
    assert b"27 days" not in stored(redis) and sidecar.answer(session, LIE)["outcome"] == "inconclusive"


def test_withhold_covers_a_tools_message_in_the_store_and_on_the_way_out(start, session):
    redis, names = start.redis(), ["session", "gen_ai", "prompts", "withhold"]
    config = {
        "processors": {"withhold": {"tools": ["chart"]}},
        "service": {"pipelines": {"traces": {"processors": names}}},
    }
    sidecar = start.sidecar(config, REDIS_URL=redis.url)
    sidecar.send(call := chat(["How is Ann?", *exchange("chart", {}, "pulse 131")], "Fine.", session=session))
    eventually(lambda: sidecar.sink.has(call))
    assert b"pulse" not in stored(redis) + sidecar.sink.spans[call.span_id].SerializeToString()
    assert sidecar.answer(session, "Her pulse is 131.")["outcome"] == "inconclusive"


def test_content_in_log_events_is_read_and_logs_and_metrics_go_where_the_config_says(start):
    relayed, sink = [], start.sink()
    sink.answer = lambda headers, body: relayed.append(body) or 202
    config = watching() | {"exporters": {"otlp_http/all": {"endpoint": sink.url}}}
    config["service"] = {"pipelines": {"logs": {"receivers": ["otlp"], "exporters": ["otlp_http/all"]}}}
    sidecar = start.sidecar(config)
    lines = gzip.decompress((DATA / "recordings/tracers/openai_otel_events.otlp.jsonl.gz").read_bytes()).decode()
    for line in lines.splitlines():
        sidecar.post("/v1/logs" if "resourceLogs" in line else "/v1/traces", **json.loads(line))
    eventually(lambda: sidecar.get("/v1/stats")["interception"]["intercepted"] == 1)
    assert LOGS.request.FromString(eventually(lambda: relayed)[0]) == next(documents(lines))[0]
    assert sidecar.http.post("/v1/metrics", content=b"", headers=PROTOBUF).status_code == 200
    with grpc.insecure_channel(sidecar.grpc, [("grpc.enable_http_proxy", 0)]) as channel:
        assert [channel.unary_unary(one.method)(b"", timeout=10) for one in (LOGS, METRICS)] == [b"", b""]


def test_a_run_known_only_from_prompts_has_a_timeline_an_audit_and_a_replay(sidecar, session):
    failing = [
        *exchange("fetch", {"url": "https://a.example.org/1"}, "Error: 404"),
        *exchange("look", {}, "7 seats", "c2"),
    ]
    sidecar.send(call := chat(["Read it.", *failing], "See https://a.example.org/1 now.", session=session))
    results(sidecar, session)
    steps = sidecar.get(f"/v1/sessions/{session}/timeline")["steps"]
    assert [(one.get("tool"), one.get("span_id")) for one in steps[:2]] == [
        (t, call.span_id.hex()) for t in ("fetch", "look")
    ]
    assert [sidecar.cli(*command, session).returncode for command in (["show"], ["doctor"], ["replay"])] == [0, 0, 0]


def test_in_a_backlog_the_lag_grows_and_runs_past_max_lag_are_skipped(start, monkeypatch):
    async def slow(*_):
        await asyncio.to_thread(gate.wait, 30)
        return "checked"

    def lag():
        return float(re.search(r"^groundwire_watch_lag_seconds (.+)", sidecar.http.get("/metrics").text, re.M)[1])

    gate = threading.Event()
    monkeypatch.setattr(Watcher, "_judge", slow)
    sidecar = start.sidecar(watching(max_lag="8s"))
    sidecar.send(*(chat([CONTEXT], LIE) for _ in range(3)))
    eventually(lambda: lag() > 9)  # the other two fell due a moment after the first
    gate.set()
    eventually(lambda: sidecar.get("/v1/stats")["watched"] == {"checked": 1, "behind": 2} and lag() == 0)
