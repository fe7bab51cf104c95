"""A column of the answer's table that is a column of the evidence in another unit or currency, which nothing names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from processors.checks.figures import operands, pools
from processors.checks.figures.names import Names
from processors.claims.figures import FigureClaim
from processors.claims.prose import Prose
from processors.evidence.values import Table
from processors.evidence.view import Evidence
from processors.text.figures import Amount
from processors.text.figures.units import UNITS

_FEWEST, _MOST = 3, 50
"""Cells. Any one is some multiple of its source, and any two nearly so by accident."""
_SCALES = (UNITS["°c"], UNITS["°f"])

Pairs = list[tuple[FigureClaim, Amount]]


def columns(prose: Prose) -> list[list[FigureClaim]]:
    """The amounts of each, without its total. A cell such as "63 / 46" is in two."""
    found = defaultdict[object, list[FigureClaim]](list)
    for claim in (one for one in prose.figures if one.column is not None and one.is_quantity):
        place = sum(one.column == claim.column and one.position < claim.position for one in claim.fellows)
        found[claim.sentence.block, claim.column, place].append(claim)
    return list(found.values())


def converted(cells: Sequence[FigureClaim], evidence: Evidence) -> list[FigureClaim]:
    """The cells that one factor gives from one column, if most of them are."""
    tables = pools.tables(cells[0], evidence) if _FEWEST <= len(cells) <= _MOST else []
    for table in (one for one in tables if operands.usable([one.rows[0].document], evidence)):
        for fitting in (fit for label in list(table.columns)[:20] for fit in _fits(_paired(cells, table, label))):
            if len({source.value for _, source in fitting}) >= _FEWEST and 2 * len(fitting) > len(cells):
                return [claim for claim, _ in fitting]
    return []


def _paired(cells: Sequence[FigureClaim], table: Table, label: str) -> Pairs:
    named = ((claim, Names.of(table).rows_in(claim.scope)) for claim in cells)
    return [(claim, rows[0].cells[label].amount) for claim, rows in named if len(rows) == 1 and label in rows[0].cells]


def _fits(pairs: Pairs) -> Iterator[Pairs]:
    """By the factor of each of the two largest, since one of them may be wrong."""
    for claim, source in sorted(pairs, key=lambda pair: -pair[1].value)[:2]:
        if (unit := claim.amount.unit) and unit in _SCALES:
            other = _SCALES[unit == _SCALES[0]]
            yield [(one, held) for one, held in pairs if _is_near(one, unit.from_base(other.to_base(held.signed)), 0)]
        elif source.value and claim.amount.written >= 10 * claim.amount.step:
            factor, doubt = claim.amount.signed / source.signed, _half_step(claim) / claim.amount.value
            if abs(factor - 1) > 2 * doubt:
                yield [(one, held) for one, held in pairs if _is_near(one, held.signed * factor, doubt)]


def _is_near(claim: FigureClaim, value: float, doubt: float) -> bool:
    return abs(claim.amount.signed - value) <= _half_step(claim) + abs(value) * doubt


def _half_step(claim: FigureClaim) -> float:
    return claim.amount.step * claim.amount.scale / 2
