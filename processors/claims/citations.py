"""An answer's citation marks and cited links, and its list of sources."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from processors.claims.layout import Sentence
from processors.claims.prose import LinkClaim, Prose, TextClaim
from processors.text import lexicon

_MARK = re.compile(
    r"\[(?:\^|ID: ?|source |doc ?)?(\d{1,3}(?: ?[,;–-] ?(?:ID: ?)?\d{1,3}){0,20})\](?!\()|\[\^([\w-]{1,40})\]",
    re.IGNORECASE,
)
_ENTRY = re.compile(r"(?:[-*] )?\**(?:\[(?:\^|ID: ?)?([\w-]{1,40})\](?!\()|(?P<item>\d{1,3})[.)](?= ))", re.IGNORECASE)
_HEADING = re.compile(rf"[\W_]*(?:\w+ )?{lexicon.any_of('sources_heading')}(?: \w+)?[\W_]*", re.IGNORECASE)
_PLAIN_LABEL = re.compile(r"\[?\^?\d{1,3}\]?|source|ref(?:erence)?", re.IGNORECASE)
_NEW_CLAUSE = re.compile(r"(?:;|\b(?:and|but|while|whereas)) (?:the |a )?$")
_LINE = re.compile(r"[^\n]+")
_CITES = re.compile(r"(?:according to|per|source:) (?:\w+ ){0,2}$", re.IGNORECASE)


class Entry(NamedTuple):
    """A line of the list of sources."""

    url: str | None
    words: str


@dataclass(eq=False, kw_only=True)
class CitationClaim(TextClaim):
    numbers: list[str]
    entries: dict[str, Entry]
    """The answer's whole list, by number."""
    url: str | None = None
    together: list[CitationClaim] = field(default_factory=list)
    """All the citations of its sentence."""

    @property
    def covers_from(self) -> int:
        """In "the Act says A, and [a guide](…) reports B", the guide is cited for B alone."""
        before = self.prose.text[self.sentence.start : self.start]
        return (self.start or 0) if self.url and _NEW_CLAUSE.search(before) else self.sentence.start


def citations(prose: Prose) -> list[CitationClaim]:
    if "[" not in prose.readable and not prose.links:
        return []
    entries, listed = _entries(prose)
    found = sorted([*_marks(prose, entries), *_links(prose, entries)], key=lambda claim: claim.start or 0)
    found = [claim for claim in found if claim.sentence not in listed and not claim.sentence.is_heading]
    for _, group in groupby(found, key=lambda claim: claim.sentence):
        for claim in (together := list(group)):
            claim.together = together[:20]
    return found


def _entries(prose: Prose) -> tuple[dict[str, Entry], set[Sentence]]:
    """A line that begins with a mark is one anywhere; a numbered item is one under a heading such as "Sources"."""
    entries, listed, is_in_list = dict[str, Entry](), set[Sentence](), False
    links = iter(prose.links)
    link = next(links, None)
    for line in _LINE.finditer(prose.readable):
        own = []
        while link and link.link.start < line.end():
            own.append(link.text)
            link = next(links, None)
        text = line[0].strip()
        head, _, rest = text.partition(":")
        if _HEADING.fullmatch(text) or text.startswith("#"):
            is_in_list = _HEADING.fullmatch(text) is not None
        elif rest and _HEADING.fullmatch(head) and len(marks := list(_MARK.finditer(rest))) > 0:  # all on one line
            entries |= {
                mark[1] or mark[2]: Entry(url, "")
                for mark, url in zip(marks, own if len(own) == len(marks) else [None] * len(marks), strict=True)
            }
        elif (entry := _ENTRY.match(text)) and (is_in_list or (not entry["item"] and _MARK.match(text.lstrip("-* ")))):
            entries[entry[1] or entry["item"]] = Entry(next(iter(own), None), text[entry.end() :])
        elif not is_in_list:
            continue
        listed.update(prose.sentences_in(*line.span()))
    return entries, listed


def _marks(prose: Prose, entries: dict[str, Entry]) -> Iterator[CitationClaim]:
    for mark in _MARK.finditer(prose.unquoted):
        numbers = [mark[2]] if mark[2] else _numbers(mark[1])
        is_an_index = (
            prose.text[mark.start() - 1 : mark.start()].isalnum()
            and not entries
            and prose.text[mark.end() : mark.end() + 1] not in ".,;["
        )
        if not is_an_index and (len(numbers) == 1 or entries or "0" not in numbers):
            yield CitationClaim("citation", **prose.at(*mark.span()), numbers=numbers, entries=entries)


def _numbers(marks: str) -> list[str]:
    ranges = ([int(end) for end in re.findall(r"\d+", part)] for part in re.split("[,;]", marks))
    return [str(number) for ends in ranges for number in range(ends[0], max(ends) + 1)][:30]


def _links(prose: Prose, entries: dict[str, Entry]) -> Iterator[CitationClaim]:
    for claim in prose.links:
        if place := _cited(claim):
            yield CitationClaim("citation", **prose.at(*place), numbers=[], entries=entries, url=claim.text)


def _cited(claim: LinkClaim) -> tuple[int, int] | None:
    """A link is a citation in brackets, as a number, or where the sentence says that the page says so."""
    link, text = claim.link, claim.prose.text
    start, end = link.shown or (link.labels[0].opening[0], link.labels[0].closing[1])
    label = "" if link.shown else text[link.labels[0].opening[1] : link.labels[0].closing[0]]
    before, after = text[max(start - 40, claim.sentence.start) : start], text[end : end + 30]
    is_bracketed = re.search(r"\((?:source: |see |\[[^()]*\]\([^()]*\)[,;] )?$", before, re.I) and after.startswith(
        (")", ",", ";")
    )
    is_credited = _CITES.search(before) or re.match(
        rf" (?:also )?(?:{lexicon.any_of('said')}|found|finds|shows)", after
    )
    return (start, end) if is_bracketed or is_credited or _PLAIN_LABEL.fullmatch(label) else None
