"""Which rows a sentence is about: those that it names, and those that share most of its words."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from processors.claims.layout import Scope
from processors.evidence.values import Row, Table, label_terms
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.terms import PERIODS, Terms

_COMMON_FROM = 200
"""A term that more rows than this have tells nothing."""
_BEST = 12


class Mention(NamedTuple):
    column: str
    name: str
    terms: Terms
    """Those of the name that the sentence has."""
    rows: list[Row]
    is_proper: bool


class Naming:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._mentions: dict[tuple[Table, Scope], list[Mention]] = {}
        self._holders: dict[str, list[Row]] = {}
        self._nearest: dict[Terms, list[Row]] = {}

    def nearest(self, words: Terms) -> list[Row]:
        """The rows that share most of these terms, the rarer the more: the best first, and of equals the latest."""
        if words not in self._nearest:
            scores = Counter[Row]()
            for term in sorted(words):
                if term not in self._holders:
                    catalogs = reversed(self._evidence.sources)
                    self._holders[term] = [row for one in catalogs for row in one.rows_by_term.get(term, ())]
                if 0 < len(holders := self._holders[term]) <= _COMMON_FROM:
                    self._evidence.budget.spend(len(holders) // 10)
                    scores.update(dict.fromkeys(holders, round(100 * math.log(2 + 10 / len(holders)))))
            self._nearest[words] = [row for row, _ in scores.most_common(_BEST)]
        return self._nearest[words]

    def mentions(self, table: Table, scope: Scope) -> list[Mention]:
        if (table, scope) not in self._mentions:
            self._mentions[table, scope] = _mentions(table, scope)
        return self._mentions[table, scope]

    def subjects(self, table: Table, scope: Scope) -> list[Mention]:
        """Without a category or one of two sides, which are mentioned for many reasons."""
        return [
            one
            for one in self.mentions(table, scope)
            if one.column in table.keys
            or (one.is_proper and len(table.groups[one.column]) > 2 and not lexicon.has(one.column, "category"))
        ]

    def rows(self, table: Table, scope: Scope) -> list[Row]:
        """Those that fit all that it names, by name or by period; if none does, those that fit any."""
        by_column: dict[str, dict[Row, None]] = defaultdict(dict)
        for mention in self.mentions(table, scope):
            by_column[mention.column] |= dict.fromkeys(mention.rows)
        for period in sorted(table.periods & scope.terms):
            if len(terms.periods(table.periods, period[:2])) > 1:
                by_column[period[:2]] |= dict.fromkeys(of_period(table, period))
        named = dict.fromkeys(row for rows in by_column.values() for row in rows)
        self._evidence.budget.spend(len(named) // 10)
        return [row for row in named if all(row in rows for rows in by_column.values())] or list(named)


def of_period(table: Table, period: str) -> list[Row]:
    return [row for column, name in table.names_by_term.get(period, ()) for row in table.groups[column][name]]


def _mentions(table: Table, scope: Scope) -> list[Mention]:
    """A name counts when all of it is there, or a word of it that is written as a name and that no other has."""
    found = {}
    for term in sorted(term for term in scope.terms if not term.startswith(PERIODS)):
        for column, name in (holders := table.names_by_term.get(term, []))[:_COMMON_FROM]:
            own, is_proper = label_terms(name), term in scope.proper and not name.islower()
            is_whole = own <= scope.terms and not all(one.isdigit() and len(one) < 3 for one in own)
            is_alone = is_proper and sum(other == column for other, _ in holders[:20]) == 1
            if is_whole or (is_alone and term.isalpha() and len(term) > 2 and _is_an_end(term, name)):
                found[column, name] = Mention(column, name, own & scope.terms, table.groups[column][name], is_proper)
    return [
        one
        for one in found.values()
        if not any(
            one.column == other.column and one.terms < other.terms and _stands_together(other, scope)
            for other in found.values()
        )
    ]


def _stands_together(mention: Mention, scope: Scope) -> bool:
    """The words of "red blue" may all be in a sentence that speaks of red and then of blue."""
    said = terms.in_order(scope.text)
    return any(mention.terms <= {*said[i : i + len(mention.terms) + 1]} for i in range(len(said)))


def _is_an_end(term: str, name: str) -> bool:
    """People shorten a name to its first word or its last, if all its words have capitals."""
    words = name.split()
    return all(not word.islower() or len(word) < 4 for word in words) and term in terms.terms(f"{words[0]} {words[-1]}")
