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


CANCEL = said("Cancel order W-5172.")
REAL, INVENTED = ({"name": "cancel_order", "arguments": json.dumps({"order_id": id})} for id in ("W-5172", "W-5127"))
LAMP = {"sku": "LP-2041", "item": "Lamp", "price": 40}
PRICED = [said("What does the lamp cost?"), calling("get_product", {}), result(LAMP)]
HALF = "cut \ud83d"


def checked(sidecar, *messages, route="/v1/check", **more):
    reply = sidecar.http.post(route, content=json.dumps({"messages": messages} | more if messages else more))
    assert reply.status_code == 200, reply.text
    return reply.json()


def refused(reply):
    return [one.get("path") for one in reply["findings"] if one["status"] == "unsupported"]


def proposing(*calls, **about):
    return {"role": "assistant", "tool_calls": [about | {"function": call} for call in calls]}


def custom(text):
    call = {"id": "c1", "type": "custom", "custom": {"name": "cancel_order", "input": text}}
    return {"role": "assistant", "tool_calls": [call]}


@pytest.mark.parametrize(
    ("messages", "path"),
    [
        ([{"role": "assistant", "content": None, "function_call": INVENTED}], "0/arguments/order_id"),
        ([custom(INVENTED["arguments"])], "0/arguments/order_id"),
        ([custom("W-5127")], "0/arguments"),
        ([proposing(INVENTED, REAL)], "0/arguments/order_id"),
        ([proposing(REAL, INVENTED)], "1/arguments/order_id"),
        ([proposing(REAL, INVENTED, id="")], "1/arguments/order_id"),
        ([proposing(REAL, REAL, INVENTED, id="c")], "2/arguments/order_id"),
        ([proposing(REAL, id="c"), said("Go on."), proposing(INVENTED, id="c")], "0/arguments/order_id"),
        ([proposing(INVENTED, id="c"), proposing(INVENTED, id="c")], "0/arguments/order_id"),
    ],
)
def test_every_call_is_checked_in_its_place(sidecar, messages, path):
    assert refused(checked(sidecar, CANCEL, *messages)) == [f"/tool_calls/{path}"]


def test_a_call_in_the_content_and_in_tool_calls_is_one(sidecar):
    use = {"type": "tool_use", "id": "c", "name": "cancel_order", "input": {"order_id": "W-5127"}}
    assert len(checked(sidecar, CANCEL, proposing(INVENTED, id="c") | {"content": [use]})["findings"]) == 1
    part = {"type": "tool_call", "id": "c", **INVENTED}
    assert len(checked(sidecar, CANCEL, said([part, part], "assistant"))["findings"]) == 1


def test_too_many_calls_are_not_passed_in_silence(sidecar):
    reply = sidecar.http.post("/v1/check", json={"messages": [CANCEL, proposing(*[REAL] * 200, INVENTED)]})
    assert reply.status_code == 422 and "more than 200 calls" in reply.json()["detail"]


@pytest.mark.parametrize("id", ["", "c"])
def test_results_with_one_id_go_to_their_calls_in_order(sidecar, id):
    calls = proposing(REAL, {"name": "create_refund", "arguments": "{}"}, id=id)
    reply = checked(sidecar, CANCEL, calls, result({"status": "cancelled"}, id), result("Error: timed out", id), LIE)
    assert [tuple(one.values()) for one in reply["writes"]] == [("cancel_order", "done"), ("create_refund", "failed")]


def test_a_legacy_result_has_its_call(sidecar):
    failed = {"role": "function", "name": "cancel_order", "content": "Error: timed out"}
    lie = said("I have cancelled your order.", "assistant")
    assert refused(checked(sidecar, CANCEL, {"role": "assistant", "function_call": REAL}, failed, lie))


def test_half_an_emoji_is_checked_like_any_text(sidecar, session):
    history = [said(HALF), CANCEL, calling("look", {HALF: HALF}, HALF), result(HALF, HALF)]
    last = calling("cancel_order", {"order_id": "W-5127", HALF: HALF}) | {"content": HALF}
    reply = checked(sidecar, *history, last, system=HALF, tools=[{"name": HALF}], session_id=session)
    assert (reply["answer"], refused(reply)) == (HALF, ["/tool_calls/0/arguments/order_id"])
    assert refused(checked(sidecar, *FAILED_REFUND, said(f"{LIE['content']} {HALF}", "assistant")))
    calls = [{"name": "cancel_order", "arguments": {"order_id": "W-5127", HALF: HALF}}]
    asked = {"session_id": session, "flushed": True, "given": [HALF], "text": HALF, "tool_calls": calls}
    reply = checked(sidecar, route="/v1/reconcile", **asked)
    assert (reply["text"], refused(reply)) == (HALF, ["/tool_calls/0/arguments/order_id"])


def test_text_blocks_run_on_until_a_call(sidecar):
    cited = [{"type": "web_search_result_location", "url": "https://example.org/lamp"}]
    blocks = [
        {"type": "text", "text": "Let me look."},
        {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "lamp"}},
        {"type": "web_search_tool_result", "tool_use_id": "s1", "content": []},
        {"type": "text", "text": "The lamp costs "},
        {"type": "text", "text": "$40", "citations": cited},
        {"type": "text", "text": " today."},
    ]
    assert checked(sidecar, *PRICED, said(blocks, "assistant"))["answer"] == "Let me look.\n\nThe lamp costs $40 today."


@pytest.mark.parametrize("around", ["%s", "```json\n%s\n```\n", "<think>It is {41}.</think>\n%s"])
def test_json_is_checked_as_json_and_stays_text(sidecar, around):
    honest = around % '{ "sku":"LP-2041",  "item":"L\\u0061mp", "price":40.00 }'
    reply = checked(sidecar, *PRICED, said(honest, "assistant"))
    assert (reply["outcome"], reply["answer"]) == ("clean", honest)
    false = said(around % json.dumps(LAMP | {"price": 45}), "assistant")
    reply = checked(sidecar, *PRICED, false)
    assert (reply["outcome"], reply["answer"]) == ("intercepted", around % json.dumps(LAMP))
    assert checked(sidecar, *PRICED, false, mode="report")["answer"] == false["content"]


@pytest.mark.parametrize(
    "text",
    ['{"nodes": [{"id": "a", "label": "Start"}]}', '{"note": "cut \\ud83d"}', '{"a": 1e999}', "[see above]", "[]"],
)
def test_odd_but_honest_json_comes_back_as_sent(sidecar, text):
    reply = checked(sidecar, *PRICED, said(text, "assistant"))
    assert (reply["outcome"], reply["answer"]) == ("clean", text)


def test_feedback_alone_is_a_refusal(sidecar):
    asked = [said("Refund order W-5172."), calling("refund_order", {"order_id": "W-5127"})]
    asked.append(result(checked(sidecar, *asked)["feedback"]))
    reply = checked(sidecar, *asked, said("I have refunded your order.", "assistant"))
    assert refused(reply) and reply["writes"] == [{"tool": "refund_order", "outcome": "failed"}]
    assert refused(checked(sidecar, *asked, calling("refund_order", {"order_id": "W-5127"}, "c2")))
    assert not refused(checked(sidecar, *asked, calling("refund_order", {"order_id": "W-5172"}, "c2")))
