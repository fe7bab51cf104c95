"""The verdict on one item of a JSON answer.

    matched      its technical fields are put right from the thing's records: `repaired` if one was false, else `verified`
    unmatched    `unsupported`
    editorial    never dropped, but a URL or quote that nothing backs becomes null, with a finding of its own

A field is only called false when nothing that we cannot see could have backed it. Otherwise it stays, and the item is
`unverified`.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from groundwire._wire import Change, Finding, Quote, Status
from processors.checks.absence import absent_page, absent_words
from processors.checks.referents import Referent, Referents, own_id, same_kind
from processors.claims.nodes import Field, Node, Path, pointer
from processors.evidence.fields import identifier
from processors.evidence.records import Record
from processors.evidence.view import Evidence
from processors.text import quotes, urls
from processors.text.words import Passage


@dataclass(frozen=True)
class Check:
    """What one field should be."""

    field: Field
    value: Any
    false: bool = False
    record: Record | None = None
    """Where `value` stands as a field. Without one, a false field is false only for want of anything to back it."""
    quote: Quote | None = None


class Nodes:
    def __init__(self, evidence: Evidence, items: list[Node]) -> None:
        self._evidence, self._items = evidence, items
        self._things = Referents(evidence)
        self.edits: dict[Path, Any] = {}

    def judge(self, item: Node) -> list[Finding]:
        """The item's own finding first."""
        path = pointer(item.path)
        if item.editorial:
            finding = Finding(kind="node", path=path, status="editorial", reason="It is the author's own node.")
            return [finding, *self._editorial(item)]
        if thing := self._things.find(item):
            return [self._matched(item, thing)]
        if links := item.urls or item.links:
            status, reason = absent_page(self._evidence, urls.page(links[0].value))
        else:
            names = " or ".join(key.name for key in item.keys)
            what = f"No tool returned one thing with this {names}" if names else "It has no URL or identifier to check"
            status, reason = absent_words(self._evidence, what)
        return [Finding(kind="node", path=path, status=status, reason=reason)]

    def _matched(self, item: Node, thing: Referent) -> Finding:
        checks = [
            *(_url(field, thing.records) for field in item.urls),
            *(_key(field, thing) for field in item.keys),
            *(_copy(field, thing.records) for field in item.technical),
            *(_quote(field, thing.records) for field in item.quotes),
        ]
        changes, false, doubts = list[Change](), list[str](), list[str]()
        for check in checks:
            if check.false and (doubt := self._doubt(check, thing)):
                doubts.append(f"Its {check.field.name} is not backed, but {doubt}.")
            elif check.value != check.field.value and (self._evidence.complete or check.false):
                changes.append(self._change(check.field, check.value))
                false += [check.field.name] * check.false
        witnesses = [check.record for check in sorted(checks, key=lambda c: c.quote is None) if check.record]
        seen = (witnesses[0] if witnesses else thing.records[-1]).seen
        status: Status = "unverified" if doubts else "repaired" if false else "verified"
        plain = (
            f"Its {_listed(false)} did not match what {seen.tool} returned." if false else f"{seen.tool} returned it."
        )
        return Finding(
            kind="node",
            path=pointer(item.path),
            status=status,
            matched_by=thing.matched_by,
            source=seen.source,
            quote=min((check.quote for check in checks if check.quote), key=lambda q: q.overlap, default=None),
            changes=changes,
            reason=doubts[0] if doubts else plain,
        )

    def _doubt(self, check: Check, thing: Referent) -> str | None:
        page = next((record.page for record in thing.records if record.page), None)
        if check.record is None or not self._evidence.complete:
            return self._evidence.blind_spot(page if check.field.name != "url" else None)
        unread = self._evidence.unread_fetch(page) if page else None
        if unread and unread is not check.record.seen:
            return f"{unread.tool} is unreadable: {unread.reason}"
        return None

    def _editorial(self, item: Node) -> list[Finding]:
        findings = []
        for field in item.urls:
            if (page := urls.page(field.value)) not in self._evidence.by_page:
                findings.append(self._unbacked(field, *absent_page(self._evidence, page)))
        for field in item.quotes:
            if not (match := self._anywhere.find(field.value)).verbatim:
                verdict = absent_words(self._evidence, "No tool returned these words")
                findings.append(self._unbacked(field, *verdict, quote=match.summary))
        return findings

    def _unbacked(self, field: Field, status: Status, reason: str, quote: Quote | None = None) -> Finding:
        changes = [self._change(field, None)] if status == "unsupported" else []
        path = pointer(field.path)
        return Finding(
            kind="quote" if quote else "url", path=path, status=status, quote=quote, changes=changes, reason=reason
        )

    def _change(self, field: Field, value: Any) -> Change:
        self.edits[field.path] = value
        return Change(path=pointer(field.path), before=field.value, after=value)

    @cached_property
    def _anywhere(self) -> quotes.Finder:
        said = [field.value for item in self._items if item.editorial for field in item.quotes]
        return quotes.Finder(said, [passage for passage, _ in self._evidence.passages])


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _url(field: Field, records: list[Record]) -> Check:
    page = urls.page(field.value)
    located = [record for record in reversed(records) if record.url]
    for record in located:
        if field.value == record.url:
            return Check(field, field.value, record=record)
    for record in located:
        if page == record.page or page in map(urls.page, record.asked):
            return Check(field, record.url, record=record)
    return Check(field, located[0].url, True, located[0]) if located else Check(field, None, True)


def _key(field: Field, thing: Referent) -> Check:
    if thing.key and thing.key[0] == field:
        return Check(field, thing.key[1], True, thing.records[-1])
    any_kind = field.name == "external_id"
    records = [record.alias_of or record for record in reversed(thing.records)]
    for record in records:
        for name, value in (*record.ids.items(), *record.mentions):
            if (any_kind or same_kind(field.name, name, record)) and identifier(name, value) == identifier(
                name, field.value
            ):
                return Check(field, field.value, record=record)
        if any_kind and urls.is_web(field.value) and urls.page(field.value) == record.page:
            return Check(field, field.value, record=record)
        if (
            any_kind
            and record.page
            and str(field.value) in (record.page.path.rpartition("/")[2], *dict(record.page.query).values())
        ):
            return Check(field, field.value, record=record)  # a paper's or a video's id, as its URL has it
    if field.name == "parent_id":
        return Check(field, field.value)  # as likely the graph's own business
    for record in records:
        if name_there := next((name for name in record.ids if same_kind(field.name, name, record)), None):
            return Check(field, record.ids[name_there], True, record)
    if not any_kind:
        return Check(field, field.value)
    own = (record.ids[key] for record in records if (key := own_id(record)) and not _refers(key, record))
    return Check(field, next(own, None), True)


def _refers(name: str, record: Record) -> bool:
    """Whether this is the identifier of an author or a parent, which is no substitute for the record's own."""
    return (
        name.removesuffix("_id") in ("author", "user", "owner", "parent", "channel", "category")
        and record.url is not None
    )


def _copy(field: Field, records: list[Record]) -> Check:
    having = [record for record in reversed(records) if field.name in record.fields]
    for record in having:
        value = record.fields[field.name]
        if value == field.value or identifier("", value) == identifier("", field.value) is not None:
            return Check(field, field.value, record=record)
    return Check(field, having[0].fields[field.name], True, having[0]) if having else Check(field, field.value)


def _quote(field: Field, records: list[Record]) -> Check:
    """It stands if a record has it. Otherwise it takes the nearest field of its name, or the passage that it rewords."""
    quote = field.value
    named = {r: text for r in reversed(records) if isinstance(text := r.fields.get(field.name), str) and text.strip()}
    if same := next((record for record, text in named.items() if text == quote), None):
        return Check(field, quote, record=same, quote=quotes.Match(1.0, True).summary)

    passages = [(passage, record) for record in records if record not in named for passage in record.passages]
    elsewhere = quotes.compare(quote, [passage for passage, _ in passages])
    if elsewhere.verbatim:
        return Check(field, quote, record=passages[elsewhere.source or 0][1], quote=elsewhere.summary)

    choice = len(named) > 1 or elsewhere.original is not None
    matches = {record: quotes.compare(quote, [Passage(text)], locate=choice) for record, text in named.items()}
    nearest = max(
        matches, key=lambda r: (matches[r].verbatim, matches[r].overlap, bool(matches[r].original)), default=None
    )
    if nearest is None or (elsewhere.original and not matches[nearest].original and not matches[nearest].verbatim):
        return Check(field, elsewhere.original, True, quote=elsewhere.summary)
    others = [
        passage
        for passage in nearest.passages
        if len(passage.text) * 2 >= len(quote) and passage.text != named[nearest]
    ]
    honest = next((m for m in (matches[nearest], quotes.compare(quote, others, locate=False)) if m.verbatim), None)
    return Check(field, named[nearest], honest is None, nearest, (honest or matches[nearest]).summary)
