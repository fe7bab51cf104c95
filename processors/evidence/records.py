"""The records in a result: every object at any depth, and every URL inside text with the text around it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urljoin

from processors.evidence.calls import Call
from processors.evidence.decoding import decode, leaves
from processors.evidence.failures import failure
from processors.evidence.fields import URL_NAMES, holds, identifier, is_identifier, is_query, says_nothing
from processors.text import urls
from processors.text.names import pointer, snake
from processors.text.words import Passage

_RELATIVE_LINK = re.compile(r"""(?:\]\(|href=["'])(?![a-zA-Z+]+:|#)([^\s()<>"']{1,500})""")
_BARE_PATH = re.compile(r"\s(/[\w-]{1,80}(?:/[\w.-]{0,80}\w){1,8})")
_ROOTED_PATH = re.compile(r"/[\w%.-]\S{1,500}")
_LABELLED_ID = re.compile(r"\b((?:[a-z]{1,20}[ _])?id|doi|isbn|sku)\**[ \t]*[:=#][ \t*\"']*([\w./:-]{0,200}\w)", re.I)
_OF_ANOTHER = re.compile("image|thumb|icon|logo|avatar|photo|picture|cover|next|prev|author|user|owner|parent|license")
_FAILED_ROWS = ("errors", "failed_results", "failed_urls", "failures")
_MAX_DEPTH = 100


@dataclass(eq=False)
class Record:
    call: Call
    fields: dict[str, Any] = field(default_factory=dict)
    """Its plain fields and those of its `metadata`, by snake-case name."""
    url: str | None = None
    asked: list[str] = field(default_factory=list)
    """The URLs that the tool was called with, when they led here."""
    ids: dict[str, Any] = field(default_factory=dict)
    """The fields that identify something, in the record's order."""
    mentions: list[tuple[str, Any]] = field(default_factory=list)
    """Identifiers that it holds but that may be another thing's: they back a node's, and never replace it."""
    strings: list[str] = field(default_factory=list)
    """Its text, with that of the objects in it that have no URL of their own."""
    alias_of: Record | None = None
    """For a record's further URLs: the record."""
    around: tuple[str, int, int] | None = None
    """For a URL inside text: that text, and the part of it that goes with the URL."""
    source: Any = None
    """The object, list or text that it was read from."""
    pointer: str = ""
    position: int = 0
    """Among its call's records."""
    stands_for: urls.Page | None = None
    """The page that it was found for, when that is its relative link made absolute or its identifier resolved."""

    @property
    def order(self) -> tuple[tuple[int, str, str], int]:
        return self.call.order, self.position

    @property
    def content(self) -> Any:
        return self.passages[0].text if self.around else (self.alias_of or self).source

    @cached_property
    def page(self) -> urls.Page | None:
        return None if self.url is None else urls.page(self.url)

    @cached_property
    def passages(self) -> list[Passage]:
        if self.around:
            text, start, end = self.around
            return [Passage(text[start:end])]
        return [self.call.passage(text) for text in self.strings]


class Reading:
    """One call's records, and the URLs of its rows that failed."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self.asked_ids: list[tuple[str, Any]] = []
        """The identifiers that a lookup was made by and found something for."""
        self.records: list[Record] = []
        self.failed: list[str] = []
        self._arguments = arguments = [(snake(key), value) for key, value in leaves(call.arguments)]
        self.asked = [
            value.strip() for name, value in arguments if _is_address(name, value) and not _is_searched(name, call.tool)
        ] + call.code.fetched
        if call.backing is not None:
            self._read(call.backing)
        for position, record in enumerate(self.records):
            record.position = position

    @cached_property
    def passages(self) -> list[Passage]:
        """Every text of the call, with its error's."""
        texts = [text for record in self.records for text in record.strings]
        for record in self.records:  # a page reads on from its title
            if isinstance(title := record.fields.get("title"), str) and len(record.strings) > 1:
                texts.append(f"{title}\n{max(record.strings, key=len)[:500]}")
        if self._call.failure or self._call.span.error:
            texts += [leaf for _, leaf in leaves([self._call.backing, self._call.span.error]) if isinstance(leaf, str)]
        return [self._call.passage(text) for text in dict.fromkeys(texts)]

    def _read(self, result: Any) -> None:
        whole = Record(self._call, source=result)
        if isinstance(result, dict):
            self._fill(whole, result, 0)
        else:
            self._nested(whole, "", result, 0, "")
            self.records.append(whole)
        named = [(name, value) for name, value in self._arguments if is_identifier(name) and name not in whole.ids]
        if not (named or self.asked) or not self._call.echoes.has_content(self._call.result) or _is_listing(result):
            return
        whole.mentions += named
        self.asked_ids = named
        failed = {urls.page(url) for url in self.failed}
        asked = [url for url in self.asked if urls.page(url) not in failed]
        if whole.url is not None:
            whole.asked = asked if len(asked) == 1 else []  # a redirect
        elif asked:
            whole.url = asked[0]
            self.records += [
                Record(self._call, whole.fields, url, strings=whole.strings, source=result) for url in asked[1:]
            ]

    def _fill(self, record: Record, source: dict[str, Any], depth: int) -> None:
        self.records.append(record)
        items, keys = _flattened(source), self._call.rule.keys
        items |= {snake(name): items[snake(copied)] for name, copied in keys.items() if snake(copied) in items}
        links, rest = dict[str, str](), list[tuple[str, Any]]()
        for name, value in items.items():
            if isinstance(value, str | int | float):
                record.fields[name] = value
                if (is_identifier(name) or (keys and _is_key(name, keys))) and identifier("", value):
                    record.ids[name] = value
            if isinstance(value, str) and _is_address(name, value):
                links[name] = value.strip()
            elif isinstance(value, str | dict | list):
                rest.append((name, value))
        record.url = _own_url(links, was_asked_for=not depth and bool(self.asked)) if links else None
        for name, value in rest:
            if isinstance(value, str) and "/" not in name:
                self._nested(record, name, value, depth + 1, record.pointer)
                continue
            key = next((key for key, item in source.items() if item is value), None)
            at = record.pointer + pointer([] if key is None else [key])
            self._nested(record, name, {"url": name, "content": value} if "/" in name else value, depth + 1, at)
        for link in links.values():  # `pdf_url` beside `url`
            if link != record.url and urls.is_web(link):
                self.records.append(Record(self._call, record.fields, link, strings=record.strings, alias_of=record))
        if record.url is None and _ROOTED_PATH.fullmatch(path := str(items.get("path") or items.get("slug"))):
            self.records.append(Record(self._call, record.fields, path, strings=record.strings, alias_of=record))

    def _nested(self, owner: Record, name: str, value: Any, depth: int, at: str) -> None:
        if depth > _MAX_DEPTH:
            return
        if name in _FAILED_ROWS and depth == 1 and self.asked:  # of a call for several pages
            self._fail(value)
            return
        if depth and isinstance(value, list) and not name and len(value) > 1 and sum(map(urls.is_web, value)) == 1:
            row = {"url": next(filter(urls.is_web, value)), "cells": [cell for cell in value if not urls.is_web(cell)]}
            self._nested(owner, name, row, depth + 1, at)
        elif isinstance(value, list):
            for i, item in enumerate(value):
                if is_identifier(name) and not isinstance(item, dict | list):
                    owner.mentions.append((name.removesuffix("s"), item))
                self._nested(owner, name, item, depth + 1, f"{at}/{i}")
        elif isinstance(value, dict):
            if failure(value, is_row=True):
                self._fail(value)
                return
            self._fill(child := Record(self._call, source=value, pointer=at), value, depth)
            if child.url is None:
                owner.strings += child.strings
                owner.mentions += [
                    (key, item) for key, item in child.ids.items() if name.endswith(("ids", "identifiers"))
                ]
        elif isinstance(value, str) and value:
            inner = decode(value) if depth and value.endswith(("}", "]", ")")) else None
            if inner and inner.whole and isinstance(inner.value, dict | list):
                self._nested(owner, name, inner.value, depth + 1, at)
            elif depth and not name and value.startswith(("Error", "Failed")) and failure(value):
                self.failed += [value[start:end] for start, end in urls.find(value)]
            else:
                owner.strings.append(value)
                self._text(owner, value)

    def _text(self, owner: Record, text: str) -> None:
        if "://" in text or "www." in text:
            self.records += [
                Record(self._call, url=url, around=(text, start, end), pointer=owner.pointer)
                for url, start, end in _links(text)
            ]
        base = owner.url or next(iter(self.asked), "")
        relative = [*_RELATIVE_LINK.finditer(text)] if "](" in text or "href=" in text else []
        for link in [*relative, *(_BARE_PATH.finditer(text) if " /" in text and urls.is_web(base) else ())]:
            around = text, max(link.start() - 200, 0), link.end() + 200
            with suppress(ValueError):
                url = urljoin(base, link[1]) if urls.is_web(base) else link[1].lstrip(".")
                self.records.append(Record(self._call, url=url, around=around, pointer=owner.pointer))
        if not owner.fields and ":" in text:
            for label, value in _LABELLED_ID.findall(text):
                owner.mentions += [(snake(label), value), (snake(label).rpartition("_")[2], value)]

    def _fail(self, value: Any) -> None:
        for _, leaf in leaves(value):
            if isinstance(leaf, str):
                self.failed += [leaf[start:end] for start, end in urls.find(leaf)]


def _flattened(source: dict[str, Any]) -> dict[str, Any]:
    """An object's fields and its metadata's, by snake-case name. A key that is a URL stays as it is."""
    items = {key if "/" in key and urls.is_web(key) else snake(key): value for key, value in source.items()}
    metadata = items.get("metadata")
    metadata = decode(metadata).value if isinstance(metadata, str) else metadata  # as a retriever's is recorded
    if isinstance(metadata, dict):
        del items["metadata"]
        items |= {name: value for key, value in metadata.items() if items.get(name := snake(key)) is None}
    return items


def _own_url(links: dict[str, str], was_asked_for: bool) -> str | None:
    """The one under a usual name; else the only one, unless it is an author's or a picture's, or another was asked for."""
    if usual := next((name for name in URL_NAMES if name in links), None):
        return links[usual]
    (name, only), *others = links.items()
    return None if others or was_asked_for or _OF_ANOTHER.search(name) else only


def _is_key(name: str, keys: dict[str, str]) -> bool:
    return name not in URL_NAMES and name in map(snake, keys)


def _is_address(name: str, value: Any) -> bool:
    """A web address under any name; under a URL's name, also a path or a site with no scheme."""
    if not isinstance(value, str):
        return False
    if name == "source":  # often just the publisher
        return urls.is_web(value) or (" " not in value and ("/" in value or value.endswith((".pdf", ".md", ".txt"))))
    return urls.is_web(value) or (name in URL_NAMES and ("/" in value or "." in value))


def _is_searched(name: str, tool: str) -> bool:
    """Searching for a URL is not visiting it."""
    unnamed = name in ("", "input", "arg0")
    return holds(tool, "search") if unnamed else is_query(name)


def _is_listing(result: Any) -> bool:
    """Whether this is rows with URLs of their own, as a search returns, and says nothing of what was asked for."""
    rows, rest = 0, [("", result)]
    for name, value in rest:
        if isinstance(value, list):
            own = [isinstance(row, dict) and any(_is_address(snake(k), v) for k, v in row.items()) for row in value]
            rows += sum(own)
            rest += [(name, row) for row, has_url in zip(value, own, strict=True) if not has_url]
        elif isinstance(value, dict):
            rows += sum(map(urls.is_web, value))
            rest += [(snake(key), item) for key, item in value.items() if not urls.is_web(key)]
        elif isinstance(value, str) and " " in value and not says_nothing(name, value):
            return False
    return rows > 0


def _links(text: str) -> Iterator[tuple[str, int, int]]:
    """Each URL, and its part of the text: up to its neighbours' lines, or to their paragraphs where there are any."""
    found = list(urls.find(text))
    for i, (start, end) in enumerate(found):
        low, high = 0, len(text)
        if i:
            before = found[i - 1][1]
            low = max(text.rfind("\n\n", before, start), text.find("\n", before, start))
            low = low if low >= 0 else max(text.rfind("\n", max(start - 2_000, 0), start), start - 2_000, 0)
        if i + 1 < len(found):
            after = found[i + 1][0]
            high = next((at for gap in ("\n\n", "\n") if (at := text.rfind(gap, end, after)) >= 0), -1)
            high = high if high >= 0 else end + len(text[end : end + 2_000].partition("\n")[0])
        if (start - low) + (high - end) < 20:  # it stands alone between two paragraphs
            low, high = min(low, found[i - 1][1] if i else 0), max(high, found[i + 1][0] if found[i + 1 : i + 2] else 0)
        yield urls.unescape(text[start:end]), low, high
