"""For a figure that no source has: the cell that its sentence, or the rest of its column, gives it for."""

from __future__ import annotations

from collections import Counter

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Table, Value, label_terms
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf
from processors.proposals import Proposal
from processors.proposals.labels import is_called, telling
from processors.proposals.measures import is_a_difference, is_cut_from, is_scaled, not_given
from processors.proposals.naming import Naming
from processors.proposals.origins import is_grounded
from processors.proposals.presence import Presence
from processors.text import lexicon, terms
from processors.text.figures import Amount
from processors.text.figures.units import PERCENT, comparable

_PEERS = 60


def by_its_peers(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """In a table, whatever its headings say: the source's column that the other cells of this column copy."""
    if claim.column is None or not (claim.is_quantity and claim.is_flat) or is_scaled(claim):
        return None
    naming, presence, copied = evidence.part(Naming), evidence.part(Presence), Counter[tuple[Table, str]]()
    peers = [
        one for one in claim.around(_PEERS) if one.sentence.block == claim.sentence.block and one.column == claim.column
    ]
    for peer in (peers := peers[: thresholds.NEARBY_FIGURES]):
        cells = (one for one in presence.admitted(peer) if one.is_quantity and one.fills_its_cell)
        copied.update(
            {
                (table, one.label)
                for one in cells
                if (table := one.row.table) and naming.rows(table, peer.scope) == [one.row]
            }
        )
    for (table, label), count in copied.most_common(1):
        rows, is_alone = naming.rows(table, claim.scope), all(one.column != claim.column for one in claim.fellows)
        is_copied = count >= thresholds.PEERS_FROM and count >= len(peers) - 1
        if (
            is_copied
            and is_alone
            and len(rows) == 1
            and not claim.scope.has("whole")
            and (cell := rows[0].under(label))
        ):
            return None if is_cut_from(claim, cell) else Proposal("cell", Leaf.of(cell), "must_be")
    return None


def named(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """For a figure that no source has: the one cell whose row the sentence names, and whose label is the figure's."""
    if not (claim.is_quantity and claim.label and claim.is_flat) or claim.clause.has("elsewhere") or is_scaled(claim):
        return None
    if is_a_difference(claim):
        return None
    naming, found = evidence.part(Naming), dict[float, Value]()
    for row in naming.nearest(claim.context):
        if not row.is_sentence and row.document.call.tool and is_grounded(row.document.call, evidence):
            cells = [
                value
                for cell in row.cells
                if not telling(label_terms(cell.label)).isdisjoint(telling(claim.label))
                for value in cell.values
                if value.is_quantity and _is_its_cell(claim, value)
            ]
            found |= {one.amount.signed: one for one in cells if _is_its_row(claim, row, naming, evidence)}
    cells = not_given(found.values(), claim.around(thresholds.NEARBY_FIGURES))
    return (
        Proposal("cell", Leaf.of(cells[0]), "must_be") if len(cells) == 1 and not is_cut_from(claim, cells[0]) else None
    )


def _is_its_cell(claim: FigureClaim, value: Value) -> bool:
    """A label with a word of its own, such as "total price" beside `price`, is of something that was worked out."""
    said, own = claim.measure, telling(value.label_terms)
    if not isinstance(said, Amount) or not (value.fills_its_cell and is_called(value, claim.clause.terms)):
        return False
    low, high = sorted((said.value, value.amount.value))
    is_of_another_kind = not value.amount.unit if said.unit else said.noun  # "4 ETH" beside a price under `ETH`
    if is_of_another_kind and high > thresholds.SAME_ORDER * low > 0:
        return False
    if said.is_money and said.scale == 1 and low == value.amount.value > 0 and (high / low).is_integer():
        return False  # the price of several
    unit, label = value.amount.unit, telling(claim.label) - value.row.terms
    is_alike = comparable(said.unit, unit) or (unit is not None and unit.converts_to(said.unit))
    is_alike &= unit != PERCENT or said.unit == PERCENT
    words = " ".join(
        word for word in claim.clause.text.split() if terms.term(word.strip("*:|()")) not in value.label_terms
    )
    is_of_its_time = terms.periods(claim.clause.terms) <= value.row.terms | value.label_terms
    return is_alike and bool(label) and label <= own and is_of_its_time and not lexicon.has(words, "worked_out")


def _is_its_row(claim: FigureClaim, row: Row, naming: Naming, evidence: Evidence) -> bool:
    return all(
        (naming.rows(table, claim.scope) or naming.rows(table, claim.introduction)) == [line]
        for line in evidence.lineage(row)
        if (table := line.table) and len(table.rows) > 1
    )
