"""Whether a quote is in a source.

Words are caught only if the answer attributes them to a source, and are never repaired so that a negation or a condition
is lost. Other words in quotation marks may be a title, a gloss or a turn of phrase.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from heapq import nlargest

from processors import thresholds
from processors.claims.nodes import Leaf
from processors.claims.prose import QuoteClaim
from processors.evidence.catalog import Catalog
from processors.evidence.decoding import leaves
from processors.evidence.index import Index
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling, speaker, stated
from processors.text import lexicon, quotes, sentences
from processors.text.words import Passage, words

_SHORTLIST = 8
"""Passages that are searched for one quote's original."""
_LONGEST, _COMMON_FROM = 12, 300
_SCANNED = 100
_LONG = 30_000
"""Words."""
_AROUND = 300
"""Characters."""
_VERBATIM = quotes.Match(1.0, True).summary

Found = tuple[Passage, Index]


@of_kind("quote")
def quote(claim: QuoteClaim | Leaf, evidence: Evidence) -> Ruling:
    if copied := not _has_many(claim) and _copied(claim.text, evidence):
        return copied
    said = f" {' '.join(words(claim.text))} "
    for passage, call in evidence.part(_Search).shortlist(claim):
        if said in passage.joined:
            return stated(
                evidence, call, "verbatim", quote=_VERBATIM, passage=sentences.around(passage.text, claim.text)
            )
    finder, sources = evidence.part(_Search).finder(claim)
    match = finder.find(claim.text)
    source = None if match.source is None else sources[match.source][1]
    if match.verbatim:
        return stated(evidence, source, "verbatim", quote=match.summary) if source else NO_CLAIM
    absent = Ruling("absent", "quote_absent", "No tool returned these words.", quote=match.summary)
    if isinstance(claim, Leaf):
        return replace(absent, proven=True)
    if claim.quotation.alone and any(_has_in_its_arguments(seen, said) for seen in evidence.observations):
        return replace(absent, reason="Only the model has said these words, in a call's arguments.")
    if asked := _asked(claim, said, evidence):
        return asked
    quotation, unsourced = claim.quotation, replace(absent, result="unsourced", rule="unsourced")
    if not (quotation.attributed or quotation.alone):
        return unsourced if match.overlap >= thresholds.FABRICATED_BELOW else NO_CLAIM
    if source and match.original and quotes.is_abridged(claim.text, match.original):
        return replace(unsourced, reason=f"It is not word for word what {speaker(source)} has, but it adds nothing.")
    if source and match.original:
        original = match.original.replace("\n", "\n> ") if quotation.block else match.original
        return Ruling(
            "contradicted",
            "quote_reworded",
            f"It is a rewording of what {speaker(source)} {'returned' if source.tool else 'gave'}.",
            evidence.seen(source),
            match.original,
            quote=match.summary,
            original=original if quotation.attributed and not quotes.weakens(claim.text, original) else None,
        )
    return replace(absent, proven=not _may_be_translated(claim, evidence)) if quotation.attributed else unsourced


def _has_many(claim: QuoteClaim | Leaf) -> bool:
    """A few quotes are soonest found by scanning the sources for each, and many by an index of the sources' words."""
    return isinstance(claim, QuoteClaim) and len(claim.prose.quotes) > _SCANNED


def _copied(quote: str, evidence: Evidence) -> Ruling | None:
    """Most quotes are in a result character for character, and then no source need be split into words."""
    for document in (one for catalog in reversed(evidence.catalogs) for one in catalog.documents):
        at = document.text.find(quote) if "\n" not in quote and quote[:1].isalpha() and quote[-1].isalpha() else -1
        if at >= 0 and not (document.text[at - 1 : at].isalnum() or document.text[at + len(quote) :][:1].isalnum()):
            passage = sentences.around(document.text[max(at - _AROUND, 0) : at + len(quote) + _AROUND], quote)
            return stated(evidence, document.call, "verbatim", quote=_VERBATIM, passage=passage)
    return None


class _Search:
    """Finds the passages that a quote may be from."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._shortlists = evidence, dict[QuoteClaim | Leaf, list[Found]]()
        self._finders: dict[QuoteClaim | Leaf, tuple[quotes.Finder, list[Found]]] = {}

    def shortlist(self, claim: QuoteClaim | Leaf) -> list[Found]:
        """Those that have most of its rare words, in their own order. An error backs only an account of a failure."""
        if claim not in self._shortlists:
            catalogs, votes = self._evidence.sources, Counter[tuple[int, int]]()
            if not _has_many(claim):
                self._evidence.budget.spend(
                    sum(len(one.text) for each in catalogs for one, _ in each.passages) // 2_000
                )
            for word in sorted(set(words(claim.text)), key=lambda word: (-len(word), word))[:_LONGEST]:
                holders = [(i, at) for i, one in enumerate(catalogs) for at in _holders(one, word, _has_many(claim))]
                votes.update(dict.fromkeys(holders, 1 + _COMMON_FROM // (len(holders) or 1)))
            best = nlargest(_SHORTLIST, votes, key=lambda place: (votes[place], place))
            found = [catalogs[i].passages[at] for i, at in sorted(best)]
            admits = isinstance(claim, QuoteClaim) and claim.follows_a_failure
            self._shortlists[claim] = [one for one in found if admits or self._evidence.seen(one[1]).backs]
        return self._shortlists[claim]

    def finder(self, claim: QuoteClaim | Leaf) -> tuple[quotes.Finder, list[Found]]:
        """Long sources are read once for all the quotes that have the same shortlist."""
        if claim not in self._finders:
            own = self.shortlist(claim)
            size = sum(len(passage.words) for passage, _ in own)
            others = claim.prose.quotes if size > _LONG and isinstance(claim, QuoteClaim) else []
            together = [claim, *(one for one in others if self.shortlist(one) == own)]
            self._evidence.budget.spend(size // 20)
            finder = quotes.Finder([one.text for one in together], [passage for passage, _ in own])
            self._finders |= dict.fromkeys(together, (finder, own))
        return self._finders[claim]

    @cached_property
    def languages(self) -> set[str | None]:
        texts = (passage.text for catalog in self._evidence.catalogs for passage, _ in catalog.passages[-200:])
        return {lexicon.language_of(text[:500]) for text in texts if len(text) > 30} - {None}


def _holders(catalog: Catalog, word: str, by_index: bool) -> list[int]:
    if by_index:
        return catalog.passages_by_word.get(word, [])[-_COMMON_FROM:]
    holders = [(position, one.folded) for position, (one, _) in enumerate(catalog.passages) if word in one.folded]
    whole = re.compile(rf"{word}(?<!\d{word})(?!\d)") if word.isdecimal() else None
    return [position for position, text in holders if not whole or whole.search(text)]


def _asked(claim: QuoteClaim, said: str, evidence: Evidence) -> Ruling | None:
    """As in: I sent "…". What the agent wrote into a message or a file is its own draft, and no source's words."""
    is_told = claim.sentence.tells_of_asking or lexicon.has(claim.sentence.text, "written")
    for seen in (one for one in reversed(evidence.observations) if is_told or one.index.effect.writes):
        if _has_in_its_arguments(seen, said):
            if not (seen.backs and is_told):
                return NO_CLAIM
            return stated(evidence, seen.index, "asked", quote=_VERBATIM)
    return None


def _has_in_its_arguments(seen: Observation, said: str) -> bool:
    return any(said in Passage(str(leaf)).joined for _, leaf in leaves(seen.arguments))


def _may_be_translated(claim: QuoteClaim, evidence: Evidence) -> bool:
    if lexicon.has(f"{claim.sentence.lead} {claim.sentence.text}", "translation"):
        return True
    own = lexicon.language_of(claim.text)
    return own is not None and bool(evidence.part(_Search).languages - {own})
