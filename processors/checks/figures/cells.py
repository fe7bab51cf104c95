"""For a figure that no source has: the cell that its sentence names, which has another."""

from __future__ import annotations

from collections.abc import Iterator

from processors.checks.figures import relevance
from processors.checks.figures.columns import is_called
from processors.checks.figures.names import Names
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import terms
from processors.text.figures import Amount, comparison
from processors.text.figures.units import PERCENT, comparable


def named_cell(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """Its label is the figure's own word, as in "147 passed"."""
    for value, is_named in _rivals(claim, evidence):
        if value.row.is_sentence:
            is_same = bool(value.amount.noun) and value.amount.noun == claim.amount.noun
            is_same &= " per " not in claim.after[:25] or " per " in value.text
        else:
            is_same = is_called(value, claim.label) and (is_named or not value.row.table)
        if (
            is_same
            and terms.periods(claim.clause.terms) <= value.row.terms | value.label_terms
            and not _is_given(value, claim)
        ):
            return _ruling("cell", value, evidence)
    return None


def like_cell(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """The one of about its size in the row that is named."""
    alike = [value for value, is_named in _rivals(claim, evidence) if is_named and not _is_given(value, claim)]
    return _ruling("like_cell", alike[0], evidence) if len(alike) == 1 else None


def _rivals(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[Value, bool]]:
    """Like amounts, and whether the sentence names their row."""
    if not isinstance(said := claim.figure, Amount):
        return
    for row, _ in relevance.rows(claim, evidence)[:4]:
        is_named = not row.is_sentence and row.table is not None and Names.of(row.table).rows_in(claim.scope) == [row]
        for value in row.amounts[:40]:
            unit = value.amount.unit
            is_alike = comparable(said.unit, unit) and (said.unit == PERCENT) == (unit == PERCENT)
            if is_alike and 0.5 < value.amount.value / (said.value or 1) < 2:
                yield value, is_named


def _is_given(value: Value, claim: FigureClaim) -> bool:
    """By another figure of the sentence."""
    return any(comparison.same(value.figure, one.figure) for one in (claim, *claim.fellows))


def _ruling(rule: str, value: Value, evidence: Evidence) -> Ruling:
    what = value.amount.noun if value.row.is_sentence else value.label.strip()
    reason = f"{speaker(value.call)} gives {what or 'it'} as {value.shown}."
    return Ruling("contradicted", rule, reason, **place_of(value, evidence))
