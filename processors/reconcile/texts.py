"""Reconciles prose or Markdown.

    url          verified, restored if it was cut short, or replaced by the mark
    quote        verified, restored to the source's own characters if it is near, or replaced by the mark
    identifier   verified, or followed by the mark
    figure       verified, derived, or followed by the mark

Checks of the last two can be wrong about honest text, so they are only removed on request, and never repaired by likeness.
"""

from __future__ import annotations

import re
from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from groundwire._wire import Change, Figures, Finding, Status
from processors.checks.absence import absent_page, absent_words
from processors.checks.derivations import Deriver
from processors.checks.figures import FigureMatcher
from processors.claims.prose import Claims
from processors.claims.quotations import Quotation
from processors.evidence.index import Ledger
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.text import identifiers, quotes, urls
from processors.text.figures import Amount, Figure
from processors.text.markdown import Link
from processors.text.words import UNSPACED, Passage

MARK = "[unsupported]"
_NEARBY = 6
"""Backed figures on either side of one that may be its operands."""
_REACH = 600
"""Characters within which they must stand."""
_BROKEN_WORD = re.compile(r"(?<=[a-zà-ÿ])-\r?\n(?=[a-zà-ÿ])")

Edit = tuple[int, int, str]
Kind = Literal["url", "quote", "identifier", "figure"]


@dataclass(frozen=True)
class Vouched:
    """What backs prose besides the tools."""

    given: Sequence[str] = ()
    committed: Sequence[Observation] = ()
    """Facts and analyses in the session's state. They back figures only."""


class Texts:
    """The texts of one answer, checked against one reading of the evidence."""

    def __init__(self, texts: Sequence[str], evidence: Evidence, vouched: Vouched, figures: Figures) -> None:
        self.evidence, self.given, self.strip = evidence, vouched.given, figures == "strip"
        self._committed = vouched.committed
        self._claims = [Claims(text) for text in texts]

    def reconciled(self) -> Iterator[tuple[str, list[Finding]]]:
        return (_Text(claims, self).reconciled() for claims in self._claims)

    @cached_property
    def ledger(self) -> Ledger:
        returned = ((seen, seen.backing) for seen in (*self.evidence.observations, *self._committed))
        return Ledger([*returned, *((None, text) for text in self.given)])

    @cached_property
    def tracer(self) -> FigureMatcher:
        return FigureMatcher(self.ledger, [claims.text for claims in self._claims])

    @cached_property
    def deriver(self) -> Deriver:
        return Deriver(self.tracer)

    @cached_property
    def passages(self) -> list[tuple[Passage, Observation | None]]:
        """A text with words broken at the ends of its lines, as from a PDF, is also read with them mended."""
        passages = [*self.evidence.passages, *((Passage(text), None) for text in self.given)]
        broken = [(passage.text, seen) for passage, seen in passages if _BROKEN_WORD.search(passage.text)]
        return [*passages, *((Passage(_BROKEN_WORD.sub("", text)), seen) for text, seen in broken)]

    @cached_property
    def finder(self) -> quotes.Finder:
        said = [quote.words for claims in self._claims for quote in claims.quotes]
        return quotes.Finder(said, [passage for passage, _ in self.passages])

    @cached_property
    def given_pages(self) -> set[urls.Page]:
        return {urls.page(text[start:end]) for text in self.given for start, end in urls.find(text)}

    @cached_property
    def asked_ids(self) -> dict[str, Observation]:
        """Identifiers that a lookup was made by and found something for."""
        return {
            identifiers.key(str(value)): record.seen for record in self.evidence.records for _, value in record.mentions
        }


class _Text:
    def __init__(self, claims: Claims, sources: Texts) -> None:
        self._claims, self._text, self._sources, self._evidence = claims, claims.text, sources, sources.evidence
        self._edits: list[Edit] = []

    def reconciled(self) -> tuple[str, list[Finding]]:
        claims = self._claims
        findings = [
            *map(self._url, claims.links),
            *map(self._quote, claims.quotes),
            *(self._identifier(start, end) for start, end in claims.identifiers),
            *self._figures(claims.figures),
        ]
        return self._edited(), sorted(findings, key=lambda finding: finding.start or 0)

    def _edited(self) -> str:
        parts, position = list[str](), 0
        for start, end, new in sorted(self._edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
            if start >= position:  # otherwise it is inside a quote that was replaced
                kept = self._text[position:start]
                doubled = not kept and new.strip() == MARK and parts and parts[-1].endswith(MARK)
                parts += [kept, "" if doubled else new]
                position = end
        return "".join([*parts, self._text[position:]])

    def _url(self, link: Link) -> Finding:
        url, place = self._text[link.start : link.end], (link.start, link.end)
        for reading in _readings(url):
            page, read = urls.page(urls.unescape(reading)), (link.start, link.start + len(reading))
            if records := self._evidence.by_page.get(page):
                return self._backed("url", read, records[-1].seen)
            if page in self._sources.given_pages:
                return self._backed("url", read, None)
        page = urls.page(urls.unescape(url))
        status, reason = absent_page(self._evidence, page)
        if (
            status == "unsupported"
            and not self._evidence.failed_call(page)
            and (records := self._evidence.cut_from(page))
        ):
            whole = next(record for record in reversed(records) if record.url)
            reason = f"It is the beginning of a URL that {whole.seen.tool} returned."
            return self._repaired("url", place, whole.url or url, whole.seen, reason, matched_by="url_prefix")
        if status == "unsupported":
            self._unlink(link)
        return self._finding("url", place, status, reason)

    def _unlink(self, link: Link) -> None:
        if link.shown:
            self._edits.append((*link.shown, MARK))
        for label in link.labels:
            self._edits += [(*label.opening, ""), (*label.closing, f" {MARK}")]

    def _quote(self, quote: Quotation) -> Finding:
        match, place = self._sources.finder.find(quote.words), (quote.start, quote.end)
        seen = None if match.source is None else self._sources.passages[match.source][1]
        if match.verbatim:
            return self._backed("quote", place, seen, quote=match.summary)
        status, reason = absent_words(self._evidence, "No tool returned these words")
        if status == "unsupported" and match.original:
            original = match.original.replace("\n", "\n> ") if quote.block else match.original
            reason = f"It is a rewording of what {f'{seen.tool} returned' if seen else 'the caller gave'}."
            return self._repaired("quote", place, original, seen, reason, quote=match.summary)
        if status == "unsupported":
            self._edits.append((*quote.whole, MARK))
        return self._finding("quote", place, status, reason, quote=match.summary)

    def _identifier(self, start: int, end: int) -> Finding:
        key = identifiers.key(self._text[start:end])
        if document := self._sources.ledger.identifiers.get(key):
            return self._backed("identifier", (start, end), document.seen)
        if seen := self._sources.asked_ids.get(key):
            return self._backed("identifier", (start, end), seen)
        return self._doubtful("identifier", (start, end), "No tool returned this identifier")

    def _figures(self, figures: list[Figure]) -> Iterator[Finding]:
        traced = [(figure, self._sources.tracer.stated(figure, self._text)) for figure in figures]
        operands = [figure for figure, document in traced if _is_operand(figure, is_stated=document is not None)]
        for figure, document in traced:
            place = (figure.start, figure.end)
            if document:
                yield self._backed("figure", place, document.seen)
            elif isinstance(figure, Amount) and figure.is_count and not self._sources.tracer.contradicted(figure):
                continue
            elif isinstance(figure, Amount) and (finding := self._derived(figure, operands)):
                if not figure.is_count:
                    insort(operands, figure, key=lambda operand: operand.start)
                yield finding
            else:
                yield self._doubtful("figure", place, "No tool stated this figure")

    def _derived(self, figure: Amount, operands: list[Figure]) -> Finding | None:
        at = bisect_left(operands, figure.start, key=lambda operand: operand.start)
        neighbours = operands[max(at - _NEARBY, 0) : at + _NEARBY]
        near = [other for other in neighbours if other is not figure and abs(other.start - figure.start) < _REACH]
        if not (derivation := self._sources.deriver.derived(figure, self._text, near)):
            return None
        formula, document = derivation
        source = document.seen.source if document and document.seen else None
        place = (figure.start, figure.end)
        return self._finding("figure", place, "derived", f"It is {formula}.", formula=formula, source=source)

    def _doubtful(self, kind: Kind, place: tuple[int, int], what: str) -> Finding:
        status, reason = absent_words(self._evidence, what)
        start, end = place
        marked = self._text.startswith(f" {MARK}", end)
        if status == "unsupported" and self._sources.strip:
            emphasis = "*" * self._text.count("*", start, end)  # it closes what opened before: **$4** million
            self._edits.append((start, end + len(f" {MARK}") if marked else end, MARK + emphasis))
        elif status == "unsupported" and not marked:
            self._edits.append((end, end, f" {MARK}"))
        return self._finding(kind, place, status, reason)

    def _backed(self, kind: Kind, place: tuple[int, int], seen: Observation | None, **more: Any) -> Finding:
        if seen is None:
            return self._finding(kind, place, "verified", "The caller vouches for it.", matched_by="given", **more)
        return self._finding(kind, place, "verified", f"{seen.tool} returned it.", source=seen.source, **more)

    def _repaired(
        self, kind: Kind, place: tuple[int, int], new: str, seen: Observation | None, reason: str, **more: Any
    ) -> Finding:
        self._edits.append((*place, new))
        change = Change(path="", before=self._text[slice(*place)], after=new)
        return self._finding(
            kind, place, "repaired", reason, changes=[change], source=seen.source if seen else None, **more
        )

    def _finding(self, kind: Kind, place: tuple[int, int], status: Status, reason: str, **more: Any) -> Finding:
        start, end = place
        return Finding(
            kind=kind, start=start, end=end, text=self._text[start:end], status=status, reason=reason, **more
        )


def _is_operand(figure: Figure, is_stated: bool) -> bool:
    """The writer's own small counts are operands too: "3 tickets at $129.50"."""
    if isinstance(figure, Amount):
        return figure.form == "digits" and (is_stated or figure.is_count)
    return is_stated


def _readings(url: str) -> list[str]:
    """In an unspaced script the sentence may go on straight after a URL, which may itself have such characters."""
    ends = [found.start() for found in UNSPACED.finditer(url, 0, 300) if url[found.start() - 1].isascii()]
    return [url, *(url[:end] for end in ends if url[end - 1].isalnum())]
