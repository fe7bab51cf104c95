"""Tables written as text: Markdown, a database shell's boxes, CSV and TSV, and columns lined up with spaces."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)?")
_RULE = re.compile(r"[\s|+:=─┼├┤┌┐└┘┬┴-]*[=─-]{2}[\s|+:=─┼├┤┌┐└┘┬┴-]*")
_BAR = re.compile(r"(?<!\\)[|│]")
_TIGHT_COMMA = re.compile(r"[,;](?:\S|(?<=,)$)")
_GAP = re.compile(r"\s{2,}")
_LONGEST_LINE = 2_000


class Grid(NamedTuple):
    start: int
    end: int
    rows: list[list[str]]


def cells(line: str) -> list[tuple[int, int]]:
    """Where the cells of a row with bars are."""
    bars = [-1, *(bar.start() for bar in _BAR.finditer(line)), len(line)]
    found = [(bars[i] + 1, bars[i + 1]) for i in range(len(bars) - 1)]
    return [cell for i, cell in enumerate(found) if 0 < i < len(found) - 1 or line[slice(*cell)].strip()]


def is_rule(line: str) -> bool:
    return len(line) < _LONGEST_LINE and _RULE.fullmatch(line) is not None


def _barred(line: str) -> list[str]:
    return [line[start:end].strip(" *`") for start, end in cells(line)] if "|" in line or "│" in line else []


def _tabbed(line: str) -> list[str]:
    return line.split("\t") if "\t" in line.strip() and not re.match(r"\s*\d+\t[^\t]*$", line) else []


def _separated(line: str) -> list[str]:
    """Prose has a space after its commas."""
    mark = max(",;", key=line.count)
    if '"' not in line:
        return line.split(mark) if f"{mark} " not in line else []
    is_prose = f"{mark} " in re.sub(r'"[^"]*"', "", line)
    return next(csv.reader([line.replace("\0", "")], delimiter=mark)) if mark in line and not is_prose else []


def _aligned(line: str) -> list[str]:
    return _GAP.split(line.strip()) if "  " in line.strip() else []


_READERS: tuple[Callable[[str], list[str]], ...] = (_barred, _tabbed, _separated, _aligned)


def grids(text: str) -> Iterator[Grid]:
    """In order. A table is two or more lines that split in the same way into the same number of cells."""
    if "\n" not in text:
        return
    lines = [_read(line) for line in _LINE.finditer(text) if line[0] and not is_rule(line[0])]
    lines = [line for i, line in enumerate(lines) if not (i and _names_an_index(text, lines[i - 1][1], line[1]))]
    for reader, group in groupby(lines, key=lambda line: line[0]):
        block = [(place, row) for _, place, row in group]
        if reader is _aligned and len(block) > 1:
            _fill_index(text, block)
        for _, alike in groupby(block if reader else (), key=lambda line: len(line[1])):
            places, rows = zip(*alike, strict=True)
            is_one_number = reader is _separated and re.search(r"\d,\d{3}\b", ",".join(rows[0]))
            if len(rows) > 1 and not is_one_number:
                yield Grid(places[0][0], places[-1][1], list(rows))


def _names_an_index(text: str, above: tuple[int, int], line: tuple[int, int]) -> bool:
    """pandas puts the names of an index on a line of their own, under the empty corner of the heading."""
    heading, names = text[slice(*above)], text[slice(*line)].rstrip()
    return 0 < len(names) <= len(heading) - len(heading.lstrip(" ")) and names[0].isalpha() and "  " in heading.strip()


def _fill_index(text: str, block: list[tuple[tuple[int, int], list[str]]]) -> None:
    """pandas gives its index no heading, and writes an outer level only when it changes."""
    (place, heading), (_, first) = block[:2]
    if (missing := len(first) - len(heading)) == 1 or text[place[0]] == " ":
        heading[:0] = [""] * missing
    for (_, above), (place, row) in pairwise(block[1:]):
        if text[place[0]] == " ":
            row[:0] = above[: max(len(above) - len(row), 0)]


def _read(line: re.Match[str]) -> tuple[object, tuple[int, int], list[str]]:
    text = line[0].rstrip("\r\n")
    may_split = "|" in text or "│" in text or "\t" in text or "  " in text.strip() or _TIGHT_COMMA.search(text)
    for reader in _READERS if may_split and len(text) < _LONGEST_LINE else ():
        if len(row := reader(text)) > 1:
            return reader, line.span(), row
    return None, line.span(), []
