"""JSON Schemas that users write, checked so that none can freeze the sidecar or make it fetch anything.

Patterns run on a linear-time engine. Only look-arounds and back-references need backtracking, and that is bounded.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time
from typing import Annotated, Any

import jsonschema_rs
from pydantic import AfterValidator, AnyUrl

from processors.gateway.mismatches import mismatches

_LETTERS = r"\p{L}\p{M}\p{N}_"
_CLASS_OR_ESCAPE = re.compile(r"\[(?:\\.|[^\]\\])*+\]|\\.")
_DRAFT = re.compile(r"https?://json-schema\.org/(?:draft-(0[467])|draft/(2019-09|2020-12))/schema#?")
_DURATION = re.compile(
    r"[+-]?P(?=.)(?:{n}Y)?(?:{n}M)?(?:{n}W)?(?:{n}D)?(?:T(?=.)(?:{n}H)?(?:{n}M)?(?:{n}S)?)?".format(
        n=r"[0-9]++(?:\.[0-9]++)?"
    )
)


def _valid(schema: dict[str, Any]) -> dict[str, Any]:
    try:
        jsonschema_rs.meta.validate(_in_known_drafts(_encodable(schema)))
    except jsonschema_rs.ValidationError as error:
        raise ValueError(f"not a JSON Schema: {error.message[:200]}") from None
    return schema


Schema = Annotated[dict[str, Any], AfterValidator(_valid)]


def violations(schema: dict[str, Any], value: Any, name: str) -> list[str]:
    if not schema:
        return []
    try:
        validator = jsonschema_rs.validator_for(
            _in_any_script(_in_known_drafts(_encodable(schema))),
            validate_formats=True,
            formats=_FORMATS,
            retriever=_never,
        )
    except (jsonschema_rs.ValidationError, jsonschema_rs.ReferencingError) as error:
        return [f"The schema of {name} has a bad pattern, or a $ref to no part of itself: {error.message[:200]}"]
    return [f"{mismatch}." for mismatch in mismatches(validator.iter_errors(_encodable(value)), name)]


def _never(uri: str) -> Any:
    raise ValueError("nothing is fetched")


def _encodable(value: Any) -> Any:
    """Without half an emoji, which JSON allows and UTF-8 does not."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode("utf-8", "replace"))


def _in_known_drafts(schema: Any) -> Any:
    """With each `$schema` naming a draft that the library has, as it would fetch any other. The default is the latest."""
    if isinstance(schema, list):
        return [_in_known_drafts(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    known = {name: item if name in ("const", "enum") else _in_known_drafts(item) for name, item in schema.items()}
    if isinstance(named := known.get("$schema"), str):
        old, new = found.groups() if (found := _DRAFT.fullmatch(named)) else (None, "2020-12")
        known["$schema"] = (
            f"http://json-schema.org/draft-{old}/schema#" if old else f"https://json-schema.org/draft/{new}/schema"
        )
    return known


def _in_any_script(schema: Any, key: str = "") -> Any:
    r"""With `\w` meaning a letter of any script, as it does to the pydantic model that the schema may come from."""

    def widened(found: re.Match[str]) -> str:
        inner = re.sub(r"\\.", lambda escape: _LETTERS if escape[0] == r"\w" else escape[0], found[0])
        return f"[{inner}]" if found[0] == r"\w" else inner

    if isinstance(schema, dict):
        return {
            name: item if name in ("const", "enum") else _in_any_script(item, name) for name, item in schema.items()
        }
    if isinstance(schema, list):
        return [_in_any_script(item) for item in schema]
    return _CLASS_OR_ESCAPE.sub(widened, schema) if key == "pattern" and isinstance(schema, str) else schema


def _read_by(parse: Callable[[str], object]) -> Callable[[str], bool]:
    def fits(text: str) -> bool:
        with suppress(ValueError):
            return parse(text) is not None
        return False

    return fits


_FORMATS = {
    "date-time": _read_by(datetime.fromisoformat),
    "time": _read_by(time.fromisoformat),
    "duration": _read_by(_DURATION.fullmatch),
    "uri": _read_by(lambda text: None if " " in text else AnyUrl(text)),
}
"""The standard refuses values that pydantic writes: a time with no zone, `PT1.5S`, `-P1D`, and a `|` in a URL's query."""
