"""Reads the figures in a text: amounts, dates and times. Answers and sources are read by the same rules."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, get_args

from processors import thresholds
from processors.text import lexicon
from processors.text.figures import calendar, numerals, scanning, spoken, zones
from processors.text.figures.units import CODES, CURRENCIES, SCALES, UNITS, Unit, any_of

Hedge = Literal["about", "nearly", "under", "over"]

_HEDGE = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{lexicon.any_of(name)})" for name in get_args(Hedge)) + r")[\s*]{0,3}[+−-]?$", re.I
)
_CURRENCY = any_of(
    name for name, unit in UNITS.items() if unit.dimension in CURRENCIES and unit.factor == 1 and len(name) <= 3
)
_LETTER = scanning.LETTER
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．％：／＄￥－", "0123456789.%:/$¥-")
_WIDE_COMMA = re.compile(r"(?<=\d)，(?=\d{3}(?!\d))")
_AMOUNT = re.compile(
    rf"""(?:(?<!{_LETTER})(?:[a-z]{{1,2}}(?=\$))??(?P<currency>{_CURRENCY})\s{{0,4}}[(−-]?\s?|(?<![\d_])(?:(?<!{_LETTER})|(?<=\dx))(?<!\d[.,]))
        (?:(?P<digits>(?-x:{numerals.DIGITS}))|(?P<words>(?-x:{numerals.WORDS})))""",
    re.IGNORECASE | re.VERBOSE,
)
_LEAD = re.compile(r"(?:(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₱₫]|[A-Z]{3})\s{0,4}[(−-]?\s?\.?|\.)$")
_SCALES, _UNITS = scanning.Names(SCALES), scanning.Names(UNITS)
_BEFORE_A_SCALE = re.compile(r"\)?(?:\*\*)?[\s-]?")
_BEFORE_A_UNIT = re.compile(r"(?:\s?\))?\+?(?: d['’]| de |[\s-])?")
_POWER_OF_TEN = re.compile(r" ?[×x] ?10(?:\^(-?\d\d?)|(⁻?[⁰¹²³⁴-⁹]{1,2}))")
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_SUFFIX = re.compile(rf"(?P<ordinal>st|nd|rd|th|er|ème|e)\b|(?P<other>{_LETTER}\w*)|\+?[ -](?P<noun>{_LETTER}{{3,30}})")
_RANGE = re.compile(r"\s?(?:[-–—~]|to|and|or|à|et)\s?")
_PARTS_JOINT = re.compile(r",? ?(?:and |et |und )?")
_MINUS = re.compile(r"(?<![\w%°)\0])[-−][^\w\s]{0,3}$|[$€£] ?[-−]$")
_PLUS = re.compile(r"(?<![\w%)])\+[$€£]?$")
_SECONDS = re.compile(r" ?s\b(?![.'’]\w)")
_AGE = re.compile(r"(?:m|d|w|mo|y)(?= ago\b)")
_AGES = {"m": "minute", "d": "day", "w": "week", "mo": "month", "y": "year"}
_DISK = re.compile(r"(?:[GT]|[KMGT]i)\b")
_TIMES = re.compile(r"[x×](?![\w])")
NUMBER_WORDS = numerals.STARTERS | calendar.NAMED_TIMES
_STOP = lexicon.words("stop")
_AMBIGUOUS = re.compile(r"[.,]\d{3}(?!\d)")
_COMMA_LOCALE = re.compile(
    r"\b(?:les|des|une|est|soit|dans|pour|und|der|das|ist|los|las|del|che|não)\b|\d,\d\d?\b(?!,)"
)
_POINT_LOCALE = re.compile(r"\b(?:the|and|of|with)\b|(?<![\d.])\d+\.\d\d?(?![\d.])")


@dataclass(slots=True)
class Amount:
    start: int
    end: int
    written: float
    """Without its scale or its sign: answers turn -5 into "fell by 5"."""
    step: float = 1
    scale: float = 1
    unit: Unit | None = None
    others: tuple[float, ...] = ()
    """Other values that the same characters may mean."""
    sign: int = 0
    """-1 or 1 where one is written."""
    bracketed: bool = False
    """In an accountant's table that is a minus, and in a sentence it is not."""
    currency: str | None = None
    """Its ISO code, where that is written: `$` may be any dollar."""
    hedge: Hedge | None = None
    is_plain: bool = False
    """Nothing but digits, as a serial number is written."""
    noun: str = ""
    """The word after it."""
    form: Literal["digits", "words", "ordinal", "year", "name", "serial"] = "digits"
    """A name is digits with letters attached, as in 3D. A serial is an id or a row's number, which measures nothing."""

    @property
    def value(self) -> float:
        return self.written * self.scale

    @property
    def negative(self) -> bool:
        return self.sign < 0

    @property
    def signed(self) -> float:
        return -self.value if self.negative else self.value

    @property
    def is_quantity(self) -> bool:
        """Whether it can be rounded and calculated with."""
        return self.form in ("digits", "words")

    @property
    def is_money(self) -> bool:
        return self.unit is not None and self.unit.dimension in CURRENCIES

    @property
    def is_count(self) -> bool:
        """A small whole number with no unit, which is mostly the writer's own counting: "3 options"."""
        return self.value <= thresholds.OWN_COUNT and self.step == 1 and self.unit is None

    @property
    def significant(self) -> int:
        """Its digits, without the zeros that lead it or that close a whole number."""
        digits = f"{self.written / self.step:.0f}".lstrip("0") if self.step else "1"
        return len(digits.rstrip("0") if self.step >= 1 else digits)


@dataclass(slots=True)
class Moment:
    start: int
    end: int
    readings: list[calendar.Date] | list[int]
    """Dates, or times in minutes since midnight."""
    zone: zones.Offsets = ()
    time: Moment | None = None
    """The time that is written straight after a date."""

    @property
    def is_time(self) -> bool:
        return isinstance(self.readings[0], int)

    def days(self, offsets: Collection[int] = ()) -> list[calendar.Date]:
        """Its dates, also as they are in these time zones."""
        own = [reading for reading in self.readings if isinstance(reading, calendar.Date)]
        if not (own and self.time and self.time.zone and isinstance(minute := self.time.readings[0], int)):
            return own
        shifts = {(minute - self.time.zone[0] + offset) // calendar.DAY for offset in offsets}
        return [*own, *(day for shift in shifts if shift and (day := calendar.later(own[0], days=shift)))]


Figure = Amount | Moment


def figures(text: str, sample: str = "") -> list[Figure]:
    """In order, and none inside another. "2 hours 15 minutes" is one amount.

    `sample`, or else the text itself, shows whether a comma is the decimal mark.
    """
    text = text if text.isascii() else _WIDE_COMMA.sub(",", text.translate(_FULL_WIDTH))
    dates = {end: Moment(start, end, readings) for start, end, readings in calendar.dates(text)}
    text = blanked(text, [(date.start, date.end) for date in dates.values()])
    times, taken = list[Moment](), list[tuple[int, int]]()
    for start, end, readings in sorted([*calendar.times(text), *spoken.times(text)], key=lambda t: (t[0], -t[1])):
        if not taken or start >= taken[-1][1]:
            zone, zone_end = zones.after(text, end)
            times.append(Moment(start, end, readings, zone))
            taken.append((start, zone_end))
            if date := dates.get(start - 1):
                date.time = times[-1]
    found: list[Figure] = [*dates.values(), *times, *_amounts(blanked(text, taken), sample or text[:2000])]
    return sorted(found, key=lambda figure: figure.start)


def number_test(text: str) -> Callable[[str], bool]:
    """A quick test of whether a part of this text may have a figure."""
    if not (words := scanning.among(text, NUMBER_WORDS)):
        return scanning.has_digits
    return lambda part: scanning.has_digits(part) or bool(scanning.among(part, words))


def hedge(text: str, amount: Amount) -> Hedge | None:
    """It is read for what an answer says, and not for what a source does."""
    if text[amount.end : amount.end + 1] == "+" and not text[amount.end + 1 : amount.end + 2].isdigit():
        return "over"
    found = _HEDGE.search(text, max(amount.start - 20, 0), amount.start)
    is_markup = found and found[0].startswith(">") and not text[: found.start()].rpartition("\n")[2].strip("> ")
    return found.lastgroup if found and not is_markup else None  # type: ignore[return-value]


def blanked(text: str, places: list[tuple[int, int]]) -> str:
    """With these places overwritten, so that offsets still hold."""
    if not places:
        return text
    parts, position = [], 0
    for start, end in sorted(places):
        if end > (start := max(start, position)):
            parts += [text[position:start], "\0" * (end - start)]
            position = end
    return "".join([*parts, text[position:]])


def _amounts(text: str, sample: str) -> list[Amount]:
    is_ambiguous = _AMBIGUOUS.search(text) is not None
    decimal_comma = is_ambiguous and len(_COMMA_LOCALE.findall(sample)) > len(_POINT_LOCALE.findall(sample))
    starts = scanning.words_in(text, numerals.STARTERS)
    for start in scanning.digit_runs(text):
        lead = _LEAD.search(text, max(start - 10, 0), start)
        starts += [lead.start(), start] if lead else [start]
    amounts, position = list[Amount](), 0
    for found in scanning.matches(_AMOUNT, text, starts):
        # A currency between two numbers may be either's, as in "days 1-4 USD 185".
        if max(found.start("digits"), found.start()) >= position and len(found[0]) <= 100:
            amount = _amount(text, found, decimal_comma)
            amount.start = amount.start if amount.start >= position else found.start("digits")
            position = amount.end
            if amounts and (whole := _joined(amounts[-1], amount, text)):
                amounts[-1] = whole
            elif math.isfinite(amount.value):
                amounts.append(amount)
    for first, second in pairwise(amounts):
        if _RANGE.fullmatch(text, first.end, second.start):
            _join_range(first, second)
    return amounts


def _join_range(low: Amount, high: Amount) -> None:
    """In "10 to 15 million" the first end borrows from the second, and in "2019–23" the second from the first."""
    if low.form == "year":
        if high.end - high.start == 2 and high.start == low.end + 1 and high.value > max(low.value % 100, 12):
            high.others = (high.written,)
            high.written, high.form = low.value // 100 * 100 + high.value, "year"
        return
    if low.scale == 1 and high.scale != 1 and low.written <= high.written:
        low.others, low.scale = (low.written,), high.scale
    low.unit, low.noun = low.unit or high.unit, high.noun
    if low.unit and not high.unit and low.unit.dimension in CURRENCIES and high.start == low.end + 1:
        high.unit = low.unit


def _joined(large: Amount, small: Amount, text: str) -> Amount | None:
    """The one amount that two parts make, as in "2 hours 15 minutes", "1h 30m", "5 ft 11 inches" and "1億2000万"."""
    if large.step != 1 or not _PARTS_JOINT.fullmatch(text, large.end, small.start):
        return None
    above, below = large.unit, small.unit
    if above == UNITS["hour"] and text[small.start : small.end] == f"{small.written:.0f}m":
        below = UNITS["minute"]
    if below == UNITS["sec"] and text[large.start : large.end] == f"{large.written:.0f}m":
        above = UNITS["minute"]
    if above and below and above.converts_to(below) and small.value < (size := above.factor / below.factor):
        total = large.value * size + small.value
    elif text[large.end - 1] >= "\u3000" and not above and large.scale > small.value and "," not in text[large.end]:
        total = large.value + small.value
    else:
        return None
    return replace(small, start=large.start, written=total / small.scale, unit=below, others=(), sign=large.sign)


def _amount(text: str, found: re.Match[str], decimal_comma: bool) -> Amount:
    digits, currency, (start, end) = found["digits"], found["currency"], found.span()
    numeral = numerals.of_digits(digits, decimal_comma) if digits else numerals.of_words(found["words"])
    amount = Amount(start, end, numeral.value, numeral.step, unit=UNITS.get(currency.lower()) if currency else None)
    before = text[max(start - 2, 0) : found.start("digits" if digits else "words")]
    amount.bracketed = "(" in before[-3:] and text[end : end + 3].lstrip(" %").startswith(")")
    amount.sign = -1 if _MINUS.search(before) else 1 if _PLUS.search(before) else 0
    amount.currency = CODES.get((currency or "").lower())
    if power := _POWER_OF_TEN.match(text, end):
        amount.scale, amount.end = 10.0 ** int((power[1] or power[2]).translate(_SUPERSCRIPTS)), power.end()
    elif (scale := _name_after(_SCALES, _BEFORE_A_SCALE, text, end)) and _is_scale(text, end, *scale, bool(currency)):
        amount.scale, amount.end = SCALES[scale[0]], scale[1]
    unit = _name_after(_UNITS, _BEFORE_A_UNIT, text, amount.end)
    if digits and not amount.unit and amount.end == end and (short := _short_unit(text, end, digits)):
        amount.unit, amount.end = short
    elif unit and _is_unit(text, *unit, bool(currency)):
        amount.unit, amount.end = amount.unit or UNITS[unit[0]], unit[1]
        amount.currency = amount.currency or CODES.get(unit[0])
    elif digits and not amount.unit and _TIMES.match(text, end):
        amount.end, amount.noun = end + 1, "times"
    amount.is_plain = bool(digits) and text[start : amount.end].isdecimal()
    if numeral.other is not None:
        amount.others = (numeral.other * amount.scale,)
    if text[end : amount.end] == "m" and amount.scale == 1:  # 12m seedlings
        amount.others += (amount.value * 1e6,)
    suffix = _SUFFIX.match(text, amount.end)
    if not digits:
        amount.form = "words"
    elif suffix and suffix["ordinal"] and amount.end == end:
        amount.form, amount.end = "ordinal", suffix.end()
    elif suffix and suffix["other"] and not amount.unit:
        amount.form = "name"
    elif (not amount.unit or text[end : amount.end] in ("年", "년")) and _is_a_year(digits):
        amount.form, amount.unit = "year", None
    noun = (suffix["noun"] or suffix["other"] or "").lower() if suffix else ""
    amount.noun = amount.noun or ("" if noun in _STOP else noun)
    return amount


def _short_unit(text: str, end: int, digits: str) -> tuple[Unit, int] | None:
    """As a shell writes them: 14.2s, 54G and 13m ago, but not the 1990s or 5G."""
    if found := _AGE.match(text, end):
        return UNITS[_AGES[found[0]]], found.end()
    is_decade = re.fullmatch(r"(?:\d\d)?\d0", digits) and not re.search(r"\dm $", text[max(end - 5, 0) : end - 2])
    if (found := _SECONDS.match(text, end)) and not (is_decade and found[0] == "s"):
        return UNITS["sec"], found.end()
    if (found := _DISK.match(text, end)) and (len(digits) > 1 or len(found[0]) > 1):
        return UNITS[f"{found[0].lower()}b"], found.end()
    return None


def _name_after(names: scanning.Names, gap: re.Pattern[str], text: str, position: int) -> tuple[str, int] | None:
    """The name that follows a number, and where it ends."""
    start = between.end() if (between := gap.match(text, position)) else position
    return (name, start + len(name)) if (name := names.at(text, start)) else None


def _is_unit(text: str, name: str, end: int, has_currency: bool) -> bool:
    """5G is a network, 3분기 is a quarter, and in "4 $20 notes" the dollars are the next number's."""
    if text[end - 1] == "G" or text.startswith("분기", end - 1) or (name in "$€£¥₹" and text[end : end + 1].isdigit()):
        return False
    return not has_currency or UNITS[name].dimension in CURRENCIES


def _is_scale(text: str, digits_end: int, name: str, end: int, has_currency: bool) -> bool:
    """One letter is a scale only in 50K, 5M or $5m; 5 m is metres."""
    following, written = text[end : end + 1], text[end - len(name) : end]
    if following in ("/", "²") or (following.isdigit() and name < "\u3000"):
        return False
    if name not in ("k", "m", "mm", "b", "t"):
        return True
    is_money = has_currency or text[end : end + 2].strip()[:1] in ("€", "$")
    return is_money or (end - len(name) == digits_end and written in ("k", "K", "M", "B")) or written == "M"


def _is_a_year(digits: str) -> bool:
    return digits.isdecimal() and len(digits) == 4 and 1800 <= int(digits) <= 2100
