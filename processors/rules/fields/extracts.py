"""Objects that were filled in from the text of search results, where a value has no column to be held to."""

from __future__ import annotations

import re

from processors.claims.fields import FieldClaim
from processors.evidence import cells
from processors.evidence.entities import Entity
from processors.evidence.view import Evidence
from processors.rules.fields import agreement
from processors.rules.fields.matching import Matcher
from processors.text.data import Datum
from processors.text.figures import Amount, comparison

_A_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,3}")
_PEERS, _NEIGHBOURS = 12, 50


def owner(claim: FieldClaim, records: list[Entity], matcher: Matcher, evidence: Evidence) -> Entity | None:
    """The neighbour whose text has this value, where its own has not and each peer's value is in that peer's own.

    Any other call that worked may have said more of this one, so the search must be the only one.
    """
    said, own = claim.datum, records[0]
    if (
        not _is_telling(said)
        or _has(own, said)
        or any(seen.backs and seen.index is not own.call for seen in evidence.observations[-20:])
    ):
        return None
    copied = [
        any(_has(record, ours.datum) for record in matcher.records(peer)[:1])
        for peer in claim.item.peers[:_PEERS]
        for ours in peer.fields
        if ours.datum.path == said.path and ours is not claim
    ]
    if len(copied) < 2 or not all(copied):
        return None
    return next((other for other in own.peers[:_NEIGHBOURS] if _has(other, said)), None)


def _is_telling(datum: Datum) -> bool:
    """A date, a figure that is no small count, or a name of several words."""
    if figures := agreement.figures_of(datum):
        return not any(isinstance(one, Amount) and one.is_count for one in figures)
    return _A_NAME.fullmatch(str(datum.value)) is not None


def _has(entity: Entity, datum: Datum) -> bool:
    texts = [str(one.value)[:5000] for one in entity.data[:40]]
    if not (figures := agreement.figures_of(datum)):
        return any(str(datum.value).casefold() in text.casefold() for text in texts)
    return any(comparison.same(held, figures[0]) for text in texts for held in cells.of_text(text))
