"""Explains a figure that no source states: by backed figures near it in the answer, or by one row of the evidence."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from processors.checks import arithmetic
from processors.checks.arithmetic import Calculation, Results
from processors.checks.figures import FigureMatcher
from processors.checks.relevance import sentence_of
from processors.evidence.index import Document, Row, stems
from processors.text.figures import Amount, Figure, Moment, calendar
from processors.text.figures.rounding import tolerance
from processors.text.figures.units import PERCENT, comparable

CHANCE = 1.0
"""The most results that may be expected to round to a figure by accident. An exact hit is allowed four times that."""
_NEIGHBOURHOOD = 0.3
"""Results within this share of a figure show how likely such an accident is."""
# Searched for one calculation.
_DOCUMENTS = 20
_ROWS = 200

_DATING = re.compile(r"\b(?:in|since|until|from|by|en|depuis|[A-Z][a-z]+,?) $")
_CALCULATING = re.compile(
    r"""=|\b(?:total|sum|in\ all|altogether|combined|together|overall|average|mean|differen|more|fewer|less|up|down
      |rose|fell|gr[eo]w|increas|decreas|chang|drop|remain|left|leav|each|per\b|so\b|thus|therefore
      |sav(?:e|ing)|cheaper|(?:under|over|above|below)\ (?:your|budget)|soit|donc|moyenne|plus|moins)""",
    re.IGNORECASE | re.VERBOSE,
)

Pool = tuple[Results, Document | None]


class Derivation(NamedTuple):
    formula: str
    document: Document | None = None
    """None when the operands are the answer's own."""


class Deriver:
    def __init__(self, tracer: FigureMatcher) -> None:
        self._tracer, self._ledger = tracer, tracer.ledger
        self._results_of: Callable[[Row], Results] = cache(_results_of)
        self._operand_rows: Callable[[Document], list[Row]] = cache(_operand_rows)

    def derived(self, figure: Amount, text: str, backed: list[Figure]) -> Derivation | None:
        """`backed` are the figures near it in the answer that are known to be true."""
        is_dating = figure.form == "year" and _DATING.search(text, max(figure.start - 12, 0), figure.start)
        if figure.form == "ordinal" or is_dating:
            return None
        amounts = [other for other in backed if isinstance(other, Amount)]
        moments = [other for other in backed if isinstance(other, Moment)]
        if found := _converted(figure, amounts) or _elapsed(figure.whole or figure, text, moments):
            return found
        sentence = sentence_of(figure, text)
        if figure.significant <= 2 and figure.noun and not _CALCULATING.search(sentence):
            return self._counted(figure)  # "25 staff" is a sum of something by chance alone
        return (
            self._calculated(figure, text, [(Results(arithmetic.of_answer(amounts)), None)])
            or self._counted(figure)
            or self._from_rows(figure, text, sentence)
        )

    def _counted(self, figure: Amount) -> Derivation | None:
        is_a_count = figure.noun and not figure.unit and figure.step == 1
        if is_a_count and (document := self._ledger.lengths.get(round(figure.value))):
            return Derivation(f"a count of {figure.value:.0f} items", document)
        return None

    def _from_rows(self, figure: Amount, text: str, sentence: str) -> Derivation | None:
        """Rows that the sentence names are tried on their own first, since fewer rows leave less to chance."""
        documents = self._tracer.relevance.best(sentence, _DOCUMENTS)
        rows = [row for document in documents for row in self._operand_rows(document)][:_ROWS]
        about = stems(sentence)
        named = [row for row in rows if about & stems(row.label)]
        for tier in (named, rows):
            if found := self._calculated(figure, text, [(self._results_of(row), row.document) for row in tier]):
                return found
        return None

    def _calculated(self, figure: Amount, text: str, pools: list[Pool]) -> Derivation | None:
        below, above = tolerance(figure, text)
        lowest, highest = figure.value - below - 1e-9, figure.value + above + 1e-9
        width = max(below + above, figure.step * figure.scale)
        for factor in self._factors(figure):
            value = figure.value * factor
            near = [
                (result, document)
                for results, document in pools
                for result in results.between(value * (1 - _NEIGHBOURHOOD), value * (1 + _NEIGHBOURHOOD))
                if _is_same_kind(result, figure, factor)
            ]
            hits = [(result, document) for result, document in near if lowest <= result.value / factor <= highest]
            if not hits:
                continue
            best, document = min(hits, key=lambda hit: (abs(hit[0].value - value), len(hit[0].operands)))
            rivals = {round(result.value, 6) for result, _ in near} - {value}
            accidents = len(rivals) * width / (2 * _NEIGHBOURHOOD * figure.value or 1)
            if accidents <= CHANCE * (4 if math.isclose(best.value, value) else 1):
                return Derivation(best.written(), document)
        return None

    def _factors(self, figure: Amount) -> list[float]:
        """What a result may be, as a multiple of the figure. A bare figure may have dropped its operands' scale."""
        dropped = self._stated_scales if figure.scale == 1 and figure.unit is None else []
        return list(dict.fromkeys([1, 1 / figure.scale, *self._tracer.factors(figure), *dropped]))

    @cached_property
    def _stated_scales(self) -> list[float]:
        return sorted({amount.scale for amount, _ in self._ledger.amounts})


def _operand_rows(document: Document) -> list[Row]:
    return [row for row in document.rows if len(row.amounts) > 1 or (row.table and row.amounts)][:_ROWS]


def _results_of(row: Row) -> Results:
    results = list(arithmetic.of_row(row.amounts))
    if not row.table and len(row.amounts) <= 4:
        results += arithmetic.products(row.amounts)
    for total in (row.table or [])[:60]:  # a table's total belongs to each of its rows
        if total is not row and "total" in total.label.lower() and len(total.amounts) == len(row.amounts):
            for part, whole in zip(row.amounts, total.amounts, strict=True):
                results += arithmetic.share(part, whole)
    return Results(results)


def _converted(figure: Amount, backed: list[Amount]) -> Derivation | None:
    """As in "79 °F (26 °C)", where the source has only the 79. Recipes and road signs round such things freely."""
    for other in backed:
        if figure.unit and other.unit and other.unit.converts_to(figure.unit):
            exact = figure.unit.from_base(other.unit.to_base(other.signed))
            if abs(abs(exact) - figure.value) <= max(figure.step * figure.scale, 0.03 * figure.value):
                return Derivation(f"{other.value:.12g} converted to {exact:.4g}")
    return None


def _elapsed(figure: Amount, text: str, backed: list[Moment]) -> Derivation | None:
    """A duration that is the time from one backed date or time to the next."""
    if not figure.unit or figure.unit.dimension != "duration":
        return None
    below, above = tolerance(figure, text)
    dates = [moment for moment in backed if isinstance(moment.readings[0], calendar.Date)]
    times = [moment for moment in backed if isinstance(moment.readings[0], int)]
    for first, last in (*pairwise(dates), *pairwise(times)):
        for seconds in calendar.seconds_between(first.readings[0], last.readings[0]):
            if figure.value - below <= figure.unit.from_base(seconds) <= figure.value + above:
                return Derivation(f"the time from {text[first.start : first.end]} to {text[last.start : last.end]}")
    return None


def _is_same_kind(result: Calculation, figure: Amount, factor: float) -> bool:
    if factor > 1 and any(operand.scale not in (1, factor) for operand in result.operands):
        return False
    if figure.unit == PERCENT:
        first = result.operands[0]
        may_be_of_rates = first.unit is None and first.value <= 100 and not result.is_quotient
        return factor == 1 and (result.percent or may_be_of_rates)
    if figure.unit:
        return not result.percent and any(comparable(figure.unit, operand.unit) for operand in result.operands)
    return not (result.percent and result.is_quotient)
