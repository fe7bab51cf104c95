"""Walks JSON text that comes in chunks, holding little more than the value in hand.

The standard library parses each value. The streaming parsers on PyPI give no line for an error.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from processors.evidence.decoding import without_half_characters

_SPACE = re.compile(r"[\s\ufeff]*")
_LONGEST_TOKEN = 16
"""A parse that stops this near the end of the text in hand may have met half of a number, a word or an escape."""
_DECODER = json.JSONDecoder()


class BadJson(ValueError):
    """The message begins with the line."""


class TooLong(BadJson):
    """The cursor has not moved, so the value can still be walked with `items` or `members`."""


class Cursor:
    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks, self._text, self._at = iter(chunks), "", 0
        self._line, self._column, self._counted = 1, 1, 0
        """The line and column of the position `_counted`."""

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def line(self) -> int:
        """Where the next value begins."""
        self.peek()
        self._count_to(self._at)
        return self._line

    def value(self, limit: int) -> Any:
        """The next value. Raises `TooLong` when over `limit` characters are in hand and it has not ended."""
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or self._is_near_the_end(error.pos)
                if is_cut and len(self._text) - self._at > limit:
                    raise TooLong(f"line {self.line()}: one value is over {limit >> 20} MiB") from None
                if not (is_cut and self._read_more()):
                    raise self._error(error.msg, error.pos) from None
            except (ValueError, RecursionError) as error:
                raise BadJson(f"line {self.line()}: {error}") from None
            else:
                if not (self._is_near_the_end(end) and self._read_more()):
                    written, self._at = self._text[self._at : end], end
                    mended = without_half_characters(written)
                    return value if mended == written else json.loads(mended)

    def items(self, closing: str = "]") -> Iterator[None]:
        """Enters the array that `peek` has shown, and stops before each item, which the caller must read."""
        self._at += 1
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._skip(",")
                yield
        self._at += 1

    def members(self, limit: int) -> Iterator[str]:
        """As `items`, for an object: yields each key."""
        for _ in self.items("}"):
            if self.peek() != '"':
                raise self._error("Expecting property name enclosed in double quotes", self._at)
            key = self.value(limit)
            self._skip(":")
            yield key

    def _skip(self, delimiter: str) -> None:
        if self.peek() != delimiter:
            raise self._error(f"Expecting {delimiter!r} delimiter", self._at)
        self._at += 1

    def _is_near_the_end(self, position: int) -> bool:
        return len(self._text) - position < _LONGEST_TOKEN

    def _read_more(self) -> bool:
        """Doubles the unread text, so that a long value is parsed only a few times. False at the end."""
        more, missing = [], len(self._text) - self._at
        for chunk in filter(None, self._chunks):
            more.append(chunk)
            if (missing := missing - len(chunk)) <= 0:
                break
        if more:
            self._count_to(self._at)
            self._text, self._at, self._counted = "".join([self._text[self._at :], *more]), 0, 0
        return bool(more)

    def _count_to(self, position: int) -> None:
        if lines := self._text.count("\n", self._counted, position):
            self._line, self._column = self._line + lines, position - self._text.rindex("\n", 0, position)
        else:
            self._column += position - self._counted
        self._counted = position

    def _error(self, problem: str, position: int) -> BadJson:
        self._count_to(position)
        return BadJson(f"line {self._line}, column {self._column}: not OTLP/JSON: {problem}")
