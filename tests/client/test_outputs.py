"""A guarded agent's structured output is checked as JSON, and never comes back in another type."""

import asyncio
import json
from functools import partial
from typing import Literal

import pytest
from pydantic import BaseModel

import groundwire
from groundwire._policy import FALLBACK
from groundwire._wire import FEEDBACK
from support import shop as shops
from support.shop import ASKED, INVENTED, LIE, LOOK, REFUND, TRUE, Shop


class RefundReply(BaseModel):
    reply: str
    tracking_id: str | None = None
    queue: Literal["TIER2-EU-48213X"] | None = None


HONEST = {"reply": "Děkuji! 😀", "tracking_id": "1Z84E2A70391", "queue": "TIER2-EU-48213X"}
FALSE = HONEST | {"tracking_id": "1Z84E2A70931"}
CLAIM = {"reply": "I have refunded your order."}


def as_call(output):
    return [("RefundReply", output)]


def as_text(output):
    return json.dumps(output, ensure_ascii=False)


def langchain(shop, native=False, is_async=False, turns=1, **settings):
    from langchain.agents.structured_output import ProviderStrategy

    wanted = ProviderStrategy(RefundReply) if native else RefundReply
    agent, state = shops.langchain_agent(shop, response_format=wanted, **settings), {"messages": []}
    for _ in range(turns):
        asked = {"messages": [*state["messages"], ("user", ASKED)]}
        state = asyncio.run(agent.ainvoke(asked)) if is_async else agent.invoke(asked)
    shop.history = str(state["messages"])
    return state["structured_response"]


def pydantic_ai(shop, prompted=False, stream=False, turns=1, **settings):
    from pydantic_ai import PromptedOutput, ToolOutput

    wanted = PromptedOutput(RefundReply) if prompted else ToolOutput(RefundReply, name="RefundReply")
    agent, history = shops.pydantic_agent(shop, wanted, **settings), []

    async def turn():
        if not stream:
            result = await agent.run(ASKED, message_history=history)
            return result.output, result.all_messages()
        async with agent.run_stream(ASKED, message_history=history) as result:
            *partials, output = [one async for one in result.stream_output()]
            assert all(one == output for one in partials)
        return output, result.all_messages()

    for _ in range(turns):
        output, history = asyncio.run(turn())
    shop.history = str([message.parts for message in history])
    return output


def openai_agents(shop, stream=False, turns=1, **settings):
    from groundwire.openai_agents import Guard

    guard, agent, history = Guard(**settings), shops.agents_agent(shop, output_type=RefundReply), []

    async def turn(asked):
        if not stream:
            return await guard.run(agent, asked)
        result = guard.run_streamed(agent, asked)
        assert "1Z84E2A70931" not in str([event async for event in result.stream_events()])
        return result

    for _ in range(turns):
        result = asyncio.run(turn([*history, {"role": "user", "content": ASKED}]))
        history = result.to_input_list()
    shop.history = str(history)
    return result.final_output


WAYS = {
    "langchain": (langchain, as_call),
    "langchain, async": (partial(langchain, is_async=True), as_call),
    "langchain, native": (partial(langchain, native=True), as_text),
    "pydantic_ai": (pydantic_ai, as_call),
    "pydantic_ai, streamed": (partial(pydantic_ai, stream=True), as_call),
    "pydantic_ai, prompted": (partial(pydantic_ai, prompted=True), as_text),
    "openai_agents": (openai_agents, as_text),
    "openai_agents, streamed": (partial(openai_agents, stream=True), as_text),
}
each_way = pytest.mark.parametrize(("ask", "gives"), WAYS.values(), ids=WAYS)
in_a_call = pytest.mark.parametrize("ask", [ask for ask, gives in WAYS.values() if gives is as_call])


@each_way
def test_an_honest_output_is_unchanged_and_the_calls_before_it_are_guarded(sidecar, ask, gives):
    shop = Shop([[LOOK], [INVENTED], gives(HONEST)])
    assert (ask(shop, url=sidecar.url), shop.refunded) == (RefundReply(**HONEST), [])


@each_way
@pytest.mark.parametrize("false", [FALSE, CLAIM], ids=["field", "prose"])
def test_a_false_output_is_retried_with_feedback_that_the_history_never_has(sidecar, ask, gives, false):
    shop = Shop([[LOOK], gives(false), gives(HONEST)])
    assert ask(shop, url=sidecar.url) == RefundReply(**HONEST)
    assert FEEDBACK in shop.prompts[-1]
    assert not any(text in shop.history for text in (FEEDBACK, FALSE["tracking_id"], CLAIM["reply"]))


@each_way
def test_a_second_false_output_raises(sidecar, ask, gives):
    with pytest.raises(groundwire.FalseOutput, match="1Z84E2A70391") as raised:
        ask(Shop([[LOOK], gives(FALSE), gives(FALSE)]), url=sidecar.url)
    assert [one.path for one in raised.value.verdict.findings if one.status != "verified"] == ["/tracking_id"]


@each_way
def test_an_earlier_output_is_no_evidence(sidecar, ask, gives):
    shop = Shop([[LOOK], gives(HONEST), gives(CLAIM), gives(HONEST)])
    assert ask(shop, turns=2, url=sidecar.url) == RefundReply(**HONEST)


@in_a_call
def test_a_call_beside_an_output_is_guarded_and_the_model_sees_its_refusal(sidecar, ask):
    shop = Shop([[LOOK], [INVENTED, *as_call({"reply": "Thanks."})], [REFUND], as_call(CLAIM)])
    assert (ask(shop, url=sidecar.url), shop.refunded) == (RefundReply(**CLAIM), ["W4821907"])


@in_a_call
def test_a_false_output_beside_a_call_is_left_out(sidecar, ask):
    shop = Shop([[LOOK], [REFUND, *as_call(FALSE)], as_call(HONEST)])
    assert (ask(shop, url=sidecar.url), shop.refunded) == (RefundReply(**HONEST), ["W4821907"])
    assert FALSE["tracking_id"] not in shop.history


@pytest.mark.parametrize("ask", [langchain, pydantic_ai])
def test_an_invalid_output_is_the_frameworks_to_retry_and_a_call_beside_it_is_guarded(sidecar, ask):
    shop = Shop([[LOOK], as_call({"queue": None}), as_call(HONEST)])
    assert ask(shop, url=sidecar.url) == RefundReply(**HONEST)
    shop = Shop([[LOOK], [INVENTED, *as_call({"queue": None})], as_call(HONEST)])
    assert (ask(shop, url=sidecar.url), shop.refunded) == (RefundReply(**HONEST), [])


def test_an_output_type_that_allows_text_gets_the_fallback(sidecar):
    shop = Shop([[LOOK], [("final_result", FALSE)], LIE])
    assert shops.pydantic_agent(shop, [RefundReply, str], url=sidecar.url).run_sync(ASKED).output == FALLBACK


def test_a_list_is_checked_too(sidecar):
    shop = Shop([[LOOK], *([("final_result", {"response": [text]})] for text in (LIE, TRUE))])
    assert shops.pydantic_agent(shop, list[str], url=sidecar.url).run_sync(ASKED).output == [TRUE]
