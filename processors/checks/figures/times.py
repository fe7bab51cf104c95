"""Dates and times that are worked out: a deadline, a meeting's end, a period's bounds, "next Friday"."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from processors.checks.figures import operands, relevance
from processors.checks.figures.arithmetic import Term
from processors.checks.figures.standing import stated_by
from processors.checks.rulings import NO_CLAIM, Ruling
from processors.claims.figures import FigureClaim
from processors.evidence.catalog import Catalog
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, Moment, calendar, comparison
from processors.text.figures.calendar import DAY, Date
from processors.text.figures.units import UNITS

_NEARBY = 6
FEW_MOMENTS = 20
_SOON = 15
"""Days within which a weekday or "tomorrow" names a date."""
_DAY, _MONTH = UNITS["day"], UNITS["month"]

Shown = tuple[Date | int, str]


def moment(claim: FigureClaim, evidence: Evidence, strict: bool) -> Ruling | None:
    said = claim.figure
    if strict and not claim.scope.has("deadline"):
        return None
    moved = (*_moved(claim, evidence, strict), *_ends(evidence))
    for formula, result in (*_bounds(claim, evidence), *_relative(claim, evidence), *moved):
        if result is not None and comparison.same(Moment(0, 0, [result]), said):  # type: ignore[arg-type]
            return derived("date", formula)
    if strict or not isinstance(said, Moment):
        return None
    return (
        NO_CLAIM if _is_written_otherwise(claim, said, evidence) or _may_be_a_deadline(claim, said, evidence) else None
    )


def _is_written_otherwise(claim: FigureClaim, said: Moment, evidence: Evidence) -> bool:
    """A source has the time as 1800, or has the seconds that "1:51:00" lasts."""
    clocks = (f"{at // 60:02}{at % 60:02}" for at in said.readings if isinstance(at, int))
    documents = [document for clock in clocks for document in evidence.with_identifier(clock)]
    if (parts := claim.text.split(":"))[1:] and all(map(str.isdecimal, parts)):
        seconds = sum(int(part) * 60**power for power, part in enumerate(reversed(parts)))
        lasting = (
            one for one in evidence.amounts(seconds, seconds) if one.amount.unit and _is_a_span(Term.of(one.amount))
        )
        documents += (one.row.document for one in lasting)
    return bool(operands.usable(documents, evidence))


def _may_be_a_deadline(claim: FigureClaim, said: Moment, evidence: Evidence) -> bool:
    """A period from a clause that shares its words, counted from any of the run's few dates; or an anniversary."""
    days = {day for _, held in held_in(evidence.catalogs[-1:]) for day in held.days() if day.day}
    if said.is_time or len(days) > FEW_MOMENTS or not claim.scope.has("deadline", "yearly"):
        return False
    own = said.days()[0]
    if claim.scope.has("yearly") and any(day[:2] == own[:2] and (day.year or 0) < (own.year or 0) for day in days):
        return True
    terms_ = (Term.of(value.amount, value) for row, _ in relevance.rows(claim, evidence)[:3] for value in row.amounts)
    spans = {round((one.unit or _DAY).to_base(one.value) / _DAY.factor) for one in terms_ if _is_a_span(one)}
    shifts = {sign * span + extra for span in spans if 2 < span < 800 for sign in (1, -1) for extra in (0, -sign)}
    return any(
        (moved := calendar.later(day, days=shift)) and moved[:2] == own[:2] for day, shift in product(days, shifts)
    )


def derived(rule: str, formula: str) -> Ruling:
    return Ruling("derived", rule, f"It is {formula}.", formula=formula)


def moments_near(claim: FigureClaim, evidence: Evidence) -> Iterator[list[Shown]]:
    """Those near it in the answer, and those of each row that it is about; each with the dates that the caller gave."""
    around = claim.prose.figures[max(claim.position - _NEARBY, 0) : claim.position + _NEARBY + 1]
    sources = [found for one in around if one is not claim and (found := stated_by(one, evidence).value)]
    given = [(value.figure, value.shown) for value in evidence.given_values]
    own = [(value.figure, value.shown) for value in sources]
    own += [(one.figure, one.text) for one in around if ("dated", one) in evidence.memo]
    rows = [*(value.row for value in sources), *(row for row, _ in relevance.rows(claim, evidence)[:3])]
    rows += [
        document.rows[0] for catalog in evidence.catalogs[-1:] for document in catalog.documents[-3:] if document.rows
    ]
    of_rows = [[(value.figure, value.shown) for value in row.values[:20]] for row in dict.fromkeys(rows)]
    for group in (own, *of_rows[:6]):
        moments = {
            reading: shown
            for figure, shown in (*group, *given)
            if isinstance(figure, Moment)
            for reading in figure.readings[:1]
        }
        yield list(moments.items())[:8]


def _bounds(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[str, Date | None]]:
    """The first and last day of a quarter or a month that the sentence names."""
    if not isinstance(claim.figure, Moment) or claim.figure.is_time:
        return
    day = claim.figure.days()[0]
    is_last = (after := calendar.later(day, days=1)) is not None and after.day == 1
    is_a_span = any(isinstance(one.figure, Moment) and abs(one.position - claim.position) == 1 for one in claim.fellows)
    periods = terms.periods(terms.terms(claim.scope.text), "@q") or claim.scope.has("whole_period")
    if (periods and (is_last or (day.day == 1 and is_a_span))) or (
        not day.day and f"@q{(day.month + 2) // 3}" in claim.scope.terms
    ):
        yield "a bound of the period that is named", day


def _relative(claim: FigureClaim, evidence: Evidence) -> Iterator[tuple[str, Date | None]]:
    """The date of a day that the caller or the sentence names by its distance from today."""
    today = [
        day
        for value in evidence.given_values
        if isinstance(value.figure, Moment)
        for day in value.figure.days()
        if day.day
    ][:2]
    words = f"{' '.join(evidence.given[-12:])[-4000:]} {claim.scope.text}"
    weekdays = terms.periods(terms.terms(words), "@w")
    ordinals = {
        value.figure.value
        for value in evidence.given_values
        if isinstance(value.figure, Amount) and value.figure.form == "ordinal"
    }
    is_near = lexicon.has(words, "relative_day")
    for start, months in product(today, (-13, -12, -2, -1, 1, 12)):
        if isinstance(claim.figure, Moment) and not claim.figure.is_time and not claim.figure.days()[0].day:
            yield f"{months} months from this one", calendar.later(start._replace(day=1), months=months)
    for start in today:
        for days in range(-_SOON, 2 * _SOON + 2):
            if day := calendar.later(start, days=days):
                is_named = abs(days) < _SOON and not weekdays.isdisjoint(terms.of_date(day))
                if is_named or (is_near and abs(days) <= 2) or (days >= 0 and day.day in ordinals):
                    yield f"{days} days from today", day
        if isinstance(claim.figure, Amount) and claim.figure.form == "year" and start.year:
            yield from (("the year before or after this", start._replace(year=start.year + shift)) for shift in (-1, 1))


def _moved(claim: FigureClaim, evidence: Evidence, strict: bool) -> Iterator[tuple[str, Date | int | None]]:
    """A backed date or time, and a backed duration after or before it."""
    near = [one.term for one in operands.backed(claim, evidence)] if strict else operands.nearest(claim, evidence)
    spans = [one for one in near if _is_a_span(one)][:6]
    spans += [
        Term.of(value.amount, value)
        for value in evidence.given_values
        if value in value.row.amounts and _is_a_span(Term.of(value.amount, value))
    ][:6]
    for start, shown in dict.fromkeys(pair for group in moments_near(claim, evidence) for pair in group):
        for span in spans:
            unit, is_working = (
                span.unit or _DAY,
                bool(span.source and lexicon.has(f"{span.source.text} {span.source.label}", "working")),
            )
            for amount in (span.value, -span.value):
                formula = f"{shown} {'+' if amount > 0 else '-'} {span.value:.12g}"
                if isinstance(start, int):
                    if unit.factor < _DAY.factor:
                        yield (
                            f"{formula} ({unit.to_base(span.value) / 60:.0f} minutes)",
                            round(start + unit.to_base(amount) / 60) % DAY,
                        )
                elif unit.factor >= _MONTH.factor:
                    end = calendar.later(start, months=round(unit.to_base(amount) / _MONTH.factor))
                    yield from (
                        (f"{formula} (in months or years)", day) for day in (end, end and calendar.later(end, days=-1))
                    )
                elif unit.factor >= 3600 and abs(days := round(unit.to_base(amount) / _DAY.factor)) <= 800:
                    yield f"{formula} ({abs(days)} days)", calendar.later(start, days=days)
                    yield (
                        f"{formula} working days",
                        calendar.later(start, days=days, working=True) if is_working else None,
                    )


def _ends(evidence: Evidence) -> list[tuple[str, int]]:
    """Of each meeting or the like that a row gives as a time and a length, in a run with few times."""
    if "ends" not in evidence.memo:
        starts = [
            (value, at)
            for value, moment in held_in(evidence.catalogs[-1:])
            if isinstance(at := moment.readings[0], int)
        ]
        evidence.memo["ends"] = [
            (f"{start.shown} + {minutes:.0f} minutes", round(at + minutes) % DAY)
            for start, at in (starts if len(starts) <= FEW_MOMENTS else ())
            for length in (start.row.amounts if evidence.seen(start.call).backs else ())
            if (unit := length.amount.unit) and unit.dimension == "duration"
            if 0 < (minutes := unit.to_base(length.amount.value) / 60) < DAY
        ]
    ends: list[tuple[str, int]] = evidence.memo["ends"]
    return ends


def held_in(catalogs: Iterable[Catalog]) -> Iterator[tuple[Value, Moment]]:
    values = (value for catalog in catalogs for filed in catalog.moments.values() for value in filed)
    return ((value, value.figure) for value in values if isinstance(value.figure, Moment))


def _is_a_span(term: Term) -> bool:
    if term.unit:
        return term.unit.dimension == "duration"
    return term.source is not None and lexicon.has(
        f"{term.source.amount.noun if isinstance(term.source.figure, Amount) else ''} {term.source.label}",
        "working",
        "of_days",
    )
