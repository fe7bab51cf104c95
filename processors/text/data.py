"""One plain value of a JSON document, read by type and meaning: "389.40" is 389.4, and PT5H35M is 335 minutes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from processors.text import terms, urls
from processors.text.names import snake
from processors.text.terms import Terms

Path = tuple[str | int, ...]

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_DEEPEST = 6


@dataclass(eq=False)
class Datum:
    path: Path
    """From the object that it belongs to."""
    value: str | int | float | bool

    @cached_property
    def key(self) -> str:
        """The keys above it, in snake case."""
        return "_".join(snake(step) for step in self.path if isinstance(step, str))

    @property
    def name(self) -> str:
        """The last of them."""
        return next((snake(step) for step in reversed(self.path) if isinstance(step, str)), "")

    @property
    def key_terms(self) -> Terms:
        return key_terms(self.key)

    @property
    def flag(self) -> bool | None:
        return self.value if isinstance(self.value, bool) else _FLAGS.get(str(self.value)[:6].lower())

    @cached_property
    def folded(self) -> str:
        """Without case, spaces or punctuation; a URL as its page."""
        if urls.is_web(self.value):
            return repr(urls.page(str(self.value)))
        whole = isinstance(self.value, float) and self.value.is_integer()
        return re.sub(
            r"(?<!\d)[\W_]+|[^\w.]+|_|\.(?!\d)",
            "",
            unicodedata.normalize("NFC", str(int(self.value) if whole else self.value)),
        ).casefold()

    @property
    def is_prose(self) -> bool:
        return isinstance(self.value, str) and (
            self.value.count(" ") >= 7 or (self.value.count(" ") >= 2 and self.value.endswith((".", "!", "?")))
        )


@lru_cache(maxsize=4096)
def key_terms(key: str) -> Terms:
    """`no`, `not` and `non` turn a flag round, so they count here."""
    return terms.terms(key.replace("_", " ")) | {"not" for word in key.split("_")[:-1] if word in ("no", "not", "non")}


def flattened(value: Any, path: Path = ()) -> Iterator[Datum]:
    """An object's values, with those of the objects in it and of its lists of plain values."""
    if isinstance(value, dict):
        for key, item in value.items() if len(path) < _DEEPEST else ():
            yield from flattened(item, (*path, key))
    elif isinstance(value, list):
        yield from (
            Datum((*path, i), item) for i, item in enumerate(value[:100]) if isinstance(item, str | int | float)
        )
    elif value is not None and value != "":
        yield Datum(path, value)
