"""What the reader's model replied, as data. Nothing in it is trusted yet."""

from __future__ import annotations

import json
import re
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from groundwire._wire import Problem, ReaderSummary, Tokens

MOST = 40
"""Faults, and workings, that are taken from one reply."""
_REASONING = re.compile(r"<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL)
_OPENING = re.compile(r'\{\s*"')

Entry = TypeVar("Entry", bound=BaseModel)
Words = Annotated[str, Field(max_length=2_000, coerce_numbers_to_str=True)]


def _remark(why: str | None) -> str:
    """On one line, and without half an emoji, which cannot be stored."""
    return " ".join((why or "").split())[:300].encode("utf-8", "replace").decode()


class Fault(BaseModel):
    claim: Words
    problem: Problem
    passage: Words | None = None
    term: Words | None = None
    formula: Words | None = None
    why: Annotated[str | None, AfterValidator(_remark)] = ""


class Working(BaseModel):
    claim: Words
    formula: Words


class Reading(BaseModel):
    """It is stored with its verdict, so that replay calls no model."""

    status: Literal["read", "skipped", "failed"]
    model: str
    reason: str | None = None
    """Why it was skipped, or how it failed."""
    question: str = ""
    """The digest of what was asked."""
    tokens: Tokens = Tokens()
    faults: list[Fault] = []
    workings: list[Working] = []
    malformed: int = 0

    def summary(self, discarded: int = 0) -> ReaderSummary:
        own = self.model_dump(include={"status", "model", "tokens", "reason"})
        return ReaderSummary(**own, discarded=discarded)


def _array_of(**members: Any) -> dict[str, Any]:
    return {"type": "array", "items": _object(**members), "maxItems": 20}


def _object(**members: Any) -> dict[str, Any]:
    """OpenAI's strict mode wants every member required, and no others."""
    return {"type": "object", "properties": members, "required": list(members), "additionalProperties": False}


_TEXT, _OPTIONAL = {"type": "string"}, {"type": ["string", "null"]}
SCHEMA = _object(
    faults=_array_of(
        claim=_TEXT,
        problem=_TEXT | {"enum": list(get_args(Problem))},
        passage=_OPTIONAL,
        term=_OPTIONAL,
        formula=_OPTIONAL,
        why=_TEXT,
    ),
    workings=_array_of(claim=_TEXT, formula=_TEXT),
)


def parse(content: str, model: str) -> Reading:
    """The JSON object may follow a model's reasoning or stand in a code fence. One bad entry spoils only itself."""
    text, document = _REASONING.sub("", content), None
    if opening := _OPENING.search(text):
        try:
            document, _ = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            document = None
    lists = [document.get(name) or [] for name in ("faults", "workings")] if document else []
    if not document or document.keys().isdisjoint(("faults", "workings")) or {*map(type, lists)} != {list}:
        return Reading(status="failed", model=model, reason="its reply is not the JSON that was asked for")
    faults, workings = _valid(Fault, lists[0]), _valid(Working, lists[1])
    malformed = sum(map(len, lists)) - len(faults) - len(workings)
    return Reading(status="read", model=model, faults=faults, workings=workings, malformed=malformed)


def _valid(kind: type[Entry], entries: list[Any]) -> list[Entry]:
    found = list[Entry]()
    for entry in entries[:MOST]:
        try:
            found.append(kind.model_validate(entry))
        except ValidationError:
            continue
    return found
