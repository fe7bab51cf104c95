"""For a figure that a row has: the other column of that row which the sentence gives it for."""

from __future__ import annotations

from processors.claims.figures import FigureClaim
from processors.evidence.values import Value, label_terms
from processors.proposals.labels import GENERIC, is_called, mentions, telling
from processors.proposals.measures import not_given
from processors.proposals.periods import period_of
from processors.text import lexicon, terms
from processors.text.figures.units import UNITS, comparable
from processors.text.terms import PERIODS


def in_another_column(claim: FigureClaim, value: Value) -> list[Value]:
    said, own = claim.amount, value.label_terms - GENERIC
    words = claim.clause.terms | telling(claim.label)
    others = [
        one
        for cell in value.row.cells
        if cell.label != value.label and (terms.periods(own) or mentions(words, label_terms(cell.label) - GENERIC))
        for one in cell.values
        if one.is_quantity and one.fills_its_cell and comparable(said.unit, one.amount.unit)
        if not (said.unit and lexicon.has(one.label, "count")) and not (said.is_money and one.shown in ("0", "1"))
    ]
    names = [label_terms(name) for name in value.row.names.values()]
    is_another_row = claim.column is not None and names and not any(name <= claim.scope.terms for name in names)
    if not others or is_another_row:
        return []
    period = next(filter(None, (period_of(claim, kind) for kind in PERIODS if terms.periods(own, kind))), None)
    if period and period not in own:
        rivals = [one for one in others if period in one.label_terms]
    else:
        rivals = [one for one in others if is_called(one, claim.label) or _is_its_measure(claim, value, one)]
        rivals = [one for one in rivals if _is_named_apart(claim, value, one)]
        shared = own & rivals[0].label_terms if rivals else own
        rivals = [one for one in rivals if not _may_be_some_of(claim, one)]
        if not own or mentions((claim.clause if shared else claim.scope).terms, own - shared or own):
            return []
    near = [
        one
        for one in claim.fellows
        if one.column == claim.column and (claim.column or one.clause_place == claim.clause_place or not one.label)
    ]
    # The rival may have its own column in the answer's table. If that has this figure's label, the two are swapped.
    headed = [one for one in claim.fellows if one.column and not is_called(value, one.label)]
    return rivals if len(not_given(rivals, [claim, *near, *headed])) == len(rivals) else []


def _may_be_some_of(claim: FigureClaim, whole: Value) -> bool:
    """A smaller count that goes on to say which are meant, as in "257 trips shorter than a minute"."""
    is_a_count = claim.column is None and claim.amount.noun and not claim.amount.unit
    which = terms.terms(claim.after[: claim.clause_place[1] - claim.figure.end]) - whole.label_terms - whole.row.terms
    return bool(is_a_count and which) and claim.amount.value < whole.amount.value


def _is_named_apart(claim: FigureClaim, value: Value, other: Value) -> bool:
    """Both `rates.jpy` and `rates.thb` are a rate, so the claim must have the word that only the other has."""
    own = other.label_terms - value.label_terms
    return not own or mentions(claim.clause.terms | claim.label, own)


def _is_its_measure(claim: FigureClaim, value: Value, other: Value) -> bool:
    """The clause has the word that tells two keys of one object apart, as `gust` does `wind.gust` and `wind.speed`."""
    is_sibling = value.cell.pointer.rpartition("/")[0] == other.cell.pointer.rpartition("/")[0]
    shared, own = value.label_terms & other.label_terms, other.label_terms - value.label_terms - GENERIC
    is_first = claim.amount.unit or not any(
        one.clause_place == claim.clause_place and one.position < claim.position for one in claim.fellows
    )
    is_named = bool(own) and all(mentions(claim.clause.terms, frozenset([term])) for term in own)
    return (
        is_sibling
        and is_named
        and bool(is_first)
        and any(term.isalpha() and term not in UNITS for term in shared)
        and value.amount.unit == other.amount.unit
    )
