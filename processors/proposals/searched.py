"""A short search for the calculation that a figure's words call for. It may explain a figure, and never refutes one.

Any number can be reached from enough others. So a result backs a figure only if few results of its kind lie near it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, permutations, product
from typing import Literal, TypeAlias

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Table, Value
from processors.evidence.view import Evidence
from processors.expressions.evaluation import Quantity, evaluate
from processors.expressions.nodes import Expression, Leaf, Operation, Over
from processors.expressions.parser import BadExpression
from processors.proposals import Proposal, results
from processors.proposals.labels import GENERIC, mentions
from processors.proposals.naming import Naming
from processors.proposals.operands import Operands
from processors.proposals.origins import is_grounded
from processors.text import lexicon, terms
from processors.text.figures.units import PERCENT

Step: TypeAlias = Literal["total", "mean", "difference", "change", "share", "ratio", "product"]
Results: TypeAlias = Iterable[tuple[Step, Expression]]

_CUES: dict[Step, tuple[str, ...]] = {
    "total": ("total",),
    "mean": ("mean",),
    "difference": ("difference", "rise", "fall", "change"),
    "change": ("difference", "rise", "fall", "change"),
    "share": ("ratio",),
    "ratio": ("ratio",),
    "product": ("product", "total"),
}
PER = {"year": (12, 52, 365), "annual": (12,), "month": (12, 30), "week": (7, 52), "day": (7, 24, 30, 365)}
_OPERANDS, _LISTED, _TABLES, _LONGEST = 8, 400, 3, 5_000


def arithmetic(claim: FigureClaim, evidence: Evidence, far: bool) -> Iterator[Proposal]:
    """The answer's own figures are tried first and then, with `far`, the rows that its sentence is about."""
    words = f"{claim.scope.text} {claim.text} {claim.sentence.lead if claim.column is None else ''}"
    cued = {step for step, lists in _CUES.items() if lexicon.has(words, *lists)}
    cued |= {"difference", "change"} if claim.amount.sign else set()
    is_vague = claim.amount.significant < thresholds.TELLING_DIGITS
    for is_near, found in islice(_pools(claim, evidence, not is_vague), None if far else 2):
        is_blind = is_near or claim.amount.significant >= thresholds.PARTICULAR_DIGITS
        tried = _tried(claim, (one for one in found if is_blind or one[0] in cued), evidence)
        for steps, limit in (
            (cued, thresholds.CUED_CHANCE),
            (set(_CUES) if is_blind else set(), thresholds.BLIND_CHANCE),
        ):
            hit, chance = results.nearest([(one, result) for step, one, result in tried if step in steps], claim.amount)
            if hit and chance <= limit * (thresholds.OWN_SENTENCE if is_near else 1):
                yield Proposal("arithmetic", hit, "is")


def whatever(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """Any result of the same search, however likely by accident. It backs nothing, but it is another reading."""
    for _, found in _pools(claim, evidence, True) if claim.is_quantity and not claim.is_small else ():
        yield from _possible(claim, found, evidence)


def the_gap(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """As in "A asks $4,120 and B $3,375, so A is $745 more": two like figures, and nothing else to count."""
    if not (claim.is_quantity and len(claim.fellows) == 2):
        return
    found = [evidence.part(Operands).of(one) for one in claim.fellows]
    is_called_for = lexicon.pattern("gap").match(claim.after.lstrip("* ")) and not claim.scope.has("mean", "whole")
    if is_called_for and claim.is_flat and all(one.position < claim.position for one in claim.fellows):
        a, b = found
        if (
            a
            and b
            and a.source
            and b.source
            and a.unit == b.unit == claim.amount.unit
            and a.source.label == b.source.label
        ):
            gap = Operation("-", *sorted((a, b), key=lambda one: -one.value))
            yield from (
                Proposal("gap", Operation("*", gap, Leaf(n)), "may_be") for n in range(2, thresholds.OWN_COUNT + 3)
            )
            yield Proposal("gap", gap, "must_be")


def of_any(claim: FigureClaim, values: Sequence[Value], evidence: Evidence) -> Iterator[Proposal]:
    """Whatever one step gives from a few values. That is too wide to back a figure, but it shows that one is possible."""
    operands = [*map(Leaf.of, values), *(Leaf(n) for n in range(2, thresholds.OWN_COUNT + 3))]
    return _possible(claim, [*_of_pairs(combinations(operands, 2)), *_of_runs(operands[: len(values)])], evidence)


def _possible(claim: FigureClaim, found: Results, evidence: Evidence) -> Iterator[Proposal]:
    if hit := results.nearest([(one, result) for _, one, result in _tried(claim, found, evidence)], claim.amount)[0]:
        yield Proposal("arithmetic", hit, "may_be")


def _tried(claim: FigureClaim, found: Results, evidence: Evidence) -> list[tuple[Step, Expression, float]]:
    wanted = [(step, one) for step, one in found if claim.amount.unit == PERCENT or step not in ("change", "share")]
    evidence.budget.spend(2 * len(wanted))
    known = evidence.part(_Columns).results
    return [(step, one, result) for step, one in wanted for result in _results(one, claim, known)]


def _results(expression: Expression, claim: FigureClaim, known: dict[int, Quantity]) -> Iterator[float]:
    try:
        return results.readings(known.get(id(expression)) or evaluate(expression), expression, claim)
    except BadExpression:
        return iter(())


def _pools(claim: FigureClaim, evidence: Evidence, loosely: bool) -> Iterator[tuple[bool, Results]]:
    """Each with whether its operands stand in the figure's own sentence, list or column, or in cells that it names.

    Only those are given without `loosely`: a figure of one or two digits is a result of nearly any others.
    """
    operands, near = evidence.part(Operands), claim.around(thresholds.NEARBY_FIGURES)
    own = _amounts(operands.or_own(one) for one in near if one.sentence is claim.sentence and one.is_quantity)
    yield True, [*_of_operands(own), *_by_the_calendar(claim, own)]
    yield True, _of_run(_amounts(map(operands.of, _listed(claim)), _LISTED))
    rows = [row for row in evidence.part(Naming).nearest(claim.context) if _is_usable(row, evidence)]
    tables = _tables(rows, own, evidence)
    for table in tables:
        is_named = bool(evidence.part(Naming).rows(table, claim.scope) or _labels(claim, table))
        if is_named or loosely:
            yield is_named, _of_table(claim, table, [row for row in rows if row.table is table], own, evidence)
    if not loosely:
        return
    around = _amounts(operands.or_own(one) for one in near if one.is_quantity)
    yield False, [*_of_operands(around), *_by_the_calendar(claim, around)]
    rows = rows or _only_record(evidence)
    values = _amounts(Leaf.of(value) for row in rows[:2] if not row.table or row.is_sentence for value in row.amounts)
    given = _amounts(Leaf.of(value) for value in evidence.given_values if value.is_quantity)
    yield False, [*_of_operands(values), *_of_pairs(product([*own, *around[:2]], [*values, *given]))]
    yield True, _by_the_calendar(claim, [*values, *given])


def _amounts(found: Iterable[Leaf | None], most: int = _OPERANDS) -> list[Leaf]:
    return [leaf for leaf in found if leaf][:most]


def _listed(claim: FigureClaim) -> list[FigureClaim]:
    """The column above it, or the last like figure of each item of the list before it."""
    if not claim.scope.has("total", "mean"):
        return []
    above = [
        one
        for one in claim.all[max(claim.position - _LISTED, 0) : claim.position]
        if one.sentence is not claim.sentence
    ]
    alike = [
        one
        for one in above
        if one.sentence.block == above[-1].sentence.block and one.is_quantity and one.amount.unit == claim.amount.unit
        if claim.column in (None, one.column)
    ]
    return list({one.sentence: one for one in alike}.values())


def _only_record(evidence: Evidence) -> list[Row]:
    """Where a run's one call returned one record, a sentence need not name it."""
    rows = [row for one in evidence.catalogs[-1].documents for row in one.rows[:2]] if evidence.count == 1 else []
    return rows if len(rows) == 1 and _is_usable(rows[0], evidence) else []


def _is_usable(row: Row, evidence: Evidence) -> bool:
    call = row.document.call
    return row.document.origin == "returned" and evidence.seen(call).backs and is_grounded(call, evidence)


def _tables(rows: list[Row], own: list[Leaf], evidence: Evidence) -> list[Table]:
    """Those of its rows and of the figures beside it, and else the latest."""
    beside = (one.source.row for one in own if one.source)
    named = (line.table for row in (*beside, *rows) for line in evidence.lineage(row))
    latest = (table for catalog in evidence.catalogs[-1:] for table in catalog.tables[::-1])
    found = (one for one in dict.fromkeys([*named, *latest]) if one and 1 < len(one.rows) <= _LONGEST)
    return [
        one
        for one, _ in zip(
            (t for t in found if t.labels and _is_usable(t.rows[0], evidence)), range(_TABLES), strict=False
        )
    ]


def _of_table(claim: FigureClaim, table: Table, nearest: list[Row], own: list[Leaf], evidence: Evidence) -> Results:
    """Within and between the rows that it names, and over the columns that it names."""
    named = evidence.part(Naming).rows(table, claim.scope)
    beside = [one.source.row for one in own if one.source and one.source.row.table is table]
    rows = list(dict.fromkeys([*named, *beside, *nearest[:2]]))[:3]
    labels, every = _labels(claim, table), table.labels[:_OPERANDS]
    for row in rows:
        yield from _of_operands(_cells([row], labels if len(labels) > 1 else every))
    for label in labels or every:
        cells, column = _cells(rows, [label]), evidence.part(_Columns).of(table, label)
        yield from _of_pairs(combinations(cells, 2))
        yield from column
        yield from _of_run(_cells(named, [label])) if len(named) > 2 else ()
        totals: list[Expression] = [
            *(one for step, one in column if step == "total"),
            *_cells([row for row in table.rows if row.is_total][:1], [label]),
        ]
        yield from (("share", Operation("/", cell, whole)) for cell in cells for whole in totals)


class _Columns:
    """Every figure of an answer may try a column's total and mean, so each is built and evaluated once."""

    def __init__(self, evidence: Evidence) -> None:
        self._budget, self._found = evidence.budget, dict[tuple[Table, str], list[tuple[Step, Expression]]]()
        self.results: dict[int, Quantity] = {}
        """By the identity of an expression that is kept here."""

    def of(self, table: Table, label: str) -> list[tuple[Step, Expression]]:
        if (table, label) not in self._found:
            column = [*map(Leaf.of, table.column(label))]
            self._budget.spend(len(column))
            self._found[table, label] = list(_of_run(column))
            for _, one in self._found[table, label]:
                with suppress(BadExpression):
                    self.results[id(one)] = evaluate(one)
        return self._found[table, label]


def _labels(claim: FigureClaim, table: Table) -> list[str]:
    said = claim.scope.terms | terms.terms(claim.text)
    return [one for one in table.labels if mentions(said, terms.terms(one) - GENERIC)][:_OPERANDS]


def _cells(rows: Iterable[Row], labels: Sequence[str]) -> list[Leaf]:
    return [Leaf.of(value) for row in rows for label in labels if (value := row.under(label))]


def _by_the_calendar(claim: FigureClaim, operands: list[Leaf]) -> Results:
    """From a month's worth to a year's, and the like."""
    constants = {
        number for term in claim.scope.terms for number in PER.get(term.removesuffix("li").replace("dai", "day"), ())
    }
    for one, number in product(operands, sorted(constants)):
        yield from (("product", Operation("*", one, Leaf(number))), ("ratio", Operation("/", one, Leaf(number))))


def _of_operands(operands: list[Leaf]) -> Results:
    yield from _of_pairs(combinations(operands, 2))
    yield from _of_runs(operands)
    yield from (("difference", Operation("-", Leaf(100, PERCENT), one)) for one in operands if one.unit == PERCENT)


def _of_runs(operands: list[Leaf]) -> Results:
    for unit in dict.fromkeys(one.unit for one in operands):
        if len(alike := [one for one in operands if one.unit == unit]) > 2:
            yield from _of_run(alike)


def _of_run(parts: list[Leaf]) -> Results:
    if len(parts) > 1:
        yield "total", Over("sum", tuple(parts))
    if len({part.value for part in parts}) > 1:
        yield "mean", Over("mean", tuple(parts))


def _of_pairs(pairs: Iterable[tuple[Leaf, Leaf]]) -> Results:
    for pair in (pair for pair in pairs if {0, 1}.isdisjoint(one.value for one in pair)):
        a, b = results.latest_first(*pair)
        rates = (a.unit == PERCENT) + (b.unit == PERCENT)
        if rates != 1 and (a.unit == b.unit or not (a.unit and b.unit) or a.unit.converts_to(b.unit)):
            yield from _of_run([a, b])
            yield "difference", Operation("-", a, b)
            for new, old in permutations((a, b)) if not results.are_dated(a, b) else [(a, b)]:
                yield "change", Operation("/", Operation("-", new, old), old)
        for one, other in permutations((a, b)):
            if not rates:
                yield from (("ratio", ratio := Operation("/", one, other)), ("share", ratio))
            elif rates == 1 and other.unit == PERCENT:
                yield from (("product", Operation(operator, one, other)) for operator in ("*", "+", "-"))
        if not rates and (a.unit is None or a.unit != b.unit):
            yield "product", Operation("*", a, b)
