"""Reads an expression from text. Python's parser finds its shape, and nothing in it is ever run."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Mapping, Sequence
from typing import get_args

from processors.expressions.nodes import Expression, Function, Leaf, Name, Operation, Operator, Over

MAX_LENGTH = 500

_OPERATORS: dict[type, Operator] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_FUNCTIONS: dict[str, Function] = {name: name for name in get_args(Function)}
_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "^": "**", "²": "**2", "³": "**3"})
_TIMES = re.compile(r"(?<=[\d)\s])x(?=[\s(\d]|_\d)")


class BadExpression(ValueError):
    pass


def parse(text: str, operands: Sequence[tuple[int, int, Leaf]] = ()) -> Expression:
    """`operands` are the places in the text that were already read, such as "$4,120", in order."""
    if len(text) > MAX_LENGTH:
        raise BadExpression(f"it is longer than {MAX_LENGTH} characters")
    for i, (start, end, _) in reversed(list(enumerate(operands))):
        text = f"{text[:start]} _{i} {text[end:]}"
    source = (_TIMES.sub("*", text) if operands else text).strip().translate(_SIGNS)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
        return _expression(tree.body, {f"_{i}": leaf for i, (_, _, leaf) in enumerate(operands)})
    except BadExpression:
        raise
    except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError):
        raise BadExpression("it is not an arithmetic expression") from None


def _expression(node: ast.expr, operands: Mapping[str, Leaf]) -> Expression:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Leaf(float(number))
        case ast.Name(id=name) if name in operands:
            return operands[name]
        case ast.Name() | ast.Subscript(value=ast.Name(), slice=ast.Constant()):
            return Name(ast.unparse(node).casefold())
        case ast.UnaryOp(op=ast.UAdd(), operand=inner):
            return _expression(inner, operands)
        case ast.UnaryOp(op=ast.USub(), operand=inner):
            own = _expression(inner, operands)
            return own._replace(value=-own.value) if isinstance(own, Leaf) else Operation("*", Leaf(-1), own)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return Operation(_OPERATORS[type(op)], _expression(left, operands), _expression(right, operands))
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as items, keywords=[]) if name in _FUNCTIONS:
            return Over(_FUNCTIONS[name], tuple(_expression(item, operands) for item in items))
    raise BadExpression(f"only numbers, names, brackets, + - * / ^ and {', '.join(_FUNCTIONS)} are allowed")
