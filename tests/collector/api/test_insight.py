import json

import pytest
from opentelemetry.sdk.trace import TracerProvider

import groundwire
from collector import otlp
from collector.metrics.prometheus import MAX_VALUES, Metrics
from collector.store.traces import Origin
from processors.metrics.samples import Sample
from support.servers import PROTOBUF, cli, eventually
from support.spans import DATA, GRAPH, URL, agent, model, requests, span, tool


@pytest.fixture(scope="module")
def sidecar(start_for_module):
    """Not the shared one, where another test may have put a recording's traces in another session."""
    return start_for_module.sidecar()


@pytest.mark.slow
def test_stats_add_up_over_replicas_and_count_each_span_once(start):
    redis = start.redis()
    one, two = start.sidecar(REDIS_URL=redis.url), start.process(REDIS_URL=redis.url)
    lead = agent("lead", session="s", answer=URL + "0", start=10**9, end=3 * 10**9)
    wrapper = model(lead)
    spans = [model(wrapper), wrapper, tool(parent=lead), tool(result={"found": False}, parent=lead), lead]
    for sidecar in (one, two, one):
        sidecar.send(*spans, resource={"service.version": "2"})
    one.reconcile("s", GRAPH)
    two.reconcile("s", {"nodes": [{"url": URL + "0"}, {"type": "root"}]})

    stats = eventually(lambda: (found := two.get("/v1/stats", version="2"))["tokens"] and found)
    caught = {"checked": 2, "intercepted": 1, "rate": 0.5}
    assert stats["interception"] == caught | {
        "unsourced": 0,
        "by_agent": {"lead": caught},
        "by_layer": {"reconcile": caught},
        "by_kind": {"node": caught},
    }
    assert stats["tokens"] == {"lead": {"prompt": 100, "completion": 7}}
    assert stats["latency_ms"]["lead"]["p95"] == stats["run_latency_ms"]["p50"] == pytest.approx(2000, rel=0.025)
    assert stats["tools"] == {"web_excerpt": {"calls": 2, "failed": 1, "rate": 0.5}}
    assert (
        sum(point["checked"] for point in stats["series"])
        == one.get("/v1/stats", window="7d")["interception"]["checked"]
        == 2
    )
    assert one.get("/v1/stats", service="other")["interception"]["checked"] == 0
    assert (one.http.get("/metrics").text + two.http.get("/metrics").text).count(
        'type="prompt",version="2"} 100.0'
    ) == 1
    assert one.get("/v1/sessions")["sessions"][0]["outcome"] == "intercepted"


@pytest.mark.slow
def test_a_span_waits_for_its_agent_but_not_for_ever(start):
    sidecar = start.sidecar({"extensions": {"store": {"agent_wait": "3s"}}})
    slow, never = agent("slow"), agent("never")
    sidecar.send(model(slow, 1), agent("quick", slow), model(never, 20), agent("quick", never))
    eventually(lambda: sidecar.get("/v1/stats")["latency_ms"])
    assert sidecar.get("/v1/stats")["tokens"] == {}
    sidecar.send(slow)
    tokens = eventually(lambda: len(found := sidecar.get("/v1/stats")["tokens"]) == 2 and found)
    assert {name: used["prompt"] for name, used in tokens.items()} == {"slow": 1, "unknown": 20}
    assert "groundwire_undecided_traces 1.0" in sidecar.http.get("/metrics").text


@pytest.mark.parametrize("window", ["soon", "0s", "90d"])
def test_a_bad_window_is_422(sidecar, window):
    assert sidecar.http.get("/v1/stats", params={"window": window}).status_code == 422


def test_label_values_are_bounded():
    metrics = Metrics()
    for i in range(500):
        metrics.record(Sample("tool_calls", (f"tool{i}", "ok")), Origin())
    [calls] = [one for one in metrics.registry.collect() if one.name == "groundwire_tool_calls"]
    kept = {one.labels["tool"] for one in calls.samples}
    assert len(kept) == MAX_VALUES + 1 and "other" in kept


def test_full_stats_give_up_names_of_tools_then_of_versions_and_keep_their_totals(start, monkeypatch):
    monkeypatch.setattr("collector.store.stats.MAX_COUNTERS", (2, 4))
    monkeypatch.setattr("collector.store.stats._key", lambda step, number: f"{{0}}:{step}")  # no minute ends meanwhile
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    for sent, (name, version) in enumerate(["a1", "b1", "c1", "d2", "e3", "a1", "f2"], 1):
        sidecar.send(tool(name), resource={"service.version": version})
        eventually(lambda sent=sent: sum(map(int, redis.client.hvals("{0}:60"))) == sent)
    counted = {tuple(json.loads(name))[1::2]: int(n) for name, n in redis.client.hgetall("{0}:60").items()}
    assert counted == {("1", "a"): 2, ("1", "b"): 1, ("1", "other"): 1, ("2", "other"): 2, ("other", "other"): 1}


@pytest.mark.parametrize(
    "name", ["smolagents_truncated", "llamaindex", "openai_agents_mcp", "langgraph_traceloop", "google_adk_native"]
)
def test_an_export_gives_the_sidecars_own_verdict(sidecar, name, tmp_path):
    sent = requests(DATA / f"recordings/{name}.otlp.jsonl.gz")
    for request in sent:
        for one in otlp.spans(request):
            one.attributes.extend(otlp.attributes({"session.id": name}))
        sidecar.http.post("/v1/traces", content=request.SerializeToString(), headers=PROTOBUF).raise_for_status()
    answer = json.loads((DATA / f"recordings/{name}.truth.json").read_bytes())["final_answer"]
    live = sidecar.answer(name, answer)
    (tmp_path / "traces.json").write_text(json.dumps(sidecar.get(f"/v1/sessions/{name}/export")))
    (tmp_path / "answer.json").write_text(json.dumps(answer))
    offline = cli("reconcile", tmp_path / "traces.json", tmp_path / "answer.json", "--json")
    assert json.loads(offline.stdout) == live
    assert sidecar.get(f"/v1/sessions/{name}/verdicts")["verdicts"][0]["verdict"] == live
    assert sidecar.get(f"/v1/sessions/{name}/timeline")["steps"][-1]["outcome"] == live["outcome"]


def test_the_client_records_a_handoff_for_the_audit(sidecar, session):
    sidecar.send(span(session=session))
    with groundwire.Session(session, url=sidecar.url, tracer_provider=TracerProvider()) as run:
        run.handoff("planner", "booker", sent={"city": "Skarne", "budget": 300}, consumed={"city": "Skarne"})
    [finding] = sidecar.get(f"/v1/sessions/{session}/audit")["findings"]
    assert (finding["check"], finding["agent"], finding["score"]) == ("handoff_loss", "booker", 0.5)
