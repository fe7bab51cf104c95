"""A figure that nothing backs and nothing refutes. It is unsourced, unless it can only have come from a source.

That is so of a number that names a thing, such as "PR #342"; of a precise figure on what every call failed to find; and of
a flat figure about a returned thing, in a run so small that no calculation is likely.
"""

from __future__ import annotations

import re
from itertools import islice

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row
from processors.evidence.view import Evidence
from processors.proposals import searched
from processors.proposals.naming import Naming
from processors.proposals.presence import Presence, is_tied
from processors.rules.rulings import NO_CLAIM, Ruling
from processors.text import lexicon, terms
from processors.text.figures import Amount, Moment, comparison

_NUMBERED = re.compile(rf"(?:{lexicon.any_of('things')}\**\s\**#|\bend(?:ing|s) (?:in|with) \**)$", re.IGNORECASE)
UNSOURCED = Ruling("unsourced", "unsourced", "No source has this figure, and none has another for the same thing.")


def unsourced(claim: FigureClaim) -> Ruling:
    """A small count that nothing speaks to is the writer's own."""
    return NO_CLAIM if claim.is_small else UNSOURCED


def ruling(claim: FigureClaim, evidence: Evidence) -> Ruling:
    if claim.is_small or not claim.is_flat or any(evidence.part(Presence).of(claim)):
        return unsourced(claim)
    if isinstance(claim.figure, Amount) and claim.figure.is_plain and _NUMBERED.search(claim.before):
        is_somewhere = any(claim.text in f"{seen.span.input} {seen.span.output}" for seen in evidence.observations)
        return UNSOURCED if is_somewhere else Ruling("absent", "identifier_absent", "No tool returned this number.")
    if claim.scope.has("worked_out") or claim.introduction.has("worked_out"):
        return UNSOURCED
    return _after_a_failure(claim, evidence) or _of_a_returned_thing(claim, evidence) or UNSOURCED


def _after_a_failure(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    calls = evidence.observations
    if not (calls and claim.is_quantity and claim.amount.significant >= thresholds.PARTICULAR_DIGITS):
        return None
    if any(seen.backs or seen.standing != "failed" for seen in calls) or claim.prose.has_said(
        claim.sentence, "failure"
    ):
        return None
    if any(
        searched.of_any(
            claim, [one for one in evidence.given_values if one.is_quantity][-thresholds.FEW_VALUES :], evidence
        )
    ):
        return None
    asked = terms.terms(f"{calls[-1].tool} {calls[-1].span.input}".replace("_", " "))
    if claim.scope.terms.isdisjoint(asked):
        return None
    return Ruling("failed", "failed_call", f"It rests on {calls[-1].tool}, which failed: {calls[-1].reason}", calls[-1])


def _of_a_returned_thing(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    said = claim.figure
    if claim.column is not None or (isinstance(said, Amount) and not _is_a_lookup(said)):
        return None
    if not all(one.is_small or any(evidence.part(Presence).of(one)) for one in claim.fellows):
        return None  # the sentence calculates
    returned = (
        value
        for catalog in evidence.catalogs
        for document in catalog.documents
        for row in document.rows
        for value in row.values
    )
    values = list(islice(returned, thresholds.FEW_VALUES + 1))
    if not (len(values) <= thresholds.FEW_VALUES and (anchor := _anchor(claim, evidence))):
        return None
    if isinstance(said, Moment):
        dates = [day for value in values if isinstance(value.figure, Moment) for day in value.figure.days()]
        is_garbled = len(dates) == 1 and any(
            day.day == dates[0].day and day.month != dates[0].month for day in said.days()
        )
        if (
            not is_garbled
            or claim.scope.has("deadline")
            or any(isinstance(one.figure, Moment) for one in claim.around(thresholds.NEARBY_FIGURES))
        ):
            return None
    else:
        operands = [value for value in (*values, *evidence.given_values) if value.is_quantity]
        is_rescaled = any(
            not one.amount.unit
            and any(comparison.fits(one.amount.value * scale, said) for scale in (1e-2, 1e3, 1e6, 1e9))
            for one in operands
        )
        alike = sum(
            said.value / thresholds.SAME_ORDER <= one.amount.value <= said.value * thresholds.SAME_ORDER
            for one in operands
        )
        is_asked_to_calculate = said.unit and any(one.amount.unit == said.unit for one in operands if not one.call.tool)
        if (
            is_asked_to_calculate
            or len(operands) > thresholds.FEW_VALUES
            or alike > thresholds.FEW_ALIKE
            or is_rescaled
            or any(searched.of_any(claim, operands, evidence))
        ):
            return None
    if anchor.table:  # the figure that it copies may be another clause's, of another row
        anchor = next(iter(evidence.part(Naming).rows(anchor.table, claim.clause)), anchor)
    seen = evidence.seen(anchor.document.call)
    reason = f"{seen.tool} returned what this is said of, and no such figure."
    return Ruling("absent", "figure_absent", reason, seen, anchor.passage, pointer=anchor.pointer)


def _is_a_lookup(said: Amount) -> bool:
    """Years, rates and measures are mostly known or worked out, and a bare number may be part of a name."""
    if said.unit:
        return said.is_money
    return said.is_quantity and (said.scale != 1 or (said.value >= 1000 and said.step == 1 and not said.is_plain))


def _anchor(claim: FigureClaim, evidence: Evidence) -> Row | None:
    """The row that the sentence is about, by a figure or a code that it copies from there."""
    for other in (one for one in claim.fellows if not one.is_small):
        for value in evidence.part(Presence).admitted(other):
            if value.call.tool and value.row.document.origin == "returned" and is_tied(other, value, evidence):
                return value.row
    rows = (row for row in evidence.part(Naming).nearest(claim.scope.terms) if row.document.call.tool)
    codes = (
        (row, name)
        for row in rows
        for name in row.names.values()
        if not name.isalpha() and not name.isdigit() and " " not in name
    )
    return next((row for row, name in codes if len(name) > 3 and name in claim.sentence.text), None)
