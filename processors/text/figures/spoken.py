"""Times of day as people say them: "a quarter past five", "six pm", "at 4 in the afternoon"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from processors.text.figures.numerals import ENGLISH

_HOURS = {name: hour for hour, name in enumerate(ENGLISH[:13]) if hour}
_MINUTES = {"fifteen": 15, "thirty": 30, "forty five": 45, "forty-five": 45}
_SIGN = re.compile(
    r"quarter [pt]|half past|clock|in the (?:morning|afternoon|evening|night)|at night|[enorx] [ap]\.?m\b"
)
_SPOKEN = re.compile(
    rf"""(?P<preposition>^|\b(?:at|for|by|around|until)\s)?
        (?P<time>\b(?:(?P<part>quarter\s(?:past|to)|half\spast)\s)?
        (?<![\d.,:$€£])(?P<hour>1[0-2]|[1-9]|{"|".join(_HOURS)})(?:\s(?P<minute>{"|".join(_MINUTES).replace(" ", "[ ]")}))?\b
        (?![.,:]\d)(?P<clock>\s?o['’"]clock)?
        (?:\s?(?P<half>[ap])\.?m\b|\s(?:in\sthe|at)\s(?P<daypart>morning|afternoon|evening|night)\b)?)""",
    re.IGNORECASE | re.VERBOSE,
)
_PARTS = {"quarter past": 15, "half past": 30, "quarter to": -15}


def times(text: str) -> Iterator[tuple[int, int, list[int]]]:
    """Each time's place and readings, in minutes since midnight. "Sold 4 in the morning" is no time."""
    for found in _SPOKEN.finditer(text) if _SIGN.search(text.lower()) else ():
        part, hour, daypart = (" ".join((found[name] or "").lower().split()) for name in ("part", "hour", "daypart"))
        is_placed = daypart and (found["preposition"] is not None or found["minute"])
        is_quarter = part == "quarter to" and not (found["clock"] or found["half"] or daypart or found["preposition"])
        if is_quarter or not (part or found["clock"] or is_placed or (found["half"] and hour in _HOURS)):
            continue
        minute = int(_HOURS.get(hour, hour)) % 12 * 60 + _PARTS.get(
            part, _MINUTES.get((found["minute"] or "").lower(), 0)
        )
        half = (found["half"] or {"morning": "a", "afternoon": "p", "evening": "p"}.get(daypart, "ap")).lower()
        yield *found.span("time"), [(minute + 720 * (one == "p")) % 1440 for one in half]
