"""Messages that a tracer spread over many attributes, such as `llm.input_messages.2.message.content`."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from groundwire.plugin import Attributes, Role
from processors.spans.prompts.chat import ROLES, Chat

PROMPT, REPLY = "prompt", "reply"

_KEY = re.compile(
    r"(?:(?P<prompt>llm\.input_messages|gen_ai\.prompt)|llm\.output_messages|gen_ai\.completion)"
    r"\.(?P<position>\d{1,6})\.(?:message\.)?(?:(?P<list>contents|tool_calls)\.(?P<item>\d{1,4})\.)?(?P<field>.+)"
)
_NESTING = re.compile(r"^(?:message_content\.|tool_call\.)?(?:function\.)?")
_PLAIN = {"role", "content"}

Sides = dict[str, dict[int, dict[Any, str]]]
"""By side and position: each field's attribute key."""


@lru_cache(maxsize=1 << 14)
def _place(key: str) -> tuple[str, int, Any] | None:
    if not (found := _KEY.fullmatch(key)):
        return None
    field = _NESTING.sub("", found["field"])
    within = (found["list"], int(found["item"]), field) if found["list"] else field
    return PROMPT if found["prompt"] else REPLY, int(found["position"]), within


def find(attributes: Attributes) -> Sides:
    sides: Sides = {PROMPT: {}, REPLY: {}}
    for key in attributes.raw:
        if place := _place(key):
            side, position, field = place
            sides[side].setdefault(position, {})[field] = key
    return sides


def read(messages: dict[int, dict[Any, str]], attributes: Attributes, chat: Chat, default: Role | None = None) -> None:
    raw = attributes.raw
    for _, keys in sorted(messages.items()):
        role = ROLES.get(raw[keys["role"]].value.string_value) if "role" in keys else default
        if role is None:
            chat.whole = False
        elif keys.keys() == _PLAIN and role != "tool":
            _read_text(attributes.text(keys["content"]) or "", role, chat)
        else:
            chat.read(_message(keys, attributes) | {"role": role}, role)


def _read_text(text: str, role: Role, chat: Chat) -> None:
    """Some tracers put a message's parts there as JSON."""
    if text.startswith('[{"type"'):
        chat.read_json(text, role)
    else:
        chat.text(text, role)


def _message(keys: dict[Any, str], attributes: Attributes) -> dict[str, Any]:
    message: dict[str, Any] = {}
    lists: dict[str, dict[int, dict[str, Any]]] = {}
    for field, key in keys.items():
        if isinstance(field, str):
            message[field] = attributes.text(key)
        else:
            lists.setdefault(field[0], {}).setdefault(field[1], {})[field[2]] = attributes.text(key)
    return message | {name: [item for _, item in sorted(items.items())] for name, items in lists.items()}
