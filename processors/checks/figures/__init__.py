"""Whether a figure is backed for the thing that it is said of.

    1  presence      some source has the same value, and may back a claim
    2  objections    that source has it with another sign, or of another subject, period or column
    3  parallels     a source's own sentence says the same thing with another value
    4  derivations   arithmetic that means something gives it

A figure with a source to which nothing objects is stated. When its subject is unclear, presence is enough.
"""

from __future__ import annotations

from dataclasses import replace

from processors.checks.figures import counts, derivations, extremes, parallels, subjects
from processors.checks.figures.standing import stated_by
from processors.checks.registry import of_kind
from processors.checks.rulings import NO_CLAIM, Ruling, place_of, stated
from processors.claims.figures import FigureClaim
from processors.evidence.code import runs_code
from processors.evidence.view import Evidence
from processors.text.figures import Amount


@of_kind("figure")
def figure(claim: FigureClaim, evidence: Evidence) -> Ruling:
    found = stated_by(claim, evidence)
    if found.value:
        if found.rule == "doubtful":
            return NO_CLAIM
        place = place_of(found.value, evidence)
        backed = stated(evidence, found.value.call, found.rule, pointer=place["pointer"], passage=place["passage"])
        return extremes.objection(claim, found.value, evidence) or backed
    if claim.is_small:
        return _small(claim, evidence, found.objection)
    parallel = parallels.contradiction(claim, evidence)
    if parallel and parallel.is_copy:
        return parallel.ruling
    if found.objection and found.objection.rule == "direction":
        return found.objection
    if derived := derivations.derived(claim, evidence, strict=found.objection is not None):
        return derived
    objection = found.objection or (parallel.ruling if parallel else subjects.other_value(claim, evidence))
    if (_is_guess(claim) and (objection is None or not subjects.is_given_as_fact(claim))) or _is_unrecorded(
        claim, evidence
    ):
        return NO_CLAIM
    return objection or Ruling("absent", "figure_absent", "No tool stated this figure.")


def _small(claim: FigureClaim, evidence: Evidence, objection: Ruling | None) -> Ruling:
    """It is no claim unless the evidence counts the same thing."""
    objection = counts.contradiction(claim, evidence) or (objection if objection and objection.rule == "row" else None)
    if not objection or claim.sentence.is_advice:
        return NO_CLAIM
    return derivations.derived(claim, evidence, strict=True) or replace(objection)


def _is_guess(claim: FigureClaim) -> bool:
    """A round figure or a date in advice is the writer's own."""
    is_precise = (
        isinstance(claim.figure, Amount)
        and claim.figure.is_quantity
        and (
            claim.figure.significant >= 4
            or (claim.figure.significant == 3 and not claim.figure.hedge and claim.figure.value % 5 != 0)
        )
    )
    return claim.sentence.is_advice and not is_precise


def _is_unrecorded(claim: FigureClaim, evidence: Evidence) -> bool:
    """A command that exits with an error has printed something, which its span often does not have."""
    if not claim.sentence.admits_failure:
        return False
    return any(
        seen.rule == "raised" and seen.result is None and runs_code(seen.tool) for seen in evidence.observations[-20:]
    )
