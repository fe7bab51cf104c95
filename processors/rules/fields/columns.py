"""Which value of a record a field is a copy of: the one that its peers copied, or the one of its name."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from processors.claims.fields import FieldClaim
from processors.evidence.entities import Entity
from processors.proposals.labels import GENERIC, mentions
from processors.rules.fields.agreement import is_copy, is_same_kind
from processors.rules.fields.matching import Matcher
from processors.text.data import Datum
from processors.text.figures.units import CODES

_PEERS = 12


class Column(NamedTuple):
    entity: Entity
    datum: Datum
    examples: list[tuple[Datum, Datum]]
    """Its peers' fields that are true copies from this column, each with its original."""
    misses: int
    """Its peers' fields that are not."""
    closeness: int
    """2 for the same name, 1 for a name that holds the other, else 0."""

    @property
    def is_copied(self) -> bool:
        return len(self.examples) > self.misses

    def has(self, said: Datum) -> bool:
        """Whether a row of the record's table has this value in the column."""
        cells = (one for peer in self.entity.peers[:200] for one in peer.data if one.path == self.datum.path)
        return any(one.folded == said.folded for one in cells)


def column_of(claim: FieldClaim, records: list[Entity], matcher: Matcher) -> Column | None:
    """None unless one column fits best."""
    pairs = [
        (field.datum, matcher.records(peer))
        for peer in [peer for peer in claim.item.peers[: _PEERS + 1] if peer is not claim.item]
        for field in peer.fields
        if field.datum.path == claim.datum.path and matcher.records(peer)
    ]
    found = []
    for entity in records[:6]:
        for datum in (
            one for one in entity.data[:200] if is_same_kind(claim.datum, one) and not isinstance(one.path[-1], int)
        ):
            theirs = [
                (said, [one for record in own for one in record.data if one.path == datum.path]) for said, own in pairs
            ]
            examples = [
                (said, one) for said, held in theirs for one in held[:1] if any(is_copy(said, other) for other in held)
            ]
            column = Column(
                entity, datum, examples, sum(bool(held) for _, held in theirs) - len(examples), _closeness(claim, datum)
            )
            if column.closeness or (_is_telling(examples) and not column.misses):
                found.append(column)
    ranks = {column.datum: (column.is_copied, column.closeness, len(column.examples)) for column in found}
    best = [column for column in found if ranks[column.datum] == max(ranks.values())]
    is_clear = len({column.datum.path for column in best}) == 1 or len({column.datum.folded for column in best}) == 1
    return max(best, key=lambda column: column.entity.call.order) if best and is_clear else None


def _closeness(claim: FieldClaim, datum: Datum) -> int:
    above = [] if claim.item.is_listed else [step for step in claim.item.steps[-1:] if isinstance(step, str)]
    nested = Datum((*above, *claim.datum.path), claim.datum.value)
    ours, theirs = claim.datum.key_terms - GENERIC, datum.key_terms - GENERIC
    if datum.key in (claim.datum.key, nested.key) or (theirs and theirs in (ours, nested.key_terms - GENERIC)):
        return 2
    if datum.name in ("total", "amount") and _without_units(claim.datum.key) == datum.key.rpartition("_")[0]:
        return 2  # `price_usd` and `price.total`
    is_held = any(
        short and all(mentions(long, frozenset([term])) for term in short)
        for short, long in ((ours, theirs), (theirs, ours))
    )
    is_held = is_held and "not" not in ours ^ theirs
    return 1 if is_held or datum.name == claim.datum.name else 0


def _without_units(key: str) -> str:
    return "_".join(word for word in key.split("_") if word not in CODES)


def _is_telling(examples: list[tuple[Datum, Datum]]) -> bool:
    """Flags and small counts agree by accident."""
    values = Counter(said.folded for said, _ in examples if said.flag is None)
    return len(values) > 1 or any(len(value) > 2 for value in values)
