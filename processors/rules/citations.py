"""Whether a sentence is in the source that it cites.

All of a sentence's citations count together. It is misattributed when another source has its quote, its figures or clearly
more of its words. A paraphrase that no source is nearer to is left alone.
"""

from __future__ import annotations

import re
from collections import defaultdict

from processors import thresholds
from processors.claims.citations import CitationClaim, Entry
from processors.claims.figures import FigureClaim
from processors.evidence.sources import Source, pasted
from processors.evidence.view import Evidence
from processors.rules.figures import figure
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling
from processors.text import identifiers, lexicon, terms, urls
from processors.text.figures import Amount, comparison
from processors.text.terms import Terms
from processors.text.words import words

_LATEST = 300
_ROOT = 6
"""Letters that two words of one family share, where their stems differ: therapy, therapist."""
_NAME = re.compile(r"(?<=[a-z,] )(?:[A-Z]{2,4} )?([A-Z][a-z]+(?: [A-Z][a-z]+)+)")
_ROLE = re.compile(rf"(?:\bby|{lexicon.any_of('said', 'person')}),? (?:the )?(?:[A-Z]{{2,4}} )?$", re.IGNORECASE)
_YEAR = re.compile(r"\((?:19|20)\d\d\)")
_LABEL = re.compile(r"\[[^\[\]]*\](?:\(\0*\))?")


class Shelf:
    """The sources of one answer."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.sources = [source for seen in evidence.observations if seen.backs for source in seen.index.sources]
        self.sources = self.sources or [one for seen in evidence.context for one in pasted(seen.index.sources)]
        self._by_page, self._by_number = defaultdict(list), defaultdict(list)
        for source in self.sources:
            self._by_page[source.page].append(source)
            self._by_number[source.number].append(source)

    def named(self, claim: CitationClaim) -> list[Source] | None:
        """None if it is not known what one of its marks means."""
        found = (
            [self._at(claim.url)] if claim.url else [self._numbered(number, claim.entries) for number in claim.numbers]
        )
        return [source for sources in found for source in sources] if all(found) else None

    def has_no(self, number: str, claim: CitationClaim) -> bool:
        """Its entry in the answer's list is false; or it has none, no tool gave it, and fewer were retrieved."""
        if entry := claim.entries.get(number):
            return self._is_invented(entry)
        if number in self._by_number or (not number.isdigit() and not claim.entries):
            return False
        texts = [*self.evidence.given, *(seen.span.output or "" for seen in self.evidence.observations[-_LATEST:])]
        if any(f"[{number}]" in text or (claim.text in text) for text in texts):
            return False
        is_numbered = bool(self.sources) and None not in self._by_number
        return (
            bool(claim.entries)
            or (int(number) > len(self.sources) and self._may_cite(claim) and not self.evidence.has_earlier_calls)
            or (is_numbered and "ID" in claim.text)
        )

    def _may_cite(self, claim: CitationClaim) -> bool:
        """Numbers in brackets are data, such as [80, 443], if none is a source's or if no documents were retrieved."""
        is_data = len(claim.numbers) > 1 and all(int(number) > len(self.sources) for number in claim.numbers)
        return not is_data and any(one.url or one.number or one.pointer for one in self.sources)

    def _is_invented(self, entry: Entry) -> bool:
        """A reference with an author and a year, as a paper has, of which next to nothing was retrieved."""
        said = frozenset(filter(str.isalpha, terms.terms(entry.words)))
        is_a_paper = not entry.url and len(said) >= 6 and _YEAR.search(entry.words) is not None
        is_unknown = (
            is_a_paper and 2 * len(said & self.evidence.vocabulary) < len(said) and not self._with_its_code(entry)
        )
        return is_unknown and bool(self.sources) and not self.evidence.has_earlier_calls

    def _with_its_code(self, entry: Entry) -> list[Source]:
        """By a DOI or the like."""
        codes = [identifiers.key(entry.words[start:end]) for start, end in identifiers.find(entry.words)]
        return [one for one in self.sources[-_LATEST:] if codes and codes[0] in one.codes]

    def _at(self, url: str) -> list[Source]:
        return self._by_page.get(urls.page(urls.unescape(url)), [])

    def _numbered(self, number: str, entries: dict[str, Entry]) -> list[Source]:
        if not (entry := entries.get(number)):
            return self._by_number.get(number, [])
        if entry.url:
            return self._at(entry.url)
        said = terms.terms(entry.words)
        return self._with_its_code(entry) or [
            one
            for one in self.sources[-_LATEST:]
            if len(own := terms.terms(one.title)) > 1 and len(own & said) >= 0.8 * len(own)
        ]


@of_kind("citation")
def citation(claim: CitationClaim, evidence: Evidence) -> Ruling:
    shelf = evidence.part(Shelf)
    if any(shelf.has_no(number, claim) for number in claim.numbers):
        return Ruling("absent", "no_such_source", "It names no source that was retrieved.")
    named = [shelf.named(one) for one in claim.together]
    if not all(named):
        return NO_CLAIM
    return _ruling(claim, [source for sources in named for source in sources or ()], shelf)


def _ruling(claim: CitationClaim, cited: list[Source], shelf: Shelf) -> Ruling:
    text = _LABEL.sub(" ", claim.sentence.text)
    said = terms.terms(text)
    there = frozenset(term for term in said if any(term in source.terms for source in cited))
    pages = {source.page for source in cited} - {None}
    others = [one for one in shelf.sources[-_LATEST:] if one not in cited and one.page not in pages]
    others = sorted(others, key=lambda one: -len(said & one.terms))[:5]
    if pages and others and not others[0].page and len(said & others[0].terms) > len(there):
        return NO_CLAIM  # text with no address of its own may be that page's
    if any(_quotes(claim)) and all(_has_quote(cited, one) for one in _quotes(claim)):
        others = []  # it is cited for the quote, and the rest of the sentence may be from anywhere
    for what, other in (
        ("quote", _with_its_quote(claim, cited, others)),
        ("figures", _with_its_figures(claim, said, cited, others)),
        ("wording", _with_its_words(said, there, others)),
    ):
        if other:
            reason = f"The source that it cites does not have its {what}; {other.name} does."
            return Ruling(
                "misattributed", "other_source", reason, shelf.evidence.seen(other.call), pointer=other.pointer
            )
    if other_value := _with_another_value(claim, said, cited, shelf.evidence):
        return other_value
    if name := _unknown_name(text, shelf):
        return Ruling(
            "absent",
            "name_absent",
            f"The source that it cites does not name {name}.",
            shelf.evidence.seen(cited[0].call),
            pointer=cited[0].pointer,
        )
    if _has_nothing_of(said, text, cited) and not _has_a_word_alone(there, others):
        reason = "The source that it cites has next to none of its words."
        return Ruling("absent", "wording_absent", reason, shelf.evidence.seen(cited[0].call), pointer=cited[0].pointer)
    figures = _figures(claim)
    is_borne_out = len(there) >= thresholds.PARALLEL_FROM * len(said) or (figures and len(there) > 1)
    if said and is_borne_out and all(_has(cited, one) for one in figures):
        own = max(cited, key=lambda source: len(said & source.terms))
        return Ruling(
            "stated",
            "cited",
            f"{own.name} has it.",
            shelf.evidence.seen(own.call),
            own.nearest(said),
            pointer=own.pointer,
        )
    return NO_CLAIM


def _figures(claim: CitationClaim) -> list[FigureClaim]:
    """Those of its sentence, but for a number in a source's own name."""
    marks = [(one.start or 0, one.end or 0) for one in claim.together]
    return [
        one
        for one in claim.prose.figures_in(claim.sentence)
        if not one.is_small
        and one.figure.start >= claim.covers_from
        and not any(start <= one.figure.start < end for start, end in marks)
    ]


def _has(sources: list[Source], claim: FigureClaim) -> bool:
    return any(comparison.same(one, claim.figure, source.call.scales) for source in sources for one in source.figures)


def _quotes(claim: CitationClaim) -> list[str]:
    own = (one for one in claim.prose.quotes if one.sentence is claim.sentence)
    return [one.text for one in own if (one.start or 0) >= claim.covers_from]


def _has_quote(sources: list[Source], quote: str) -> bool:
    said = f" {' '.join(words(quote))} "
    return any(said in source.passage.joined for source in sources)


def _with_its_quote(claim: CitationClaim, cited: list[Source], others: list[Source]) -> Source | None:
    missing = (quote for quote in _quotes(claim) if not _has_quote(cited, quote))
    return next((other for quote in missing for other in others if _has_quote([other], quote)), None)


def _with_its_figures(claim: CitationClaim, said: Terms, cited: list[Source], others: list[Source]) -> Source | None:
    """The cited source has none of them, and another has them, with at least as many of the sentence's words."""
    figures = [one for one in _figures(claim) if one.is_quantity]
    if not figures or any(_has(cited, one) for one in figures):
        return None
    wording = frozenset(term for term in said if term.isalpha())
    own = len({term for term in wording if any(term in source.terms for source in cited)})
    fitting = (other for other in others if len(wording & other.terms) >= max(own - 1, 2))
    return next((other for other in fitting if 2 * sum(_has([other], one) for one in figures) >= len(figures)), None)


def _with_another_value(claim: CitationClaim, said: Terms, cited: list[Source], evidence: Evidence) -> Ruling | None:
    """A measure that the cited source lacks, where its sentence on the subject has one that the answer never gives."""
    for one in claim.prose.figures_in(claim.sentence):
        if not claim.url and one.figure.start > (claim.start or 0):  # a mark is of what stands before it
            break
        if not (one.is_quantity and one.amount.unit) or one.amount.hedge or _has(cited, one):
            continue
        ruling = figure()(one, evidence)
        is_anothers = ruling is not None and ruling.result == "stated" and ruling.call is not None and ruling.call.tool
        if not (is_anothers or ruling is NO_CLAIM):  # else it is calculated, given or already caught
            continue
        for source, rival in ((own, held) for own in cited for held in own.figures):
            if isinstance(rival, Amount) and rival.unit == one.amount.unit and rival.is_quantity:
                sentence = source.sentence_of(rival)
                is_used = any(
                    other.is_quantity
                    and other.amount.unit in (rival.unit, None)
                    and comparison.same(rival, other.figure)
                    for other in one.around(20)
                )
                if not is_used and len(terms.stems(sentence) & said - terms.terms(one.text)) >= 2:
                    reason = f"The source that it cites does not have {one.text}: {sentence[:160]}"
                    return Ruling(
                        "contradicted",
                        "cited_figure",
                        reason,
                        evidence.seen(source.call),
                        sentence[:600],
                        pointer=source.pointer,
                    )
    return None


def _with_its_words(said: Terms, there: Terms, others: list[Source]) -> Source | None:
    for other in others[:1]:
        theirs = said & other.terms
        gained, lost = len(theirs - there), len(there - theirs)
        if (
            gained - lost >= max(thresholds.NEARER_BY * len(said), 3)
            and gained > 2 * lost
            and 2 * len(theirs) >= len(said)
        ):
            return other
    return None


def _has_nothing_of(said: Terms, text: str, cited: list[Source]) -> bool:
    """A paraphrase keeps some of its source's words, unless it is a translation or advice."""
    is_foreign = any(lexicon.language_of(source.text[:1000]) != lexicon.language_of(text) for source in cited)
    roots = {term[:_ROOT] for source in cited[:1] for term in source.terms}
    is_far = (
        len(said) >= 6
        and sum(term[:_ROOT] in roots for term in said) <= thresholds.UNRELATED_UP_TO * len(said)
        and all(map(str.isalpha, said))
        and len(cited) == 1
    )
    return is_far and not is_foreign and not lexicon.has(text, "advice", "negation")


def _has_a_word_alone(there: Terms, others: list[Source]) -> bool:
    """One long word that no other source has is what a free paraphrase keeps."""
    return bool(others) and any(all(term not in other.terms for other in others) for term in there if len(term) > 4)


def _unknown_name(text: str, shelf: Shelf) -> str | None:
    """A person's or a firm's, whose first word is nowhere in the evidence and is no ordinary word of the answer."""
    for found in _NAME.finditer(text):
        own = terms.in_order(found[1])
        is_unknown = len(own) > 1 and all(map(str.isalpha, own)) and own[0] not in shelf.evidence.vocabulary
        is_whole = is_unknown and (own[-1] not in shelf.evidence.vocabulary or lexicon.has(found[1], "of_a_firm"))
        if is_whole and _ROLE.search(text, 0, found.start(1)):
            return found[1]
    return None
