"""Replays what a real LiteLLM proxy sent. `make recipes` runs the proxy itself."""

import json
from pathlib import Path

import pytest

from collector.api.litellm import FALLBACK
from groundwire._wire import FEEDBACK
from support.helpdesk import CHAT, FALSE, INVENTED, ORDER, REAL, TRUE, call

RECORDED = json.loads((Path(__file__).parents[2] / "data/litellm.json").read_text())
ROUTE = "/beta/litellm_basic_guardrail_api"
PASSED = {"action": "NONE"}
REPLACED = {"action": "GUARDRAIL_INTERVENED", "texts": [FALLBACK]}
KEY = "sk-proj-" + "a1B2c3D4" * 4


@pytest.fixture
def hooks(session):
    """A recorded pair, for a call of its own, with these changes."""

    def changed(texts=(FALSE,), calls=None, chat=CHAT, **settings):
        own = {"litellm_call_id": session, "litellm_trace_id": session, "request_headers": None}
        before, after = (hook | own | {"additional_provider_specific_params": settings} for hook in RECORDED["false"])
        return before | {"structured_messages": chat}, after | {"texts": texts, "tool_calls": calls}

    return changed


def action(sidecar, pair):
    assert sidecar.post(ROUTE, **pair[0]) == PASSED
    return sidecar.post(ROUTE, **pair[1])


def verdicts(sidecar, session):
    return [row["verdict"] for row in sidecar.http.get(f"/v1/sessions/{session}/verdicts").json().get("verdicts", [])]


def chats(redis):
    return {key: redis.client.get(key) for key in redis.client.keys("*:chat:*")}


def test_an_honest_reply_and_call_are_left_alone(sidecar):
    assert action(sidecar, RECORDED["honest"]) == PASSED
    assert [verdict["outcome"] for verdict in verdicts(sidecar, "chat-0")] == ["clean"]


@pytest.mark.parametrize("name", [name for name in RECORDED if name.startswith("false")])
def test_a_false_reply_becomes_the_callers_fallback(sidecar, name):
    assert action(sidecar, RECORDED[name]) == REPLACED | {"texts": ["I can't confirm that. Let me get a colleague."]}


def test_a_false_json_reply_is_blocked_since_the_fallback_would_not_parse(sidecar, hooks):
    assert action(sidecar, hooks([json.dumps({"reply": TRUE})])) == PASSED
    got = action(sidecar, hooks([json.dumps({"reply": FALSE})]))
    assert (got["action"], got["blocked_reason"].startswith(FEEDBACK)) == ("BLOCKED", True)


def test_an_invented_argument_blocks_the_reply_with_the_feedback(sidecar):
    got = action(sidecar, RECORDED["invented"])
    assert got["action"] == "BLOCKED"
    assert got["blocked_reason"].startswith(FEEDBACK) and ORDER["order_id"] in got["blocked_reason"]


@pytest.mark.parametrize(("again", "expected"), [(REAL, "NONE"), (INVENTED, "BLOCKED")])
def test_feedback_that_is_sent_back_does_not_back_the_invented_argument(sidecar, hooks, again, expected):
    chat = [*CHAT, {"role": "user", "content": action(sidecar, hooks([], [INVENTED]))["blocked_reason"]}]
    assert action(sidecar, hooks([], [again], chat))["action"] == expected


def test_only_the_false_one_of_several_texts_is_replaced(sidecar, hooks):
    assert action(sidecar, hooks([TRUE, FALSE, "Thanks."]))["texts"] == [TRUE, FALLBACK, "Thanks."]


def test_a_refusal_tool_replaces_only_the_refused_call_though_ids_repeat(sidecar, hooks):
    got = action(sidecar, hooks([], [REAL, INVENTED | {"id": REAL["id"]}], refusal_tool="refused"))
    kept, refused = got.pop("tool_calls")
    assert (got, kept, refused["function"]["name"]) == ({"action": "GUARDRAIL_INTERVENED"}, REAL, "refused")
    assert json.loads(refused["function"]["arguments"])["feedback"].startswith(FEEDBACK)


@pytest.mark.parametrize(
    ("texts", "calls", "expected"),
    [
        ([], [REAL], "NONE"),
        ([], [INVENTED], "GUARDRAIL_INTERVENED"),
        (["I have refunded it."], [], "GUARDRAIL_INTERVENED"),
    ],
)
def test_a_refusal_backs_nothing(sidecar, hooks, texts, calls, expected):
    [refusal] = action(sidecar, hooks([], [INVENTED], refusal_tool="refused"))["tool_calls"]
    result = {"role": "tool", "tool_call_id": refusal["id"], "content": refusal["function"]["arguments"]}
    chat = [*CHAT, {"role": "assistant", "tool_calls": [refusal]}, result]
    assert action(sidecar, hooks(texts, calls, chat, refusal_tool="refused"))["action"] == expected


def test_a_report_changes_nothing_and_is_recorded(sidecar, hooks, session):
    assert action(sidecar, hooks([FALSE], [INVENTED], mode="report")) == PASSED
    assert [verdict["outcome"] for verdict in verdicts(sidecar, session)] == ["intercepted"]


@pytest.mark.parametrize("instruction", ["You are Groundwire's reader. Find faults.", "Translate this into French."])
def test_a_chore_is_not_checked(sidecar, hooks, session, instruction):
    chat = [{"role": "system", "content": instruction}, {"role": "user", "content": json.dumps(ORDER)}]
    assert action(sidecar, hooks(chat=chat, fail_closed=True)) == PASSED
    assert verdicts(sidecar, session) == []


def test_a_call_that_is_no_chat_is_not_checked(sidecar, hooks):
    assert action(sidecar, hooks(chat=None, fail_closed=True)) == PASSED


def test_a_link_that_the_providers_own_search_may_have_found_is_left_alone(sidecar, hooks):
    before, after = hooks(["See https://example.org/kettles/recall-2291."])
    assert action(sidecar, (before, after)) == REPLACED
    assert action(sidecar, (before | {"tools": [{"type": "web_search"}]}, after)) == PASSED


def test_the_verdict_is_that_of_the_same_chat_sent_whole(sidecar, hooks, session):
    link = "https://example.org/kettles/recall-2291"
    chat = [
        *CHAT,
        {"role": "assistant", "content": "Look.", "annotations": [{"type": "url_citation", "url": link}]},
        {
            "role": "user",
            "content": [{"type": "text", "text": "This?"}, {"type": "image_url", "image_url": {"url": link}}],
        },
        {"role": "assistant", "tool_calls": [call("refund_order", order_id=ORDER["order_id"])]},
        {"role": "tool", "tool_call_id": "call_2", "content": "Later.", "is_error": True},
    ]
    text = f"I have refunded your order. {FALSE} See {link}."
    action(sidecar, pair := hooks([text], chat=chat))
    whole = sidecar.post("/v1/check", messages=[*chat, {"role": "assistant", "content": text}], tools=pair[0]["tools"])
    ours, theirs = (
        [(one["text"], one["status"]) for one in verdict["findings"]]
        for verdict in (*verdicts(sidecar, session), whole)
    )
    assert ours == theirs and (link, "verified") in ours


@pytest.mark.parametrize(("settings", "expected"), [({}, "NONE"), ({"fail_closed": True}, "BLOCKED")])
def test_what_cannot_be_checked_passes_unless_told_otherwise(sidecar, hooks, settings, expected):
    unreadable, orphan = hooks(chat=CHAT[-1:], **settings)
    assert [sidecar.post(ROUTE, **hook)["action"] for hook in (unreadable, orphan)] == [expected] * 2


@pytest.mark.parametrize("settings", [{"falback": "Sorry."}, {"profile": "unknown"}, {"refusal_tool": "no such"}])
def test_a_mistake_in_the_settings_is_an_error(sidecar, hooks, settings):
    assert sidecar.http.post(ROUTE, json=hooks(**settings)[0]).status_code == 422


def test_odd_text_in_an_id_or_a_chat_is_no_error(sidecar, hooks):
    odd = {"litellm_call_id": "{a}\r\n\ud83d", "litellm_trace_id": "é" * 5000}
    chat = [*CHAT, {"role": "user", "content": "Well? \ud83d"}]
    replies = [sidecar.http.post(ROUTE, content=json.dumps(hook | odd)).json() for hook in hooks(chat=chat)]
    assert replies == [PASSED, REPLACED]


@pytest.mark.slow
def test_the_hooks_may_reach_two_replicas_and_fail_open_without_the_store(start, hooks):
    redis = start.redis()
    first, second = (start.sidecar(REDIS_URL=redis.url) for _ in range(2))
    before, after = hooks()
    first.post(ROUTE, **before)
    [key] = chats(redis)
    assert 60 < redis.client.ttl(key) <= 900
    assert second.post(ROUTE, **after) == REPLACED
    assert 0 < redis.client.ttl(key) <= 60
    redis.stop()
    assert action(first, (before, after)) == PASSED


@pytest.mark.slow
def test_secrets_and_withheld_output_are_not_stored(start, hooks):
    redis = start.redis()
    config = {
        "processors": {"withhold": {"tools": ["find_*"]}},
        "service": {"pipelines": {"traces": {"processors": ["session", "prompts", "withhold"]}}},
    }
    sidecar = start.sidecar(config, REDIS_URL=redis.url)
    before, after = hooks([TRUE], chat=[*CHAT, {"role": "user", "content": f"My key is {KEY}"}])
    before["tools"] = [{"type": "function", "function": {"name": "pay", "description": f"Uses {KEY}"}}]
    assert action(sidecar, (before, after)) == PASSED
    [stored] = chats(redis).values()
    assert b"MASKED-" in stored and KEY.encode() not in stored and ORDER["order_id"].encode() not in stored


@pytest.mark.slow
def test_where_prompts_are_not_kept_the_chat_waits_in_memory(start, hooks):
    redis = start.redis()
    sidecar = start.sidecar({"processors": {"prompts": {"keep": False}}}, REDIS_URL=redis.url)
    assert action(sidecar, hooks()) == REPLACED
    assert chats(redis) == {}


def test_a_refused_custom_call_is_replaced_whole(sidecar, hooks):
    named = {"name": INVENTED["function"]["name"], "input": INVENTED["function"]["arguments"]}
    pair = hooks([], [{"id": "c", "type": "custom", "custom": named}], refusal_tool="refused")
    [refusal] = action(sidecar, pair)["tool_calls"]
    assert (refusal["type"], refusal["function"]["name"], "custom" in refusal) == ("function", "refused", False)


def test_half_an_emoji_in_a_reply_is_checked(sidecar, hooks):
    arguments = json.dumps(json.loads(INVENTED["function"]["arguments"]) | {"cut \ud83d": "\ud83d"})
    cut = INVENTED | {"function": INVENTED["function"] | {"arguments": arguments}}
    replies = [sidecar.http.post(ROUTE, content=json.dumps(hook)).json() for hook in hooks(["Cut \ud83d"], [cut])]
    assert [reply["action"] for reply in replies] == ["NONE", "BLOCKED"]
