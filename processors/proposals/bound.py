"""Binds a figure to the evidence: to a value of the same thing, or else to the value that the thing really has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf, Operation
from processors.proposals import Proposal, cells, counts, extremes, searched, sentences, signs
from processors.proposals.labels import GENERIC, mentions
from processors.proposals.operands import Operands
from processors.proposals.origins import admitted
from processors.proposals.presence import Match, Presence, in_another_unit, is_tied
from processors.text.figures import Amount


class Binding:
    def __init__(self, claim: FigureClaim, evidence: Evidence) -> None:
        self._claim, self._evidence = claim, evidence
        self._matches = [match for match in evidence.part(Presence).of(claim) if match.rule]
        self.objections: list[Proposal] = []
        self._unopposed: list[Match] = []

    def firm(self) -> Iterator[Proposal]:
        """A source's sentence that the answer copies but for the figure, and then each value that is tied to the figure."""
        claim = self._claim
        if self._parallel and self._matches:
            yield self._parallel
        for match in self._matches:
            if match.rule == "stated" and (objection := self._objection(match.value)):
                self.objections.append(objection)
                continue
            self._unopposed.append(match)
        for value, rule in self._unopposed:
            if rule != "doubtful" and not _is_asked(value) and _may_back(claim, value, self._evidence):
                yield from filter(None, [self._beaten(), Proposal(rule or "", Leaf.of(value), "is")])

    def loose(self, possible: list[Proposal]) -> Iterator[Proposal]:
        """What refutes the figure, once each other reading of it has been ruled out."""
        claim, evidence = self._claim, self._evidence
        if self._parallel and sentences.is_a_copy(claim, self._parallel):
            yield self._parallel
        if self.objections and self.objections[0].rule == "direction" and not self._unopposed:
            yield self.objections[0]
        weighty = [
            value
            for value, _ in self._unopposed
            if not (_is_asked(value) or (claim.is_small and value.row.is_sentence))
        ]
        yield from (Proposal("stated", Leaf.of(value), "may_be") for value in weighty)
        objections = [] if self._unopposed else self.objections
        yield from (one for one in objections if one.found and _is_exact(claim, one.found))
        yield from filter(None, [self._parallel, *possible])
        yield from filter(None, [*objections[:1], cells.named(claim, evidence), cells.by_its_peers(claim, evidence)])
        if claim.is_quantity:
            yield from counts.miscounted(claim, evidence)
            yield from searched.the_gap(claim, evidence)
        for value, rule in self._unopposed:
            is_backed = rule == "stated" and _may_back(claim, value, evidence)
            yield Proposal("stated", Leaf.of(value), "is" if is_backed else "may_be")

    @cached_property
    def _parallel(self) -> Proposal | None:
        return sentences.parallel(self._claim, [match.value for match in self._matches], self._evidence)

    def _objection(self, value: Value) -> Proposal | None:
        if signs.are_opposed(self._claim, value):
            return Proposal("direction", Leaf.of(value), "must_be")
        return (
            cells.of_another(self._claim, value, self._evidence)
            or cells.of_another_day(self._claim, value)
            or sentences.of_a_neighbour(self._claim, value)
        )

    def _beaten(self) -> Proposal | None:
        """If the figure is no extreme wherever the evidence has it, under a label that the sentence has."""
        values = [match.value for match in self._unopposed]
        named = [one for one in values if mentions(self._claim.scope.terms, one.label_terms - GENERIC)] or values
        first = extremes.beaten(self._claim, named[0], self._evidence)
        return first if first and all(extremes.beaten(self._claim, one, self._evidence) for one in named[1:]) else None


def converted(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """A bare number that is the figure in some unit, and a figure beside it in another unit: "79 °F (26 °C)"."""
    unit = claim.measure.unit if isinstance(claim.measure, Amount) else None
    for other in claim.fellows if unit else ():
        if (leaf := evidence.part(Operands).of(other)) and leaf.unit and leaf.unit.converts_to(unit):
            yield Proposal("conversion", Operation("*", leaf, Leaf(1)), "is")
    for value, theirs in in_another_unit(claim, evidence):
        if admitted(value.row.document, claim.sentence, claim.prose, evidence, value.row) == "stated":
            is_meant = (
                mentions(claim.context, value.label_terms - GENERIC)
                or claim.amount.significant >= thresholds.PARTICULAR_DIGITS
            )
            leaf = Leaf.of(value)._replace(unit=theirs)
            yield Proposal("conversion", Operation("*", leaf, Leaf(1)), "is" if is_meant else "may_be")


def _may_back(claim: FigureClaim, value: Value, evidence: Evidence) -> bool:
    """Text that the model wrote backs no figure, and a field with no sign backs none that is below zero."""
    is_unsigned = claim.is_quantity and claim.amount.negative and value.is_quantity and not value.amount.negative
    is_text = value.row.document.origin == "code" or (
        value.row.document.origin == "argument" and not value.fills_its_cell
    )
    if is_text or (is_unsigned and not value.row.is_sentence):
        return False
    return is_tied(claim, value, evidence)


def _is_exact(claim: FigureClaim, value: Value) -> bool:
    """A value that only rounds to the figure is weaker ground to say whose figure it is."""
    return not (claim.is_quantity and value.is_quantity) or claim.amount.value == value.amount.value


def _is_asked(value: Value) -> bool:
    """What a user only asks about, as in "is it 58 pods?", gives way to what a tool says of it."""
    return not value.call.tool and value.text.rstrip().endswith("?")
