"""Which rows of a table a sentence names."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from processors.claims.layout import Scope
from processors.evidence.values import Row, Table, label_terms
from processors.text import terms
from processors.text.terms import Terms

_LONGEST_NAME = 8
"""Terms. More are a description."""


class Mention(NamedTuple):
    column: str
    name: str
    terms: Terms
    """Those of the name that the sentence has."""
    rows: list[Row]
    is_proper: bool


class Names:
    """It is built once for a table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._positions = {row: position for position, row in enumerate(table.rows)}
        self._by_term: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.periods: dict[str, set[str]] = defaultdict(set)
        """By kind: those that its rows are of."""
        for column, names in table.groups.items():
            for name in names:
                own = label_terms(name)
                for period in terms.periods(own):
                    self.periods[period[:2]].add(period)
                if len(names) > 1 and len(own) <= _LONGEST_NAME and "://" not in name:
                    for term in own - terms.periods(own):
                        self._by_term[term].append((column, name))

    @classmethod
    def of(cls, table: Table) -> Names:
        found: Names = table.memo.get(cls) or table.memo.setdefault(cls, cls(table))
        return found

    def mentions(self, scope: Scope) -> list[Mention]:
        """A name counts when all of it is there, or a word of it that is written as a name and that no other has."""
        found = {}
        for term in sorted(scope.terms):
            for column, name in (holders := self._by_term.get(term, []))[:200]:
                own = label_terms(name)
                is_proper = term in scope.proper and not name.islower()
                is_alone = sum(other == column for other, _ in holders[:20]) == 1
                is_telling = is_proper and is_alone and term.isalpha() and len(term) > 2 and _is_an_end(term, name)
                if (own <= scope.terms and not all(map(_is_short_number, own))) or is_telling:
                    found[column, name] = Mention(
                        column, name, own & scope.terms, self.table.groups[column][name], is_proper
                    )
        return [
            one
            for one in found.values()
            if not any(
                one.terms < other.terms and _stands_together(other, scope)
                for other in found.values()
                if other.column == one.column
            )
        ]

    def is_key(self, column: str) -> bool:
        return len(self.table.groups[column]) == sum(map(len, self.table.groups[column].values()))

    def rows_in(self, scope: Scope) -> list[Row]:
        """The rows that fit all that it names, by name or by period; if none does, those that fit any."""
        if self not in scope.memo:
            scope.memo[self] = self._rows_in(scope)
        return list(scope.memo[self])

    def _rows_in(self, scope: Scope) -> list[Row]:
        by_column: dict[str, set[Row]] = defaultdict(set)
        for mention in self.mentions(scope):
            by_column[mention.column].update(mention.rows)
        for kind, known in self.periods.items():
            if len(known) > 1 and (said := known & scope.terms):
                by_column[kind] = {row for row in self.table.rows if row.terms & said}
        chosen = (set.intersection(*by_column.values()) or set.union(*by_column.values())) if by_column else set()
        return sorted(chosen, key=self._positions.__getitem__)


def _stands_together(mention: Mention, scope: Scope) -> bool:
    """The words of "red blue" may all be in a sentence that speaks of red and then of blue."""
    said = terms.in_order(scope.text)
    return any(mention.terms <= {*said[i : i + len(mention.terms) + 1]} for i in range(len(said)))


def _is_short_number(term: str) -> bool:
    return term.isdigit() and len(term) < 3


def _is_an_end(term: str, name: str) -> bool:
    """People shorten a name to its first word or its last, if all its words have capitals."""
    words = name.split()
    return all(not word.islower() or len(word) < 4 for word in words) and term in terms.terms(f"{words[0]} {words[-1]}")
