"""The answer's own figures as operands: those that a source has, and those that were derived before."""

from __future__ import annotations

from datetime import date

from processors.claims.figures import FigureClaim
from processors.evidence.view import Evidence
from processors.expressions.nodes import CLOCK, DATE, Leaf
from processors.proposals.presence import Presence
from processors.text.figures import Amount, Figure, Moment

_ANY_YEAR = 2001


class Operands:
    def __init__(self, evidence: Evidence) -> None:
        self._presence, self.derived = evidence.part(Presence), dict[FigureClaim, Leaf]()

    def of(self, claim: FigureClaim) -> Leaf | None:
        """None if nothing backs it."""
        if claim in self.derived or not (source := next(self._presence.admitted(claim), None)):
            return self.derived.get(claim)
        if (
            claim.is_quantity
            and source.is_quantity
            and claim.amount.hedge in ("under", "over")
            and claim.amount.value != source.amount.value
        ):
            return None  # "over 4,000" is a bound on the source's value, and no value itself
        own = written(claim.measure, claim.text)
        if (
            own
            and claim.is_quantity
            and source.is_quantity
            and abs(source.amount.value - abs(own.value)) < own.rounding
        ):
            own = own._replace(value=source.amount.value * (-1 if own.value < 0 else 1))  # as it was before rounding
        return own and own._replace(source=source)

    def or_own(self, claim: FigureClaim) -> Leaf | None:
        """The writer's own small counts need no source: "3 tickets at $129.50"."""
        return self.of(claim) or (written(claim.figure) if claim.is_small else None)


def written(figure: Figure, shown: str = "") -> Leaf | None:
    """A figure as it stands. A whole number with no scale is taken to be exact."""
    if isinstance(figure, Amount):
        rounding = figure.step * figure.scale / 2 if figure.step * figure.scale != 1 else 0
        return Leaf(figure.signed, figure.unit, None, rounding)
    return _moment(figure, shown)


def _moment(moment: Moment, shown: str) -> Leaf | None:
    if isinstance(reading := moment.readings[0], int):
        return Leaf(reading, CLOCK, shown=shown)
    try:
        return Leaf(date(reading.year or _ANY_YEAR, reading.month, reading.day).toordinal(), DATE, shown=shown)
    except ValueError:  # a month as a whole, or no date at all
        return None
