import json
import time

import pytest

from support.servers import eventually
from support.spans import GRAPH, URL, agent, model, rollout, span, tool

SECOND = 10**9


def counted(sidecar, baseline, candidate, runs, **query):
    """The reply, once each side has this many runs."""

    def reply():
        found = sidecar.get("/v1/compare", baseline=baseline, candidate=candidate, **query)
        return (found["baseline"]["runs"], found["candidate"]["runs"]) == runs and found

    return eventually(reply, 60)


@pytest.fixture(scope="module")
def live(start_for_module):
    sidecar = start_for_module.sidecar()
    for version, spans in (("old", rollout(300)), ("same", rollout(300)), ("young", rollout(5))):
        sidecar.send(*spans, resource={"service.version": version})
    for n in range(30):
        for version, answer in (("honest", GRAPH), ("lying", {"nodes": [{"url": URL + "0"}]})):
            root = agent(session=f"{version}-{n}")
            sidecar.send(tool(parent=root), root, resource={"service.version": version})
            sidecar.reconcile(f"{version}-{n}", answer)
    return sidecar


@pytest.mark.parametrize(
    ("versions", "runs", "verdict", "code"),
    [
        (("old", "same"), (300, 300), "promote", 0),
        (("honest", "lying"), (30, 30), "rollback", 1),
        (("old", "young"), (300, 5), "hold", 3),
        (("old", "unknown"), (300, 0), "hold", 3),
    ],
)
def test_the_route_and_the_command_reach_each_verdict(live, versions, runs, verdict, code):
    found = counted(live, *versions, runs)
    shown, as_json = live.cli("compare", *versions), live.cli("compare", *versions, "--json")
    assert (found["verdict"], shown.returncode, as_json.returncode) == (verdict, code, code)
    assert f"{verdict}. {found['reason']}" in shown.stdout
    assert json.loads(as_json.stdout) == found


def test_a_measure_gives_both_values_the_interval_and_why(live):
    rate = counted(live, "honest", "lying", (30, 30))["measures"]["interception_rate"]
    assert (rate["baseline"], rate["candidate"]) == ({"value": 0, "runs": 30}, {"value": 1, "runs": 30})
    assert 0 < rate["interval"][0] < rate["change"] == rate["interval"][1] == 1
    assert (rate["status"], rate["reason"][:9]) == ("worse", "At least ")


def test_service_window_and_tolerances_are_heeded(live):
    assert counted(live, "old", "same", (300, 300), service="tests", error_tolerance=0.001)["verdict"] == "hold"
    assert counted(live, "old", "same", (0, 0), service="other")["scanned"] == 665
    assert counted(live, "old", "same", (0, 0), window="1ms")["scanned"] == 0
    assert live.cli("compare", "old", "same", "--error-tolerance", "0.001").returncode == 3


def test_a_bounded_scan_keeps_the_latest_and_says_so(live):
    found = counted(live, "honest", "lying", (5, 5), limit=10)
    assert (found["scanned"], found["truncated"]) == (10, True)
    assert not counted(live, "honest", "lying", (30, 30), limit=665)["truncated"]
    assert "Only the latest 10 sessions" in live.cli("compare", "honest", "lying", "--limit", 10).stdout


def test_a_run_is_a_whole_finished_session_of_one_version(start):
    sidecar, one, two = start.sidecar(), {"service.version": "1"}, {"service.version": "2"}
    first = agent(session="chat", start=SECOND, end=3 * SECOND)
    overlapping = agent(session="chat", start=2 * SECOND, end=4 * SECOND)
    later = agent(session="chat", start=60 * SECOND, end=61 * SECOND)
    calls = [model(root, start=root.start_time_unix_nano) for root in (first, later)]
    sidecar.send(*calls, first, overlapping, later, agent(session="both"), resource=one)
    called = agent(parent=span(), start=time.time_ns() - 60 * SECOND, error="it broke")
    called.flags = 0x300  # its parent is remote
    sidecar.send(called, agent(session="both"), agent(parent=span(), session="under way"), resource=two)

    found = counted(sidecar, "1", "2", (1, 1))
    assert (found["baseline"]["left_out"], found["candidate"]["left_out"]) == (1, 2)
    values = {name: measure["baseline"]["value"] for name, measure in found["measures"].items()}
    assert values == {"interception_rate": None, "error_rate": 0, "tokens_per_run": 214, "p95_latency_ms": 4000}
    assert found["measures"]["error_rate"]["candidate"]["value"] == 1


@pytest.mark.parametrize(
    "bad", [{"candidate": "1"}, {"candidate": ""}, {"window": "soon"}, {"limit": 0}, {"tokens_tolerance": "nan"}]
)
def test_bad_input_is_named(live, bad):
    reply = live.http.get("/v1/compare", params={"baseline": "1", "candidate": "2"} | bad)
    assert reply.status_code == 422
    assert next(iter(bad)) in reply.json()["detail"]


def test_bad_input_exits_2(live):
    done = live.cli("compare", "1", "2", "--window", "soon")
    assert (done.returncode, done.stdout) == (2, "")
    assert "window" in done.stderr
