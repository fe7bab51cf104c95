"""A guard for the OpenAI Agents SDK: `Guard().run(agent, input)` in place of `Runner.run(agent, input)`.

The SDK's guardrails do not see the conversation, so run hooks have each of the model's messages checked, and the
guardrails act on that. An output guardrail can only end a run, so a retry and the fallback are each a further run.
"""

from __future__ import annotations

import inspect
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, Unpack

from agents import (
    Agent,
    FunctionTool,
    GuardrailFunctionOutput,
    Model,
    ModelResponse,
    OutputGuardrail,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    RunContextWrapper,
    Runner,
    RunResult,
    RunResultStreaming,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    Usage,
)
from agents.lifecycle import RunHooksBase
from agents.models.fake_id import FAKE_RESPONSES_ID
from agents.run_config import CallModelData, ModelInputData, ToolExecutionConfig
from openai.types.responses import ResponseOutputMessage, ResponseOutputText

from groundwire._policy import Call, GuardSettings, Policy, Review, Turn

__all__ = ["Guard"]

_NAME = "groundwire"

Options = dict[str, Any]


class Guard:
    """Refuses calls with invented arguments, and retries a false reply once before giving `fallback` in its place.

    Its methods take the arguments of `Runner`'s.
    """

    def __init__(self, **settings: Unpack[GuardSettings]) -> None:
        self._policy = Policy(**settings)

    async def run(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run = _Run(self._policy, starting_agent, input, options)
        while True:
            with run.attempt() as arguments:
                return await Runner.run(**arguments)

    def run_sync(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run = _Run(self._policy, starting_agent, input, options)
        while True:
            with run.attempt() as arguments:
                return Runner.run_sync(**arguments)

    def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        """A false reply has been streamed by the time it is checked, and then trips the output guardrail."""
        with _Run(self._policy, starting_agent, input, options).attempt() as arguments:
            return Runner.run_streamed(**arguments)
        raise AssertionError("a guardrail trips only while the stream is read")


class _Run(RunHooksBase[Any, Agent[Any]]):
    """One call of `Guard.run`, over all of its attempts."""

    def __init__(self, policy: Policy, agent: Agent[Any], input: Any, options: Options) -> None:
        self._policy, self._agent, self._input, self._options = policy, agent, input, options
        config = options.get("run_config") or RunConfig()
        self._config: RunConfig = RunConfig(**config) if isinstance(config, dict) else config
        self._hooks: RunHooksBase[Any, Agent[Any]] = options.get("hooks") or RunHooksBase()
        for name in vars(RunHooksBase).keys() - vars(_Run).keys():
            if name.startswith("on_"):
                setattr(self, name, getattr(self._hooks, name))
        self._false_replies = 0
        self._retry: list[Any] = []
        """The false reply and its feedback, which the model sees in its next call and the history never has."""
        self._prompt: list[Any] = []
        self.review: Review | None = None

    @contextmanager
    def attempt(self) -> Iterator[Options]:
        """The arguments for `Runner`. A false reply ends the block quietly, with the next attempt prepared."""
        _add_guardrail(self._agent)
        config = replace(
            self._config,
            model=_Says(self._policy.fallback) if self._false_replies > 1 else self._config.model,
            output_guardrails=[*(self._config.output_guardrails or ()), OutputGuardrail(self._check_reply, _NAME)],
            call_model_input_filter=self._with_feedback if self._retry else self._config.call_model_input_filter,
            # No person is asked to approve a call that is refused.
            tool_execution=replace(
                self._config.tool_execution or ToolExecutionConfig(), pre_approval_tool_input_guardrails=True
            ),
        )
        token = _current.set(self)
        try:
            yield self._options | {
                "starting_agent": self._agent,
                "input": self._input,
                "hooks": self,
                "run_config": config,
            }
        except OutputGuardrailTripwireTriggered as tripped:
            if tripped.guardrail_result.guardrail.name != _NAME:
                raise
            self._resume(tripped.guardrail_result.agent)
        finally:
            _current.reset(token)

    def _resume(self, agent: Agent[Any]) -> None:
        """The next attempt starts where the model was last called, so that no tool runs twice."""
        assert self.review
        self._agent, self._false_replies = agent, self._false_replies + 1
        self._input = [] if self._options.get("session") is not None else self._prompt
        self._retry = [*self._response.to_input_items(), {"role": "user", "content": self.review.feedback}]

    async def _with_feedback(self, data: CallModelData[Any]) -> ModelInputData:
        own = self._config.call_model_input_filter
        filtered = own(data) if own else data.model_data
        filtered = await filtered if inspect.isawaitable(filtered) else filtered
        return replace(filtered, input=[*filtered.input, *self._retry])

    async def on_handoff(self, context: RunContextWrapper[Any], from_agent: Agent[Any], to_agent: Agent[Any]) -> None:
        _add_guardrail(to_agent)
        await self._hooks.on_handoff(context, from_agent, to_agent)

    async def on_llm_start(
        self, context: RunContextWrapper[Any], agent: Agent[Any], system_prompt: str | None, input_items: list[Any]
    ) -> None:
        self._instructions, self._prompt = system_prompt, input_items[: len(input_items) - len(self._retry)]
        self._retry = []
        await self._hooks.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse) -> None:
        self._response, self.review = response, None
        items: list[Any] = response.to_input_items()
        calls = [Call(one["call_id"], one["name"], one["arguments"]) for one in items if one["type"] == "function_call"]
        # No fallback text could stand in for a structured output.
        if self._false_replies < 2 and (calls or agent.output_type in (None, str)):
            history = [{"role": "system", "content": self._instructions or ""}, *map(_chat_message, self._prompt)]
            if agent.prompt:  # OpenAI holds the text of a stored prompt
                history.insert(0, _chat_message({"type": "item_reference"}))
            tools = [
                {"name": tool.name, "description": tool.description, "parameters": tool.params_json_schema}
                for tool in agent.tools
                if isinstance(tool, FunctionTool)
            ]
            conversation = self._config.group_id or getattr(self._options.get("session"), "session_id", None)
            self.review = await self._policy.areview(Turn(history, items, calls, tools, conversation))
        await self._hooks.on_llm_end(context, agent, response)

    def _check_reply(self, context: RunContextWrapper[Any], agent: Agent[Any], output: Any) -> GuardrailFunctionOutput:
        review = self.review
        return GuardrailFunctionOutput(review and review.verdict, review is not None and review.is_false_reply)


_current: ContextVar[_Run | None] = ContextVar("groundwire_agents_run", default=None)


def _check_call(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    run = _current.get()
    if run and run.review and (feedback := run.review.refused.get(data.context.tool_call_id)):
        return ToolGuardrailFunctionOutput.reject_content(feedback, run.review.verdict)
    return ToolGuardrailFunctionOutput.allow()


_CALLS = ToolInputGuardrail[Any](_check_call, _NAME)


def _add_guardrail(agent: Agent[Any]) -> None:
    """The SDK takes a tool's guardrails only from the tool or its MCP server. Ours allows all outside a guarded run."""
    holders: list[Any] = [*(tool for tool in agent.tools if isinstance(tool, FunctionTool)), *agent.mcp_servers]
    for holder in holders:
        if _CALLS not in (guardrails := holder.tool_input_guardrails or []):
            holder.tool_input_guardrails = [_CALLS, *guardrails]


def _chat_message(item: Any) -> Any:
    """An item of the Responses API that is no message becomes the one part of a message."""
    if "role" in item:
        return item
    return {"role": "user" if str(item.get("type")).endswith("_output") else "assistant", "content": [item]}


class _Says(Model):
    """Gives the fallback as a model's reply, so that the run has an ordinary result and its session records it."""

    def __init__(self, text: str) -> None:
        self._text = text

    async def get_response(self, *_: Any, **__: Any) -> ModelResponse:
        text = ResponseOutputText(type="output_text", text=self._text, annotations=[])
        message = ResponseOutputMessage(
            id=FAKE_RESPONSES_ID, type="message", role="assistant", status="completed", content=[text]
        )
        return ModelResponse([message], Usage(), None)

    def stream_response(self, *_: Any, **__: Any) -> AsyncIterator[Any]:
        raise NotImplementedError
