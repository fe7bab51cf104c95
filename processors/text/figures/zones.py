"""Time zones, as the offsets from UTC in minutes that a name may stand for."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

Offsets = tuple[int, ...]

# People write the winter name all year, so it has both offsets. Some names belong to several places.
_NAMED: dict[str, Offsets] = {
    name: tuple(round(hours * 60) for hours in offsets)
    for names, offsets in {
        "UTC GMT Z": (0,),
        "ET EST Eastern": (-5, -4),
        "EDT": (-4,),
        "CT Central": (-6, -5),
        "CST": (-6, -5, 8),
        "CDT": (-5,),
        "MT MST Mountain": (-7, -6),
        "MDT": (-6,),
        "PT PST Pacific": (-8, -7),
        "PDT": (-7,),
        "HST": (-10,),
        "BRT": (-3,),
        "WET": (0, 1),
        "BST WEST WAT": (1,),
        "CET": (1, 2),
        "CEST SAST": (2,),
        "EET": (2, 3),
        "EEST MSK EAT": (3,),
        "GST": (4,),
        "IST": (5.5, 1, 2),
        "ICT WIB": (7,),
        "SGT HKT AWST PHT": (8,),
        "JST KST": (9,),
        "AEST AET": (10, 11),
        "AEDT": (11,),
        "NZST NZT": (12, 13),
        "NZDT": (13,),
    }.items()
    for name in names.split()
}
_NAME = "|".join(sorted(_NAMED, key=len, reverse=True))
_OFFSET = r"(?P<sign>[+−-])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?(?!\d)"
_AFTER_A_TIME = re.compile(
    rf"\**(?: ?\(?(?:UTC|GMT) ?|(?<=:\d\d:\d\d) ?(?=.\d\d)|(?<=\.\d{{3}})|(?<=\.\d{{6}})|(?<=T\d\d:\d\d)){_OFFSET}(?!:)"
)
_NAME_AFTER = re.compile(rf"\**(?: ?(?:[-–]|to) ?\d\d?(?::\d\d)? ?(?:[AaPp][Mm])?)?\** ?\(?({_NAME})\b")
_ANYWHERE = re.compile(
    rf"\b(?:(?:UTC|GMT) ?{_OFFSET}|(?P<name>{_NAME})\b"
    r"|(?P<place>(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific|US)(?:/[A-Z][A-Za-z_]+){1,2}))"
)


def after(text: str, position: int) -> tuple[Offsets, int]:
    """The zone that is written after a time, if one is, and where its digits end."""
    if found := _AFTER_A_TIME.match(text, position):
        return (_minutes(found),), found.end()
    return _NAMED[found[1]] if (found := _NAME_AFTER.match(text, position)) else (), position


def named_in(text: str) -> set[int]:
    offsets: set[int] = set()
    for found in _ANYWHERE.finditer(text):
        offsets.update(
            _NAMED[found["name"]]
            if found["name"]
            else _of_place(found["place"])
            if found["place"]
            else [_minutes(found)]
        )
    return offsets


def _of_place(name: str) -> Offsets:
    """In winter and in summer."""
    try:
        zone = ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError):
        return ()
    return tuple(zone.utcoffset(datetime(2025, month, 1)) // timedelta(minutes=1) for month in (1, 7))  # type: ignore[operator]


def _minutes(found: re.Match[str]) -> int:
    return (int(found["hours"]) * 60 + int(found["minutes"] or 0)) * (1 if found["sign"] == "+" else -1)
