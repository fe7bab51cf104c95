"""Every figure that the evidence states, with the row, record or sentence and the document that it stands in."""

from __future__ import annotations

import html
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from typing import Any

from processors.evidence.failures import failure
from processors.evidence.fields import is_identifier
from processors.evidence.observations import Observation
from processors.text import identifiers, tables, urls
from processors.text.figures import Amount, Figure, Moment, blanked, figures, units
from processors.text.figures.calendar import Date
from processors.text.names import snake

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-ZÀ-Ý\"“])|[\n。]")
_SCALE_NOTE = re.compile(
    r"(?:[$€£(_]|in |en |usd|eur|gbp|unit)\W{0,3}(thousands?|[mb]illions?|milliards?|milliers|bn|mn|[kmb]|000)(?![a-z\d])"
)
_ISO_DURATION = re.compile(r"PT(?=\d)(?:(\d{1,4})H)?(?:(\d{1,4})M)?(?:(\d{1,6})S)?")
_ENTITY = re.compile(r"&#?\w{2,8};")
_NIL = re.compile(r"[$€£]? ?[-–—] ?%?")
_CELL = 40
"""Characters. A text no longer than this is a value of its row, and a longer one has sentences of its own."""
_WORD = re.compile(r"[^\W\d_]{3,}")
_STOP_WORDS = frozenset(
    """the and for that with this from was were are has have had not but its their they which about also than then been
    will would can per into over more all any one two les des une est dans pour par sur qui que answer total""".split()
)


def stems(text: str) -> set[str]:
    return {word[:6].removesuffix("s") for word in set(_WORD.findall(text.lower())) if word not in _STOP_WORDS}


@dataclass(eq=False)
class Document:
    """One result, or one item of a list of results. `seen` is None for what the caller vouches for."""

    seen: Observation | None
    texts: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def stems(self) -> set[str]:
        return stems(" ".join(self.texts))


@dataclass(eq=False, slots=True)
class Row:
    """A table's row, a record or a sentence."""

    document: Document
    label: str
    amounts: list[Amount] = field(default_factory=list)
    table: list[Row] | None = None


class Ledger:
    def __init__(self, sources: Iterable[tuple[Observation | None, Any]]) -> None:
        """Each is a value, and the call that returned it; None for what the caller vouches for."""
        self.documents: list[Document] = []
        self.amounts: list[tuple[Amount, Row]] = []
        self.dates: dict[tuple[int, int], dict[int | None, Row]] = defaultdict(dict)
        """By month and day, then by year."""
        self.times: dict[int, list[Row]] = defaultdict(list)
        self.lengths: dict[int, Document] = {}
        """How many items some list has."""
        for seen, value in sources:
            if value is not None:
                self._value(value, "", self._row(self._document(seen), seen.tool if seen else ""), 0)

    @cached_property
    def scales(self) -> set[float]:
        """Those that a heading such as "in millions" gives to bare numbers."""
        return scales_named(text for document in self.documents for text in document.texts)

    @cached_property
    def identifiers(self) -> dict[str, Document]:
        return {key: doc for doc in reversed(self.documents) for key in identifiers.keys_in("\n".join(doc.texts))}

    def _document(self, seen: Observation | None) -> Document:
        self.documents.append(document := Document(seen))
        return document

    def _row(self, document: Document, label: str) -> Row:
        document.rows.append(row := Row(document, label))
        return row

    def _value(self, value: Any, key: str, row: Row, depth: int) -> None:
        document = row.document
        if isinstance(value, dict):
            if depth and failure(value):
                return
            record = self._row(document, key) if depth else row
            for name, item in value.items():
                document.texts.append(name)
                record.label += f" {name}"
                if any(map(str.isdigit, name)):
                    self._text(name.replace("_", " "), "", self._row(document, ""))
                self._value(item, snake(name), record, depth + 1)
            if depth and len(row.amounts) < 12 and row.document is document:
                row.amounts += record.amounts  # a booking's legs belong to the booking
        elif isinstance(value, list):
            self._list(value, key, row, depth)
        elif isinstance(value, str):
            document.texts.append(value)
            self._text(_readable(value), key, row)
            if cells := tables.comma_separated(value):
                self._list(cells, key, row, depth)
        elif isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e30:
            document.texts.append(str(value))
            self._number(value, key, row)

    def _list(self, items: list[Any], key: str, row: Row, depth: int) -> None:
        self.lengths.setdefault(len(items), row.document)
        cells = self._row(row.document, key) if depth else row
        table: list[Row] = []
        for item in items:
            if isinstance(item, list):
                table.append(line := self._row(row.document, ""))
                line.table = table
                self._list(item, key, line, 0)
            elif depth <= 1 and isinstance(item, dict | str) and len(str(item)) > 400:
                self._value(item, key, self._row(self._document(row.document.seen), key), depth + 1)
            elif isinstance(item, dict):
                self._value(item, key, row if depth else Row(row.document, key), depth + 1)
            else:
                self._value(item, key, cells, depth + 1)

    def _number(self, value: float, key: str, row: Row) -> None:
        decimals = len(f"{value:.10f}".rstrip("0").partition(".")[2])
        amount = Amount(0, 0, abs(value), 10.0**-decimals, unit=units.of_key(key), negative=value < 0, noun=key)
        if is_identifier(key):
            amount.form = "name"
        elif isinstance(value, int) and 1800 <= value <= 2100 and re.search("year|date|^$", key):
            amount.form = "year"
        elif (1e9 < value < 4e9 or 1e12 < value < 4e12) and re.search("time|date|_at$|^ts$|^dt$|created|updated", key):
            moment = datetime.fromtimestamp(value if value < 4e9 else value / 1000, UTC)
            self._text(f"{moment:%Y-%m-%d %H:%M}", "", row)
        self._add(amount, row)

    def _text(self, text: str, key: str, row: Row) -> None:
        if len(text) > _CELL or "\n" in text:
            self._sentences(text, key, row.document)
            return
        if len(row.label) < 300:
            row.label += f" {text}"
        if row.table and _NIL.fullmatch(text):
            row.amounts.append(Amount(0, 0, 0))  # an operand, which keeps the columns in line, but no stated figure
        for figure in figures(text):
            if isinstance(figure, Amount):
                figure.unit = figure.unit or units.of_key(key)
            self._figure(figure, text, key, row)

    def _sentences(self, text: str, key: str, document: Document) -> None:
        """Each one that has a figure is a row."""
        if not (found := figures(text)):
            return
        starts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
        for index, stated in groupby(found, key=lambda figure: bisect_right(starts, figure.start)):
            start, end = starts[index - 1], starts[index]
            row = self._row(document, f"{key} {text[start : min(end, start + 600)]}")
            for figure in stated:
                self._figure(figure, text, key, row)

    def _figure(self, figure: Figure, text: str, key: str, row: Row) -> None:
        if isinstance(figure, Moment):
            self._moment(figure, key, row)
            return
        parts = text[figure.start : figure.end].split(" ")
        if len(parts) > 1 and parts[1].isdigit():  # 12 400, or two cells
            figure.others += tuple(float(part) for part in parts if part.isdecimal())
        self._add(figure, row)

    def _moment(self, moment: Moment, key: str, row: Row) -> None:
        for reading in moment.readings:
            if isinstance(reading, Date):
                self.dates[reading.month, reading.day].setdefault(reading.year, row)
                self.amounts.append((Amount(0, 0, reading.day, form="ordinal"), row))
                if reading.year:
                    self.amounts.append((Amount(0, 0, reading.year, form="year"), row))
            else:
                self.times[reading].append(Row(row.document, key))

    def _add(self, amount: Amount, row: Row) -> None:
        self.amounts.append((amount, row))
        if amount.is_quantity:
            row.amounts.append(amount)
        if amount.whole:
            self.amounts.append((amount.whole, row))


def _readable(text: str) -> str:
    """Without URLs, whose digits are no figures, and with HTML entities and ISO 8601 durations spelled out."""
    if duration := _ISO_DURATION.fullmatch(text):
        parts = zip(duration.groups(), ("hours", "minutes", "seconds"), strict=True)
        return " ".join(f"{number} {unit}" for number, unit in parts if number)
    if "://" in text:
        text = blanked(text, list(urls.find(text)))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def scales_named(texts: Iterable[str]) -> set[float]:
    named = (found for text in texts for found in _SCALE_NOTE.findall(text.lower()))
    return {units.SCALES.get(name, 1e3) for name in named}
