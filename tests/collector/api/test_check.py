import json

import pytest

from support.chats import FAILED_REFUND, LIE, calling, result, said
from support.servers import eventually
from support.spans import agent, chat, tool


def test_a_chat_is_checked_stored_counted_and_replayed(start, session):
    sidecar = start.sidecar()
    reply = sidecar.post("/v1/check", messages=[*FAILED_REFUND, LIE], session_id=session)
    assert reply["answer"] == "I have refunded €38.50. [unsupported]" and "create_refund failed" in reply["feedback"]
    assert sidecar.get("/v1/stats")["interception"]["intercepted"] == 1
    assert [one["tool"] for one in sidecar.get(f"/v1/sessions/{session}/observations")["observations"]] == [
        "create_refund"
    ]
    sidecar.post(
        "/v1/check", messages=[*FAILED_REFUND, calling("create_refund", {"amount": 83.5}, "c2")], session_id=session
    )
    assert "0 of 2 answers moved" in sidecar.cli("replay", session).stdout
    assert "83.5" in sidecar.cli("show", session).stdout


def test_anthropics_form_is_read_with_its_system_text(sidecar):
    use = {
        "type": "tool_use",
        "id": "t1",
        "name": "cancel_order",
        "input": {"customer_id": "cus_771", "order_id": "W-9041"},
    }
    messages = [said("Cancel it."), said([{"type": "text", "text": "One moment."}, use], "assistant")]
    reply = sidecar.post("/v1/check", messages=messages, system=[{"type": "text", "text": "The customer is cus_771."}])
    assert [(one["text"], one["status"]) for one in reply["findings"]] == [
        ("cus_771", "verified"),
        ("W-9041", "unsupported"),
    ]
    assert reply["answer"] == "One moment."


@pytest.mark.parametrize(
    ("messages", "named"),
    [
        ([], "messages.0"),
        ([said("Hi"), "Hello"], "messages.1"),
        ([said("Hi", "robot"), LIE], "messages.0"),
        ([said(7), LIE], "messages.0"),
        ([said("Hi"), result("x", "nobodys"), LIE], "messages.1"),
        ([said("Hi"), {"role": "assistant", "tool_calls": [{"id": "c"}]}], "messages.1"),
        ([LIE, said("Thanks")], "messages.1"),
    ],
)
def test_a_bad_message_is_named(sidecar, messages, named):
    reply = sidecar.http.post("/v1/check", json={"messages": messages})
    assert reply.status_code == 422 and reply.json()["detail"].startswith(named)


@pytest.mark.parametrize("way", ["keep", "withhold"])
def test_what_the_config_keeps_out_of_the_store_stays_out(start, session, way):
    pipeline = {"pipelines": {"traces": {"processors": ["session", "prompts", "withhold"]}}}
    config = {"processors": {"withhold": {"tools": ["read_chart"] * (way == "withhold")}}, "service": pipeline}
    sidecar = start.sidecar(config, GROUNDWIRE_KEEP_PROMPTS=str(way != "keep"))
    messages = [*FAILED_REFUND, calling("read_chart", {}, "c2"), result("Zebulon has gout", "c2"), LIE]
    assert sidecar.post("/v1/check", messages=messages, session_id=session)["counts"]["unsupported"] == 1
    assert "gout" not in json.dumps(sidecar.get(f"/v1/sessions/{session}/export"))


def test_a_run_whose_call_was_checked_is_still_watched(start, session):
    sidecar, root = (
        start.sidecar({"extensions": {"watch": {"after": "50ms"}}}),
        agent(answer="It has 975 seats.", session=session),
    )
    sidecar.send(chat(["Cancel W-5172."], "", root, session=session), tool("look", "310 seats", root, session=session))
    proposed = [{"name": "cancel_order", "arguments": {"order_id": "W-5127"}}]
    assert "W-5172" in sidecar.post("/v1/reconcile", session_id=session, flushed=True, tool_calls=proposed)["feedback"]
    sidecar.send(root)
    eventually(lambda: sidecar.get("/v1/stats")["watched"] == {"checked": 1})
