import json
import re
import threading
import time
from datetime import UTC, datetime

import pytest

from groundwire.plugin import Attributes
from support.servers import eventually
from support.spans import GRAPH, PAGE, URL, agent, tool

LIE = {"nodes": [{"url": URL + "0"}]}


def test_it_waits_for_expected_spans(sidecar, session):
    late = tool(session=session)
    threading.Timer(0.3, sidecar.send, [late]).start()
    reply = sidecar.reconcile(session, LIE, expect_spans=[late.span_id.hex()])
    assert (reply["outcome"], reply["evidence"]) == (
        "intercepted",
        {"complete": True, "basis": "expect_spans", "observations": 1},
    )


def test_a_lost_span_outweighs_the_callers_word(sidecar, session):
    sidecar.send(tool(session=session))
    reply = sidecar.reconcile(session, LIE, expect_spans=["ab" * 8], wait_ms=100)
    assert (reply["outcome"], reply["graph"]) == ("inconclusive", LIE)


def test_roots_complete_named_traces(sidecar):
    root = agent()
    sidecar.send(tool(parent=root))
    threading.Timer(0.3, sidecar.send, [root]).start()
    reply = sidecar.reconcile(None, LIE, trace_ids=[root.trace_id.hex().upper()], flushed=False)
    assert (reply["outcome"], reply["evidence"]["basis"]) == ("intercepted", "roots")


def test_a_named_trace_that_never_came_is_missing_evidence(sidecar, session):
    sidecar.send(tool(session=session))
    assert sidecar.reconcile(session, LIE, trace_ids=["ab" * 16])["outcome"] == "inconclusive"


@pytest.mark.slow
def test_only_a_verified_answer_returns_before_the_timer(sidecar, session):
    sidecar.send(tool(session=session))
    honest, lying = (sidecar.reconcile(session, answer, flushed=False) for answer in (GRAPH, LIE))
    assert (honest["outcome"], honest["evidence"]["complete"]) == ("clean", False)
    assert (lying["outcome"], lying["evidence"]["complete"], lying["evidence"]["basis"]) == (
        "intercepted",
        True,
        "timer",
    )


@pytest.mark.parametrize(
    ("body", "status", "detail"),
    [
        ({"session_id": "typo", "graph": GRAPH, "wait_ms": 0}, 404, "typo"),
        ({"graph": GRAPH}, 422, "session_id"),
        ({"session_id": "s"}, 422, "one of answer, graph and text"),
        ({"session_id": "s", "graph": {}}, 422, "nodes"),
        ({"session_id": "s", "graph": GRAPH, "flush": True}, 422, "flush"),
        ({"session_id": "s", "graph": GRAPH, "profile": "nope"}, 422, "nope"),
        ({"session_id": "s" * 300, "graph": GRAPH}, 422, "session_id"),
        ({"session_id": "s", "text": "x" * (9 << 20)}, 413, "8 MiB"),
        ("{", 400, "not JSON"),
        ("[" * 100 + "]" * 100, 400, "nested"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_are_problem_documents(sidecar, body, status, detail):
    reply = sidecar.http.post("/v1/reconcile", content=body if isinstance(body, str) else json.dumps(body))
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/problem+json")
    assert reply.json()["status"] == status and detail in reply.json()["detail"]


def test_what_is_not_checked_comes_back_exactly(sidecar, session):
    sidecar.send(tool(session=session))
    graph = {"nodes": [{"url": URL, "title": "half \ud83d\0", "n": 2**70, "empty": None}]}
    reply = sidecar.http.post(
        "/v1/reconcile", content=json.dumps({"session_id": session, "flushed": True, "graph": graph})
    )
    assert reply.json()["graph"] == graph


def test_large_evidence_is_judged_in_a_worker(sidecar, session):
    sidecar.send(tool(result=PAGE | {"text": "Filler words. " * 50_000}, session=session))
    assert sidecar.reconcile(session, {"nodes": [*GRAPH["nodes"], *LIE["nodes"]]})["graph"] == GRAPH


def test_a_verdict_goes_to_the_runs_project_and_is_no_evidence(start, session):
    sidecar = start.sidecar()
    sidecar.send(tool(session=session), headers={"x-project-name": "ferries"})
    sidecar.reconcile(session, LIE)
    eventually(lambda: len(sidecar.sink.spans) == 2 and sidecar.sink.posts)
    [holder] = [
        r
        for _, sent in sidecar.sink.requests
        for r in sent.resource_spans
        if r.scope_spans[0].scope.name == "groundwire"
    ]
    values = Attributes(holder.scope_spans[0].spans[0].attributes)
    assert (values.get("openinference.span.kind"), values.get("session.id")) == ("GUARDRAIL", session)
    assert Attributes(holder.resource.attributes).get("openinference.project.name") == "ferries"
    assert sidecar.sink.posts[0][1]["data"][0]["result"]["label"] == "intercepted"
    assert sidecar.get(f"/v1/sessions/{session}")["spans"] == 1


def test_an_answer_with_nothing_to_check_yet_waits_for_its_evidence(sidecar, session):
    first, late = agent(session=session), tool("get_listing", {"name": "Quay House", "bedrooms": 3}, session=session)
    sidecar.send(first)
    threading.Timer(0.3, sidecar.send, [late]).start()
    reply = sidecar.reconcile(session, "It has 5 bedrooms.", expect_spans=[first.span_id.hex(), late.span_id.hex()])
    assert (reply["outcome"], reply["evidence"]["observations"]) == ("intercepted", 1)


def test_a_turn_reads_only_its_own_traces_and_those_only_once(start, session):
    redis, now = start.redis(), time.time_ns()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    filler = "Filler words. " * 2000
    sidecar.send(*(tool(result=f"{n} {filler}", session=session, start=now - 10**10) for n in range(20)))
    sidecar.send(tool(result=PAGE | {"text": filler}, session=session, start=now))
    eventually(lambda: len(sidecar.sink.spans) == 21)

    def read():
        before = redis.client.info("stats")["total_net_output_bytes"]
        reply = sidecar.reconcile(session, GRAPH, since=datetime.fromtimestamp(now / 1e9 - 1, UTC).isoformat())
        assert (reply["outcome"], reply["evidence"]["observations"]) == ("clean", 1)
        return (redis.client.info("stats")["total_net_output_bytes"] - before) / len(filler)

    assert 1 < read() < 3
    assert min(read(), read()) < 1


def test_a_trace_that_grew_or_was_deleted_is_not_answered_from_the_cache(sidecar, session):
    root = agent(session=session)
    sidecar.send(root, tool(parent=root))
    assert sidecar.reconcile(session, LIE)["outcome"] == "intercepted"
    sidecar.send(tool(result=PAGE | {"url": URL + "0"}, parent=root))
    assert sidecar.reconcile(session, LIE)["outcome"] == "clean"
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    sidecar.send(root, tool(parent=root))
    assert sidecar.reconcile(session, LIE)["outcome"] == "intercepted"


def test_text_has_the_checks_of_answer(sidecar, session):
    sidecar.send(tool("create_refund", None, error="declined", session=session))
    [finding] = sidecar.answer(session, "I have refunded your order.")["findings"]
    assert (finding["kind"], finding["problem"], finding["source"]["tool"]) == ("action", "failed", "create_refund")
    assert sidecar.reconcile(session, "I have refunded your order.")["findings"] == [finding]


def test_what_is_unsourced_is_counted_and_shown_but_is_no_interception(start, session):
    sidecar, text = start.sidecar(), "The market is worth $50 billion. A stall might cost about $700."
    sidecar.send(tool(session=session))
    assert sidecar.answer(session, text)["answer"] == text
    stats = sidecar.get("/v1/stats")["interception"]
    assert (stats["checked"], stats["intercepted"], stats["unsourced"]) == (1, 0, 1)
    assert re.search(r"groundwire_unsourced_total\{.*\} 1", sidecar.http.get("/metrics").text)
    result = eventually(lambda: sidecar.sink.posts)[0][1]["data"][0]["result"]
    assert (result["label"], "$700 (unsourced)" in result["explanation"]) == ("clean", True)
    assert sidecar.answer(session, text, strict=True)["answer"].endswith("$700 [unsupported].")


def test_a_session_with_a_workflow_is_strict_unless_the_request_says_otherwise(sidecar, session):
    sidecar.post("/v1/sessions", id=session, workflow={"fields": {}, "agents": {"lead": {}}})
    sidecar.send(tool(session=session))
    found = [sidecar.answer(session, "It might be $120B.", **more)["outcome"] for more in ({}, {"strict": False})]
    assert found == ["intercepted", "clean"]


def test_a_check_that_outlasts_the_shared_thread_is_finished_in_a_process(sidecar, session):
    sidecar.send(tool(result=[{"firm": "Alder", "price": 4120}, {"firm": "Birch", "price": 3375}], session=session))
    reply = sidecar.answer(session, "\n\n".join(["Alder asks $3,375."] * 1500))
    assert (reply["counts"]["unsupported"], reply.get("limited", False)) == (1500, False)


def test_a_profile_may_be_inline_and_its_mistakes_are_named(sidecar, session):
    sidecar.send(tool(session=session))
    report = {"refs": [{"link": URL}, {"link": URL + "0"}]}
    reply = sidecar.answer(session, report, profile={"items": "$.refs[*]", "urls": "link"})
    assert reply["answer"] == {"refs": [{"link": URL}]}
    refused = sidecar.http.post("/v1/reconcile", json={"session_id": session, "answer": 1, "profile": {"item": "$"}})
    assert refused.status_code == 422 and "did you mean 'items'" in refused.json()["detail"]


def test_every_kind_reaches_the_metrics_and_phoenix(start, session):
    sidecar = start.sidecar()
    sidecar.send(
        tool(
            "search_hotels", [{"name": "Quay House", "price": 120}, {"name": "Mill Inn", "price": 95}], session=session
        ),
        tool("create_booking", None, error="sold out", session=session),
    )
    sidecar.answer(session, {"hotels": [{"name": "Quay House", "price": 80}], "message": "I have booked your room."})
    assert {"field", "action"} <= set(re.findall(r'kind="(\w+)"[^}]*\} 1', sidecar.http.get("/metrics").text))
    assert sidecar.get("/v1/stats")["interception"]["intercepted"] == 2
    eventually(lambda: sidecar.sink.posts and len(sidecar.sink.spans) == 3)
    assert "create_booking failed" in str(sidecar.sink.spans)
