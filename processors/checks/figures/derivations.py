"""Explains a figure that no source states by arithmetic on operands that its sentence is about.

The less the sentence says of the calculation, the less may be left to chance. Pools are tried from the most telling:

    said      backed figures of its own sentence, row or column; the rows that it names; a table's totals
    near      backed figures nearby; values that share its words; a table's natural parts
    blind     any row of a document on its subject, and two steps in place of one
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from processors import thresholds
from processors.checks.figures import aggregates, arithmetic, counts, operands, relevance, times
from processors.checks.figures.arithmetic import MAX_OPERANDS, Pool, Step, Term
from processors.checks.figures.presence import own_scales_of
from processors.checks.rulings import Ruling
from processors.claims.figures import FigureClaim
from processors.evidence.values import Document, Table
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, Moment, comparison
from processors.text.figures.units import CURRENCIES, PERCENT, Unit, comparable

Tier = Literal["said", "near", "blind"]

_CUES: dict[Step, tuple[str, ...]] = {
    "total": ("total",),
    "mean": ("mean",),
    "difference": ("difference", "rise", "fall", "change"),
    "change": ("difference", "rise", "fall", "change"),
    "share": ("ratio",),
    "ratio": ("ratio",),
    "product": ("product", "total"),
}
_TABLES, _DOCUMENTS = 4, 3


def derived(claim: FigureClaim, evidence: Evidence, strict: bool = False) -> Ruling | None:
    """With `strict`, something speaks against the figure, so only a calculation that the sentence points to counts."""
    if isinstance(claim.figure, Moment) or claim.figure.form in ("year", "ordinal"):
        found = None if strict and not claim.scope.has("deadline") else times.moment(claim, evidence)
        evidence.memo |= {("dated", claim): found} if found else {}
        return (
            found
            if found or isinstance(claim.figure, Moment) or not claim.figure.noun
            else _calculated(claim, evidence, strict)
        )
    near = operands.backed(claim, evidence)
    ruling = _converted(claim, near) or times.elapsed(claim, evidence) or _bound(claim, evidence)
    return ruling or counts.counted(claim, evidence) or _calculated(claim, evidence, strict)


def _calculated(claim: FigureClaim, evidence: Evidence, strict: bool) -> Ruling | None:
    words = f"{claim.scope.text} {claim.text} {'' if claim.column is not None else claim.sentence.lead}"
    cued = {step for step in get_args(Step) if lexicon.has(words, *_CUES[step])}
    cued |= {"difference", "change"} if claim.amount.sign else set()
    for tier, pool in _pools(claim, evidence):
        if strict and tier != "said":
            break
        limit = {"said": thresholds.CHANCE, "near": thresholds.NEAR_CHANCE, "blind": thresholds.BLIND_CHANCE}[tier]
        uncued = (
            0 if strict or (claim.amount.significant < 3 and tier != "said") else min(limit / 4, thresholds.NEAR_CHANCE)
        )
        for steps, chance in ((cued, limit), ({*get_args(Step)}, uncued)):
            if chance and (result := _search(claim, evidence, pool, steps, chance)):
                return _ruling(claim, result, evidence)
    result = None if strict or claim.amount.significant < 3 else _in_two_steps(claim, evidence)
    return _ruling(claim, result, evidence) if result else None


def _ruling(claim: FigureClaim, result: Term, evidence: Evidence) -> Ruling:
    operands.remember(claim, result, evidence)
    seen = evidence.seen(result.source.call) if result.source else None
    return Ruling("derived", result.step or "arithmetic", f"It is {result.formula}.", seen, formula=result.formula)


def _pools(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[Tier, Pool]]:
    for group in operands.in_line(claim, evidence):
        yield "said", Pool(arithmetic.of_operands(group) if len(group) <= MAX_OPERANDS else arithmetic.of_run(group))
    tables = _tables(claim, evidence)
    named = [
        (table, rows, _columns(claim, table)) for table in tables if (rows := operands.rows_of(claim, table, evidence))
    ]
    for table, rows, labels in named:
        yield "said", Pool(aggregates.of_named(rows, table, labels))
    for table in tables:
        yield "near" if named and not claim.scope.has("whole") else "said", aggregates.of_table(table)
    yield "said", Pool(arithmetic.of_operands(operands.labelled(claim, evidence)))
    yield "near", Pool(arithmetic.of_operands([one.term for one in operands.backed(claim, evidence)]))
    for table, rows, labels in named:
        yield (
            "near",
            Pool(
                [
                    *aggregates.with_others(rows, table, labels),
                    *aggregates.of_named(rows, table, list(table.columns)[:8]),
                ]
            ),
        )
    yield "near", Pool(operands.pairs(claim, evidence))
    for table in tables:
        yield "near", aggregates.of_parts(table)
    for document in _documents(claim, evidence):
        yield "blind", aggregates.of_document(document)


def _documents(claim: FigureClaim, evidence: Evidence) -> list[Document]:
    """Those of the figures beside it, those that share its words, or else the latest."""
    beside = [one.term.source.row.document for one in operands.backed(claim, evidence) if one.term.source]
    best = [document for document, _ in relevance.documents(claim, evidence).most_common(_DOCUMENTS)]
    latest = [document for catalog in evidence.catalogs[-1:] for document in catalog.documents[-2:]]
    return operands.usable([*dict.fromkeys([*best[:1], *beside, *best, *latest])], evidence)[: _DOCUMENTS + 1]


def _tables(claim: FigureClaim, evidence: Evidence) -> list[Table]:
    documents, best = _documents(claim, evidence), [row for row, _ in relevance.rows(claim, evidence)[:3]]
    named = [line.table for row in best if operands.usable([row.document], evidence) for line in evidence.lineage(row)]
    own = [table for document in documents for table in document.call.returned.tables[:20]]
    calls = [line.table for document in documents for line in evidence.lineage(document.call.returned.top)]
    tables = (
        table for table in dict.fromkeys([*named, *own, *calls]) if table and len(table.rows) > 1 and table.columns
    )
    return list(tables)[:_TABLES]


def _columns(claim: FigureClaim, table: Table) -> list[str]:
    """Those of the periods that the sentence names, if it names two or more; else all."""
    said = terms.periods(claim.scope.terms)
    named = [label for label, cells in table.columns.items() if cells[0].label_terms & said]
    return (named if len(named) > 1 else list(table.columns))[:8]


def _search(claim: FigureClaim, evidence: Evidence, pool: Pool, steps: set[Step], chance: float) -> Term | None:
    hits, accidents = list[tuple[float, int, Term]](), 0.0
    for kind in pool.kinds:
        for low, high in _windows(claim, evidence, *kind) if kind[0] in steps else ():
            found, expected = pool.search(kind, low, high)
            hits += ((round(abs(abs(one.value) - (low + high) / 2) / (high or 1), 9), one.size, one) for one in found)
            accidents += expected
    hits = [hit for hit in hits if _goes_the_same_way(claim, hit[2])]
    return min(hits, key=lambda hit: hit[:2])[2] if hits and accidents <= chance else None


def _goes_the_same_way(claim: FigureClaim, result: Term) -> bool:
    return (
        result.step != "change"
        or not claim.amount.sign
        or claim.amount.sign * result.value > 0
        or claim.amount.significant < 2
        or result.operands[0].value < 0
        or result.operands[1].value < 0
    )


def _windows(
    claim: FigureClaim, evidence: Evidence, step: Step | None, unit: Unit | None
) -> Iterator[tuple[float, float]]:
    """Where a result in this unit lies if it is the figure. Its operands may be in thousands, cents or fractions."""
    said = claim.amount.whole or claim.amount
    low, high = comparison.window(said)
    if said.significant >= 3 and not said.hedge:  # its operands were rounded too
        low, high = low - said.step * said.scale / 2, high + said.step * said.scale / 2
    if said.unit and unit and said.unit.converts_to(unit):
        factors = [said.unit.factor / unit.factor]
    elif said.unit == PERCENT:
        factors = (
            [1] if unit == PERCENT else [1, 0.01] if unit is None and step in ("difference", "mean", "total") else []
        )
    elif unit == PERCENT:
        factors = [1] if said.unit is None and said.scale == 1 and (said.noun in ("", "point", "points")) else []
    elif comparable(said.unit, unit):
        scales = own_scales_of(claim, evidence) if said.scale == 1 else {1 / said.scale, *[1e-3] * (said.scale > 1e3)}
        is_money = said.unit and said.unit.dimension in CURRENCIES
        dropped = [1e6, 1e9] if said.scale == 1 and not said.unit and unit and not said.noun else []
        factors = [1, *sorted(scales), *dropped, *[100] * bool(is_money and said.step == 0.01)]
    else:
        factors = []
    return ((low * factor, high * factor) for factor in factors)


def _in_two_steps(claim: FigureClaim, evidence: Evidence) -> Term | None:
    """A total with its tax, a price by a count with the shipping, a mean of growth."""
    own = operands.nearest(claim, evidence)
    first = [*arithmetic.of_operands(own)]
    for table in _tables(claim, evidence)[:2] if own else ():
        first += aggregates.totals(table)
    pool, hits, accidents = Pool(one for one in first if one.step != "ratio" or one.unit), list[Term](), 0.0
    for other in [*own, *operands.constants(claim)]:
        for kind in pool.kinds:
            for low, high in _windows(claim, evidence, "product", kind[1] if claim.amount.unit != PERCENT else PERCENT):
                for needed in arithmetic.needed(other, low, high, claim.amount.unit == PERCENT):
                    found, expected = pool.search(kind, *needed)
                    hits += (result for one in found[:3] for result in arithmetic.of_pair(one, other))
                    accidents += expected
    return (
        _search(claim, evidence, Pool(hits), {*get_args(Step)}, 9) if accidents <= thresholds.BLIND_CHANCE * 2 else None
    )


def _converted(claim: FigureClaim, near: Sequence[operands.Backed]) -> Ruling | None:
    """As in "79 °F (26 °C)", where the source has only the 79. Recipes and road signs round such things freely."""
    said = claim.amount
    for other in (one.term for one in near):
        if said.unit and other.unit and other.unit.converts_to(said.unit):
            exact = said.unit.from_base(other.unit.to_base(other.value))
            if abs(abs(exact) - said.value) <= max(said.step * said.scale, thresholds.RESTATED_SLACK * said.value):
                formula = f"{other.value:.12g} converted to {exact:.4g}"
                return Ruling("derived", "conversion", f"It is {formula}.", formula=formula)
    return None


def _bound(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """A round bound is true if a value that the sentence is about lies within it, as in "p < 0.001"."""
    said = claim.amount
    if said.hedge not in ("under", "over") or said.significant > 2:
        return None
    for other in [*operands.labelled(claim, evidence), *(one.term for one in operands.backed(claim, evidence))]:
        if other.source and isinstance(
            other.source.figure, Amount
        ):  # as the source has it, not as the answer rounded it
            other = aggregates.term(other.source)
        ratio = abs(other.value) / (said.value or 1)
        is_within = 1 <= ratio <= 3 if said.hedge == "over" else ratio <= 1 and (ratio > 1 / 3 or said.value < 1)
        if is_within and comparable(said.unit, other.unit):
            formula = f"{other.formula} {'>' if said.hedge == 'over' else '<'} {said.value:.12g}"
            return Ruling("derived", "bound", f"It holds: {formula}.", formula=formula)
    return None
