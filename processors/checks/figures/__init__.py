"""Whether a figure is backed for the thing that it is said of.

    1  presence      some source has the same value, and may back a claim
    2  objections    that source has it with another sign, or of another subject, period or column
    3  parallels     a source's own sentence says the same thing with another value
    4  derivations   arithmetic that means something gives it

A figure with a source to which nothing objects is stated. When its subject is unclear, presence is enough. An answer
that shows that it calculates is then read again, and what it may have calculated is left alone.
"""

from __future__ import annotations

from collections import Counter

from processors import thresholds
from processors.checks.figures import cells, counts, derivations, extremes, leniency, operands, parallels
from processors.checks.figures.leniency import AGAINST
from processors.checks.figures.standing import stated_by
from processors.checks.registry import of_kind
from processors.checks.rulings import NO_CLAIM, Ruling, stated
from processors.claims.figures import FigureClaim
from processors.claims.prose import Prose
from processors.evidence.code import runs_code
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount


@of_kind("figure")
def figure(claim: FigureClaim, evidence: Evidence) -> Ruling:
    if (key := ("figures", claim.prose)) not in evidence.memo:
        evidence.memo[key] = _rulings(claim.prose, evidence)
    ruling: Ruling = evidence.memo[key][claim]
    return ruling


def _rulings(prose: Prose, evidence: Evidence) -> dict[FigureClaim, Ruling]:
    """All at once, because one figure's operand may come after it."""
    rulings = {claim: _ruling(claim, evidence, "usual") for claim in prose.figures}
    for _ in range(2):
        if not (again := _may_be_calculated(rulings)):
            break
        for claim in again:
            operands.forget(claim, evidence)
            rulings[claim] = _ruling(claim, evidence, "lenient")
        if all(rulings[claim].result in AGAINST for claim in again):
            break
    return rulings | dict.fromkeys(leniency.spared(prose, rulings, evidence), NO_CLAIM)


def _may_be_calculated(rulings: dict[FigureClaim, Ruling]) -> list[FigureClaim]:
    """Any unexplained figure of an answer that calculates; and of one that reads its sources, those that say so."""
    against = [claim for claim, ruling in rulings.items() if ruling.result in AGAINST]
    results = Counter(ruling.result for claim, ruling in rulings.items() if claim.is_quantity)
    if results["derived"] >= thresholds.CALCULATES_FROM * len(against):
        return against
    if not any(claim.prose.beside for claim in against) and results["stated"] < thresholds.CALCULATES_FROM * len(
        against
    ):
        return []
    return [claim for claim in against if lexicon.has(f"{claim.clause.text} {claim.text}", "worked_out")]


def _ruling(claim: FigureClaim, evidence: Evidence, mood: derivations.Mood) -> Ruling:
    found = stated_by(claim, evidence)
    if value := found.value:
        if found.rule == "doubtful":
            return NO_CLAIM
        backed = stated(
            evidence, value.call, found.rule, pointer=value.pointer, passage=value.row.passage, value=value.shown
        )
        return extremes.objection(claim, value, evidence) or backed
    if claim.is_small:
        return _small(claim, evidence, found.objection)
    parallel = parallels.contradiction(claim, evidence)
    if parallel and parallel.is_copy:
        return parallel.ruling
    if found.objection and found.objection.rule == "direction":
        return found.objection
    objection = found.objection or cells.named_cell(claim, evidence)
    is_near_only = found.objection and claim.is_quantity and claim.amount.hedge == "about"  # it may fit by chance
    is_doubted = claim.is_a_total or (objection and not is_near_only)
    if derived := derivations.derived(claim, evidence, "strict" if is_doubted else mood):
        return derived
    objection = objection or (parallel.ruling if parallel else cells.like_cell(claim, evidence))
    if _is_guess(claim) and not (objection and claim.is_given_as_fact):
        return NO_CLAIM
    absent = Ruling("absent", "figure_absent", "No tool stated this figure.")
    return NO_CLAIM if _is_unrecorded(claim, evidence) else objection or absent


def _small(claim: FigureClaim, evidence: Evidence, objection: Ruling | None) -> Ruling:
    """It is no claim unless the evidence counts the same thing."""
    objection = counts.contradiction(claim, evidence) or (objection if objection and objection.rule == "row" else None)
    if claim.amount.unit and not objection and (parallel := parallels.contradiction(claim, evidence)):
        objection = parallel.ruling
    if not objection or claim.sentence.is_advice:
        return NO_CLAIM
    return derivations.derived(claim, evidence, "strict") or objection


def _is_guess(claim: FigureClaim) -> bool:
    """A round figure or a date in advice is the writer's own."""
    said = claim.figure
    if not (isinstance(said, Amount) and said.is_quantity):
        return claim.sentence.is_advice
    is_precise = said.significant >= 4 or (said.significant == 3 and not said.hedge and said.value % 5 != 0)
    return claim.sentence.is_advice and not is_precise


def _is_unrecorded(claim: FigureClaim, evidence: Evidence) -> bool:
    """A command that exits with an error has printed something, which its span often does not have."""
    if not claim.sentence.admits_failure:
        return False
    return any(
        seen.rule == "raised" and seen.result is None and runs_code(seen.tool) for seen in evidence.observations[-20:]
    )
