"""Compares a figure with the source's own sentence on the same thing.

A source's sentence is parallel to the answer's when it has most of its terms. A figure there takes the same slot when it
has the same unit and the same words on either side.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from processors import thresholds
from processors.checks.figures import relevance
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import CLAUSE_END, FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, Figure, Moment, blanked, comparison
from processors.text.terms import Terms

_WORD = re.compile(r"[^\W_]+")
_FEWEST_TERMS = 3
_COPY = 1.25
"""The likeness from which the answer's sentence is the source's, but for the figure."""
_MARGIN = 0.25
"""How much more alike the sentence with another value must be than the one with the same."""


class Parallel(NamedTuple):
    ruling: Ruling
    likeness: float

    @property
    def is_copy(self) -> bool:
        return self.likeness >= _COPY


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    if value.row.is_sentence and (other := _of_a_neighbour(claim, value) or _of_another(claim, value, evidence)):
        reason = f"{speaker(value.call)} has it of {other}: {value.row.passage[:160]}"
        return Ruling("misattributed", "sentence", reason, **place_of(value, evidence))
    if isinstance(claim.figure, Amount) and claim.figure.significant > 3 and claim.figure.form != "year":
        return None
    own = _likeness(claim, value)
    if own >= _COPY + _MARGIN or (
        not value.row.is_sentence and len((value.row.terms | value.label_terms) & claim.scope.terms) > 1
    ):
        return None
    parallel = contradiction(claim, evidence)
    if parallel and parallel.ruling.passage == value.row.passage and _slot(claim, value):  # the same sentence has both
        return None
    return (
        parallel.ruling if parallel and parallel.likeness > own + (0.1 if parallel.is_copy else 2 * _MARGIN) else None
    )


def contradiction(claim: FigureClaim, evidence: Evidence) -> Parallel | None:
    if (key := ("parallel", claim)) not in evidence.memo:
        evidence.memo[key] = _contradiction(claim, evidence) if len(_subject(claim)) >= _FEWEST_TERMS else None
    found: Parallel | None = evidence.memo[key]
    return found


def _contradiction(claim: FigureClaim, evidence: Evidence) -> Parallel | None:
    said, subject = claim.figure, _subject(claim)
    rivals = [
        value
        for row, _ in relevance.rows(claim, evidence)[:8]
        if row.is_sentence and len(subject & row.terms) >= thresholds.PARALLEL_FROM * len(subject)
        for value in row.values[:40]
        if _is_same_kind(value.figure, said) and _slot(claim, value) >= 2
        if not comparison.same(value.figure, said, value.call.scales)
        if not any(
            comparison.same(value.figure, other.figure) and _slot(other, value) >= _slot(claim, value)
            for other in claim.fellows
        )
    ]
    best = max(rivals, key=lambda value: _likeness(claim, value), default=None)
    if best is None:
        return None
    reason = f"{speaker(best.call)} says {best.shown}: {best.row.passage[:160]}"
    return Parallel(Ruling("contradicted", "parallel", reason, **place_of(best, evidence)), _likeness(claim, best))


def _subject(claim: FigureClaim) -> Terms:
    return frozenset(term for term in claim.scope.terms if not term[0].isdigit() and not term.startswith("@d"))


def _likeness(claim: FigureClaim, value: Value) -> float:
    """Up to 1 for the terms that the source has, and up to 0.5 for the slot."""
    subject = _subject(claim)
    shared = len(subject & (value.row.terms | value.label_terms)) / max(len(subject), 1)
    return shared + (_slot(claim, value) / 8 if value.row.is_sentence else 0)


def _slot(claim: FigureClaim, value: Value) -> int:
    """How many of the two words before and the two after are the same."""
    theirs = _around(value.text[: value.figure.start], value.text[value.figure.end :])
    return sum(one == other for one, other in zip(_around(claim.before, claim.after), theirs, strict=True))


def _around(before: str, after: str) -> list[str]:
    return [*["", "", *_WORD.findall(before[-60:].lower())][-2:], *[*_WORD.findall(after[:60].lower()), "", ""][:2]]


def _is_same_kind(source: Figure, said: Figure) -> bool:
    if isinstance(source, Moment) or isinstance(said, Moment):
        return isinstance(source, Moment) and isinstance(said, Moment) and source.is_time == said.is_time
    return source.unit == said.unit and (source.form == "year") == (said.form == "year") and source.form != "name"


def _of_a_neighbour(claim: FigureClaim, value: Value) -> str | None:
    """The source lists like figures, each with its own name or period, and the answer gives one another's."""
    alike = [
        one
        for one in value.row.amounts[:20]
        if one is not value and (one.amount.unit or one.amount.scale != 1) and _is_same_kind(one.figure, value.figure)
    ]
    if (
        not alike
        or lexicon.has(value.text, "in_order")
        or claim.scope.has("in_order")
        or claim.clause.has("elsewhere", "other_period", "bound_of_a_period")
    ):
        return None
    own = _names_beside(value)
    for other in alike:
        theirs = _names_beside(other)
        is_served = any(comparison.same(other.figure, one.figure) for one in claim.fellows)
        for kind in (terms.periods, lambda names: names - terms.periods(names)):
            if (
                kind(own - theirs)
                and kind(theirs - own) & claim.clause.terms
                and not (kind(own) & claim.scope.terms or is_served)
            ):
                return "something else"
    return None


def _names_beside(value: Value) -> Terms:
    """The names and periods in a figure's own clause of a source's sentence."""
    text = blanked(value.text, [(one.figure.start, one.figure.end) for one in value.row.amounts])
    ends = [end.span() for end in CLAUSE_END.finditer(text)]
    start = max((end for _, end in ends if end <= value.figure.start), default=0)
    end = min((start for start, _ in ends if start >= value.figure.end), default=len(text))
    return terms.proper(text[start:end])


def _of_another(claim: FigureClaim, value: Value, evidence: Evidence) -> str | None:
    """The figure's document never names the sentence's subject, and one that does counts the same thing."""
    said, document = claim.figure, value.row.document
    names = frozenset(term for term in claim.scope.proper if term.isalpha())
    if not (isinstance(said, Amount) and said.noun and names and value.call.tool) or claim.scope.has("elsewhere"):
        return None
    if names & (document.terms | terms.terms(value.call.span.input or "")) or len(document.terms) < 12:
        return None
    for row, _ in relevance.rows(claim, evidence):
        if row.is_sentence and names <= terms.proper(" ".join(row.document.texts)[:20_000]):
            counted = [one for one in row.amounts if one.amount.noun == said.noun and one.amount.unit == said.unit]
            if counted and not any(
                comparison.same(one.figure, other.figure) for one in counted for other in claim.fellows
            ):
                return "something else"
    return None
