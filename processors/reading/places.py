"""Where the words that the reader quotes stand in the answer."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from processors.reading.sources import squashed
from processors.text.data import Path
from processors.text.names import pointer

_MARKUP = r"[\s*_`]"
_STARTS = r"(?:(?<![A-Za-z0-9])(?<!\d[.,])|(?![A-Za-z0-9])|(?<=[.,])(?!\d))"
_ENDS = r"(?:(?![A-Za-z0-9]|[.,]\d)|(?<![A-Za-z0-9])|(?<=\d)(?=[A-Za-z]))"


class Place(NamedTuple):
    path: str | None
    """None in an answer that is a string."""
    start: int
    end: int
    text: str
    line: str
    """The lines that it stands in; in JSON, with the value's keys."""


def places(claim: str, answer: Any) -> list[Place]:
    """Each place in a text; in JSON, the one value that has them, if only one does."""
    if isinstance(answer, str):
        return _in_text(claim, answer, None)
    written, ends = "", list[tuple[int, str, Any]]()
    for text, path, value in _written(answer, ()):
        written += squashed(text)
        ends += [] if path is None else [(len(written), pointer(path), value)]
    found = [place for _, at, value in ends for place in _in_text(claim, _spelled(value), at)]
    if len({place.path for place in found}) == 1:
        return found
    # With a key or a neighbouring value, as in `"name": "Alder", "price": 4120`. The last value is the one that is meant.
    wanted = squashed(claim).strip("{}[],")
    stops = [match.end() for match in re.finditer(rf"{re.escape(wanted)}(?=[,}}\]])", written)] if wanted else []
    last = [_place(at, _spelled(value), 0, len(_spelled(value))) for end, at, value in ends if [end] == stops]
    return last[:1]


def _in_text(claim: str, text: str, path: str | None) -> list[Place]:
    """Word for word, apart from spacing and emphasis."""
    letters = re.sub(_MARKUP, "", claim)
    if not any(map(str.isalnum, letters)) or letters not in re.sub(_MARKUP, "", text):
        return []
    pattern = _STARTS + f"{_MARKUP}*".join(map(re.escape, letters)) + _ENDS
    return [_place(path, text, *found.span()) for found in re.finditer(pattern, text)]


def _place(path: str | None, text: str, start: int, end: int) -> Place:
    line = text[:start].rpartition("\n")[2] + text[start:end] + text[end:].partition("\n")[0]
    return Place(path, start, end, text[start:end], f"{path} {line}" if path else line)


def _spelled(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _written(value: Any, path: Path) -> Iterator[tuple[str, Path | None, Any]]:
    if not isinstance(value, dict | list):
        yield _spelled(value), path, value
        return
    is_an_object = isinstance(value, dict)
    yield "{" if is_an_object else "[", None, None
    for i, (step, item) in enumerate(value.items() if isinstance(value, dict) else enumerate(value)):
        yield "," * bool(i) + f"{step}:" * is_an_object, None, None
        yield from _written(item, (*path, step))
    yield "}" if is_an_object else "]", None, None
