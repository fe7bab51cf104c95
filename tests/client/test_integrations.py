"""The three frameworks' guards keep one policy."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

import groundwire
from groundwire._policy import FALLBACK
from groundwire._wire import FEEDBACK
from support import shop as shops
from support.servers import free_port
from support.shop import ASKED, INVENTED, LIE, LOOK, REFUND, TRUE, Shop

FRAMEWORKS = [shops.with_langchain, shops.with_pydantic_ai, shops.with_openai_agents]
QUESTION = {"messages": [("user", ASKED)]}


async def pydantic_ais_events(shop, **settings):
    """The text that was streamed, and the run's output."""
    text = ""
    async with shops.pydantic_agent(shop, **settings).run_stream_events(ASKED) as events:
        async for event in events:
            if event.event_kind == "part_start" and event.part.part_kind == "text":
                text += event.part.content
            elif event.event_kind == "part_delta":
                text += getattr(event.delta, "content_delta", "")
    return text, event.result.output


async def the_agents_sdks_events(shop, **settings):
    from groundwire.openai_agents import Guard

    result = Guard(**settings).run_streamed(shops.agents_agent(shop), ASKED)
    events = [event async for event in result.stream_events()]
    raw = [event.data for event in events if event.type == "raw_response_event"]
    items = [event.item for event in events if event.type == "run_item_stream_event"]
    text = "".join(one.delta for one in raw if one.type == "response.output_text.delta")
    assert text == "".join(one.raw_item.content[0].text for one in items if one.type == "message_output_item")
    kinds = [item.type for item in items]
    assert kinds.count("tool_call_item") == kinds.count("tool_call_output_item") > 0
    assert (LIE in text) == (LIE in str(raw))
    return text, result.final_output


STREAMS = [pydantic_ais_events, the_agents_sdks_events]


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


def test_a_first_reply_does_not_vouch_for_its_retry(ask):
    assert ask(Shop(["I have refunded your order."] * 2)) == FALLBACK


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


@pytest.mark.parametrize("streamed", STREAMS)
@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ([["One moment. ", LOOK], [INVENTED], TRUE], f"One moment. {TRUE}"),
        ([[LOOK], LIE, TRUE], TRUE),
        ([[LOOK], LIE, LIE], FALLBACK),
        ([[LOOK], [LIE, LOOK], TRUE], TRUE),
    ],
)
def test_a_stream_shows_only_what_was_checked(sidecar, streamed, script, shown):
    text, output = asyncio.run(streamed(shop := Shop(list(script)), url=sidecar.url))
    assert text == shown and shown.endswith(output)
    assert (shop.script, shop.refunded) == ([], [])


@pytest.mark.parametrize("streamed", STREAMS)
def test_a_stream_fails_open(streamed):
    assert asyncio.run(streamed(Shop([[LOOK], LIE]), url=f"127.0.0.1:{free_port()}")) == (LIE, LIE)


@pytest.mark.parametrize(("script", "shown"), [([LIE, TRUE], TRUE), ([LIE, LIE], FALLBACK)])
def test_pydantic_ais_run_stream_neither_shows_nor_keeps_a_false_reply(sidecar, script, shown):
    async def streamed():
        async with shops.pydantic_agent(shop, url=sidecar.url).run_stream(ASKED) as result:
            return [text async for text in result.stream_text()], result

    shop = Shop([[LOOK], [INVENTED], *script])
    texts, result = asyncio.run(streamed())
    assert (texts, shop.refunded) == ([shown], [])
    assert "1Z84E2A70931" not in str(result.all_messages())
    [rejected] = result.response.failed_attempts
    kept = [one.usage.output_tokens for one in result.all_messages() if one.kind == "response"]
    assert result.usage.output_tokens == sum(kept) + rejected.usage.output_tokens > sum(kept)


def test_a_streamed_message_that_the_provider_pauses_is_checked_as_one(sidecar):
    from pydantic_ai.models.wrapper import WrapperModel

    class Pausing(WrapperModel):
        @asynccontextmanager
        async def request_stream(self, *arguments):
            async with self.wrapped.request_stream(*arguments) as stream:
                yield stream
            if len(shop.prompts) == 2:
                stream.state = "suspended"

    async def streamed():
        agent = shops.pydantic_agent(shop, url=sidecar.url)
        async with agent.run_stream(ASKED, model=Pausing(agent.model)) as result:
            return await result.get_output()

    shop = Shop([[LOOK], [INVENTED], [REFUND], TRUE])
    assert (asyncio.run(streamed()), shop.refunded) == (TRUE, ["W4821907"])
    assert FEEDBACK not in shop.prompts[2] and FEEDBACK in shop.prompts[3]


def test_pydantic_ais_guard_sees_what_a_later_capability_adds_to_the_prompt(sidecar):
    from pydantic_ai import Agent
    from pydantic_ai.capabilities import AbstractCapability
    from pydantic_ai.messages import ModelRequest, UserPromptPart

    from groundwire.pydantic_ai import Guard

    class Memory(AbstractCapability):
        async def prepare_model_request(self, ctx, request):
            return replace(request, messages=[ModelRequest([UserPromptPart(TRUE)]), *request.messages])

    agent = Agent(shops.pydantic_model(Shop([LIE, TRUE])), capabilities=[Guard(url=sidecar.url), Memory()])
    assert agent.run_sync(ASKED).output == TRUE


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


def test_a_cancelled_stream_of_the_agents_sdk_shows_nothing_unchecked_and_is_not_retried(sidecar):
    from agents import RunHooks

    from groundwire.openai_agents import Guard

    class Hooks(RunHooks):
        async def on_llm_end(self, context, agent, response):
            if len(shop.prompts) == 2:
                results[0].cancel()

    async def streamed():
        results.append(Guard(url=sidecar.url).run_streamed(shops.agents_agent(shop), ASKED, hooks=Hooks()))
        return [event async for event in results[0].stream_events()]

    shop, results = Shop([[LOOK], LIE, TRUE]), []
    assert (LIE in str(asyncio.run(streamed())), shop.script) == (False, [TRUE])


def test_the_agents_sdks_retry_keeps_the_context_and_usage_of_a_resumed_run(sidecar):
    from groundwire.openai_agents import Guard

    guard, seen = Guard(url=sidecar.url), []
    agent = shops.agents_agent(
        Shop([[LOOK], [REFUND], LIE, TRUE]), instructions=lambda run, _: seen.append(run.context)
    )
    agent.tools[1].needs_approval = True
    paused = guard.run_sync(agent, ASKED, context={"customer": 7})
    (state := paused.to_state()).approve(paused.interruptions[0])
    assert guard.run_sync(agent, state).context_wrapper.usage.requests == 4
    assert seen == [{"customer": 7}] * 4


def test_the_agents_sdks_retry_applies_the_callers_filter_once_and_keeps_it_out_of_the_history(sidecar):
    from agents import RunConfig

    from groundwire.openai_agents import Guard

    def noted(data):
        return replace(data.model_data, input=[{"role": "system", "content": "NOTE"}, *data.model_data.input])

    agent, config = shops.agents_agent(shop := Shop([[LOOK], LIE, TRUE])), RunConfig(call_model_input_filter=noted)
    result = Guard(url=sidecar.url).run_sync(agent, ASKED, run_config=config)
    assert (shop.prompts[-1].count("NOTE"), "NOTE" in str(result.to_input_list())) == (1, False)


@pytest.mark.slow
def test_the_agents_sdk_guards_an_mcp_tool_and_takes_its_enum_for_a_source(sidecar):
    from agents.mcp import MCPServerStdio

    from groundwire.openai_agents import Guard

    server = """
from typing import Literal
from mcp.server import MCPServer

def create_return(order_id: str, depot_id: Literal["DEP-77120X", "DEP-90415K"]) -> str:
    return f"Opened for {order_id}"

(server := MCPServer("returns")).add_tool(create_return)
server.run()
"""

    async def run():
        async with MCPServerStdio(
            {"command": sys.executable, "args": ["-c", server]}, client_session_timeout_seconds=120
        ) as mcp:
            await Guard(url=sidecar.url).run(shops.agents_agent(shop, mcp_servers=[mcp]), ASKED)

    calls = [("create_return", call[1] | {"depot_id": "DEP-77120X"}) for call in (INVENTED, REFUND)]
    shop = Shop([calls, "Anything else?"])
    asyncio.run(run())
    assert "Opened for W4821907" in shop.prompts[1] and "Opened for W4821970" not in shop.prompts[1]


def test_an_agent_that_runs_as_a_tool_does_not_disturb_the_agents_sdks_retry(sidecar):
    from agents import Agent

    from groundwire.openai_agents import Guard

    agent = shops.agents_agent(shop := Shop([[LOOK], [("advise", {"input": "Any advice?"})], LIE, TRUE]))
    agent.tools.append(
        Agent("adviser", model=shops.agents_model(Shop(["Be kind."], ids=count(100)))).as_tool("advise", "")
    )
    assert Guard(url=sidecar.url).run_sync(agent, ASKED).final_output == TRUE
    assert ASKED in shop.prompts[-1] and "Be kind." in shop.prompts[-1]


def test_the_agents_sdk_allows_no_guardrail_on_a_conversation_that_openai_holds(sidecar):
    from agents import UserError

    from groundwire.openai_agents import Guard

    with pytest.raises(UserError, match="server-managed"):
        Guard(url=sidecar.url).run_sync(shops.agents_agent(Shop([])), ASKED, previous_response_id="resp_1")
