"""The three frameworks' guards keep one policy."""

import asyncio
import subprocess
import sys
from functools import partial
from itertools import count

import pytest
from pydantic import BaseModel

import groundwire
from groundwire._policy import FALLBACK
from groundwire._wire import FEEDBACK
from support import shop as shops
from support.servers import free_port
from support.shop import ASKED, INVENTED, LIE, LOOK, REFUND, TRUE, Shop

FRAMEWORKS = [shops.with_langchain, shops.with_pydantic_ai, shops.with_openai_agents]
QUESTION = {"messages": [("user", ASKED)]}


class Tracking(BaseModel):
    tracking_id: str


@pytest.fixture(
    params=[(one, mode) for one in FRAMEWORKS for mode in (False, True)], ids=lambda one: f"{one[0].__name__}-{one[1]}"
)
def ask(request, sidecar):
    framework, is_async = request.param
    return partial(framework, is_async=is_async, url=sidecar.url)


def test_an_honest_run_is_not_changed(ask):
    shop = Shop([[LOOK], [REFUND], reply := "I have refunded order W4821907."])
    assert ask(shop) == reply
    assert shop.refunded == ["W4821907"]
    assert FEEDBACK not in str(shop.prompts)


def test_a_refused_call_does_not_run_and_the_model_corrects_it(ask):
    shop = Shop([[LOOK], [INVENTED], [REFUND], reply := "I have refunded order W4821907."])
    assert ask(shop) == reply
    assert shop.refunded == ["W4821907"]
    assert FEEDBACK in shop.prompts[2]


def test_the_other_calls_of_a_message_run(ask):
    shop = Shop([[LOOK], [INVENTED, REFUND], "Anything else?"])
    ask(shop)
    assert shop.refunded == ["W4821907"]
    assert FEEDBACK in shop.prompts[2]


def test_a_refusal_does_not_vouch_for_the_value_that_it_names(ask):
    shop = Shop([[LOOK], [INVENTED], [INVENTED], "Which order do you mean?"])
    ask(shop)
    assert shop.refunded == []


def test_a_false_reply_is_retried_with_feedback_that_the_history_never_has(ask):
    shop = Shop([[LOOK], [REFUND], LIE, TRUE])
    assert ask(shop) == TRUE
    assert shop.refunded == ["W4821907"]
    assert LIE in shop.prompts[-1] and FEEDBACK in shop.prompts[-1]
    assert "1Z84E2A70931" not in shop.history and "Desk lamp" in shop.history


def test_a_second_false_reply_gives_way_to_the_fallback(ask):
    shop = Shop([[LOOK], LIE, LIE])
    assert ask(shop, fallback="One moment, please.") == "One moment, please."
    assert "1Z84E2A70931" not in shop.history and "One moment" in shop.history


def test_a_retry_may_call_tools(ask):
    shop = Shop([[LOOK], claim := "I have refunded your order.", [REFUND], claim])
    assert ask(shop) == claim
    assert shop.refunded == ["W4821907"]


def test_a_failed_write_cannot_be_confirmed(ask):
    shop = Shop([[REFUND], *["I have refunded your order."] * 2], refunds_fail=True)
    assert ask(shop) == FALLBACK


def test_a_guard_fails_open_unless_told_otherwise(ask, caplog):
    away = f"127.0.0.1:{free_port()}"
    assert ask(Shop([[LOOK], LIE]), url=away) == LIE
    assert "unchecked" in caplog.text
    with pytest.raises(groundwire.GroundwireError, match="cannot reach"):
        ask(shop := Shop([[REFUND], LIE]), url=away, allow_unchecked=False)
    assert shop.refunded == []


def test_a_misspelt_setting_is_refused_at_once(ask):
    with pytest.raises(TypeError, match="fall_back"):
        ask(Shop([]), fall_back="Sorry.")


@pytest.mark.parametrize("framework", FRAMEWORKS[:2])
def test_false_words_beside_a_call_are_left_out(sidecar, framework):
    shop = Shop([[LOOK], [LIE, REFUND], ["One more look.", LOOK], TRUE])
    assert framework(shop, False, url=sidecar.url) == TRUE
    assert shop.refunded == ["W4821907"]
    assert LIE not in shop.history and "One more look." in shop.history


@pytest.mark.slow
def test_importing_the_client_imports_no_framework():
    program = "import sys, groundwire; print({'langchain', 'pydantic_ai', 'agents'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


@pytest.mark.parametrize("is_async", [False, True])
def test_langgraphs_message_stream_has_only_the_checked_reply(sidecar, is_async):
    agent = shops.langchain_agent(Shop([[LOOK], LIE, TRUE]), url=sidecar.url)

    async def streamed():
        return [one async for one in agent.astream(QUESTION, stream_mode="messages")]

    events = asyncio.run(streamed()) if is_async else agent.stream(QUESTION, stream_mode="messages")
    assert [message.text for message, about in events if about["langgraph_node"] == "model" and message.text] == [TRUE]


@pytest.mark.parametrize(
    ("decision", "refunded"),
    [
        ({"type": "approve"}, []),
        ({"type": "edit", "edited_action": {"name": REFUND[0], "args": REFUND[1]}}, ["W4821907"]),
    ],
)
def test_langgraph_keeps_a_refusal_over_an_interrupt_unless_a_person_edits_the_call(
    sidecar, session, decision, refunded
):
    from langchain.agents.middleware import HumanInTheLoopMiddleware
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.types import Command

    shop, config = Shop([[LOOK], [INVENTED], "Anything else?"]), {"configurable": {"thread_id": session}}
    approval = HumanInTheLoopMiddleware({"refund_order": True})
    agent = shops.langchain_agent(shop, approval, checkpointer=InMemorySaver(), url=sidecar.url)
    agent.invoke(QUESTION, config)
    agent.invoke(Command(resume={"decisions": [decision]}), config)
    assert shop.refunded == refunded
    assert len(sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]) == 3


def test_a_structured_output_passes_and_the_calls_before_it_are_guarded(sidecar):
    shop = Shop([[LOOK], [INVENTED], [("Tracking", {"tracking_id": "1Z84E2A70931"})]])
    result = shops.langchain_agent(shop, response_format=Tracking, url=sidecar.url).invoke(QUESTION)
    assert (result["structured_response"].tracking_id, shop.refunded) == ("1Z84E2A70931", [])

    shop = Shop([[LOOK], [INVENTED], [("final_result", {"tracking_id": "1Z84E2A70931"})]])
    result = shops.pydantic_agent(shop, Tracking, url=sidecar.url).run_sync(ASKED)
    assert (result.output.tracking_id, shop.refunded) == ("1Z84E2A70931", [])


def test_pydantic_ais_event_stream_reports_the_rejection_and_streams_the_retry(sidecar):
    kinds = []

    async def listen(_, events):
        kinds.extend([event.event_kind async for event in events])

    agent = shops.pydantic_agent(Shop([[LOOK], LIE, TRUE]), url=sidecar.url)
    assert agent.run_sync(ASKED, event_stream_handler=listen).output == TRUE
    assert "model_response_rejected" in kinds


def test_pydantic_ais_run_stream_refuses_calls_but_cannot_take_back_its_text(sidecar):
    async def streamed():
        async with shops.pydantic_agent(shop, url=sidecar.url).run_stream(ASKED) as result:
            return [text async for text in result.stream_text()]

    shop = Shop([[LOOK], [INVENTED], LIE])
    texts = asyncio.run(streamed())
    assert (texts, shop.refunded) == ([LIE], [])


def test_the_agents_sdks_session_keeps_neither_a_lie_nor_the_feedback(sidecar, session):
    from agents import SQLiteSession

    from groundwire.openai_agents import Guard

    shop, kept = Shop([[LOOK], LIE, LIE, TRUE]), SQLiteSession(session)
    guard, agent = Guard(url=sidecar.url), shops.agents_agent(shop)
    assert guard.run_sync(agent, ASKED, session=kept).final_output == FALLBACK
    assert guard.run_sync(agent, "And the parcel?", session=kept).final_output == TRUE
    items = asyncio.run(kept.get_items())
    kinds = ["user", "function_call", "function_call_output", "assistant", "user", "assistant"]
    assert [item.get("role") or item["type"] for item in items] == kinds
    assert "1Z84E2A70931" not in str(items) and "Desk lamp" in shop.prompts[2]


def test_the_agents_sdk_is_guarded_after_a_handoff_and_keeps_the_callers_hooks(sidecar):
    from agents import Agent, RunHooks

    from groundwire.openai_agents import Guard

    class Hooks(RunHooks):
        async def on_tool_start(self, context, agent, tool):
            seen.append(tool.name)

        async def on_handoff(self, context, from_agent, to_agent):
            seen.append(to_agent.name)

    shop, seen = Shop([[LOOK], [INVENTED], LIE, TRUE]), []
    triage = Agent("triage", model=shops.agents_model(Shop([[("transfer_to_desk", {})]], ids=count(100))))
    triage.handoffs = [shops.agents_agent(shop)]
    assert Guard(url=sidecar.url).run_sync(triage, ASKED, hooks=Hooks()).final_output == TRUE
    assert (seen, shop.refunded) == (["desk", "get_order"], [])


def test_the_agents_sdk_asks_nobody_to_approve_a_refused_call(sidecar):
    from groundwire.openai_agents import Guard

    guard, shop = Guard(url=sidecar.url), Shop([[LOOK], [INVENTED], [REFUND], LIE, TRUE])
    agent = shops.agents_agent(shop)
    agent.tools[1].needs_approval = True
    paused = guard.run_sync(agent, ASKED)
    [asked], state = paused.interruptions, paused.to_state()
    state.approve(asked)
    assert guard.run_sync(agent, state).final_output == TRUE
    assert shop.refunded == ["W4821907"]


def test_the_agents_sdks_stream_refuses_calls_and_trips_on_a_false_reply(sidecar):
    from agents import OutputGuardrailTripwireTriggered

    from groundwire.openai_agents import Guard

    async def streamed():
        return [
            one async for one in Guard(url=sidecar.url).run_streamed(shops.agents_agent(shop), ASKED).stream_events()
        ]

    shop = Shop([[LOOK], [INVENTED], LIE])
    with pytest.raises(OutputGuardrailTripwireTriggered) as tripped:
        asyncio.run(streamed())
    assert "1Z84E2A70931" in tripped.value.guardrail_result.output.output_info.feedback
    assert shop.refunded == []


def test_the_agents_sdk_allows_no_guardrail_on_a_conversation_that_openai_holds(sidecar):
    from agents import UserError

    from groundwire.openai_agents import Guard

    with pytest.raises(UserError, match="server-managed"):
        Guard(url=sidecar.url).run_sync(shops.agents_agent(Shop([])), ASKED, previous_response_id="resp_1")
