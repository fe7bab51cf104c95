"""What a JSON answer of any shape claims: each object describes something, and each plain value is a field of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from groundwire.plugin import Claim
from processors.claims.prose import Prose
from processors.text import lexicon
from processors.text.data import Datum, Path
from processors.text.names import pointer


@dataclass(eq=False, kw_only=True)
class Item(Claim):
    """An object of the answer."""

    steps: Path
    value: Any
    parent: Item | None
    peers: list[Item]
    """The objects of its list, or those at its place in each of them; itself among them."""
    document: Document
    fields: list[FieldClaim] = field(default_factory=list)
    children: list[Item] = field(default_factory=list)

    @property
    def is_listed(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1], int)


@dataclass(eq=False, kw_only=True)
class FieldClaim(Claim):
    datum: Datum
    item: Item

    @property
    def steps(self) -> Path:
        return (*self.item.steps, *self.datum.path)

    @property
    def is_a_judgement(self) -> bool:
        """A score, a rank or a reason is the model's own."""
        above = [step for step in self.item.steps[-1:] if isinstance(step, str) and "score" in step.lower()]
        words = " ".join([*above, self.datum.key]).replace("_", " ")
        return words.endswith("order") or (lexicon.has(words, "judgement") and not words.endswith((" id", " number")))


class Document:
    def __init__(self, answer: Any) -> None:
        self.items: list[Item] = []
        self._groups: dict[tuple[int, Path], list[Item]] = {}
        self._walk(answer, (), None, [])

    def _walk(self, value: Any, steps: Path, parent: Item | None, peers: list[Item]) -> None:
        item = Item("node", "", pointer(steps), steps=steps, value=value, parent=parent, peers=peers, document=self)
        self.items.append(item)
        peers.append(item)
        if parent:
            parent.children.append(item)
        self._add(value, (), item)

    def _add(self, value: Any, path: Path, item: Item, peers: list[Item] | None = None) -> None:
        if isinstance(value, dict) and path:
            self._walk(
                value,
                (*item.steps, *path),
                item,
                self._groups.setdefault((id(item.peers), path), []) if peers is None else peers,
            )
        elif isinstance(value, dict | list):
            listed = self._groups.setdefault((id(item.peers), path), []) if isinstance(value, list) else None
            for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
                self._add(inner, (*path, step), item, listed)
        elif value is not None and value != "":
            place = pointer((*item.steps, *path))
            item.fields.append(FieldClaim("field", str(value), place, datum=Datum(path, value), item=item))

    @cached_property
    def columns(self) -> list[tuple[str, list[float]]]:
        """The numbers under each key of each list."""
        found: dict[tuple[int, str], list[float]] = {}
        for claim in (claim for item in self.items for claim in item.fields):
            if not isinstance(value := claim.datum.value, str | bool) and abs(value) < 1e30:
                found.setdefault((id(claim.item.peers), claim.datum.key), []).append(value)
        return [(key, numbers) for (_, key), numbers in found.items() if len(numbers) > 1]

    @cached_property
    def as_prose(self) -> tuple[Prose, dict[FieldClaim, tuple[int, int]]]:
        """A line for each object, so that what no record settles is checked as prose would be; and where each value is."""
        parts, places, length = list[str](), dict[FieldClaim, tuple[int, int]](), 0
        for item in self.items:
            for lead, claim in _written(item):
                text = _spelled(claim.datum.value)
                places[claim] = length + len(lead), (length := length + len(lead) + len(text))
                parts += lead, text
        return Prose("".join(parts)), places


def _written(item: Item) -> Iterator[tuple[str, FieldClaim]]:
    plain = (
        one
        for one in item.fields
        if not (one.datum.is_prose or one.is_a_judgement or isinstance(one.datum.value, bool))
    )
    for i, claim in enumerate(plain):
        above = "" if item.is_listed or not item.steps else f"{item.steps[-1]} "
        label = "".join(letter if letter.isalpha() else " " for letter in f"{above}{claim.datum.key}")
        yield f"{'; ' if i else chr(10) + '- '}{label}: ", claim


def _spelled(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) and abs(value) < 1e12 else " ".join(str(value).split())
