"""The words in an agent's recorded input or output, without the envelopes of chat messages."""

from __future__ import annotations

import json
from typing import Any

from processors.evidence.decoding import decode

_ENVELOPES = ("task", "prompt", "inputs", "outputs", "messages", "new_message")
_MESSAGE_KEYS = {"role", "type", "lc", "model_version", "finish_reason"}


def said(raw: str) -> str:
    """The last message's text; anything that is not a message, as it was recorded."""
    text = _text(decode(raw).value)
    return raw if text is None else text


def _text(value: Any) -> str | None:
    match value:
        case str():
            return value
        case ["user" | "human" | "assistant" | "ai", str(text)]:
            return text
        case [*_, {"role": _} | {"lc": _} | {"type": _, "data": _} | {"type": "ai" | "human"} | [str(), str()] as last]:
            return _text(last)
        case [_, *_] if all(isinstance(part, dict) and ("text" in part or "type" in part) for part in value):
            texts = [
                part.get("text") or part.get("content")
                for part in value
                if str(part.get("type", "text")).endswith("text")
            ]
            return "\n".join(text for text in texts if isinstance(text, str))
        case dict():
            is_message = not _MESSAGE_KEYS.isdisjoint(value) or value.keys() <= {"content", "parts"}
            for key in ("parts", "content", "data", "kwargs") if is_message else _ENVELOPES:
                if (inner := value.get(key)) is not None:
                    found = _text(inner)
                    return json.dumps(inner, ensure_ascii=False) if found is None else found
    return None
