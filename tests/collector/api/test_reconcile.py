import json
import threading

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
