"""Traces a figure of the answer to where the evidence states it, in any spelling, scale, rounding or unit."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from processors.checks.relevance import Relevance, sentence_of
from processors.evidence.index import Document, Ledger, Row, scales_named
from processors.text import schedules
from processors.text.figures import Amount, Figure, Moment
from processors.text.figures.calendar import Date
from processors.text.figures.rounding import tolerance
from processors.text.figures.units import CURRENCIES, PERCENT, comparable

_CANDIDATES = 2000
"""Weighed for one reading of a figure."""
_CONVERSION_SLACK = 0.01
"""People take 1.6 km to the mile."""

Stated = tuple[Amount, Row]


class _Index:
    """Stated amounts by a value. One that a document repeats is kept once."""

    def __init__(self, entries: Iterable[tuple[float, Amount, Row]]) -> None:
        distinct = {
            (value, amount.unit, amount.scale, amount.form, row.document): (value, amount, row)
            for value, amount, row in entries
        }
        ordered = sorted(distinct.values(), key=lambda entry: entry[0])
        self._values = [value for value, _, _ in ordered]
        self._stated = [(amount, row) for _, amount, row in ordered]

    def around(self, value: float, below: float = 0, above: float = 0) -> list[Stated]:
        float_error = abs(value) * 1e-15 + min(abs(value), 1) * 1e-9
        first = bisect_left(self._values, value - below - float_error)
        last = bisect_right(self._values, value + above + float_error)
        return self._stated[first : min(last, first + _CANDIDATES)]


class FigureMatcher:
    def __init__(self, ledger: Ledger, texts: list[str]) -> None:
        self.ledger, self.relevance = ledger, Relevance(ledger.documents, texts)
        self._own_scales = scales_named(texts)
        amounts = ledger.amounts
        self._values = _Index((amount.value, amount, row) for amount, row in amounts)
        self._other_readings = _Index((other, amount, row) for amount, row in amounts for other in amount.others)
        self._unscaled = _Index((amount.written, amount, row) for amount, row in amounts if amount.scale != 1)
        self._measures = _Index(
            (amount.unit.to_base(amount.value), amount, row) for amount, row in amounts if amount.unit
        )

    def stated(self, figure: Figure, text: str) -> Document | None:
        if isinstance(figure, Moment):
            row = self._time(figure, text) or self._date(figure)
            return row.document if row else None
        sentence = sentence_of(figure, text)
        for source, row in self._candidates(figure, text):
            if _is_telling(figure, source) or self.relevance.holds(row.document, sentence):
                return row.document
        return self.stated(figure.whole, text) if figure.whole else None

    def contradicted(self, figure: Amount) -> bool:
        """Whether the evidence counts the same thing differently."""
        return figure.noun in self._counted

    def factors(self, figure: Amount) -> list[float]:
        """What a source's bare number may be, as a multiple of the figure: 0.125 for 12.5%, 1,452 for 1.452 billion."""
        if figure.unit == PERCENT:
            return [1, 0.01]
        if figure.scale == 1 and figure.value < 10_000:
            return [1, *sorted(self._own_scales)]
        scales = self.ledger.scales | ({figure.scale} if figure.significant >= 3 else set())
        return [1, *(1 / scale for scale in sorted(scales) if scale != 1)]

    def _time(self, figure: Moment, text: str) -> Row | None:
        minutes = [reading for reading in figure.readings if isinstance(reading, int)]
        rows = [row for minute in minutes for row in self.ledger.times.get(minute, [])[:500]]
        if not rows:
            return None
        claimed_days = schedules.days_of(text, figure.start) & self._scheduled_days
        return rows[0] if claimed_days <= {schedules.day_named(row.label) for row in rows} else None

    def _date(self, figure: Moment) -> Row | None:
        for date in figure.readings:
            if isinstance(date, Date):
                is_year_known = date.year is None or bool(self._values.around(date.year))
                for year, row in self.ledger.dates.get((date.month, date.day), {}).items():
                    if year == date.year or (None in (year, date.year) and is_year_known):
                        return row
        return None

    def _candidates(self, figure: Amount, text: str) -> Iterator[Stated]:
        yield from ((source, row) for source, row in self._spellings(figure) if comparable(figure.unit, source.unit))
        if figure.form not in ("year", "ordinal"):
            yield from self._roundings(figure, text)
            yield from self._conversions(figure, text)

    def _spellings(self, figure: Amount) -> Iterator[Stated]:
        for reading in (figure.value, *figure.others):
            yield from self._values.around(reading)
        yield from self._other_readings.around(figure.value)
        for source, row in self._unscaled.around(figure.value):
            if figure.unit is None or source.scale in self._own_scales:
                yield source, row

    def _roundings(self, figure: Amount, text: str) -> Iterator[Stated]:
        below, above = tolerance(figure, text)
        for factor in self.factors(figure):
            for source, row in self._values.around(figure.value * factor, below * factor, above * factor):
                is_bare = source.scale == 1 and (source.unit is None or figure.unit != PERCENT)
                if source.is_quantity and comparable(figure.unit, source.unit) and (factor == 1 or is_bare):
                    yield source, row

    def _conversions(self, figure: Amount, text: str) -> Iterator[Stated]:
        if not (unit := figure.unit):
            return
        slack = 0 if unit.dimension in CURRENCIES else figure.value * _CONVERSION_SLACK
        below, above = (max(reach, slack) * unit.factor for reach in tolerance(figure, text))
        for source, row in self._measures.around(unit.to_base(figure.value), below, above):
            if unit.converts_to(source.unit):
                yield source, row

    @cached_property
    def _scheduled_days(self) -> set[str | None]:
        return {schedules.day_named(row.label) for rows in self.ledger.times.values() for row in rows}

    @cached_property
    def _counted(self) -> set[str]:
        return {amount.noun.removesuffix("s") for amount, _ in self.ledger.amounts if len(amount.noun) > 3}


def _is_telling(figure: Amount, source: Amount) -> bool:
    """Whether they have the same digits, and enough of them to rule out chance."""
    if figure.form == "year":
        return True
    if figure.significant < (3 if figure.unit == source.unit else 4):
        return False
    return any(
        _same_digits(ours, theirs)
        for ours in (figure.value, *figure.others)
        for theirs in (source.value, *source.others)
    )


def _same_digits(one: float, other: float) -> bool:
    return f"{one:.9e}".partition("e")[0] == f"{other:.9e}".partition("e")[0]
