"""Each rule's id, what it proves, its examples, and its record on labelled data."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    answers: int
    """How many were checked."""
    flags: int
    right: int
    """The flags that fall on a marked fault."""


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    effect: Literal["catches", "backs", "notes"]
    proves: str
    prompt: str | None = None
    calls: list[dict[str, Any]]
    reading: dict[str, Any] | None = None
    """What a reader replies about either answer."""
    proposed: str | None = None
    """The tool of which `example` and `leaves` are the arguments, if they are no answers."""
    example: Any
    leaves: Any
    record: dict[str, Record] = {}
    """By data set, for a rule that catches. `python benchmarks/accuracy FOLDER --record` measures it."""


@cache
def rules() -> dict[str, Rule]:
    folder = files(__package__)
    measured = json.loads(folder.joinpath("record.json").read_bytes())
    found = {entry["id"]: Rule(**entry) for entry in yaml.safe_load(folder.joinpath("catalogue.yaml").read_bytes())}
    for rule in (one for one in found.values() if one.effect == "catches"):
        for name, data in measured.items():
            right, flags = data["rules"].get(rule.id, (0, 0))
            rule.record[name] = Record(answers=data["answers"], flags=flags, right=right)
    return found
