"""Reads the figures in a text: amounts, dates and times. Answers and sources are read by the same rules."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from processors.matchers.figures import calendar, numerals, scanning
from processors.matchers.figures.units import CURRENCIES, SCALES, UNITS, Unit, any_of

Hedge = Literal["about", "over", "under"]

_HEDGES: dict[Hedge, str] = {
    "over": r"over|above|(?:more|greater|higher) than|at least|exceed\w*|upwards of|plus de|au moins|>",
    "under": r"under|below|(?:less|fewer) than|up to|nearly|almost|moins de|près de|presque|<",
    "about": r"about|around|roughly|approx\w*\.?|some|circa|close to|near|estimated|environ|quelque|etwa|rund|ca\.|~|≈",
}
_HEDGE = re.compile(
    "(?:" + "|".join(rf"(?<![a-z])(?P<{name}>{words})" for name, words in _HEDGES.items()) + r")\s?$", re.I
)
_CURRENCY = any_of(
    name for name, unit in UNITS.items() if unit.dimension in CURRENCIES and unit.factor == 1 and len(name) <= 3
)
_LETTER = r"[^\W\d_\u3000-\u9fff]"
_AMOUNT = re.compile(
    rf"""(?:(?<!{_LETTER})(?:[a-z]{{1,2}}(?=\$))?(?P<currency>{_CURRENCY})\s{{0,4}}[(−-]?\s?|(?<![\d_])(?<!{_LETTER})(?<!\d[.,]))
        (?:(?P<digits>(?-x:{numerals.DIGITS}))|(?P<words>(?-x:{numerals.WORDS})))""",
    re.IGNORECASE | re.VERBOSE,
)
_LEAD = re.compile(r"(?:(?:[A-Z]{0,2}\$|[€£¥₹]|[A-Z]{3})\s{0,4}[(−-]?\s?\.?|\.)$")
_SCALE = re.compile(rf"\)?[\s-]?(?P<scale>{any_of(SCALES)})(?!{_LETTER}|[/²\d])", re.IGNORECASE)
_UNIT = re.compile(
    rf"(?:\s?\))?\+?(?:[\s-]| d['’]| de )?(?P<unit>{any_of(UNITS)})(?!{_LETTER}|(?<=[$€£¥₹])\d)", re.IGNORECASE
)
_SUFFIX = re.compile(rf"(?P<ordinal>st|nd|rd|th|er|ème|e)\b|(?P<other>{_LETTER}\w*)|\+?[ -](?P<noun>{_LETTER}{{3,30}})")
_RANGE = re.compile(r"\s?(?:[-–—]|to|and|or|à|et)\s?")
_COMMA_LOCALE = re.compile(
    r"\b(?:les|des|une|est|soit|dans|pour|und|der|das|ist|los|las|del|che|não)\b|\d,\d\d?\b(?!,)"
)
_POINT_LOCALE = re.compile(r"\b(?:the|and|of|with)\b")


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
    negative: bool = False
    noun: str = ""
    """The word after it."""
    form: Literal["digits", "words", "ordinal", "year", "name"] = "digits"
    """A name is digits with letters attached, as in 3D."""

    @property
    def value(self) -> float:
        return self.written * self.scale

    @property
    def is_count(self) -> bool:
        """A small whole number with no unit, which is mostly the writer's own counting: "3 options"."""
        return self.value <= 10 and self.step == 1 and self.unit is None

    @property
    def significant(self) -> int:
        """Its digits, without zeros at either end."""
        return len(f"{self.written / self.step:.0f}".strip("0")) if self.step else 1


@dataclass(slots=True)
class Moment:
    start: int
    end: int
    readings: list[calendar.Date] | list[int]


Figure = Amount | Moment


def figures(text: str) -> list[Figure]:
    """In order, and none inside another."""
    found: list[Figure] = []
    for finder in (calendar.dates, calendar.times):
        moments = [Moment(*place) for place in finder(text)]
        text = blanked(text, [(moment.start, moment.end) for moment in moments])
        found += moments
    found += _amounts(text)
    return sorted(found, key=lambda figure: figure.start)


def hedge(text: str, amount: Amount) -> Hedge | None:
    if text[amount.end : amount.end + 1] == "+":
        return "over"
    found = _HEDGE.search(text, max(amount.start - 20, 0), amount.start)
    return found.lastgroup if found else None  # type: ignore[return-value]


def blanked(text: str, places: list[tuple[int, int]]) -> str:
    """With these places overwritten, so that offsets still hold."""
    parts, position = [], 0
    for start, end in sorted(places):
        if end > (start := max(start, position)):
            parts += [text[position:start], "\0" * (end - start)]
            position = end
    return "".join([*parts, text[position:]])


def _amounts(text: str) -> Iterator[Amount]:
    sample = text[:2000]
    decimal_comma = len(_COMMA_LOCALE.findall(sample)) > len(_POINT_LOCALE.findall(sample))
    starts = scanning.words_in(text, numerals.STARTERS)
    for start in scanning.digit_runs(text):
        lead = _LEAD.search(text, max(start - 10, 0), start)
        starts += [lead.start(), start] if lead else [start]
    previous, position = None, 0
    for found in scanning.matches(_AMOUNT, text, starts):
        if found.start() < position or len(found[0]) > 100:
            continue
        amount = _amount(text, found, decimal_comma)
        position = amount.end
        # In "10 to 15 million", the first borrows from the second.
        if previous and previous.form != "year" and _RANGE.fullmatch(text, previous.end, amount.start):
            if previous.scale == 1 and amount.scale != 1 and previous.written <= amount.written:
                previous.others, previous.scale = (previous.written,), amount.scale
            previous.unit, previous.noun = previous.unit or amount.unit, amount.noun
        if previous:
            yield previous
        previous = amount if math.isfinite(amount.value) else None
    if previous:
        yield previous


def _amount(text: str, found: re.Match[str], decimal_comma: bool) -> Amount:
    digits, currency, (start, end) = found["digits"], found["currency"], found.span()
    numeral = numerals.of_digits(digits, decimal_comma) if digits else numerals.of_words(found["words"])
    amount = Amount(start, end, numeral.value, numeral.step, unit=UNITS.get(currency.lower()) if currency else None)
    before = text[max(start - 2, 0) : found.start("digits" if digits else "words")]
    amount.negative = bool(
        re.search(r"(?<!\w)[-−]\W{0,3}$", before)
        or ("(" in before[-2:] and text[end : end + 2].lstrip().startswith(")"))
    )
    if (scale := _SCALE.match(text, end)) and _is_scale(scale, text, bool(currency)):
        amount.scale, amount.end = SCALES[scale["scale"].lower()], scale.end()
    unit = _UNIT.match(text, amount.end)
    if unit and (named := UNITS.get(unit["unit"].lower())) and (not currency or named.dimension in CURRENCIES):
        amount.unit, amount.end = amount.unit or named, unit.end()
    if numeral.other is not None:
        amount.others = (numeral.other * amount.scale,)
    suffix = _SUFFIX.match(text, amount.end)
    if not digits:
        amount.form = "words"
    elif suffix and suffix["ordinal"] and amount.end == end:
        amount.form, amount.end = "ordinal", suffix.end()
    elif suffix and suffix["other"] and not currency:
        amount.form = "name"
    elif digits.isdecimal() and len(digits) == 4 and 1800 <= amount.value <= 2100 and not amount.unit:
        amount.form = "year"
    amount.noun = (suffix["noun"] or "").lower().removesuffix("s") if suffix else ""
    return amount


def _is_scale(found: re.Match[str], text: str, currency: bool) -> bool:
    """One letter is a scale only in 50K, 5M or $5m; 5 m is metres."""
    name = found["scale"]
    if name.lower() not in ("k", "m", "mm", "b", "t"):
        return name.lower() in SCALES
    attached, money = (
        found.start("scale") == found.start(),
        text[found.end() : found.end() + 2].strip()[:1] in ("€", "$"),
    )
    return currency or money or (attached and name in ("k", "K", "M", "B")) or name == "M"
