import json

import pytest
from pydantic import ValidationError

from groundwire._wire import FEEDBACK, ReconcileRequest
from processors.evidence.catalog import IndexedTrace
from processors.evidence.outcomes import is_a_fault
from processors.profiles import Profile, ToolRule
from processors.reconcile import reconcile
from processors.spans.trace import Trace
from processors.spans.transcripts import transcript
from support.spans import agent, answered, chat, exchange, observations, run, span, tool, traces

ASKED = {"order_id": "NW-48213"}
DONE, FAILED = {"status": "cancelled"}, {"cancelled": False}


def call(name, result, **rule):
    return observations([tool(name, result, args=ASKED)], tools={name: rule})[0]


def writes(spans, **options):
    return [(one.tool, one.outcome) for one in answered(spans, "Erledigt.", **options).writes]


@pytest.mark.parametrize(
    ("name", "result", "state"),
    [
        ("cancel_order", ASKED | DONE, "done"),
        ("cancel_order", True, "done"),
        ("cancel_order", {"cancelled": True, "refunded": False}, "done"),
        ("cancel_order", "Order cancelled. This cannot be undone.", "done"),
        ("cancel_order", "204 No Content", "done"),
        ("book_room", "Booked, but it cannot be cancelled", "unknown"),
        ("book_room", "Booked. It cannot be cancelled.", "done"),
        ("create_order", {"id": "o_1", "paid": False, "deleted": False}, "done"),
        ("create_ticket", {"id": "T-9", "text": "The invoice cannot be created"}, "done"),
        ("block_card", {"status": "blocked"}, "done"),
        ("cancel_order", FAILED, "failed"),
        ("cancel_order", {"data": FAILED}, "failed"),
        ("cancel_order", False, "failed"),
        ("cancel_order", {"status": "not_cancelled"}, "failed"),
        ("cancel_order", "Order cannot be cancelled because it has shipped.", "failed"),
        ("cancel_order", ASKED | {"message": "We couldn't cancel this order"}, "failed"),
        ("cancel_order", "Order not found", "failed"),
        ("make_payment", {"id": "p_1", "paid": False}, "failed"),
        ("make_payment", "Insufficient funds", "failed"),
        ("update_user", {"rows_affected": 0}, "failed"),
        ("cancel_order", {"type": "execution-denied", "reason": "No"}, "failed"),
        ("cancel_order", "The tool call was denied.", "failed"),
        ("cancel_order", "Tool execution was not approved.", "failed"),
        ("cancel_order", {"output": "Error: the service timed out"}, "failed"),
        ("web_search", {"type": "web_search_tool_result_error", "error_code": "unavailable"}, "failed"),
        ("cancel_order", {"status": "requires_approval"}, "pending"),
        ("cancel_order", {"requires_approval": True}, "pending"),
        ("cancel_order", "Cancellation submitted for approval.", "pending"),
        ("cancel_order", {"error": "This tool call requires confirmation, please approve or reject."}, "pending"),
        ("cancel_order", None, "unknown"),
        ("cancel_order", "__REDACTED__", "unknown"),
        ("cancel_order", ASKED, "unknown"),
        ("cancel_order", ASKED | {"status": "shipped"}, "unknown"),
        ("cancel_order", ASKED | {"message": "Stornierung nicht möglich"}, "unknown"),
        ("cancel_order", [DONE, FAILED], "unknown"),
        ("get_order", ASKED | {"status": "declined", "cancelled": False}, "done"),
    ],
)
def test_a_call_is_done_only_on_grounds(name, result, state):
    assert call(name, result).outcome.state == state


@pytest.mark.parametrize(
    ("success", "result", "state"),
    [
        ("$.beleg", {"beleg": "B-17", "error": "keiner"}, "done"),
        ("$.beleg", {"beleg": None, "ok": True}, "failed"),
        ("$.beleg", "{nicht möglich", "failed"),
        ("$.beleg", {"status": "queued"}, "pending"),
        ("$.beleg", None, "unknown"),
        ("$[?$.status == 'STORNIERT']", {"status": "STORNIERT"}, "done"),
        ("$[?$.status == 'STORNIERT']", {"status": "ABGELEHNT"}, "failed"),
    ],
)
def test_a_tool_rule_says_what_success_looks_like(success, result, state):
    spans = [tool("stornieren", result)]
    assert writes(spans, profile={"tools": {"stornieren": {"success": success}}}) == [("stornieren", state)]


def test_a_trace_is_read_again_under_another_rule_of_success():
    kept, asked = [IndexedTrace.of(traces([tool("crm", {"a": 1})])[0])], ReconcileRequest(session_id="s", answer="")
    profiles = (Profile(tools={"crm": {"success": path}}) for path in ("$.a", "$.b"))
    assert [reconcile(asked, kept, one, True, "flushed").writes[0].outcome for one in profiles] == ["done", "failed"]


def test_a_rule_of_success_must_be_a_jsonpath():
    with pytest.raises(ValidationError, match="not a JSONPath"):
        ToolRule(success="status == ok")


@pytest.mark.parametrize("member", ["result", "error"])
def test_groundwires_own_feedback_is_a_refusal_and_no_evidence(member):
    refused = {"tool": "cancel_order", member: f"Blocked. {FEEDBACK}\n- ZX-99120: no source has it."}
    found = answered([refused], "Your order is ZX-99120.")
    assert [one.outcome for one in found.writes] == ["failed"]
    assert [one.status for one in found.findings] == ["unsupported"]
    assert not is_a_fault(observations(run([refused]))[0].index)


@pytest.mark.parametrize(
    ("name", "result", "counts"),
    [
        ("cancel_order", FAILED, True),
        ("get_order", {"error": "timed out"}, True),
        ("get_order", {"found": False}, False),
        ("cancel_order", {"type": "execution-denied"}, False),
        ("cancel_order", {"status": "queued"}, False),
        ("bash", {"exit_code": 1}, False),
    ],
)
def test_only_a_tools_own_failure_counts_against_its_breaker(name, result, counts):
    assert is_a_fault(call(name, result).index) is counts


@pytest.mark.parametrize(
    ("name", "arguments", "is_listed"),
    [
        ("return_items", {}, True),
        ("stripe_refund", {}, True),
        ("create_ticket", {"title": "Update billing"}, True),
        ("query", {"sql": "DELETE FROM carts WHERE id = 4"}, True),
        ("query", {"sql": "SELECT * FROM carts"}, False),
        ("order_status", {}, False),
        ("file_search", {}, False),
        ("open_url", {}, False),
        ("github_issues", {}, False),
        ("transfer_to_billing", {}, False),
    ],
)
def test_only_what_changes_something_is_listed(name, arguments, is_listed):
    assert bool(writes([tool(name, "OK", args=arguments)])) is is_listed


def test_an_mcp_call_with_an_error_failed():
    item = {"type": "mcp_call", "name": "cancel_order", "arguments": "{}", "output": None, "error": "Timed out"}
    assert writes([chat(["Cancel it."], [item])]) == [("cancel_order", "failed")]


def test_with_spans_alone_the_turn_is_the_last_trace_or_all_since():
    first, second = agent(start=10**9, end=2 * 10**9), agent(start=3 * 10**9, end=4 * 10**9)
    calls = [tool("cancel_order", FAILED, first, start=10**9 + 1), tool("send_email", "Sent", second, start=3 * 10**9)]
    assert writes([*calls, first, second]) == [("send_email", "done")]
    assert len(writes([*calls, first, second], since="1970-01-01T00:00:00Z")) == 2


def listed(*turns):
    """Of a chat sent with no tracer. A turn is the user's words and the results of its calls."""
    messages = []
    for said, *results in turns:
        messages.append({"role": "user", "content": said})
        for result in results:
            id, function = f"c{len(messages)}", {"name": "cancel_order", "arguments": "{}"}
            messages.append({"role": "assistant", "tool_calls": [{"id": id, "function": function}]})
            messages.append({"role": "tool", "tool_call_id": id, "content": json.dumps(result)})
        messages.append({"role": "assistant", "content": "Fine."})
    trace = Trace("0" * 32, [transcript(messages, "1" * 16, 1).span])
    found = reconcile(ReconcileRequest(session_id="s", answer="Fine."), [trace], Profile(), True, "flushed")
    return [one.outcome for one in found.writes]


def test_in_a_chat_the_turn_follows_the_users_last_message():
    assert listed(["Cancel it.", FAILED], ["Try again.", FAILED, DONE]) == ["failed", "done"]
    assert listed(["Cancel it.", FAILED], ["Thanks."]) == []


def test_the_same_words_from_the_user_begin_another_turn():
    assert listed(["Yes.", FAILED], ["Yes.", DONE]) == ["done"]


def test_feedback_begins_no_turn():
    assert listed(["Cancel one.", DONE], ["And the other.", FAILED], [f"{FEEDBACK}\n- It failed."]) == ["failed"]


def test_a_span_that_is_older_than_the_only_prompt_is_placed_by_its_result():
    root = span(start=1, end=100)
    calls = [tool("cancel_order", FAILED, root, start=10), tool("cancel_order", DONE, root, start=20)]
    earlier = ["Cancel it.", *exchange("cancel_order", {}, FAILED, "a"), ("assistant", "It failed.")]
    last = chat([*earlier, "Again.", *exchange("cancel_order", {}, DONE, "b")], "Done.", root, start=30)
    assert writes([*calls, last, root]) == [("cancel_order", "done")]


def test_another_agents_task_begins_no_turn():
    root = span(start=1, end=100)
    clerk, writer = agent("clerk", root, start=2, end=40), agent("writer", root, start=50, end=90)
    calls = [chat(["Cancel it."], "On it.", clerk, start=3), tool("cancel_order", FAILED, clerk, start=10)]
    spans = [*calls, chat(["Write the reply."], "Done.", writer, start=60), clerk, writer, root]
    assert writes(spans) == [("cancel_order", "failed")]
