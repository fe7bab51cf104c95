"""The results that a figure may be, in pools from the most telling to the least.

said      backed figures of its own sentence, row or column; the rows and columns that it names; a table's totals
near      backed figures nearby; values that share its words or its unit; a table's natural parts
blind     any row of a document on its subject
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import Literal, NamedTuple

from cachetools import LRUCache

from processors.checks.figures import aggregates, arithmetic, operands, relevance
from processors.checks.figures.arithmetic import MAX_OPERANDS, Pool, Step, Term
from processors.claims.figures import FigureClaim
from processors.evidence.values import Document, Table, Value
from processors.evidence.view import Evidence
from processors.text import terms
from processors.text.figures.units import UNITS, Unit

_TABLES, _DOCUMENTS = 4, 3


class Tiered(NamedTuple):
    tier: Literal["said", "near", "blind"]
    pool: Pool
    meant: frozenset[Step] = frozenset()
    """The steps that need no word to announce them."""


def pools(claim: FigureClaim, evidence: Evidence) -> Iterator[Tiered]:
    yield from _said(claim, evidence)
    yield from _near(claim, evidence)
    for document in _documents(claim, evidence):
        yield Tiered("blind", aggregates.of_document(document))


def _said(claim: FigureClaim, evidence: Evidence) -> Iterator[Tiered]:
    for group in operands.in_line(claim, evidence):
        yield Tiered(
            "said", Pool(arithmetic.of_operands(group) if len(group) <= MAX_OPERANDS else arithmetic.of_run(group))
        )
    if own := operands.own(claim, evidence):
        yield Tiered("said", Pool(operands.spread(claim, own)), frozenset({"product", "ratio"}))
        yield Tiered("said", Pool(operands.against_their_like(claim, evidence)))
    if beside := [Term.of(amount) for amount in claim.prose.beside[:MAX_OPERANDS]]:
        others = [*own, *(aggregates.term(value) for value in evidence.given_values[-6:] if value in value.row.amounts)]
        yield Tiered(
            "said", Pool(result for pair in product(beside, [*beside, *others]) for result in arithmetic.of_pair(*pair))
        )
    named = {table: operands.rows_of(claim, table, evidence) for table in tables(claim, evidence)}
    for table, rows in named.items():
        if rows:
            yield Tiered("said", aggregates.of_named(rows, table, _columns(claim, table)))
    for table in named:
        if labels := operands.columns_of(claim, table):
            yield Tiered("said", Pool(aggregates.of_columns(table, labels)), frozenset({"total"}))
            yield Tiered("near", aggregates.of_groups(table, labels), frozenset({"total"}))
        yield Tiered(
            "near" if any(named.values()) and not claim.scope.has("whole") else "said", aggregates.of_table(table)
        )
    yield Tiered("said", of_operands(operands.labelled(claim, evidence), evidence))


def _near(claim: FigureClaim, evidence: Evidence) -> Iterator[Tiered]:
    own, near = operands.own(claim, evidence)[:2], [one.term for one in operands.backed(claim, evidence)]
    totals = [one for table in tables(claim, evidence) for one in aggregates.totals(table) if one.step == "total"]
    for others in (operands.labelled(claim, evidence), totals) if own else ():
        yield Tiered("near", Pool(result for pair in product(own, others) for result in arithmetic.of_pair(*pair)))
    if rates := [one for one in operands.nearest(claim, evidence) if one.source and " per " in f" {one.source.label}"][
        :3
    ]:
        yield Tiered(
            "near",
            Pool(one for pair in product(totals, rates) for one in arithmetic.products(*pair)),
            frozenset({"product"}),
        )
    yield Tiered("near", of_operands(near, evidence))
    for table in tables(claim, evidence):
        if rows := operands.rows_of(claim, table, evidence):
            yield Tiered("near", aggregates.with_others(rows, table, _columns(claim, table)))
            yield Tiered("near", aggregates.of_named(rows, table, list(table.columns)[:8]))
    for row in dict.fromkeys(one.source.row for one in near if one.source and not one.source.row.is_sentence):
        alike = [aggregates.term(value) for value in row.amounts if _is_in(value, claim.amount.unit)]
        yield Tiered("near", Pool(arithmetic.of_operands(alike[:4])), frozenset({"total"}))
        yield Tiered("near", aggregates.of_row(row))
    yield Tiered(
        "near",
        _shared(
            ("pairs", *operands.nearest(claim, evidence), *operands.constants(claim)),
            operands.pairs(claim, evidence),
            evidence,
        ),
    )
    for table in tables(claim, evidence):
        yield Tiered("near", aggregates.of_parts(table))
    for document in _documents(claim, evidence):
        yield Tiered("near", aggregates.of_breakdowns(document), frozenset({"total"}))


def of_operands(some: list[Term], evidence: Evidence) -> Pool:
    return _shared(tuple(some), arithmetic.of_operands(some), evidence)


def of_first_steps(claim: FigureClaim, evidence: Evidence) -> Pool:
    """What a second step may start from."""
    near, own = operands.nearest(claim, evidence), tables(claim, evidence)[:2]
    first = chain(arithmetic.of_operands(near), *(aggregates.totals(table) for table in own if near))
    return _shared(("first", *near, *own), (one for one in first if one.step != "ratio" or one.unit), evidence)


def _shared(key: object, results: Iterable[Term], evidence: Evidence) -> Pool:
    """Figures that stand together mostly have the same operands."""
    recent: LRUCache[object, Pool] = evidence.memo.get(Pool) or evidence.memo.setdefault(Pool, LRUCache(16))
    if key not in recent:
        recent[key] = Pool(results)
    return recent[key]


def _is_in(value: Value, unit: Unit | None) -> bool:
    """By its own unit, or by the end of its label, which may or may not be one: `prep_min`."""
    return unit is not None and unit in (value.amount.unit, UNITS.get(value.label.rpartition(" ")[2]))


def _documents(claim: FigureClaim, evidence: Evidence) -> list[Document]:
    """Those of the figures beside it, those that share its words, or else the latest."""
    beside = [one.term.source.row.document for one in operands.backed(claim, evidence) if one.term.source]
    best = [document for document, _ in relevance.documents(claim, evidence).most_common(_DOCUMENTS)]
    latest = [document for catalog in evidence.catalogs[-1:] for document in catalog.documents[-2:]]
    return operands.usable([*dict.fromkeys([*best[:1], *beside, *best, *latest])], evidence)[: _DOCUMENTS + 1]


def tables(claim: FigureClaim, evidence: Evidence) -> list[Table]:
    """Those that its sentence may be about."""
    if (key := ("tables", claim)) not in evidence.memo:
        evidence.memo[key] = _tables(claim, evidence)
    return list(evidence.memo[key])


def _tables(claim: FigureClaim, evidence: Evidence) -> list[Table]:
    documents, best = _documents(claim, evidence), [row for row, _ in relevance.rows(claim, evidence)[:3]]
    named = [line.table for row in best if operands.usable([row.document], evidence) for line in evidence.lineage(row)]
    own = [table for document in documents for table in document.call.returned.tables[:20]]
    calls = [line.table for document in documents for line in evidence.lineage(document.call.returned.top)]
    found = (
        table for table in dict.fromkeys([*named, *own, *calls]) if table and len(table.rows) > 1 and table.columns
    )
    return [table for table in found if not _is_of_chunks(table)][:_TABLES]


def _is_of_chunks(table: Table) -> bool:
    return all(map(operands.is_of_retrieval, table.columns)) and any(row.is_sentence for row in table.rows[0].children)


def _columns(claim: FigureClaim, table: Table) -> list[str]:
    """Those of the periods that the sentence names, if it names two or more; else all."""
    said = terms.periods(claim.scope.terms)
    named = [label for label, cells in table.columns.items() if cells[0].label_terms & said]
    return (named if len(named) > 1 else list(table.columns))[:8]
