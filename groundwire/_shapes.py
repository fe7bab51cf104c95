"""Puts a corrected answer back into the types that the pipeline gave it in."""

from __future__ import annotations

import json
from dataclasses import is_dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_jsonable_python

Answer = TypeVar("Answer")


def rebuilt(answer: Answer, corrected: Any) -> Answer:
    """What was not corrected is the same object as before. Raises `ValidationError` if a model no longer fits."""
    sent, result = to_jsonable_python(answer), corrected
    if sent == corrected:
        return answer
    if isinstance(answer, BaseModel) or is_dataclass(answer):
        result = TypeAdapter(type(answer)).validate_json(json.dumps(corrected), by_alias=True, by_name=True)
    elif isinstance(answer, dict) and isinstance(corrected, dict) and len(sent) == len(answer):
        named = zip(answer.items(), sent, strict=True)
        result = {key: rebuilt(item, corrected[name]) for (key, item), name in named if name in corrected}
    elif isinstance(answer, list | tuple) and isinstance(corrected, list):
        items = list(map(rebuilt, _survivors(answer, sent, corrected), corrected))
        result = tuple(items) if isinstance(answer, tuple) else items
    elif corrected is not None and not isinstance(answer, str | int | float | dict | list | None):  # a date, a Decimal
        result = TypeAdapter(type(answer)).validate_python(corrected)
    return result  # type: ignore[no-any-return]


def _survivors(items: list[Any] | tuple[Any, ...], sent: list[Any], corrected: list[Any]) -> list[Any]:
    """The item that each corrected one was. Dropping keeps the order, so it is the likeliest of the next few."""
    found, position = [], 0
    for done, item in enumerate(corrected):
        spare = len(sent) - position - (len(corrected) - done)
        position = max(range(position, position + spare + 1), key=lambda i: _shared(sent[i], item)) + 1
        found.append(items[position - 1])
    return found


def _shared(one: Any, other: Any) -> int:
    if isinstance(one, dict) and isinstance(other, dict):
        return sum(1 + (other[key] == value) for key, value in one.items() if key in other) - len(
            one.keys() ^ other.keys()
        )
    return int(one == other)
