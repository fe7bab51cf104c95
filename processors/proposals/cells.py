"""The cell that a sentence gives its figure for, by its row, its period and its column.

Where a table has the figure, a proposal needs the sentence to name another row, period or column, not to name the figure's
own, and to give that other cell no figure of its own. A sentence that compares or excludes speaks of more than it names.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Table, Value, label_terms
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf
from processors.proposals import Proposal
from processors.proposals.labels import GENERIC, is_called, mentions, telling
from processors.proposals.naming import Mention, Naming, of_period
from processors.proposals.origins import is_grounded
from processors.proposals.periods import are_alike, period_of
from processors.proposals.presence import Presence
from processors.text import lexicon, schedules, terms
from processors.text.figures import Amount, Moment, comparison
from processors.text.figures.units import CURRENCIES, PERCENT, UNITS, comparable
from processors.text.terms import PERIODS

_ROWS, _PEERS = 200, 60
_OFFSETS = (-10 * 60, 12 * 60)
"""Minutes from UTC of the westernmost and the easternmost of the usual zones."""
_A_UNIT = re.compile(r" ?[^\W\d][\w/]{0,7}[ *]*\|")
_OF_A_SUBJECT = re.compile(r"[*)]*(?::| of )")


def of_another(claim: FigureClaim, value: Value, evidence: Evidence) -> Proposal | None:
    """`value` is the figure. The proposal is the cell that the sentence names in its place."""
    if not _is_a_property(claim, value):
        return None
    for rule, rivals in _rivals(claim, value, evidence):
        if rivals and not any(_is_cut_from(claim, one) or _may_convert(claim, one) for one in rivals):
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


def by_its_peers(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """In a table, whatever its headings say: the source's column that the other cells of this column copy."""
    if claim.column is None or not (claim.is_quantity and claim.is_flat) or _is_scaled(claim):
        return None
    naming, presence, copied = evidence.part(Naming), evidence.part(Presence), Counter[tuple[Table, str]]()
    peers = [
        one for one in claim.around(_PEERS) if one.sentence.block == claim.sentence.block and one.column == claim.column
    ]
    for peer in (peers := peers[: thresholds.NEARBY_FIGURES]):
        cells = (one for one in presence.admitted(peer) if one.is_quantity and one.fills_its_cell)
        copied.update(
            {
                (table, one.label)
                for one in cells
                if (table := one.row.table) and naming.rows(table, peer.scope) == [one.row]
            }
        )
    for (table, label), count in copied.most_common(1):
        rows, is_alone = naming.rows(table, claim.scope), all(one.column != claim.column for one in claim.fellows)
        is_copied = count >= thresholds.PEERS_FROM and count >= len(peers) - 1
        if (
            is_copied
            and is_alone
            and len(rows) == 1
            and not claim.scope.has("whole")
            and (cell := rows[0].under(label))
        ):
            return None if _is_cut_from(claim, cell) else Proposal("cell", Leaf.of(cell), "must_be")
    return None


def named(claim: FigureClaim, evidence: Evidence) -> Proposal | None:
    """For a figure that no source has: the one cell whose row the sentence names, and whose label is the figure's."""
    if not (claim.is_quantity and claim.label and claim.is_flat) or claim.clause.has("elsewhere") or _is_scaled(claim):
        return None
    if _is_a_difference(claim):
        return None
    naming, found = evidence.part(Naming), dict[float, Value]()
    for row in naming.nearest(claim.context):
        if not row.is_sentence and row.document.call.tool and is_grounded(row.document.call, evidence):
            cells = [
                value
                for cell in row.cells
                if not telling(label_terms(cell.label)).isdisjoint(telling(claim.label))
                for value in cell.values
                if value.is_quantity and _is_its_cell(claim, value)
            ]
            found |= {one.amount.signed: one for one in cells if _is_its_row(claim, row, naming, evidence)}
    cells = _not_given(found.values(), claim.around(thresholds.NEARBY_FIGURES))
    return (
        Proposal("cell", Leaf.of(cells[0]), "must_be")
        if len(cells) == 1 and not _is_cut_from(claim, cells[0])
        else None
    )


def _is_its_cell(claim: FigureClaim, value: Value) -> bool:
    """A label with a word of its own, such as "total price" beside `price`, is of something that was worked out."""
    said, own = claim.measure, telling(value.label_terms)
    if not isinstance(said, Amount) or not (value.fills_its_cell and is_called(value, claim.clause.terms)):
        return False
    low, high = sorted((said.value, value.amount.value))
    is_of_another_kind = not value.amount.unit if said.unit else said.noun  # "4 ETH" beside a price under `ETH`
    if is_of_another_kind and high > thresholds.SAME_ORDER * low > 0:
        return False
    if _is_money(said) and said.scale == 1 and low == value.amount.value > 0 and (high / low).is_integer():
        return False  # the price of several
    unit, label = value.amount.unit, telling(claim.label) - value.row.terms
    is_alike = comparable(said.unit, unit) or (unit is not None and unit.converts_to(said.unit))
    is_alike &= unit != PERCENT or said.unit == PERCENT
    words = " ".join(
        word for word in claim.clause.text.split() if terms.term(word.strip("*:|()")) not in value.label_terms
    )
    is_of_its_time = terms.periods(claim.clause.terms) <= value.row.terms | value.label_terms
    return is_alike and bool(label) and label <= own and is_of_its_time and not lexicon.has(words, "worked_out")


def _is_money(amount: Amount) -> bool:
    return amount.unit is not None and amount.unit.dimension in CURRENCIES


def _is_its_row(claim: FigureClaim, row: Row, naming: Naming, evidence: Evidence) -> bool:
    return all(
        (naming.rows(table, claim.scope) or naming.rows(table, claim.introduction)) == [line]
        for line in evidence.lineage(row)
        if (table := line.table) and len(table.rows) > 1
    )


def _is_a_property(claim: FigureClaim, value: Value) -> bool:
    """A date or a number that names its row is a subject itself. A bound or a difference is no row's own figure."""
    said = claim.figure
    if not value.fills_its_cell or claim.sentence.is_advice or _is_scaled(claim):
        return False
    if isinstance(said, Moment):
        return said.is_time or not (value.row.table and len(value.row.names) == 1)
    is_estimated = said.hedge in ("under", "over") or (said.hedge and said.scale != 1)
    is_a_gap = _is_a_difference(claim) and not lexicon.has(value.label, "change", "difference")
    return value.is_quantity and said.form in ("digits", "ordinal") and not (is_estimated or is_a_gap)


def _is_a_difference(claim: FigureClaim) -> bool:
    """As in "by $80", "saving $80" and "$80 more"."""
    last, first = claim.before.rstrip("* ").rpartition(" ")[2], claim.after.lstrip("* ").partition(" ")[0]
    return last == "by" or lexicon.has(last, "saving") or lexicon.has(first, "comparative")


def _is_scaled(claim: FigureClaim) -> bool:
    """Its subject is an amount of the row's thing, as in "60 g of oats" or "Oats, 60 g:", so it may be a multiple."""
    return any(
        one.is_quantity
        and one.amount.unit
        and one.amount.unit.is_physical
        and (one.column == 0 or _OF_A_SUBJECT.match(one.after))
        for one in claim.fellows
    )


def _is_a_coincidence(claim: FigureClaim, value: Value) -> bool:
    """A time or a short number is in some cell by chance, so the label that the answer gives it must be that cell's.

    So too in a table, where one period's closing balance is the next one's opening balance.
    """
    if claim.is_quantity and claim.amount.significant >= thresholds.TELLING_DIGITS:
        own = frozenset(term for term in telling(value.label_terms) if term[0] != "@")
        return claim.column is not None and bool(own) and not mentions(claim.scope.terms | claim.label, own)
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


def _rivals(claim: FigureClaim, value: Value, evidence: Evidence) -> Iterator[tuple[str, list[Value]]]:
    for row in evidence.lineage(value.row):
        if (table := row.table) and len(table.rows) > 1 and not _is_a_coincidence(claim, value):
            yield "row", _in_another_row(claim, value, row, table, evidence.part(Naming))
            if isinstance(claim.figure, Amount) or claim.figure.is_time:
                yield "period", _in_another_period(claim, value, row, table)
    if claim.is_quantity and claim.amount.significant >= thresholds.TELLING_DIGITS:
        yield "column", _in_another_column(claim, value)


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
    elif not nearest and _has_a_subject_of_its_own(claim, value):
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
    theirs = [one for row in (value.row, *named[0].rows[:_ROWS]) for one in row.values]
    return claim in times and any(not any(comparison.same(cell.figure, one.figure) for cell in theirs) for one in times)


def _has_a_subject_of_its_own(claim: FigureClaim, value: Value) -> bool:
    """A clause that names no row may still not be about the one before, as in "and another $90 is due on 8 May"."""
    beside = [one for one in claim.fellows if one.clause_place == claim.clause_place and not one.is_small]
    is_of_its_row = len(_not_given(value.row.values, beside)) < len(value.row.values)
    return is_of_its_row or claim.scope.has("elsewhere") or len(claim.clause.terms) > thresholds.SHORT_CLAUSE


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
    return rivals if len(_not_given(rivals, given)) == len(rivals) else []


def _in_another_column(claim: FigureClaim, value: Value) -> list[Value]:
    said, own = claim.amount, value.label_terms - GENERIC
    words = claim.clause.terms | telling(claim.label)
    others = [
        one
        for cell in value.row.cells
        if cell.label != value.label and (terms.periods(own) or mentions(words, label_terms(cell.label) - GENERIC))
        for one in cell.values
        if one.is_quantity and one.fills_its_cell and comparable(said.unit, one.amount.unit)
        if not (said.unit and lexicon.has(one.label, "count")) and not (_is_money(said) and one.shown in ("0", "1"))
    ]
    names = [label_terms(name) for name in value.row.names.values()]
    is_another_row = claim.column is not None and names and not any(name <= claim.scope.terms for name in names)
    if not others or is_another_row:
        return []
    period = next(filter(None, (period_of(claim, kind) for kind in PERIODS if terms.periods(own, kind))), None)
    if period and period not in own:
        rivals = [one for one in others if period in one.label_terms]
    else:
        rivals = [one for one in others if is_called(one, claim.label) or _is_its_measure(claim, value, one)]
        rivals = [one for one in rivals if _is_named_apart(claim, value, one)]
        shared = own & rivals[0].label_terms if rivals else own
        rivals = [one for one in rivals if not _may_be_some_of(claim, one)]
        if not own or mentions((claim.clause if shared else claim.scope).terms, own - shared or own):
            return []
    near = [
        one
        for one in claim.fellows
        if one.column == claim.column and (claim.column or one.clause_place == claim.clause_place or not one.label)
    ]
    # The rival may have its own column in the answer's table. If that has this figure's label, the two are swapped.
    headed = [one for one in claim.fellows if one.column and not is_called(value, one.label)]
    return rivals if len(_not_given(rivals, [claim, *near, *headed])) == len(rivals) else []


def _may_be_some_of(claim: FigureClaim, whole: Value) -> bool:
    """A smaller count that goes on to say which are meant, as in "257 trips shorter than a minute"."""
    is_a_count = claim.column is None and claim.amount.noun and not claim.amount.unit
    which = terms.terms(claim.after[: claim.clause_place[1] - claim.figure.end]) - whole.label_terms - whole.row.terms
    return bool(is_a_count and which) and claim.amount.value < whole.amount.value


def _is_named_apart(claim: FigureClaim, value: Value, other: Value) -> bool:
    """Both `rates.jpy` and `rates.thb` are a rate, so the claim must have the word that only the other has."""
    own = other.label_terms - value.label_terms
    return not own or mentions(claim.clause.terms | claim.label, own)


def _is_its_measure(claim: FigureClaim, value: Value, other: Value) -> bool:
    """The clause has the word that tells two keys of one object apart, as `gust` does `wind.gust` and `wind.speed`."""
    is_sibling = value.cell.pointer.rpartition("/")[0] == other.cell.pointer.rpartition("/")[0]
    shared, own = value.label_terms & other.label_terms, other.label_terms - value.label_terms - GENERIC
    is_first = claim.amount.unit or not any(
        one.clause_place == claim.clause_place and one.position < claim.position for one in claim.fellows
    )
    is_named = bool(own) and all(mentions(claim.clause.terms, frozenset([term])) for term in own)
    return (
        is_sibling
        and is_named
        and bool(is_first)
        and any(term.isalpha() and term not in UNITS for term in shared)
        and value.amount.unit == other.amount.unit
    )


def _is_cut_from(claim: FigureClaim, value: Value) -> bool:
    """As 20 is from 20.84."""
    if not (claim.is_quantity and value.is_quantity):
        return False
    return abs(claim.amount.signed - value.amount.signed) < claim.amount.step * claim.amount.scale * (1 - 1e-9)


def _may_convert(claim: FigureClaim, value: Value) -> bool:
    """As a bare 60 is 37 mph, if it is in km/h. So too where a table's cell ends in a unit that is not known here."""
    if claim.is_quantity and claim.column and not claim.amount.unit and value.is_quantity and value.amount.unit:
        return _A_UNIT.match(claim.after) is not None
    is_bare = claim.is_quantity and claim.amount.unit and value.is_quantity and not value.amount.unit
    return bool(is_bare) and any(
        low <= value.amount.value <= high for _, (low, high) in comparison.conversions(claim.amount)
    )


def _not_given(values: Iterable[Value], claims: list[FigureClaim]) -> list[Value]:
    return [value for value in values if not any(comparison.same(value.figure, one.figure) for one in claims)]
