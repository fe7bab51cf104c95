"""One pass over a result, which puts each figure in its row and each row in its table.

an object                       a row; the objects in it are more of its columns
a list of objects or of lists   a table, headed by a `columns` beside it or by its first lines
an object of like objects       a table whose rows are named by their keys
an object of equal lists        a table by columns
a list of plain values          a table of one column
a long text                     its tables, and a row for each other sentence
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from processors.evidence import cells
from processors.evidence.decoding import decode
from processors.evidence.failures import failure
from processors.evidence.fields import is_serial
from processors.evidence.values import Document, Row, Table, Value
from processors.text import sentences, tables
from processors.text.figures import Amount, Figure, Moment, blanked, units
from processors.text.names import pointer, snake

_CELL = 60
"""Characters. A text no longer than this is a value of its row, and a longer one has sentences of its own."""
_LONG_ITEM = 400
_MAX_DEPTH = 100
_HEADINGS = ("columns", "headers", "header", "fields", "column_names", "cols", "keys")
_NIL = re.compile(r"[$€£]? ?[-–—] ?%?")
_DIGIT = re.compile(r"\d")
_NUMBER = re.compile(r"[^\w]{0,4}(?:[A-Z]{3} ?)?[\d.,\s]*\d(?:e[+-]?\d+)?[^\w]{0,3}(?:[^\W\d]{1,8}\W{0,2})?")
_YEAR = re.compile(r"\W*(?:19|20)\d\d\W*(?:\(\w\))?")
_LINE_NUMBER = re.compile(r"^ {0,8}\d{1,6}(?=\t|→)|^\d{1,3}[.)](?= )|\[\d{1,3}\]", re.MULTILINE)


class Walk:
    def __init__(self, document: Document, value: Any) -> None:
        self.documents, self.rows, self.tables = [document], list[Row](), list[Table]()
        self.top = self._row(document, "", {} if isinstance(value, str) else value)
        self._value(value, self.top, "", "", "", 0)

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

    def _value(self, value: Any, row: Row, label: str, key: str, at: str, depth: int, currency: str = "") -> None:
        if depth > _MAX_DEPTH:
            return
        if isinstance(value, dict):
            self._object(value, row, label, key, at, depth, currency)
        elif isinstance(value, list):
            self._list(value, row, label, key, at, depth, currency)
        elif isinstance(value, str):
            self._string(value, row, label, key, at, depth, currency)
        elif isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e30:
            if cells.is_epoch(value, key):
                self._string(str(value), row, label, key, at, depth, currency)
            else:
                self._add(cells.of_number(value, key), row, label, at, "", currency)
                if isinstance(value, int) and (value > 999 or is_serial(key)):
                    row.document.texts.append(str(value))
                if isinstance(value, int) and (is_serial(key) or key.endswith("year")):
                    row.names[label] = str(value)

    def _object(
        self, value: dict[str, Any], row: Row, label: str, key: str, at: str, depth: int, currency: str
    ) -> None:
        if depth and row.document.origin == "returned" and failure(value, is_row=True):
            self.documents.append(failed := Document(row.document.call, "error"))
            row = self._row(failed, at, value)
        row.is_an_object |= row.source is value
        named = value.get("currency") or value.get("currency_code") or value.get("currencyCode")
        currency = named.lower() if isinstance(named, str) else currency
        if _are_alike(value, dict):
            table = self._table(label)
            for name, item in value.items():
                line = self._row(row.document, at + pointer([name]), {name: item}, row, table)
                self._string(name, line, "", "", line.pointer, depth + 1)
                self._value(item, line, "", "", line.pointer, depth + 1, currency)
            return
        if _are_alike(value, list):
            table = self._table(label)
            for i, items in enumerate(zip(*value.values(), strict=True)):
                line = self._row(row.document, at, dict(zip(value, items, strict=True)), row, table)
                for name, item in line.source.items():
                    self._value(item, line, _words(name), snake(name), at + pointer([name, i]), depth + 1, currency)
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
                self._value(item, row, words, own, place, depth + 1, currency)
        if isinstance(unit := value.get("unit"), str) and (found := row.values[-len(value) :]):
            for one in found:
                if isinstance(one.figure, Amount) and one.label.endswith("value") and not one.figure.unit:
                    one.figure.unit = units.UNITS.get(unit.lower())

    def _list(self, items: list[Any], row: Row, label: str, key: str, at: str, depth: int, currency: str) -> None:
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
            self._value(item, line, label * is_plain, key * is_plain, line.pointer, depth + 1, currency)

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
        if len(lines) > first + 2 and _counts_rows([line[0] for line in lines[first:] if line]) and not keys[0]:
            keys[0] = "row_number"
        for j in (j for j in range(width) if _measures([line[j] for line in lines[first:] if j < len(line)])):
            keys[j] = keys[j] if "year" in keys[j] else f"{cells.MEASURE}{keys[j]}"
        table = self._table(name)
        for i, cells_ in enumerate(lines[first:], first):
            source = (
                dict(zip(heading, cells_, strict=True)) if len({*heading}) == len(cells_) == len(heading) else cells_
            )
            line = self._row(row.document, at if in_text else f"{at}/{i}", source, row, table)
            for j, cell in enumerate(cells_):
                place = at if in_text else f"{line.pointer}/{j}"
                if isinstance(cell, str) and j == 0 and len(cell) < 200 and not _NUMBER.fullmatch(cell):
                    line.names[labels[0]] = cell
                self._value(cell, line, labels[j], keys[j], place, depth + 2)
            for value in line.amounts:
                value.amount.sign = (
                    -1 if value.amount.bracketed and _NUMBER.fullmatch(value.text) else value.amount.sign
                )

    def _heading(self, title: str, document: Document, at: str) -> None:
        """A year or a number in a key or a heading is stated too, as in `sma_200`."""
        text = re.sub(r"(?<=[^\W\d])(?=\d)|_", " ", title)
        if found := cells.of_text(text):
            row = self._row(document, at, {title: None})
            for figure in found:
                named = replace(figure, form="name") if isinstance(figure, Amount) and figure.is_quantity else figure
                row.values.append(Value(named, row, text, at, text))

    def _string(self, text: str, row: Row, label: str, key: str, at: str, depth: int, currency: str = "") -> None:
        if (
            depth
            and text.endswith(("}", "]"))
            and (inner := decode(text)).whole
            and isinstance(inner.value, dict | list)
        ):
            self._value(inner.value, row, label, key, at, depth + 1, currency)
            return
        row.document.texts.append(text)
        text = cells.readable(text, key)
        if len(text) > _CELL or "\n" in text or not depth:
            self._text(text, row, label, at, depth)
            return
        if row.table and _NIL.fullmatch(text):  # an operand, but no stated figure
            row.values.append(Value(Amount(0, 0, 0), row, label, at))
            return
        if text.strip() and (
            not _NUMBER.fullmatch(text)
            or (_YEAR.fullmatch(text) and not key.startswith(cells.MEASURE))
            or is_serial(key)
        ):
            row.names[label] = text
        for figure in cells.of_text(text, key):
            self._add(figure, row, label, at, text, currency)

    def _text(self, text: str, row: Row, label: str, at: str, depth: int) -> None:
        grids = [grid for grid in tables.grids(text) if any(map(_has_amount, grid.rows)) or _is_headed(grid)]
        for grid in grids if depth < 20 else ():
            self._grid(list(grid.rows), row, label, at, depth + 10, in_text=True)
        taken = [*(grid[:2] for grid in grids), *(found.span() for found in _LINE_NUMBER.finditer(text))]
        prose = blanked(text, taken)
        found: list[Figure] = sorted([*cells.of_text(prose), *cells.fractions(prose)], key=lambda figure: figure.start)
        places = list(sentences.places(text)) if found else []
        for index, stated in groupby(found, key=lambda figure: bisect_right(places, (figure.start, len(text) + 1)) - 1):
            start, end = places[index]
            sentence = self._row(row.document, at, text[start:end], row)
            for figure in stated:
                figure.start, figure.end = figure.start - start, figure.end - start
                self._add(figure, sentence, label, at, sentence.source)

    def _add(self, figure: Figure, row: Row, label: str, at: str, text: str, currency: str = "") -> None:
        if currency and isinstance(figure, Amount):
            cells.priced(figure, label, currency)
        row.values.append(Value(figure, row, label, at, text))
        if not isinstance(figure, Moment) and figure.whole and figure.whole.end == figure.end:
            row.values[-1:] = [Value(figure.whole, row, label, at, text), row.values[-1]]

    @property
    def values(self) -> Iterator[Value]:
        return (value for row in self.rows for value in row.values)


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return (
        name
        if " " in name or not name.isidentifier()
        else snake(name).replace("_", " ")
        if not name.istitle()
        else name
    )


def _key(heading: str) -> str:
    """A heading as a field's name, with the unit that it has in brackets at its end."""
    if unit := units.of_heading(heading):
        return f"{snake(heading)}_{unit}"
    return "row_number" if heading.strip() == "#" else snake(heading)


def _heading(columns: list[Any]) -> list[str]:
    return [str(column.get("name", "") if isinstance(column, dict) else column) for column in columns]


def _has_amount(line: list[Any]) -> bool:
    return any(
        _NUMBER.fullmatch(cell) and not _YEAR.fullmatch(cell) and "000" not in cell[:6].strip("$€£'’ (")[:3]
        if isinstance(cell, str)
        else isinstance(cell, int | float) and not 1900 < cell < 2100
        for cell in line
    )


def _measures(column: list[Any]) -> bool:
    """Whether a 1960 in this column is an amount like the others, and no year."""
    years = sum(_YEAR.fullmatch(str(cell)) is not None for cell in column)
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
