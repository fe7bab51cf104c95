"""A trace that crosses services is one run, of the service that answered."""

import json
from itertools import permutations

import pytest
from google.protobuf.json_format import MessageToJson

from collector import otlp
from processors.metrics import samples
from support.catches import LIE, PRICES, record
from support.servers import PROTOBUF, cli, eventually
from support.spans import agent, model, request, span, tool, traces

QUIET = {"extensions": {"reconcile": {"rules": {"cell": {"level": "note", "services": "quiet-*"}}}}}


@pytest.fixture(scope="module")
def sidecar(start_for_module):
    return start_for_module.sidecar(QUIET)


def requests(session, desk):
    """A proxy calls the `desk`, whose agent hands over to another service's agent and then answers."""
    root = span("POST /chat", session=session, start=10, end=90)
    lead = agent(parent=root, answer=LIE, start=20, end=80)
    clerk = agent("clerk", lead, start=30, end=60)
    own = {"proxy": [root], desk: [lead], "prices": [tool("quote", PRICES, clerk, start=40), clerk]}
    return [request(*spans, resource={"service.name": name, "service.version": name}) for name, spans in own.items()]


def joined(parts):
    return otlp.Request.FromString(b"".join(part.SerializeToString() for part in parts))


def send(sidecar, parts):
    for part in parts:
        sidecar.http.post("/v1/traces", content=part.SerializeToString(), headers=PROTOBUF).raise_for_status()


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_a_verdict_counts_under_the_service_that_answered_in_any_order_of_arrival(sidecar, session, order):
    parts = requests(session, session)
    send(sidecar, (parts[index] for index in order))
    sidecar.answer(session, LIE)
    assert record(sidecar, service=session, version=session) == (1, 0, 0)
    [row] = sidecar.get("/v1/sessions", q=session)["sessions"]
    assert (row["service"], len(row["services"])) == (session, 3)


def test_a_run_and_its_calls_count_once_under_that_service(sidecar, session):
    send(sidecar, [joined(reversed(requests(session, session)))])
    eventually(lambda: sidecar.get("/v1/stats", service=session)["runs"])
    stats = sidecar.get("/v1/stats", service=session)
    assert (stats["runs"], stats["tools"]["quote"]["calls"]) == (1, 1)


@pytest.mark.parametrize("early", [1, 2])
def test_a_proxys_spans_that_arrive_first_neither_lose_the_run_nor_count_it(early):
    root = span("POST /chat")
    spans = [root, span("route", root), model(root)]
    first = samples.of_trace(traces(spans[:early])[0], (), final=False)
    then = samples.of_trace(traces(spans)[0], first.counted, final=False)
    assert [[one.name for one in tally.samples].count("run_seconds") for tally in (first, then)] == [0, 1]


@pytest.mark.parametrize("at_once", [True, False])
def test_a_rule_is_turned_down_for_that_service_live_and_offline(sidecar, session, tmp_path, at_once):
    parts = requests(session, "quiet-desk")[::-1]
    send(sidecar, parts := [joined(parts)] if at_once else parts)
    assert sidecar.answer(session, LIE)["outcome"] == "clean"
    (path := tmp_path / "spans.jsonl").write_text("\n".join(MessageToJson(one, indent=None) for one in parts))
    (answer := tmp_path / "answer.md").write_text(LIE)
    config = ("--config", sidecar.folder / "config.yaml")
    assert [cli("reconcile", path, answer, *options).returncode for options in (config, ())] == [0, 1]
    assert [cli("scan", path, *options).returncode for options in (config, ())] == [0, 1]


def test_an_imported_run_has_that_service(sidecar, session, tmp_path):
    (path := tmp_path / "spans.jsonl").write_text("\n".join(map(MessageToJson, requests(session, session)[::-1])))
    assert json.loads(sidecar.cli("scan", path, "--import", "--json").stdout)["imported"]["added"] == 1
    assert record(sidecar, service=session) == (1, 0, 0)
