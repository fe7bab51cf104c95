"""Other languages' words for months, scales, units and currencies, from the Unicode CLDR data that Babel ships.

Short words in Latin script are left out, since they are often English ones too: "set", "out" and "ago" are months somewhere.
"""

from __future__ import annotations

import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import localedata

LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "pl", "ru", "tr", "ja", "ko", "zh", "zh_Hant")

_UNITS = {
    "ms": "duration-millisecond",
    "sec": "duration-second",
    "min": "duration-minute",
    "h": "duration-hour",
    "day": "duration-day",
    "week": "duration-week",
    "month": "duration-month",
    "year": "duration-year",
    "m": "length-meter",
    "km": "length-kilometer",
    "g": "mass-gram",
    "kg": "mass-kilogram",
    "l": "volume-liter",
    "%": "concentr-percent",
}
_SHORTEST = 4

MONTHS: dict[str, int] = {}
SCALES: dict[str, float] = {}
UNIT_NAMES: dict[str, str] = {}
"""Each name, with the unit's English abbreviation."""
CURRENCY_SYMBOLS: dict[str, str] = {}
"""Each symbol, with its ISO code."""


def _data(language: str) -> dict[str, Any]:
    """Read past Babel's own cache, which would keep some megabytes for each language."""
    found: dict[str, Any] = pickle.loads(Path(localedata.resolve_locale_filename(language)).read_bytes())
    return found


def _word(pattern: str) -> Iterator[str]:
    """The words after the number, in a pattern such as `{0} Minuten` or `0万`."""
    found = re.fullmatch(r"(?:\{0\}|0)\s?([^\W\d_]+(?:\s[^\W\d_]+)?)", pattern)
    if found and (len(found[1]) >= _SHORTEST or not found[1].isascii()):
        yield " ".join(found[1].lower().split())


def _add(data: dict[str, Any]) -> None:
    for widths in data["months"].values():
        MONTHS.update(
            {
                name.lower(): number
                for number, name in widths.get("wide", {}).items()
                if name < "\u3000" and name.isalpha()
            }
        )
    for by_plural in data["compact_decimal_formats"].values():
        for patterns in by_plural.values():
            SCALES.update({word: float(size) for size, one in patterns.items() for word in _word(one.pattern)})
    for short, unit in _UNITS.items():
        for length in ("long", "short"):
            patterns = data["unit_patterns"].get(unit, {}).get(length, {})
            UNIT_NAMES.update({word: short for form, one in patterns.items() if form != "per" for word in _word(one)})


for _language in LANGUAGES:
    _add(_data(_language))
for _language in ("pl", "ru", "tr", "en"):
    CURRENCY_SYMBOLS |= {
        symbol.lower(): code.lower()
        for code, symbol in _data(_language)["currency_symbols"].items()
        if not symbol.isascii() or "$" in symbol
        if len(symbol) < _SHORTEST and (_language == "en" or code in ("PLN", "RUB", "TRY"))
    }
