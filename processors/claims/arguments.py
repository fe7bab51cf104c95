"""What a tool call's arguments refer to. A name, a query, free text or a key that the caller must make up is no claim."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from groundwire._wire import ToolCall
from groundwire.plugin import Claim
from processors.text import identifiers, urls
from processors.text.data import Path
from processors.text.names import pointer, snake

Reference: TypeAlias = Literal["id", "code", "email", "street", "phone", "cursor", "path", "amount"]
"""An `id` is called one by its key. A `code` only looks like one."""


def _key(names: str) -> re.Pattern[str]:
    return re.compile(rf"(?:\w+_)?(?:{names})s?(?:_?\d)?")


_MADE_UP = re.compile(
    r"\w*(?:idempot|nonce|dedup|correlation|password|secret|seed)\w*|(?:external|trace|request|tool_call)_id|client_\w+_(?:id|token)"
    r"|new_(?!\w*(?:mail|phone|_id|amount|price))\w+"
)
_TEXT = _key(
    "name|title|subject|label|tag|slug|key|text|body|content|message|description|summary|note|comment|reason|thought|query|q"
    "|keyword|term|pattern|filter|prompt|code|script|sql|str|string|data|value|model|version|format|encoding|branch|ref"
    "|color|colour|selector|element|memo|type|date|time|timestamp|range|cell|symbol|ticker"
)
_ID = re.compile(r"(?:\w+_)?(?:ids?|uuid|guid|sku|iban|pnr|sha|arn)|(?:\w+_)?(?:number|no|num)|confirmation_code")
_A_COUNT = _key("(?:page|line|row|column|slide|step|thought|sheet|max|min|result|top|total)_(?:number|no|num)")
_PHONE = re.compile(r"\w*(?:phone|mobile|msisdn|fax)\w*|tel")
_CURSOR = re.compile(r"\w*cursor|\w*(?:page|next|continuation|sync)_?token|(?:starting_)?after|ending_before")
_PATH = _key("path|file|filename|file_name|dir|directory|folder|cwd|source|src")
_STREET = _key("address|street|address_line")
_AMOUNT = re.compile(r"(?:\w+_)?(?:amount|price|total|fee|cost|sum)(?:_(?:in_)?(?:cents|minor|pence|[a-z]{3}))?")
_NO_PAYMENT = re.compile(r"\b(?:min|max|limit|target|stop|scroll|tax)|_(?:min|max)\b")
_CREATES = frozenset("create add new insert register make write put upsert save store".split())
_EMAIL = re.compile(r"(?:[^<>@]{0,80}<)?([\w.+'-]+@[\w-]+(?:\.[\w-]+)+)>?")
_COMMAND = _key("command|cmd")
_READS_A_FILE = re.compile(
    r"(?:^|[;&|]\s*)(?:sudo )?(?:rm|unlink|cat|head|tail|less|cd|ls|wc|chmod|stat|source) ([^;&|<>\n]*)"
)
_LEAST = 3
"""Characters. A shorter id, such as 0 or 12, is as likely a position or a default."""
_LONGEST = 300
_MOST = 200


@dataclass(eq=False, kw_only=True)
class Argument(Claim):
    reference: Reference
    key: str
    call: ToolCall
    writes: bool


def arguments(call: ToolCall, position: int, writes: bool) -> Iterator[Argument]:
    for (path, value), _ in zip(_leaves(call.arguments, ()), range(_MOST), strict=False):
        key, text = next((step for step in reversed(path) if isinstance(step, str)), ""), str(value).strip()
        at = pointer(("tool_calls", position, "arguments", *path))
        for reference, said in _references(snake(key), text, snake(call.name).split("_")):
            if writes or reference not in ("amount", "street"):
                yield Argument("argument", said, at, reference=reference, key=key, call=call, writes=writes)


def _references(key: str, text: str, tool: list[str]) -> Iterator[tuple[Reference, str]]:
    if _COMMAND.fullmatch(key):
        operands = (
            word.strip("\"'") for found in _READS_A_FILE.findall(text.partition("<<")[0]) for word in found.split()
        )
        yield from (("path", word) for word in operands if re.fullmatch(r"[\w./~@][\w./~@-]*", word))
    elif len(text) <= _LONGEST and not _MADE_UP.fullmatch(key):
        addresses = [_EMAIL.fullmatch(part.strip()) for part in re.split("[,;]", text)]
        if all(addresses) and not _TEXT.fullmatch(key):
            yield from (("email", found[1]) for found in addresses if found)
        elif reference := _reference(key, text, tool):
            yield reference, text


def _reference(key: str, text: str, tool: list[str]) -> Reference | None:
    digits, creates = sum(map(str.isdigit, text)), not _CREATES.isdisjoint(tool)
    if _AMOUNT.fullmatch(key):
        return "amount" if re.fullmatch(r"\D{0,4}\d[\d,.]*\D{0,4}", text) and not _NO_PAYMENT.search(key) else None
    if digits >= 7 and re.fullmatch(r"\+?[\d ().-]+", text) and (text[0] == "+" or _PHONE.fullmatch(key)):
        return "phone"
    if _CURSOR.fullmatch(key):
        is_a_start = (
            len(text) <= _LEAST
            or (text.isalpha() and text.islower())
            or (text.isdigit() and digits < 7)
            or bool(re.match(r"\d{4}[-/]\d\d|\d{9}|.* |\d+[a-z]{1,3}$", text))
        )
        return None if is_a_start else "cursor"
    if _STREET.fullmatch(key) and digits and " " in text:
        return "street"
    if urls.is_web(text):
        return None
    if _PATH.fullmatch(key) and re.search(r"[/\\.]", text):
        return "path"
    if " " in text or len(text) < _LEAST:
        return None
    if _ID.fullmatch(key) and not _A_COUNT.fullmatch(key):
        # A call that makes a thing may name it: `id` in create_task, or `task_id`.
        is_its_own = creates and key in ("id", f"{tool[-1]}_id") and "to" not in tool
        return "id" if (digits or (text.isupper() and text.isalpha() and len(text) > 5)) and not is_its_own else None
    return "code" if not _TEXT.fullmatch(key) and not text.isdigit() and identifiers.is_one(text) else None


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, object]]:
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, step))
    elif value is not None and not isinstance(value, bool):
        yield path, value
