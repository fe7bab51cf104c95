"""A chat as a model's API has it, in OpenAI's or Anthropic's form, read as one model call with its whole prompt."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from groundwire._wire import ToolCall
from groundwire.plugin import Facts, Message
from processors.spans.calls import CHAT
from processors.spans.prompts.chat import ROLES, Chat


class BadChat(ValueError):
    """Its message names the message that is at fault."""


class Transcript(NamedTuple):
    span: Facts
    text: str | None
    calls: list[ToolCall]
    """Those that its last message proposes."""


def transcript(
    messages: Sequence[Any], span_id: str, now: int, system: Any = None, tools: Sequence[Any] = ()
) -> Transcript:
    chat = Chat()
    chat.messages += (Message("system", json.dumps(tool, ensure_ascii=False)) for tool in tools)
    chat.read(system, "system")
    ends = 0
    for position, message in enumerate(messages):
        ends = len(chat.messages)
        _check(message, position, chat)
        try:
            chat.read(message, "user")
        except (TypeError, AttributeError, RecursionError):
            raise BadChat(f"messages.{position}: it is in neither OpenAI's form nor Anthropic's") from None
    if not messages or ROLES.get(messages[-1].get("role")) != "assistant":
        raise BadChat(
            f"messages.{max(len(messages) - 1, 0)}: the last message is the one to check, and must be the assistant's"
        )
    last = chat.messages[ends:]
    text = "\n\n".join(one.text for one in last if one.role == "assistant" and one.text) or None
    proposed = [one for one in last if one.role == "assistant" and one.tool and one in chat.unanswered.values()]
    span = Facts(span_id, CHAT, now, now + len(chat.messages), kind="model", output=text, calls_tools=bool(proposed))
    span.prompt, span.whole_prompt = chat.messages[:ends], chat.whole
    span.reply = [one for one in last if one.role == "tool" or one.tool]
    return Transcript(
        span, text, [ToolCall(name=(one.tool or "")[:256], arguments=_arguments(one)) for one in proposed]
    )


def _arguments(call: Message) -> Any:
    """Arguments that are not JSON are the tool's to refuse."""
    try:
        return json.loads(call.arguments or "{}")
    except (ValueError, RecursionError):
        return {}


def _check(message: Any, position: int, chat: Chat) -> None:
    def bad(what: str) -> BadChat:
        return BadChat(f"messages.{position}: {what}")

    if not isinstance(message, dict) or not isinstance(role := message.get("role"), str) or role not in ROLES:
        raise bad("it must be an object whose `role` is system, developer, user, assistant or tool")
    content, calls = message.get("content"), message.get("tool_calls") or []
    if role != "tool" and not (isinstance(content, str | list) or (content is None and role == "assistant")):
        raise bad("its `content` must be a string or a list of parts")
    if not isinstance(calls, list) or not all(map(_names_a_tool, calls)):
        raise bad("each of its `tool_calls` must have a `function` with a `name`")
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    answered = [part.get("tool_use_id") for part in parts if part.get("type") == "tool_result"]
    for id in answered or [message.get("tool_call_id")] * (role == "tool"):
        if not isinstance(id, str) or not any(one.call_id == id for one in reversed(chat.messages)):
            raise bad(f"it is the result of a call {id!r}, which no message before it makes"[:300])


def _names_a_tool(call: Any) -> bool:
    named = call.get("function") or call.get("custom") or call if isinstance(call, dict) else None
    return isinstance(named, dict) and isinstance(named.get("name"), str) and bool(named["name"])
