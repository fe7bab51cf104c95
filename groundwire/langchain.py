"""A guard for LangChain and LangGraph agents: `create_agent(model, tools, middleware=[Guard()])`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.constants import TAG_NOSTREAM
from langgraph.types import Command

from groundwire._policy import Call, GuardSettings, Policy, Review, Turn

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
                return self._settled(response, review)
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
                return self._settled(response, review)
            asked = _retry(request, response, review)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Result]) -> Result:
        return _refusal(request) or handler(request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Result]]
    ) -> Result:
        return _refusal(request) or await handler(request)

    def _settled(self, response: Response, review: Review) -> Response:
        message = response.result[0]
        assert isinstance(message, AIMessage)
        if review.is_false_reply:
            # A new message, since a provider may replay its own copy of one whose id it knows.
            message = AIMessage(self._policy.fallback, name=message.name, usage_metadata=message.usage_metadata)
        elif review.feedback:
            kept = [part for part in message.content if isinstance(part, dict) and part.get("type") not in _TEXT]
            message = message.model_copy(update={"content": kept or ""})
        if refused := [
            {"id": call["id"], "args": call["args"], "feedback": review.refused[call["id"]]}
            for call in message.tool_calls
            if call["id"] in review.refused
        ]:
            message = message.model_copy(update={"response_metadata": message.response_metadata | {_REFUSED: refused}})
        return ModelResponse([message])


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
    """None for a structured response, which no fallback text could stand in for."""
    if response.structured_response is not None or len(response.result) != 1:
        return None
    if not isinstance(message := response.result[0], AIMessage):
        return None
    history = [_chat_message(one) for one in (request.system_message, *request.messages) if one]
    calls = [Call(call["id"] or "", call["name"], call["args"]) for call in message.tool_calls]
    tools = [tool if isinstance(tool, dict) else convert_to_openai_tool(tool) for tool in request.tools]
    content = [message.content] if isinstance(message.content, str) else message.content
    return Turn(history, content, calls, tools, ensure_config().get("configurable", {}).get("thread_id"))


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
    return request.override(messages=[*request.messages, *response.result, HumanMessage(review.feedback)])  # type: ignore[list-item]


def _refusal(request: ToolCallRequest) -> ToolMessage | None:
    """Arguments that a person has edited since are no longer the model's, and the call runs."""
    call = request.tool_call
    proposal = next((one for one in reversed(request.state["messages"]) if isinstance(one, AIMessage)), None)
    for refused in proposal.response_metadata.get(_REFUSED, ()) if proposal else ():
        if (refused["id"], refused["args"]) == (call["id"], call["args"]):
            return ToolMessage(refused["feedback"], tool_call_id=call["id"], name=call["name"], status="error")
    return None
