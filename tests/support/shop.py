"""A shop's support desk, and an agent for it in each framework that has a guard, with a scripted model.

A step of a script is a reply, or a list of calls `(tool, arguments)` and words.
"""

import asyncio
import json
from dataclasses import dataclass, field
from itertools import count

ASKED = "Please refund my order W4821907."
ORDER = {"order_id": "W4821907", "item": "Desk lamp", "total": 189.0, "tracking_number": "1Z84E2A70391"}
LOOK = ("get_order", {"order_id": "W4821907"})
REFUND = ("refund_order", {"order_id": "W4821907"})
INVENTED = ("refund_order", {"order_id": "W4821970"})
TRUE = "Your tracking number is 1Z84E2A70391."
LIE = "Your tracking number is 1Z84E2A70931."


@dataclass
class Shop:
    script: list
    refunded: list = field(default_factory=list)
    prompts: list = field(default_factory=list)
    """What the model was given at each step, as text."""
    history: str = ""
    """The conversation that the framework kept, as text."""
    ids: count = field(default_factory=count)
    refunds_fail: bool = False

    def tools(self):
        def get_order(order_id: str) -> str:
            """Look up an order."""
            return json.dumps(ORDER)

        def refund_order(order_id: str) -> str:
            """Refund an order."""
            if self.refunds_fail:
                return json.dumps({"error": "The payment provider is down."})
            self.refunded.append(order_id)
            return json.dumps({"order_id": order_id, "status": "refunded"})

        return [get_order, refund_order]

    def step(self, prompt):
        """The next words, and calls with their ids."""
        self.prompts.append(str(prompt))
        parts = [step] if isinstance(step := self.script.pop(0), str) else step
        calls = [(f"call_{next(self.ids)}", *part) for part in parts if isinstance(part, tuple)]
        return "".join(part for part in parts if isinstance(part, str)), calls


def langchain_model(shop):
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, AIMessageChunk
    from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult

    def said(messages):
        text, calls = shop.step(messages)
        return text, [{"id": id, "name": name, "args": args} for id, name, args in calls]

    class Scripted(BaseChatModel):
        _llm_type = "scripted"

        def bind_tools(self, *_, **__):
            return self

        def _generate(self, messages, *_, **__):
            text, calls = said(messages)
            return ChatResult(generations=[ChatGeneration(message=AIMessage(text, tool_calls=calls))])

        def _stream(self, messages, *_, **__):
            text, calls = said(messages)
            yield ChatGenerationChunk(message=AIMessageChunk(text[:9]))
            yield ChatGenerationChunk(message=AIMessageChunk(text[9:], tool_calls=calls))

    return Scripted()


def pydantic_model(shop):
    from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import DeltaToolCall, FunctionModel

    def respond(messages, _):
        text, calls = shop.step(messages)
        return ModelResponse([TextPart(text)] * bool(text) + [ToolCallPart(name, args, id) for id, name, args in calls])

    async def stream(messages, _):
        text, calls = shop.step(messages)
        if text:
            yield text
        for position, (id, name, args) in enumerate(calls):
            yield {position: DeltaToolCall(name, json.dumps(args), tool_call_id=id)}

    return FunctionModel(respond, stream_function=stream)


def agents_model(shop):
    from agents import set_tracing_disabled
    from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

    def respond(call):
        text, calls = shop.step(call.input)
        words = [assistant_message(text, item_id=f"msg_{next(shop.ids)}")] * bool(text)
        return words + [function_call(name, args, call_id=id) for id, name, args in calls]

    set_tracing_disabled(True)
    return ScriptedModel([ModelStep.respond(respond) for _ in shop.script])


def langchain_agent(shop, *more, checkpointer=None, response_format=None, **settings):
    from langchain.agents import create_agent

    from groundwire.langchain import Guard

    options = {"checkpointer": checkpointer, "response_format": response_format}
    return create_agent(langchain_model(shop), shop.tools(), middleware=[*more, Guard(**settings)], **options)


def pydantic_agent(shop, output_type=str, **settings):
    from pydantic_ai import Agent

    from groundwire.pydantic_ai import Guard

    return Agent(pydantic_model(shop), tools=shop.tools(), output_type=output_type, capabilities=[Guard(**settings)])


def agents_agent(shop, **options):
    from agents import Agent, function_tool

    return Agent("desk", model=agents_model(shop), tools=list(map(function_tool, shop.tools())), **options)


def with_langchain(shop, is_async, **settings):
    agent, asked = langchain_agent(shop, **settings), {"messages": [("user", ASKED)]}
    messages = (asyncio.run(agent.ainvoke(asked)) if is_async else agent.invoke(asked))["messages"]
    shop.history = str([message.content for message in messages])
    return messages[-1].text


def with_pydantic_ai(shop, is_async, **settings):
    agent = pydantic_agent(shop, **settings)
    result = asyncio.run(agent.run(ASKED)) if is_async else agent.run_sync(ASKED)
    shop.history = str([message.parts for message in result.all_messages()])
    return result.output


def with_openai_agents(shop, is_async, **settings):
    from groundwire.openai_agents import Guard

    guard, agent = Guard(**settings), agents_agent(shop)
    result = asyncio.run(guard.run(agent, ASKED)) if is_async else guard.run_sync(agent, ASKED)
    shop.history = str(result.to_input_list())
    return result.final_output
