"""A guard for LangChain and LangGraph agents: `create_agent(model, tools, middleware=[Guard()])`."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any, Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
from langchain.agents.structured_output import AutoStrategy, ProviderStrategy, ToolStrategy
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.constants import TAG_NOSTREAM
from langgraph.types import Command

from groundwire._policy import Call, GuardSettings, Policy, Review, Turn, definition
from groundwire._wire import OUTPUT_ECHO

__all__ = ["Guard"]

_REFUSED = "groundwire_refused"
"""Where a message's `response_metadata` lists its refused calls, so that a refusal outlasts a checkpoint."""
_TEXT = ("text", "output_text")

Request = ModelRequest[Any]
Response = ModelResponse[Any]
Result = ToolMessage | Command[Any]


class Guard(AgentMiddleware[Any, Any, Any]):
    """Refuses calls with invented arguments, and retries a false reply once before giving `fallback` in its place."""

    def __init__(self, **settings: Unpack[GuardSettings]) -> None:
        self._policy = Policy(**settings)

    @property
    def name(self) -> str:
        return "groundwire"

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        asked = request
        while True:
            with _unstreamed():
                response = handler(asked)
            if not (turn := _turn(request, response)):
                return response
            review = self._policy.review(turn)
            if asked is not request or not review.is_false_reply:
                return _settled(response, review)
            asked = _retry(request, response, review)

    async def awrap_model_call(self, request: Request, handler: Callable[[Request], Awaitable[Response]]) -> Response:
        asked = request
        while True:
            with _unstreamed():
                response = await handler(asked)
            if not (turn := _turn(request, response)):
                return response
            review = await self._policy.areview(turn)
            if asked is not request or not review.is_false_reply:
                return _settled(response, review)
            asked = _retry(request, response, review)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Result]) -> Result:
        return _refusal(request) or handler(request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Result]]
    ) -> Result:
        return _refusal(request) or await handler(request)


@contextmanager
def _unstreamed() -> Iterator[None]:
    """Keeps the model's tokens out of the graph's `messages` stream, which then gets the checked message whole."""
    config = ensure_config()
    token = var_child_runnable_config.set({**config, "tags": [*config.get("tags", ()), TAG_NOSTREAM]})
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)


def _turn(request: Request, response: Response) -> Turn | None:
    """None if the message has nothing to check, as with a structured output that LangChain has sent back as invalid."""
    message, *answers = response.result
    if not isinstance(message, AIMessage):
        return None
    outputs = _outputs(message, answers)
    calls = [Call(call["id"] or "", call["name"], call["args"]) for call in message.tool_calls if call not in outputs]
    content = [message.content] if isinstance(message.content, str) else message.content
    if outputs and response.structured_response is not None:
        content = [*_parts(message, outputs, words=False), _written(outputs[0])]
    elif outputs and not calls:
        return None
    elif outputs:
        content = _parts(message, outputs)
    asked: Any = request.response_format
    if not isinstance(asked, ToolStrategy | None):
        asked = ToolStrategy(asked.schema if isinstance(asked, AutoStrategy | ProviderStrategy) else asked)
    specs = asked.schema_specs if asked else []
    tools = [tool if isinstance(tool, dict) else convert_to_openai_tool(tool) for tool in request.tools]
    tools += (definition(spec.name, spec.description, spec.json_schema) for spec in specs)
    history = list(_history(request, {spec.name for spec in specs}))
    return Turn(history, content, calls, tools, ensure_config().get("configurable", {}).get("thread_id"), bool(specs))


def _outputs(message: AIMessage, answers: Collection[BaseMessage]) -> list[ToolCall]:
    """The calls that give a structured output. LangChain answers these itself."""
    ids = {answer.tool_call_id for answer in answers if isinstance(answer, ToolMessage)}
    return [call for call in message.tool_calls if call["id"] in ids]


def _written(output: ToolCall) -> str:
    return json.dumps(output["args"], ensure_ascii=False, default=str)


def _parts(message: AIMessage, outputs: Collection[ToolCall], words: bool = True) -> list[Any]:
    """The message's content without these calls, which some providers repeat there."""
    ids = {call["id"] for call in outputs}
    return [
        part
        for part in ([message.content] if isinstance(message.content, str) else message.content)
        if (
            words
            if isinstance(part, str) or part.get("type") in _TEXT
            else part.get("call_id", part.get("id")) not in ids
        )
    ]


def _without(message: AIMessage, outputs: Collection[ToolCall], words: bool = True) -> AIMessage:
    content = message.content if words and isinstance(message.content, str) else _parts(message, outputs, words)
    calls = [call for call in message.tool_calls if call not in outputs]
    return message.model_copy(update={"content": content or "", "tool_calls": calls})


def _history(request: Request, output_names: Collection[str]) -> Iterator[dict[str, Any]]:
    """An earlier structured output becomes what the model said. As a call and its result, it would be evidence."""
    messages = [one for one in (request.system_message, *request.messages) if one]
    for position, message in enumerate(messages):
        if isinstance(message, AIMessage):
            results = takewhile(lambda one: isinstance(one, ToolMessage), messages[position + 1 :])
            outputs = _outputs(message, [one for one in results if _is_an_echo(one, output_names)])
            yield _chat_message(_without(message, outputs))
            yield from ({"role": "assistant", "content": _written(output)} for output in outputs)
        elif not _is_an_echo(message, output_names):
            yield _chat_message(message)


def _is_an_echo(message: BaseMessage, output_names: Collection[str]) -> bool:
    return isinstance(message, ToolMessage) and (message.name in output_names or message.text.startswith(OUTPUT_ECHO))


def _chat_message(message: BaseMessage) -> dict[str, Any]:
    """Content stays in its provider's shape. LangChain's own conversion drops a tool's `status`."""
    if isinstance(message, ToolMessage):
        return {"role": "tool", **message.model_dump(include={"content", "tool_call_id", "status"})}
    if isinstance(message, AIMessage):
        unparsed = [call | {"name": call["name"] or "unknown"} for call in message.invalid_tool_calls]
        return {"role": "assistant", "content": message.content, "tool_calls": [*message.tool_calls, *unparsed]}
    role = "system" if message.type == "system" else getattr(message, "role", "user")
    return {"role": role, "content": message.content}


def _retry(request: Request, response: Response, review: Review) -> Request:
    """A provider wants a result for the call that gave a structured output."""
    message, *answers = response.result
    errors = [answer.model_copy(update={"content": review.feedback, "status": "error"}) for answer in answers]
    return request.override(messages=[*request.messages, message, *(errors or [HumanMessage(review.feedback)])])  # type: ignore[list-item]


def _settled(response: Response, review: Review) -> Response:
    if not (review.feedback or review.refused):
        return response
    message, *answers = response.result
    assert isinstance(message, AIMessage)
    if review.is_false_reply:
        # A new message, since a provider may replay its own copy of one whose id it knows.
        return ModelResponse([AIMessage(review.fallback(), name=message.name, usage_metadata=message.usage_metadata)])
    # A structured output beside the calls would end the run before the model had seen their results.
    message = _without(message, _outputs(message, answers), words=not review.feedback)
    if refused := [
        {"id": call["id"], "args": call["args"], "feedback": review.refused[call["id"]]}
        for call in message.tool_calls
        if call["id"] in review.refused
    ]:
        message.response_metadata = message.response_metadata | {_REFUSED: refused}
    return ModelResponse([message])


def _refusal(request: ToolCallRequest) -> ToolMessage | None:
    """Arguments that a person has edited since are no longer the model's, and the call runs."""
    call = request.tool_call
    proposal = next((one for one in reversed(request.state["messages"]) if isinstance(one, AIMessage)), None)
    for refused in proposal.response_metadata.get(_REFUSED, ()) if proposal else ():
        if (refused["id"], refused["args"]) == (call["id"], call["args"]):
            return ToolMessage(refused["feedback"], tool_call_id=call["id"], name=call["name"], status="error")
    return None
