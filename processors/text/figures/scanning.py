"""Tries a costly pattern only where it can begin. Run over every character of a long page, it would take seconds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

LETTER = r"[^\W\d_\u3000-\ud7af]"
"""Of a script that puts a space between a number and the next word."""
_LETTER = re.compile(LETTER)
_DIGITS = re.compile(r"[\d¼½¾⅓⅔⅛]+")
_ASCII_DIGITS = re.compile("[0-9]+")
"""The same in plain text, and several times as fast."""
_WORD_BEFORE = re.compile(r"(?<![^\W\d])[^\W\d]{3,10}\.?\s(?:the\s)?$")
_WORD = re.compile(r"\w+")
_APART = "-.,;:!?()[]*\"'\0"


def digit_runs(text: str) -> list[int]:
    return [found.start() for found in (_ASCII_DIGITS if text.isascii() else _DIGITS).finditer(text)]


def has_digits(text: str) -> bool:
    return (_ASCII_DIGITS if text.isascii() else _DIGITS).search(text) is not None


def among(text: str, words: frozenset[str]) -> frozenset[str]:
    """Those of these words that the text has, in any case."""
    text = text.lower()
    for mark in _APART:
        if mark in text:
            text = text.replace(mark, " ")
    return words.intersection(text.split())


def words_before(text: str, positions: Iterable[int], words: Collection[str]) -> Iterator[int]:
    """Where one of these words stands just before one of the positions."""
    for position in positions:
        before = text[max(position - 16, 0) : position].lower().split()[-2:] if text[position - 1].isspace() else ()
        if any(word.strip('.([*"“') in words for word in before) and (
            found := _WORD_BEFORE.search(text, max(position - 16, 0), position)
        ):
            yield found.start()


def words_in(text: str, words: frozenset[str]) -> list[int]:
    """Where any of these words begins, in any case."""
    if not (present := among(text, words)):
        return []
    return [found.start() for found in _WORD.finditer(text) if found[0].lower() in present]


class Names:
    """Finds the longest of some hundreds of names at a position, which a regular expression would try one by one."""

    def __init__(self, names: Collection[str]) -> None:
        self._names, self._lengths = names, defaultdict[str, list[int]](list)
        for first, length in sorted({(name[0], len(name)) for name in names}, reverse=True):
            self._lengths[first].append(length)

    def at(self, text: str, position: int) -> str | None:
        """In lower case. It ends where a word does, unless its script is written without spaces."""
        for length in self._lengths.get(text[position : position + 1].lower(), ()):
            name = text[position : position + length].lower()
            if name in self._names and not (
                name[-1].isalpha() and name < "\u3000" and _LETTER.match(text, position + length)
            ):
                return name
        return None


def matches(pattern: re.Pattern[str], text: str, starts: Iterable[int]) -> Iterator[re.Match[str]]:
    position = 0
    for start in sorted(starts):
        if start >= position and (found := pattern.match(text, start)):
            position = found.end()
            yield found
