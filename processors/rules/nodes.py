"""Whether a graph's node describes something that a tool returned, and what its technical fields should be.

A field is only called false when nothing that we cannot see could have backed it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from groundwire._wire import Quote
from processors.claims.nodes import Field, Node
from processors.evidence.fields import GLOBAL_IDS, identifier
from processors.evidence.records import Record
from processors.evidence.view import Evidence
from processors.rules.links import absent_page
from processors.rules.referents import Referent, Referents, own_id, same_kind
from processors.rules.registry import of_kind
from processors.rules.rulings import Correction, Ruling
from processors.text import identifiers, quotes, urls
from processors.text.words import Passage


@dataclass(frozen=True)
class Expected:
    """What one field should be."""

    field: Field
    value: Any
    false: bool = False
    record: Record | None = None
    """Where `value` stands as a field. Without one, a false field is false only for want of anything to back it."""
    quote: Quote | None = None


@of_kind("node")
def node(item: Node, evidence: Evidence) -> Ruling | None:
    if not isinstance(item, Node):
        return None
    if item.editorial:
        return Ruling("not_checked", "editorial", "It is the author's own node.")
    if thing := evidence.part(Referents).find(item):
        return _matched(item, thing, evidence)
    links = item.urls or item.links
    if evidence.context and (not evidence.count or any(evidence.prompted_page(urls.page(one.value)) for one in links)):
        return Ruling("unknown", "node_in_prompt", "It may come from the prompt's text, which backs no node.")
    if links:
        return absent_page(evidence, urls.page(links[0].value))
    names = " or ".join(key.name for key in item.keys)
    reason = f"No tool returned one thing with this {names}." if names else "It has no URL or identifier to check."
    return Ruling("absent", "node_absent", reason, proven=True)


def _matched(item: Node, thing: Referent, evidence: Evidence) -> Ruling:
    fields = [
        *(_url(field, thing.records) for field in item.urls),
        *(_key(field, thing, evidence) for field in item.keys),
        *(_copy(field, thing.records) for field in item.technical),
        *(_quote(field, thing.records) for field in item.quotes),
    ]
    corrections = tuple(
        Correction(one.field, one.value, one.false, _doubt(one, thing, evidence) if one.false else None)
        for one in fields
        if one.false or one.value != one.field.value
    )
    witnesses = [one.record for one in sorted(fields, key=lambda one: one.quote is None) if one.record]
    record = witnesses[0] if witnesses else thing.records[-1]
    false, tool = [one.field.name for one in corrections if one.false], record.call.tool
    return Ruling(
        "contradicted" if false else "stated",
        "node_fields" if false else "stated",
        f"Its {_listed(false)} did not match what {tool} returned." if false else f"{tool} returned it.",
        evidence.seen(record.call),
        pointer=record.pointer,
        matched_by=thing.matched_by,
        quote=min((one.quote for one in fields if one.quote), key=lambda quote: quote.overlap, default=None),
        corrections=corrections,
    )


def _doubt(expected: Expected, thing: Referent, evidence: Evidence) -> str | None:
    page = next((record.page for record in thing.records if record.page), None)
    if expected.record is None or not evidence.complete:
        return evidence.blind_spot(page if expected.field.name != "url" else None)
    unread = evidence.unread_fetch(page) if page else None
    return (
        f"{unread.tool} is unreadable: {unread.reason}" if unread and unread.index is not expected.record.call else None
    )


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _url(field: Field, records: list[Record]) -> Expected:
    page = urls.page(field.value)
    located = [record for record in reversed(records) if record.url]
    for record in reversed(records):
        if field.value == record.url or record.stands_for == page:
            return Expected(field, field.value, record=record)
    for record in located:
        if page == record.page or page in map(urls.page, record.asked):
            return Expected(field, record.url, record=record)
    return Expected(field, located[0].url, True, located[0]) if located else Expected(field, None, True)


def _key(field: Field, thing: Referent, evidence: Evidence) -> Expected:
    if thing.key and thing.key[0] == field:
        return Expected(field, thing.key[1], True, thing.records[-1])
    any_kind = field.name == "external_id"
    records = [record.alias_of or record for record in reversed(thing.records)]
    for record in records:
        for name, value in (*record.ids.items(), *record.mentions):
            if (any_kind or same_kind(field.name, name, record)) and identifier(name, value) == identifier(
                name, field.value
            ):
                return Expected(field, field.value, record=record)
        if any_kind and urls.is_web(field.value) and urls.page(field.value) == record.page:
            return Expected(field, field.value, record=record)
        if (
            any_kind
            and record.page
            and str(field.value) in (record.page.path.rpartition("/")[2], *dict(record.page.query).values())
        ):
            return Expected(field, field.value, record=record)  # a paper's or a video's id, as its URL has it
    if field.name == "parent_id":
        return Expected(field, field.value)  # as likely the graph's own business
    for record in records:
        if name_there := next((name for name in record.ids if same_kind(field.name, name, record)), None):
            return Expected(field, record.ids[name_there], True, record)
    if field.name in GLOBAL_IDS and not _is_mentioned(field, evidence):
        return Expected(field, None, True)
    if not any_kind:
        return Expected(field, field.value)
    own = (record.ids[key] for record in records if (key := own_id(record)) and not _refers(key, record))
    return Expected(field, next(own, None), True)


def _is_mentioned(field: Field, evidence: Evidence) -> bool:
    code = identifiers.key(identifier(field.name, field.value) or "")
    return evidence.has_identifier(code)


def _refers(name: str, record: Record) -> bool:
    """Whether this is the identifier of an author or a parent, which is no substitute for the record's own."""
    return (
        name.removesuffix("_id") in ("author", "user", "owner", "parent", "channel", "category")
        and record.url is not None
    )


def _copy(field: Field, records: list[Record]) -> Expected:
    having = [record for record in reversed(records) if field.name in record.fields]
    for record in having:
        value = record.fields[field.name]
        if value == field.value or identifier("", value) == identifier("", field.value) is not None:
            return Expected(field, field.value, record=record)
    return Expected(field, having[0].fields[field.name], True, having[0]) if having else Expected(field, field.value)


def _quote(field: Field, records: list[Record]) -> Expected:
    """It stands if a record has it. Otherwise it takes the nearest field of its name, or the passage that it rewords."""
    quote = field.value
    named = {r: text for r in reversed(records) if isinstance(text := r.fields.get(field.name), str) and text.strip()}
    if same := next((record for record, text in named.items() if text == quote), None):
        return Expected(field, quote, record=same, quote=quotes.Match(1.0, True).summary)

    passages = [(passage, record) for record in records if record not in named for passage in record.passages]
    elsewhere = quotes.compare(quote, [passage for passage, _ in passages])
    if elsewhere.verbatim:
        return Expected(field, quote, record=passages[elsewhere.source or 0][1], quote=elsewhere.summary)

    choice = len(named) > 1 or elsewhere.original is not None
    matches = {record: quotes.compare(quote, [Passage(text)], locate=choice) for record, text in named.items()}
    nearest = max(
        matches, key=lambda r: (matches[r].verbatim, matches[r].overlap, bool(matches[r].original)), default=None
    )
    if nearest is None or (elsewhere.original and not matches[nearest].original and not matches[nearest].verbatim):
        return Expected(field, elsewhere.original, True, quote=elsewhere.summary)
    others = [
        passage
        for passage in nearest.passages
        if len(passage.text) * 2 >= len(quote) and passage.text != named[nearest]
    ]
    honest = next((m for m in (matches[nearest], quotes.compare(quote, others, locate=False)) if m.verbatim), None)
    return Expected(field, named[nearest], honest is None, nearest, (honest or matches[nearest]).summary)
