"""Recomputes a stated formula. It is parsed, never evaluated: only numbers, metrics and + - * / ^ have a meaning."""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product

MAX_LENGTH = 500

_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}


class BadFormula(ValueError):
    pass


def results(formula: str, operands: Mapping[str, Sequence[float]]) -> list[float]:
    """Every value that it can have. A name stands for any of its operands; `name[2024]` is looked up whole."""
    if len(formula) > MAX_LENGTH:
        raise BadFormula(f"it is longer than {MAX_LENGTH} characters")
    try:
        tree = ast.parse(formula.strip().replace("^", "**").replace("×", "*"), mode="eval")
        return list(_values(tree.body, operands))
    except BadFormula:
        raise
    except (SyntaxError, RecursionError, MemoryError):
        raise BadFormula("it is not an arithmetic expression") from None
    except (ArithmeticError, ValueError) as error:
        raise BadFormula(str(error)) from None


def _values(node: ast.expr, operands: Mapping[str, Sequence[float]]) -> Iterator[float]:
    match node:
        case ast.Constant(value=int() | float() as number):
            yield float(number)
        case ast.Name() | ast.Subscript(value=ast.Name(), slice=ast.Constant()):
            if (name := ast.unparse(node).casefold()) not in operands:
                raise BadFormula(f"{name} is not among the metrics in derived_from")
            yield from operands[name]
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=inner):
            yield from (-value if isinstance(sign, ast.USub) else value for value in _values(inner, operands))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            pairs = islice(product(_values(left, operands), _values(right, operands)), 256)
            yield from (_OPERATORS[type(op)](a, b) for a, b in pairs)
        case _:
            raise BadFormula("only numbers, metric names, brackets and + - * / ^ are allowed")
