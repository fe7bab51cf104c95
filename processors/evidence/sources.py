"""What a citation may name: a page, a retrieved document, or a numbered part of a text."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from processors.evidence import cells
from processors.evidence.calls import Call
from processors.evidence.code import runs_code
from processors.evidence.decoding import leaves
from processors.evidence.records import Reading, Record
from processors.text import identifiers, sentences, terms, urls
from processors.text.figures import Figure
from processors.text.terms import Terms
from processors.text.words import Passage

_NUMBERED = re.compile(
    r"^[ \t#*├└─]*(?:\[(?:ID: ?|source |doc(?:ument)? ?)?(\d{1,4})\]|(?:ID|Source|Document|Chunk):? ?(\d{1,4})\b"
    r"""|<(?:source|doc\w*) (?:id|index)=["'](\d{1,4}))""",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBERS = ("id", "n", "number", "ref", "citation", "citation_id", "source_id", "chunk_id", "doc_id", "index", "idx")
_A_NUMBER = re.compile(r"(?:[A-Za-z]+[ _-]?)?(\d{1,4})")
_BROWSER = re.compile(r"browser|snapshot|navigate|click|playwright|puppeteer", re.IGNORECASE)
_SHORTEST = 30


@dataclass(eq=False)
class Source:
    call: Call
    text: str
    url: str | None = None
    number: str | None = None
    """The one that the tool gave it."""
    title: str = ""
    pointer: str = ""

    @cached_property
    def page(self) -> urls.Page | None:
        return urls.page(self.url) if self.url else None

    @cached_property
    def terms(self) -> Terms:
        return terms.terms(self.text)

    @cached_property
    def codes(self) -> frozenset[str]:
        return frozenset(identifiers.keys_in(self.text))

    @cached_property
    def figures(self) -> list[Figure]:
        return cells.of_text(self._readable)

    @cached_property
    def places(self) -> list[sentences.Place]:
        return list(sentences.places(self._readable))

    @cached_property
    def _readable(self) -> str:
        return cells.readable(self.text, "")

    def sentence_of(self, figure: Figure) -> str:
        return self._readable[
            slice(*self.places[max(bisect_right(self.places, (figure.start, len(self.text) + 99)) - 1, 0)])
        ]

    def nearest(self, said: Terms) -> str:
        """Its sentence that has most of these terms."""
        counts = [len(said & own) for own in self._sentence_terms]
        return self._readable[slice(*self.places[counts.index(max(counts))])][:600] if counts else ""

    @cached_property
    def _sentence_terms(self) -> list[Terms]:
        return [terms.terms(self._readable[start:end]) for start, end in self.places[:2000]]

    @cached_property
    def passage(self) -> Passage:
        return Passage(self.text)

    @property
    def name(self) -> str:
        return self.url or self.title or (f"number {self.number}" if self.number else f"a result of {self.call.tool}")


def sources(call: Call, reading: Reading) -> list[Source]:
    if isinstance(call.backing, str) and not reading.asked and (parts := list(_parts(call, call.backing))):
        return parts
    records = [record for record in reading.records if not record.alias_of]
    pages = {record.pointer for record in records if record.url and not record.around}
    listed = [
        record
        for record in records
        if not record.around and (record.url or record.pointer.rpartition("/")[2].isdigit())
    ]
    # A link inside a page or a browser's snapshot leads somewhere else, but links in a search's bare text are its results.
    is_a_search = not listed and not (runs_code(call.tool) or _BROWSER.search(call.tool))
    linked = [record for record in records if record.around and record.pointer not in pages] if is_a_search else []
    chosen = [*listed, *linked] or records[:1]
    return [source for record in chosen if len((source := _of_record(record)).text) >= _SHORTEST]


def pasted(found: list[Source]) -> list[Source]:
    """The numbered passages in a prompt. Instructions on how to cite have short ones, or just one."""
    parts = [one for one in found if one.number]
    is_context = len(parts) > any(one.call.span.description == "system" for one in parts) and all(
        len(one.text) > 2 * _SHORTEST for one in parts
    )
    return parts if is_context else []


def _of_record(record: Record) -> Source:
    said = (
        f"{key} {leaf}" if not isinstance(leaf, str) else leaf
        for key, leaf in leaves(record.content)
        if leaf is not None
    )
    own = [str(record.fields[name]) for name in _NUMBERS if name in record.fields]
    number = next((found[1] for text in sorted(own, key=len) if (found := _A_NUMBER.fullmatch(text))), None)
    title = str(record.fields.get("title") or record.fields.get("name") or "")
    return Source(record.call, "\n".join(said), record.url, number, title, record.pointer)


def _parts(call: Call, text: str) -> Iterator[Source]:
    heads = list(_NUMBERED.finditer(text))
    for head, (start, end) in zip(heads, pairwise([*(head.start() for head in heads), len(text)]), strict=True):
        part = text[start:end]
        url = next((part[slice(*place)] for place in urls.find(part)), None)
        yield Source(call, part, url, next(filter(None, head.groups())))
