"""Scale words, currencies and units, as tables."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from processors.text.figures import locales


class Unit(NamedTuple):
    dimension: str
    factor: float = 1
    offset: float = 0

    def to_base(self, value: float) -> float:
        return value * self.factor + self.offset

    def from_base(self, value: float) -> float:
        return (value - self.offset) / self.factor

    @property
    def is_physical(self) -> bool:
        return self.dimension not in (*CURRENCIES, "percent", "duration")

    def converts_to(self, other: Unit | None) -> bool:
        return other is not None and other != self and other.dimension == self.dimension


PERCENT = Unit("percent")

SCALES = locales.SCALES | {
    name: scale
    for scale, names in {
        1e3: "k thousand thousands tsd 千",
        1e5: "lakh lakhs",
        1e6: "m mm mn mln mio mil million millions 百万 백만",
        1e7: "crore crores 千万 천만",
        1e9: "b bn bln md mds mrd billion billions",
        1e12: "t tn trn trillion trillions",
    }.items()
    for name in names.split()
}

_CURRENCIES = {
    "dollar": "$|us$|usd|cad|aud|nzd|sgd|hkd|mxn|dollar|dollars|bucks",
    "euro": "€|eur|euro|euros",
    "pound": "£|gbp",
    "yen": "¥|jpy|cny|rmb|yen|yuan|元|円",
    "rupee": "₹|inr|rupee|rupees",
    "franc": "chf|franc|francs|franken",
    "krone": "sek|nok|dkk|czk|kr",
    "won": "krw|원",
    "real": "brl|reais",
    **{code: code for code in ("pln", "zar", "aed", "rub", "try", "ils", "php", "twd", "vnd")},
}
_CURRENCY_OF = {name: currency for currency, names in _CURRENCIES.items() for name in names.split("|")}
CURRENCIES = frozenset(_CURRENCIES)
CODES = {name: name for names in _CURRENCIES.values() for name in names.split("|") if len(name) == 3 and name.isalpha()}
CODES |= {"us$": "usd", "yen": "jpy", "円": "jpy", "yuan": "cny", "rmb": "cny", "元": "cny", "원": "krw"}
CODES |= {symbol: code for symbol, code in locales.CURRENCY_SYMBOLS.items() if symbol not in "$¥"}

_MEASURES: dict[str, dict[float, str]] = {
    **{currency: {1: names} for currency, names in _CURRENCIES.items()},
    "percent": {
        1: "%|％|percent|per cent|pct|prozentpunkte|percentage point|percentage points|pp|ppt",
        0.01: "bp|bps|basis point*",
    },
    "length": {
        0.001: "mm|millimeter*|millimetre*",
        0.01: "cm|centimeter*|centimetre*",
        0.0254: "inch|inches",
        0.3048: "ft|foot|feet",
        0.9144: "yd|yard*",
        1: "m|meter*|metre*",
        1000: "km|kilometer*|kilometre*",
        1609.344: "mi|mile*",
    },
    "area": {
        0.092903: "sq ft|sqft|square foot|square feet",
        1: "m²|m2|sqm|square meter*|square metre*",
        4046.86: "acre*",
        1e4: "ha|hectare*",
        1e6: "km²|km2|sq km|square kilometer*|square kilometre*",
        2589988: "sq mi|square mile*",
    },
    "mass": {
        1e-6: "mg|milligram*",
        0.001: "g|gram*",
        0.0283495: "oz|ounce*",
        0.453592: "lb|lbs",
        1: "kg|kilo*|kilogram*",
        1000: "tonne*|ton*",
    },
    "volume": {0.001: "ml|milliliter*|millilitre*", 0.01: "cl", 1: "l|liter*|litre*", 3.78541: "gal|gallon*"},
    "duration": {
        0.001: "ms|millisecond*",
        1: "sec*|second*",
        60: "min*|minute*",
        3600: "h|hr*|hour*",
        86_400: "day*",
        604_800: "week*",
        2_629_800: "month*",
        31_557_600: "yr*|year*|ans|année*",
    },
    "speed": {1: "km/h|kph|kmh", 1.609344: "mph|miles per hour", 1.852: "kn|kts|knot*", 3.6: "m/s"},
    "data": {
        1: "byte*",
        1e3: "kb",
        1e6: "mb",
        1e9: "gb",
        1e12: "tb",
        2**10: "kib",
        2**20: "mib",
        2**30: "gib",
        2**40: "tib",
    },
    "power": {1: "w|watt*", 1e3: "kw", 1e6: "mw", 1e9: "gw"},
    "energy": {1: "kwh", 1e3: "mwh", 1e6: "gwh", 1e9: "twh"},
}
"""A name that ends in * may take an s."""

UNITS = {
    spelling: Unit(dimension, factor)
    for dimension, factors in _MEASURES.items()
    for factor, names in factors.items()
    for name in names.split("|")
    for spelling in (name.rstrip("*"), name.replace("*", "s"))
}
UNITS |= dict.fromkeys(("°c", "° c", "℃", "celsius", "degrees celsius", "degrees c"), Unit("temperature"))
UNITS |= dict.fromkeys(
    ("°f", "° f", "℉", "fahrenheit", "degrees fahrenheit", "degrees f"), Unit("temperature", 5 / 9, -160 / 9)
)
UNITS |= dict.fromkeys(("cent", "cents"), Unit("dollar", 0.01))
UNITS |= dict.fromkeys(("pound", "pounds"), UNITS["lb"])
UNITS |= {symbol: Unit(_CURRENCY_OF[code]) for symbol, code in locales.CURRENCY_SYMBOLS.items() if code in _CURRENCY_OF}
UNITS = {name: UNITS[short] for name, short in locales.UNIT_NAMES.items()} | UNITS
del UNITS["try"], UNITS["php"]  # more often a verb and a language

ALIKE = {
    dimension: {unit for unit in UNITS.values() if unit.dimension == dimension} for dimension, _, _ in UNITS.values()
}
"""The units of each dimension."""

_IN_KEYS = {"s": UNITS["sec"], "c": UNITS["°c"], "f": UNITS["°f"], "percentage": PERCENT, "pct": PERCENT}


_SCALE_NOTE = re.compile(
    r"(?:[$€£(_]|in |en |usd|eur|gbp|unit)\W{0,3}(thousands?|[mb]illions?|milliards?|milliers|bn|mn|[kmb]|000)(?![a-z\d])"
)


def scales_named(text: str) -> set[float]:
    """Those that a heading such as "in millions" gives to bare numbers."""
    return {SCALES.get(name, 1e3) for name in _SCALE_NOTE.findall(text.lower())}


_BRACKETED_UNIT = re.compile(r"\(([^()]{1,12})\)\s*$|(%)")


def of_heading(heading: str) -> str | None:
    """The name of the unit that a column's heading has in brackets at its end."""
    found = _BRACKETED_UNIT.search(heading)
    return name if found and (name := (found[1] or found[2]).lower()) in UNITS else None


def name_of(unit: Unit | None) -> str:
    """Its first English name."""
    return next((name for name, own in UNITS.items() if own == unit and name not in locales.UNIT_NAMES), "")


def any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(map(re.escape, names), key=lambda name: (-len(name), name)))


def comparable(one: Unit | None, other: Unit | None) -> bool:
    """Whether the same number in each may be the same amount."""
    if one is None or other is None or one == other:
        return True
    return {one.dimension, other.dimension} == {"pound", "mass"}  # 5 pounds


@lru_cache(maxsize=4096)
def of_key(name: str) -> Unit | None:
    """The unit that ends a field's name, as in `duration_s` or `price_usd`."""
    name, per, divisor = name.partition("_per_")
    _, joined, last = name.rpartition("_")
    if per:
        return UNITS.get(f"{last}/{divisor[:1]}") or UNITS.get(last)
    if last in ("pp", "bp"):  # per person, blood pressure
        return None
    if inner := re.search(r"(?:^|_)(seconds|minutes|hours|days|weeks|months)_", name):
        return UNITS[inner[1]]
    if last in ("min", "year", "month", "week", "day", "hour", "m") and not name.startswith(
        ("dur", "dist", "length", "height")
    ):
        return None  # a minimum, a date's part, or millions
    return _IN_KEYS.get(last) or UNITS.get(last) if joined or len(last) > 2 else None
