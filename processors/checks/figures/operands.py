"""The operands that a figure's sentence is about: backed figures around it, and values that share its words."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from processors import thresholds
from processors.checks.figures import arithmetic, relevance
from processors.checks.figures.aggregates import term
from processors.checks.figures.arithmetic import MAX_OPERANDS, Term
from processors.checks.figures.names import Names
from processors.checks.figures.standing import stated_by
from processors.checks.origins import is_grounded
from processors.claims.figures import FigureClaim
from processors.evidence.values import Document, Row, Table, Value
from processors.evidence.view import Evidence
from processors.text import terms
from processors.text.figures import Amount
from processors.text.figures.units import PERCENT

_NEARBY = 6
"""Figures on either side."""
_LONGEST_LIST = 60
_SMALL_DOCUMENT = 16
_PER = {"year": (12, 52, 365, 4), "month": (12, 30), "week": (7, 5, 52), "day": (7, 24, 30, 365)}


class Backed(NamedTuple):
    claim: FigureClaim
    term: Term


def remember(claim: FigureClaim, result: Term, evidence: Evidence) -> None:
    """A derived figure may be the next one's operand."""
    evidence.memo["derived", claim] = Term.of(claim.amount.whole or claim.amount, result.source)


def operand(claim: FigureClaim, evidence: Evidence) -> Term | None:
    """The writer's own small counts are operands too: "3 tickets at $129.50"."""
    if not (isinstance(said := claim.figure, Amount) and said.is_quantity):
        return None
    if source := stated_by(claim, evidence).value:
        is_rounded = (
            isinstance(source.figure, Amount) and abs(source.figure.value - said.value) < said.step * said.scale
        )
        return (
            Term(source.amount.value * (-1 if said.negative else 1), said.unit, source)
            if is_rounded
            else Term.of(said.whole or said, source)
        )
    is_own = claim.is_small or (claim.sentence.is_advice and said.significant <= 2)
    return evidence.memo.get(("derived", claim)) or (Term.of(said) if is_own else None)


def backed(claim: FigureClaim, evidence: Evidence) -> list[Backed]:
    if (key := ("backed", claim)) not in evidence.memo:
        around = claim.prose.figures[max(claim.position - _NEARBY, 0) : claim.position + _NEARBY + 1]
        near = (
            one
            for one in around
            if one is not claim and abs(one.figure.start - claim.figure.start) < thresholds.OPERAND_REACH
        )
        evidence.memo[key] = [Backed(one, found) for one in near if (found := operand(one, evidence))]
    return list(evidence.memo[key])


def in_line(claim: FigureClaim, evidence: Evidence) -> Iterator[list[Term]]:
    """The backed figures of its sentence or row; of its column; and the last of each item of the list that it sums up."""
    figures, unit = claim.prose.figures, claim.amount.unit
    groups = [claim.fellows]
    if claim.scope.has("total", "mean"):
        above = [
            one
            for one in figures[max(claim.position - 8 * _LONGEST_LIST, 0) : claim.position]
            if one.sentence is not claim.sentence
        ]
        listed = [
            one
            for one in above
            if one.sentence.block == above[-1].sentence.block and getattr(one.figure, "unit", 0) == unit
        ]
        alike = [one for one in listed if claim.column is None or one.column == claim.column]
        groups.append(list({one.sentence: one for one in alike}.values()))
    for group in groups:
        if len(found := [one for member in group if (one := operand(member, evidence))]) > 1:
            yield found


def rows_of(claim: FigureClaim, table: Table, evidence: Evidence) -> list[Row]:
    """The rows that the sentence names, that its other figures are from, or that share most of its words."""
    if named := Names.of(table).rows_in(claim.scope):
        best = [row for row, _ in relevance.rows(claim, evidence)[:2] if row.table is table and row not in named]
        return [*named, *best] if len(named) < 3 else named
    sources = (stated_by(one, evidence).value for one in claim.fellows)
    shared = [row for row, _ in relevance.rows(claim, evidence) if row.table is table][:3]
    return list(dict.fromkeys([*(value.row for value in sources if value and value.row.table is table), *shared]))


def labelled(claim: FigureClaim, evidence: Evidence) -> list[Term]:
    """Of the records and sentences that share most with it: the values whose own label or clause does."""
    if (key := ("labelled", claim)) not in evidence.memo:
        rows = [(row, score) for row, score in relevance.rows(claim, evidence) if usable([row.document], evidence)]
        best = [
            row
            for row, score in rows[:4]
            if score * 2 >= rows[0][1]
            and not (row.table and len(row.table.rows) > 1 and not row.is_sentence and len(rows) > 4)
        ]
        values = [value for row in best for value in _telling(row, claim)]
        evidence.memo[key] = [*map(term, values[:8])]
    return list(evidence.memo[key])


def nearest(claim: FigureClaim, evidence: Evidence) -> list[Term]:
    """A dozen operands of every kind, the likeliest first."""
    near = backed(claim, evidence)
    own = [one.term for one in sorted(near, key=lambda one: abs(one.claim.position - claim.position))]
    beside = [
        term(value)
        for one in own[:3]
        if one.source and len(one.source.row.amounts) <= 6
        for value in one.source.row.amounts
    ]
    given = [term(value) for value in evidence.given_values[-6:] if value in value.row.amounts]
    small = [
        term(value)
        for catalog in evidence.catalogs[-1:]
        for document in usable(catalog.documents[:-4:-1], evidence)
        if len(document.rows) <= _SMALL_DOCUMENT
        and len(values := [one for row in document.rows for one in row.amounts]) <= _SMALL_DOCUMENT
        for value in values
    ]
    every = [*own[:6], *labelled(claim, evidence), *given, *beside, *own[6:], *small]
    return list({abs(one.value): one for one in reversed(every) if one.value}.values())[::-1][: MAX_OPERANDS + 4]


def pairs(claim: FigureClaim, evidence: Evidence) -> Iterator[Term]:
    own = nearest(claim, evidence)
    for a, b in combinations(own, 2):
        yield from arithmetic.of_pair(a, b)
    for constant in constants(claim):
        yield from (
            result for one in own for result in arithmetic.of_pair(one, constant) if result.step in ("product", "ratio")
        )
    yield from (next(arithmetic.compared(Term(100, one.unit), one)) for one in own if one.unit == PERCENT)


def constants(claim: FigureClaim) -> list[Term]:
    """Twelve months and the like, for a sentence that speaks of a year, a month, a week or a day."""
    said = {term.removesuffix("li").replace("annual", "year").replace("dai", "day") for term in claim.scope.terms}
    return [Term(number, None) for number in sorted({number for word in said for number in _PER.get(word, ())})]


def usable(documents: list[Document], evidence: Evidence) -> list[Document]:
    return [
        one
        for one in documents
        if one.origin == "returned" and evidence.seen(one.call).backs and is_grounded(one.call, evidence)
    ]


def _telling(row: Row, claim: FigureClaim) -> list[Value]:
    named = [value for value in row.amounts if value.label_terms & claim.scope.terms - terms.periods(claim.scope.terms)]
    return row.amounts[:6] if row.is_sentence or len(row.amounts) <= 4 else named[:6]
