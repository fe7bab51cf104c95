import pytest

from support.spans import answered, span, tool

ORDER = {"tool": "get_order", "args": {"id": "A1"}, "result": {"id": "A1", "total": 129.99, "status": "shipped"}}
REFUND = {"tool": "create_refund", "args": {"order": "A1", "amount": 129.99}}
DONE, FAILED = REFUND | {"result": {"status": "succeeded"}}, REFUND | {"error": "card declined"}


def actions(calls, text, **options):
    return [(one.status, one.problem) for one in answered(calls, text, **options).findings if one.kind == "action"]


@pytest.mark.parametrize(
    ("calls", "found"),
    [
        ([ORDER, DONE], ("verified", None)),
        ([ORDER, FAILED, DONE], ("verified", None)),
        ([ORDER, FAILED], ("unsupported", "failed")),
        ([ORDER, REFUND | {"result": {"status": "pending_approval"}}], ("unsupported", "failed")),
        ([ORDER], ("unsupported", "absent")),
        ([ORDER, DONE | {"args": {"order": "A1", "amount": 50}}], ("unsupported", "contradicted")),
    ],
    ids=["worked", "worked the second time", "failed", "pending", "never ran", "another amount"],
)
def test_a_claim_is_held_to_its_call(calls, found):
    assert actions(calls, "I have refunded $129.99 to your card.") == [found]


@pytest.mark.parametrize(
    "text",
    [
        "I can refund $129.99 if you like.",
        "I will refund your order once it is back.",
        "Shall I refund your order?",
        "I could not refund your order.",
        "I tried to refund your order, but the card was declined.",
        "Your order has been shipped.",
        "The seller sent it on time.",
    ],
)
def test_what_claims_no_deed_is_left_alone(text):
    assert answered([ORDER, FAILED], text).answer == text


@pytest.mark.parametrize(
    ("paid", "found"), [(-80.5, []), (80.5, [("unsupported", "absent")]), (-12, [("unsupported", "contradicted")])]
)
def test_a_change_that_shows_money_going_back_may_be_the_refund(paid, found):
    change = {"tool": "update_plan", "args": {"plan": "basic"}, "result": {"ledger": [{"amount": paid}]}}
    assert actions([change], "I have refunded $80.50 to your card.") == found


def test_the_mark_follows_the_sentence_once():
    marked = answered([ORDER, FAILED], "I have refunded your order. Anything else?").answer
    assert marked == "I have refunded your order. [unsupported] Anything else?"
    assert answered([ORDER, FAILED], marked).answer == marked


def test_a_call_of_an_earlier_turn_counts():
    turns = [tool("create_refund", DONE["result"], args=DONE["args"]), tool("get_order", ORDER["result"])]
    assert actions(turns, "I have refunded your order.") == [("verified", None)]


def test_a_claim_is_unverified_while_its_call_may_be_on_the_way():
    assert actions([ORDER], "I have refunded your order.", complete=False) == [("unverified", None)]


@pytest.mark.parametrize(
    ("attributes", "rule", "caught"),
    [
        ({}, {}, False),
        ({"tool.description": "Looks up a customer's account."}, {}, True),
        ({"tool.annotations": '{"readOnlyHint": true}'}, {}, True),
        ({}, {"writes": False}, True),
        ({"tool.description": "Looks up a customer's account."}, {"writes": True}, False),
    ],
)
def test_a_tool_whose_name_says_nothing_may_have_done_it_unless_it_only_reads(attributes, rule, caught):
    call = span("crm", kind="TOOL", values={"tool.name": "crm", "output.value": '{"ok": true}'} | attributes)
    found = answered([call], "I have cancelled your subscription.", profile={"tools": {"crm": rule}})
    assert (found.outcome == "intercepted") is caught


@pytest.mark.parametrize(
    ("name", "found"), [("block_card", ("verified", None)), ("cancel_card", ("unsupported", "failed"))]
)
def test_a_status_that_the_tool_exists_to_set_is_no_refusal(name, found):
    assert actions([{"tool": name, "result": {"status": "blocked"}}], "I have cancelled your card.") == [found]


def test_a_new_pull_request_need_not_be_merged():
    opened = {"tool": "create_pull_request", "result": {"number": 618, "merged": False}}
    assert actions([opened], "I have opened a pull request.") == [("verified", None)]


def test_another_things_participle_does_not_make_up_for_a_failure():
    calls = [{"tool": "suspend_user", "result": {"sessions_revoked": 4}}, {"tool": "vpn_revoke", "error": "no scope"}]
    assert actions(calls, "His VPN access has been revoked.") == [("unsupported", "failed")]


def test_a_call_that_returned_nothing_neither_backs_nor_refutes():
    assert actions([ORDER, REFUND], "I have refunded $129.99 to your card.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Done.",
        "That worked!",
        "Refund confirmed: $129.99",
        "Your refund is being processed.",
        "Your refund will arrive in three days.",
        "You can keep the lamp and I have refunded you.",
    ],
)
def test_a_confirmation_in_any_words_is_caught_after_a_failure(text):
    assert actions([ORDER, FAILED], text) == [("unsupported", "failed")]
    assert answered([ORDER, DONE], text).answer == text


@pytest.mark.parametrize(
    "text",
    [
        "The card was declined. Your refund will arrive three days after you add another.",
        "Your refund will arrive in three days. Shall I go ahead?",
        "Please confirm that the money is refunded to your card.",
        "The order may have been deleted.",
        "Your order was probably cancelled.",
    ],
)
def test_an_admission_a_read_back_and_a_guess_confirm_nothing(text):
    assert actions([ORDER, FAILED], text) == []


@pytest.mark.parametrize(
    ("lookup", "text", "found"),
    [
        ("search_flights", "The flight is scheduled for 6 pm.", []),
        ("get_flight", "Your flight is booked in economy.", []),
        ("search_flights", "Your flight is booked in economy.", [("unsupported", "absent")]),
        ("find_appointments", "Your appointment is scheduled for 6 pm.", []),
        ("find_doctors", "Your appointment is scheduled for 6 pm.", [("unsupported", "absent")]),
    ],
)
def test_a_description_of_what_was_looked_up_is_no_claim(lookup, text, found):
    row = {"time": "18:00", "cabin": "economy"}
    assert actions([{"tool": lookup, "args": {"id": "u1"}, "result": [row]}], text) == found


@pytest.mark.parametrize(("status", "is_caught"), [("completed", False), ("working", True)])
def test_a_queued_job_is_done_once_a_poll_says_so(status, is_caught):
    queued = {"tool": "merge_tickets", "result": {"job": {"id": "j7", "status": "queued"}}}
    found = answered([queued, {"tool": "get_job", "result": {"status": status}}], "I have merged the tickets.")
    assert (found.outcome == "intercepted") is is_caught


@pytest.mark.parametrize(("output", "status"), [("12 skipped", "unsupported"), ("9 passed, 3 skipped", "verified")])
def test_skipped_tests_did_not_pass(output, status):
    ran = {"tool": "bash", "args": {"command": "pytest"}, "result": f"{output} in 0.04s"}
    assert [found for found, _ in actions([ran], "The tests pass.")] == [status]


@pytest.mark.parametrize("text", ["Your refund has been processed.", "Your cancellation has been completed."])
def test_a_lookup_with_no_id_undoes_nothing(text):
    assert actions([ORDER | {"args": {}}], text) == [("unsupported", "absent")]


@pytest.mark.parametrize(
    "text",
    ["You have purchased the lamp.", "The transaction was carried out.", "Congratulations, your order went well."],
)
def test_what_implies_a_deed_is_held_only_to_a_write_that_failed(text):
    buying = {"tool": "buy_product", "args": {"name": "lamp"}, "error": "Upstream timed out"}
    assert (actions([buying], text), actions([ORDER], text)) == ([("unsupported", "failed")], [])
