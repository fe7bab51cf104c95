"""Holds "the highest", "the lowest" and "from A to B" to the rows.

A sentence may mean any natural part of a table: a day, a category, the rows with some flag. So nothing is proposed if the
figure is the extreme of any part that the sentence leaves open.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.values import Row, Table, Value, label_terms
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf, Over
from processors.proposals import Proposal
from processors.proposals.naming import Naming, of_period
from processors.text import lexicon, terms
from processors.text.figures import comparison

_SUPERLATIVE = re.compile(
    rf"(?P<qualified>(?:one of|among|second|third|next|\dnd|\drd|not)[ -](?:the |its )?)?"
    rf"(?:(?P<high>{lexicon.any_of('highest')})|{lexicon.any_of('lowest')})(?P<rest>[^,;.]{{0,60}}?)[\s*(:]*$",
    re.IGNORECASE,
)
_FROM = re.compile(rf"{lexicon.any_of('range')}[^,;.\d]{{0,30}}\b(?:from|between) (?:\w+ ){{0,4}}[−-]?$", re.IGNORECASE)
_TO = re.compile(r" (?:to|and) (?:\w+ ){0,4}[−-]?")
_LISTED = re.compile(r"\**(?:,|,? and|,? then) \W{0,3}\d")
_PLAIN = terms.terms("option one choice price fare cost rate value figure level reading")
_LONGEST = 2_000
"""Rows."""


def beaten(claim: FigureClaim, value: Value, evidence: Evidence) -> Proposal | None:
    """`value` is the figure. The proposal is its column's extreme, if that is clearly beyond it in every reading."""
    table = value.row.table
    if not (table and value.is_quantity and claim.is_quantity and value.fills_its_cell and len(table.rows) <= _LONGEST):
        return None
    if (
        not claim.scope.has("highest", "lowest", "range")
        or not (sense := _sense(claim, value, table))
        or _is_narrowed(claim)
    ):
        return None
    column = [one.amount.signed for one in table.column(value.label)]
    evidence.budget.spend(len(column))
    low, high = comparison.window(claim.amount)
    is_loose = claim.amount.hedge is not None or len(column) > thresholds.LONG_SERIES
    slack = max(high - low, (max(column, default=0) - min(column, default=0)) * thresholds.EXTREME_SLACK * is_loose)
    readings = [
        [one for row in rows if (one := row.under(value.label))]
        for rows in _readings(claim, value.row, table, evidence)
    ]
    if all(any(sense * (one.amount.signed - value.amount.signed) > slack for one in cells) for cells in readings):
        return Proposal("extreme", Over("max" if sense > 0 else "min", tuple(map(Leaf.of, readings[0]))), "must_be")
    return None


def _is_narrowed(claim: FigureClaim) -> bool:
    """To the afternoons, to most of the rows or to the others, by the words from its verb to its clause's end."""
    opening = re.split(r"[;,]| with | and (?=\D{12})", claim.before)[-1]
    words = f"{opening} {re.split(r'[;,]| with ', claim.after)[0]}"
    return lexicon.has(words, "part_of_a_day", "negation") or claim.scope.has("elsewhere")


def _sense(claim: FigureClaim, value: Value, table: Table) -> int:
    """1 if the figure is said to be its column's highest, -1 its lowest, else 0."""
    if (found := _SUPERLATIVE.search(claim.before[-100:])) and not found["qualified"]:
        is_a_label = not terms.stems(found[0]).isdisjoint(value.label_terms) and found[0].lower().startswith(
            ("high", "low", "peak", "m")
        )
        if _LISTED.match(claim.after) or re.search(r"\b(?:that|with|which|without|among|if|for)\b", found["rest"]):
            return 0  # "highs of 93 and 97" gives one for each day
        if (
            found[0].lower().startswith(("peaks", "peaked"))
            and lexicon.has(value.label, "maximum")
            and not table.periods
        ):
            return 0  # each row has a peak of its own
        own = value.label_terms | value.row.terms | terms.terms(f"{table.name} {value.call.tool.replace('_', ' ')}")
        rest = terms.terms(found["rest"])
        if lexicon.has(found[0], "of_price"):
            is_of_this = claim.amount.is_money
        else:
            is_of_this = not rest or any(term.startswith(tuple(value.label_terms)) for term in rest)
        is_plain = all(term.startswith(tuple(own)) for term in rest - _PLAIN)
        return (1 if found["high"] else -1) if is_of_this and is_plain and not (is_a_label and " of" in found[0]) else 0
    for other in (one for one in claim.fellows if one.is_quantity):
        first, last = sorted((claim, other), key=lambda one: one.position)
        if _TO.fullmatch(claim.prose.readable, first.figure.end, last.figure.start) and _FROM.search(first.before):
            return 1 if claim.amount.signed > other.amount.signed else -1
    return 0


def _readings(claim: FigureClaim, row: Row, table: Table, evidence: Evidence) -> Iterator[list[Row]]:
    """All rows; those that it names; and those of a period or a kind that it, or what leads up to it, speaks of."""
    yield table.body
    if row in (named := evidence.part(Naming).rows(table, claim.scope)) and len(named) > 1:
        yield named
    earlier = claim.prose.sentence_at(max(claim.sentence.start - 1, 0))
    for period in terms.periods(row.terms) & (claim.scope.terms | claim.introduction.terms | terms.terms(earlier.text)):
        yield of_period(table, period) or table.body
    records = [other for other in table.body if isinstance(other.source, dict)]
    for key, held in row.source.items() if isinstance(row.source, dict) else ():
        if isinstance(held, bool | int) or (isinstance(held, str) and not terms.periods(label_terms(held))):
            alike = [other for other in records if other.source.get(key) == held]
            if (len(alike) > 1 or held is True) and len(
                {repr(one.source.get(key)) for one in records}
            ) <= thresholds.FEW_KINDS:
                yield alike
