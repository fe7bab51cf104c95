"""Says where a value departs from its schema, in words that a model or a person can act on.

Of a union, the validator says only that no branch fits. This module reports the branch that the value was meant for.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from jsonschema_rs import ValidationError
from jsonschema_rs import ValidationErrorKind as Kind

_MOST, _LONGEST = 20, 400
_NOUNS = {"null": "null", "array": "an array", "object": "an object", "integer": "an integer"}


@dataclass(frozen=True)
class Mismatch:
    path: tuple[str | int, ...]
    """The field's name, then the steps into its value."""
    message: str
    wanted: tuple[str, ...] | None = None
    """What may stand at `path`, if the value there is of another type or is none of the fixed values."""
    found: str = ""
    is_fixed: bool = False
    """`wanted` lists values, not types."""

    def __str__(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path[1:])
        return f"{self.path[0]}{''.join(steps)}: {self.message}"


def mismatches(errors: Iterable[ValidationError], name: str) -> list[Mismatch]:
    return list(islice((one for error in errors for one in _explained(error, name)), _MOST))


def _explained(error: ValidationError, name: str) -> Iterator[Mismatch]:
    path, message = (name, *error.instance_path), _short(error.message)
    match error.kind:
        case Kind.AnyOf(branches) | Kind.OneOfNotValid(branches):
            yield from _of_union(path, [mismatches(branch, name) for branch in branches])
        case Kind.OneOfMultipleValid():
            yield Mismatch(
                path, f"{_json(error.instance)} fits more than one of the allowed forms, and must fit just one"
            )
        case Kind.Type(types):
            yield Mismatch(path, message, tuple(_NOUNS.get(one, f"a {one}") for one in types), _json(error.instance))
        case Kind.Enum(options):
            yield Mismatch(path, message, tuple(map(_json, options)), _json(error.instance), is_fixed=True)
        case Kind.Constant(expected):
            yield Mismatch(path, message, (_json(expected),), _json(error.instance), is_fixed=True)
        case Kind.FalseSchema():
            yield Mismatch(path, message, (), _json(error.instance))
        case _:
            yield Mismatch(path, message)


def _of_union(path: tuple[str | int, ...], branches: list[list[Mismatch]]) -> list[Mismatch]:
    """Branches are ruled out by the value's type, then by its tag. Of the rest, those nearest to the value are reported."""

    def wrong_kind(branch: list[Mismatch]) -> Mismatch | None:
        """A branch's fixed values say more than its type does."""
        wrong = [one for one in branch if one.path == path and one.wanted is not None]
        return max(wrong, key=lambda one: one.is_fixed, default=None)

    def wrong_tag(branch: list[Mismatch]) -> Mismatch | None:
        """A tag is a member that has just one value in each branch."""
        fixed = (one for one in branch if one.is_fixed and one.path[:-1] == path)
        return next((one for one in fixed if len(one.wanted or ()) == 1), None)

    for rules_out in (wrong_kind, wrong_tag):
        reasons = [reason for branch in branches if (reason := rules_out(branch))]
        if len(reasons) < len(branches):
            branches = [branch for branch in branches if not rules_out(branch)]
        elif len({reason.path for reason in reasons}) == 1 and (rules_out is wrong_kind or len(reasons) > 1):
            return [_none_of(reasons)]

    def distance(branch: list[Mismatch]) -> tuple[int, int]:
        """A missing or unknown member suggests another branch more than a member's wrong value does."""
        return sum(one.path == path for one in branch), len(branch)

    least = min(map(distance, branches))
    nearest = list(dict.fromkeys(tuple(branch) for branch in branches if distance(branch) == least))
    if len(nearest) == 1:
        return list(nearest[0])
    choices = " or ".join(f"({'; '.join(map(str, branch[:3]))})" for branch in nearest[:5])
    return [Mismatch(path, _short(f"no allowed form fits. Correct {choices}", 3 * _LONGEST))]


def _none_of(reasons: list[Mismatch]) -> Mismatch:
    wanted, found = tuple(dict.fromkeys(one for reason in reasons for one in reason.wanted or ())), reasons[0].found
    listed = " or ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]]))
    return Mismatch(reasons[0].path, _short(f"{found} is not {listed or 'allowed'}"), wanted, found)


def _json(value: Any) -> str:
    return _short(json.dumps(value, ensure_ascii=False, default=str), _LONGEST // 3)


def _short(text: str, longest: int = _LONGEST) -> str:
    """Cut in the middle, since a message begins with the value and ends with what is wrong."""
    return text if len(text) <= longest else f"{text[: longest // 2]}…{text[-(longest // 2) :]}"
