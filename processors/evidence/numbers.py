"""Finds the cells that may have a figure, without reading every cell.

A cell is filed under its runs of digits, taken as plain numbers. The few cells whose figures are not what their digits
say, such as "1.2 million", "2 h 15 min" or an epoch, are read at once and filed under what they mean.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter

from processors.evidence import cells
from processors.evidence.values import Cell
from processors.text.figures import NUMBER_WORDS, Amount, Moment, numerals, scanning, units
from processors.text.figures.calendar import MAY_BE_A_DATE, Date
from processors.text.figures.units import SCALES

_RUN = re.compile(r"[\d.]\d*(?:[.,]\d+)*(?<!\.)")
_DIGITS = re.compile(r"\d+")
_SUFFIX = re.compile(r"\d\)?\**[\s-]?([^\W\d_\u3000-\ud7af]+|°[CFcf]|[%℃℉]|[\u3000-\ud7af]{1,2})")
_IRREGULAR = re.compile(
    r"""\d(?: [\ \u00a0\u202f\u2009'’，]\d{3}(?![\d,])   # 12 400
            | (?<![\d/]\d)/\d\d?(?![\d/]) | [eE][+-]?\d\d?\b | \ ?[×x]\ ?10[\^⁰¹²³⁴-⁹⁻] | ．\d
            | \ ?(?:[hmd]|hrs?|hours?|min[a-z]*|days?|weeks?|years?|ft|feet|lbs?|시간|분|時間|小时|分),?\ ?(?:and\ )?\d )""",
    re.VERBOSE,
)
_FRACTION = re.compile("[¼½¾⅓⅔⅛]")
_OF_A_TIME = re.compile(
    r"\d[:.h]\d|[ap]\.?m\b|clock|past|quarter|noon|mid|minuit|morning|evening|night|Uhr|\d ?[h時点시]", re.I
)
_UNIT_WORDS = {re.split(r"[\s/]", name)[0][: 2 if name >= "\u3000" else None] for name in units.UNITS} | {
    "s",
    "d",
    "w",
    "y",
    "mo",
    "gi",
    "mi",
    "t",
    *SCALES,
}
_SMALL = {word: float(value) for value, word in enumerate(numerals.ENGLISH)}


class Numbers:
    def __init__(self, found: Iterable[Cell]) -> None:
        filed = [(number, cell) for cell in found for number in _numbers(cell)]
        filed.sort(key=itemgetter(0))
        self._numbers, self._cells = [*map(itemgetter(0), filed)], [*map(itemgetter(1), filed)]

    def between(self, low: float, high: float, most: int) -> list[Cell]:
        first = bisect_left(self._numbers, low)
        return self._cells[first : min(bisect_right(self._numbers, high), first + most)]

    def count(self, low: float, high: float) -> int:
        return bisect_right(self._numbers, high) - bisect_left(self._numbers, low)


def of_moment(said: Moment, is_zoned: bool) -> set[int]:
    """The numbers of which a cell with this date or time has one. In another zone, its day or its hour is another."""
    found = set[int]()
    for reading in said.readings:
        if isinstance(reading, Date):
            days = range(reading.day - is_zoned, reading.day + is_zoned + 1)
            found.update(days if reading.day else [reading.year or reading.month])
        elif minute := reading % 60:
            found.update([minute, (minute + 30) % 60] if is_zoned else [minute])
        else:
            found.update([0, reading // 60, reading // 60 % 12 or 12, *[30] * is_zoned])
    return found


def may_be_a_time(cell: Cell) -> bool:
    return isinstance(cell.raw, str) and (len(cell.raw) < 8 or _OF_A_TIME.search(cell.raw) is not None)


def may_be_a_date(cell: Cell) -> bool:
    return isinstance(cell.raw, str) and (cell.raw.isdigit() or MAY_BE_A_DATE.search(cell.raw) is not None)


def may_have_a_unit(cell: Cell) -> bool:
    if cell.unit or units.of_key(cell.key):
        return True
    return isinstance(cell.raw, str) and any(word.lower() in _UNIT_WORDS for word in _SUFFIX.findall(cell.raw))


def _numbers(cell: Cell) -> Iterable[float]:
    if not isinstance(text := cell.raw, str):
        return _meant(cell) if cell.unit or cell.key.endswith("micros") else (abs(text),)
    if len(text) < 20 and text.isascii() and text.replace(".", "", 1).isdigit() and text[-4:-3] != ".":
        return _meant(cell) if cell.unit or cells.is_a_moment(text, cell.key) else (float(text),)
    found, is_irregular = (_written if len(text) < 400 else _written.__wrapped__)(text)
    return {*found, *_meant(cell)} if is_irregular or (found and cell.unit) else found


@lru_cache(maxsize=10_000)
def _written(text: str) -> tuple[tuple[float, ...], bool]:
    """Its runs of digits and its small numbers in words, and whether it may have a figure that is more than those."""
    found = list[float]()
    for run in _RUN.findall(text):
        if run.isdecimal() and len(run) != 8:
            found.append(float(run[:30]))
        elif len(run) < 30:
            found += _readings(run)
    is_irregular = bool(found and (any(map(_is_a_scale, _SUFFIX.findall(text))) or _IRREGULAR.search(text)))
    if words := scanning.among(text, NUMBER_WORDS):
        found += (_SMALL[word] for word in words if word in _SMALL)
        is_irregular |= not words <= _SMALL.keys()
    return tuple(set(found)), is_irregular or (not text.isascii() and _FRACTION.search(text) is not None)


def _is_a_scale(word: str) -> bool:
    return word.lower() in SCALES or word[0] in "万萬亿億兆千百천백만억조"


def _readings(run: str) -> Iterator[float]:
    if run.isdecimal():
        yield (whole := float(run))
        yield from (whole % 100, whole // 10_000) if len(run) == 8 else ()  # the day and year of 20250318
        return
    numeral = numerals.of_digits(run, decimal_comma=False)
    yield from (numeral.value, numeral.other or numeral.value)
    if run.count(".") > 1 or "," in run or len(run) <= 5:  # a date, a list or a time, such as 18.03.2025 or 9.30
        yield from map(float, _DIGITS.findall(run))


def _meant(cell: Cell) -> set[float]:
    found = set[float]()
    for figure in (value.figure for value in cell.values):
        if isinstance(figure, Amount):
            found.update((figure.value, figure.written, *figure.others))
        else:
            found.update(of_moment(figure, False), (day.year for day in figure.days() if day.year))
    return found
