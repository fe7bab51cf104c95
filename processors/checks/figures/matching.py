"""Which results of arithmetic are a figure, and how many would be by accident."""

from __future__ import annotations

from collections.abc import Iterator

from processors.checks.figures.arithmetic import Pool, Step, Term
from processors.checks.figures.columns import GENERIC, mentions
from processors.checks.figures.presence import own_scales_of
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import comparison
from processors.text.figures.units import CURRENCIES, PERCENT, UNITS, Unit, comparable


def search(claim: FigureClaim, evidence: Evidence, pool: Pool, steps: set[Step]) -> tuple[list[Term], float]:
    """The nearest and simplest first. A result that is 1,300 to the last digit is no rounding, and a rarer accident."""
    hits, accidents = _search(claim, evidence, pool, steps, exact=False) if steps else ([], 0.0)
    if hits and (closest := _search(claim, evidence, pool, steps, exact=True))[0]:
        return closest
    return hits, accidents


def is_exact(claim: FigureClaim, result: Term) -> bool:
    is_large = claim.amount.value >= 100 or (
        result.step == "share" and min(one.value for one in result.operands) >= 1000
    )
    return is_large and abs(abs(result.value) - claim.amount.value) < 1e-9


def is_backwards(claim: FigureClaim, result: Term) -> bool:
    """Whether it is a rise where the sentence says a fall, or the reverse."""
    if (
        result.step not in ("change", "difference")
        or not claim.direction
        or min(one.value for one in result.operands) < 0
    ):
        return False
    a, b = result.operands
    if not (a.source and b.source) or a.step or b.step or not (order := _order(a.source, b.source)):
        return False
    later, earlier = (a, b)[::order]
    assert later.source and earlier.source
    spoken_of = terms.terms(claim.before)
    is_turned = (
        _when(earlier.source) - _when(later.source) <= spoken_of
        and not (_when(later.source) - _when(earlier.source)) & spoken_of
    )
    return (
        (later.value - earlier.value) * claim.direction < 0
        and not (is_turned and _when(earlier.source))
        and not claim.amount.sign
    )


def _order(a: Value, b: Value) -> int:
    """1 if the first is of a later period, -1 if the second is, and 0 if nothing says."""
    for kind in ("@y", "@q", "@m", "@d"):
        one, other = terms.periods(_when(a), kind), terms.periods(_when(b), kind)
        if len(one) == len(other) == 1 and one != other:
            is_far = kind == "@m" and abs(int(min(one)[2:]) - int(min(other)[2:])) > 6  # December and February
            may_wrap = (
                kind != "@y" and not terms.periods(_when(a), "@y") and (is_far or bool((one | other) & {"@q1", "@m01"}))
            )
            return 0 if may_wrap else 1 if min(one) > min(other) else -1
    return lexicon.has(b.label, "earlier") - lexicon.has(a.label, "earlier") if a.row is b.row else 0


def _when(value: Value) -> terms.Terms:
    return frozenset() if value.row.is_sentence else terms.periods(value.label_terms) or terms.periods(value.row.terms)


def _search(
    claim: FigureClaim, evidence: Evidence, pool: Pool, steps: set[Step], exact: bool
) -> tuple[list[Term], float]:
    hits, accidents = list[tuple[float, int, Term]](), 0.0
    for kind in pool.kinds:
        if kind[0] in steps:
            if (key := ("windows", claim, kind, exact)) not in evidence.memo:
                evidence.memo[key] = list(windows(claim, evidence, *kind, exact))
            for low, high in evidence.memo[key]:
                found, expected = pool.search(kind, low, high)
                hits += (
                    (round(abs(abs(one.value) - (low + high) / 2) / (high or 1), 9), one.size, one) for one in found
                )
                accidents += expected
    return [
        one
        for *_, one in sorted(hits, key=lambda hit: hit[:2])
        if _has_its_sign(claim, one) and _has_its_measure(claim, one) and not _is_off(claim, one)
    ], accidents


def _has_its_measure(claim: FigureClaim, result: Term) -> bool:
    """Metres come of metres, of figures in the answer, or of a column that the sentence names."""
    if not (claim.amount.unit and claim.amount.unit.is_physical) or result.unit or result.is_said:
        return True
    if result.operands:
        return any(_has_its_measure(claim, one) for one in result.operands)
    table = result.source.row.table if result.source else None
    named = [
        label
        for label, cells in (table.columns if table else {}).items()
        if mentions(claim.scope.terms, cells[0].label_terms - GENERIC)
    ]
    return result.source is not None and (not named or result.source.label in named)


def _is_off(claim: FigureClaim, result: Term) -> bool:
    """A sum of counts has no rounding to be off by, and a count plus next to nothing is no percentage."""
    said = claim.amount
    if (
        result.step in ("total", "difference")
        and said.unit == PERCENT
        and any(one.unit is None and comparison.fits(one.value, said) for one in result.operands)
    ):
        return True
    is_of_counts = result.step in ("total", "difference") and all(
        one.unit is None and one.value % 1 == 0 for one in result.operands
    )
    return (
        is_of_counts
        and said.is_plain
        and not said.hedge
        and abs(abs(result.value) - said.value) == 1
        and said.value % 10 != 0
    )


def _has_its_sign(claim: FigureClaim, result: Term) -> bool:
    if result.step != "change" or claim.amount.significant < 2 or min(one.value for one in result.operands) < 0:
        return True
    return claim.direction * result.value >= 0


def windows(
    claim: FigureClaim, evidence: Evidence, step: Step | None, unit: Unit | None, exact: bool = False
) -> Iterator[tuple[float, float]]:
    """Where a result in this unit lies if it is the figure. Its operands may be in thousands, cents or fractions."""
    said = claim.amount.whole or claim.amount
    low, high = comparison.window(said)
    if exact:
        low, high = said.value - said.step * said.scale / 2, said.value + said.step * said.scale / 2
    elif said.significant >= 3 and not said.hedge:  # its operands were rounded too
        low, high = low - said.step * said.scale / 2, high + said.step * said.scale / 2
    if said.unit and unit and said.unit.converts_to(unit):
        factors = [said.unit.factor / unit.factor]
    elif said.unit == PERCENT:
        factors = (
            [1] if unit == PERCENT else [1, 0.01] if unit is None and step in ("difference", "mean", "total") else []
        )
    elif unit == PERCENT:
        factors = [1] if said.unit is None and said.scale == 1 and (said.noun in ("", "point", "points")) else []
    elif said.unit == UNITS["cent"] and unit is None:
        factors = [1, 0.01]
    elif comparable(said.unit, unit):
        scales = own_scales_of(claim, evidence) if said.scale == 1 else {1 / said.scale, *[1e-3] * (said.scale > 1e3)}
        is_money = said.unit and said.unit.dimension in CURRENCIES
        dropped = [1e6, 1e9] if said.scale == 1 and not said.unit and unit and not said.noun else []
        in_base_units = [said.unit.factor] if said.unit and not unit and said.unit.factor == 1e3 else []
        factors = [1, *sorted(scales), *dropped, *in_base_units, *[100] * bool(is_money and said.step == 0.01)]
    else:
        factors = []
    return ((low * factor, high * factor) for factor in factors)
