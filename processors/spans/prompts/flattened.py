"""Messages that a tracer spread over many attributes, such as `llm.input_messages.2.message.content`."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

from groundwire.plugin import Attributes, Role
from processors.spans.prompts.chat import ROLES, Chat

_KEY = re.compile(
    r"(?:(?P<prompt>llm\.input_messages|gen_ai\.prompt)|llm\.output_messages|gen_ai\.completion)"
    r"\.(?P<position>\d{1,6})\.(?:message\.)?(?:(?P<list>contents|tool_calls)\.(?P<item>\d{1,4})\.)?(?P<field>.+)"
)
_NESTING = re.compile(r"^(?:message_content\.|tool_call\.)?(?:function\.)?")
_TOOLS = re.compile(r"llm\.tools\.\d+\.tool\.json_schema|gen_ai\.tool\.definitions")
_PLAIN = {"role", "content"}

Layout = list[tuple[dict[Any, str], bool]]
"""For each message in order: each field's attribute key, and whether it is only a role and a text."""


class Sides(NamedTuple):
    prompt: Layout
    reply: Layout
    tools: list[str]
    """The keys of the tools' definitions, which are the developer's words as the system text is."""


def find(attributes: Attributes) -> Sides:
    return _sides(tuple(attributes.raw))


@lru_cache(maxsize=256)
def _sides(keys: tuple[str, ...]) -> Sides:
    """A service's model calls have few different sets of keys."""
    sides: dict[str, dict[int, dict[Any, str]]] = {"prompt": {}, "reply": {}}
    for found in filter(None, map(_KEY.fullmatch, keys)):
        field = _NESTING.sub("", found["field"])
        within = (found["list"], int(found["item"]), field) if found["list"] else field
        sides["prompt" if found["prompt"] else "reply"].setdefault(int(found["position"]), {})[within] = found[0]
    prompt, reply = ([(one, one.keys() == _PLAIN) for _, one in sorted(held.items())] for held in sides.values())
    return Sides(prompt, reply, list(filter(_TOOLS.fullmatch, keys)))


def read(messages: Layout, attributes: Attributes, chat: Chat, default: Role | None = None) -> None:
    raw = attributes.raw
    for keys, is_plain in messages:
        role = ROLES.get(raw[keys["role"]].value.string_value) if "role" in keys else default
        if role is None:
            chat.whole = False
        elif is_plain and role != "tool" and (text := raw[keys["content"]].value.string_value):
            _read_text(text, role, chat)
        else:
            chat.read(message(keys, attributes) | {"role": role}, role)


def _read_text(text: str, role: Role, chat: Chat) -> None:
    """Some tracers put a message's parts there as JSON."""
    if text.startswith('[{"type"'):
        chat.read_json(text, role)
    else:
        chat.text(text, role)


def message(keys: dict[Any, str], attributes: Attributes) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    lists: dict[str, dict[int, dict[str, Any]]] = {}
    for field, key in keys.items():
        if isinstance(field, str):
            fields[field] = attributes.text(key)
        else:
            lists.setdefault(field[0], {}).setdefault(field[1], {})[field[2]] = attributes.text(key)
    return fields | {name: [item for _, item in sorted(items.items())] for name, items in lists.items()}
