"""Finds the records that an object describes: by URL, identifier or name, and then by the rest of its fields."""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from processors.claims.fields import Item
from processors.evidence.entities import Entity
from processors.evidence.fields import is_serial
from processors.evidence.view import Evidence
from processors.rules.fields.agreement import figures_of, is_copy
from processors.text import identifiers, lexicon, urls
from processors.text.data import Datum

_ANCHOR = 3
"""What a URL, an identifier or a name weighs against any other field."""
_CANDIDATES = 12
_A_NAME = re.compile(r"[A-Z\d]\S*(?: [A-Z\d]\S*){1,5}")


def is_anchor(datum: Datum) -> bool:
    if isinstance(datum.value, bool | float) or isinstance(datum.path[-1] if datum.path else 0, int):
        return False
    if "phone" in datum.key:
        return False
    text = str(datum.value)
    if is_serial(datum.name):
        return len(text) > 2 and datum.name not in ("index", "idx", "position")
    return isinstance(datum.value, str) and (
        urls.is_web(text) or is_code(text) or datum.name.rpartition("_")[2] in lexicon.words("naming")
    )


def is_code(text: str) -> bool:
    return list(identifiers.find(text)) == [(0, len(text))]


def _names(datum: Datum, entity: Entity) -> bool:
    """The record has this value as a URL, an identifier or a name; or as its subject, under the same key."""
    if any(is_anchor(one) and one.folded == datum.folded for one in entity.data):
        return True
    subject = entity.subject
    return subject is not None and (subject.key, subject.folded) == (datum.key, datum.folded)


class Matcher:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._found = evidence, dict[Item, list[Entity]]()

    def records(self, item: Item) -> list[Entity]:
        """All records of the one thing, the best first. An object that only groups its parent's fields has the parent's."""
        if item not in self._found:
            own = self._own(item)
            self._found[item] = own or (
                [] if item.is_listed or not item.parent or self.anchors(item) else self.records(item.parent)
            )
        return self._found[item]

    @staticmethod
    def anchors(item: Item) -> list[Datum]:
        return [claim.datum for claim in item.fields if is_anchor(claim.datum)]

    @staticmethod
    def heading(item: Item) -> Datum | None:
        """Whatever its key, a listed object's first field names it, if that is written as a name."""
        first = item.fields[0].datum if item.is_listed and item.fields else None
        return (
            first
            if first and isinstance(first.value, str) and _A_NAME.fullmatch(first.value) and not figures_of(first)
            else None
        )

    def holders(self, datum: Datum) -> list[Entity]:
        return [entity for catalog in self._evidence.catalogs for entity in catalog.entities.get(datum.folded, ())]

    def _own(self, item: Item) -> list[Entity]:
        data = [claim.datum for claim in item.fields if not claim.is_a_judgement][:60]
        heading = None if self.anchors(item) else self.heading(item)
        votes, anchored = Counter[Entity](), defaultdict[Entity, list[Datum]](list)
        for datum in (datum for datum in data if datum.flag is None and len(datum.folded) > 1):
            holders = list(dict.fromkeys(self.holders(datum)))[-200:]
            fellows = Counter(id(entity.peers) for entity in holders)
            for entity in holders:
                is_unique = fellows[id(entity.peers)] == 1
                is_named_so = is_unique and not figures_of(datum) and _names(datum, entity)
                if is_named_so or (is_unique and (is_anchor(datum) or datum is heading)):
                    anchored[entity].append(datum)
                votes[entity] += 6 // min(fellows[id(entity.peers)], 6) + 12 * (entity in anchored)
        agreeing = {
            entity: sum(any(is_copy(one, other) for other in entity.data) for one in data)
            for entity, _ in votes.most_common(_CANDIDATES)
        }
        scores = {entity: count + (_ANCHOR - 1.0) * len(anchored.get(entity, ())) for entity, count in agreeing.items()}
        first = next((datum for datum in data if is_anchor(datum)), None)
        if not scores:
            return []
        for entity in (entity for entity, own in anchored.items() if entity in scores and own[0] is first):
            scores[entity] += 0.5
        best = max(scores, key=lambda entity: (scores[entity], entity.call.order))
        if any(
            other is not best and other.peers is best.peers and score == scores[best] for other, score in scores.items()
        ):
            return []
        if best not in anchored:
            is_unknown = any(not self.holders(datum) for datum in self.anchors(item))
            return [best] if agreeing[best] >= max(3, 0.6 * len(data)) and not is_unknown else []
        return [
            best,
            *(
                entity
                for entity in anchored
                if entity.peers is not best.peers and self._is_one_thing(entity, best, anchored)
            ),
        ]

    @staticmethod
    def _is_one_thing(entity: Entity, best: Entity, anchored: dict[Entity, list[Datum]]) -> bool:
        return not set(anchored[entity]).isdisjoint(anchored[best]) or entity.call is not best.call
