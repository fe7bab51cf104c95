"""A guard for the OpenAI Agents SDK: `Guard().run(agent, input)` in place of `Runner.run(agent, input)`.

The SDK's guardrails do not see the conversation, so run hooks have each of the model's messages checked, and the
guardrails act on that. An output guardrail can only end a run, so a retry and the fallback are each a further run.
"""

from __future__ import annotations

import inspect
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, Unpack, cast

from agents import (
    Agent,
    AgentOutputSchema,
    AgentOutputSchemaBase,
    FunctionTool,
    GuardrailFunctionOutput,
    ModelResponse,
    OutputGuardrail,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    RunContextWrapper,
    Runner,
    RunResult,
    RunResultStreaming,
    StreamEvent,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
)
from agents.lifecycle import RunHooksBase
from agents.models.fake_id import FAKE_RESPONSES_ID
from agents.run_config import CallModelData, ModelInputData, ToolExecutionConfig
from agents.testing import ScriptedModel, assistant_message

from groundwire._policy import Call, GuardSettings, Policy, Review, Turn, definition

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
            with run.retrying(), run.attempt() as arguments:
                return await Runner.run(**arguments)

    def run_sync(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run = _Run(self._policy, starting_agent, input, options)
        while True:
            with run.retrying(), run.attempt() as arguments:
                return Runner.run_sync(**arguments)

    def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        """The events of each of the model's messages come once the message is checked."""
        return cast(RunResultStreaming, _Streamed(_Run(self._policy, starting_agent, input, options)))


class _Streamed:
    """Stands for the result of the latest attempt. Its stream goes on over all attempts."""

    def __init__(self, run: _Run) -> None:
        self._run = run
        self._start()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._result, name)

    def _start(self) -> None:
        with self._run.attempt() as arguments:
            self._result = Runner.run_streamed(**arguments)
        # A review goes through the SDK's own queue, so that it follows its message's events however slowly they are read.
        self._run.reviewed = cast(Any, self._result._event_queue.put_nowait)

    async def stream_events(self) -> AsyncIterator[StreamEvent]:
        while True:
            held: list[StreamEvent] = []
            with self._run.retrying():
                async with aclosing(cast(Any, self._result.stream_events())) as events:
                    async for event in events:
                        if isinstance(event, Review | None):
                            for one in _shown(held, event):
                                yield one
                            held = []
                        elif held or event.type == "raw_response_event":
                            held.append(event)
                        else:
                            yield event
                return
            self._start()


def _shown(events: list[StreamEvent], review: Review | None) -> list[StreamEvent]:
    """Of a message with false words only the calls are shown. The raw events around a call repeat the words."""
    if review is None or not review.feedback:
        return events
    return [one for one in events if one.type == "run_item_stream_event" and one.name != "message_output_created"]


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
        self._has_retried = False
        self._fallback: ScriptedModel | None = None
        """Says the fallback as a model would, so that the run has an ordinary result and its session records it."""
        self._retry: list[Any] = []
        """The false reply and its feedback, which the model sees in its next call and the history never has."""
        self._history: list[Any] = []
        self._prompt: list[Any] = []
        """The history, after the caller's filter."""
        self.review: Review | None = None
        self.reviewed: Callable[[Review | None], None] = lambda _: None

    @contextmanager
    def attempt(self) -> Iterator[Options]:
        """The arguments for `Runner`."""
        _add_guardrail(self._agent)
        config = replace(
            self._config,
            model=self._fallback or self._config.model,
            output_guardrails=[*(self._config.output_guardrails or ()), OutputGuardrail(self._check_reply, _NAME)],
            call_model_input_filter=self._filter,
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
        finally:
            _current.reset(token)

    @contextmanager
    def retrying(self) -> Iterator[None]:
        """A false reply ends the block quietly, with the next attempt prepared."""
        try:
            yield
        except OutputGuardrailTripwireTriggered as tripped:
            if tripped.guardrail_result.guardrail.name != _NAME:
                raise
            self._resume(tripped.guardrail_result.agent)

    def _resume(self, agent: Agent[Any]) -> None:
        """The next attempt starts where the model was last called, so that no tool runs twice."""
        assert self.review
        if self._has_retried:
            self._fallback = ScriptedModel([[assistant_message(self.review.fallback(), item_id=FAKE_RESPONSES_ID)]])
        self._agent, self._has_retried = agent, True
        self._input = [] if self._options.get("session") is not None else self._history
        self._options = self._options | {"context": self._context}  # with the usage and approvals so far
        self._retry = [*self._response.to_input_items(), {"role": "user", "content": self.review.feedback}]

    async def _filter(self, data: CallModelData[Any]) -> ModelInputData:
        self._history, own = list(data.model_data.input), self._config.call_model_input_filter
        filtered = own(data) if own else data.model_data
        filtered = await filtered if inspect.isawaitable(filtered) else filtered
        self._instructions, self._prompt = filtered.instructions, filtered.input
        return replace(filtered, input=[*filtered.input, *self._retry])

    async def on_handoff(self, context: RunContextWrapper[Any], from_agent: Agent[Any], to_agent: Agent[Any]) -> None:
        _add_guardrail(to_agent)
        await self._hooks.on_handoff(context, from_agent, to_agent)

    async def on_llm_end(self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse) -> None:
        self._context, self._response, self._retry = context, response, []
        self.review = None if self._fallback else await self._policy.areview(await self._turn(context, agent, response))
        self.reviewed(self.review)
        await self._hooks.on_llm_end(context, agent, response)

    async def _turn(self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse) -> Turn:
        items: list[Any] = response.to_input_items()
        calls = [Call(one["call_id"], one["name"], one["arguments"]) for one in items if one["type"] == "function_call"]
        history = [{"role": "system", "content": self._instructions or ""}, *map(_chat_message, self._prompt)]
        if agent.prompt:  # OpenAI holds the text of a stored prompt
            history.insert(0, _chat_message({"type": "item_reference"}))
        tools = [
            definition(tool.name, tool.description, tool.params_json_schema)
            for tool in (*agent.tools, *await agent.get_mcp_tools(context))
            if isinstance(tool, FunctionTool)
        ]
        output: Any = agent.output_type or str
        output = output if isinstance(output, AgentOutputSchemaBase) else AgentOutputSchema(output)
        if not output.is_plain_text():
            tools.append(definition(output.name(), None, output.json_schema()))
        conversation = self._config.group_id or getattr(self._options.get("session"), "session_id", None)
        return Turn(history, items, calls, tools, conversation, not output.is_plain_text())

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
