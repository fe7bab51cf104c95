"""The words of the names and titles in a text: those with a capital, and those that its markup sets apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from processors.claims.layout import Sentence
from processors.claims.prose import Prose, TextClaim

_WORD = re.compile(r"[^\W_]+")
_SET_APART = re.compile(r"""\*\*([^*\n]+)\*\*|["“‘'「『《]([^"“”‘’'「」『』《》\n]+)["”’'」』》]|\[([^\[\]\n]+)\]""")
_PIECE = re.compile(r"[^|:()\[\]*\"“”\0–—,/]+")
_CAPITALS = re.compile(r"[A-ZÀ-ÞА-Я][^\W\d_]*(?:[ -][A-ZÀ-ÞА-Я][^\W\d_]*)+")
_LONGEST_PIECE = 4
"""Words that a part of a list item or a table's cell may have, to be taken for a name."""


@dataclass(eq=False, kw_only=True)
class NameClaim(TextClaim):
    before: str
    """The word before it in its name, if there is one; as is `after`."""
    after: str


def names(prose: Prose) -> Iterator[NameClaim]:
    for sentence in prose.sentences:
        seen, text = set[int](), prose.readable[sentence.start : sentence.end]
        for start, end in _places(text, sentence):
            words = list(_WORD.finditer(text, start, end))
            for i, word in enumerate(words):
                if word.start() not in seen and word[0].isalpha() and not word[0][0].islower() and len(word[0]) > 1:
                    seen.add(word.start())
                    before, after = (words[j][0] if 0 <= j < len(words) else "" for j in (i - 1, i + 1))
                    place = prose.at(sentence.start + word.start(), sentence.start + word.end())
                    yield NameClaim("name", **place, before=before, after=after)


def _places(text: str, sentence: Sentence) -> Iterator[tuple[int, int]]:
    yield from (found.span(found.lastindex or 0) for found in _SET_APART.finditer(text))
    yield from (found.span() for found in _CAPITALS.finditer(text))
    if sentence.is_item or sentence.columns:
        pieces = _PIECE.finditer(re.sub(r" - |^\s*(?:[-*+•]|\d+[.)]) ", lambda gap: "|" * len(gap[0]), text))
        yield from (piece.span() for piece in pieces if len(piece[0].split()) <= _LONGEST_PIECE)
