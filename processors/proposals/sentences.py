"""The source's own sentence on the same thing, with another value in the figure's place.

It must have most of the words of the answer's sentence, and the same words on either side of a figure of the same kind.
"""

from __future__ import annotations

import re
from math import isclose

from processors import thresholds
from processors.claims.figures import CLAUSE_END, FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf
from processors.proposals import Proposal
from processors.proposals.naming import Naming
from processors.proposals.origins import is_grounded
from processors.proposals.periods import are_alike
from processors.proposals.presence import Presence
from processors.text import lexicon, terms
from processors.text.figures import Amount, blanked, comparison
from processors.text.terms import Terms

_WORD = re.compile(r"[^\W_]+")
_CLAUSE_OR_SENTENCE_END = re.compile(rf"{CLAUSE_END.pattern}|(?<=\0)\. ", re.IGNORECASE)
"""The splitter takes the full stop after a unit, as in "8 min.", for an abbreviation's."""
_MOST_ALIKE = 1.5
_VALUES = 40
"""Of one sentence."""


def parallel(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """It must fit the answer's sentence better than any that has the figure."""
    said, subject = claim.figure, _subject(claim)
    is_a_number = isinstance(said, Amount) and (
        not (said.is_quantity or _is_a_dating(claim)) or claim.before.endswith("#")
    )
    if len(subject) < thresholds.PARALLEL_TERMS or is_a_number or claim.column is not None:
        return None
    if isinstance(said, Amount) and not (
        said.unit or said.noun or _is_a_dating(claim) or len(subject) > thresholds.SHORT_CLAUSE
    ):
        return None
    to_beat, present = 0.0, list[Value]()
    for one in evidence.part(Presence).admitted(claim):
        to_beat = max(to_beat, _likeness(claim, one) + thresholds.PARALLEL_MARGIN)
        if to_beat > _MOST_ALIKE or (not one.row.is_sentence and (one.row.terms | one.label_terms) & subject):
            return None
        present.append(one)
    rivals = [
        value
        for row in evidence.part(Naming).nearest(claim.scope.terms)
        if row.is_sentence and len(subject & row.terms) >= thresholds.PARALLEL_FROM * len(subject)
        if is_grounded(row.document.call, evidence) and all(one.row is not row for one in present)
        for value in row.values[:_VALUES]
        if are_alike(value.figure, said) and _slot(claim, value) >= thresholds.SLOT_FROM and value not in present
        if not any(
            comparison.same(value.figure, one.figure) and (claim.is_small or _slot(one, value) >= _slot(claim, value))
            for one in claim.fellows
        )
    ]
    best = max(rivals, key=lambda value: _likeness(claim, value), default=None)
    if best is None or _likeness(claim, best) < to_beat or _is_scaled(claim, best):
        return None
    theirs = terms.stems(best.row.source)
    is_a_copy = (
        _likeness(claim, best) >= thresholds.COPY_FROM
        and len(theirs & subject) >= thresholds.PARALLEL_FROM * min(len(theirs), 2 * thresholds.SHORT_CLAUSE)
        and len(subject) > thresholds.PARALLEL_TERMS
    )
    return (
        Proposal("sentence", Leaf.of(best), "must_be")
        if is_a_copy or (not present and _is_plain(claim, best))
        else None
    )


def shortened(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """As "You get 35 days" is of "Staff get 27 days of leave": it has no word of its own, and no other value fits it.

    It must be the answer's first figure, since a later one may be worked out from those before it.
    """
    if not (claim.is_quantity and claim.is_flat) or claim.is_small or claim.fellows or claim.sentence.is_item:
        return None
    said, subject = claim.amount, _subject(claim)
    rivals = [
        value
        for row in evidence.part(Naming).nearest(subject)
        for value in row.amounts[:_VALUES]
        if value.amount.unit == said.unit and (said.unit or (said.noun and value.amount.noun == said.noun))
    ]
    if len(rivals) != 1 or claim.position or any(evidence.part(Presence).of(claim)):
        return None
    row = rivals[0].row
    is_it = row.is_sentence and subject <= row.terms and is_grounded(row.document.call, evidence)
    return Proposal("sentence", Leaf.of(rivals[0]), "must_be") if is_it else None


def of_a_neighbour(claim: FigureClaim, value: Value) -> Proposal | None:
    """`value` is the figure. Its sentence lists like figures, each with its own name or period, and another's is named."""
    if claim.column is not None or not value.is_quantity or lexicon.has(f"{value.text} {claim.scope.text}", "in_order"):
        return None
    if claim.clause.has("elsewhere", "other_period", "bound_of_a_period") or not (
        value.amount.unit or value.amount.scale != 1
    ):
        return None
    own = _names_beside(value)
    for other in value.row.amounts[:_VALUES]:
        if other is not value and are_alike(other.figure, value.figure):
            theirs, is_given = (
                _names_beside(other),
                any(comparison.same(other.figure, one.figure) for one in claim.fellows),
            )
            for kind in (terms.periods, lambda names: names - terms.periods(names)):
                is_named = kind(theirs - own) & claim.clause.terms and not kind(own) & claim.scope.terms
                if is_named and kind(own - theirs) and not is_given:
                    return Proposal("neighbour", Leaf.of(other), "must_be", value)
    return None


def _is_scaled(claim: FigureClaim, rival: Value) -> bool:
    """Another figure of the sentence is off by the same factor, as in a recipe for more guests."""
    if not (claim.is_quantity and rival.is_quantity and rival.amount.value):
        return False
    factor = claim.amount.value / rival.amount.value
    others = [one for one in rival.row.amounts[:_VALUES] if one is not rival]
    return any(
        one.is_quantity
        and are_alike(other.figure, one.figure)
        and isclose(other.amount.value * factor, one.amount.value)
        for one in claim.fellows
        for other in others
        if _slot(one, other) >= thresholds.SLOT_FROM
    )


def _is_plain(claim: FigureClaim, rival: Value) -> bool:
    """A whole sentence may paraphrase a tool's, if it calculates nothing, names nothing else and never gives that value."""
    said = claim.figure
    if claim.sentence.is_item or not rival.call.tool:
        return False
    cues = lexicon.pattern("worked_out", "change", "rise", "fall").findall(claim.clause.text)
    is_worked_out = any(word.lower() not in rival.text.lower() for word in cues)
    if _is_a_dating(claim):
        return _likeness(claim, rival) >= thresholds.COPY_FROM and len(rival.row.values) == 1
    if isinstance(said, Amount) and not (said.unit or (said.noun and said.noun == rival.amount.noun)):
        return False
    names = {term for term in claim.scope.proper - set(terms.in_order(claim.scope.text)[:1]) if not term[0].isdigit()}
    known = rival.row.document.terms | terms.terms(rival.call.span.input or "")
    is_given = any(comparison.same(rival.figure, one.figure) for one in claim.around(thresholds.NEARBY_FIGURES))
    return not (claim.sentence.is_advice or is_worked_out or is_given) and names <= known


def _is_a_dating(claim: FigureClaim) -> bool:
    """A year that is its sentence's only figure says when. Beside other figures it says which period they are of."""
    return isinstance(claim.figure, Amount) and claim.figure.form == "year" and claim.is_flat and not claim.fellows


def _subject(claim: FigureClaim) -> Terms:
    own = ("@d", "@y") if _is_a_dating(claim) else ("@d",)
    return frozenset(term for term in claim.scope.terms if not term[0].isdigit() and not term.startswith(own))


def _likeness(claim: FigureClaim, value: Value) -> float:
    """Up to 1 for the terms that the source has, and up to 0.5 for the words on either side."""
    subject = _subject(claim)
    shared = len(subject & (value.row.terms | value.label_terms)) / len(subject)
    return shared + (_slot(claim, value) / 8 if value.row.is_sentence else 0)


def _slot(claim: FigureClaim, value: Value) -> int:
    """How many of the two words before and the two after are the same."""
    theirs = _around(value.text[: value.figure.start], value.text[value.figure.end :])
    return sum(one == other for one, other in zip(_around(claim.before, claim.after), theirs, strict=True))


def _around(before: str, after: str) -> list[str]:
    return [*["", "", *_WORD.findall(before[-60:].lower())][-2:], *[*_WORD.findall(after[:60].lower()), "", ""][:2]]


def _names_beside(value: Value) -> Terms:
    """The names and periods in a figure's own clause of a source's sentence."""
    text = blanked(value.text, [(one.figure.start, one.figure.end) for one in value.row.amounts])
    ends = [end.span() for end in _CLAUSE_OR_SENTENCE_END.finditer(text)]
    start = max((end for _, end in ends if end <= value.figure.start), default=0)
    end = min((start for start, _ in ends if start >= value.figure.end), default=len(text))
    return terms.proper(text[start:end])
