"""Whether a sentence gives a figure the name of another column of its row."""

from __future__ import annotations

from processors.checks.figures.periods import period_of
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.text import lexicon, terms
from processors.text.figures import Moment, comparison
from processors.text.figures.units import UNITS, comparable
from processors.text.terms import PERIODS, Terms

GENERIC = terms.terms(" ".join([*lexicon.words("generic"), *(name for name in UNITS if name.isalpha())]))


def is_called(value: Value, words: Terms) -> bool:
    own = value.label_terms - GENERIC
    return bool(own) and own <= words


def mentions(words: Terms, label: Terms) -> bool:
    """Keys are often cut short: `temp` is the temperature."""
    return any(word == term or (len(term) >= 3 and word.startswith(term)) for term in label for word in words)


def other_column(claim: FigureClaim, value: Value) -> str | None:
    if isinstance(claim.figure, Moment) or not value.fills_its_cell:
        return None
    others = [one for one in value.row.amounts if one.label != value.label and _could_be(claim, one)]
    for kind in PERIODS if terms.periods(value.label_terms) else ():
        said = period_of(claim, kind)
        if said and terms.periods(value.label_terms, kind) and said not in value.label_terms:
            rivals = [one for one in others if said in one.label_terms]
            return rivals[0].label.strip() if rivals and not _is_served(claim, rivals) else None
    if measured := _other_measure(claim, value, others):
        return measured
    own = value.label_terms - GENERIC
    rivals = [one for one in others if is_called(one, claim.label) or _is_the_named_sibling(claim, value, one)]
    if not (own and rivals) or mentions(
        claim.scope.terms if not own & rivals[0].label_terms else claim.clause.terms, own - rivals[0].label_terms or own
    ):
        return None
    return None if _is_served(claim, rivals) else rivals[0].label.strip()


def _other_measure(claim: FigureClaim, value: Value, others: list[Value]) -> str | None:
    """In a series of bare readings, the clause says what the degrees or the metres are of, and it is not this column."""
    unit, own = claim.amount.unit, value.label_terms - GENERIC
    if (
        not (unit and unit.is_physical and own and value.row.table and len(value.row.table.rows) > 3)
        or value.amount.unit
    ):
        return None
    named = [
        one
        for one in others
        if (last := terms.terms(one.label.rpartition(" ")[2]) - GENERIC) and mentions(claim.clause.terms, last)
    ]
    if not named or mentions(claim.scope.terms, own - named[0].label_terms) or _is_served(claim, named):
        return None
    column = value.row.table.columns.get(named[0].label, ())
    is_near = any(abs(one.amount.signed - claim.amount.signed) < claim.amount.step for one in column[:500])
    return None if is_near else named[0].label.strip()


def _could_be(claim: FigureClaim, other: Value) -> bool:
    is_a_count = lexicon.has(other.label, "count") and other.amount.unit is None
    return (
        comparable(claim.amount.unit, other.amount.unit)
        and other.fills_its_cell
        and not (claim.amount.unit and is_a_count)
    )


def _is_the_named_sibling(claim: FigureClaim, value: Value, other: Value) -> bool:
    """As `copay.specialist` is to `copay.primary`, or `net_income` to `gross_income`: the clause tells them apart."""
    path, other_path = value.pointer.rpartition("/")[0], other.pointer.rpartition("/")[0]
    is_spelled_out = len(other.label_terms - GENERIC) > 1 and is_called(other, claim.clause.terms)
    is_sibling = path == other_path and (path != value.row.pointer or is_spelled_out)
    telling = other.label_terms - value.label_terms - GENERIC
    is_alone = not any(
        one.clause_place == claim.clause_place and one.position < claim.position for one in claim.fellows
    )
    return (
        is_sibling
        and value.amount.unit == other.amount.unit
        and any(map(str.isalpha, value.label_terms & other.label_terms - GENERIC))
        and bool(telling)
        and telling <= claim.clause.terms
        and is_alone
    )


def _is_served(claim: FigureClaim, rivals: list[Value]) -> bool:
    """Whether another figure of the sentence is the named column's."""
    near = [
        one
        for one in claim.fellows
        if one.column == claim.column and (claim.column or one.clause_place == claim.clause_place or not one.label)
    ]
    return any(comparison.same(rival.figure, one.figure) for rival in rivals for one in near)
