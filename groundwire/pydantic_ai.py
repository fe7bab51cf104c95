"""A guard for Pydantic AI agents: `Agent(model, capabilities=[Guard()])`."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Self, Unpack

from pydantic_ai import ModelSettings, RetryModelRequest, RunContext, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import (
    CompactionPart,
    ModelMessage,
    ModelRequest,
    ModelRequestAttempt,
    ModelResponse,
    RetryFeedbackPart,
    SystemPromptPart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import (
    CompletedStreamedResponse,
    Model,
    ModelRequestContext,
    ModelRequestParameters,
    StreamedResponse,
)
from pydantic_ai.models.instrumented import InstrumentationSettings
from pydantic_ai.models.wrapper import WrapperModel

from groundwire._policy import Call, GuardSettings, Policy, Review, Turn, definition

__all__ = ["Guard"]


class Guard(AbstractCapability[Any]):
    """Refuses calls with invented arguments, and retries a false reply once before giving `fallback` in its place."""

    def __init__(self, **settings: Unpack[GuardSettings]) -> None:
        self._policy = Policy(**settings)
        self._refused: dict[str, str] = {}
        self._retry: list[ModelMessage] = []
        """The false reply and its feedback, which the model sees in its next attempt and the history never has."""
        self._asked: tuple[RunContext[Any], ModelRequestContext] | None = None

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        return copy(self)

    def get_ordering(self) -> CapabilityOrdering:
        """The guard must see what other capabilities add to the prompt."""
        return CapabilityOrdering(position="innermost")

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        self._asked = ctx, replace(request_context, messages=list(request_context.messages))  # the run changes its own
        if request_context.attempt == 1:
            self._retry = []
        if not self._retry:
            return request_context
        return replace(request_context, messages=[*request_context.messages, *self._retry])

    def get_wrapper_model(self, model: Model) -> Model | None:
        """`after_model_request` comes only once a stream has been shown, so a stream is checked beneath it."""
        return _Held(model, self._review) if self._asked and self._asked[1].streaming else None

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        if request_context.streaming:
            return response
        review, parameters = await self._review(response), request_context.model_request_parameters
        if review.is_false_reply and not self._retry:
            self._retry = _retry(response, review)
            raise RetryModelRequest
        return _settled(response, review, parameters)

    async def before_tool_validate(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: str | dict[str, Any]
    ) -> str | dict[str, Any]:
        """Validation comes before approval, so no person is asked about a call that is refused."""
        if feedback := self._refused.get(call.tool_call_id):
            raise ToolFailed(feedback)
        return args

    async def _review(self, response: ModelResponse) -> Review:
        assert self._asked
        review = await self._policy.areview(_turn(*self._asked, response))
        self._refused = review.refused
        return review


class _Held(WrapperModel):
    """Reads a model's stream to its end, and then streams the checked message."""

    def __init__(self, wrapped: Model, review: Callable[[ModelResponse], Awaitable[Review]]) -> None:
        super().__init__(wrapped)
        self._review = review

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncIterator[StreamedResponse]:
        # A provider may pause a message, and the next request continues it. The check waits for the last part, and
        # needs the earlier calls and results. The earlier words have been shown, and no retry could change them.
        paused = [part for one in messages[-1:] if isinstance(one, ModelResponse) for part in one.parts]
        paused = [part for part in paused if not isinstance(part, TextPart)]
        rejected: list[ModelRequestAttempt] = []
        while True:
            began = datetime.now(UTC)
            async with self.wrapped.request_stream(
                messages, model_settings, model_request_parameters, run_context
            ) as stream:
                async for _ in stream:
                    pass
            if (response := stream.get()).state == "suspended":
                break
            review = await self._review(replace(response, parts=[*paused, *response.parts]))
            if rejected or not review.is_false_reply:
                response = _settled(response, review, model_request_parameters)
                break
            messages, rejected = [*messages, *_retry(response, review)], [_rejected(response, began)]
        held = CompletedStreamedResponse(
            response, model_request_parameters=stream.model_request_parameters, replay_events=True
        )
        held.failed_attempts = rejected
        yield held


def _rejected(response: ModelResponse, began: datetime) -> ModelRequestAttempt:
    """Keeps the false reply's tokens in the run's usage."""
    return ModelRequestAttempt(
        model_name=response.model_name or "",
        provider_name=response.provider_name,
        outcome="rejected",
        kind="retry",
        timestamp=began,
        duration=datetime.now(UTC) - began,
        usage=response.usage,
    )


def _turn(ctx: RunContext[Any], request: ModelRequestContext, response: ModelResponse) -> Turn:
    parameters = request.model_request_parameters
    outputs = {tool.name for tool in parameters.output_tools}
    history = [{"role": "system", "content": part.content} for part in parameters.instruction_parts or ()]
    history += (one for message in request.messages for one in _chat_messages(message, outputs))
    calls = [
        Call(one.tool_call_id, one.tool_name, one.args) for one in response.tool_calls if one.tool_name not in outputs
    ]
    tools = [
        definition(tool.name, tool.description, tool.parameters_json_schema)
        for tool in (*parameters.function_tools, *parameters.output_tools)
    ]
    if output := parameters.output_object:
        tools.append(definition(output.name, output.description, output.json_schema))
    takes_text = parameters.allow_text_output and output is None
    return Turn(history, _parts(_as_text(response, outputs)), calls, tools, ctx.conversation_id, not takes_text)


def _as_text(response: ModelResponse, outputs: Collection[str]) -> ModelResponse:
    """A structured output that came as a call is what the model said, and takes the place of any other words."""
    given = [call.args_as_json_str() for call in response.tool_calls if call.tool_name in outputs]
    if not given:
        return response
    text = given[0] if len(given) == 1 else f"[{', '.join(given)}]"
    return replace(response, parts=[*_without(response, outputs, words=False).parts, TextPart(text)])


def _without(response: ModelResponse, outputs: Collection[str], words: bool) -> ModelResponse:
    def stays(part: object) -> bool:
        return (
            words if isinstance(part, TextPart) else not (isinstance(part, ToolCallPart) and part.tool_name in outputs)
        )

    return replace(response, parts=list(filter(stays, response.parts)))


def _retry(response: ModelResponse, review: Review) -> list[ModelMessage]:
    """A provider wants a result for the call that gave a structured output."""
    errors: list[Any] = [
        ToolReturnPart(one.tool_name, review.feedback, one.tool_call_id, outcome="failed")
        for one in response.tool_calls
    ]
    return [response, ModelRequest(errors or [UserPromptPart(review.feedback)])]


def _settled(response: ModelResponse, review: Review, parameters: ModelRequestParameters) -> ModelResponse:
    if review.is_false_reply:
        return replace(response, parts=[TextPart(review.fallback())], provider_response_id=None)
    if review.feedback or review.refused:
        # A structured output beside the calls would end the run before the model had seen their results.
        return _without(response, {tool.name for tool in parameters.output_tools}, words=not review.feedback)
    return response


def _parts(holder: Any) -> list[Any]:
    """In the shapes of OpenTelemetry's GenAI conventions, which the library writes and the sidecar reads."""
    describe = getattr(holder, "otel_message_parts", None)
    return list(describe(InstrumentationSettings(include_binary_content=False))) if describe else []


def _chat_messages(message: ModelMessage, outputs: Collection[str]) -> Iterator[dict[str, Any]]:
    if isinstance(message, ModelResponse):
        compacted = [{"type": "compaction"} for part in message.parts if isinstance(part, CompactionPart)]
        yield {"role": "assistant", "content": [*compacted, *_parts(_as_text(message, outputs))]}
        return
    for part in message.parts:
        if getattr(part, "tool_name", None) in outputs:
            continue
        if isinstance(part, ToolReturnPart):
            outcome = {"result": "", "is_error": part.outcome != "success"}  # a result of None is left out
            yield {"role": "user", "content": [outcome | one for one in _parts(part)]}
        elif not isinstance(part, RetryFeedbackPart):  # a validator's complaint repeats the model's own values
            yield {"role": "system" if isinstance(part, SystemPromptPart) else "user", "content": _parts(part)}
