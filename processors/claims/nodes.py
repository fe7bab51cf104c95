"""An item of a JSON answer, such as a graph's node, as a profile sees it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from groundwire.plugin import Claim
from processors.profiles import Profile
from processors.text.data import Path
from processors.text.names import pointer, snake

_NAMED_KEYS = ("doi", "isbn", "sku", "external_id")
_OTHER_LINKS = ("link", "href", "source_url")


@dataclass(frozen=True)
class Field:
    path: Path
    name: str
    """In snake case."""
    value: Any


@dataclass(eq=False, kw_only=True)
class Leaf(Claim):
    """A claim that is a whole value of a JSON answer."""

    field: Field


class Node(Claim):
    """Fields are looked for on the item and in its `metadata`. One that is null or empty makes no claim."""

    def __init__(self, path: Path, value: dict[str, Any], profile: Profile) -> None:
        super().__init__("node", "", pointer(path))
        self.steps, self.value = path, value
        metadata = value.get("metadata")
        places = [(path, value), *([((*path, "metadata"), metadata)] if isinstance(metadata, dict) else [])]
        self.fields = [
            Field((*at, key), snake(key), held)
            for at, fields in places
            for key, held in fields.items()
            if isinstance(held, str | int | float) and str(held).strip()
        ]
        self._untouched = {snake(name) for name in profile.editorial}
        self.urls = [field for field in self._checked(profile.urls) if isinstance(field.value, str)]
        self.quotes = [field for field in self._checked(profile.quotes) if isinstance(field.value, str)]
        self.technical = self._checked(profile.technical)
        self.links = [] if self.urls else [f for f in self._checked(_OTHER_LINKS) if isinstance(f.value, str)]
        """A URL under another name finds the item's record, but is not rewritten."""
        self.keys = self._checked(self._usual_keys(profile) if profile.keys is None else profile.keys)
        self.editorial = any(kind.lower() in map(str.lower, profile.editorial_types) for kind in self.kinds)

    @property
    def own_claims(self) -> list[Leaf]:
        """An editorial node describes no record, so each of its URLs and quotes stands alone."""
        named = (("url", self.urls), ("quote", self.quotes)) if self.editorial else ()
        return [Leaf(kind, field.value, pointer(field.path), field=field) for kind, fields in named for field in fields]

    @property
    def kinds(self) -> list[str]:
        return [str(field.value) for field in self.fields if field.name in ("node_type", "type")]

    def field(self, name: str) -> str | None:
        return next((str(field.value) for field in self.fields if field.name == name), None)

    def _checked(self, names: tuple[str, ...]) -> list[Field]:
        wanted = dict.fromkeys(snake(name) for name in names if snake(name) not in self._untouched)
        return [field for name in wanted for field in self.fields if field.name == name]

    def _usual_keys(self, profile: Profile) -> tuple[str, ...]:
        own = [f.name for f in self.fields if f.name.endswith("_id") and f.name not in ("external_id", "node_id")]
        content = {snake(name) for name in (*profile.urls, *profile.quotes, *profile.technical)}
        mapped = [name for rule in profile.tools.values() for name in rule.keys if snake(name) not in content]
        return (*own, *(name for name in mapped if name not in _NAMED_KEYS), *_NAMED_KEYS)
