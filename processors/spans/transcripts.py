"""A chat as a model's API has it, in OpenAI's or Anthropic's form, read as one model call with its whole prompt."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from groundwire._wire import ToolCall
from groundwire.plugin import Facts, Message
from processors.spans.calls import CHAT
from processors.spans.prompts.chat import ROLES, Chat

_HALF = re.compile("[\ud800-\udfff]")


class BadChat(ValueError):
    """Its message names the message that is at fault."""


class Transcript(NamedTuple):
    span: Facts
    text: str | None
    """Of its last message, as it was sent."""
    calls: list[ToolCall]
    """Those that its last message proposes."""


class _Sent(Chat):
    """No tracer has repeated a call here, so each one counts, whatever its id. Some models give all the same, or none."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: dict[str, list[tuple[int, Message]]] = {}
        """The calls that have no result yet, by id, each with its round."""
        self._round = 0
        self._shapes: dict[tuple[str | None, str | None, str], object] = {}

    def add(self, message: dict[str, Any]) -> None:
        self._round += ROLES[message["role"]] != "assistant"
        self._shapes.clear()
        self.read(message, "user")

    def _ask(self, call: Message, written: dict[str, Any]) -> None:
        """A message may have one call in two shapes: in its content, and in its `tool_calls`.

        A guard lists its calls as `tool_call` parts, before a content that may have the very same parts.
        """
        key, shape = (call.call_id, call.tool, repr(_arguments(call))), (written.get("type"), set(written))
        is_listed = written.get("type") == "tool_call" and "arguments" in written
        if key not in self._shapes or (self._shapes[key] == shape and not is_listed):
            self._shapes[key] = shape
            self.waiting.setdefault(call.call_id or "", []).append((self._round, call))
            self.messages.append(call)

    def _answer(self, id: str | None, tool: str | None) -> Message | None:
        """Of the calls that it could be, the first of the latest round."""
        key = id if id and self.waiting.get(id) else ""
        calls = self.waiting.get(key, [])
        fitting = [i for i, (_, call) in enumerate(calls) if key or call.tool == tool or not (id or tool)]
        return calls.pop(max(fitting, key=lambda i: calls[i][0]))[1] if fitting else None


def storable(value: Any) -> Any:
    """A JSON value with U+FFFD for each half of an emoji, which JSON allows and UTF-8 does not."""
    text, halves = _HALF.subn("\ufffd", json.dumps(value, ensure_ascii=False, default=str))
    return json.loads(text) if halves else value


def transcript(
    messages: Sequence[Any], span_id: str, now: int, system: Any = None, tools: Sequence[Any] = ()
) -> Transcript:
    chat = _Sent()
    chat.messages += (Message("system", json.dumps(tool, ensure_ascii=False)) for tool in storable(tools))
    chat.read(storable(system), "system")
    ends = 0
    for position, message in enumerate(messages):
        ends = len(chat.messages)
        try:
            _check(message := storable(message), position, chat)
            chat.add(message)
        except (TypeError, AttributeError, RecursionError):
            raise BadChat(f"messages.{position}: it is in neither OpenAI's form nor Anthropic's") from None
    if not messages or ROLES.get(messages[-1].get("role")) != "assistant":
        raise BadChat(
            f"messages.{max(len(messages) - 1, 0)}: the last message is the one to check, and must be the assistant's"
        )
    last = chat.messages[ends:]
    text, waiting = _words(last), {id(call) for calls in chat.waiting.values() for _, call in calls}
    proposed = [one for one in last if one.tool and id(one) in waiting]
    span = Facts(span_id, CHAT, now, now + len(chat.messages), kind="model", output=text, calls_tools=bool(proposed))
    span.prompt, span.whole_prompt = chat.messages[:ends], chat.whole
    span.reply = [one for one in last if one.role == "tool" or one.tool]
    calls = [ToolCall(name=(one.tool or "")[:256], arguments=_arguments(one)) for one in proposed]
    return Transcript(span, _as_sent(text, messages[-1]), calls)


def _words(parts: Sequence[Message]) -> str | None:
    """Adjacent texts run on, as they are shown: a citation splits a sentence into blocks. A call ends a paragraph."""
    paragraphs = [""]
    for one in parts:
        if one.arguments is not None:
            paragraphs.append("")
        elif one.role == "assistant" and one.text:
            paragraphs[-1] += one.text
    return "\n\n".join(filter(None, paragraphs)) or None


def _as_sent(text: str | None, message: dict[str, Any]) -> str | None:
    """With the halves of emoji that `storable` replaced."""
    content = message.get("content")
    if text and "\ufffd" in text:
        for part in content if isinstance(content, list) else [content]:
            if isinstance(said := part.get("text") if isinstance(part, dict) else part, str) and _HALF.search(said):
                text = text.replace(storable(said), said, 1)
    return text


def _arguments(call: Message) -> Any:
    """A custom tool takes plain text. Broken JSON is the tool's to refuse."""
    text = (call.arguments or "").strip() or "{}"
    try:
        return storable(json.loads(text))
    except (ValueError, RecursionError):
        return {} if text.startswith(("{", "[")) else text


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
    if message.get("function_call") and not _names_a_tool(message["function_call"]):
        raise bad("its `function_call` must have a `name`")
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    answered = [part.get("tool_use_id") for part in parts if part.get("type") == "tool_result"]
    for id in answered or [message.get("tool_call_id")] * (role == "tool"):
        if not isinstance(id, str) or not any(one.call_id == id for one in reversed(chat.messages)):
            raise bad(f"it is the result of a call {id!r}, which no message before it makes"[:300])


def _names_a_tool(call: Any) -> bool:
    named = call.get("function") or call.get("custom") or call if isinstance(call, dict) else None
    return isinstance(named, dict) and isinstance(named.get("name"), str) and bool(named["name"])
