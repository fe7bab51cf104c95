"""What a text is about, as a set of terms: the stems of its words, its codes, and the periods that it names.

Two texts are about the same thing as far as they share terms. A period begins with `@` and its kind, so that "FY24" and
"2024", or "Jan" and "2025-01-31", meet.
"""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache

from Stemmer import Stemmer

from processors.text import lexicon
from processors.text.figures.calendar import Date

Terms = frozenset[str]

PERIODS = ("@d", "@w", "@m", "@q", "@y")
"""Day, weekday, month, quarter and year: the narrowest first."""

_STEMMER = Stemmer("english", 0)
_STOP = lexicon.words("stop")
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|(?!A\b)[^\W_]+|(?<=\w )A\b|^A$")
_MONTHS = "january february march april may june july august september october november december".split()
_DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_NAMED = {
    spelling: f"{kind}{number:02}"
    for kind, names in (("@m", _MONTHS), ("@w", _DAYS))
    for number, name in enumerate(names, 1)
    for spelling in (name, name.title(), f"{name.title()}s", name[:3].title())
    if spelling not in ("may", "march")
}
_YEAR = re.compile(r"(?:[fc]y)?((?:19|20)\d\d)|[fc]y(\d\d)")


def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word.encode(errors="replace").decode()))


@lru_cache(maxsize=100_000)
def term(token: str) -> str:
    """Empty for a word that says nothing."""
    word = token.casefold()
    if token in _NAMED:
        return _NAMED[token]
    if word.isalpha():
        is_a_name = token.isupper() and token != "I" and len(token) <= 2  # plan A, the US
        return f"{word}." if is_a_name and word in _STOP else "" if word in _STOP else stem(word)
    if year := _YEAR.fullmatch(word):
        return f"@y{year[1] or '20' + year[2]}"
    return f"@{word}" if word in ("q1", "q2", "q3", "q4") else word


def in_order(text: str) -> list[str]:
    return [found for token in _TOKEN.findall(text) if (found := term(token))]


def terms(text: str) -> Terms:
    """Runs repeat their prompts, keys and labels, so short texts are remembered."""
    return (_terms if len(text) < 400 else _terms.__wrapped__)(text)


@lru_cache(maxsize=10_000)
def _terms(text: str) -> Terms:
    return frozenset(filter(None, map(term, _TOKEN.findall(text))))


def stems(text: str) -> Terms:
    """The terms that are words."""
    return frozenset(found for found in terms(text) if found.isalpha())


def proper(text: str) -> Terms:
    """The terms that are written as names or codes are."""
    return frozenset(term(token) for token in _TOKEN.findall(text) if not (token.islower() and token.isalpha())) - {""}


def of_date(day: Date) -> Terms:
    found = {f"@m{day.month:02}", f"@q{(day.month + 2) // 3}", *([f"@y{day.year}"] if day.year else [])}
    if day.day:
        found.add(f"@d{day.month:02}{day.day:02}")
        with suppress(ValueError):
            found |= {f"@w{date(day.year, day.month, day.day).isoweekday():02}"} if day.year else set()
    return frozenset(found)


@lru_cache(maxsize=4096)
def periods(found: Terms, kind: str = "@") -> Terms:
    return frozenset(one for one in found if one.startswith(kind))
