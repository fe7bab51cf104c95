"""The things in a result that an object of a JSON answer may describe, each with all its values however they nest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from processors.evidence.calls import Call
from processors.evidence.decoding import leaves
from processors.evidence.values import Row
from processors.text.data import Datum, flattened

_SAMPLE = 20
"""Rows that show whether a column repeats a value."""


@dataclass(eq=False)
class Entity:
    """A record, or a row of a table in any shape."""

    call: Call
    row: Row
    parent: Entity | None = None
    peers: list[Entity] = field(default_factory=list)
    """The rows of its table, itself among them."""

    @cached_property
    def data(self) -> list[Datum]:
        source: Any = self.row.source
        if (
            isinstance(source, dict)
            and self.row.table
            and len(source) == 1
            and isinstance(inner := next(iter(source.values())), dict)
        ):
            source = {"name": next(iter(source)), **inner}  # a table whose rows are named by their keys
        return list(flattened(source))

    @cached_property
    def spellings(self) -> set[str]:
        """Its values, folded; and two short neighbours as one, such as a first and last name or a carrier and number."""
        short = [one if len(one.folded) <= 20 and one.flag is None else None for one in self.data[:40]]
        joined = (a.folded + b.folded for a, b in pairwise(short) if a and b and a.folded.isalpha())
        return {datum.folded for datum in self.data if len(str(datum.value)) < 500}.union(joined)

    @cached_property
    def subject(self) -> Datum | None:
        """Its first value, if that is written as a name, and tells its table's rows apart or is what the call asked for."""
        first = next(iter(self.data), None)
        if not first or not isinstance(first.value, str) or first.value.islower() or first.is_prose:
            return None
        column = [one.folded for peer in self.peers[:_SAMPLE] for one in peer.data[:1] if one.path == first.path]
        is_a_key = len(set(column)) == len(column) > 1
        return first if is_a_key or any(value == first.value for _, value in leaves(self.call.arguments)) else None

    @property
    def surroundings(self) -> Iterator[Datum]:
        """Its own values, and those of what it stands in."""
        yield from self.data
        yield from self.parent.surroundings if self.parent else ()


def entities(call: Call, rows: list[Row]) -> list[Entity]:
    found: dict[Row | None, Entity] = {}
    peers: dict[object, list[Entity]] = {}
    for row in rows:
        is_a_heading = isinstance(row.source, dict) and list(row.source.values()) == [None]
        if isinstance(row.source, dict) and row.source and not is_a_heading and row.document.origin == "returned":
            found[row] = entity = Entity(call, row, found.get(row.parent), peers.setdefault(row.table or row, []))
            entity.peers.append(entity)
    return list(found.values())
