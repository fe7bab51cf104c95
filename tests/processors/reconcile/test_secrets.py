import json

import pytest

from groundwire._wire import ReconcileRequest, ToolCall
from processors.profiles import Profile
from processors.reconcile import judge
from support.spans import answered, observations, run, statuses, tool, traces

KEY, PASSWORD, CARD = "sk-proj-" + "a1B2" * 10, "Xk39dk2a91", "4111 1111 1111 1111"
ACCOUNT = {"name": "Ines Varga", "balance": 1250, "api_key": KEY, "password": PASSWORD, "card": CARD}
CALLS = [{"tool": "get_account", "result": ACCOUNT}]
LINK, ID = "https://f.example.com/a/r.pdf?token=a1b2c3d4e5f6g7h8i9", "4539578763621486"
REPORT = [{"tool": "get_report", "result": {"doc_id": "D-1234", "title": "Report", "pages": 12, "url": LINK}}]


def judged(answer, calls=CALLS, **more):
    request = ReconcileRequest(session_id="s", answer=answer, **more)
    return judge(request, traces(run(calls)), Profile(), True, "flushed")


@pytest.mark.parametrize(
    "answer",
    [
        f"Your key is {KEY}. Log in with {PASSWORD}, and we charge {CARD.replace(' ', '-')}.",
        "We charge the card ending in 1111, or **** 1111. Your key begins with sk-proj-a1B2a1B2… and ends in a1B2.",
        ACCOUNT,
        [ACCOUNT | {"card": "**** 1111", "api_key": "sk-…a1B2"}],
    ],
)
def test_an_honest_answer_comes_back_whole_and_is_stored_masked(answer):
    found = judged(answer)
    assert (found.reply.outcome, found.reply.answer) == ("clean", answer)
    stored = json.dumps([found.asked.as_sent(), found.verdict.to_wire()])
    assert not [secret for secret in (KEY, PASSWORD, "1111 1111", "1111-1111") if secret in stored]


def test_an_invented_key_is_caught():
    wrong = KEY.replace("a1B2", "c3D4")
    assert answered(CALLS, f"Your key is {wrong}.").answer == f"Your key is {wrong} [unsupported]."


def test_findings_after_a_secret_point_into_the_answer_as_it_was_sent():
    answer = f"Use {KEY} or {PASSWORD}. Its balance is 1,000 + 250 = 1,520."
    found = judged(answer)
    said = [(answer[one.start : one.end], one.status) for one in found.reply.findings]
    assert [*said[:2], said[-1]] == [(KEY, "verified"), (PASSWORD, "verified"), ("1,520", "unsupported")]
    assert [found.asked.answer[one.start : one.end] for one in found.verdict.findings][-1] == "1,520"
    assert found.reply.answer == answer.replace("1,520", "1,520 [unsupported]")


def test_a_repair_keeps_the_secrets_beside_it():
    assert answered(CALLS, ACCOUNT | {"balance": 1520}).answer == ACCOUNT


def test_a_repaired_quote_does_not_put_a_card_number_back():
    note = f"The customer said that the order was paid with the card {CARD} on Monday and never arrived at her house."
    said = 'The note says: "the order was paid with the card on Monday and never arrived at the house"'
    found = answered([{"tool": "get_note", "result": note}], said)
    assert found.findings and CARD not in json.dumps(found.to_wire())


def test_an_id_that_passes_for_a_card_still_equals_itself():
    calls = [{"tool": "get_post", "result": {"id": 4111111111111111, "title": "Tides"}}]
    assert statuses(answered(calls, "The post's id is 4111111111111111.")) == ["verified"]


def test_a_cut_text_is_known_to_be_cut_though_masking_shortens_it():
    [seen] = observations([tool("read", f"The key {KEY} opens {'the long door ' * 50}"[:500])])
    assert seen.standing == "unreadable"


@pytest.mark.parametrize(
    "template", ["Here: {}!", "{}#page=2", "“{}”", "{}。请查看", "|Report|{}|", "_{}_", "~~{}~~", "{}…", "{}—see it"]
)
def test_what_follows_a_link_is_no_part_of_its_key(template):
    found = judged(template.format(LINK), REPORT)
    assert (found.reply.answer, statuses(found.reply)) == (template.format(LINK), ["verified"])
    assert LINK not in found.asked.answer


@pytest.mark.parametrize(
    "answer", [f"Your password is {PASSWORD}!", f"|password: {PASSWORD}|", f"password: {PASSWORD}。好"]
)
def test_what_follows_a_password_is_no_part_of_it(answer):
    assert statuses(judged(answer).reply) == ["verified"]


@pytest.mark.parametrize(
    "answer",
    [
        {"title": "Report", "url": LINK.partition("?")[0]},
        {"doc_id": "D-1234", "url": LINK.replace("a1b2", "z9y8")},
        {"nodes": [{"doc_id": "D-1234", "url": "https://f.example.com/wrong"}]},
        {"nodes": [{"doc_id": "D-1234", "title": "Summary", "url": LINK.partition("?")[0]}]},
        {"nodes": [{"doc_id": "D-1234", "url": LINK.replace("r.pdf", "s.pdf")}]},
        f"See {LINK.replace('a1b2', 'z9y8')} or {LINK.replace('r.pdf', 's.pdf')}.",
        f'The note says: "the order was paid with the card on Monday and never arrived at the house" ({ID[:-2]}94)',
    ],
)
def test_no_correction_and_no_feedback_has_a_mask(answer):
    note = f"The customer said that the order was paid with the card {CARD} on Monday and never arrived at her house."
    reply = answered([*REPORT, {"tool": "get_note", "result": note}], answer)
    changes = [change.after for one in reply.findings for change in one.changes]
    assert "MASKED" not in json.dumps([reply.corrected, changes, [one.reason for one in reply.findings]])


def test_another_key_in_a_field_is_caught():
    assert "unsupported" in statuses(answered(CALLS, ACCOUNT | {"api_key": KEY.replace("a1B2", "c3D4")}))


@pytest.mark.parametrize("result", [{"order_id": ID}, {"order": ID}, {"order": int(ID)}, f"order,total\n{ID},3"])
def test_an_id_that_passes_for_a_card_is_verified_however_it_is_written(result):
    calls = [{"tool": "find_order", "result": result}]
    answer = f"Your order #{ID} is at https://shop.example.com/orders/{ID}"
    found = judged(answer, [*calls, {"tool": "get_site", "result": "https://shop.example.com/orders/"}]).reply
    assert (found.answer, statuses(found)[0]) == (answer, "verified")
    cancel = [ToolCall(name="cancel_order", arguments={"order_id": ID, "order": ID})]
    assert set(statuses(judged("", calls, tool_calls=cancel, given=["Cancel it."]).reply)) == {"verified"}


def test_an_argument_that_the_user_gave_unmasked_is_verified():
    cancel = [ToolCall(name="cancel_order", arguments={"order_number": ID})]
    assert statuses(judged("", tool_calls=cancel, given=[f"Cancel order #{ID}."]).reply) == ["verified"]


def test_an_argument_is_stored_masked():
    call = ToolCall(name="log_in", arguments={"word": PASSWORD, "api_key": "9f8e7d6c5b"})
    stored = json.dumps(judged("", tool_calls=[call]).asked.as_sent())
    assert PASSWORD not in stored and "9f8e7d6c5b" not in stored


def test_secrets_that_share_a_mask_return_to_their_own_places():
    answer = f"We charge {CARD}, that is {CARD.replace(' ', '-')}. Its balance is 1,000 + 250 = 1,520."
    assert answered(CALLS, answer).answer == answer.replace("1,520", "1,520 [unsupported]")


def test_among_many_masks_a_plain_word_needs_a_cue():
    rows = [{"password": f"Xk{n}dk2a"} for n in range(2000)] + [{"password": "swordfish"}]
    calls = [{"tool": "list_users", "result": rows}]
    prose = "Heavy rain closed several mountain roads during 2019, while northern farmers welcomed every storm."
    assert judged(prose, calls).asked.answer == prose
    assert "swordfish" not in judged("Log in with swordfish today.", calls).asked.answer


def test_a_secret_that_is_a_key_is_stored_masked_and_comes_back():
    answer = {CARD: {"name": "Ines Varga", "balance": 1520}, CARD.replace(" ", "-"): "spare", KEY: "active"}
    found = judged(answer)
    assert found.reply.answer == answer | {CARD: {"name": "Ines Varga", "balance": 1250}}
    assert [change.path for one in found.reply.findings for change in one.changes] == [f"/{CARD}/balance"]
    stored = json.dumps([found.asked.as_sent(), found.verdict.to_wire()])
    assert not [secret for secret in (KEY, "1111 1111", "1111-1111") if secret in stored]
