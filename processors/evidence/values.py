"""A value with its surroundings: the row, record or sentence that it stands in, and the table that the row is part of.

Backing means that a claim agrees with these surroundings, not only that its digits occur somewhere. A cell is read into
figures only when a claim leads to it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeAlias

import msgspec

from processors.evidence import cells
from processors.evidence.calls import Call
from processors.evidence.fields import is_serial
from processors.text import identifiers, terms
from processors.text.figures import Amount, Figure, Moment, calendar
from processors.text.terms import Terms

Origin: TypeAlias = Literal["returned", "argument", "code", "error", "generated"]
"""Who had a value first. All but the first are a model's: a plain argument, a part of a query or program or other text
among the arguments, a row that says that it failed, and a search service's own answer."""

NUMBER = re.compile(r"[^\w]{0,4}(?:[A-Z]{3} ?)?[\d.,\s]*\d(?:e[+-]?\d+)?[^\w]{0,3}(?:[^\W\d]{1,8}\W{0,2})?")
YEAR = re.compile(r"\W*(?:19|20)\d\d\W*(?:\(\w\))?")
NIL = re.compile(r"[$€£]? ?[-–—] ?%?")
_WORD = re.compile(r"[^\W_]{2,30}")
_CODE = re.compile(r"[A-Za-z0-9][\w.@-]{2,100}[A-Za-z0-9]", re.ASCII)
_LONGEST_PASSAGE = 600
_LONGEST_NAME = 8
"""Terms. More are a description."""
_SPARE = 7
_SAMPLE = 5


@dataclass(eq=False)
class Document:
    """One result, or one long item of a list of results."""

    call: Call
    origin: Origin = "returned"
    texts: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.texts)

    @cached_property
    def terms(self) -> Terms:
        return terms.terms(self.text)

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    @cached_property
    def words(self) -> list[str]:
        """Each once, in lower case."""
        return list(dict.fromkeys(_WORD.findall(self.lowered)))

    @cached_property
    def codes(self) -> list[str]:
        """What may be identifiers, each once."""
        return list(dict.fromkeys(code for code in _CODE.findall(self.text) if not code.isalpha()))

    @cached_property
    def identifiers(self) -> identifiers.Finder:
        return identifiers.Finder(self.text)


@dataclass(eq=False)
class Row:
    """A record, a table's row or a sentence."""

    document: Document
    pointer: str
    source: Any
    """The object, cells or sentence that it was read from."""
    parent: Row | None = None
    table: Table | None = None
    cells: list[Cell] = field(default_factory=list)
    children: list[Row] = field(default_factory=list)
    is_an_object: bool = False
    """`source` stands in the result as it is, at `pointer`."""

    @property
    def is_sentence(self) -> bool:
        return isinstance(self.source, str)

    @cached_property
    def names(self) -> dict[str, str]:
        """Its short texts by label, which say what it is about."""
        return {cell.label: str(cell.raw) for cell in self.cells if cell.is_a_name}

    @property
    def is_total(self) -> bool:
        return any(
            name.lower().startswith(("total", "grand total", "all ")) or name == "All" for name in self.names.values()
        )

    @cached_property
    def terms(self) -> Terms:
        if self.is_sentence:
            return terms.terms(self.source)
        return frozenset().union(*map(label_terms, self.names.values()))

    @cached_property
    def values(self) -> list[Value]:
        return [value for cell in self.cells for value in cell.values]

    @cached_property
    def amounts(self) -> list[Value]:
        """Those that can be calculated with."""
        return [value for value in self.values if value.is_quantity]

    def under(self, label: str) -> Value | None:
        """The first amount in this column."""
        return next((one for cell in self.cells if cell.label == label for one in cell.values if one.is_quantity), None)

    @property
    def ancestry(self) -> Iterator[Row]:
        """Itself, and the rows that it stands in."""
        row: Row | None = self
        while row:
            yield row
            row = row.parent

    @cached_property
    def passage(self) -> str:
        return passage_of(self.source)


@dataclass(eq=False, slots=True)
class Cell:
    """One leaf of a result, or one sentence of a long text."""

    raw: str | float
    row: Row
    label: str = ""
    """The keys above it in its record, or its column's heading."""
    key: str = ""
    """The last of them, in snake case."""
    pointer: str = ""
    unit: str = ""
    """The currency or the unit that its record names."""
    kind: Literal["field", "grid", "name", "heading", "sentence"] = "field"
    """A `name` heads its row of a grid, however long it is."""
    _values: list[Value] | None = None

    @property
    def is_a_name(self) -> bool:
        raw = self.raw
        if self.kind in ("name", "heading", "sentence"):
            return self.kind == "name"
        if not isinstance(raw, str):
            return isinstance(raw, int) and (is_serial(self.key) or self.key.endswith("year"))
        if not NUMBER.fullmatch(raw):
            return bool(raw.strip()) and not NIL.fullmatch(raw)
        return is_serial(self.key) or (YEAR.fullmatch(raw) is not None and not self.key.startswith(cells.MEASURE))

    @property
    def values(self) -> list[Value]:
        if self._values is None:
            self._values = [Value(figure, self) for figure in self._figures()]
        return self._values

    def _figures(self) -> list[Figure]:
        raw = self.raw
        if isinstance(raw, str) and self.row.table and NIL.fullmatch(raw):
            return [Amount(0, 0, 0)]  # a dash in a table is an operand
        found: list[Figure] = cells.of_text(raw, self.key) if isinstance(raw, str) else [cells.of_number(raw, self.key)]
        if self.kind == "heading":  # the 200 of `sma_200` is stated, but measures nothing
            return [replace(one, form="name") if isinstance(one, Amount) and one.is_quantity else one for one in found]
        for amount in (one for one in found if isinstance(one, Amount)):
            if self.unit:
                cells.give_unit(amount, self.label, self.unit)
            if amount.bracketed and self.kind == "grid" and NUMBER.fullmatch(str(raw)):
                amount.sign = -1
        return found


@dataclass(eq=False, slots=True)
class Value:
    figure: Figure
    cell: Cell

    @property
    def amount(self) -> Amount:
        assert isinstance(self.figure, Amount)
        return self.figure

    @property
    def is_quantity(self) -> bool:
        return isinstance(self.figure, Amount) and self.figure.is_quantity

    @property
    def row(self) -> Row:
        return self.cell.row

    @property
    def call(self) -> Call:
        return self.cell.row.document.call

    @property
    def label(self) -> str:
        return self.cell.label

    @property
    def label_terms(self) -> Terms:
        return label_terms(self.cell.label)

    @property
    def text(self) -> str:
        """The cell or sentence that the figure's offsets count in. Empty for a JSON number."""
        return self.cell.raw if isinstance(self.cell.raw, str) else ""

    @property
    def fills_its_cell(self) -> bool:
        """Whether the cell is this figure and little else, as a column's cells are."""
        spare = len(self.text) - (self.figure.end - self.figure.start)
        return not self.row.is_sentence and (isinstance(self.figure, Moment) or spare <= _SPARE)

    @property
    def shown(self) -> str:
        if isinstance(self.cell.raw, int):
            return str(self.cell.raw)
        minus = "-" * (isinstance(self.figure, Amount) and self.figure.negative)
        return minus + (self.text[self.figure.start : self.figure.end] or f"{self.amount.value:.12g}")


@dataclass(eq=False)
class Table:
    """Rows of one shape, in any of the ways that tools write them."""

    name: str
    rows: list[Row] = field(default_factory=list)
    _columns: dict[str, list[Value]] = field(default_factory=dict)

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.rows if not row.is_total]

    @cached_property
    def labels(self) -> list[str]:
        """Of its columns of amounts."""
        return list(dict.fromkeys(value.label for row in self.rows[:_SAMPLE] for value in row.amounts))

    def column(self, label: str) -> list[Value]:
        if label not in self._columns:
            self._columns[label] = [value for row in self.body if (value := row.under(label))]
        return self._columns[label]

    @cached_property
    def groups(self) -> dict[str, dict[str, list[Row]]]:
        """For each column of names, the rows of each name."""
        found: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in self.rows:
            for label, name in row.names.items():
                found[label][name].append(row)
        return {label: dict(names) for label, names in found.items()}

    @cached_property
    def keys(self) -> set[str]:
        """The columns in which no name stands twice."""
        return {label for label, names in self.groups.items() if all(len(rows) == 1 for rows in names.values())}

    @cached_property
    def names_by_term(self) -> dict[str, list[tuple[str, str]]]:
        """The names that tell its rows apart, each with its column."""
        found = defaultdict(list)
        for label, names in self.groups.items():
            for name in names if len(names) > 1 else ():
                if "://" not in name and len(own := label_terms(name)) <= _LONGEST_NAME:
                    periods = terms.periods(own)  # a title such as "Handbook for 2026" is of no period
                    for term in own if len(own - periods) < 2 else own - periods:
                        found[term].append((label, name))
        return dict(found)

    @cached_property
    def periods(self) -> Terms:
        """The days, weekdays, months, quarters and years that its rows are of."""
        return terms.periods(frozenset(self.names_by_term))


@lru_cache(maxsize=20_000)
def label_terms(label: str) -> Terms:
    """Of a heading or a name. A date in it stands for its day, weekday, month, quarter and year."""
    dated = next(calendar.dates(label), None)
    return terms.of_date(dated[2][0]) if dated else terms.terms(label)


def passage_of(source: Any) -> str:
    if not isinstance(source, str):
        source = msgspec.json.format(msgspec.json.encode(_shallow(source)), indent=0).decode()
    return str(source[:_LONGEST_PASSAGE])


def _shallow(value: Any, depth: int = 0) -> Any:
    """Enough of a record to fill a passage, however large the whole is."""
    if isinstance(value, dict):
        pairs = list(value.items())[:40] if depth < 3 else []
        return {_shallow(key): _shallow(item, depth + 1) for key, item in pairs}
    if isinstance(value, list):
        return [_shallow(item, depth + 1) for item in value[: 20 if depth == 0 else 3]] if depth < 3 else []
    if isinstance(value, int) and abs(value) >= 2**63:
        return str(value)
    return value[:_LONGEST_PASSAGE].encode(errors="replace").decode() if isinstance(value, str) else value
