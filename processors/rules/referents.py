"""Finds the one real thing that an item refers to.

Keys, in order: the URL, then each identifier. Then three fallbacks, which need every observation to be here and readable:
a URL cut short at a `/`, an identifier without its path prefix, a Wikipedia title. Whatever fits two things fits neither.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations

from processors.claims.nodes import Field, Node
from processors.evidence.fields import GLOBAL_IDS, holds, identifier
from processors.evidence.records import Record
from processors.evidence.view import Evidence
from processors.text import urls
from processors.text.names import snake
from processors.text.words import words

_VERBS = frozenset("get search find fetch list lookup read load query by id tool details api".split())


@dataclass(frozen=True)
class Referent:
    records: list[Record]
    """All that the tools said about it, oldest first."""
    matched_by: str
    key: tuple[Field, object] | None = None
    """A key that a fallback matched, and its full value."""


class Referents:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence

    def find(self, item: Node) -> Referent | None:
        pages = [urls.page(field.value) for field in (*item.urls, *item.links)]
        for page in pages:
            if records := self._evidence.at_page(page):
                return Referent(self._pooled(records), "url")
        if any(map(self._evidence.failed_call, pages)):
            return None
        for key in item.keys:
            holders = self._evidence.with_id(identifier(key.name, key.value) or "")
            if records := self._one_thing(self._fitting(key, item, holders), key):
                return Referent(records, key.name)
            is_url = key.name == "external_id" and urls.is_web(key.value)
            if is_url and (records := self._evidence.at_page(urls.page(key.value))):
                return Referent(self._pooled(records), key.name)
        return None if self._evidence.blind_spot() else next(self._fallbacks(item), None)

    def _fallbacks(self, item: Node) -> Iterator[Referent]:
        for field in item.urls:
            if records := self._evidence.cut_from(urls.page(field.value)):
                yield Referent(self._pooled(records), "url_prefix")
        for key in item.keys:
            ending = str(key.value).strip().strip("/")
            ends_so = [holder for catalog in self._evidence.catalogs for holder in catalog.by_id_suffix.get(ending, ())]
            holders = self._fitting(key, item, ends_so)
            if len({record.ids[name] for name, record in holders}) == 1 and (records := self._one_thing(holders, key)):
                yield Referent(records, "id_suffix", (key, holders[0][1].ids[holders[0][0]]))
        labels = [item.field("source") or "", *item.kinds, *(urls.page(field.value).host for field in item.urls)]
        title = _spaced(item.field("title") or "")
        if title.strip() and any("wikipedia" in label.lower() for label in labels):
            exact = [record for record, article in self._articles if article == title]
            fitting = exact or [record for record, article in self._articles if title in article]
            if len({record.page or record.fields.get("title") for record in fitting}) == 1:
                yield Referent(self._pooled(fitting), "wikipedia_title")

    def _fitting(self, key: Field, item: Node, holders: list[tuple[str, Record]]) -> list[tuple[str, Record]]:
        """Of the fields that have the key's value, those that are the same kind of identifier."""
        if key.name != "external_id":
            return [(name, record) for name, record in holders if same_kind(key.name, name, record)]
        source = item.field("source") or ""
        named = (
            {seen.tool for seen in self._evidence.observations if holds(seen.index.rule.source or seen.tool, source)}
            if source and holders
            else None
        )
        return [(name, record) for name, record in holders if not named or record.call.tool in named]

    def _one_thing(self, holders: list[tuple[str, Record]], key: Field) -> list[Record]:
        # An order has a `customer_id`, but the customer is the record that has it as its own identifier.
        owners = [(name, record) for name, record in holders if name == own_id(record)]
        for group in (holders, owners):
            distinct = list(
                {(name, r.call.tool, r.page, *r.ids.items(), _title(r)): (name, r) for name, r in group}.values()
            )
            if group and not any(_differ(a, b, key) for a, b in combinations(distinct[:50], 2)):
                records = [record for _, record in group]
                page = next((record.page for record in reversed(records) if record.page), None)
                return self._pooled(
                    [r for r in records if r.page is None] + (self._evidence.at_page(page) if page else [])
                )
        return []

    def _pooled(self, records: list[Record]) -> list[Record]:
        """With the records that have no URL but the same identifier, as a lookup by id returns."""
        pool = set(records)
        for record in records:
            if name := own_id(record):
                holders = self._evidence.with_id(identifier(name, record.ids[name]) or "")[:200]
                lookups = ((n, other) for n, other in holders if other.page is None and n == own_id(other))
                pool.update(other for n, other in lookups if not _differ((name, record), (n, other), None))
        return sorted(pool, key=lambda record: record.order)

    @cached_property
    def _articles(self) -> list[tuple[Record, str]]:
        articles = []
        for record in (record for catalog in self._evidence.catalogs for record in catalog.records):
            on_wikipedia = record.page is not None and "wikipedia" in record.page.host.split(".")
            if not record.alias_of and (
                on_wikipedia or holds(record.call.rule.source or record.call.tool, "wikipedia")
            ):
                slug = record.page.path.partition("/wiki/")[2] if record.page else ""
                articles.append((record, _spaced(str(record.fields.get("title") or slug))))
        return articles


def same_kind(key: str, name: str, record: Record) -> bool:
    """Whether a record's field `name` is what an item calls `key`."""
    if name == "id" and key.endswith("_id") and key not in record.ids:
        return holds(record.call.tool, key[:-3]) or holds(record.call.rule.source or "", key[:-3])
    return name == key or (key == "isbn" and name.startswith(key))


def own_id(record: Record) -> str | None:
    """The field that identifies the record itself, and not something that it refers to."""
    usual = (name for name in ("external_id", "id") if name in record.ids)
    named = (name for name in record.ids if name.endswith("_id") and holds(record.call.tool, name[:-3]))
    return next(chain(usual, named, record.ids), None)


def _differ(one: tuple[str, Record], other: tuple[str, Record], key: Field | None) -> bool:
    """Whether two records that share an identifier's value are different things all the same."""
    (name, a), (other_name, b) = one, other
    if name == other_name and name in GLOBAL_IDS:
        return False
    if a.page and b.page:
        return a.page != b.page
    if any(identifier(n, a.ids[n]) != identifier(n, b.ids[n]) for n in a.ids.keys() & b.ids.keys()):
        return True
    if name != other_name:
        return not (same_kind(name, other_name, b) or same_kind(other_name, name, a))
    if name != "id":
        return False
    titles = {_title(a), _title(b)} - {None}
    related = (key is not None and key.name != "external_id") or a.call.tool == b.call.tool or _nouns(a) & _nouns(b)
    return len(titles) > 1 or not related


def _title(record: Record) -> object:
    return record.fields.get("title") or record.fields.get("name")


def _nouns(record: Record) -> set[str]:
    return {word.removesuffix("s") for word in snake(record.call.tool).split("_") if word not in _VERBS}


def _spaced(title: str) -> str:
    return f" {' '.join(words(title))} "
