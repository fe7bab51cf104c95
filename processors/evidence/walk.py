"""One pass over a result, which puts each cell in its row and each row in its table.

an object                       a row; the objects in it are more of its columns
a list of objects or of lists   a table, headed by a `columns` beside it or by its first lines
an object of like objects       a table whose rows are named by their keys
an object of equal lists        a table by columns
a list of plain values          a table of one column
a long text                     its tables, and a row for each other sentence that has a number
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from processors.evidence import cells
from processors.evidence.decoding import decode
from processors.evidence.failures import failure
from processors.evidence.fields import is_serial
from processors.evidence.values import NUMBER, YEAR, Cell, Document, Row, Table, Value
from processors.text import sentences, tables
from processors.text.figures import blanked, number_test, units
from processors.text.names import pointer, snake

_SENTENCE = 5
"""Spaces, from which a field that ends in a full stop is read as running text."""
_CELL = 60
"""Characters. A text no longer than this is a value of its row, and a longer one has sentences of its own."""
_NAME = 200
"""Characters that the first cell of a grid's row may have."""
_LONG_ITEM = 400
_MAX_DEPTH = 100
_REMEMBERED = 20_000
"""Characters of the longest text whose layout is cached."""
_SAMPLE = 200
"""Rows that show what a column holds."""
_HEADINGS = ("columns", "headers", "header", "fields", "column_names", "cols", "keys")
_DIGIT = re.compile(r"\d")
_FILE_VIEW = re.compile(r"^ {2,8}\d{1,6}(?:\t|→).*\n {2,8}\d{1,6}(?:\t|→)", re.MULTILINE)
"""Numbered lines, as `cat -n` prints them."""
_LINE_NUMBER = re.compile(r"\n(?: {0,8}\d{1,6}(?=\t|→)|\d{1,3}[.)](?= ))")
_CITATION = re.compile(r"\[\d{1,3}\]")


class Walk:
    def __init__(self, document: Document, value: Any) -> None:
        self.documents, self.rows, self.tables = [document], list[Row](), list[Table]()
        self.top = self._row(document, "", {} if isinstance(value, str) else value)
        self._value(value, self.top, "", "", "", 0)

    @classmethod
    def of_text(cls, document: Document, text: str) -> Walk:
        """With no rows: only its identifiers and words can be found."""
        document.texts.append(text)
        return cls(document, None)

    def _row(
        self, document: Document, at: str, source: Any, parent: Row | None = None, table: Table | None = None
    ) -> Row:
        self.rows.append(row := Row(document, at, source, parent, table))
        document.rows.append(row)
        if parent:
            parent.children.append(row)
        if table:
            table.rows.append(row)
        return row

    def _table(self, name: str) -> Table:
        self.tables.append(table := Table(name))
        return table

    def _value(self, value: Any, row: Row, label: str, key: str, at: str, depth: int, unit: str = "") -> None:
        if depth > _MAX_DEPTH:
            return
        if isinstance(value, dict):
            self._object(value, row, label, key, at, depth, unit)
        elif isinstance(value, list):
            self._list(value, row, label, key, at, depth, unit)
        elif isinstance(value, str):
            self._string(value, row, label, key, at, depth, unit)
        elif isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e30:
            if cells.is_a_moment(digits := str(value), key):
                self._string(digits, row, label, key, at, depth, unit)
            else:
                row.cells.append(Cell(value, row, label, key, at, unit))
                row.document.texts += [digits] * isinstance(value, int)

    def _object(self, value: dict[str, Any], row: Row, label: str, key: str, at: str, depth: int, unit: str) -> None:
        if depth and row.document.origin == "returned" and failure(value, is_row=True):
            self.documents.append(failed := Document(row.document.call, "error"))
            row = self._row(failed, at, value)
        row.is_an_object |= row.source is value
        named = value.get("currency") or value.get("currency_code") or value.get("currencyCode") or value.get("unit")
        unit = named.lower() if isinstance(named, str) else unit
        if _are_alike(value, dict):
            table = self._table(label)
            for name, item in value.items():
                line = self._row(row.document, at + pointer([name]), {name: item}, row, table)
                self._string(name, line, "", "", line.pointer, depth + 1)
                self._value(item, line, "", "", line.pointer, depth + 1, unit)
            return
        if _are_alike(value, list):
            table = self._table(label)
            for i, items in enumerate(zip(*value.values(), strict=True)):
                line = self._row(row.document, at, dict(zip(value, items, strict=True)), row, table)
                for name, item in line.source.items():
                    self._value(item, line, _words(name), snake(name), at + pointer([name, i]), depth + 1, unit)
            return
        heading = next((_heading(value[name]) for name in _HEADINGS if isinstance(value.get(name), list)), None)
        for name, item in value.items():
            row.document.texts.append(name)
            words, place = f"{label} {_words(name)}".strip(), at + pointer([name])
            if _DIGIT.search(name):
                self._heading(name, row.document, place)
            if heading and isinstance(item, list) and item and all(isinstance(line, list) for line in item):
                self._grid(item, row, words, place, depth, heading)
            else:
                is_measured_above = units.of_key(key) and not units.of_key(snake(name)) and not is_serial(snake(name))
                own = f"{snake(name)}_{key}" if is_measured_above else snake(name)  # latency_ms: {peak: 4200}
                self._value(item, row, words, own, place, depth + 1, unit)

    def _list(self, items: list[Any], row: Row, label: str, key: str, at: str, depth: int, unit: str) -> None:
        if items and all(isinstance(item, list) for item in items):
            self._grid(items, row, label, at, depth)
            return
        table = self._table(label)
        for i, item in enumerate(items):
            document = row.document
            if depth <= 1 and _is_long(item):
                self.documents.append(document := Document(document.call, document.origin))
            is_plain = not isinstance(item, dict)
            line = self._row(document, f"{at}/{i}", [item] if is_plain else item, row, table)
            self._value(item, line, label * is_plain, key * is_plain, line.pointer, depth + 1, unit)

    def _grid(
        self,
        lines: list[list[Any]],
        row: Row,
        name: str,
        at: str,
        depth: int,
        heading: list[str] | None = None,
        in_text: bool = False,
    ) -> None:
        first = 0 if heading else next((i for i, line in enumerate(lines[:6]) if _has_amount(line)), int(in_text))
        width = max(map(len, lines))
        heading = heading or [
            " ".join(str(line[i]) for line in lines[:first] if i < len(line)).strip() for i in range(width)
        ]
        for title in heading:
            row.document.texts.append(title)
            self._heading(title, row.document, at)
        labels = [
            f"{_words(title)}{' ' * i * (heading.count(title) > 1)}"
            for i, title in enumerate([*heading, *[""] * width][:width])
        ]
        labels = [label if labels.count(label) == 1 else label + " " * i for i, label in enumerate(labels)]
        keys = [_key(title) for title in labels]
        if len(lines) > first + 2 and _counts_rows([line[0] for line in lines[first:_SAMPLE] if line]) and not keys[0]:
            keys[0] = "row_number"
        for j in (j for j in range(width) if _measures([line[j] for line in lines[first:_SAMPLE] if j < len(line)])):
            keys[j] = keys[j] if "year" in keys[j] else f"{cells.MEASURE}{keys[j]}"
        table = self._table(name)
        for i, cells_ in enumerate(lines[first:], first):
            source = (
                dict(zip(heading, cells_, strict=True)) if len({*heading}) == len(cells_) == len(heading) else cells_
            )
            line = self._row(row.document, at if in_text else f"{at}/{i}", source, row, table)
            for j, cell in enumerate(cells_):
                place = at if in_text else f"{line.pointer}/{j}"
                is_text = isinstance(cell, str) and len(cell) < _NAME
                if is_text and j == 0 and not NUMBER.fullmatch(cell):
                    row.document.texts.append(cell)
                    line.cells.append(Cell(cells.readable(cell, keys[0]), line, labels[0], keys[0], place, kind="name"))
                elif is_text and len(cell) <= _CELL and not cell.endswith(("}", "]")):
                    row.document.texts.append(cell)
                    line.cells.append(Cell(cells.readable(cell, keys[j]), line, labels[j], keys[j], place, kind="grid"))
                else:
                    self._value(cell, line, labels[j], keys[j], place, depth + 2)

    def _heading(self, title: str, document: Document, at: str) -> None:
        """A year or a number in a key or a heading is stated too, as in `sma_200`."""
        text = re.sub(r"(?<=[^\W\d])(?=\d)|_", " ", title)
        if _DIGIT.search(text):
            row = self._row(document, at, {title: None})
            row.cells.append(Cell(text, row, text, pointer=at, kind="heading"))

    def _string(self, text: str, row: Row, label: str, key: str, at: str, depth: int, unit: str = "") -> None:
        if (
            depth
            and text.endswith(("}", "]"))
            and (inner := decode(text)).whole
            and isinstance(inner.value, dict | list)
        ):
            self._value(inner.value, row, label, key, at, depth + 1, unit)
            return
        row.document.texts.append(text)
        text = cells.readable(text, key)
        is_a_sentence = text.endswith(".") and text.count(" ") >= _SENTENCE
        if len(text) > _CELL or "\n" in text or is_a_sentence or not depth:
            self._text(text, row, label, at, depth)
        else:
            row.cells.append(Cell(text, row, label, key, at, unit))

    def _text(self, text: str, row: Row, label: str, at: str, depth: int) -> None:
        grids, said = (_layout if len(text) < _REMEMBERED else _layout.__wrapped__)(text)
        for grid in grids if depth < 20 else ():
            self._grid(list(grid.rows), row, label, at, depth + 10, in_text=True)
        for start, words in said:
            sentence = self._row(row.document, at, text[start : start + len(words)], row)
            sentence.cells.append(Cell(words, sentence, label, pointer=at, kind="sentence"))

    @property
    def values(self) -> Iterator[Value]:
        return (value for row in self.rows for value in row.values)


@lru_cache(maxsize=512)
def _layout(text: str) -> tuple[list[tables.Grid], list[tuple[int, str]]]:
    """A text's tables, and each other sentence that has a number, with its start. Every run repeats its system prompt."""
    prose = _CITATION.sub(_blank, _LINE_NUMBER.sub(_blank, f"\n{text}")[1:])
    found = () if _FILE_VIEW.search(text, 0, 1_000) else tables.grids(text)
    grids = [one for one in found if any(map(_has_amount, one.rows)) or _is_headed(one)]
    prose, has_a_number = blanked(prose, [grid[:2] for grid in grids]), number_test(prose)
    places = sentences.places(prose, having=has_a_number)
    return grids, [(start, words) for start, end in places if has_a_number(words := prose[start:end])]


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return (
        name
        if " " in name or not name.isidentifier()
        else snake(name).replace("_", " ")
        if not name.istitle()
        else name
    )


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].startswith("\n") + "\0" * len(found[0].removeprefix("\n"))


def _key(heading: str) -> str:
    """A heading as a field's name, with the unit that it has in brackets at its end."""
    if unit := units.of_heading(heading):
        return f"{snake(heading)}_{unit}"
    return "row_number" if heading.strip() == "#" else snake(heading)


def _heading(columns: list[Any]) -> list[str]:
    return [str(column.get("name", "") if isinstance(column, dict) else column) for column in columns]


def _has_amount(line: list[Any]) -> bool:
    return any(
        NUMBER.fullmatch(cell) and not YEAR.fullmatch(cell) and "000" not in cell[:6].strip("$€£'’ (")[:3]
        if isinstance(cell, str)
        else isinstance(cell, int | float) and not 1900 < cell < 2100
        for cell in line
    )


def _measures(column: list[Any]) -> bool:
    """Whether a 1960 in this column is an amount like the others, and no year."""
    years = sum(YEAR.fullmatch(str(cell)) is not None for cell in column)
    return 0 < years <= sum(_has_amount([cell]) for cell in column)


def _is_headed(grid: tables.Grid) -> bool:
    return len(grid.rows) > 2 and not any(re.search(r"\d\.\d", cell) for cell in grid.rows[0])


def _counts_rows(column: list[Any]) -> bool:
    return any(
        [str(cell).strip() for cell in column] == [str(i + first) for i in range(len(column))] for first in (0, 1)
    )


def _are_alike(value: dict[str, Any], kind: type) -> bool:
    items = list(value.values())
    if len(items) < 2 or not all(isinstance(item, kind) and item for item in items):
        return False
    if kind is dict:
        return all(item.keys() == items[0].keys() for item in items)
    return all(len(item) == len(items[0]) > 1 and not isinstance(item[0], dict | list) for item in items)


def _is_long(item: Any) -> bool:
    texts = item.values() if isinstance(item, dict) else [item]
    return sum(len(text) for text in texts if isinstance(text, str)) > _LONG_ITEM
