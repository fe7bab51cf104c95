"""A number that is not its record's, but may be worked out from it: a total, a discounted price or a converted value.

Such a field is never overwritten by the record's field of the same name.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product

from processors import thresholds
from processors.claims.fields import FieldClaim
from processors.evidence.entities import Entity
from processors.evidence.view import Evidence
from processors.expressions.evaluation import evaluate
from processors.expressions.nodes import Expression, Leaf, Operation, Over, formula
from processors.expressions.parser import BadExpression
from processors.rules.fields import agreement
from processors.rules.fields.columns import Column
from processors.rules.fields.matching import Matcher
from processors.rules.rulings import Ruling
from processors.text import lexicon
from processors.text.data import Datum
from processors.text.figures import Amount, comparison
from processors.text.figures.units import CODES, PERCENT

_OPERANDS = 8


def formula_of(claim: FieldClaim, column: Column, evidence: Evidence) -> Ruling | None:
    said, true = agreement.amount_of(claim.datum), agreement.amount_of(column.datum)
    if not (said and true):
        return None
    others, extras = list[Leaf](), list[Expression]()
    if _may_be_calculated(claim, said, true):  # any number may be a sum of the rows that its object names
        others = [
            *_own_numbers(claim, evidence),
            *([] if column.is_copied else _given(evidence)),
            *_rates(column, evidence),
        ]
        extras = [Operation("+", Leaf(true.signed), one) for one in _extras(column, true)]
    for expression in chain(
        _results(Leaf(true.signed), _named(claim, column, evidence), others), extras, _group(claim, column, evidence)
    ):
        if _gives(expression, said):
            reason, call = f"It is {formula(expression)}.", evidence.seen(column.entity.call)
            return Ruling("derived", "arithmetic", reason, call, formula=formula(expression))
    return None


def is_possible(claim: FieldClaim, column: Column, evidence: Evidence) -> bool:
    """Whether some calculation that no search finds may give it."""
    said, true = agreement.amount_of(claim.datum), agreement.amount_of(column.datum)
    if not (said and true and _may_be_calculated(claim, said, true)):
        return False
    is_modified = _own_numbers(claim, evidence) and not _is_copied_beside(claim, column)
    if _is_in_another_currency(claim, column) or len(_named(claim, column, evidence)) > 1 or is_modified:
        return True
    ratio = min(said.value / (true.value or 1), sys.float_info.max)
    has_a_rate = any(one.unit == PERCENT for one in (*_given(evidence), *_rates(column, evidence)))
    is_a_multiple = ratio > 1 and abs(ratio - round(ratio)) < 1e-6
    return not column.is_copied and (
        (has_a_rate and abs(ratio - 1) <= thresholds.ADJUSTMENT)
        or lexicon.has(_words(claim.datum), "of_a_sum")
        or is_a_multiple
    )


def _given(evidence: Evidence) -> list[Leaf]:
    return [Leaf.of(value) for value in evidence.given_values if value.is_quantity][-_OPERANDS:]


def _rates(column: Column, evidence: Evidence) -> list[Leaf]:
    """Discounts, taxes and rates of exchange, in its record or in what another tool returned."""
    others = (one for one in evidence.observations[-_OPERANDS:] if one.backs and one.tool != column.entity.call.tool)
    records = [column.entity, *(record for one in others for record in one.index.entities[:_OPERANDS])]
    data = (one for record in records for one in record.data[:200] if lexicon.has(_words(one), "adjustment"))
    return [
        Leaf(amount.signed, PERCENT if amount.unit == PERCENT or "percent" in one.key else None)
        for one in data
        if one is not column.datum and (amount := agreement.amount_of(one))
    ][:_OPERANDS]


def _extras(column: Column, true: Amount) -> list[Leaf]:
    """The record's other sums in the same currency, such as a bag's fee beside a fare."""
    amounts = (agreement.amount_of(one) for one in column.entity.data[:200] if one is not column.datum)
    return [Leaf(one.signed) for one in amounts if one and true.unit and one.unit == true.unit][:_OPERANDS]


def _words(datum: Datum) -> str:
    return datum.key.replace("_", " ")


def _may_be_calculated(claim: FieldClaim, said: Amount, true: Amount) -> bool:
    is_money = said.is_money or true.is_money
    words = _words(claim.datum)
    return (is_money or lexicon.has(words, "sum_of_money", "of_a_sum")) and not lexicon.has(words, "of_one")


def _named(claim: FieldClaim, column: Column, evidence: Evidence) -> list[Leaf]:
    """The column's value in each of its rows that the object names, as an outbound and a return flight are.

    Calls with different arguments, such as one for each month, may each have a row of that name, with a value of its own.
    """
    matcher, tool = evidence.part(Matcher), column.entity.call.tool
    holders = (matcher.holders(one.datum) for one in claim.item.fields[:60] if isinstance(one.datum.value, str))
    named = (found[0] for found in holders if len(found) == 1)
    others = (one for one in matcher.records(claim.item) if one.call.arguments != column.entity.call.arguments)
    pages = (one for one in others if column.datum.folded not in one.spellings)
    return _cells(dict.fromkeys(one for one in (*named, column.entity, *pages) if one.call.tool == tool), column)


def _group(claim: FieldClaim, column: Column, evidence: Evidence) -> Iterator[Expression]:
    """The column's sum over the rows that have the object's first value, as an artist's tracks do."""
    holders = evidence.part(Matcher).holders(claim.item.fields[0].datum)
    if len(found := _cells(islice((one for one in holders if one.peers is column.entity.peers), 200), column)) > 1:
        yield Over("sum", tuple(found))


def _cells(rows: Iterable[Entity], column: Column) -> list[Leaf]:
    amounts = (agreement.amount_of(one) for row in rows for one in row.data if one.path == column.datum.path)
    return [Leaf(amount.signed) for amount in amounts if amount]


def _own_numbers(claim: FieldClaim, evidence: Evidence) -> list[Leaf]:
    """Those beside it that its record does not have, such as a quantity or a discount."""
    theirs = [one for record in evidence.part(Matcher).records(claim.item) for one in record.data[:200]]
    others = (one for one in claim.item.fields[:60] if one is not claim and not one.is_a_judgement)
    own = (one.datum for one in others if not any(agreement.is_copy(one.datum, held) for held in theirs))
    modifiers = (agreement.amount_of(one) for one in own if lexicon.has(_words(one), "modifier"))
    return [Leaf(amount.signed, PERCENT if amount.unit == PERCENT else None) for amount in modifiers if amount][
        :_OPERANDS
    ]


def _is_copied_beside(claim: FieldClaim, column: Column) -> bool:
    """A peer with a quantity or a discount of its own still copies the column, so the field is the list price."""
    copying = {id(said) for said, _ in column.examples}
    peers = (peer for peer in claim.item.peers if any(id(one.datum) in copying for one in peer.fields))
    modifiers = (
        agreement.amount_of(one.datum)
        for peer in peers
        for one in peer.fields
        if lexicon.has(_words(one.datum), "modifier")
    )
    return any(amount and amount.value not in (0, 1) for amount in modifiers)


def _is_in_another_currency(claim: FieldClaim, column: Column) -> bool:
    def codes(data: Iterator[Datum]) -> set[str]:
        return {
            CODES[word] for one in data for word in (*one.key.split("_"), str(one.value)[:4].lower()) if word in CODES
        }

    around = (one.datum for item in (claim.item, claim.item.parent) if item for one in item.fields[:60])
    ours, theirs = codes(around), codes(column.entity.surroundings)
    return bool(ours - theirs) and bool(theirs or ours != {"usd"})


def _results(true: Leaf, named: list[Leaf], others: list[Leaf]) -> Iterator[Expression]:
    bases: list[Expression] = [Over("sum", tuple(named))] if len(named) > 1 else []
    yield from bases
    for base, other in product([true, *bases], others):
        yield from (Operation(operator, base, other) for operator in ("*", "-", "+"))


def _gives(expression: Expression, said: Amount) -> bool:
    try:
        return comparison.fits(evaluate(expression).value, said)
    except BadExpression:
        return False
