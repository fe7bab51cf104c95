"""LiteLLM's generic guardrail protocol. One hook shows the chat, and a second shows only the model's reply to it."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Iterator
from typing import Any, Literal

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, field_validator

from collector.api.plumbing import Here, Json, new_router
from collector.api.reconcile import Patience
from collector.errors import Overloaded, TooLarge
from collector.services.check import check
from collector.services.sidecar import Sidecar
from collector.store import StoreDown
from collector.store.chats import Prompt
from collector.workers import THREAD_BELOW
from groundwire._policy import FALLBACK, feedback_on
from groundwire._wire import INTERCEPTED, MAX_ID_LENGTH, CheckRequest, Mode, Verdict
from processors.reconcile import BadAnswer
from processors.spans.calls import REDACTED
from processors.spans.prompts.chores import is_chore
from processors.spans.transcripts import BadChat, storable, transcript
from processors.text import masking

log = logging.getLogger(__name__)
router = new_router("reconcile")

_BETWEEN_TEXTS = "\n\n"


class GuardrailSettings(BaseModel):
    """The guardrail's `additional_provider_specific_params`."""

    model_config = ConfigDict(extra="forbid")

    mode: Mode = "enforce"
    fallback: str = Field(default=FALLBACK, min_length=1)
    refusal_tool: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{1,64}$")
    """A refused call becomes a call of this tool. With none, the whole reply is blocked."""
    fail_closed: bool = False
    profile: str | dict[str, Any] | None = None
    strict: bool | None = None
    read: bool = True


class GuardrailHook(BaseModel):
    """What LiteLLM sends, before the model is called and after."""

    input_type: Literal["request", "response"]
    litellm_call_id: str | None = None
    litellm_trace_id: str | None = None
    request_headers: dict[str, str] | None = None
    structured_messages: list[Any] | None = None
    tools: list[dict[str, Any]] | None = None
    texts: list[str] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    additional_provider_specific_params: GuardrailSettings | None = None

    @field_validator("litellm_trace_id", "request_headers", "structured_messages", "tools", "texts", "tool_calls")
    @classmethod
    def _storable(cls, value: Any) -> Any:
        """Half an emoji cannot be stored, and must not leave a chat unchecked."""
        return storable(value)


class GuardrailAction(BaseModel):
    action: Literal["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"] = "NONE"
    blocked_reason: str | None = None
    texts: list[str] | None = None
    tool_calls: list[dict[str, Any]] | None = None


class _NoChat(Exception):
    pass


@router.post("/beta/litellm_basic_guardrail_api", response_model=GuardrailAction)
async def guard(hook: GuardrailHook, request: Request, sidecar: Here, groundwire_timeout: Patience = None) -> Json:
    """Checks a model's reply for a LiteLLM proxy, and says whether to pass it on, change it or block it."""
    settings, action = hook.additional_provider_specific_params or GuardrailSettings(), GuardrailAction()
    sidecar.config.rules.profile(
        settings.profile
    )  # a mistake in the proxy's config is an error, and does not fail open
    try:
        if hook.input_type == "request":
            await _keep(sidecar, hook, len(await request.body()))
        elif (verdict := await _verdict(sidecar, hook, settings, groundwire_timeout)) and settings.mode == "enforce":
            action = _action(verdict, hook, settings)
    except (_NoChat, BadChat, BadAnswer, RecursionError, StoreDown, Overloaded, TooLarge) as error:
        log.warning("LiteLLM's call %.100r cannot be checked: %s", hook.litellm_call_id, error)
        if settings.fail_closed and settings.mode == "enforce":
            action = GuardrailAction(action="BLOCKED", blocked_reason=f"Groundwire cannot check this call: {error}")
    return Json(action.model_dump(exclude_none=True))


async def _keep(sidecar: Sidecar, hook: GuardrailHook, size: int) -> None:
    if not hook.litellm_call_id:
        raise _NoChat("it has no `litellm_call_id`")
    prompt = _prompt(sidecar, hook) if size < THREAD_BELOW else await asyncio.to_thread(_prompt, sidecar, hook)
    await sidecar.store.chats.put(hook.litellm_call_id, prompt)


def _prompt(sidecar: Sidecar, hook: GuardrailHook) -> Prompt:
    """The chat as it may be stored. It has no messages if the call is no chat, such as one for an embedding."""
    span = transcript([*(hook.structured_messages or ()), {"role": "assistant"}], "", 0).span
    sidecar.chain.read_chat("", span)
    headers = {name.lower(): value for name, value in (hook.request_headers or {}).items()}
    session = (headers.get("x-litellm-session-id") or hook.litellm_trace_id or "")[:MAX_ID_LENGTH]
    tools = masking.masked_value(hook.tools or [])
    # The reply's hook does not show what a provider's own tool, such as its web search, returned.
    whole = span.whole_prompt and all(tool.get("type", "function") in ("function", "custom") for tool in tools)
    return Prompt(session or None, list(span.prompt), tools, whole)


async def _verdict(
    sidecar: Sidecar, hook: GuardrailHook, settings: GuardrailSettings, patience: float | None
) -> Verdict | None:
    """None for a reply that is no answer."""
    prompt = await sidecar.store.chats.answered(hook.litellm_call_id or "")
    if prompt is None:
        raise _NoChat("its chat was not kept, has expired, or was not sent because the guardrail lacks `pre_call`")
    text = _BETWEEN_TEXTS.join(hook.texts or ())
    calls = hook.tool_calls or []
    if not prompt.messages or (not calls and (not text or is_chore(prompt.messages, text))):
        return None
    chat = CheckRequest(
        messages=[
            *_messages(prompt, settings.refusal_tool),
            {"role": "assistant", "content": text, "tool_calls": calls},
        ],
        tools=prompt.tools,
        session_id=prompt.session,
        **settings.model_dump(include={"mode", "profile", "strict", "read"}, exclude_unset=True),
    )
    size = len(text) + sum(len(one.text or one.arguments or "") for one in prompt.messages)
    return Verdict.model_validate(await check(sidecar, chat, size, patience))


def _messages(prompt: Prompt, refusal_tool: str | None) -> Iterator[dict[str, Any]]:
    """In a form that is read back as the same messages. A refusal is a failure, whatever the agent made of it."""
    if not prompt.whole:
        yield {"role": "system", "content": REDACTED}
    for one in prompt.messages:
        call, status = {"name": one.tool, "arguments": one.arguments}, "failed" if one.failed else "completed"
        if one.hosted:
            yield {"role": "assistant", "content": [call | {"type": "mcp_call", "output": one.text, "status": status}]}
        elif one.role == "tool":
            failed = one.failed or (refusal_tool is not None and one.tool == refusal_tool)
            result = {"name": one.tool, "tool_call_id": one.call_id, "content": one.text, "is_error": failed}
            yield result | {"role": "tool" if one.call_id else "function"}
        elif one.tool:
            yield {"role": "assistant", "tool_calls": [{"id": one.call_id, "function": call}]}
        else:
            yield {"role": one.role, "content": one.text or [{"type": "file"}]}


def _action(verdict: Verdict, hook: GuardrailHook, settings: GuardrailSettings) -> GuardrailAction:
    caught = [finding for finding in verdict.findings if finding.status in INTERCEPTED]
    if not caught:
        return GuardrailAction()
    on_words = [finding for finding in caught if finding.kind != "argument"]
    has_refusals = len(on_words) < len(caught)
    # A finding with a path is in JSON, and an agent that asked for JSON could not parse the fallback.
    if any(finding.path is not None for finding in on_words) or (has_refusals and settings.refusal_tool is None):
        return GuardrailAction(action="BLOCKED", blocked_reason=verdict.feedback)
    action = GuardrailAction(action="GUARDRAIL_INTERVENED")
    if has_refusals and settings.refusal_tool:
        action.tool_calls = [
            _refusal(call, settings.refusal_tool, feedback) if (feedback := feedback_on(verdict, place)) else call
            for place, call in enumerate(hook.tool_calls or ())
        ]
    if starts := [finding.start for finding in on_words]:
        action.texts, at = [], 0
        for text in hook.texts or ():
            is_false = any(start is None or at <= start < at + len(text) for start in starts)
            action.texts.append(settings.fallback if is_false else text)
            at += len(text) + len(_BETWEEN_TEXTS)
    return action


def _refusal(call: dict[str, Any], tool: str, feedback: str) -> dict[str, Any]:
    named = call.get("function") or call.get("custom") or call
    instead = {"name": tool, "arguments": json.dumps({"tool": named.get("name"), "feedback": feedback})}
    return {key: value for key, value in call.items() if key != "custom"} | {"type": "function", "function": instead}
