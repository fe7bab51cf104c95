"""The day, month, quarter or year that a figure is said to be of."""

from __future__ import annotations

import re

from processors.claims.figures import FigureClaim
from processors.claims.layout import Scope
from processors.text import lexicon, terms
from processors.text.figures import Figure, Moment

_BOUNDED = re.compile(rf"{lexicon.any_of('bound_of_a_period')} (\w+ ?\w*)", re.IGNORECASE)
_BASE = re.compile(r"(?:\bfrom|\()[\s*]*(?:\w+ )?$", re.IGNORECASE)


def period_of(claim: FigureClaim, kind: str) -> str | None:
    """None unless there is just one of this kind, and the sentence speaks of no other time."""
    everywhere, near = terms.periods(claim.scope.terms, kind), terms.periods(claim.clause.terms, kind)
    if claim.column is not None:  # a cell of more words is a title, such as "Handbook for 2026"
        near &= Scope(
            " ".join(cell for cell in claim.scope.text.split("|") if len(terms.stems(cell)) < 2) + claim.heading,
            [one.figure for one in claim.fellows],
        ).terms
        return next(iter(near)) if len(near) == 1 else None
    if not everywhere and claim.sentence.is_item and not terms.periods(claim.scope.terms):
        everywhere = terms.periods(Scope(claim.sentence.lead or claim.sentence.heading).terms, kind)
    if len(everywhere) != 1 and not (len(near) == 1 and _each_has_its_own(claim, kind)):
        return None
    [period] = near or everywhere
    if not near and period not in terms.terms(
        f"{claim.sentence.lead or claim.sentence.heading} {claim.before}"
    ) | _dated(claim):
        return None  # what a later clause says is its own
    if (
        claim.clause.has("other_period", "elsewhere")
        or claim.scope.has("in_order")
        or (not near and (claim.scope.has("other_period") or " than " in claim.before))
    ):
        return None
    if any(
        kind == "@d" or period in terms.terms(words)
        for words in _BOUNDED.findall(claim.scope.text)
        if terms.periods(terms.terms(words))
    ):
        return None
    is_a_base = _BASE.search(claim.before) and not claim.scope.has("range")
    return None if is_a_base and (not near or len(everywhere) == 1) else period


def _dated(claim: FigureClaim) -> terms.Terms:
    return Scope("", [one.figure for one in claim.fellows if one.position < claim.position]).terms


def are_alike(one: Figure, other: Figure) -> bool:
    if isinstance(one, Moment) or isinstance(other, Moment):
        return isinstance(one, Moment) and isinstance(other, Moment) and one.is_time == other.is_time
    return one.unit == other.unit and (one.form == "year") == (other.form == "year")


def _each_has_its_own(claim: FigureClaim, kind: str) -> bool:
    clauses = [one.clause for one in (claim, *claim.fellows) if are_alike(one.figure, claim.figure)]
    own = [terms.periods(clause.terms, kind) for clause in clauses]
    return all(len(found) == 1 for found in own) and len({*own}) == len(own) == len(
        terms.periods(claim.scope.terms, kind)
    )
