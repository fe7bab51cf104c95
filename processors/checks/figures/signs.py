"""Objects when the source has the same digits going the other way: a loss for a profit, a fall for a rise."""

from __future__ import annotations

from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount
from processors.text.figures.direction import direction


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    said, source = claim.figure, value.figure
    if not (isinstance(said, Amount) and isinstance(source, Amount) and source.value) or not _opposed(claim, value):
        return None
    reason = f"{speaker(value.call)} has it the other way: {value.row.passage[:160]}"
    return Ruling("contradicted", "direction", reason, **place_of(value, evidence))


def _opposed(claim: FigureClaim, value: Value) -> bool:
    said, source = claim.amount, value.amount
    if said.unit and said.unit.dimension == "temperature":
        is_worded = claim.scope.has("below_zero", "rise", "fall", "difference") or said.unit.converts_to(source.unit)
        return said.negative != source.negative and not is_worded and said.value >= 1
    if not claim.direction or (claim.scope.has("elsewhere") and not said.sign):
        return False
    if value.row.is_sentence:
        return direction(value.text, source) == -claim.direction and " than " not in value.text
    if source.negative:
        return claim.direction > 0 and not lexicon.has(value.label, "fall", "outlay") and not claim.scope.has("outlay")
    return (
        claim.direction < 0
        and (source.sign > 0 or lexicon.has(value.label, "change", "rise"))
        and not lexicon.has(value.label, "fall")
    )
