"""A guard for Pydantic AI agents: `Agent(model, capabilities=[Guard()])`."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any, Self, Unpack

from pydantic_ai import RetryModelRequest, RunContext, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import (
    CompactionPart,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    RetryFeedbackPart,
    SystemPromptPart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.models.instrumented import InstrumentationSettings

from groundwire._policy import Call, GuardSettings, Policy, Turn

__all__ = ["Guard"]


class Guard(AbstractCapability[Any]):
    """Refuses calls with invented arguments, and retries a false reply once before giving `fallback` in its place."""

    def __init__(self, **settings: Unpack[GuardSettings]) -> None:
        self._policy = Policy(**settings)
        self._refused: dict[str, str] = {}
        self._retry: list[ModelMessage] = []
        """The false reply and its feedback, which the model sees in its next attempt and the history never has."""

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        return copy(self)

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        if request_context.attempt == 1:
            self._retry = []
        if not self._retry:
            return request_context
        return replace(request_context, messages=[*request_context.messages, *self._retry])

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        parameters = request_context.model_request_parameters
        outputs = {tool.name for tool in parameters.output_tools}
        calls = [Call(call.tool_call_id, call.tool_name, call.args) for call in response.tool_calls]
        self._refused = {}
        # No fallback text could stand in for a structured output.
        if all(call.name in outputs for call in calls) and (calls or not _takes_text(request_context)):
            return response
        instructions = [{"role": "system", "content": part.content} for part in parameters.instruction_parts or ()]
        tools = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters_json_schema}
            for tool in parameters.function_tools
        ]
        asked = [message for message in request_context.messages if message not in self._retry]
        history = [*instructions, *(one for message in asked for one in _chat_messages(message))]
        review = await self._policy.areview(Turn(history, _parts(response), calls, tools, ctx.conversation_id))
        self._refused = review.refused
        if review.is_false_reply and not self._retry and _can_retry(request_context):
            self._retry = [response, ModelRequest([UserPromptPart(review.feedback)])]
            raise RetryModelRequest
        if review.is_false_reply:
            return replace(response, parts=[TextPart(self._policy.fallback)], provider_response_id=None)
        if review.feedback:
            return replace(response, parts=[part for part in response.parts if not isinstance(part, TextPart)])
        return response

    async def before_tool_validate(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: str | dict[str, Any]
    ) -> str | dict[str, Any]:
        """Validation comes before approval, so no person is asked about a call that is refused."""
        if feedback := self._refused.get(call.tool_call_id):
            raise ToolFailed(feedback)
        return args


def _takes_text(request: ModelRequestContext) -> bool:
    parameters = request.model_request_parameters
    return parameters.allow_text_output and parameters.output_object is None


def _can_retry(request: ModelRequestContext) -> bool:
    """`run_stream()` cannot stream a second attempt, and only this private member tells it from the other streams."""
    return not request.streaming or getattr(request, "_stream_reattemptable", False)


def _parts(holder: Any) -> list[Any]:
    """In the shapes of OpenTelemetry's GenAI conventions, which the library writes and the sidecar reads."""
    describe = getattr(holder, "otel_message_parts", None)
    return list(describe(InstrumentationSettings(include_binary_content=False))) if describe else []


def _chat_messages(message: ModelMessage) -> Iterator[dict[str, Any]]:
    if isinstance(message, ModelResponse):
        compacted = [{"type": "compaction"} for part in message.parts if isinstance(part, CompactionPart)]
        yield {"role": "assistant", "content": [*compacted, *_parts(message)]}
        return
    for part in message.parts:
        if isinstance(part, ToolReturnPart):
            outcome = {"result": "", "is_error": part.outcome != "success"}  # a result of None is left out
            yield {"role": "user", "content": [outcome | one for one in _parts(part)]}
        elif not isinstance(part, RetryFeedbackPart):  # a validator's complaint repeats the model's own values
            yield {"role": "system" if isinstance(part, SystemPromptPart) else "user", "content": _parts(part)}
