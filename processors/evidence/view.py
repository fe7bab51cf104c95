"""The evidence for one answer: a cheap view over the catalogs of its traces, and what the caller vouches for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TypeVar, cast
from urllib.parse import urlencode

from rapidfuzz import process
from rapidfuzz.distance import OSA

from processors import thresholds
from processors.evidence import latest, speech
from processors.evidence.authorship import is_control
from processors.evidence.budget import Budget
from processors.evidence.calls import Call
from processors.evidence.catalog import Catalog, IndexedTrace
from processors.evidence.index import Index
from processors.evidence.observations import Observation
from processors.evidence.prompts import Prompts
from processors.evidence.records import Record
from processors.evidence.values import Cell, Document, Row, Value
from processors.profiles import Profile
from processors.spans.trace import Trace
from processors.text import identifiers, urls
from processors.text.terms import Terms

Part = TypeVar("Part")

_CELLS = 100
"""Of one trace, that are read for one range of numbers."""
_LATEST = 20
_A_FACT = re.compile(r"\d|://")


class Evidence:
    def __init__(
        self,
        traces: Iterable[Trace],
        profile: Profile,
        *,
        complete: bool,
        since: int | None = None,
        allowed: Mapping[str, Sequence[str]] | None = None,
        given: Sequence[str] = (),
        committed: Sequence[Observation] = (),
        earlier_calls: bool = False,
        prompts: bool = True,
        budget: Budget | None = None,
    ) -> None:
        """`since` leaves out calls that ended by then, in nanoseconds; `earlier_calls` says that whole traces were.

        `given` and `committed`, the facts in the session's state, back prose and never a graph's node.
        """
        self.complete, self.catalogs, self._context = complete, list[Catalog](), list[Catalog]()
        self._indexed = indexed = sorted(map(IndexedTrace.of, traces), key=lambda trace: trace.end)
        self._prompts = Prompts(indexed, since) if prompts and any(trace.heard for trace in indexed) else None
        for trace in indexed:
            catalog = trace.catalog(profile, allowed or {}, since)
            if self._prompts:
                catalog, context = self._prompts.catalogs(trace, catalog, profile, allowed or {})
                self._context += [context] * bool(context.observations)
            self.catalogs.append(catalog)
        self._indexed, self._since = indexed, since
        self._traces = indexed if since is None else []
        """Those whose history counts as evidence."""
        self.has_earlier_calls = earlier_calls or any(catalog.left_out for catalog in self.catalogs)
        self.catalogs = sorted((c for c in self.catalogs if c.observations), key=lambda c: c.observations[-1].order)
        self.count = sum(len(catalog.observations) for catalog in self.catalogs)
        self.context = [seen for catalog in self._context for seen in catalog.observations]
        """The user and system text of its prompts."""
        self.given = [*(seen.span.output or "" for seen in self.context), *given]
        own = Catalog([*(Observation(Index.vouched(text), "") for text in given if text), *committed])
        self.vouched = [*self._context, own]
        self.sources = [*self.vouched, *self.catalogs]
        """The catalogs that back prose."""
        self.budget = budget or Budget()
        self._parts: dict[Callable[[Evidence], object], object] = {}

    def part(self, kind: Callable[[Evidence], Part]) -> Part:
        """The one instance of a class that keeps what a family of rules has worked out for this answer."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(Part, self._parts[kind])

    @cached_property
    def observations(self) -> list[Observation]:
        """Oldest first, as are all lists of records."""
        return sorted((seen for c in self.catalogs for seen in c.observations), key=lambda seen: seen.order)

    @cached_property
    def writes(self) -> list[Observation]:
        """This turn's calls that change something, oldest first. Each has its `outcome`."""
        return [
            seen
            for seen in latest.of_this_turn(self.observations, self._indexed, self._since is not None)
            if seen.index.effect.is_a_write and not (seen.standing == "model_written" and is_control(seen.tool))
        ]

    def seen(self, call: Call) -> Observation:
        return next(catalog.seen[call] for catalog in reversed(self.sources) if call in catalog.seen)

    def told_at(self, seen: Observation) -> int:
        """When the model was told of it. A result that is in a prompt is ordered by its place there."""
        place = self._prompts.results.get(seen.span.call_id or "") if self._prompts else None
        return sum(place) if place else seen.span.end

    def lineage(self, row: Row) -> Iterator[Row]:
        """The row and those that it stands in, as far as each is one of several: in a table, or among a tool's calls."""
        while True:
            if row.table:
                yield row
            if row.parent is None:
                break
            row = row.parent
        catalog = next(catalog for catalog in reversed(self.sources) if row.document.call in catalog.seen)
        if sibling := catalog.siblings.get(row):
            yield sibling

    @cached_property
    def given_values(self) -> list[Value]:
        return [value for c in self.vouched for seen in c.observations for value in seen.index.returned.values]

    @cached_property
    def zones(self) -> set[int]:
        return {offset for catalog in self.sources for offset in catalog.zones}

    @cached_property
    def masks(self) -> set[str]:
        return {mask for catalog in self.sources for mask in catalog.masks}

    def between(self, low: float, high: float, fits: Callable[[Cell], bool] = bool) -> Iterator[Value]:
        """The values of the cells that have a number in this range, the latest trace's first.

        `fits` rules out cells before they are read.
        """
        for catalog in reversed(self.sources):
            for cell in islice(filter(fits, catalog.numbers.between(low, high, 10 * _CELLS)), _CELLS):
                self.budget.spend(len(cell.values))
                yield from cell.values

    def with_identifier(self, token: str) -> Iterator[tuple[Document, str]]:
        """Each document that has it, the latest first, with its line there."""
        for catalog in reversed(self.sources):
            self.budget.spend(len(catalog.all_documents) // 20)
            yield from ((one, line) for one in catalog.all_documents if (line := one.identifiers.line_with(token)))
            if found := catalog.asked_ids.get(identifiers.key(token)):
                yield found, token

    def has_text(self, lowered: str) -> bool:
        """Whether a source has these characters, or a call that may have made something of that name."""
        if lowered in self._given_text or any(
            seen.backs and lowered in seen.index.lowered for seen in self.observations[-_LATEST:]
        ):
            return True
        documents = self._naming_documents
        self.budget.spend(sum(len(document.text) for document in documents) // 20_000)
        return any(lowered in document.lowered for document in documents)

    @cached_property
    def _naming_documents(self) -> list[Document]:
        every = ((catalog.seen[one.call], one) for catalog in self.catalogs for one in catalog.all_documents)
        return [
            one for seen, one in every if one.origin in ("returned", "error") or seen.index.effect.writes is not False
        ]

    @cached_property
    def _given_text(self) -> str:
        return "\n".join([*self.given, *(one.text for one in self.vouched[-1].documents)]).lower()

    def near_identifier(self, token: str) -> tuple[Document, str] | None:
        """The returned identifier that this one is a few characters off."""
        most = sum(len(token) >= length for length in thresholds.IDENTIFIER_LENGTHS)
        for document in (one for catalog in reversed(self.catalogs) for one in reversed(catalog.documents)):
            self.budget.spend(len(document.codes) // 100)
            if found := process.extractOne(token, document.codes, scorer=OSA.distance, score_cutoff=most):
                return document, found[0]
        return None

    def has_identifier(self, token: str) -> bool:
        """Whether a tool returned it, or the caller gave it."""
        return any(document.origin == "returned" for document, _ in self.with_identifier(token))

    @cached_property
    def vocabulary(self) -> Terms:
        """Every term of the results and of what the caller gave."""
        return frozenset().union(*(document.terms for catalog in self.sources for document in catalog.documents))

    def with_id(self, value: str) -> list[tuple[str, Record]]:
        return [holder for catalog in self.catalogs for holder in catalog.by_id.get(value, ())]

    def at_page(self, page: urls.Page) -> list[Record]:
        """The records of a page: by its URL, by a relative link to it, or by the DOI, PMID or arXiv id that it resolves."""
        if found := self._by_page(page):
            return found
        return self._relative(page) or self._resolved(page) if page.host else []

    def given_page(self, page: urls.Page) -> bool:
        return page in self.vouched[-1].by_page or self.prompted_page(page)

    def prompted_page(self, page: urls.Page) -> bool:
        """Being asked to read a page does not make up for failing to."""
        return any(page in catalog.by_page for catalog in self._context) and not self.failed_call(page)

    def failed_call(self, page: urls.Page) -> Observation | None:
        return next((c.failed[page] for c in reversed(self.catalogs) if page in c.failed), None)

    def cut_from(self, page: urls.Page) -> list[Record]:
        """The records of the one page that this URL is the beginning of, if there is just one."""
        fitting = {below for c in self.catalogs for below in c.below.get((page.host, page.path), ())}
        return self._by_page(fitting.pop()) if len(fitting) == 1 and not page.query else []

    def blind_spot(self, page: urls.Page | None = None, may_know: bool = True) -> str | None:
        """Why something that is not in the evidence may be true all the same; None if it is false.

        With `page`, the question is about that page alone, so an unreadable fetch of another does not count. `may_know`
        is false for what cannot be a model's own knowledge.
        """
        if not self.complete:
            return "the evidence is incomplete"
        if self.is_unseen:
            return "the run has no tool span" + (", and its prompts are not recorded whole" if self._prompts else "")
        if may_know and self.is_a_plain_chat:
            return "the run was given no source, so its model spoke from its own knowledge"
        if self._prompts and self._prompts.has_attachment:
            return "its prompt has a picture or a file"
        if self._has_held_history:
            return "the model's provider holds earlier turns that are not recorded here"
        for seen in self._unreadable:
            asked = seen.index.reading.asked
            if page is None or not asked or page in map(urls.page, asked):
                return f"{seen.tool} is unreadable: {seen.reason}"
        return None

    @property
    def tasks(self) -> list[str]:
        """What its agents were told to do. That is the user's words, or another agent's."""
        return [span.input for trace in self._indexed for span in trace if span.kind == "agent" and span.input]

    @property
    def earlier_replies(self) -> list[str]:
        """What the agent said to the user in earlier turns."""
        heard = (one for trace in self._indexed for one in trace.heard if one.side == "history")
        return [one.message.text for one in heard if one.message.role == "assistant" and one.message.text]

    def may_recall(self, said: str) -> bool:
        return self._prompts is not None and self._prompts.may_recall(said)

    def unread_fetch(self, page: urls.Page) -> Observation | None:
        """The latest call for this page that worked but cannot be read."""
        fetches = (seen for seen in reversed(self._unreadable) if page in map(urls.page, seen.index.reading.asked))
        return next(fetches, None)

    @cached_property
    def is_unseen(self) -> bool:
        """Neither spans of tools nor whole prompts show what its models were told."""
        is_traced = self.has_earlier_calls or any(
            not seen.is_prompted for c in self.catalogs for seen in c.observations
        )
        return not (is_traced or (self._prompts and self._prompts.are_whole))

    @cached_property
    def is_a_plain_chat(self) -> bool:
        """It had a short question, and no tool. That is a chat, and not a run that was meant to rest on anything."""
        is_short = all(len(text) < speech.PASTED and not _A_FACT.search(text) for text in self.given)
        return bool(self._prompts) and not self.count and not self.has_earlier_calls and is_short

    @cached_property
    def _has_held_history(self) -> bool:
        """A call that continues from a recorded reply was told nothing that is not here."""
        calls = [span for trace in self._traces for span in trace if span.kind == "model"]
        return not {span.continues for span in calls} <= {None, *(span.response_id for span in calls)}

    @cached_property
    def _unreadable(self) -> list[Observation]:
        return [seen for catalog in self.catalogs for seen in catalog.unreadable]

    def _by_page(self, page: urls.Page) -> list[Record]:
        found = [record for catalog in self.catalogs for record in catalog.by_page.get(page, ())]
        return sorted(found, key=lambda record: record.order) if len(self.catalogs) > 1 else found

    def _relative(self, page: urls.Page) -> list[Record]:
        """A result that names no site leaves open which one its links are on."""
        steps, query = page.path.split("/", 32), f"?{urlencode(page.query)}" * bool(page.query)
        for first in range(1, len(steps)):
            ending = "/".join(steps[first:]) + query
            found = [record for path in (f"/{ending}", ending) for record in self._by_page(urls.Page("", path))]
            if found := [record for record in found if page.host in record.call.hosts or not record.call.hosts]:
                return [replace(record, stands_for=page) for record in found]
        return []

    def _resolved(self, page: urls.Page) -> list[Record]:
        if not (code := urls.resolves(page)) or self.failed_call(page):
            return []
        if records := [record for _, record in self.with_id(code)]:
            return [replace(record, stands_for=page) for record in records]
        mentions = (doc.call for doc, _ in self.with_identifier(code) if doc.origin == "returned" and doc.call.tool)
        return [Record(call, stands_for=page) for call in mentions if self.seen(call).backs][:1]
