import json

import pytest

from groundwire._wire import ReconcileRequest
from processors.profiles import Profile
from processors.reconcile import judge
from support.spans import answered, observations, run, statuses, tool, traces

KEY, PASSWORD, CARD = "sk-proj-" + "a1B2" * 10, "Xk39dk2a91", "4111 1111 1111 1111"
ACCOUNT = {"name": "Ines Varga", "balance": 1250, "api_key": KEY, "password": PASSWORD, "card": CARD}
CALLS = [{"tool": "get_account", "result": ACCOUNT}]


def judged(answer):
    return judge(ReconcileRequest(session_id="s", answer=answer), traces(run(CALLS)), Profile(), True, "flushed")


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
