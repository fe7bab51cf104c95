"""What a report works out from a table: totals, means, shares and growth, of all its rows or of those that it names."""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, groupby, islice, pairwise
from typing import Any

from processors.checks.figures import arithmetic
from processors.checks.figures.arithmetic import MAX_OPERANDS, Pool, Term
from processors.evidence.values import Document, Row, Table, Value
from processors.text import terms

_ROWS = 200
"""Of a document, that are calculated with when the sentence names none."""
_GROUPS = 24
_TOP = 5
_MEMO = 16
"""Pools for particular rows and columns that are kept."""


def term(value: Value) -> Term:
    return Term.of(value.amount, value)


def _kept(memo: dict[object, Any], key: object, results: Iterable[Term]) -> Pool:
    """`results` is lazy, and is not run if the pool is there already. A memo lasts as long as its index."""
    pool: Pool | None = memo.get(key)
    if pool is None:
        for old in [old for old, held in list(memo.items()) if isinstance(old, tuple | Row) and isinstance(held, Pool)][
            :-_MEMO
        ]:
            memo.pop(old, None)
        pool = memo[key] = Pool(results)
    return pool


def of_table(table: Table) -> Pool:
    """What needs no row to be named: each column's total and mean, and how the totals compare."""
    return _kept(table.memo, "whole", chain(_of_rows(table.body, table), _spans(table)))


def of_parts(table: Table) -> Pool:
    """The same for its natural parts: the rows of one category or period, the first few and the largest few."""
    return _kept(table.memo, "parts", _of_parts(table))


def of_document(document: Document) -> Pool:
    """Within each row, and between each row and the next."""
    return _kept(document.memo, "rows", _of_document(document))


def of_pairs(document: Document) -> Pool:
    """Of any two of its first amounts."""
    first = islice((term(value) for row in document.rows for value in row.amounts), 2 * MAX_OPERANDS)
    return _kept(
        document.memo, "pairs", (result for pair in combinations(first, 2) for result in arithmetic.of_pair(*pair))
    )


def of_breakdowns(document: Document) -> Pool:
    """Of each object of numbers, such as ratings by stars: its total, each part's share, and the mean of its keys."""
    return _kept(document.memo, "breakdowns", _of_breakdowns(document))


def _of_breakdowns(document: Document) -> Iterator[Term]:
    values = (value for row in document.rows[:_ROWS] for value in row.amounts if not value.text and not row.is_sentence)
    wholes = list[Term]()
    for at, group in groupby(values, key=lambda value: (value.pointer.rpartition("/")[0], value.row.pointer)):
        counts = list(group)
        if at[0] == at[1] or not 2 < len(counts) <= _GROUPS:
            continue
        yield (whole := arithmetic.total(parts := [*map(term, counts)]))
        yield from arithmetic.compared(whole, wholes[-1]) if wholes else ()
        wholes.append(whole)
        yield from (share for part in parts for share in arithmetic.shares(part, whole))
        keys = [one.pointer.rpartition("/")[2] for one in counts]
        if whole.value and all(map(str.isdecimal, keys)):
            mean = sum(int(key) * part.value for key, part in zip(keys, parts, strict=True)) / whole.value
            yield Term(mean, None, counts[0], "mean", f"the weighted mean of {len(parts)} values")


def of_row(row: Row) -> Pool:
    return _kept(row.document.memo, row, arithmetic.of_operands([*map(term, row.amounts[:6])]))


def of_groups(table: Table, labels: Sequence[str]) -> Pool:
    """These columns' totals and means by each category or period."""
    return _kept(table.memo, ("groups", *labels), _of_groups(table, labels))


def of_named(rows: Sequence[Row], table: Table, labels: Sequence[str]) -> Pool:
    """Within and between the rows that a sentence names, in these columns."""
    return _kept(table.memo, (*rows, *labels), _of_named(rows, table, labels))


def of_columns(table: Table, labels: Sequence[str]) -> Iterator[Term]:
    """The total and the mean of each."""
    return (result for label in labels for result in _aggregate(table, label))


def _of_document(document: Document) -> Iterator[Term]:
    rows = [row for row in document.rows if row.amounts][:_ROWS]
    for row in rows:
        yield from arithmetic.of_operands([*map(term, row.amounts[:6])])
        yield from _shares(row, row.table, _labels(row.table)) if row.table else ()
    for a, b in pairwise(rows):
        yield from _between(a, b, _labels(a.table)) if a.table and a.table is b.table else ()


def _of_groups(table: Table, labels: Sequence[str]) -> Iterator[Term]:
    for rows in (rows for groups in _groupings(table) for rows in groups if len(rows) > 1):
        yield from (result for cells in _sums(rows, labels).values() for result in arithmetic.of_run(cells))


def _of_named(rows: Sequence[Row], table: Table, labels: Sequence[str]) -> Iterator[Term]:
    for row in rows[:4]:
        yield from arithmetic.of_operands([term(row.cells[label]) for label in labels if label in row.cells])
        yield from _shares(row, table, labels)
    for a, b in combinations(rows[:4], 2):
        yield from _between(a, b, labels)
    if len(rows) > 1:
        yield from _of_rows(rows, table, labels)
        yield from _against_the_whole(rows, table, labels)


def with_others(rows: Sequence[Row], table: Table, labels: Sequence[str]) -> Pool:
    """A named row against its neighbours, each row of a short table, and the mean."""
    return _kept(table.memo, ("others", *rows[:2], *labels), _with_others(rows, table, labels))


def _with_others(rows: Sequence[Row], table: Table, labels: Sequence[str]) -> Iterator[Term]:
    for row in rows[:2]:
        at = table.rows.index(row)
        for other in table.rows if len(table.rows) <= MAX_OPERANDS else table.rows[max(at - 1, 0) : at + 2]:
            yield from _between(row, other, labels) if other is not row else ()
        for label in labels:
            if label in row.cells and len(table.columns.get(label, ())) > 2:
                yield from arithmetic.compared(term(row.cells[label]), _aggregate(table, label)[1])


def _labels(table: Table) -> list[str]:
    return list(table.columns)[:MAX_OPERANDS]


def _aggregate(table: Table, label: str) -> tuple[Term, ...]:
    if (key := ("aggregate", label)) not in table.memo:
        table.memo[key] = tuple(arithmetic.of_run([*map(term, table.columns[label])]))
    return tuple(table.memo[key])


def _between(a: Row, b: Row, labels: Sequence[str]) -> Iterator[Term]:
    for label in labels:
        if label in a.cells and label in b.cells:
            yield from arithmetic.of_pair(term(a.cells[label]), term(b.cells[label]))


def _shares(row: Row, table: Table, labels: Sequence[str]) -> Iterator[Term]:
    totals = [other for other in table.rows if other.is_total][:4] if len(table.body) < len(table.rows) else []
    for label in (label for label in labels if label in row.cells and label in table.columns):
        for whole in (_aggregate(table, label)[0], *(term(one.cells[label]) for one in totals if label in one.cells)):
            yield from arithmetic.shares(term(row.cells[label]), whole)


def _sums(rows: Sequence[Row], labels: Sequence[str]) -> dict[str, list[Term]]:
    columns = {label: [term(row.cells[label]) for row in rows if label in row.cells] for label in labels}
    return {label: cells for label, cells in columns.items() if cells}


def _of_rows(rows: Sequence[Row], table: Table, labels: Sequence[str] | None = None) -> Iterator[Term]:
    columns = {label: cells for label, cells in _sums(rows, labels or _labels(table)).items() if len(cells) > 1}
    for cells in columns.values():
        yield from arithmetic.of_run(cells)
        middle = statistics.median(cell.value for cell in cells)
        yield Term(middle, cells[0].unit, cells[0].source, "mean", f"the median of {len(cells)} values")
    for a, b in combinations(list(columns.values())[:6], 2):
        yield from arithmetic.of_pair(arithmetic.total(a), arithmetic.total(b))
        if len(a) == len(b):  # quantities by prices, and a weighted mean
            weighted = sum(x.value * y.value for x, y in zip(a, b, strict=True))
            yield Term(weighted, a[0].unit or b[0].unit, a[0].source, "total", f"the sum of {len(a)} products")
            for cells, weights in ((a, b), (b, a)):
                if weight := sum(one.value for one in weights):
                    yield Term(
                        weighted / weight, cells[0].unit, a[0].source, "mean", f"the weighted mean of {len(a)} values"
                    )


def _spans(table: Table) -> Iterator[Term]:
    """From the first row to the last, and from the lowest to the highest."""
    for cells in _sums(table.body, _labels(table)).values():
        if len(cells) > 1:
            yield from arithmetic.compared(cells[-1], cells[0])
            yield from arithmetic.compared(max(cells, key=lambda one: one.value), min(cells, key=lambda one: one.value))


def _against_the_whole(rows: Sequence[Row], table: Table, labels: Sequence[str]) -> Iterator[Term]:
    for label, cells in _sums(rows, labels).items():
        if label in table.columns:
            part, whole = arithmetic.total(cells), _aggregate(table, label)[0]
            yield from arithmetic.shares(part, whole)
            yield next(arithmetic.compared(whole, part))
    yield from arithmetic.shares(Term(len(rows), None, None), Term(len(table.body), None))


def _of_parts(table: Table) -> Iterator[Term]:
    body, labels = table.body, _labels(table)[:6]
    for groups in _groupings(table):
        for rows in groups:
            yield from _of_rows(rows, table, labels)
            yield from _against_the_whole(rows, table, labels)
        for a, b in pairwise(groups):
            for label, cells in _sums(a, labels).items():
                for others in _sums(b, [label]).values():
                    yield from arithmetic.compared(arithmetic.total(others), arithmetic.total(cells))
    for label in labels:
        ranked = sorted((row for row in body if label in row.cells), key=lambda row: -row.cells[label].amount.signed)
        for size in range(2, min(len(body), _TOP + 1)):
            for rows in (body[:size], ranked[:size], body[-size:]):
                yield from _of_rows(rows, table, [label])
                yield from _against_the_whole(rows, table, [label])


def _groupings(table: Table) -> Iterator[list[list[Row]]]:
    periods: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in table.body:
        for period in sorted(terms.periods(row.terms)):
            periods[period[:2]][period].append(row)
    for groups in (*table.groups.values(), *periods.values()):
        if 1 < len(groups) <= _GROUPS and len(groups) < len(table.body):
            yield list(groups.values())


def totals(table: Table) -> list[Term]:
    return list(of_columns(table, _labels(table)[:6]))
