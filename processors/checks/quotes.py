"""Whether a quote is in a source.

Words are repaired or removed only if the answer attributes them to a source, and never so that a negation or a condition
is lost. Otherwise a rewording is marked, and words like no source's are taken for the writer's own.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from heapq import nlargest
from itertools import product

from processors import thresholds
from processors.checks.registry import of_kind
from processors.checks.rulings import NO_CLAIM, Ruling, speaker, stated
from processors.claims.nodes import Leaf
from processors.claims.prose import QuoteClaim
from processors.evidence.decoding import leaves
from processors.evidence.index import Index
from processors.evidence.view import Evidence
from processors.text import lexicon, quotes, sentences
from processors.text.words import Passage, words

_SHORTLIST = 8
"""Passages that are searched for one quote's original."""
_RAREST, _COMMON_FROM = 12, 300
_LONG = 30_000
"""Words."""
_VERBATIM = quotes.Match(1.0, True).summary

Found = tuple[Passage, Index]


@of_kind("quote")
def quote(claim: QuoteClaim | Leaf, evidence: Evidence) -> Ruling:
    said = f" {' '.join(words(claim.text))} "
    for passage, call in _shortlist(claim, evidence):
        if said in passage.joined:
            return stated(
                evidence, call, "verbatim", quote=_VERBATIM, passage=sentences.around(passage.text, claim.text)
            )
    finder, sources = _finder(claim, evidence)
    match = finder.find(claim.text)
    source = None if match.source is None else sources[match.source][1]
    if match.verbatim:
        return stated(evidence, source, "verbatim", quote=match.summary) if source else NO_CLAIM
    absent = Ruling("absent", "quote_absent", "No tool returned these words.", quote=match.summary)
    if isinstance(claim, Leaf):
        return replace(absent, proven=True)
    if asked := _asked(claim, said, evidence):
        return asked
    attributed = claim.quotation.attributed
    if source and match.original:
        original = match.original.replace("\n", "\n> ") if claim.quotation.block else match.original
        if not attributed and match.overlap < thresholds.FABRICATED_BELOW and not claim.quotation.alone:
            return NO_CLAIM
        return Ruling(
            "contradicted",
            "quote_reworded",
            f"It is a rewording of what {speaker(source)} {'returned' if source.tool else 'gave'}.",
            evidence.seen(source),
            match.original,
            quote=match.summary,
            original=original if attributed and not quotes.weakens(claim.text, original) else None,
        )
    if not (attributed or claim.quotation.alone):
        return NO_CLAIM
    return replace(absent, proven=attributed and not _may_be_translated(claim, evidence))


def _shortlist(claim: QuoteClaim | Leaf, evidence: Evidence) -> list[Found]:
    """The passages that have most of its rare words, in their own order. An error backs only an account of a failure."""
    if (key := ("shortlist", claim)) not in evidence.memo:
        wanted, votes = set(words(claim.text)), Counter[tuple[int, int]]()
        for number, catalog in enumerate(evidence.sources):
            holders = sorted(filter(None, map(catalog.passages_by_word.get, sorted(wanted))), key=len)[:_RAREST]
            for positions in (held for held in holders if len(held) < _COMMON_FROM or held is holders[0]):
                votes.update(dict.fromkeys(product([number], positions), 1 + _COMMON_FROM // len(positions)))
        best = sorted(nlargest(_SHORTLIST, votes, key=lambda place: (votes[place], place)))
        found = [evidence.sources[number].passages[position] for number, position in best]
        admits = isinstance(claim, QuoteClaim) and claim.prose.admits_failure
        evidence.memo[key] = [(passage, call) for passage, call in found if admits or evidence.seen(call).backs]
    return list(evidence.memo[key])


def _finder(claim: QuoteClaim | Leaf, evidence: Evidence) -> tuple[quotes.Finder, list[Found]]:
    """Long sources are read once for all the quotes of a text."""
    is_long = sum(len(passage.words) for passage, _ in _shortlist(claim, evidence)) > _LONG
    together = claim.prose.quotes if is_long and isinstance(claim, QuoteClaim) else [claim]
    if (key := ("finder", together[0], is_long)) not in evidence.memo:
        sources = list(dict.fromkeys(found for one in together for found in _shortlist(one, evidence)))
        evidence.memo[key] = quotes.Finder([one.text for one in together], [passage for passage, _ in sources]), sources
    finder, sources = evidence.memo[key]
    return finder, sources


def _asked(claim: QuoteClaim, said: str, evidence: Evidence) -> Ruling | None:
    """As in: I sent "…"."""
    for seen in reversed(evidence.observations) if claim.sentence.tells_of_asking else ():
        if seen.backs and any(said in Passage(str(leaf)).joined for _, leaf in leaves(seen.arguments)):
            return stated(evidence, seen.index, "asked", quote=_VERBATIM)
    return None


def _may_be_translated(claim: QuoteClaim, evidence: Evidence) -> bool:
    if lexicon.has(f"{claim.sentence.lead} {claim.sentence.text}", "translation"):
        return True
    if "languages" not in evidence.memo:
        texts = (passage.text for catalog in evidence.catalogs for passage, _ in catalog.passages[-200:])
        evidence.memo["languages"] = {lexicon.language_of(text[:500]) for text in texts if len(text) > 30} - {None}
    own = lexicon.language_of(claim.text)
    return own is not None and bool(evidence.memo["languages"] - {own})
