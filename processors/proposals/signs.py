"""Whether a source has the same digits going the other way: a loss for a profit, a fall for a rise."""

from __future__ import annotations

from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.text import lexicon
from processors.text.figures import Amount
from processors.text.figures.direction import direction


def are_opposed(claim: FigureClaim, value: Value) -> bool:
    said, source = claim.figure, value.figure
    if not (isinstance(said, Amount) and isinstance(source, Amount) and source.value):
        return False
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
        and not any(lexicon.has(cell.label, "sign") for cell in value.row.cells)
        and (source.sign > 0 or lexicon.has(value.label, "change", "rise"))
        and not lexicon.has(value.label, "fall")
    )
