import json

import pytest
import yaml

from groundwire._wire import ReconcileRequest
from processors.evidence.catalog import IndexedTrace
from processors.profiles import Profile
from processors.reconcile import reconcile
from processors.reconcile.watching import answer_of, watch
from processors.spans.trace import Trace
from processors.spans.transcripts import transcript
from support.chats import calling, result, said
from support.spans import CHAIN, DATA, agent, answered, chat, exchange, statuses, tool, traces

CASES = [case for path in sorted(DATA.glob("arguments/*.yaml")) for case in yaml.safe_load(path.read_bytes())]
ORDER = {"id": "W-5172", "total": 53.4}


def checked(messages, tools=()):
    span, text, calls = transcript(messages, "a" * 16, 1, tools=tools)
    asked, part = ReconcileRequest(session_id="s", answer=text, tool_calls=calls), CHAIN.read_chat("b" * 32, span)
    return reconcile(asked, [Trace(part.trace_id, part.facts)], Profile(), True, "flushed")


def refused(messages, **more):
    return [one.path for one in checked(messages, **more).findings if one.status == "unsupported"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_only_an_invented_argument_is_refused(case):
    messages = [said(text) for text in case.get("given", [])]
    for i, call in enumerate(case.get("calls", [])):
        returned = f"Error: {call['error']}" if "error" in call else call.get("result")
        messages += calling(call["tool"], call.get("args", {}), f"c{i}"), result(returned, f"c{i}")
    due = [] if case["invented"] == "none" else [f"/tool_calls/0/arguments{case['invented']}"]
    assert refused([*messages, calling(case["proposed"]["tool"], case["proposed"]["args"], "last")]) == due


def test_feedback_names_the_argument_and_the_nearest_value_and_is_itself_no_source():
    messages = [
        said("Cancel my order."),
        calling("list_orders", {}),
        result([ORDER]),
        calling("cancel_order", {"order_id": "W-5127"}, "c2"),
    ]
    feedback = checked(messages).feedback
    assert "`order_id`" in feedback and "The nearest is W-5172" in feedback
    assert refused([*messages, result(feedback, "c2"), calling("cancel_order", {"order_id": "W-5127"}, "c3")])


@pytest.mark.parametrize(
    "returned", ["Error: no order W-9041", "No results found for W-9041", {"query": "W-9041", "results": []}]
)
def test_an_id_does_not_become_real_by_being_tried(returned):
    messages = [said("Cancel my order."), calling("search_orders", {"query": "W-9041"}), result(returned)]
    assert refused([*messages, calling("cancel_order", {"order_id": "W-9041"}, "c2")])


def test_a_definitions_example_is_no_source_but_its_choices_are():
    described = {"order_id": {"description": "The order, such as 'W-0000'."}, "queue_id": {"enum": ["Q-771"]}}
    tools = [{"type": "function", "function": {"name": "cancel_order", "parameters": {"properties": described}}}]
    messages = [said("Cancel my order."), calling("cancel_order", {"order_id": "W-0000", "queue_id": "Q-771"})]
    assert refused(messages, tools=tools) == ["/tool_calls/0/arguments/order_id"]


def test_an_id_that_may_be_in_a_picture_is_not_refused():
    picture = said([{"type": "text", "text": "Cancel this."}, {"type": "image_url", "image_url": {"url": "data:,"}}])
    assert statuses(checked([picture, calling("cancel_order", {"order_id": "W-5172"})])) == ["unverified"]


def test_without_the_users_words_only_a_near_copy_is_refused():
    def status(id):
        proposed = [{"name": "cancel_order", "arguments": {"order_id": id}}]
        return statuses(answered([{"tool": "list_orders", "result": [ORDER]}], None, tool_calls=proposed))

    assert [status(id) for id in ("W-5172", "W-5127", "W-9041")] == [["verified"], ["unsupported"], ["unsourced"]]


def test_watching_holds_a_recorded_write_to_what_came_before_it():
    root, made = agent("support", answer="Thank you.", start=1, end=100), {"order_id": "W-9041"}
    spans = [
        chat(
            ["Cancel my order."],
            [{"type": "tool_call", "id": "c1", "name": "cancel_order", "arguments": made}],
            root,
            start=10,
        ),
        tool("cancel_order", made | {"status": "cancelled"}, root, made, start=20),
        chat(["Cancel my order.", *exchange("cancel_order", made, json.dumps(made))], "Thank you.", root, start=30),
        root,
    ]
    [trace] = map(IndexedTrace.of, traces(spans))
    [found] = watch(answer_of(trace, Profile()), "s", [trace], Profile(), True).judged.verdict.findings
    assert (found.kind, found.status, found.text, found.blame.agent) == ("argument", "unsupported", "W-9041", "support")
