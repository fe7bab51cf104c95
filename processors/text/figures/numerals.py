"""The value of digits or number words, in the spellings of the main locales."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from processors.text.figures.units import any_of

_SPACES = " \u00a0\u202f\u2009"
DIGITS = (
    r"\d{1,3}(?:,\d\d)+,\d{3}(?:\.\d+)?(?!\d)"  # Indian grouping
    rf"|\d{{1,3}}(?:(?:,\d{{3}})+(?:\.\d+)?|(?:\.\d{{3}})+(?:,\d+)?|(?:[{_SPACES}'’]\d{{3}})+(?:[.,]\d+)?)(?!\d)"
    r"|(?:\d{1,3}[ -])?\d/\d{1,2}(?![\d/])|\d{0,3} ?[¼½¾⅓⅔⅛]|\d+(?:\.\d+|,\d+(?!,\d))?(?:[eE][+-]?\d{1,2}\b)?|\.\d+"
)

_SMALL = {
    word: value
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
        "eighteen nineteen",
        "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    )
    for value, word in enumerate(words.split())
}
_SMALL |= {
    word: 10 * tens
    for words in ("twenty thirty forty fifty sixty seventy eighty ninety", "vingt trente quarante cinquante soixante")
    for tens, word in enumerate(words.split(), 2)
}
ENGLISH = list(_SMALL)[:20]
_LARGE = {"hundred": 100, "cent": 100, "cents": 100, "dozen": 12, "thousand": 10**3, "mille": 10**3}
_LARGE |= {
    "million": 10**6,
    "millions": 10**6,
    "billion": 10**9,
    "milliard": 10**9,
    "milliards": 10**9,
    "trillion": 10**12,
}
STARTERS = frozenset({*_SMALL, *_LARGE, "half"})
"""No number in words is without one of these."""
_FIRST = any_of({*_SMALL} - {"seize", "un", "sept"})  # also a verb, an article and a month
_NEXT = any_of([*_SMALL, *_LARGE, "vingts", "une"])
WORDS = (
    rf"(?:{_FIRST}|half a(?= (?:dozen|[mb]illion)\b)|(?<=\ba )(?:hundred|dozen|thousand|[mb]illion)"
    r"|(?:un|sept|seize|cent)(?=[ -](?:mill|cent|ving))|mille)"
    rf"(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and |[ -]et[ -](?=un|onze))(?:{_NEXT})\b){{0,12}}\b"
)


class Numeral(NamedTuple):
    value: float
    step: float
    """What one in its last written place is worth."""
    other: float | None = None
    """What it is with the other decimal mark, where both are possible: 1,826."""


def of_digits(text: str, decimal_comma: bool) -> Numeral:
    if text.isdecimal():
        return Numeral(float(text), 1)
    if "/" in text:
        *whole, above, below = map(int, re.findall(r"\d+", text))
        return Numeral(sum(whole) + above / (below or 1), 0.01)
    if not text[-1].isdecimal():
        return Numeral(float(text[:-1].strip() or 0) + unicodedata.numeric(text[-1]), 0.01)
    if "e" in text.lower():
        value = float(text.replace(",", "."))
        return Numeral(value, value / 1000)
    text = re.sub(f"[{_SPACES}'’]", "", text)
    marks = re.findall("[.,]", text)
    whole_part, _, fraction = text.rpartition(marks[-1]) if marks else (text, "", "")
    grouped = Numeral(float(re.sub("[.,]", "", text)), 1)
    if not marks or marks.count(marks[-1]) > 1:
        return grouped
    decimal = Numeral(float(f"{re.sub('[.,]', '', whole_part)}.{fraction}"), 10.0 ** -len(fraction))
    if len(marks) > 1 or len(fraction) != 3 or len(whole_part) > 3 or not whole_part.strip("0"):
        return decimal
    first, second = (decimal, grouped) if (marks[0] == ",") == decimal_comma else (grouped, decimal)
    return first._replace(other=second.value)


def of_words(text: str) -> Numeral:
    total, current, step = 0.0, 0.0, 1
    for word in re.findall(r"\w+", text.lower()):
        if word in ("vingt", "vingts") and current % 100 == 4:
            current += 76  # quatre-vingts
        elif word in _SMALL or word == "une":
            current, step = current + _SMALL.get(word, 1), 1
        elif word == "half":
            current = 0.5
        elif (large := _LARGE.get(word)) and large < 1000:
            current = (current or 1) * large
        elif large:
            total, current, step = total + (current or 1) * large, 0, large
    return Numeral(total + current, step)
