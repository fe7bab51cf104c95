"""Fits the sources into a budget of tokens. Each sentence of the answer picks the pieces with its rarest words."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, zip_longest

from processors.text import sentences

GAP = "[… left out …]"

_PIECE = re.compile(r".{200,600}?(?:\n|\\n|\},(?=\{)|\],(?=\[))|.{200,600}[ ,]|.{1,600}", re.DOTALL)
"""It ends with a line or a record, where one is near."""
_CLUE = re.compile(r"\d[\d,.]*\d|(?=([\u3040-\ud7af]{2}))|[^\W_\u3040-\ud7af]{3,}")
_PER_SENTENCE = 8
_HEADING = 45
"""Tokens that a source's heading and gaps cost."""

Piece = tuple[int, int]
"""The position of a text, and of the piece in it."""


def tokens(text: str) -> int:
    """An estimate for any tokenizer. JSON and unspaced scripts take more tokens than English prose does."""
    return math.ceil(len(text.encode("utf-8", "replace")) / 3.3)


def fitted(texts: Sequence[str], answer: str, budget: int) -> list[str]:
    """Each text with `GAP` for what is left out of it, or empty if all of it is."""
    if sum(tokens(text) + _HEADING for text in texts if text) <= budget:
        return list(texts)
    pieces = [_PIECE.findall(text) for text in texts]
    chosen, opened = set[Piece](), set[int]()
    for text, at in _by_worth(pieces, answer):
        cost = tokens(pieces[text][at]) + _HEADING * (text not in opened) + tokens(GAP) * ((text, at - 1) not in chosen)
        if (text, at) not in chosen and cost <= budget:
            budget -= cost
            chosen.add((text, at))
            opened.add(text)
    return [
        "".join(
            piece if (text, at) in chosen else f"\n{GAP}\n" * (at == 0 or (text, at - 1) in chosen)
            for at, piece in enumerate(own if text in opened else ())
        )
        for text, own in enumerate(pieces)
    ]


def _by_worth(pieces: list[list[str]], answer: str) -> Iterator[Piece]:
    """Each sentence's best piece; the beginnings of the latest texts; each sentence's next best; then the rest."""
    wanted, holders = _clues(answer), defaultdict[str, list[Piece]](list)
    every = [(text, at) for text, own in enumerate(pieces) for at in range(len(own))]
    for text, at in every:
        for clue in _clues(pieces[text][at]) & wanted:
            holders[clue].append((text, at))

    def scores(said: str) -> dict[Piece, float]:
        found = defaultdict[Piece, float](float)
        for clue in sorted(_clues(said) & holders.keys()):
            weight = math.log(1 + len(every) / len(holders[clue]))
            for piece in holders[clue][-2_000:]:
                found[piece] += weight
        return found

    def best(said: str) -> list[Piece]:
        own = scores(said)
        return nlargest(_PER_SENTENCE, own, key=lambda piece: (own[piece], piece[0], -piece[1]))

    rounds = [list(filter(None, turn)) for turn in zip_longest(*map(best, sentences.split(answer)))]
    beginnings = [(text, 0) for text in reversed(range(len(pieces))) if pieces[text]]
    overall = scores(answer)
    rest = sorted(every, key=lambda piece: (-overall.get(piece, 0), -piece[0]))
    return chain(*rounds[:1], beginnings[:40], *rounds[1:], beginnings, rest)


def _clues(text: str) -> set[str]:
    """Numbers, the beginnings of words, and pairs of letters in scripts that join their words."""
    found = (match[1] or match[0] for match in _CLUE.finditer(text.lower()))
    return {clue.replace(",", "") if clue[0].isdigit() else clue[: 6 if clue.isalpha() else None] for clue in found}
