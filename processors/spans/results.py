"""Takes chosen tools' results out of recorded messages and state, and leaves the rest as it was."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

import re2

from processors.spans.calls import REDACTED
from processors.spans.prompts.chat import HOSTED, IDS, RESULTS, holds_results

_SIGN = re2.compile(
    rb"tool_call_id|tool_use_id|tool_?[rR]esult|tool-re(?:sult|turn|sponse)|tool_call_response|_call_output"
    rb"|function_?[rR]esponse|ToolMessage|raw_output|(?:search|interpreter|mcp)_call"
    rb"|(?:role|type)\\*[\"']?\s?[:=]\s?\\*[\"']tool\\*[\"']|role\\*[\"']:\s?\\*[\"']function"
)
_SHORTEST = 20
_NAME = re.compile(r"[A-Za-z_][\w-]*")
_NAMES = ("name", "toolName", "tool_name")
_BOXES = ("toolResult", "function_response", "functionResponse")
_ROLES = ("tool", "function", "tool-response")
_PAYLOADS = frozenset(
    "content contents parts text blocks response result results output outputs raw_output artifact".split()
)


class Redactor:
    """For one span. A result often has only its call's id, so the calls that have been read are remembered."""

    def __init__(self, is_withheld: Callable[[str | None], bool]) -> None:
        self._is_withheld = is_withheld
        self._tools: dict[str, str] = {}
        self._changes = 0
        self.hidden: set[str] = set()
        """The texts that were taken out."""

    def text(self, recorded: str) -> str:
        """What has a result and is not whole JSON cannot be taken apart, so all of it goes."""
        if len(recorded) < _SHORTEST or _SIGN.search(recorded.encode("utf-8", "surrogatepass")) is None:
            return recorded
        changes = self._changes
        try:
            value = self._value(json.loads(recorded))
        except (ValueError, RecursionError):
            is_data = re.match(r"\s*(?:[\[{(]|[\w.]+[(=])", recorded) is not None
            return (
                self._hide(recorded) if is_data and (self._is_withheld(None) or self.names_one(recorded)) else recorded
            )
        return recorded if changes == self._changes else json.dumps(value)

    def names_one(self, text: str) -> bool:
        return any(map(self._is_withheld, set(_NAME.findall(text))))

    def is_a_withheld_message(self, message: dict[str, Any]) -> bool:
        self._value(message.get("tool_calls"))
        return self._is_result(message) and self._is_withheld(self._tool_of(message))

    def _value(self, value: Any, is_result: bool = False) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if not isinstance(value, dict):
            return value
        if (is_result or self._is_result(value)) and self._is_withheld(self._tool_of(value)):
            return {key: self._hide(item) if key in _PAYLOADS else self._value(item) for key, item in value.items()}
        function = value.get("function")
        if (id := _text(value, IDS)) and (tool := _text(function if isinstance(function, dict) else value, _NAMES)):
            self._tools.setdefault(id, tool)
        return {key: self._value(item, key in _BOXES) for key, item in value.items()}

    @staticmethod
    def _is_result(value: dict[str, Any]) -> bool:
        """A message whose parts are results is not one itself: each part names its own tool."""
        kind = str(value.get("type") or value.get("part_kind"))
        if kind.endswith((*RESULTS, "tool-return")) or kind in HOSTED or "raw_output" in value:
            return True
        is_message = kind == "tool" or value.get("role") in _ROLES or bool(value.get("tool_call_id"))
        return is_message and not holds_results(value.get("parts") or value.get("content"))

    def _tool_of(self, result: dict[str, Any]) -> str | None:
        hosted = kind.removesuffix("_call") if (kind := str(result.get("type"))) in HOSTED else None
        return _text(result, _NAMES) or self._tools.get(_text(result, IDS) or "") or hosted

    def _hide(self, payload: Any) -> Any:
        if payload is None or payload == REDACTED:
            return payload
        self._changes += 1
        if isinstance(payload, str):
            self.hidden.add(payload)
        return REDACTED


def _text(holder: dict[str, Any], keys: tuple[str, ...]) -> str | None:
    return next((found for key in keys if isinstance(found := holder.get(key), str) and found), None)
