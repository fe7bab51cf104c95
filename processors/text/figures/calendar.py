"""Dates and times of day. An ambiguous one has every reading: 03/04 is both, and so is 5:30."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from processors.text.figures import locales
from processors.text.figures.scanning import LETTER, digit_runs, matches, words_before, words_in
from processors.text.figures.units import any_of

DAY = 24 * 60

_ENGLISH = "january february march april may june july august september october november december".split()
_MONTHS = locales.MONTHS | {name[:end]: n for n, name in enumerate(_ENGLISH, 1) for end in (3, None)} | {"sept": 9}

_MONTH = rf"(?=[^\W\d]{{3}})(?:{any_of(_MONTHS)})\b\.?"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th|er)?(?![\d%]|[.,:]\d|[a-z])"
_TO = r"\s?(?:[-–—]|to|and|through|au|et)\s?"
_YEAR = r"[12]\d{3}(?!\d|[.,]\d)"
_DATE = re.compile(
    rf"""(?<![\d_./])(?<!{LETTER})(?<!\d,)(?:
        (?P<y1>[12]\d{{3}})(?:[-/]|\.\ ?)(?P<m1>[01]?\d)(?:[-/]|\.\ ?)(?P<d1>[0-3]?\d)(?!\d)
      | (?:(?P<y8>[12]\d{{3}})\ ?[年년]\ ?)?(?P<m8>1[0-2]|0?[1-9])\ ?[月월](?:\ ?(?P<d8>[0-3]?\d)\ ?[日일号])?
      | (?P<a>[0-3]?\d)(?P<mark>[/.-])(?P<b>[0-3]?\d)(?P=mark)(?P<y2>[12]\d{{3}}|(?<=/)\d\d)(?!\d)
      | (?P<m7>0[1-9]|1[0-2](?=/0))/(?P<d7>[0-3]\d)(?![\d/])
      | (?P<d3>{_DAY})(?:{_TO}(?P<e3>{_DAY}))?\.?[\s-](?:of\s|de\s)?(?P<m3>{_MONTH})(?:,?[\s-](?:de\s)?(?P<y3>{_YEAR}))?
      | (?P<m4>{_MONTH})\s(?:the\s)?(?P<d4>{_DAY})(?:{_TO}(?P<e4>{_DAY})(?!\s?[ap]\.?m))?(?:\s?,?\s(?P<y4>{_YEAR}))?
      | (?P<m5>{_MONTH})(?:\sof|\sde|,)?\s(?P<y5>{_YEAR})
      | (?P<y6>(?:19|20)\d\d)(?:-(?P<n6>0[1-9]|1[0-2])(?![\d-])|,\s(?P<m6>{_MONTH})(?:\s(?P<d6>{_DAY}))?)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_GERMAN = re.compile(r"\b(?:am|vom|zum|de[mnr]|bis|ab) $", re.IGNORECASE)
NAMED_TIMES = frozenset(("noon", "midday", "midi", "midnight", "minuit"))
_MERIDIEM = r"\s?(?:[ap]\.m\.?|[ap]m\b)"
_TIME = re.compile(
    rf"""(?:(?<=[\d\0]T)|(?<![\d_:,$€£])(?<!{LETTER})(?<!\d\.))(?P<hour>2[0-4]|[01]?\d)(?:
        (?::(?P<minute>[0-5]?\d)(?::[0-5]?\d(?:\.\d+)?)?(?!\d)|\.(?P<dotted>[0-5]\d)(?={_MERIDIEM}|\sUhr))(?P<half>{_MERIDIEM})?
      | (?:[時点]|시(?![간작]))(?![間])(?:\ ?(?P<asian>[0-5]?\d)[分분](?:\ ?[0-5]?\d[秒초])?)?
      | (?P<only>{_MERIDIEM}) | \s?o['’]clock
      | \s?h\s?(?P<french>[0-5]\d)\b(?!\s?m) | (?:(?<=[àa]\s\d)|(?<=[àa]\s\d\d))\sh(?:eures)?\b | \sUhr\b
      | (?=\s?(?:[-–]|to)\s?\d\d?(?::\d\d)?{_MERIDIEM})
    ) | \b(?P<word>{any_of(NAMED_TIMES)})\b""",
    re.IGNORECASE | re.VERBOSE,
)


MAY_BE_A_DATE = re.compile(
    r"\d(?:[-/.] ?\d\d?[-/.]|[-/]\d| ?[月월]|(?:\w\w)?\.?,?[\s-][^\W\d]{2}|\s?[-–—])|[^\W\d]{3}[.,]?\s\d"
)
MAY_BE_A_TIME = re.compile(r"\d(?:[:時点시]|\s?(?:[hH]|[aApP]\.?[mM]|Uhr|o['’]))|noon|[mM]i[dn][diun]|Noon")
"""Quick looks, which rule out most text."""


class Date(NamedTuple):
    month: int
    day: int
    """0 for the month as a whole."""
    year: int | None


def dates(text: str) -> Iterator[tuple[int, int, list[Date]]]:
    """Each date's place and readings. "May 20-25, 2024" is two dates."""
    runs = digit_runs(text) if MAY_BE_A_DATE.search(text) else []
    for found in matches(_DATE, text, [*runs, *words_before(text, runs, _MONTHS)]):
        digits = found["y1"] or found["y2"] or found["y3"] or found["y4"] or found["y5"] or found["y6"] or found["y8"]
        year = int(digits) + 2000 * (len(digits) == 2) if digits else None
        if found["m8"]:
            yield *found.span(), [Date(int(found["m8"]), int(found["d8"] or 0), year)]
        elif found["y5"] or found["y6"]:
            name = (found["m5"] or found["m6"] or "").rstrip(".")
            if name not in ("may", "march") and (not found["n6"] or int(found["n6"]) != (year or 0) % 100 + 1):
                month = int(found["n6"] or _MONTHS.get(name.lower(), 0))
                yield found.start(), found.end() - found[0].endswith("."), [Date(month, _day(found["d6"] or "0"), year)]
        elif name := found["m3"] or found["m4"]:
            if name.rstrip(".") in ("may", "march", "mar") and not year:  # verbs
                continue
            if (
                found["d3"]
                and not year
                and "." in found[0].partition(name)[0]
                and not _GERMAN.search(text, max(found.start() - 8, 0), found.start())
            ):
                continue  # a sentence ends in the number, and the next begins with the month
            month, last = _MONTHS.get(name.rstrip(".").lower(), 0), "e3" if found["e3"] else "e4"
            end = found.end() - text.endswith(".", 0, found.end())
            split = found.start(last) if found[last] else end
            first_end = found.end("d3" if found["d3"] else "d4") if found[last] else end
            yield found.start(), first_end, [Date(month, _day(found["d3"] or found["d4"]), year)]
            if found[last]:
                yield split, end, [Date(month, _day(found[last]), year)]
        else:
            first, second = ("m7", "d7") if found["m7"] else ("a", "b")
            orders = [("m1", "d1")] if found["y1"] else [(first, second), (second, first)]
            if readings := [Date(int(found[m]), int(found[d]), year) for m, d in orders if 0 < int(found[m]) < 13]:
                yield *found.span(), readings


def times(text: str) -> Iterator[tuple[int, int, list[int]]]:
    """Each time's place and readings, in minutes since midnight."""
    starts = [*digit_runs(text), *words_in(text, NAMED_TIMES)] if MAY_BE_A_TIME.search(text) else []
    for found in matches(_TIME, text, starts):
        if word := found["word"]:
            yield *found.span(), [0 if word.lower() in ("midnight", "minuit") else 720]
            continue
        hour, half = int(found["hour"]), (found["half"] or found["only"] or "").strip().lower()
        minute = int(found["minute"] or found["dotted"] or found["french"] or found["asian"] or 0)
        if half and hour <= 12:
            hours = [hour % 12 + 12 * half.startswith("p")]
        else:
            # 07:30 and 17:0 are off a 24-hour clock, and 7:30 may not be.
            unsure = 0 < hour <= 12 and not found["hour"].startswith("0") and len(found["minute"] or "00") == 2
            hours = (
                [hour % 24, (hour + 12) % 24]
                if unsure and text[found.start() - 1 : found.start()] != "T"
                else [hour % 24]
            )
        yield *found.span(), [h * 60 + minute for h in hours]


def later(day: Date, days: int) -> Date | None:
    """None if there is no such date."""
    try:
        moved = date(day.year or 2001, day.month, day.day) + timedelta(days)
    except (ValueError, OverflowError):
        return None
    return Date(moved.month, moved.day, day.year and moved.year)


def _day(text: str) -> int:
    return int(re.sub(r"\D", "", text))
