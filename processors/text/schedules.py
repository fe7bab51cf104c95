"""The days of the week that a time of day is claimed for. "Open daily until 10 PM" is false if Sunday closes at 8."""

from __future__ import annotations

import re

WEEK = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
_RUN = rf"{_DAY}(?:\s?(?:through|thru|to|[-–])\s?{_DAY})?|week(?:day|end)s?"
_EVERY = r"daily|every ?day|(?:seven|7) days a week"
_DAYS = re.compile(rf"\b(?:(?:{_RUN})(?:(?:,? and |, |/| & )(?:on )?(?:{_RUN}))*|{_EVERY})\b", re.IGNORECASE)
_TIME = re.compile(r"\d(?::\d| ?[ap]\.?m)", re.IGNORECASE)
_QUALIFIED = re.compile(
    r"\b(?:except\w*|var(?:y|ies|ying)|extended|longer|shorter|most|some|closed|earl\w+|late\w*)\b", re.I
)


def day_named(label: str) -> str | None:
    """The day, if a field's label ends in one."""
    key = label.lower().rpartition(" ")[2]
    return key[:3] if key in WEEK or re.fullmatch(_DAY, key) else None


def days_of(sentence: str, position: int) -> set[str]:
    """Empty if the sentence names no day, or hedges."""
    before = sentence[:position].rpartition(";")[2]
    sentence = before + sentence[position:].partition(";")[0]
    named, first_time = list(_DAYS.finditer(sentence)), _TIME.search(sentence)
    if not named or not first_time or _QUALIFIED.search(sentence):
        return set()
    earlier = [found for found in named if found.start() < len(before)]
    later = named[len(earlier) :]
    # A sentence puts its days before their times, or after them. One that does both is left alone.
    leads, trails = named[0].start() < first_time.start(), not _TIME.search(sentence, named[-1].end())
    chosen = [] if leads == trails else earlier[-1:] if leads else later[:1]
    return _expanded(chosen[0][0].lower()) if chosen else set()


def _expanded(phrase: str) -> set[str]:
    days = set(WEEK) if re.fullmatch(_EVERY, phrase) else set()
    for run in re.findall(_RUN, phrase):
        if run.startswith("week"):
            days.update(WEEK[:4] if run.startswith("weekday") else ["sat"])  # Friday night and Sunday go either way
        else:
            ends = [WEEK.index(name[:3]) for name in re.findall(_DAY, run)]
            days.update(WEEK[(ends[0] + i) % 7] for i in range((ends[-1] - ends[0]) % 7 + 1))
    return days
