"""The source that states a figure of the thing that it is said of, or else the strongest objection to those that have it."""

from __future__ import annotations

from typing import NamedTuple

from processors.checks.figures import hours, parallels, relevance, signs, subjects
from processors.checks.figures.presence import present
from processors.checks.origins import admitted
from processors.checks.rulings import Ruling
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text.figures import Amount


class Found(NamedTuple):
    value: Value | None = None
    rule: str = ""
    objection: Ruling | None = None


def stated_by(claim: FigureClaim, evidence: Evidence) -> Found:
    """It is worked out once, since a figure is also asked about as another's operand."""
    if claim not in evidence.memo:
        evidence.memo[claim] = _search(claim, evidence)
    found: Found = evidence.memo[claim]
    return found


def _search(claim: FigureClaim, evidence: Evidence) -> Found:
    objections, weak, tried = list[Ruling](), Found(), set[Value]()
    for value in present(claim, evidence):
        if value in tried:
            continue
        tried.add(value)
        rule = admitted(value.row.document, claim.sentence, claim.prose, evidence, value.row)
        if rule is None or not relevance.holds(value, claim, evidence):
            continue
        if rule not in ("stated", "alternative"):
            weak = weak if weak.value and weak.rule != "doubtful" else Found(value, rule)
        elif objection := (
            signs.objection(claim, value, evidence)
            or hours.objection(claim, value, evidence)
            or subjects.objection(claim, value, evidence)
            or (None if value.call.effect.writes else parallels.objection(claim, value, evidence))
        ):
            objections += [objection] * (not _is_a_far_reading(claim, value))
        else:
            return Found(value, rule)
    if weak.value and (not objections or claim.sentence.tells_of_asking or claim.sentence.admits_failure):
        return weak
    return Found(objection=objections[0]) if objections and not _is_parameter(weak) else weak


def _is_a_far_reading(claim: FigureClaim, value: Value) -> bool:
    """That 7,000 would be 7 in German is no ground to say whose figure it is."""
    if not (claim.is_quantity and isinstance(value.figure, Amount)):
        return False
    return value.figure.value != claim.amount.value and value.figure.value in claim.amount.others


def _is_parameter(found: Found) -> bool:
    return found.value is not None and found.value.row.document.origin == "argument"
