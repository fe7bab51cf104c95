"""The operands that a figure's sentence is about: backed figures around it, and values that share its words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from processors import thresholds
from processors.checks.figures import arithmetic, relevance
from processors.checks.figures.aggregates import term
from processors.checks.figures.arithmetic import MAX_OPERANDS, Pool, Term
from processors.checks.figures.columns import mentions
from processors.checks.figures.names import Names
from processors.checks.figures.standing import stated_by
from processors.checks.origins import is_grounded
from processors.claims.figures import FigureClaim
from processors.evidence.values import Document, Row, Table, Value
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount
from processors.text.figures.units import PERCENT

_NEARBY = 6
"""Figures on either side."""
_LONGEST_LIST = 60
_SMALL_DOCUMENT = 16
_A_RATE = re.compile(r"\**(?: (?:an?|per|each)\b|/)")
_PER = {"year": (12, 52, 365, 4), "month": (12, 30), "week": (7, 5, 52, 4), "day": (7, 24, 30, 365)}


class Backed(NamedTuple):
    claim: FigureClaim
    term: Term


def remember(claim: FigureClaim, result: Term, evidence: Evidence) -> None:
    """A derived figure may be the next one's operand."""
    evidence.memo["derived", claim] = Term.of(claim.amount.whole or claim.amount, result.source)._replace(is_said=True)
    evidence.memo.setdefault(("results", claim.prose), {}).setdefault((claim.amount.value, claim.amount.unit), result)


def is_remembered(claim: FigureClaim, evidence: Evidence) -> bool:
    return ("derived", claim) in evidence.memo


def forget(claim: FigureClaim, evidence: Evidence) -> None:
    """Since its operands were gathered, more of them may have been derived."""
    for name in ("backed", "nearest"):
        evidence.memo.pop((name, claim), None)


def repeated(claim: FigureClaim, evidence: Evidence) -> Term | None:
    """How the same figure was worked out elsewhere in the answer."""
    found: Term | None = evidence.memo.get(("results", claim.prose), {}).get((claim.amount.value, claim.amount.unit))
    return found


def columns_of(claim: FigureClaim, table: Table) -> list[str]:
    """Those that its clause names."""
    said = claim.clause.terms | terms.terms(claim.text)
    return [
        label for label, cells in table.columns.items() if mentions(said, cells[0].label_terms - terms.periods(said))
    ][:4]


def operand(claim: FigureClaim, evidence: Evidence) -> Term | None:
    """The writer's own small counts are operands too: "3 tickets at $129.50"."""
    if not (isinstance(said := claim.figure, Amount) and said.is_quantity):
        return None
    if source := stated_by(claim, evidence).value:
        exact = source.figure.value if isinstance(source.figure, Amount) else said.value
        if abs(exact - said.value) < said.step * said.scale:  # the writer calculated before rounding
            return Term(-exact if said.negative else exact, said.unit, source, is_said=True)
        return Term.of(said.whole or said, source)._replace(is_said=True)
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
    if (key := ("nearest", claim)) not in evidence.memo:
        evidence.memo[key] = _nearest(claim, evidence)
    return list(evidence.memo[key])


def _nearest(claim: FigureClaim, evidence: Evidence) -> list[Term]:
    near = backed(claim, evidence)
    around = [one.term for one in sorted(near, key=lambda one: abs(one.claim.position - claim.position))]
    beside = [
        term(value)
        for one in around[:3]
        if one.source and len(one.source.row.amounts) <= 6
        for value in one.source.row.amounts
    ]
    given = [term(value) for value in evidence.given_values[-6:] if value in value.row.amounts]
    asked = [
        term(value)
        for call in dict.fromkeys(one.source.call for one in around if one.source)
        for walk in call.asides
        for value in walk.top.amounts
        if walk.top.document.origin == "argument" and value.label_terms & claim.scope.terms
    ]
    small = [
        term(value)
        for catalog in evidence.catalogs[-1:]
        for document in usable(catalog.documents[:-4:-1], evidence)
        if len(document.rows) <= _SMALL_DOCUMENT
        and len(values := [one for row in document.rows for one in row.amounts]) <= _SMALL_DOCUMENT
        for value in values
    ]
    every = [*around[:6], *labelled(claim, evidence), *given, *asked, *beside, *around[6:], *small]
    first = {abs(one.value): one for one in reversed(every) if one.value}
    return [first[value] for value in dict.fromkeys(abs(one.value) for one in every if one.value)][: MAX_OPERANDS + 4]


def is_of_retrieval(label: str) -> bool:
    """A chunk's page and score are about the search, and not about its subject."""
    return label.rpartition(" ")[2] in lexicon.words("of_retrieval")


def every_value(evidence: Evidence) -> Pool:
    """The amounts of the latest results."""
    if "amounts" not in evidence.memo:
        documents = usable(
            [document for catalog in evidence.catalogs[-2:] for document in catalog.documents[-20:]], evidence
        )
        rows = (row for document in documents for row in document.rows[:50])
        evidence.memo["amounts"] = Pool(
            term(value) for row in rows for value in row.amounts[:20] if not is_of_retrieval(value.label)
        )
    pool: Pool = evidence.memo["amounts"]
    return pool


def pairs(claim: FigureClaim, evidence: Evidence) -> Iterator[Term]:
    near = nearest(claim, evidence)
    for a, b in combinations(near, 2):
        yield from arithmetic.of_pair(a, b)
    yield from spread(claim, near)
    yield from (next(arithmetic.compared(Term(100, one.unit), one)) for one in near if one.unit == PERCENT)


def spread(claim: FigureClaim, operands: Iterable[Term]) -> Iterator[Term]:
    """From a year's worth to a month's, and the like."""
    for one, constant in product(operands, constants(claim)):
        if one.unit != PERCENT and (not one.unit or one.unit.dimension != "duration"):
            yield from (result for result in arithmetic.of_pair(one, constant) if result.step == "product")
            yield Term(one.value / constant.value, one.unit, one.source, "ratio", "{} / {}", (one, constant))


def is_a_multiple(claim: FigureClaim, evidence: Evidence) -> bool:
    """Of a rate in its sentence, as in "€12 a day, or €60 for your trip". The count may never have been written down."""
    rates = (operand(one, evidence) for one in claim.fellows if _A_RATE.match(one.after))
    times = (
        claim.amount.value / rate.value for rate in rates if rate and rate.value and rate.unit == claim.amount.unit
    )
    return any(1 < count <= 31 and abs(count - round(count)) < 1e-6 for count in times)


def own(claim: FigureClaim, evidence: Evidence) -> list[Term]:
    """The backed figures of its own sentence, the nearest first."""
    near = sorted(backed(claim, evidence), key=lambda one: abs(one.claim.position - claim.position))
    return [one.term for one in near if one.claim.sentence is claim.sentence][:4]


def against_their_like(claim: FigureClaim, evidence: Evidence) -> Iterator[Term]:
    """Each figure of its sentence against the values under the same label: in its short table, and in other results."""
    for one in own(claim, evidence):
        if one.source and (label := one.source.label) and not one.source.row.is_sentence:
            table = one.source.row.table
            alike = list(table.columns.get(label, ())) if table and len(table.rows) <= MAX_OPERANDS else []
            tops = (seen.index.returned.top for seen in evidence.observations[-8:] if seen.backs)
            alike += (top.cells[label] for top in tops if label in top.cells)
            for other in (other for other in map(term, alike) if other.value != one.value):
                yield from arithmetic.compared(one, other)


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
