"""The indexes of one trace's calls, merged so that a question costs the same however many calls there are."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from groundwire.plugin import Facts
from processors.evidence import speech
from processors.evidence.authorship import UNSEEN
from processors.evidence.calls import Call
from processors.evidence.decoding import leaves
from processors.evidence.entities import Entity
from processors.evidence.fields import GLOBAL_IDS, identifier, is_identifier
from processors.evidence.index import Index
from processors.evidence.numbers import Numbers
from processors.evidence.observations import Observation, observe
from processors.evidence.records import Record
from processors.evidence.values import Document, Row, Table, label_terms
from processors.profiles import Profile, ToolRule
from processors.spans.calls import is_call
from processors.spans.heard import Heard
from processors.spans.trace import Trace
from processors.text import identifiers, masking, urls
from processors.text.names import snake
from processors.text.words import Passage

_VIEWS = 4
"""Kept for each trace: one for each set of tool rules that it was asked about."""


class IndexedTrace(Trace):
    """A trace that keeps what has been read of it. Whoever keeps this object keeps its indexes."""

    def __init__(
        self,
        trace_id: str,
        spans: Iterable[Facts],
        heard: Iterable[Heard] = (),
        earlier: IndexedTrace | None = None,
        service: str | None = None,
    ) -> None:
        """`earlier` is the same trace with fewer spans, whose calls need not be read again."""
        super().__init__(trace_id, spans, heard, service)
        self._indexes: dict[tuple[object, ...], Index] = dict(earlier._indexes) if earlier else {}
        self._catalogs: dict[str, Catalog] = {}
        self.prompted: tuple[object, Catalog, Catalog] | None = None
        """The parsed prompt messages, cached with the key that they were parsed under."""
        self.start = min((span.start for span in self), default=0)
        self.end = max((span.end for span in self), default=0)

    @classmethod
    def of(cls, trace: Trace) -> IndexedTrace:
        return trace if isinstance(trace, IndexedTrace) else cls(trace.id, trace, trace.heard, service=trace.service)

    @cached_property
    def calls(self) -> list[Facts]:
        return [span for span in self if is_call(self, span)]

    @cached_property
    def speeches(self) -> list[speech.Speech]:
        return list(speech.in_trace(self))

    def catalog(self, profile: Profile, allowed: Mapping[str, Sequence[str]], since: int | None) -> Catalog:
        key = repr((profile.tools, allowed)) if profile.tools or allowed else ""
        if (whole := self._catalogs.get(key)) is None:
            whole = Catalog(observe(self, self.index, profile, allowed))
            self._catalogs = dict([*self._catalogs.items(), (key, whole)][-_VIEWS:])
        if since is None or not whole.observations or whole.observations[0].span.end > since:
            return whole
        return Catalog((seen for seen in whole.observations if seen.span.end > since), left_out=True)

    def index(self, span: Facts, rule: ToolRule, cut: bool, stored: tuple[str, ...]) -> Index:
        key = (
            span.span_id,
            span.name,
            span.start,
            rule.trust,
            rule.source,
            rule.writes,
            rule.success,
            *rule.keys.items(),
            cut,
            stored,
        )
        if key not in self._indexes:
            self._indexes[key] = Index(self.id, span, rule, cut, stored)
        return self._indexes[key]


class Catalog:
    """Each lookup is built when it is first needed. Lists are oldest first."""

    def __init__(self, observations: Iterable[Observation], left_out: bool = False) -> None:
        self.observations = sorted(observations, key=lambda seen: seen.order)
        self.left_out = left_out
        """The trace has earlier calls, which were not asked for."""
        self.seen: dict[Call, Observation] = {seen.index: seen for seen in self.observations}
        self.unreadable = [seen for seen in self.observations if seen.standing == "unreadable" or seen.rule == UNSEEN]
        self._backing = [seen.index for seen in self.observations if seen.backs]
        self._heard = [seen.index for seen in self.observations if seen.backs or seen.standing == "failed"]

    @cached_property
    def records(self) -> list[Record]:
        return [record for call in self._backing for record in call.reading.records]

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
    def by_id_suffix(self) -> dict[str, list[tuple[str, Record]]]:
        """As `by_id`, for an identifier that is a path, by each of its endings."""
        index: dict[str, list[tuple[str, Record]]] = defaultdict(list)
        for record in self.records:
            for name, value in record.ids.items():
                if isinstance(value, str) and "/" in value and name != "doi":
                    steps = value.strip("/").split("/")[-8:]
                    for first in range(len(steps)):
                        index["/".join(steps[first:])].append((name, record))
        return dict(index)

    @cached_property
    def below(self) -> dict[tuple[str, str], list[urls.Page]]:
        """By each beginning of a URL that ends at a `/`: up to two pages, which is enough to know that it is ambiguous."""
        index: dict[tuple[str, str], list[urls.Page]] = defaultdict(list)
        for page in dict.fromkeys(r.page for r in self.records if r.page and r.page.host and not r.alias_of):
            steps = page.path.split("/", 32)
            for length in range(1, len(steps) + (page.path == "" and bool(page.query))):
                if len(pages := index[page.host, "/".join(steps[:length])]) < 2:
                    pages.append(page)
        return dict(index)

    @cached_property
    def failed(self) -> dict[urls.Page, Observation]:
        found: dict[urls.Page, Observation] = {}
        for seen in self.observations:
            if seen.standing == "failed":
                named = [leaf for _, leaf in leaves([seen.result, seen.span.error]) if isinstance(leaf, str)]
                links = [
                    *(text[start:end] for text in named for start, end in urls.find(text)),
                    *seen.index.reading.asked,
                ]
            else:
                links = seen.index.reading.failed if seen.backs else []
            found |= dict.fromkeys(map(urls.page, links), seen)
        return found

    @cached_property
    def passages(self) -> list[tuple[Passage, Index]]:
        """Every text that a tool returned, an error's included, once."""
        found = {passage.text: (passage, call) for call in self._heard for passage in call.reading.passages}
        return list(found.values())

    @cached_property
    def passages_by_word(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for position, (passage, _) in enumerate(self.passages):
            for word in set(passage.words):
                index[word].append(position)
        return dict(index)

    @cached_property
    def numbers(self) -> Numbers:
        rows = (row for call in self._heard for walk in call.walks for row in walk.rows)
        return Numbers(cell for row in rows for cell in row.cells)

    @cached_property
    def asked_ids(self) -> dict[str, Document]:
        """The identifiers that a lookup was made by and found something for, each with what it found."""
        return {
            identifiers.key(identifier(name, mention) or ""): call.returned.documents[0]
            for call in self._backing
            if any(is_identifier(snake(key)) for key, _ in leaves(call.arguments))
            for name, mention in call.reading.asked_ids
        }

    @cached_property
    def all_documents(self) -> list[Document]:
        """With those of arguments and errors. The latest call's come first, and its result before the rest."""
        return [document for call in reversed(self._heard) for walk in call.walks for document in walk.documents]

    @cached_property
    def documents(self) -> list[Document]:
        return [doc for call in self._backing for doc in call.returned.documents if doc.origin == "returned"]

    @cached_property
    def rows_by_term(self) -> dict[str, list[Row]]:
        """The rows by the terms of their sentence, or of their names and labels."""
        index = defaultdict(list)
        for row in (row for call in self._backing for row in call.returned.rows if row.cells):
            labels = () if row.is_sentence or row.table else (label_terms(cell.label) for cell in row.cells)
            for term in row.terms.union(*labels):
                index[term].append(row)
        return dict(index)

    @cached_property
    def entities(self) -> dict[str, list[Entity]]:
        """By each of their values, folded."""
        index = defaultdict(list)
        for entity in (entity for call in self._backing for entity in call.entities):
            for folded in entity.spellings:
                index[folded].append(entity)
        return dict(index)

    @cached_property
    def tables(self) -> list[Table]:
        return [table for call in self._backing for table in call.returned.tables if table.rows]

    @cached_property
    def siblings(self) -> dict[Row, Row]:
        """Calls of one tool are the rows of a table too, named by their arguments: each call's top row, as such a row."""
        by_tool = defaultdict(list)
        for call in self._backing:
            by_tool[call.tool].append(call)
        found = {}
        for tool, calls in by_tool.items():
            table = Table(tool.replace("_", " "))
            for call in calls if tool and len(calls) > 1 else ():
                top = call.returned.top
                asked = {f"asked {key}": str(leaf) for key, leaf in leaves(call.arguments) if 0 < len(str(leaf)) <= 60}
                found[top] = row = Row(top.document, "", top.source, None, table, top.cells)
                row.names = top.names | asked
                table.rows.append(found[top])
        return found

    @cached_property
    def masks(self) -> set[str]:
        """Those that stand for secrets in its calls."""
        texts = (text for one in self.observations for text in (one.span.input, one.span.output, one.span.error))
        return {mask for text in texts if text and masking.PREFIX in text for mask in masking.MASK.findall(text)}

    @cached_property
    def zones(self) -> set[int]:
        return {offset for call in self._backing for offset in call.zones}
