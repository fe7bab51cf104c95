"""Objects when a schedule has a time of day for only some of the weekdays that it is claimed for."""

from __future__ import annotations

from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.text import schedules
from processors.text.figures import Moment, comparison


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    if not (isinstance(claim.figure, Moment) and claim.figure.is_time and _day(value)):
        return None
    listed = [one for one in value.row.values if _day(one)]
    agreeing = {_day(one) for one in listed if comparison.same(one.figure, claim.figure)}
    claimed = schedules.days_of(f"{claim.before}{claim.text}{claim.after}", len(claim.before))
    if other := next((one for one in listed if _day(one) in claimed - agreeing), None):
        reason = f"{speaker(other.call)} gives {other.label.strip()} as {other.text}."
        return Ruling("misattributed", "weekday", reason, **place_of(other, evidence))
    return None


def _day(value: Value) -> str | None:
    return schedules.day_named(value.label.lower().rpartition(" ")[2])
