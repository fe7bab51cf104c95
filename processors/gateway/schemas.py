"""JSON Schemas that users write, checked so that none can freeze the sidecar or make it fetch anything.

Patterns run on a linear-time engine. Only look-arounds and back-references need backtracking, and that is bounded.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time
from itertools import islice
from typing import Annotated, Any

import jsonschema_rs
from pydantic import AfterValidator

_LETTERS = r"\p{L}\p{M}\p{N}_"
_CLASS_OR_ESCAPE = re.compile(r"\[(?:\\.|[^\]\\])*+\]|\\.")


def _valid(schema: dict[str, Any]) -> dict[str, Any]:
    try:
        jsonschema_rs.meta.validate(_encodable(schema))
    except jsonschema_rs.ValidationError as error:
        raise ValueError(f"not a JSON Schema: {error.message[:200]}") from None
    except jsonschema_rs.ReferencingError:
        pass  # a `$schema` that is no known draft
    return schema


Schema = Annotated[dict[str, Any], AfterValidator(_valid)]


def violations(schema: dict[str, Any], value: Any, name: str) -> list[str]:
    if not schema:
        return []
    try:
        validator = jsonschema_rs.validator_for(
            _in_any_script(_encodable(schema)), validate_formats=True, formats=_FORMATS, retriever=_never
        )
    except (jsonschema_rs.ValidationError, jsonschema_rs.ReferencingError) as error:
        return [f"The schema of {name} has a bad pattern, or a $ref to no part of itself: {error.message[:200]}"]
    return [
        f"{name}{''.join(f'[{step}]' if isinstance(step, int) else f'.{step}' for step in error.instance_path)}: "
        f"{error.message[:300]}."
        for error in islice(validator.iter_errors(_encodable(value)), 20)
    ]


def _never(uri: str) -> Any:
    raise ValueError("nothing is fetched")


def _encodable(value: Any) -> Any:
    """Without half an emoji, which JSON allows and UTF-8 does not."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode("utf-8", "replace"))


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


_FORMATS = {"date-time": _read_by(datetime.fromisoformat), "time": _read_by(time.fromisoformat)}
"""The standard demands a time zone, which pydantic's own values often lack."""
