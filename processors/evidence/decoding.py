"""A recorded attribute as the value that it stands for.

MIME types cannot be trusted, so the text is tried as JSON, as JSON lines, and as a Python repr; what is none of these is
plain text. Nothing is evaluated. JSON or a repr that was cut short gives its whole values and never the cut one.
"""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic_core import from_json

MAX_REPR = 2_000_000
"""A longer repr is read as plain text: its syntax tree would take a hundred times the memory."""

_LONE_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f][0-9a-f]{2}", re.IGNORECASE)
_REPR = re.compile(r"[\[({]\s*['(\[{\"\d]|\[?[A-Z]\w*\(\w+=|\w+=['\"\d\[{TFN]")
_TOKEN = re.compile(
    r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|<[\w.]+(?: object at |: )[^<>]*>|[()\[\]{},]| (?=\w+=)""", re.S
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Decoded(NamedTuple):
    value: Any
    whole: bool = True


def decode(text: str) -> Decoded:
    """JSON in a string is decoded again, as often as it was encoded."""
    decoded = _once(text)
    while isinstance(decoded.value, str) and len(decoded.value) < len(text):
        text = decoded.value
        inner = _once(text)
        if not isinstance(inner.value, str | dict | list):
            break  # "42" was a string
        decoded = Decoded(inner.value, inner.whole and decoded.whole)
    return decoded


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every scalar in a value, with the nearest key above it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, key)
    else:
        yield key, value


def without_half_characters(json: str) -> str:
    """A length limit can cut an emoji's escape in two, and no strict parser takes the half."""
    if "\\ud" not in json and "\\uD" not in json:
        return json
    return _LONE_SURROGATE.sub(lambda match: match[1] or "\\ufffd", json)


def _once(text: str) -> Decoded:
    stripped = without_half_characters(text.strip())
    try:
        return Decoded(from_json(stripped, allow_inf_nan=stripped[:1] in "[{"))
    except ValueError as error:
        problem = str(error)
    if problem.startswith("recursion limit"):
        return Decoded(None, whole=False)
    if problem.startswith("EOF") and stripped.startswith(("[", "{")):
        return Decoded(_before_the_cut(stripped), whole=False)
    try:
        if problem.startswith("trailing characters") and stripped.startswith("{"):
            return Decoded([from_json(line) for line in stripped.split("\n") if line.strip()])
        if len(stripped) <= MAX_REPR and _REPR.match(stripped):
            return _repr(stripped)
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        pass
    return Decoded(text)


def _before_the_cut(text: str) -> Any:
    """The whole values of cut JSON. If the cut falls in a string that is JSON itself, that string's whole values too."""
    text = text.rstrip("0123456789.eE+-")  # the parser would take 482 for the 48211 that it was cut from
    whole, with_cut = from_json(text, allow_partial=True), from_json(text, allow_partial="trailing-strings")
    holder: Any = [with_cut]
    key: str | int = 0
    while isinstance(inner := holder[key], dict | list) and inner:
        holder, key = inner, next(reversed(inner)) if isinstance(inner, dict) else -1
    if whole == with_cut or not isinstance(inner, str) or not isinstance(value := _once(inner).value, dict | list):
        return whole
    holder[key] = value
    return with_cut


def _repr(text: str) -> Decoded:
    """Dicts, lists, dataclasses, and a pydantic model's `a='x' b=1`."""
    parts, closers, position = list[str](), list[str](), 0
    before_cut = (0, "")
    for token in _TOKEN.finditer(text):
        part = token[0]
        parts.append(text[position : token.start()])
        position = token.end()
        if part in _CLOSERS:
            closers.append(_CLOSERS[part])
            if len(closers) > 100:
                return Decoded(None, whole=False)
        elif closers and part == closers[-1]:
            closers.pop()
        elif part == " " and not closers:
            part = ","
        elif part.startswith("<"):
            part = "None"
        parts.append(part)
        if part in ",()[]{}":
            before_cut = (len(parts), "".join(reversed(closers)))
    whole = not closers
    source = "".join([*parts, text[position:]] if whole else [*parts[: before_cut[0]], before_cut[1]])
    with warnings.catch_warnings(action="ignore"):  # about escapes in other people's strings
        tree = ast.parse(f"_({source})" if re.match(r"\w+=", text) else source, mode="eval")
    value = _literal(tree.body)
    if not isinstance(value, dict | list) or not (whole or "'" in text):
        raise ValueError("prose that begins with a bracket")
    return Decoded(value, whole)


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=str(text)):
            return text.encode("utf-8", "replace").decode()
        case ast.Constant(value=int(number)) if number.bit_length() < 4_000:
            return number
        case ast.Constant(value=float() | None as plain):
            return plain
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float()) as number):
            return -_literal(number)
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_literal(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {str(_literal(k)): _literal(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.Call(keywords=[_, *_] as keywords, args=[]):
            return {keyword.arg: _literal(keyword.value) for keyword in keywords if keyword.arg}
        case ast.Call(args=[argument]):  # Decimal('1.5'), HttpUrl('https://…')
            return _literal(argument)
        case ast.Call() | ast.Attribute() | ast.Constant() | ast.Name(id="nan" | "inf"):
            return ast.unparse(node)
    raise ValueError("not a repr")
