"""Reads chat messages in the shapes of OpenAI, Anthropic, Gemini, Bedrock, LangChain, Vercel and the GenAI conventions.

Each text, each call and each result becomes one `Message`. A shape is known by its keys, since the same ones turn up under
several tracers.
"""

from __future__ import annotations

from typing import Any

import msgspec

from groundwire.plugin import Message, Role
from processors.spans.calls import REDACTED

ROLES: dict[str, Role] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "tool-response"), "user"),  # smolagents writes its observations out as text
    **dict.fromkeys(("assistant", "model", "ai", "AIMessageChunk", "chatbot", "tool-call"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}

_TEXTS = {"text", "input_text", "output_text", "refusal"}
_UNSAID = {"reasoning", "thinking", "redacted_thinking", "mcp_list_tools", "cache_point"}
_CALLS = {"tool_call", "tool-call", "tool_use", "function_call", "custom_tool_call"}
_CALLS |= {"server_tool_call", "server_tool_use", "mcp_tool_use"}
_RESULTS = ("tool_call_response", "tool_result", "tool-result", "_call_output")
_HOSTED = {"web_search_call", "file_search_call", "code_interpreter_call", "mcp_call"}
_IDS = ("call_id", "tool_call_id", "tool_use_id", "toolUseId", "toolCallId", "id")
_INSTRUCTIONS = ("system", "instructions", "system_instruction", "systemInstruction")
_ENVELOPES = ("messages", "contents", "input", "prompt", "choices", "candidates", "generations", "message", "output")
_OPAQUE = ("encrypted_content", "encrypted_index", "start_index", "end_index")


class Chat:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.whole = True
        """Nothing in it was hidden, cut, or left with the provider."""
        self.unanswered: dict[str | None, Message] = {}
        """The calls that have no result yet, by id or else by name."""

    def read_json(self, text: str, role: Role) -> None:
        """Text that is not JSON is one message."""
        try:
            self.read(msgspec.json.decode(text) if text.startswith(("[", "{")) else text, role)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            self.whole = False

    def read(self, value: Any, role: Role) -> None:
        """`role` is that of a text which names none."""
        if isinstance(value, str):
            self.text(value, role)
        elif isinstance(value, list):
            for item in value:
                self.read(item, role)
        elif isinstance(value, dict):
            kind = value.get("type")
            kind = kind if isinstance(kind, str) else ""
            if isinstance(inner := value.get("kwargs") or (kind in ROLES and value.get("data")), dict):
                self.read(inner, role)
            elif "role" in value or kind in ROLES:
                self._message(value, ROLES.get(str(value.get("role", kind))))
            elif not self._part(value, kind, role):
                self._envelope(value, role)

    def text(self, text: str, role: Role) -> None:
        if text == REDACTED or "[Scrubbed due to" in text:
            self.whole = False
        elif text:
            self.messages.append(Message(role, text))

    def _message(self, message: dict[str, Any], role: Role | None) -> None:
        content = _first(message, "parts", "content", "contents", "text")
        if role is None:  # nobody knows who wrote it
            self.whole = False
        elif role == "tool" and not _holds_results(content):
            self._result(message, content, role)
        else:
            self.whole &= content is not None or role == "assistant"
            self.read(content, role)
            for call in message.get("tool_calls") or ():
                self._call(call)
            self._cited(message)

    def _part(self, part: dict[str, Any], kind: str, role: Role) -> bool:
        if kind in _UNSAID or part.get("thought") is True or "reasoningContent" in part or "cachePoint" in part:
            return True
        if kind in _TEXTS or (not kind and "text" in part):
            self.whole &= (text := _first(part, "text", "content", "refusal")) is not None
            self.read(text, role)
            self._cited(part)
        elif call := part if kind in _CALLS else _first(part, "toolUse", "function_call", "functionCall"):
            self._call(call)
        elif kind in _HOSTED:
            self._hosted(part, kind)
        elif kind.endswith(_RESULTS):
            self._result(part, _first(part, "response", "result", "output", "content", kind), role)
        elif isinstance(result := _first(part, "toolResult", "function_response", "functionResponse"), dict):
            self._result(result, _first(result, "content", "response"), role)
        elif (kind and "message" not in part) or not part.keys().isdisjoint(("inline_data", "file_data", "image")):
            self.messages += [Message(role, None)] * (role != "assistant")
        else:
            return False
        return True

    def _envelope(self, value: dict[str, Any], role: Role) -> None:
        """A whole request, or a whole response."""
        if role != "assistant":
            config = value.get("config")
            self.read(_first(value | config if isinstance(config, dict) else value, *_INSTRUCTIONS), "system")
            self.whole &= not (value.get("previous_response_id") or value.get("conversation"))
            self.whole &= not isinstance(value.get("prompt"), dict)
        self.whole &= (inner := _first(value, *_ENVELOPES, "content", "parts")) is not None
        self.read(inner, role)
        if isinstance(grounding := _first(value, "grounding_metadata", "groundingMetadata"), dict):
            found = _first(grounding, "grounding_chunks", "groundingChunks")
            self.messages.append(Message("tool", _spelled(found), "web_search", hosted=True))

    def _call(self, call: Any) -> None:
        if isinstance(call, dict):
            named = call["function"] if isinstance(call.get("function"), dict) else call
            tool, id = _spelled(_first(named, "name", "toolName")), _spelled(_first(call, *_IDS))
            arguments = _spelled(_first(named, "arguments", "input", "args", "server_tool_call"))
            if (id or tool) not in self.unanswered or id is None:  # some tracers record a call twice
                self.unanswered[id or tool] = Message("assistant", None, tool, id, arguments)
                self.messages.append(self.unanswered[id or tool])

    def _result(self, holder: dict[str, Any], content: Any, role: Role) -> None:
        """One in the model's own message is from a tool that the provider ran."""
        id, tool = _spelled(_first(holder, *_IDS)), _spelled(_first(holder, "name", "toolName"))
        call = self.unanswered.pop(id or tool, None) or self.unanswered.pop(tool, None)
        self.whole &= call is not None
        hosted, failed = role == "assistant", holder.get("is_error") is True or holder.get("status") == "error"
        text = _spelled(_legible(content) if hosted else content)
        self.messages.append(
            Message("tool", text, (call and call.tool) or tool, id, call.arguments if call else None, failed, hosted)
        )

    def _hosted(self, item: dict[str, Any], kind: str) -> None:
        action = dict(item["action"]) if isinstance(item.get("action"), dict) else {}
        found = action.pop("sources", None) or _first(item, "results", "outputs", "output")
        asked = action or _first(item, "arguments") or {key: item[key] for key in ("queries", "code") if key in item}
        tool, failed = _spelled(item.get("name")) or kind.removesuffix("_call"), item.get("status") == "failed"
        self.messages.append(Message("tool", _spelled(found), tool, None, _spelled(asked), failed, hosted=True))

    def _cited(self, part: dict[str, Any]) -> None:
        """The provider, and not the model, attaches these."""
        if isinstance(marks := part.get("annotations") or part.get("citations"), list):
            marks = [mark.get("url_citation", mark) for mark in marks if isinstance(mark, dict)]
            if pages := [mark for mark in marks if isinstance(mark, dict) and mark.get("url")]:
                self.messages.append(Message("tool", _spelled(_legible(pages)), "web_search", hosted=True))


def _holds_results(content: Any) -> bool:
    return isinstance(content, list) and any(
        isinstance(part, dict)
        and (str(part.get("type")).endswith(_RESULTS) or "toolResult" in part or "function_response" in part)
        for part in content
    )


def _first(holder: dict[str, Any], *keys: str) -> Any:
    for key in keys:
        if (value := holder.get(key)) is not None:
            return value
    return None


def _spelled(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else msgspec.json.encode(value).decode()


def _legible(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _legible(item) for key, item in value.items() if key not in _OPAQUE}
    return [_legible(item) for item in value] if isinstance(value, list) else value
