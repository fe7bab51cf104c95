"""What a figure may be: proposals of the form "this claim is, or is refuted by, this expression".

A proposer may be clever and wrong, since it decides nothing. `rules.figures` evaluates each proposal and makes the ruling.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from processors.evidence.calls import Call
from processors.evidence.values import Value
from processors.expressions.nodes import Expression


class Proposal(NamedTuple):
    rule: str
    expression: Expression
    force: Literal["may_be", "is", "must_be"]
    """If the figure agrees with the expression, `is` and `must_be` back it, and `may_be` only shields it from later
    proposals. If it does not, `must_be` refutes it."""
    found: Value | None = None
    """Where the evidence has the figure, of something else."""
    call: Call | None = None
    """The call that it rests on, if no leaf says."""
