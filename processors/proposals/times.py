"""A short search in time: a deadline or an end from a start and a duration, and a duration from its two ends."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import permutations, product

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.nodes import CLOCK, DATE, Leaf, Operation
from processors.proposals import Proposal
from processors.proposals.naming import Naming
from processors.proposals.operands import Operands, written
from processors.text import lexicon
from processors.text.figures import Moment
from processors.text.figures.units import UNITS

_OPERANDS = 6


def in_time(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    said = claim.figure
    if not (
        isinstance(said, Moment)
        or (said.unit and said.unit.dimension == "duration")
        or said.noun in ("night", "nights")
    ):
        return
    near = [leaf for one in claim.around(thresholds.NEARBY_FIGURES) if (leaf := evidence.part(Operands).of(one))]
    rows = [*(one.source.row for one in near[:2] if one.source), *evidence.part(Naming).nearest(claim.context)[:2]]
    values = [
        value for row in dict.fromkeys(rows) if evidence.seen(row.document.call).backs for value in row.values[:20]
    ]
    found = [*near, *_leaves(values), *_leaves(evidence.given_values)]
    moments = list({one[:2]: one for one in found if one.unit in (DATE, CLOCK)}.values())[:_OPERANDS]
    if isinstance(said, Moment):
        spans = list({one[:2]: one for one in found if one.unit and one.unit.dimension == "duration"}.values())
        own = [one for one in moments if (one.unit == CLOCK) == said.is_time]
        for start, span in product(own, spans[:_OPERANDS]):
            if span.unit and (span.unit.factor < DATE.factor) >= said.is_time:
                yield from (Proposal("time", Operation(operator, start, span), "is") for operator in ("+", "-"))
    else:
        pairs = (pair for pair in permutations(moments, 2) if pair[0].unit == pair[1].unit)
        yield from (Proposal("time", Operation("-", *pair), "is") for pair in pairs)


def _leaves(values: Iterable[Value]) -> Iterator[Leaf]:
    for value in values:
        if (leaf := written(value.figure, value.shown)) and (value.is_quantity or isinstance(value.figure, Moment)):
            is_of_days = value.is_quantity and lexicon.has(f"{value.amount.noun} {value.label}", "of_days")
            yield leaf._replace(source=value, unit=leaf.unit or (UNITS["day"] if is_of_days else None))
