"""Reconciles prose or Markdown.

    url          verified, restored if it was cut short, or replaced by the mark
    quote        verified, restored to the source's own characters if it is near, or replaced by the mark
    identifier   verified, or followed by the mark
    figure       verified, derived, or followed by the mark

Checks of the last two can be wrong about honest text, so they are only removed on request, and never repaired by likeness.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from groundwire._wire import Change, Figures, Finding, Status
from processors.evidence.absence import absent_page, absent_words
from processors.evidence.body import Evidence
from processors.evidence.observations import Observation
from processors.matchers import identifiers, quotes, urls
from processors.matchers.figures import Amount, Figure
from processors.matchers.words import Passage
from processors.prose.claims import Claims, Link, Quotation
from processors.prose.ledger import Ledger
from processors.prose.tracing import Backing, Tracer

MARK = "[unsupported]"
_NEARBY = 6
"""Backed figures on either side of one that may be its operands."""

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
    def tracer(self) -> Tracer:
        return Tracer(self.ledger, [claims.text for claims in self._claims])

    @cached_property
    def passages(self) -> list[tuple[Passage, Observation | None]]:
        return [*self.evidence.passages, *((Passage(text), None) for text in self.given)]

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
        parts, position = list[str](), 0
        for start, end, new in sorted(self._edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
            if start >= position:  # otherwise it is inside a quote that was replaced
                kept = self._text[position:start]
                doubled = not kept and new.strip() == MARK and parts and parts[-1].endswith(MARK)
                parts += [kept, "" if doubled else new]
                position = end
        return "".join([*parts, self._text[position:]]), sorted(findings, key=lambda finding: finding.start or 0)

    def _url(self, link: Link) -> Finding:
        url, place = self._text[link.start : link.end], (link.start, link.end)
        page = urls.page(urls.unescape(url))
        if records := self._evidence.by_page.get(page):
            return self._backed("url", place, records[-1].seen)
        if page in self._sources.given_pages:
            return self._backed("url", place, None)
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
            *opening, last = link.syntax or (place,)
            self._edits += [*((start, end, "") for start, end in opening), (*last, f" {MARK}" if opening else MARK)]
        return self._finding("url", place, status, reason)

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
        if not figures:
            return
        tracer, text = self._sources.tracer, self._text
        stated = [tracer.stated(figure, text) for figure in figures]
        backed = [
            f
            for f, found in zip(figures, stated, strict=True)
            if isinstance(f, Amount) and f.form == "digits" and (found or f.is_count)
        ]
        for figure, found in zip(figures, stated, strict=True):
            place = (figure.start, figure.end)
            if found:
                yield self._backed("figure", place, _seen(found))
                continue
            if isinstance(figure, Amount):
                if figure.is_count and not tracer.contradicted(figure):
                    continue
                at = bisect_left(backed, figure.start, key=lambda amount: amount.start)
                near = [
                    a
                    for a in backed[max(at - _NEARBY, 0) : at + _NEARBY]
                    if a is not figure and abs(a.start - figure.start) < 600
                ]
                if found := tracer.derived(figure, text, near):
                    backed[at:at] = [] if figure.is_count else [figure]
                    source = seen.source if (seen := _seen(found)) else None
                    yield self._finding(
                        "figure", place, "derived", f"It is {found.formula}.", formula=found.formula, source=source
                    )
                    continue
            yield self._doubtful("figure", place, "No tool stated this figure")

    def _doubtful(self, kind: Kind, place: tuple[int, int], what: str) -> Finding:
        status, reason = absent_words(self._evidence, what)
        start, end = place
        marked = self._text.startswith(f" {MARK}", end)
        if status == "unsupported" and self._sources.strip:
            self._edits.append((start, end + marked * len(f" {MARK}"), MARK))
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


def _seen(found: Backing) -> Observation | None:
    return found.document.seen if found.document else None
