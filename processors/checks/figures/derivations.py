"""Explains a figure that no source states by arithmetic on operands that its sentence is about.

The less the sentence says of the calculation, the less may be left to chance.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Literal, get_args

from groundwire._wire import Operand
from processors import thresholds
from processors.checks.figures import aggregates, arithmetic, counts, durations, matching, operands, pools, times
from processors.checks.figures.arithmetic import Pool, Step, Term
from processors.checks.rulings import NO_CLAIM, Ruling
from processors.claims.figures import FigureClaim
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount, Moment
from processors.text.figures.units import PERCENT, comparable

Mood = Literal["strict", "usual", "lenient"]
"""Strict when something speaks against the figure: only a calculation that the sentence points to counts."""

_TWO_STEPS = 2 * thresholds.BLIND_CHANCE
_STEPS: set[Step] = set(get_args(Step))
_CUES: dict[Step, tuple[str, ...]] = {
    "total": ("total",),
    "mean": ("mean",),
    "difference": ("difference", "rise", "fall", "change"),
    "change": ("difference", "rise", "fall", "change"),
    "share": ("ratio",),
    "ratio": ("ratio",),
    "product": ("product", "total"),
}


def derived(claim: FigureClaim, evidence: Evidence, mood: Mood) -> Ruling | None:
    if isinstance(claim.figure, Moment) or claim.figure.form in ("year", "ordinal"):
        if found := times.moment(claim, evidence, mood == "strict"):
            evidence.memo["dated", claim] = found
        is_a_count = isinstance(claim.figure, Amount) and claim.figure.noun
        return found or (_calculated(claim, evidence, mood) if is_a_count else None)
    ruling = _converted(claim, operands.backed(claim, evidence)) or durations.elapsed(claim, evidence, mood == "strict")
    ruling = ruling or _bound(claim, evidence) or _of_a_ratio(claim, evidence)
    return ruling or counts.counted(claim, evidence) or _calculated(claim, evidence, mood)


def _calculated(claim: FigureClaim, evidence: Evidence, mood: Mood) -> Ruling | None:
    words = f"{claim.scope.text} {claim.text} {'' if claim.column is not None else claim.sentence.lead}"
    cued = {step for step in _STEPS if lexicon.has(words, *_CUES[step])}
    cued |= {"difference", "change"} if claim.amount.sign else set()
    doubtful, backwards = None, None
    for position, (tier, pool, meant) in enumerate(pools.pools(claim, evidence)):
        if mood == "strict" and tier != "said":
            break
        limit = {"said": thresholds.CHANCE, "near": thresholds.NEAR_CHANCE, "blind": thresholds.BLIND_CHANCE}[tier]
        for steps in (
            [cued | meant] if mood == "strict" and (position or claim.column is None) else [cued | meant, _STEPS]
        ):
            hits, accidents = matching.search(claim, evidence, pool, steps)
            is_vague = (
                claim.amount.significant < 3 and tier != "said" and not (hits and matching.is_exact(claim, hits[0]))
            )
            allowed = limit if steps is not _STEPS else 0 if is_vague else min(limit / 4, thresholds.NEAR_CHANCE)
            forwards = [one for one in hits if not matching.is_backwards(claim, one)]
            if forwards and allowed and accidents <= allowed:
                return backwards or _ruling(claim, forwards[0], evidence)
            if hits and not forwards and tier == "said" and accidents <= thresholds.NEAR_CHANCE:
                backwards = _backwards(hits[0], evidence)
            if (
                forwards
                and mood == "lenient"
                and accidents <= limit * thresholds.LENIENCY * (1 if allowed == limit else 0.5)
            ):
                doubtful = doubtful or forwards[0]
    if backwards:
        return backwards
    for hits, accidents in _last_resorts(claim, evidence) if mood != "strict" and claim.amount.significant >= 3 else ():
        if hits and accidents <= _TWO_STEPS:
            return _ruling(claim, hits[0], evidence)
        if hits and mood == "lenient" and accidents <= _TWO_STEPS * thresholds.LENIENCY:
            doubtful = doubtful or hits[0]
    if mood == "lenient" and (again := operands.repeated(claim, evidence)):
        return _ruling(claim, again, evidence)
    if not doubtful and mood != "strict" and operands.is_a_multiple(claim, evidence):
        doubtful = Term.of(claim.amount)
    if doubtful:
        operands.remember(claim, doubtful, evidence)
    return NO_CLAIM if doubtful else None


def _ruling(claim: FigureClaim, result: Term, evidence: Evidence) -> Ruling:
    operands.remember(claim, result, evidence)
    seen = evidence.seen(result.source.call) if result.source else None
    return Ruling(
        "derived",
        result.step or "arithmetic",
        f"It is {result.formula}.",
        seen,
        formula=result.formula,
        operands=list(islice(_operands(result), 24)),
    )


def _operands(term: Term) -> Iterator[Operand]:
    if term.step:
        yield from (operand for one in term.operands for operand in _operands(one))
    elif (value := term.source) is None:
        yield Operand(value=term.value, label="")
    else:
        names = [value.row.passage] if value.row.is_sentence else [*list(value.row.names.values())[:2], value.label]
        yield Operand(value=term.value, label=", ".join(filter(None, names))[:200])


def _backwards(result: Term, evidence: Evidence) -> Ruling:
    seen = evidence.seen(result.source.call) if result.source else None
    return Ruling("contradicted", "direction", f"The change went the other way: {result.formula}.", seen)


def _last_resorts(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[list[Term], float]]:
    """A figure of its sentence with any value; and two steps, such as a total with its tax."""
    if own := operands.own(claim, evidence):
        yield _one_more_step(claim, evidence, operands.every_value(evidence), own[:2])
    near = operands.nearest(claim, evidence)
    if claim.amount.value >= 1000 and not claim.amount.hedge:
        yield _one_more_step(
            claim, evidence, operands.every_value(evidence), [*near[:6], *operands.constants(claim)], True
        )
    pool = pools.of_first_steps(claim, evidence)
    yield _one_more_step(claim, evidence, pool, [*near, *operands.constants(claim)])
    if claim.amount.value >= 1000 and claim.amount.value % 10 == 0 and not claim.amount.hedge:
        yield _one_more_step(claim, evidence, pool, [*near, *operands.constants(claim)], True)


def _one_more_step(
    claim: FigureClaim, evidence: Evidence, pool: Pool, others: list[Term], exact: bool = False
) -> tuple[list[Term], float]:
    results, accidents, is_percent = list[Term](), 0.0, claim.amount.unit == PERCENT
    for kind in pool.kinds:
        windows = list(matching.windows(claim, evidence, "product", PERCENT if is_percent else kind[1], exact))
        for other, (low, high) in product(others, windows):
            for needed in arithmetic.needed(other, low, high, is_percent):
                found, expected = pool.search(kind, *needed)
                apart = (one for one in found[:3] if is_percent or other not in one.operands)
                results += (result for one in apart for result in arithmetic.of_pair(one, other))
                accidents += expected
            if accidents > _TWO_STEPS * thresholds.LENIENCY:
                return [], accidents
    return matching.search(claim, evidence, Pool(results), _STEPS)[0], accidents


def _converted(claim: FigureClaim, near: Sequence[operands.Backed]) -> Ruling | None:
    """As in "79 °F (26 °C)", where the source has only the 79. Recipes and road signs round such things freely."""
    said = claim.amount
    for other in (one.term for one in near):
        if said.unit and other.unit and other.unit.converts_to(said.unit):
            exact = said.unit.from_base(other.unit.to_base(other.value))
            if abs(abs(exact) - said.value) <= max(said.step * said.scale, thresholds.RESTATED_SLACK * said.value):
                formula = f"{other.value:.12g} converted to {exact:.4g}"
                return Ruling("derived", "conversion", f"It is {formula}.", formula=formula)
    return None


def _of_a_ratio(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """A risk ratio of 0.79 is "21% lower"."""
    if claim.amount.unit != PERCENT or not claim.direction:
        return None
    ratio = 1 + claim.direction * claim.amount.value / 100
    for value in evidence.amounts(ratio - 1e-9, ratio + 1e-9):
        if lexicon.has(f"{value.label} {value.text}", "of_a_ratio") and operands.usable([value.row.document], evidence):
            formula = f"({value.amount.value:.12g} - 1) * 100"
            return Ruling("derived", "change", f"It is {formula}.", evidence.seen(value.call), formula=formula)
    return None


def _bound(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """A round bound is true if a value that the sentence is about lies within it, as in "p < 0.001"."""
    said = claim.amount
    if said.hedge not in ("under", "over") or said.significant > 2:
        return None
    for other in [*operands.labelled(claim, evidence), *(one.term for one in operands.backed(claim, evidence))]:
        if other.source and isinstance(
            other.source.figure, Amount
        ):  # as the source has it, not as the answer rounded it
            other = aggregates.term(other.source)
        ratio = abs(other.value) / (said.value or 1)
        is_within = 1 <= ratio <= 3 if said.hedge == "over" else ratio <= 1 and (ratio > 1 / 3 or said.value < 1)
        if is_within and comparable(said.unit, other.unit):
            formula = f"{other.formula} {'>' if said.hedge == 'over' else '<'} {said.value:.12g}"
            return Ruling("derived", "bound", f"It holds: {formula}.", formula=formula)
    return None
