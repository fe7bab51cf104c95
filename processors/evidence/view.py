"""All that is known of a session's tool calls, indexed for the questions that reconcile asks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from processors.evidence.fields import GLOBAL_IDS, identifier
from processors.evidence.observations import Observation, observe
from processors.evidence.records import Reading, Record
from processors.rules import Profile
from processors.spans.trace import Trace
from processors.text import urls
from processors.text.words import Passage


class Evidence:
    def __init__(
        self,
        traces: Iterable[Trace],
        profile: Profile,
        *,
        complete: bool,
        since: int | None = None,
        allowed: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`since` leaves out calls that ended at or before that time, in nanoseconds."""
        self.complete = complete
        everything = [seen for trace in traces for seen in observe(trace, profile, allowed or {})]
        self._has_tool_spans = bool(everything)
        recent = (seen for seen in everything if since is None or seen.span.end > since)
        self.observations = sorted(recent, key=lambda seen: seen.order)
        """Oldest first, as are all lists of records."""
        self._unreadable = [seen for seen in self.observations if seen.standing == "unreadable"]

    @cached_property
    def _readings(self) -> dict[Observation, Reading]:
        return {seen: Reading(seen) for seen in self.observations}

    @cached_property
    def records(self) -> list[Record]:
        return [record for reading in self._readings.values() for record in reading.records]

    @cached_property
    def by_page(self) -> dict[urls.Page, list[Record]]:
        index: dict[urls.Page, list[Record]] = defaultdict(list)
        for record in self.records:
            for page in {record.page, *map(urls.page, record.asked)} if record.asked else (record.page,):
                if page is not None:
                    index[page].append(record)
        return dict(index)

    @cached_property
    def by_id(self) -> dict[str, list[tuple[str, Record]]]:
        """By an identifier's value: each field that has it, and the field's record."""
        index: dict[str, list[tuple[str, Record]]] = defaultdict(list)
        for record in self.records:
            for name, value in (*record.ids.items(), *record.mentions):
                plain = identifier("", value)
                for spelling in {plain, identifier(name, value)} if name.startswith(GLOBAL_IDS) else (plain,):
                    if spelling is not None:
                        index[spelling].append((name, record))
        return dict(index)

    @cached_property
    def passages(self) -> list[tuple[Passage, Observation]]:
        """Every text that a tool returned, once."""
        texts: dict[str, Observation] = {}
        for record in self.records:
            for text in record.strings:
                texts.setdefault(text, record.seen)
        for record in self.records:  # a page reads on from its title
            if isinstance(title := record.fields.get("title"), str) and len(record.strings) > 1:
                texts.setdefault(f"{title}\n{max(record.strings, key=len)[:500]}", record.seen)
        return [(Passage(text), seen) for text, seen in texts.items()]

    def failed_call(self, page: urls.Page) -> Observation | None:
        return self._failed.get(page)

    def cut_from(self, page: urls.Page) -> list[Record]:
        """The records of the one page that this URL is the beginning of, if there is just one."""
        fitting = [] if page.query else self._below.get((page.host, page.path), [])
        return self.by_page[fitting[0]] if len(fitting) == 1 else []

    def blind_spot(self, page: urls.Page | None = None) -> str | None:
        """Why something that is not in the evidence may be true all the same; None if it is false.

        With `page`, the question is about that page alone, so an unreadable fetch of another does not count.
        """
        if not self.complete:
            return "the evidence is incomplete"
        if not self._has_tool_spans:
            return "the run has no tool span"
        for seen in self._unreadable:
            asked = self._readings[seen].asked
            if page is None or not asked or page in map(urls.page, asked):
                return f"{seen.tool} is unreadable: {seen.reason}"
        return None

    def unread_fetch(self, page: urls.Page) -> Observation | None:
        """The latest call for this page that worked but cannot be read."""
        fetches = (seen for seen in reversed(self._unreadable) if page in map(urls.page, self._readings[seen].asked))
        return next(fetches, None)

    @cached_property
    def _failed(self) -> dict[urls.Page, Observation]:
        return {urls.page(url): seen for seen, reading in self._readings.items() for url in reading.failed}

    @cached_property
    def _below(self) -> dict[tuple[str, str], list[urls.Page]]:
        """By each beginning of a URL that ends at a `/`: up to two pages, which is enough to know that it is ambiguous."""
        index: dict[tuple[str, str], list[urls.Page]] = defaultdict(list)
        for page in dict.fromkeys(r.page for r in self.records if r.page and r.page.host and not r.alias_of):
            steps = page.path.split("/", 32)
            for length in range(1, len(steps) + (page.path == "" and bool(page.query))):
                if len(pages := index[page.host, "/".join(steps[:length])]) < 2:
                    pages.append(page)
        return index
