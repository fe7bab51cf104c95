"""A value with its surroundings: the row, record or sentence that it stands in, and the table that the row is part of.

Backing means that a claim agrees with these surroundings, not only that its digits occur somewhere.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import msgspec

from processors.text import identifiers, terms
from processors.text.figures import Amount, Figure, Moment, figures
from processors.text.terms import Terms

if TYPE_CHECKING:
    from processors.evidence.index import Index

Origin: TypeAlias = Literal["returned", "argument", "code", "error", "generated"]
"""Who had a value first. All but the first are a model's: a plain argument, a part of a query or program or other text
among the arguments, a row that says that it failed, and a search service's own answer."""

_LONGEST_PASSAGE = 600
_SPARE = 7


@dataclass(eq=False)
class Document:
    """One result, or one long item of a list of results."""

    call: Index
    origin: Origin = "returned"
    texts: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    memo: dict[object, Any] = field(default_factory=dict)
    """What checks have worked out from it, which lasts as long as the index."""

    @cached_property
    def terms(self) -> Terms:
        return terms.terms(" ".join(self.texts))

    @cached_property
    def rows_by_identifier(self) -> dict[str, list[tuple[Row, str]]]:
        """Each short text as an identifier's key, with the rows and columns that have it."""
        found = defaultdict(list)
        for row in self.rows:
            for column, name in row.names.items():
                found[identifiers.key(name)].append((row, column))
        return dict(found)


@dataclass(eq=False)
class Row:
    """A record, a table's row or a sentence."""

    document: Document
    pointer: str
    source: Any
    """The object, cells or sentence that it was read from."""
    parent: Row | None = None
    table: Table | None = None
    names: dict[str, str] = field(default_factory=dict)
    """Its short texts by label, which say what it is about."""
    values: list[Value] = field(default_factory=list)
    children: list[Row] = field(default_factory=list)
    is_an_object: bool = False
    """`source` stands in the result as it is, at `pointer`."""

    @property
    def is_sentence(self) -> bool:
        return isinstance(self.source, str)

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
    def amounts(self) -> list[Value]:
        """Those that can be calculated with."""
        return [value for value in self.values if isinstance(value.figure, Amount) and value.figure.is_quantity]

    @cached_property
    def cells(self) -> dict[str, Value]:
        """The first amount under each label."""
        found: dict[str, Value] = {}
        for value in self.amounts:
            found.setdefault(value.label, value)
        return found

    @property
    def passage(self) -> str:
        return passage_of(self.source)


@dataclass(eq=False, slots=True)
class Value:
    figure: Figure
    row: Row
    label: str = ""
    """The keys above it in its record, or its column's heading."""
    pointer: str = ""
    text: str = ""
    """The cell or sentence that the figure's offsets count in."""

    @property
    def amount(self) -> Amount:
        assert isinstance(self.figure, Amount)
        return self.figure

    @property
    def call(self) -> Index:
        return self.row.document.call

    @property
    def label_terms(self) -> Terms:
        return label_terms(self.label)

    @property
    def fills_its_cell(self) -> bool:
        """Whether the cell is this figure and little else, as a column's cells are."""
        return isinstance(self.figure, Moment) or len(self.text) - (self.figure.end - self.figure.start) <= _SPARE

    @property
    def shown(self) -> str:
        return self.text[self.figure.start : self.figure.end] or f"{self.amount.signed:.12g}"


@dataclass(eq=False)
class Table:
    """Rows of one shape, in any of the ways that tools write them."""

    name: str
    rows: list[Row] = field(default_factory=list)
    memo: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.rows if not row.is_total]

    @cached_property
    def columns(self) -> dict[str, list[Value]]:
        found = defaultdict(list)
        for row in self.body:
            for label, value in row.cells.items():
                found[label].append(value)
        return dict(found)

    @cached_property
    def groups(self) -> dict[str, dict[str, list[Row]]]:
        """For each column of names, the rows of each name."""
        found: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in self.rows:
            for label, name in row.names.items():
                found[label][name].append(row)
        return {label: dict(names) for label, names in found.items()}


@lru_cache(maxsize=20_000)
def label_terms(label: str) -> Terms:
    """Of a heading or a name. A date in it stands for its day, weekday, month, quarter and year."""
    if not any(map(str.isdigit, label)):
        return terms.terms(label)
    dates = [found for found in figures(label) if isinstance(found, Moment) and not found.is_time]
    return terms.of_date(dates[0].days()[0]) if dates else terms.terms(label)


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
