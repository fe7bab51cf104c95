"""Traces a figure of the answer to the evidence: stated there, or one step of arithmetic away.

A number is somewhere in any large body of text. So a match that chance could explain (a short number, a rounding, a
calculation) counts only in a document that is about what the answer's sentence is about.
"""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations

from processors.matchers.figures import Amount, Figure, Moment, hedge
from processors.matchers.figures.calendar import Date
from processors.matchers.figures.units import CURRENCIES, PERCENT, Unit
from processors.prose import arithmetic, schedules
from processors.prose.arithmetic import Result, Results
from processors.prose.ledger import Document, Ledger, Row, scales_named, stems

RELEVANT_FROM = 0.4
"""A document's score for a sentence, as a share of the best document's."""
_ROWS = 200
"""Searched for one calculation."""
_EPSILON = 1e-9
_DATING = re.compile(r"\b(?:in|since|until|from|by|en|depuis|[A-Z][a-z]+,?) $")
_CALCULATING = re.compile(
    r"""=|\b(?:total|sum|in\ all|altogether|combined|together|overall|average|mean|differen|more|fewer|less|up|down
      |rose|fell|gr[eo]w|increas|decreas|chang|drop|remain|left|leav|each|per\b|so\b|thus|therefore
      |soit|donc|moyenne|plus|moins)""",
    re.IGNORECASE | re.VERBOSE,
)

Stated = tuple[Amount, Row]


@dataclass(frozen=True)
class Backing:
    document: Document | None
    formula: str | None = None


class _Index:
    def __init__(self, entries: list[tuple[float, Stated]]) -> None:
        # A value that a document repeats is kept once.
        distinct = {(v, a.unit, a.scale, a.form, row.document): (v, (a, row)) for v, (a, row) in entries}
        ordered = sorted(distinct.values(), key=lambda entry: entry[0])
        self._values, self._stated = [value for value, _ in ordered], [stated for _, stated in ordered]

    def around(self, value: float, below: float = 0, above: float = 0) -> list[Stated]:
        slack = abs(value) * 1e-15 + _EPSILON * min(abs(value), 1)
        first = bisect_left(self._values, value - below - slack)
        return self._stated[first : min(bisect_right(self._values, value + above + slack), first + 2000)]


class Tracer:
    def __init__(self, ledger: Ledger, texts: list[str]) -> None:
        self._ledger, self._texts = ledger, texts
        self._values = _Index([(amount.value, (amount, row)) for amount, row in ledger.amounts])
        spelled = ((v, (a, row)) for a, row in ledger.amounts for v in (*a.others, *[a.written] * (a.scale != 1)))
        self._spellings = _Index(list(spelled))
        self._measures = _Index([(a.unit.to_base(a.value), (a, row)) for a, row in ledger.amounts if a.unit])
        self._stated_scales = sorted({amount.scale for amount, _ in ledger.amounts})
        self._own_scales = scales_named(texts)
        self._of_row: Callable[[Row], Results] = cache(_results_of)
        self._relevance = cache(self._scores)

    def stated(self, figure: Figure, text: str) -> Backing | None:
        if isinstance(figure, Moment):
            return next((Backing(row.document) for row in self._moments(figure, text)), None)
        for (source, row), exact in self._candidates(figure, text):
            telling = exact and (
                figure.form == "year"
                or figure.significant >= 4
                or (figure.significant == 3 and figure.unit == source.unit)
            )
            if telling or self._is_relevant(row.document, _sentence(figure, text)):
                return Backing(row.document)
        return None

    def derived(self, figure: Amount, text: str, backed: list[Amount]) -> Backing | None:
        """`backed` are the figures near it in the answer that are known to be true."""
        sentence = _sentence(figure, text)
        if figure.form == "ordinal" or (
            figure.form == "year" and _DATING.search(text, max(figure.start - 12, 0), figure.start)
        ):
            return None
        if converted := _converted(figure, backed):
            return Backing(None, converted)
        if figure.significant <= 2 and figure.noun and not _CALCULATING.search(sentence):
            return self._count(figure)  # "25 staff" is a sum of something by chance alone
        if result := self._explain(figure, text, [(Results(arithmetic.of_answer(backed)), None)]):
            return result
        if counted := self._count(figure):
            return counted
        rows, about = self._rows_near(sentence), stems(sentence)
        named = [row for row in rows if not about.isdisjoint(stems(row.label))] if about else []
        tiers = (named, rows) if named else (rows,)
        return next(
            filter(
                None,
                (self._explain(figure, text, [(self._of_row(row), row.document) for row in tier]) for tier in tiers),
            ),
            None,
        )

    def contradicted(self, figure: Amount) -> bool:
        """Whether the evidence counts the same thing differently."""
        return bool(figure.noun) and figure.noun in self._counted

    def _count(self, figure: Amount) -> Backing | None:
        listed = (
            self._ledger.lengths.get(round(figure.value))
            if figure.noun and not figure.unit and figure.step == 1
            else None
        )
        return Backing(listed, f"a count of {figure.value:.0f} items") if listed else None

    def _moments(self, figure: Moment, text: str) -> Iterator[Row]:
        if clock := [reading for reading in figure.readings if not isinstance(reading, Date)]:
            rows = [row for reading in clock for row in self._ledger.times.get(reading, [])[:500]]
            claimed = schedules.days_of(text, figure.start) & self._scheduled_days
            if claimed <= {schedules.day_named(row.label) for row in rows}:
                yield from rows
        for reading in (reading for reading in figure.readings if isinstance(reading, Date)):
            year_known = reading.year is None or bool(self._values.around(reading.year))
            for year, row in self._ledger.dates.get((reading.month, reading.day), ()):
                if year == reading.year or (None in (year, reading.year) and year_known):
                    yield row

    def _candidates(self, figure: Amount, text: str) -> Iterator[tuple[Stated, bool]]:
        """What the figure may be a spelling, scale, rounding or conversion of, and whether exactly."""
        value, unit = figure.value, figure.unit
        for reading in (value, *figure.others):
            yield from ((s, True) for s in self._values.around(reading) if _comparable(unit, s[0].unit))
        for source, row in self._spellings.around(value):
            dropped_scale = source.written == value and (unit is None or source.scale in self._own_scales)
            if _comparable(unit, source.unit) and (dropped_scale or source.written != value):
                yield (source, row), True
        if figure.form in ("year", "ordinal"):
            return
        below, above = _tolerance(figure, text)
        for factor in self._factors(figure):
            for source, row in self._values.around(value * factor, below * factor, above * factor):
                bare = source.scale == 1 and (source.unit is None or unit != PERCENT)
                if source.form in ("digits", "words") and _comparable(unit, source.unit) and (factor == 1 or bare):
                    yield (source, row), math.isclose(source.value, value * factor)
        if unit:
            slack = 0 if unit.dimension in CURRENCIES else value * 0.01  # 1.6 km to the mile
            around = self._measures.around(
                unit.to_base(value), max(below, slack) * unit.factor, max(above, slack) * unit.factor
            )
            yield from (
                (s, False) for s in around if s[0].unit and s[0].unit != unit and s[0].unit.dimension == unit.dimension
            )

    def _factors(self, figure: Amount) -> list[float]:
        """What a source's bare number may be, as a multiple of the figure: 0.125 for 12.5%, 1,452 for 1.452 billion."""
        if figure.unit == PERCENT:
            return [1, 0.01]
        scales = self._ledger.scales | ({figure.scale} if figure.significant >= 3 else set())
        if figure.scale == 1 and figure.value < 10_000:
            return [1, *sorted(self._own_scales)]
        return [1, *(1 / scale for scale in sorted(scales) if scale != 1)]

    def _explain(self, figure: Amount, text: str, pools: list[tuple[Results, Document | None]]) -> Backing | None:
        below, above = _tolerance(figure, text)
        width = max(below + above, figure.step * figure.scale)
        dropped = self._stated_scales if figure.scale == 1 and figure.unit is None else ()
        for factor in dict.fromkeys([1, 1 / figure.scale, *self._factors(figure), *dropped]):
            value = figure.value * factor
            near = [
                (r, doc)
                for pool, doc in pools
                for r in pool.between(value * 0.7, value * 1.3)
                if _gives(r, figure, factor)
            ]
            expected = len({round(r.value, 6) for r, _ in near} - {value}) * width / (0.6 * figure.value or 1)
            hits = [
                (r, doc) for r, doc in near if -below - _EPSILON <= r.value / factor - figure.value <= above + _EPSILON
            ]
            if hits:
                result, document = min(hits, key=lambda hit: (abs(hit[0].value - value), len(hit[0].operands)))
                if expected <= arithmetic.CHANCE * (4 if math.isclose(result.value, value) else 1):
                    return Backing(document, result.written())
        return None

    def _rows_near(self, sentence: str) -> list[Row]:
        scores = self._relevance(sentence)
        documents = [document for document, _ in scores.most_common(20)] if scores else self._ledger.documents[-20:]
        documents = self._ledger.documents if len(self._ledger.documents) <= 20 else documents
        rows = [
            row
            for document in documents
            if self._is_relevant(document, sentence)
            for row in self._operand_rows[document]
        ]
        return rows[:_ROWS]

    def _is_relevant(self, document: Document, sentence: str) -> bool:
        if len(self._ledger.documents) <= 3 or document.seen is None or len(document.stems) < 12:
            return True  # nothing to choose between, or too few words to tell
        scores = self._relevance(sentence)
        return not scores or scores[document] >= RELEVANT_FROM * max(scores.values())

    def _scores(self, sentence: str) -> Counter[Document]:
        """By the words that they share with the sentence, the rarer the more."""
        scores = Counter[Document]()
        for stem in sorted(stems(sentence)):
            holders = self._holders.get(stem, [])
            for document in holders if len(holders) <= 200 else ():
                scores[document] += round(100 * math.log(1 + len(self._ledger.documents) / len(holders)))
        return scores

    @cached_property
    def _holders(self) -> dict[str, list[Document]]:
        wanted, holders = stems(" ".join(self._texts)), defaultdict(list)
        for document in self._ledger.documents:
            for stem in document.stems & wanted if document.seen else ():
                holders[stem].append(document)
        return holders

    @cached_property
    def _operand_rows(self) -> dict[Document, list[Row]]:
        return {
            doc: [r for r in doc.rows if len(r.amounts) > 1 or (r.table and r.amounts)][:_ROWS]
            for doc in self._ledger.documents
        }

    @cached_property
    def _scheduled_days(self) -> set[str | None]:
        return {schedules.day_named(row.label) for rows in self._ledger.times.values() for row in rows}

    @cached_property
    def _counted(self) -> set[str]:
        return {amount.noun.removesuffix("s") for amount, _ in self._ledger.amounts if len(amount.noun) > 3}


def _results_of(row: Row) -> Results:
    results = list(arithmetic.of_row(row.amounts))
    for a, b in combinations(row.amounts if len(row.amounts) <= 4 and not row.table else (), 2):
        results += arithmetic.products(a, b)
    # A table's total belongs to each of its rows.
    for total in (other for other in (row.table or ())[:60] if other is not row and "total" in other.label.lower()):
        if len(total.amounts) == len(row.amounts):
            results += (
                r for part, whole in zip(row.amounts, total.amounts, strict=True) for r in arithmetic.share(part, whole)
            )
    return Results(results)


def _converted(figure: Amount, backed: list[Amount]) -> str | None:
    """As in "79 °F (26 °C)", where the source has only the 79. Recipes and road signs round such things freely."""
    for other in backed:
        if figure.unit and other.unit and figure.unit != other.unit and figure.unit.dimension == other.unit.dimension:
            exact = (
                other.unit.to_base(other.value * (-1 if other.negative else 1)) - figure.unit.offset
            ) / figure.unit.factor
            if abs(abs(exact) - figure.value) <= max(figure.step * figure.scale, 0.03 * figure.value):
                return f"{other.value:.12g} converted to {exact:.4g}"
    return None


def _comparable(one: Unit | None, other: Unit | None) -> bool:
    if one is None or other is None or one == other:
        return True
    return {one.dimension, other.dimension} == {"pound", "mass"}  # 5 pounds


def _gives(result: Result, figure: Amount, factor: float) -> bool:
    """Whether a calculation's result is the same kind of thing as the figure."""
    if factor > 1 and any(operand.scale not in (1, factor) for operand in result.operands):
        return False
    if figure.unit == PERCENT:
        return factor == 1 and (
            result.percent
            or (result.operands[0].unit is None and result.operands[0].value <= 100 and "/ {" not in result.formula)
        )
    if figure.unit and not any(_comparable(figure.unit, operand.unit) for operand in result.operands):
        return False
    return not result.percent or (figure.unit is None and "100" not in result.formula)


def _tolerance(figure: Amount, text: str) -> tuple[float, float]:
    """How far below and above the figure its source may lie."""
    step, value, hedged = figure.step * figure.scale, figure.value, hedge(text, figure)
    zeros = len(digits := f"{figure.written:.0f}") - len(digits.rstrip("0")) if figure.step == 1 and value else 0
    rounded = step * 10**zeros
    if hedged:
        reach = max(min(rounded, value * 0.25), step)
        return (
            reach if hedged == "under" else reach / 2 * (hedged == "about"),
            reach if hedged == "over" else reach / 2 * (hedged == "about"),
        )
    half = max(step, rounded if figure.significant >= 2 and value >= 1000 else 0) / 2
    return (0, 0) if value < 10 and step == 1 and not figure.unit else (half, half)


def _sentence(figure: Amount, text: str) -> str:
    """The text around a figure. A list item or a table cell has few words of its own, so a short one takes more."""
    before = text[max(figure.start - 250, 0) : figure.start]
    after = re.split(r"[.!?]\s|\n", text[figure.end : figure.end + 150])[0]
    own = re.split(r"[.!?]\s|\n", before)[-1]
    return f"{own if len(own) + len(after) > 80 else before} {after}"
