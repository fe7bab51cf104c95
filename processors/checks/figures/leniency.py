"""Figures that no search explained, but that the answer as a whole gives reason to leave alone.

A model calculates in more ways than can be searched. So where it is seen to calculate, a figure needs something against
it. Nothing here backs a figure: it gets no finding.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from processors import thresholds
from processors.checks.figures import conversions, operands
from processors.checks.rulings import Ruling
from processors.claims.figures import FigureClaim
from processors.claims.prose import Prose
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount, Moment
from processors.text.figures.units import PERCENT

AGAINST = ("absent", "misattributed", "contradicted")
Rulings = Mapping[FigureClaim, Ruling]

_CALENDAR = ("12 months", "52 weeks", "365 days", "24 hours")
_COMPARED = re.compile(rf"\**(?: [a-z]+)? {lexicon.any_of('compared')}", re.IGNORECASE)
_LEFT_OVER = re.compile(rf"{lexicon.any_of('left_over')}[^,;.\d]{{0,20}}$", re.IGNORECASE)


def spared(prose: Prose, rulings: Rulings, evidence: Evidence) -> Iterator[FigureClaim]:
    if not (against := [claim for claim, ruling in rulings.items() if ruling.result in AGAINST]):
        return
    unexplained = [claim for claim in against if _is_unexplained(claim, rulings[claim])]
    columns, doubted = conversions.columns(prose)[:20], {*against}
    converted = (conversions.converted(one, evidence) for one in columns if len(doubted.intersection(one)) > 1)
    worked = doubted & {*_of_a_worksheet(unexplained, rulings, evidence), *chain.from_iterable(converted)}
    yield from worked
    yield from _of_a_reader(prose, unexplained, rulings)
    yield from _of_the_calendar(unexplained, rulings)
    yield from _sums_of_columns(columns, doubted - worked)
    yield from (claim for claim in unexplained if _was_asked_for(claim, evidence))
    if lexicon.has(prose.readable, "rescaled"):  # a recipe for ten no longer has its source's small counts
        yield from (claim for claim in against if rulings[claim].rule in ("count", "parallel"))


def _is_unexplained(claim: FigureClaim, ruling: Ruling) -> bool:
    """Outside a table, a cell of about its size in the same row is too little against it."""
    is_weak = ruling.rule == "figure_absent" or (ruling.rule == "like_cell" and claim.column is None)
    return is_weak and not claim.is_a_total


def _of_a_worksheet(unexplained: list[FigureClaim], rulings: Rulings, evidence: Evidence) -> list[FigureClaim]:
    """One unexplained result makes all that follow from it unexplained, so two of them count as a sign of calculating."""
    amounts = [claim for claim in rulings if claim.is_quantity and not claim.is_small]
    absent = [claim for claim in unexplained if claim.is_quantity and not claim.is_small]
    worked = sum(operands.is_remembered(claim, evidence) for claim in amounts)
    is_a_worksheet = worked and worked + (len(absent) > 1) >= thresholds.WORKSHEET_FROM
    return absent if is_a_worksheet and 2 * len(absent) <= len(amounts) else []


def _of_a_reader(prose: Prose, unexplained: list[FigureClaim], rulings: Rulings) -> list[FigureClaim]:
    """An answer that mostly copies its sources truly may say how far apart two things are, or about how much that makes."""
    stated = sum(ruling.result == "stated" for ruling in rulings.values()) + len(prose.identifiers)
    if stated < max(thresholds.READER_FROM, len(unexplained)) and not prose.beside:
        return []
    return [claim for claim in unexplained if claim.is_quantity and claim.column is None and _is_worked_out(claim)]


def _is_worked_out(claim: FigureClaim) -> bool:
    """A percentage of change is found from its operands if it is true, so it is not meant here."""
    said = claim.amount
    is_a_gap = _COMPARED.match(claim.after) or _LEFT_OVER.search(claim.before) or claim.direction
    is_a_rate = said.unit == PERCENT and "point" not in claim.text
    is_long = said.unit is not None and said.unit.dimension == "duration"
    digits = 3 if is_long or claim.clause.has("worked_out") else 2
    return (said.hedge == "about" and said.significant <= digits) or bool(is_a_gap and not is_a_rate)


def _of_the_calendar(unexplained: list[FigureClaim], rulings: Rulings) -> list[FigureClaim]:
    """As in "over 12 months that is $588": a year's or a day's length, beside what was calculated from it."""
    calculating = {claim.sentence for claim, ruling in rulings.items() if ruling.result == "derived"}
    return [
        claim for claim in unexplained if claim.sentence in calculating and claim.text.replace("-", " ") in _CALENDAR
    ]


def _sums_of_columns(columns: list[list[FigureClaim]], against: set[FigureClaim]) -> Iterator[FigureClaim]:
    """Of the answer's own table, when nothing is against the cells."""
    for column in columns:
        cells = [one for one in column if not one.is_a_total]
        if len(cells) > 1 and against.isdisjoint(cells):
            total, unit = sum(one.amount.signed for one in cells), cells[0].amount.unit
            for claim in (one for one in against if one.is_quantity and (one.column is None or one is column[-1])):
                if claim.amount.unit == unit and abs(total - claim.amount.signed) < claim.amount.step:
                    yield claim


def _was_asked_for(claim: FigureClaim, evidence: Evidence) -> bool:
    """A result need not repeat the day or the period that it was looked up for, or the year in a report's title."""
    said = claim.figure
    if isinstance(said, Moment):
        spellings = [f"-{day.month:02}-{day.day:02}" for day in said.days() if day.day]
    elif claim.before.endswith(("last ", "past ")):
        spellings = [f"{said.written:g}"]
    else:
        is_a_title = claim.sentence.is_heading or claim.before.count(" ") + claim.after.count(" ") < 4
        spellings = [claim.text] if isinstance(said, Amount) and said.form == "year" and is_a_title else []
    lookups = (
        seen for seen in evidence.observations[-20:] if spellings and seen.backs and not seen.index.effect.writes
    )
    return any(spelling in (seen.span.input or "") for seen in lookups for spelling in spellings)
