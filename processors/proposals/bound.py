"""Binds a figure to the evidence: to a value of the same thing, or else to the value that the thing really has."""

from __future__ import annotations

from collections.abc import Iterator

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.nodes import Converted, Leaf
from processors.proposals import Proposal, cells, counts, extremes, rows, sentences, signs
from processors.proposals.labels import GENERIC, mentions
from processors.proposals.operands import Operands
from processors.proposals.origins import admitted
from processors.proposals.presence import Presence, in_another_unit, is_tied
from processors.text.figures import Amount


class Binding:
    def __init__(self, claim: FigureClaim, evidence: Evidence) -> None:
        self._claim, self._evidence, self._presence = claim, evidence, evidence.part(Presence)
        self._objections: list[Proposal] = []
        self.present: list[Proposal] = []
        """The values that are the figure, and that its sentence does not give to another row, period or column."""

    def backing(self) -> Iterator[Proposal]:
        """The first value of the same thing, unless a sentence or an extreme fits the claim better."""
        claim = self._claim
        for value, rule in self._presence.of(claim):
            if signs.are_opposed(claim, value) and not _is_the_same_measure(claim, value):
                continue
            if rule == "stated" and (objection := self._objection(value)):
                self._objections.append(objection)
            elif rule:
                is_backed = rule != "doubtful" and _may_back(claim, value, self._evidence)
                self.present.append(Proposal(rule, Leaf.of(value), "is" if is_backed else "may_be"))
                if is_backed and not _is_asked(value):
                    is_weak = value.row.is_sentence and not _is_long(claim)
                    yield from filter(None, [is_weak and self._parallel(), self._beaten(), self.present[-1]])

    def certain(self) -> Iterator[Proposal]:
        """What refutes the figure whatever a calculation might give: a copied sentence, a sign, an exact cell."""
        claim = self._claim
        yield from filter(None, [self._parallel()])
        may_be_calculated = claim.is_quantity and claim.clause.has("worked_out", "difference", "change")
        for one in self._objections if not self._is_shielded else ():
            is_exact = one.found and (not one.found.is_quantity or claim.amount.value == one.found.amount.value)
            if not one.found or (is_exact and not may_be_calculated):
                yield one

    def likely(self) -> list[Proposal]:
        """What refutes it unless some calculation gives it."""
        claim, evidence = self._claim, self._evidence
        if self._is_shielded:
            return []
        named = (
            cells.named(claim, evidence) or cells.by_its_peers(claim, evidence) or sentences.shortened(claim, evidence)
        )
        return [*self._objections[:1], *filter(None, [named]), *counts.more_than_returned(claim, evidence)]

    @property
    def _is_shielded(self) -> bool:
        """By a value that may be of the same thing. A small number is in some sentence of any evidence."""
        values = (one.expression.source for one in self.present if isinstance(one.expression, Leaf))
        return any(one and not (_is_asked(one) or (self._claim.is_small and one.row.is_sentence)) for one in values)

    def _parallel(self) -> Proposal | None:
        return sentences.parallel(self._claim, self._evidence)

    def _objection(self, value: Value) -> Proposal | None:
        claim = self._claim
        if signs.are_opposed(claim, value):
            return Proposal("direction", Leaf.of(value), "must_be")
        if value.row.is_sentence:
            return sentences.of_a_neighbour(claim, value)
        return rows.of_another(claim, value, self._evidence) or rows.of_another_day(claim, value)

    def _beaten(self) -> Proposal | None:
        """If the figure is no extreme wherever the evidence has it, under a label that the sentence has."""
        claim = self._claim
        if not (claim.is_quantity and claim.scope.has("highest", "lowest", "range")):
            return None
        values = [value for value in self._presence.admitted(claim) if not self._objection(value)]
        named = [one for one in values if mentions(claim.scope.terms, one.label_terms - GENERIC)] or values
        found = [extremes.beaten(claim, one, self._evidence) for one in named]
        return found[0] if found and all(found) else None


def converted(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """A figure beside it in another unit, as in "79 °F (26 °C)"; and a bare number that is the figure in some unit."""
    unit = claim.measure.unit if isinstance(claim.measure, Amount) else None
    if not unit:
        return
    for other in claim.fellows:
        if (
            other.is_quantity
            and other.amount.unit
            and other.amount.unit.converts_to(unit)
            and (leaf := evidence.part(Operands).of(other))
        ):
            yield Proposal("conversion", Converted(leaf, unit), "is")
    for value, theirs in in_another_unit(claim, evidence):
        if admitted(value.row.document, claim.sentence, claim.prose, evidence, value.row) == "stated":
            is_meant = mentions(claim.context, value.label_terms - GENERIC) or _is_long(claim)
            yield Proposal(
                "conversion", Converted(Leaf.of(value)._replace(unit=theirs), unit), "is" if is_meant else "may_be"
            )


def _is_the_same_measure(claim: FigureClaim, value: Value) -> bool:
    """By its sentence, its label or its very digits. A rounded figure is near some cell of any table."""
    is_named = mentions(claim.context, value.label_terms - GENERIC)
    return value.row.is_sentence or is_named or claim.amount.value == value.amount.value


def _is_long(claim: FigureClaim) -> bool:
    return claim.is_quantity and claim.amount.significant >= thresholds.PARTICULAR_DIGITS


def _may_back(claim: FigureClaim, value: Value, evidence: Evidence) -> bool:
    """Text that the model wrote backs no figure, and a field with no sign backs none that is below zero."""
    origin = value.row.document.origin
    if origin == "code" or (origin == "argument" and not value.fills_its_cell):
        return False
    is_unsigned = claim.is_quantity and claim.amount.negative and value.is_quantity and not value.amount.negative
    return (value.row.is_sentence or not is_unsigned) and is_tied(claim, value, evidence)


def _is_asked(value: Value) -> bool:
    """What a user only asks about, as in "is it 58 pods?", gives way to what a tool says of it."""
    return not value.call.tool and value.text.rstrip().endswith("?")
