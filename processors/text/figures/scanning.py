"""Tries a costly pattern only where it can begin. Run over every character of a long page, it would take seconds."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator

_DIGITS = re.compile(r"[\d¼½¾⅓⅔⅛]+")
_WORD_BEFORE = re.compile(r"(?<![^\W\d])[^\W\d]{3,10}\.?\s(?:the\s)?$")
_APART = str.maketrans(dict.fromkeys("-.,;:!?()[]*\"'\0", " "))


def digit_runs(text: str) -> list[int]:
    return [found.start() for found in _DIGITS.finditer(text)]


def words_before(text: str, positions: Iterable[int], words: Collection[str]) -> Iterator[int]:
    """Where one of these words stands just before one of the positions."""
    for position in positions:
        before = text[max(position - 16, 0) : position].lower().split()[-2:]
        if any(word.strip('.([*"“') in words for word in before) and (
            found := _WORD_BEFORE.search(text, max(position - 16, 0), position)
        ):
            yield found.start()


def words_in(text: str, words: frozenset[str]) -> list[int]:
    """Where any of these words begins, in any case."""
    present = words.intersection(text.lower().translate(_APART).split())
    pattern = rf"\b(?:{'|'.join(sorted(present))})\b"
    return [found.start() for found in re.finditer(pattern, text, re.IGNORECASE)] if present else []


def matches(pattern: re.Pattern[str], text: str, starts: Iterable[int]) -> Iterator[re.Match[str]]:
    position = 0
    for start in sorted(starts):
        if start >= position and (found := pattern.match(text, start)):
            position = found.end()
            yield found
