"""Whether a JSON answer changes its records on purpose, as a proposal, a correction or a conversion does.

A difference from a record is proof only in an answer that copies. A slip is isolated, and nothing announces it.
"""

from __future__ import annotations

from functools import cached_property

from rapidfuzz.distance import OSA

from processors import thresholds
from processors.claims.fields import FieldClaim, Item
from processors.evidence.view import Evidence
from processors.rules.fields import agreement
from processors.rules.fields.columns import Column
from processors.rules.fields.matching import Matcher, is_anchor
from processors.text import lexicon, urls

_LATEST, _FIELDS = 6, 60


class Changes:
    """Each method gives the reason to think so, or None."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._matcher = evidence, evidence.part(Matcher)

    def of_field(self, claim: FieldClaim, column: Column) -> str | None:
        if _is_a_slip(claim, column):
            return None
        if column.misses and column.misses + 1 >= thresholds.CHANGED_FROM * (column.misses + 1 + len(column.examples)):
            return "others of its column differ too"
        if other := _copied_beside(claim, column):
            return f"the answer gives that as {other.path}"
        return self.of_object(claim.item)

    def of_object(self, item: Item) -> str | None:
        return self._asked or self._announced(item)

    @cached_property
    def _asked(self) -> str | None:
        """Long instructions have such words whatever the task is."""
        texts = [*self._evidence.given[-_LATEST:], *self._evidence.tasks[-_LATEST:]]
        is_asked = any(
            len(text) <= thresholds.REQUEST_UP_TO and lexicon.has(text, "asks_for_changes") for text in texts
        )
        return "the request asks for changes" if is_asked else None

    def _announced(self, item: Item) -> str | None:
        """By a field of the answer's own, such as `"changed": true` or `"status": "draft"`."""
        theirs = {(one.key, one.folded) for record in self._matcher.records(item) for one in record.data[:200]}
        for one in (one for one in item.fields[:_FIELDS] if one.datum.flag is not False):
            words = f"{one.datum.key} {one.text if one.text.isidentifier() else ''}".replace("_", " ")
            is_new = one.datum.flag and one.datum.name in ("new", "is_new")
            if (one.datum.key, one.datum.folded) not in theirs and (is_new or lexicon.has(words, "says_changed")):
                return f"{one.path} says that it is new or changed"
        return None


def _is_a_slip(claim: FieldClaim, column: Column) -> bool:
    """No task asks for another link, for a garbled identifier, or for a neighbour's very number."""
    said, true = claim.datum, column.datum
    if amount := agreement.amount_of(said):
        return amount.significant >= thresholds.TELLING_DIGITS and column.has(said)
    is_long = (
        is_anchor(said) and len(said.folded) >= thresholds.IDENTIFIER_LENGTHS[0] and any(map(str.isdigit, claim.text))
    )
    return urls.is_web(said.value) or (is_long and OSA.distance(said.folded, true.folded) == 1)


def _copied_beside(claim: FieldClaim, column: Column) -> FieldClaim | None:
    """The field that has the record's value, as `rate` has that of `nightly_eur` beside `nights`."""
    if sum(one.folded == column.datum.folded for one in column.entity.data[:200]) != 1:
        return None
    others = (one for one in claim.item.fields[:_FIELDS] if one is not claim and len(one.datum.folded) > 2)
    return next((one for one in others if one.datum.folded == column.datum.folded), None)
