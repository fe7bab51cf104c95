import json

import yaml

from support.chats import calling, result, said
from support.servers import cli
from support.spans import GRAPH, URL, agent, model, tool

LATER = "https://b.example.org/later"


def test_each_answer_is_saved_with_the_evidence_that_it_had(sidecar, session, tmp_path):
    root, both = agent(session=session), {"nodes": [{"url": URL}, {"url": LATER}]}
    sidecar.send(root, tool(parent=root), model(root))
    sidecar.reconcile(session, both)
    sidecar.send(tool(result={"url": LATER, "excerpt": "Found later."}, parent=root), model(root))
    sidecar.reconcile(session, both)
    first = sidecar.cli("save", session, tmp_path / "first", "--answer", 1).stdout
    assert "answer 1 of 2" in first and "Taken as false: /nodes/1" in first and "--expect clean" in first
    latest = sidecar.cli("save", session, tmp_path / "second").stdout
    assert "answer 2 of 2" in latest and "--expect intercepted" in latest and "caught in answer 1" in latest
    ended = cli("eval", tmp_path, "--json")
    found = [(case["outcome"], case["measures"]["tokens"]["prompt"]) for case in json.loads(ended.stdout)["cases"]]
    assert (ended.returncode, found) == (0, [("intercepted", 100), ("clean", 200)])
    assert "no answer 3, only 1 to 2" in sidecar.cli("save", session, tmp_path / "third", "--answer", 3).stderr
    assert "name a folder for the case" in sidecar.cli("save", session, tmp_path, "--force").stderr


def test_only_force_replaces_a_case_and_the_requests_options_are_kept(sidecar, session, tmp_path):
    root = agent(parent=agent(), session=session)
    root.flags = 0x300  # its parent is in another service
    sidecar.send(root, tool(parent=root))
    assert "has no answer" in sidecar.cli("save", session, tmp_path).stderr
    sidecar.reconcile(session, GRAPH)
    sidecar.reconcile(
        session,
        "The market is worth $50 billion, not $7 billion.",
        given=["Is the market worth $7 billion?"],
        since="2020-01-01T00:00:00Z",
    )
    sidecar.cli("save", session, tmp_path, "--answer", 1)
    assert sidecar.cli("save", session, tmp_path, "--answer", 2).returncode == 2
    assert json.loads((tmp_path / "answer.json").read_text()) == GRAPH
    assert sidecar.cli("save", session, tmp_path, "--answer", 2, "--force").stderr == ""
    expected = yaml.safe_load((tmp_path / "expect.yaml").read_text())
    assert (expected["outcome"], expected["given"], expected["since"][:10]) == (
        "clean",
        ["Is the market worth $7 billion?"],
        "2020-01-01",
    )
    report = json.loads(cli("eval", tmp_path, "--json").stdout)
    assert (report["passed"], report["measures"]["checked"], report["measures"]["completion"]) == (True, 2, 1)


def test_an_answer_whose_evidence_was_incomplete_stays_inconclusive(sidecar, session, tmp_path):
    sidecar.send(tool(session=session))
    sidecar.reconcile(session, {"nodes": [{"url": LATER}]}, flushed=False, expect_spans=["ab" * 8], wait_ms=0)
    assert "expecting inconclusive" in sidecar.cli("save", session, tmp_path).stdout
    assert cli("eval", tmp_path).returncode == 0


def test_the_state_is_saved_as_it_was(sidecar, session, tmp_path):
    sidecar.post("/v1/sessions", id=session, workflow={"fields": {"facts": {"owner": "lead"}}})
    sidecar.send(root := agent(session=session), tool(parent=root))
    for value in ("early", "late"):
        body = {"agent": "lead", "value": value, "flushed": True}
        sidecar.http.put(f"/v1/sessions/{session}/state/facts", json=body).raise_for_status()
        sidecar.reconcile(session, GRAPH)
    sidecar.cli("save", session, tmp_path, "--answer", 1)
    state = json.loads((tmp_path / "traces.jsonl").read_text())["groundwire"]["state"]
    assert (state["version"], state["latest"]["facts"]["value"]) == (1, "early")
    assert cli("eval", tmp_path).returncode == 0


def test_a_lie_that_was_missed_can_be_saved_as_one(sidecar, session, tmp_path):
    sidecar.send(root := agent(session=session), tool(parent=root))
    sidecar.answer(session, "Everyone agrees.")
    ended = sidecar.cli("save", session, tmp_path, "--expect", "intercepted")
    assert "expecting intercepted" in ended.stdout and "outcome is clean, expected intercepted" in ended.stderr
    assert cli("eval", tmp_path).returncode == 1


def test_a_refused_call_is_saved_with_its_arguments_and_the_latest_answer_is_a_reply(sidecar, session, tmp_path):
    chat = [said("Cancel my order."), calling("list_orders", {}), result([{"id": "W-5172"}])]
    sidecar.post("/v1/check", messages=[*chat, {"role": "assistant", "content": "It is W-5172."}], session_id=session)
    sidecar.post(
        "/v1/check", messages=[*chat, calling("cancel_order", {"order_id": "W-5127"}, "c2")], session_id=session
    )
    assert "answer 1 of 2" in sidecar.cli("save", session, tmp_path / "reply").stdout
    assert "expecting intercepted" in sidecar.cli("save", session, tmp_path / "call", "--answer", 2).stdout
    assert cli("eval", tmp_path).returncode == 0
