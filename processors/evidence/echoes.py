"""Takes the model's own words back out of a result.

The model wrote the arguments, so a result that only repeats them proves nothing. An echo stays when its record has
content of its own, as a fetched page has beside its URL. A search's echoed query goes even then, and the id that a tool
gives to what it was told to save is no content.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from processors.evidence.decoding import decode, leaves
from processors.evidence.failures import failure
from processors.evidence.fields import is_identifier, is_query, is_status, looks_up, says_nothing, writes
from processors.text import urls
from processors.text.names import snake

_NOT_FOUND = re.compile(
    r"\b(?:(?:not|n't)(?: be)? (?:found|exist|loaded|fetched|available|present)"
    r"|no (?:\w+ ){0,2}(?:with|for|named|match\w*|found))\b",
    re.IGNORECASE,
)
_SEARCHED = re.compile(r"(?:results?|matches|hits|searched|searching|search|query)(?: found)?(?: for)?\W{1,4}$", re.I)
_UNESCAPED = re.compile(r"[\w .,:-]*", re.ASCII)
_JOINED_BEFORE, _JOINED_AFTER = re.compile(r"[\w.,]"), re.compile(r"[\w/-]|[.,]\d")
_LONG_ENOUGH = 4
"""A shorter argument is too likely to be inside a longer text by chance."""


class Echoes:
    def __init__(self, arguments: Any, tool: str = "", stored: Sequence[str] = ()) -> None:
        """`stored` is what the model had other tools write down earlier: read back, it is still the model's."""
        self._writes, self._looks_up, self._stored = writes(tool), looks_up(tool), stored
        values = [value for value in _said(arguments) if value is not None and not isinstance(value, bool)]
        self._whole = {_plain(value) for value in values}
        texts = {value.strip() for value in values if isinstance(value, str) and len(value.strip()) >= _LONG_ENOUGH}
        texts |= {str(value) for value in values if isinstance(value, int | float) and len(str(value)) > 1}
        self._texts = sorted(texts, key=lambda text: (-len(text), text))[:100]
        self._pages = {urls.page(text) for text in texts if urls.is_web(text)}

    def removed(self, value: Any, name: str = "") -> Any:
        """The value without the echoes that back nothing."""
        value = self._not_read_back(value) if self._stored else value
        return self._removed(value, name) if self._whole else value

    def may_be_in(self, recorded: str) -> bool:
        """A quick look at a result's recorded text. Only an argument that no encoding would escape can be ruled out."""
        if self._stored or self._pages or not all(map(_UNESCAPED.fullmatch, self._whole)):
            return True
        lowered = recorded.lower()
        return any(value in lowered for value in self._whole)

    def _not_read_back(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._not_read_back(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._not_read_back(item) for item in value]
        for text in self._stored if isinstance(value, str) else ():
            value = value.replace(text, " ")
        return value

    def _removed(self, value: Any, name: str) -> Any:
        if isinstance(value, list):
            is_a_row = [isinstance(item, list) and not _nests(item) and self.has_content(item) for item in value]
            return [item if row else self._removed(item, name) for item, row in zip(value, is_a_row, strict=True)]
        if not isinstance(value, dict):
            return self._without_query(value) if self.has_content(value, name) else self._blank(value)
        if not self.has_content(value):
            return self._blank(value)
        kept = {}
        for key, item in value.items():
            name = snake(key)
            if is_query(name):
                kept[key] = self._blank(item)
            else:
                kept[key] = self._removed(item, name) if name != "metadata" and _nests(item) else item
        return kept

    def has_content(self, value: Any, name: str = "") -> bool:
        if isinstance(value, dict):
            return any(self.has_content(item, snake(key)) for key, item in value.items()) and not failure(value)
        if isinstance(value, list):
            return any(self.has_content(item, name) for item in value)
        return self._is_content(name, value)

    def _is_content(self, name: str, leaf: Any) -> bool:
        if self._looks_up and name == "status" and isinstance(leaf, str) and not is_status(leaf):
            return not leaf.isdigit()  # "shipped" is what was asked for, not how the call went
        if says_nothing(name, leaf) or self._is_echo(leaf) or (self._writes and is_identifier(name)):
            return False
        if not isinstance(leaf, str):
            return True
        rest = self._blank(leaf)
        if rest == leaf:
            return True
        if says_nothing(name, rest) or is_status(rest) or (len(rest) < 200 and _NOT_FOUND.search(rest)):
            return False
        # "Bookmark added to your reading list: <echo>", or the echo with a label before it.
        remark = rest.split()
        if len(remark) > 10 or any(map(str.isdigit, rest)):
            return True
        return not (any(map(_is_verb_of_status, remark)) or re.fullmatch(r"\D{0,30}:\W*", rest))

    def _is_echo(self, leaf: Any) -> bool:
        if isinstance(leaf, str) and len(leaf) > 100_000:
            return False
        return _plain(leaf) in self._whole or bool(self._pages and urls.is_web(leaf) and urls.page(leaf) in self._pages)

    def _blank(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._blank(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._blank(item) for item in value]
        if self._is_echo(value):
            return None
        for text in self._texts if isinstance(value, str) else ():
            if text in value:
                value = _without(value, text)
        return value

    def _without_query(self, value: Any) -> Any:
        """Without the query in a heading such as "Results for '...'"."""
        if isinstance(value, str):
            for text in self._texts:
                at = value.find(text, 0, len(text) + 200)
                if at > 0 and _SEARCHED.search(value[:at]):
                    value = value[:at] + value[at + len(text) :]
        return value


def _without(value: str, text: str) -> str:
    """Where it is no part of a longer word or number."""
    first, *rest = value.split(text)
    for part in rest:
        is_apart = not (_JOINED_BEFORE.search(first[-1:]) or _JOINED_AFTER.match(part))
        first += (" " if is_apart else text) + part
    return first


def _said(arguments: Any) -> Iterator[Any]:
    """Each argument, with the values of one that is JSON and the URLs in one that is text."""
    for _, value in leaves(arguments):
        yield value
        if isinstance(value, str) and value.startswith(("{", "[")):
            yield from (inner for _, inner in leaves(decode(value).value))
        if isinstance(value, str) and "://" in value:
            yield from (value[start:end] for start, end in urls.find(value))


def _nests(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict | list) for item in value))


def _is_verb_of_status(word: str) -> bool:
    return any(character.isalpha() for character in word) and is_status(word)


def _plain(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip().casefold()
