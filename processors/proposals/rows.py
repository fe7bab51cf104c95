"""For a figure that a table has: the cell that its sentence names in its place, by row, period or column.

A proposal needs the sentence to name another row, period or column, not to name the figure's own, and to give that other
cell no figure of its own. A sentence that compares or excludes speaks of more than it names.
"""

from __future__ import annotations

from collections.abc import Iterator

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Table, Value, label_terms
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf
from processors.proposals import Proposal
from processors.proposals.columns import in_another_column
from processors.proposals.labels import mentions, telling
from processors.proposals.measures import is_a_difference, is_cut_from, is_scaled, may_convert, not_given
from processors.proposals.naming import Mention, Naming, of_period
from processors.proposals.periods import are_alike, period_of
from processors.text import lexicon, schedules, terms
from processors.text.figures import Amount, Moment, comparison
from processors.text.figures.units import PERCENT
from processors.text.terms import PERIODS

_ROWS = 200
_OFFSETS = (-10 * 60, 12 * 60)
"""Minutes from UTC of the westernmost and the easternmost of the usual zones."""


def of_another(claim: FigureClaim, value: Value, evidence: Evidence) -> Proposal | None:
    """`value` is the figure. The proposal is the cell that the sentence names in its place."""
    if not _is_a_property(claim, value):
        return None
    for rule, rivals in _rivals(claim, value, evidence):
        if rivals and not any(is_cut_from(claim, one) or may_convert(claim, one) for one in rivals):
            return Proposal(rule, Leaf.of(rivals[0]), "must_be", value)
    return None


def of_another_day(claim: FigureClaim, value: Value) -> Proposal | None:
    """A schedule has the time of day for only some of the weekdays that it is claimed for."""
    if not (isinstance(claim.figure, Moment) and claim.figure.is_time and schedules.day_named(value.label)):
        return None
    listed = [(day, one) for one in value.row.values if (day := schedules.day_named(one.label))]
    agreeing = {day for day, one in listed if comparison.same(one.figure, claim.figure)}
    claimed = schedules.days_of(f"{claim.before}{claim.text}{claim.after}", len(claim.before)) - agreeing
    rivals = [one for day, one in listed if day in claimed]
    in_its_place = [one for one in rivals if (one.figure.start == 0) == (value.figure.start == 0)] or rivals
    return Proposal("period", Leaf.of(in_its_place[0]), "must_be", value) if rivals else None


def _is_a_property(claim: FigureClaim, value: Value) -> bool:
    """A date or a number that names its row is a subject itself. A bound or a difference is no row's own figure."""
    said = claim.figure
    if not value.fills_its_cell or claim.sentence.is_advice or is_scaled(claim):
        return False
    if isinstance(said, Moment):
        return said.is_time or not (value.row.table and len(value.row.names) == 1)
    is_estimated = said.hedge in ("under", "over") or (said.hedge and said.scale != 1)
    is_a_gap = is_a_difference(claim) and not lexicon.has(value.label, "change", "difference")
    return value.is_quantity and said.form in ("digits", "ordinal") and not (is_estimated or is_a_gap)


def _is_a_coincidence(claim: FigureClaim, value: Value) -> bool:
    """A time or a short number is in some cell by chance, so the label that the answer gives it must be that cell's.

    So too in a table, where one period's closing balance is the next one's opening balance.
    """
    if claim.is_quantity and claim.amount.significant >= thresholds.TELLING_DIGITS:
        own = frozenset(term for term in telling(value.label_terms) if term[0] != "@")
        return claim.column is not None and bool(own) and not mentions(claim.scope.terms | claim.label, own)
    is_marked = claim.is_quantity and (claim.amount.is_money or claim.amount.unit == PERCENT)
    if is_marked and not value.amount.unit and not _may_be_its_label(claim, value):
        return True
    is_labelled = (
        claim.column is not None
        or claim.before.rstrip("* ").endswith((":", "="))
        or (claim.is_quantity and claim.amount.noun)
    )
    label = telling(claim.label) - value.row.terms if is_labelled else frozenset()
    shares_its_cell = claim.column is not None and any(one.column == claim.column for one in claim.fellows)
    return shares_its_cell or not all(
        mentions(frozenset([term]), value.label_terms) for term in label if term[0] != "@"
    )


def _may_be_its_label(claim: FigureClaim, value: Value) -> bool:
    """Of a bare number in a cell: $26 is no `mpg`, and 43% of the departures is no count of `people`."""
    is_a_sum = claim.amount.is_money and lexicon.has(value.label, "sum_of_money", "price")
    return is_a_sum or mentions(claim.label | claim.clause.terms, value.label_terms)


def _rivals(claim: FigureClaim, value: Value, evidence: Evidence) -> Iterator[tuple[str, list[Value]]]:
    for row in evidence.lineage(value.row):
        if (table := row.table) and len(table.rows) > 1 and not _is_a_coincidence(claim, value):
            yield "row", _in_another_row(claim, value, row, table, evidence.part(Naming))
            named = evidence.part(Naming).subjects(table, claim.clause)
            is_its_own = any(one.rows == [row] for one in named)
            if not is_its_own and (isinstance(claim.figure, Amount) or claim.figure.is_time):
                yield "period", _in_another_period(claim, value, row, table)
    if claim.is_quantity and claim.amount.significant >= thresholds.TELLING_DIGITS:
        yield "column", in_another_column(claim, value)


def _in_another_row(claim: FigureClaim, value: Value, row: Row, table: Table, naming: Naming) -> list[Value]:
    named, nearest = naming.subjects(table, claim.scope), naming.subjects(table, claim.clause)
    if (
        not named
        and claim.sentence.is_item
        and not claim.scope.proper - claim.label - set(terms.in_order(claim.scope.text)[:1])
    ):
        named = nearest = naming.subjects(table, claim.introduction)
    if not named or claim.scope.has("in_order") or _is_in_a_timetable(claim, value, named):
        return []
    if _is_a_portion(claim, named):
        return []
    if claim.column is None and claim.clause.has("elsewhere", "mean", "whole") and not _is_pinned(claim, named):
        return []
    if _is_among(row, named, claim.scope.terms, table):
        # "A has 1 and B has 2", with the figures the wrong way round
        alike = [one for one in claim.fellows if are_alike(one.figure, claim.figure)]
        is_swapped = any(row in one.rows for other in alike for one in naming.mentions(table, other.clause))
        is_alone = claim.column is None and all(other.clause_place != claim.clause_place for other in alike)
        if not (len(nearest) == 1 and is_swapped and is_alone) or _is_among(row, nearest, claim.clause.terms, table):
            return []
    elif not nearest and _has_a_subject_of_its_own(claim, value, named):
        return []
    others = [
        one
        for one in claim.fellows
        if not nearest or one.clause_place == claim.clause_place or not naming.subjects(table, one.clause)
    ]
    return _in_its_column(claim, value, [other for one in nearest or named for other in one.rows], others)


def _is_a_portion(claim: FigureClaim, named: list[Mention]) -> bool:
    """A weight or a volume straight before the name says how much of the thing, as in "25 g whey"."""
    unit = claim.amount.unit if claim.is_quantity and claim.column is None else None
    following = terms.in_order(claim.after[:30])[:1] if claim.after.lstrip("* ")[:1].isalpha() else []
    return bool(unit and unit.dimension in ("mass", "volume")) and any(one.terms & {*following} for one in named)


def _is_in_a_timetable(claim: FigureClaim, value: Value, named: list[Mention]) -> bool:
    """Beside a time of day that neither row has, as in "15:30–17:30 City wall", this one is the answer's own too."""
    times = [one for one in (claim, *claim.fellows) if isinstance(one.figure, Moment) and one.figure.is_time]
    if claim not in times:
        return False
    theirs = [one for row in (value.row, *named[0].rows[:_ROWS]) for one in row.values]
    return any(not any(comparison.same(cell.figure, one.figure) for cell in theirs) for one in times)


def _has_a_subject_of_its_own(claim: FigureClaim, value: Value, named: list[Mention]) -> bool:
    """A clause that names no row may still not be about the one before, as in "and another $90 is due on 8 May"."""
    beside = [one for one in claim.fellows if one.clause_place == claim.clause_place and not one.is_small]
    is_of_its_row = len(not_given(value.row.values, beside)) < len(value.row.values)
    size, before = len(claim.clause.terms), terms.terms(claim.before)
    is_named_later = size >= thresholds.OWN_SUBJECT_FROM and all(one.terms.isdisjoint(before) for one in named)
    return is_of_its_row or is_named_later or claim.scope.has("elsewhere") or size > thresholds.SHORT_CLAUSE


def _is_pinned(claim: FigureClaim, named: list[Mention]) -> bool:
    """Only a word or two stand between the name and the figure."""
    last, beside = set(terms.in_order(claim.before[-40:])[-2:]), claim.before[-25:] + claim.after[:25]
    return any(one.terms & last for one in named) and not lexicon.has(beside, "elsewhere", "mean", "whole")


def _is_among(row: Row, named: list[Mention], said: terms.Terms, table: Table) -> bool:
    """By a name that was mentioned, or by any word that only this row has."""
    surnames = ((one.name.split()[-1], row.names.get(one.column, "")) for one in named if one.is_proper)
    if any(one.terms <= row.terms for one in named) or any(own.endswith(f". {last}") for last, own in surnames):
        return True
    fewest = min(len(table.groups[one.column]) for one in named) / 2
    own = (label_terms(name) for column, name in row.names.items() if len(table.groups[column]) >= fewest)
    theirs = (other.terms for one in named for other in one.rows[:_ROWS])
    return any(term.isalpha() and len(term) > 2 for term in said & frozenset().union(*own).difference(*theirs))


def _in_another_period(claim: FigureClaim, value: Value, row: Row, table: Table) -> list[Value]:
    """The narrowest period that the sentence names decides, but the right month may still be of the wrong year."""
    for kind in PERIODS:
        is_told_apart = len(terms.periods(table.periods, kind)) > 1 and terms.periods(row.terms, kind)
        if said := period_of(claim, kind) if is_told_apart else None:
            if said in _in_any_zone(row):
                return []
            if said in row.terms | value.label_terms:
                said = period_of(claim, "@y") if kind in ("@m", "@q") else None
            is_a_range = claim.scope.has("range")
            others = [one for one in claim.fellows if not is_a_range and one.clause_place == claim.clause_place]
            return (
                _in_its_column(claim, value, of_period(table, said), others) if said and said not in row.terms else []
            )
    return []


def _in_any_zone(row: Row) -> terms.Terms:
    """The other days on which the row's time falls somewhere, if it has a zone: 00:48Z is the evening before in Denver."""
    moments = (one.figure for one in row.values if isinstance(one.figure, Moment))
    return frozenset().union(*(terms.of_date(day) for one in moments for day in one.days(_OFFSETS))) - row.terms


def _in_its_column(claim: FigureClaim, value: Value, rows: list[Row], others: list[FigureClaim]) -> list[Value]:
    """These rows' like figures, unless the figure or one of the other claims is among them."""
    is_nested = rows and rows[0].table is not value.row.table
    inside = (one for row in rows[:_ROWS] for one in (row, *(row.children[:_ROWS] if is_nested else ())))
    rivals = [
        other
        for one in inside
        if one.table is value.row.table or value.row.table is None or one.terms & value.row.terms
        for cell in one.cells
        for other in (cell.values if cell.label == value.label else ())
        if other.fills_its_cell and are_alike(other.figure, value.figure)
    ]
    given = [claim, *(one for one in others if are_alike(one.figure, claim.figure))]
    return rivals if len(not_given(rivals, given)) == len(rivals) else []
