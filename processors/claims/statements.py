"""Where an answer says that a search found nothing, or that a count is of all that there are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from processors.claims.prose import Prose, TextClaim
from processors.text import lexicon, terms
from processors.text.terms import Terms

_NONE = re.compile(
    rf"{lexicon.any_of('found_none')} (?P<after>[^,;:.!()—]+)"
    r"|^\W*No (?P<before>[^,;:.!()—]+?) (?:were |was )?(?:found|exist)\b(?P<rest>[^,;:.!()—]*)",
    re.IGNORECASE,
)
_ALL_BEFORE = re.compile(rf"{lexicon.any_of('there_are')} \**$", re.IGNORECASE)
_ALL_AFTER = re.compile(rf"[^,;:.\d]{{0,40}}?{lexicon.any_of('in_total')}", re.IGNORECASE)


@dataclass(eq=False, kw_only=True)
class NoneClaim(TextClaim):
    things: Terms
    """What there is none of."""


@dataclass(eq=False, kw_only=True)
class WholeClaim(TextClaim):
    count: int
    things: Terms


def statements(prose: Prose) -> Iterator[NoneClaim | WholeClaim]:
    for sentence in (one for one in prose.sentences if not one.text.endswith("?")):
        found = _NONE.search(prose.unquoted[sentence.start : sentence.end])
        if found and not (sentence.is_advice or lexicon.has(sentence.text, "condition", "another_reading")):
            things = terms.terms(sentence.text[found.start() : found.end()]) - terms.terms(
                " ".join(lexicon.words("found_none"))
            )
            yield NoneClaim(
                "statement", **prose.at(sentence.start + found.start(), sentence.start + found.end()), things=things
            )
    for claim in (one for one in prose.figures if one.is_quantity and one.label and not one.amount.unit):
        is_whole = _ALL_AFTER.match(claim.after) or _ALL_BEFORE.search(claim.before)
        if is_whole and claim.is_flat and claim.amount.step == 1 and not claim.scope.has("of_a_page"):
            place = prose.at(claim.figure.start, claim.figure.end)
            yield WholeClaim("statement", **place, count=int(claim.amount.value), things=claim.label)
