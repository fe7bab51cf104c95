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
RESULTS = ("tool_call_response", "tool_result", "tool-result", "_call_output")
_BUILT_IN = {"shell_call", "local_shell_call", "apply_patch_call", "computer_call"}
"""OpenAI's tools that have no name, and whose result is an item of its own."""
HOSTED = {"web_search_call", "file_search_call", "code_interpreter_call", "mcp_call"}
IDS = ("call_id", "tool_call_id", "tool_use_id", "toolUseId", "toolCallId", "id")
_INSTRUCTIONS = ("system", "instructions", "system_instruction", "systemInstruction")
_ENVELOPES = ("messages", "contents", "input", "prompt", "choices", "candidates", "generations", "message", "output")
_HELD = ("previous_response_id", "conversation", "previous_interaction_id", "cached_content", "cachedContent")
"""A request's members that name a part of the prompt which the provider holds."""
_CHOICES = ("choices", "candidates", "generations")
_OPAQUE = ("encrypted_content", "encrypted_index", "start_index", "end_index")


class Chat:
    def __init__(self, is_reply: bool = False) -> None:
        self._is_reply = is_reply
        self.messages: list[Message] = []
        self.whole = True
        """Nothing in it was hidden, cut, or left with the provider."""
        self.unanswered: dict[str | None, Message] = {}
        """The calls that have no result yet, by id or else by name."""
        self.continues: str | None = None
        """What names the part of a prompt that the provider holds."""
        self.asides: list[Message] = []
        """A reply's words that are not its answer: commentary, and every choice but the first."""
        self._openings: set[int] = set()

    @property
    def words(self) -> str:
        """A reply's text. The parts of one message run on, and each message is a paragraph."""
        texts = [(i, one.text) for i, one in enumerate(self.messages) if one.role == "assistant" and one.text]
        return "".join(("\n\n" if i in self._openings and i != texts[0][0] else "") + text for i, text in texts)

    def held(self, request: dict[str, Any]) -> None:
        if named := next(filter(None, map(request.get, _HELD)), None):
            self._left_with_provider(named.get("id") if isinstance(named, dict) else named)

    def aside(self, choice: Any) -> None:
        other = Chat()
        other.read(choice, "assistant")
        self.asides += [one for one in (*other.messages, *other.asides) if one.role == "assistant" and one.text]

    def _left_with_provider(self, name: Any) -> None:
        self.whole, self.continues = False, str(name)[:200]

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
            elif kind in ("compaction", "item_reference") or (not kind and _is_only_an_id(value)):
                self._left_with_provider(kind or "item_reference")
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
        elif message.get("phase") == "commentary" and self._is_reply:
            self.aside(content)
        elif role == "tool" and not holds_results(content):
            self._result(message, content, role)
        else:
            self.whole &= content is not None or role == "assistant"
            if message.get("role") == "assistant":  # the chunks of a stream go by other names
                self._openings.add(len(self.messages))
            self.read(content, role)
            for call in (*(message.get("tool_calls") or ()), message.get("function_call")):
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
        elif kind in _BUILT_IN:
            self._call(
                part | {"name": kind.removesuffix("_call"), "input": _first(part, "action", "actions", "operation")}
            )
        elif kind in ("search_result", "document") and role != "assistant":
            self._citable(part, role)
        elif kind in HOSTED:
            self._hosted(part, kind)
        elif kind.endswith(RESULTS):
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
            self.held(value | config if isinstance(config, dict) else value)
            self.whole &= not isinstance(value.get("prompt"), dict)
        self.whole &= (inner := _first(value, *_ENVELOPES, "content", "parts")) is not None
        if isinstance(inner, list) and inner and any(inner is value.get(key) for key in _CHOICES):
            inner, *others = inner[0] if isinstance(inner[0], list) and inner[0] else inner  # LangChain nests them
            if others:
                self.aside(others)
        self.read(inner, role)
        if isinstance(grounding := _first(value, "grounding_metadata", "groundingMetadata"), dict):
            found = _first(grounding, "grounding_chunks", "groundingChunks")
            self.messages.append(Message("tool", _spelled(found), "web_search", hosted=True))

    def _citable(self, block: dict[str, Any], role: Role) -> None:
        """Anthropic's search result or document, as one text under its title. A document that is not text is a file."""
        source, inner = block.get("source"), Chat()
        if not isinstance(source, dict):
            inner.read(block.get("content"), role)
        elif source.get("type") in ("text", "content"):
            inner.read(_first(source, "data", "content"), role)
        texts = [one.text for one in inner.messages if one.text]
        if texts:
            about = (block.get("title"), source, block.get("context"))
            self.text("\n".join([*(one for one in about if isinstance(one, str)), *texts]), role)
        if not texts or len(texts) < len(inner.messages):
            self.messages.append(Message(role, None))

    def _call(self, call: Any) -> None:
        if isinstance(call, dict):
            named = inner if isinstance(inner := call.get("function") or call.get("custom"), dict) else call
            tool, id = _spelled(_first(named, "name", "toolName")), _spelled(_first(call, *IDS))
            arguments = _spelled(_first(named, "arguments", "input", "args", "server_tool_call"))
            self._ask(Message("assistant", None, tool, id, arguments), call)

    def _ask(self, call: Message, written: dict[str, Any]) -> None:
        key = call.call_id or call.tool
        if key not in self.unanswered or call.call_id is None:  # some tracers record a call twice
            self.unanswered[key] = call
            self.messages.append(call)

    def _answer(self, id: str | None, tool: str | None) -> Message | None:
        """The call that a result belongs to."""
        return self.unanswered.pop(id or tool, None) or self.unanswered.pop(tool, None)

    def _result(self, holder: dict[str, Any], content: Any, role: Role) -> None:
        """One in the model's own message is from a tool that the provider ran."""
        id, tool = _spelled(_first(holder, *IDS)), _spelled(_first(holder, "name", "toolName"))
        call = self._answer(id, tool)
        self.whole &= call is not None
        hosted, failed = (
            role == "assistant",
            True in (holder.get("is_error"), holder.get("error")) or holder.get("status") == "error",
        )
        text = _spelled(_legible(content) if hosted else content)
        self.messages.append(
            Message("tool", text, (call and call.tool) or tool, id, call.arguments if call else None, failed, hosted)
        )

    def _hosted(self, item: dict[str, Any], kind: str) -> None:
        action = dict(item["action"]) if isinstance(item.get("action"), dict) else {}
        found = action.pop("sources", None) or _first(item, "results", "outputs", "output")
        asked = action or _first(item, "arguments") or {key: item[key] for key in ("queries", "code") if key in item}
        tool, failed = _spelled(item.get("name")) or kind.removesuffix("_call"), item.get("status") == "failed"
        if error := item.get("error"):  # an `mcp_call` may have one under any status
            found, failed = {"error": error}, True
        self.messages.append(Message("tool", _spelled(found), tool, None, _spelled(asked), failed, hosted=True))

    def _cited(self, part: dict[str, Any]) -> None:
        """The provider, and not the model, attaches these."""
        if isinstance(marks := part.get("annotations") or part.get("citations"), list):
            marks = [mark.get("url_citation", mark) for mark in marks if isinstance(mark, dict)]
            if pages := [mark for mark in marks if isinstance(mark, dict) and mark.get("url")]:
                self.messages.append(Message("tool", _spelled(_legible(pages)), "web_search", hosted=True))


def _is_only_an_id(item: dict[str, Any]) -> bool:
    """An item reference may leave out its type."""
    return "id" in item and item.keys() <= {"id", "type"}


def holds_results(content: Any) -> bool:
    return isinstance(content, list) and any(
        isinstance(part, dict)
        and (str(part.get("type")).endswith(RESULTS) or "toolResult" in part or "function_response" in part)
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
