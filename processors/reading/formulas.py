"""Works out a formula of the reader's. Models miscount, so code counts; and each operand must come from a source."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.expressions.evaluation import evaluate
from processors.expressions.nodes import Expression, Leaf, Operation, Over, leaves
from processors.expressions.parser import BadExpression, parse
from processors.proposals import results
from processors.reading.sources import Source, squashed
from processors.text.figures import Amount, figures
from processors.text.figures.units import PERCENT

_COUNT = re.compile(r"""count\(\s*(S\d+)\s*,\s*(["'])(.+?)\2\s*\)""")
_FACTORS = frozenset((12, 24, 60, 100, 365, 1000, 1024, 3600, 10_000, 86_400, 1e6, 1e8, 1e9, 1e12))
"""Of units and scales. They need no source where they multiply or divide."""


class Worked(NamedTuple):
    expression: Expression
    value: float
    source: Source
    """That of its first operand."""

    def gives(self, words: str) -> bool:
        """Whether the result is one of the figures in these words, as far as they are rounded or cut."""
        return any(self._fits(one) for one in figures(words) if isinstance(one, Amount))

    def _fits(self, said: Amount) -> bool:
        (low, high), value = results.window(said), abs(self.value)
        is_a_ratio = isinstance(self.expression, Operation) and self.expression.operator == "/"
        readings = (value, value * said.scale, value * 100 if said.unit == PERCENT and is_a_ratio else value)
        return any(low <= one <= high or said.value <= one < said.value + said.step * said.scale for one in readings)


class Formulas:
    def __init__(self, evidence: Evidence, sources: Sequence[Source]) -> None:
        self._evidence, self._named = evidence, {one.name: one for one in sources}
        self._by_call = {id(one.seen.index): one for one in sources if one.seen.backs}

    def worked(self, formula: str) -> Worked | None:
        """None if it cannot be read or worked out, or has an operand that no source has."""
        used = list[Source]()
        try:
            counts = [(*found.span(), self._count(found, used)) for found in _COUNT.finditer(formula)]
            expression = self._sourced(parse(formula, counts), used)
            is_a_copy = isinstance(expression, Leaf) and not counts
            return Worked(expression, evaluate(expression).value, used[0]) if used and not is_a_copy else None
        except BadExpression:
            return None

    def _count(self, found: re.Match[str], used: list[Source]) -> Leaf:
        source, wanted = self._named.get(found[1]), squashed(found[3])
        if not (source and wanted and source.seen.backs and source.seen.standing != "unreadable"):
            raise BadExpression("it counts in no whole source")
        if not (count := source.squashed.count(wanted)):
            raise BadExpression("what it counts does not occur, and may be misspelled")
        used.append(source)
        return Leaf(count, shown=f"count(“{found[3]}” in {source.seen.tool or 'the prompt'})")

    def _sourced(self, expression: Expression, used: list[Source], free: frozenset[float] = frozenset()) -> Expression:
        """`free` are the constants that need no source in this place."""
        match expression:
            case Leaf(value, shown=""):
                if abs(value) in free:
                    return expression
                if not (found := self._value(abs(value))):
                    raise BadExpression("no source has one of its operands")
                used.append(self._by_call[id(found.call)])
                return expression._replace(source=found)
            case Leaf():
                return expression
            case Operation("/", Leaf(top), Leaf(bottom)) if top == bottom:
                raise BadExpression("its operands cancel, and leave only constants")
            case Operation(operator, left, right):
                # The 1 of a growth, as in a / b - 1, stands beside a ratio.
                has_a_ratio = any(isinstance(one, Operation) and one.operator == "/" for one in (left, right))
                free = _FACTORS | {1} if operator in "*/" else frozenset([1] * has_a_ratio)
                return Operation(operator, self._sourced(left, used, free), self._sourced(right, used, free))
            case Over(function, items) if function != "count":
                return Over(function, tuple(self._sourced(item, used) for item in items))
        raise BadExpression("it has a name, or counts the reader's own list")

    def _value(self, number: float) -> Value | None:
        """As it is, or as it is written before "million"."""
        near = (v for scale in (1, 1e3, 1e6, 1e9) for v in self._evidence.between(*_around(number * scale)))
        return next(
            (
                value
                for value in near
                if isinstance(value.figure, Amount) and number in (value.amount.value, value.amount.written)
                if value.row.document.origin == "returned" and id(value.call) in self._by_call
            ),
            None,
        )


def operands(worked: Worked) -> list[Leaf]:
    return [one for one in leaves(worked.expression) if isinstance(one, Leaf) and one.source]


def _around(number: float) -> tuple[float, float]:
    return number * (1 - 1e-12), number * (1 + 1e-12)
