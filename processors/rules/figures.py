"""The verifier of figures. It evaluates each proposal in turn, and the first that settles the figure gives the ruling.

The order is that of trust: the answer's own calculation; a source's value of the same thing; a calculation that the words
call for; the source's other value for that thing; the same digits of nothing in particular. What is left is unsourced,
unless it can only have come from a source.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import chain, islice

from groundwire._wire import Operand
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.evaluation import Quantity, evaluate
from processors.expressions.nodes import CLOCK, DATE, Leaf, Operation, Over, formula, leaves
from processors.expressions.parser import BadExpression
from processors.proposals import Proposal, bound, counts, results, searched, signs, stated, times
from processors.proposals.operands import Operands, written
from processors.proposals.presence import is_same
from processors.rules import absences, rulings
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling, described, place_of, speaker
from processors.text.figures import Moment, comparison
from processors.text.figures.calendar import Date
from processors.text.figures.units import PERCENT, UNITS

_SHOWN = 24
"""Operands."""


@of_kind("figure")
def figure(claim: FigureClaim, evidence: Evidence) -> Ruling:
    return evidence.part(Verifier).ruling(claim)


class Verifier:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._rulings = evidence, dict[FigureClaim, Ruling]()

    def ruling(self, claim: FigureClaim) -> Ruling:
        if claim not in self._rulings:
            settled = (self._verified(claim, proposal) for proposal in _proposals(claim, self._evidence))
            self._rulings[claim] = next(filter(None, settled), None) or self._unsettled(claim)
        return self._rulings[claim]

    def _unsettled(self, claim: FigureClaim) -> Ruling:
        """Calendar constants, such as the 12 in "12 months cost $588", need no source."""
        if _is_a_calendar_constant(claim):
            others = (self.ruling(one) for one in claim.fellows if not _is_a_calendar_constant(one))
            if any(operand.value == claim.amount.value for one in others for operand in one.operands or ()):
                return NO_CLAIM
        return absences.ruling(claim, self._evidence)

    def _verified(self, claim: FigureClaim, proposal: Proposal) -> Ruling | None:
        expression = proposal.expression
        if isinstance(expression, Leaf) and expression.source:
            return self._by_value(claim, proposal, expression.source)
        try:
            result = evaluate(expression)
        except BadExpression:
            return None
        if _gives(result, proposal, claim):
            is_backed = proposal.force != "may_be" and all(
                isinstance(one, Leaf) and one.is_backed for one in leaves(expression)
            )
            if not is_backed:
                return absences.unsourced(claim)
            if own := written(claim.measure, claim.text):
                self._evidence.part(Operands).derived[claim] = own
            is_a_fraction = isinstance(expression, Operation) and expression.operator == "/" and not result.unit
            if is_a_fraction and claim.is_quantity and claim.amount.unit == PERCENT:
                proposal = proposal._replace(expression=Operation("*", expression, Leaf(100)))
            return self._calculated("derived", proposal, f"It is {formula(proposal.expression)}.")
        if proposal.force != "must_be":
            return None
        if isinstance(expression, Over) and expression.function == "count":
            return self._calculated("contradicted", proposal, f"There are {result.value:g} {expression.noun}.")
        return self._calculated(
            "contradicted", proposal, f"{formula(expression)} is {result.value:,.10g}.", result.value
        )

    def _by_value(self, claim: FigureClaim, proposal: Proposal, value: Value) -> Ruling | None:
        if proposal.force == "may_be":
            return NO_CLAIM if is_same(value, claim, self._evidence) else None
        place = place_of(value, self._evidence)
        if is_same(value, claim, self._evidence) and not signs.are_opposed(claim, value):
            del place["call"]
            return rulings.stated(self._evidence, value.call, proposal.rule, **place)
        if proposal.force == "is":
            return None
        reason = f"{speaker(value.call)} gives {described(value)} as {value.shown}"
        if found := proposal.found:
            return Ruling("misattributed", proposal.rule, f"{reason}; {found.shown} is {described(found)}.", **place)
        return Ruling("contradicted", proposal.rule, f"{reason}.", **place)

    def _calculated(
        self, result: rulings.Result, proposal: Proposal, reason: str, value: float | None = None
    ) -> Ruling:
        """It points at the operand that is its result, as a maximum's is, or else at the call of its first."""
        found = [one for one in leaves(proposal.expression) if isinstance(one, Leaf)]
        sources = [one.source for one in sorted(found, key=lambda one: one.value != value) if one.source]
        is_one_cell = isinstance(proposal.expression, Over) and sources and value is not None
        call = sources[0].call if sources else proposal.call
        place = place_of(sources[0], self._evidence) if is_one_cell else {"call": call and self._evidence.seen(call)}
        shown = (
            one
            for one in found
            if one.unit not in (DATE, CLOCK) and (sources or not isinstance(proposal.expression, Over))
        )
        operands = [
            Operand(value=one.value, label=described(one.source) if one.source else "") for one in islice(shown, _SHOWN)
        ]
        return Ruling(
            result, proposal.rule, reason, formula=formula(proposal.expression), operands=operands or None, **place
        )


def _proposals(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    yield from stated.calculations(claim, evidence)
    yield from stated.own_list(claim)
    if claim.is_small and not (claim.label or claim.fellows):
        return
    yield from counts.part_of_a_table(claim, evidence)
    binding = bound.Binding(claim, evidence)
    yield from binding.backing()
    if claim.label or not claim.is_small:
        yield from binding.certain()
        possible = list[Proposal]()
        for proposal in _calculations(claim, evidence, is_present=bool(binding.present)):
            if proposal.force == "may_be":
                possible.append(proposal)
            else:
                yield proposal
        if against := binding.likely():
            yield from chain(possible, searched.whatever(claim, evidence), against)
        yield from searched.the_gap(claim, evidence) if not binding.present else ()
    yield from sorted(binding.present, key=lambda one: one.force != "is")


def _calculations(claim: FigureClaim, evidence: Evidence, is_present: bool) -> Iterator[Proposal]:
    """A figure whose digits occur is looked for only among the results of its own sentence."""
    yield from counts.counted(claim, evidence)
    if not is_present:
        yield from times.in_time(claim, evidence)
        yield from bound.converted(claim, evidence)
    if claim.is_quantity and not claim.is_small:
        yield from searched.arithmetic(claim, evidence, far=not is_present)


def _gives(result: Quantity, proposal: Proposal, claim: FigureClaim) -> bool:
    said = claim.measure
    if isinstance(said, Moment) or result.unit in (DATE, CLOCK):
        return isinstance(said, Moment) and result.unit in (DATE, CLOCK) and comparison.same(_moment(result), said)
    low, high = results.window(said)
    if proposal.rule == "calculation":
        # The answer chose the operators, so its result may be in any unit or scale that it had in mind.
        is_a_quotient = isinstance(proposal.expression, Operation) and proposal.expression.operator == "/"
        slack = result.rounding + said.step * said.scale * is_a_quotient / 2
        value = abs(result.value)
        found = {value, abs(result.to(said.unit).value), value * said.scale, *[value * 100] * (said.unit == PERCENT)}
        return any(low - slack * one / (value or 1) <= one <= high + slack * one / (value or 1) for one in found)
    if proposal.rule == "time":
        return result.value > 0 and low <= result.to(said.unit or UNITS["day"]).value <= high
    return any(low <= one <= high for one in results.readings(result, proposal.expression, claim))


def _is_a_calendar_constant(claim: FigureClaim) -> bool:
    unit = claim.amount.unit if claim.is_quantity else None
    is_a_time = unit is not None and unit.dimension in (UNITS["day"].dimension, UNITS["month"].dimension)
    return is_a_time and any(claim.amount.value in numbers for numbers in searched.PER.values())


def _moment(result: Quantity) -> Moment:
    if result.unit == CLOCK:
        return Moment(0, 0, [int(result.value)])
    day = date.fromordinal(min(max(int(result.value), 1), date.max.toordinal()))
    return Moment(0, 0, [Date(day.month, day.day, None if day.year in (2000, 2001, 2002) else day.year)])
