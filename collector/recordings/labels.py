"""A labelled set in a file: CSV or JSON lines, with `case`, `label` and `judge`."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from collector.recordings.files import BadFile, read_text
from processors.release.judges import Rating

MAX_LABELS = 64 << 20
COLUMNS = ("case", "label", "judge")
_VERDICTS = {
    **dict.fromkeys("pass passed true yes y 1 1.0 good correct factual clean".split(), True),
    **dict.fromkeys("fail failed false no n 0 0.0 bad incorrect hallucinated intercepted".split(), False),
    "": None,
}

_Rows = Iterator[tuple[int, dict[str, Any]]]


def read(path: Path) -> list[Rating]:
    text = read_text(path, MAX_LABELS)
    ratings: dict[str, Rating] = {}
    try:
        for line, row in _json_rows(text) if text.lstrip().startswith(("{", "[")) else _csv_rows(text):
            if not (case := _text(row.get("case"))):
                raise ValueError(f"line {line}: it names no case")
            if case in ratings:
                raise ValueError(f"line {line}: the case {case!r} appears twice")
            ratings[case] = Rating(case, _verdict(row, "label", line), _verdict(row, "judge", line))
    except (ValueError, csv.Error) as error:
        raise BadFile(f"{path}: {error}") from None
    if not any(one.label is not None and one.judge is not None for one in ratings.values()):
        raise BadFile(f"{path}: no case has both a `label` and a `judge`")
    return list(ratings.values())


def _text(value: Any) -> str:
    return "" if value is None else str(value).strip()


def _names(keys: Iterable[str]) -> list[str]:
    return [key.strip().lower() for key in keys]


def _verdict(row: dict[str, Any], column: str, line: int) -> bool | None:
    said = _text(row.get(column))
    if (word := said.lower().removesuffix(".")) not in _VERDICTS:
        raise ValueError(f"line {line}: {column} is {said[:60]!r}; write pass or fail, or leave it empty")
    return _VERDICTS[word]


def _json_rows(text: str) -> _Rows:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.strip():
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                row = None
            if not isinstance(row, dict):
                raise ValueError(f"line {number}: not JSON lines, which have one whole object on each line")
            yield number, dict(zip(_names(row), row.values(), strict=True))


def _csv_rows(text: str) -> _Rows:
    """The delimiter is the one that gives the header, which may have a title above it."""
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        if header := next((names for names in map(_names, rows) if {*COLUMNS} <= {*names}), None):
            break
    else:
        raise ValueError(f"expected CSV with the columns {', '.join(COLUMNS)}, or JSON lines with those members")
    if any(header.count(column) > 1 for column in COLUMNS):
        raise ValueError(f"line {rows.line_num}: each of {', '.join(COLUMNS)} may head only one column")
    needed = max(map(header.index, COLUMNS)) + 1
    for cells in rows:
        if not any(map(str.strip, cells)) or _names(cells) == header:
            continue
        if len(cells) < needed or any(map(str.strip, cells[len(header) :])):
            raise ValueError(f"line {rows.line_num}: the header has {len(header)} cells, and this has {len(cells)}")
        yield rows.line_num, dict(zip(header, cells, strict=False))
