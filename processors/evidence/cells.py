"""The figures in one leaf of a result, read with what its key says: a unit, an id, an epoch, a currency."""

from __future__ import annotations

import html
import re
from datetime import UTC, datetime
from functools import lru_cache

from processors.evidence.fields import is_serial
from processors.text import identifiers, urls
from processors.text.figures import Amount, Figure, Moment, blanked, figures, units
from processors.text.figures.calendar import Date

MEASURE = "measure_"
"""Put before the key of a column of amounts."""

_ISO_DURATION = re.compile(r"P(?=T?\d)(?:(\d{1,4})D)?(?:T(?:(\d{1,4})H)?(?:(\d{1,4})M)?(?:(\d{1,6})S)?)?")
_PYTHON_DATE = re.compile(
    r"(?:datetime\.)?date(?:time)?\((\d{4}), (\d\d?), (\d\d?)(?:, (\d\d?), (\d\d?))?([^()]*(?:\([^()]*\))?)\)"
)
_LAST_STEP = re.compile(r"(?<=[a-z]/)\d{2,12}$")
_ASSIGNED = re.compile(r"\b([a-z]\w*_[a-z]+)(?:=\"?|>)$")
"""As in a log line or XML: `p95_ms=8400`."""
_LASTING = re.compile(r"\b(?:duration|elapsed|took|time|age)[=: ]{1,2}[\d.]+m$", re.IGNORECASE)
_COMPACT_DATE = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_COMPACT_TIME = re.compile(r"([01]\d|2[0-3])([0-5]\d)(?:[0-5]\d)?")
_TIME_KEY = re.compile(r"time$|(?:^|_)(?:tm|hour|clock|departs|arrives|opens|closes)$")
_DECIMAL = re.compile(r"-?(?:\d{1,15}\.(?!\d{3}$)\d{1,15}|\d{1,3})")
_NAMED = re.compile(r"[A-Za-z]{1,8}-\d{1,3}")
_ENTITY = re.compile(r"&#?\w{2,8};")
_EPOCH_KEY = re.compile(
    r"time|date|_at$|_on$|(?:^|_)(?:ts|dt|exp|iat|start|end|due)$|created|updated|modified|expir|sunrise|sunset"
)
_EPOCH = re.compile(r"[1-3]\d{9}(?:\d{3}){0,3}(?:\.\d+)?")
_MONEY_KEY = re.compile(
    r"amount|price|total|cost|fee|balance|revenue|salary|fare|rent|tax|paid|due|premium|refund|charge"
)


def readable(text: str, key: str) -> str:
    """With HTML entities, ISO 8601 durations, Python's dates and epochs spelled out."""
    if duration := _ISO_DURATION.fullmatch(text):
        parts = zip(duration.groups(), ("days", "hours", "minutes", "seconds"), strict=True)
        return " ".join(f"{number} {unit}" for number, unit in parts if number)
    if len(text) < 30 and _EPOCH.fullmatch(text) and _EPOCH_KEY.search(key):
        return f"{datetime.fromtimestamp(int(text[:10]), UTC):%Y-%m-%dT%H:%M:%SZ} {text}"
    if "date(" in text or "datetime(" in text:
        text = _PYTHON_DATE.sub(_iso, text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def is_a_moment(digits: str, key: str) -> bool:
    """Whether a bare number is also a date or a time: an epoch, 20250318, or 133253 under a time's key."""
    if len(digits) > 9:
        return _EPOCH_KEY.search(key) is not None and _EPOCH.fullmatch(digits) is not None
    return len(digits) > 3 and _compact(digits, key) is not None


def _compact(digits: str, key: str) -> list[Date] | list[int] | None:
    if day := _COMPACT_DATE.fullmatch(digits):
        return [Date(int(day[2]), int(day[3]), int(day[1]))]
    clock = _COMPACT_TIME.fullmatch(digits) if _TIME_KEY.search(key) else None
    return [int(clock[1]) * 60 + int(clock[2])] if clock else None


def of_number(number: float, key: str) -> Amount:
    decimals = 0 if isinstance(number, int) else len(f"{number:.10f}".rstrip("0").partition(".")[2])
    amount = Amount(0, 0, abs(number), 10.0**-decimals, sign=-(number < 0), is_plain=not decimals)
    if isinstance(number, int) and 1800 <= number <= 2100 and re.search("year|date|season|^fy$|^$", key):
        amount.form = "year"
    return _keyed(amount, key)


def of_text(text: str, key: str = "") -> list[Figure]:
    """The digits of a URL or a code are no figures, but for the number that ends a path, as a ticket's does."""
    if _DECIMAL.fullmatch(text):  # most cells of a large table
        step = 10.0 ** -len(text.partition(".")[2])
        is_negative = text.startswith("-")
        plain = Amount(is_negative, len(text), abs(float(text)), step, sign=-is_negative, is_plain=step == 1)
        return [_keyed(plain, key)]
    places = [*(urls.find(text) if "://" in text else ()), *identifiers.find(text)]
    found = figures(blanked(text, places) if places else text)
    for amount in (one for one in found if isinstance(one, Amount)):
        _read_in_place(amount, text, key)
    found += [
        Moment(one.start, one.end, readings)
        for one in found
        if isinstance(one, Amount) and one.is_plain and (readings := _compact(text[one.start : one.end], key))
    ]
    numbered = (last for place in places if (last := _LAST_STEP.search(text, *place)))
    return [*found, *(Amount(*last.span(), float(last[0]), is_plain=True, form="serial") for last in numbered)]


def _read_in_place(amount: Amount, text: str, key: str) -> None:
    parts = text[amount.start : amount.end].split(" ")
    if len(parts) > 1 and parts[1].isdigit():  # 12 400, or two cells
        amount.others += tuple(float(part) for part in parts if part.isdecimal())
    near = max(amount.start - 40, 0)
    if text.endswith(("=", '"', ">"), 0, amount.start) and (assigned := _ASSIGNED.search(text, near, amount.start)):
        key = assigned[1]
    if key:
        _keyed(amount, key)
    if text[amount.end - 1] == "m" and _LASTING.search(text, near, amount.end):
        amount.unit = units.UNITS["minute"]
    if amount.is_plain and _NAMED.fullmatch(text):
        amount.form = "serial"


def give_unit(amount: Amount, key: str, name: str) -> None:
    """Gives an amount the currency or unit that its record names. Payment APIs count in cents, and do not say so."""
    if not (unit := units.UNITS.get(name)):
        return
    if key.endswith("value"):
        amount.unit = amount.unit or unit
    elif unit.dimension not in units.CURRENCIES:
        return
    elif amount.unit == units.UNITS["cent"]:
        amount.unit = unit._replace(factor=0.01)
    elif not amount.unit and _MONEY_KEY.search(key) and amount.is_quantity:
        amount.unit, amount.currency = unit, units.CODES.get(name)
        if amount.is_plain and amount.value >= 50 and unit.dimension not in ("yen", "won"):
            amount.others += (amount.value / 100,)


def _keyed(amount: Amount, key: str) -> Amount:
    unit, currency, serial = _said_by(key)
    if amount.form == "year" and (unit or key.startswith(MEASURE)):
        amount.form = "digits"
    if key.endswith("_micros"):  # millionths, as advertising and billing APIs count money
        amount.others += (amount.value / 1e6,)
    if serial and not amount.unit:
        amount.form = "serial"
    elif unit and not amount.unit:
        amount.unit, amount.currency = unit, currency
        if unit == units.PERCENT and amount.value <= 1:  # whatever the key says
            amount.others += (amount.value * 100,)
    return amount


@lru_cache(maxsize=4096)
def _said_by(key: str) -> tuple[units.Unit | None, str | None, bool]:
    return units.of_key(key), units.CODES.get(key.rpartition("_")[2]), is_serial(key)


def _iso(date: re.Match[str]) -> str:
    time = f"T{date[4]:0>2}:{date[5]:0>2}{'Z' * ('utc' in date[6].lower())}" if date[4] else ""
    return f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}{time}"
