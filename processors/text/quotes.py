"""Whether a quote is in its sources, and if not, which passage it came from.

Overlap is the share of the quote's word 6-grams that a source has; a shorter quote uses its own length.

    verbatim      a passage of one source, or across two chunks; an ellipsis may skip text, in order, but not a negation
    fabricated    overlap below 0.5
    rewritten     anything else

Changing one word of a short quote can take its overlap to zero, so the passage that a quote paraphrases is found by
alignment instead.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal

from rapidfuzz.distance import LCSseq

from groundwire._wire import Quote
from processors import thresholds
from processors.text import lexicon
from processors.text.words import Passage, without_furniture, words

GRAM = 6
_VOTES = 2_000
"""Occurrences of a quote's rarest word pairs that are weighed when looking for its original."""

_OVERLAP = 1_000
"""The most letters that a chunk may repeat of the one before it."""

_MARKUP, _STARTS = 60, 2_000
"""Words that may stand between two pieces of a quote, and places from which those are followed."""

_NEGATIONS = lexicon.words("negation")
_GAP = re.compile(r"[\[(]?(?:\.\s?\.\s?\.|…+)[\])]?|\[([^\[\]\d]{2,60})\](?![(\w])")
_NODE = re.compile(r"""[=<>\[\]{}|@]|\w:? ?"|\n *- \w+:""")
_CLOSING = re.compile(r"(?:\s?[.!?…。！？])+")

Place = tuple[int, int]
"""A source's index, and a word's index in it."""


@dataclass(frozen=True)
class Match:
    overlap: float
    verbatim: bool = False
    source: int | None = None
    """The index of the source that has the quote, or its original."""
    original: str | None = None
    """The passage that a quote paraphrases, in the source's own characters."""

    @property
    def summary(self) -> Quote:
        verdict: Literal["rewritten", "fabricated"] = (
            "fabricated" if self.overlap < thresholds.FABRICATED_BELOW else "rewritten"
        )
        return Quote(overlap=round(self.overlap, 3), verdict="verbatim" if self.verbatim else verdict)


def compare(quote: str, sources: Sequence[Passage], locate: bool = True) -> Match:
    for index, source in enumerate(sources):
        if source.text == quote:
            return Match(1.0, True, index)
    return Finder([quote], sources).find(quote, locate) if sources else Match(0.0)


class Finder:
    """Looks for these quotes in these sources, reading each source once however many quotes there are."""

    def __init__(self, quotes: Iterable[str], sources: Sequence[Passage]) -> None:
        self._sources = sources
        pieces = [piece for quote in quotes for piece in (words(quote), *_pieces(quote))]
        pairs = {pair for piece in pieces for pair in pairwise(piece)}
        singles = {piece[0] for piece in pieces if len(piece) == 1}
        self._places: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        for index, source in enumerate(sources if pieces else ()):
            for at, pair in enumerate(pairwise(source.words)):
                if pair in pairs:
                    self._places[pair].append((index, at))
            for at, word in enumerate(source.words if singles else ()):
                if word in singles:
                    self._places[word,].append((index, at))

    def find(self, quote: str, locate: bool = True) -> Match:
        """Without `locate`, the passage that a false quote paraphrases is not looked for."""
        whole, pieces = words(quote), _pieces(quote)
        if not whole:
            return Match(1.0, True)
        if place := next(self._occurrences(whole), None):
            return Match(1.0, True, place[0])
        if (index := self._interrupted(whole)) is not None or (index := self._over_lines(whole)) is not None:
            return Match(1.0, True, index)
        grams = [p[i : i + GRAM] for p in pieces for i in range(max(len(p) - GRAM + 1, 1))]
        overlap = sum(map(self._has, grams)) / max(len(grams), 1)
        negated = None
        for index, first, last, honest in self._elided(pieces) if overlap == 1 else ():
            if honest:
                return Match(1.0, True, index)
            negated = negated or (index, first, last)
        if locate and (found := negated or self._aligned(whole, quote)):
            index, first, last = found
            return Match(overlap, False, index, _cut(self._sources[index], first, last, quote))
        return Match(overlap)

    def _interrupted(self, run: list[str]) -> int | None:
        """The source in which these words begin, if only a page's furniture or the border of a chunk breaks them."""
        letters = "".join(run)
        texts = [(index, source.letters) for index, source in enumerate(self._sources)]
        for index, text in texts:
            if self._sources[index].has_furniture and letters in text:
                return index
        cuts = list(accumulate(map(len, run[:-1])))
        for index, text in texts:
            if text and text[-12:] not in letters and not any(text.endswith(letters[:cut]) for cut in cuts[:4]):
                continue
            for cut in (cut for cut in cuts if text.endswith(letters[:cut])):
                shared = text[-_OVERLAP:]
                for other, rest in texts:
                    at = rest.find(letters[cut:], 0, _OVERLAP + len(letters)) if other != index else -1
                    if at >= 0 and shared.endswith(rest[:at]) and (at or self._reads_on(index, other)):
                        return index
        return None

    def _over_lines(self, run: list[str]) -> int | None:
        """The source that has these words in order, with only a few others between them where a line ends.

        A page's accessibility tree, a table or a log puts its own markup between the pieces of a sentence.
        """
        return next((index for index, source in enumerate(self._sources) if _runs_over_lines(source, run)), None)

    def _reads_on(self, index: int, other: int) -> bool:
        """Two whole sentences from two places are no passage, unless one chunk follows the other."""
        return other == index + 1 or not self._sources[index].text.rstrip().endswith((".", "!", "?", "。"))

    def _has(self, run: list[str]) -> bool:
        return all(pair in self._places for pair in pairwise(run)) and next(self._occurrences(run), None) is not None

    def _occurrences(self, run: list[str]) -> Iterator[Place]:
        """Where these words stand unbroken, in order of place, by way of their rarest pair."""
        keys: list[tuple[str, ...]] = list(pairwise(run)) or [(run[0],)]
        counts = [len(self._places.get(key, ())) for key in keys]
        offset = counts.index(min(counts))
        for index, at in self._places.get(keys[offset], ()):
            if at >= offset and self._sources[index].words[at - offset : at - offset + len(run)] == run:
                yield index, at - offset

    def _elided(self, pieces: list[list[str]]) -> Iterator[tuple[int, int, int, bool]]:
        """Each passage that has the pieces in order, and whether what lies between them is free of negation."""
        places = [list(self._occurrences(piece)) for piece in pieces]
        for index, first in places[0][:50]:
            source, end, honest = self._sources[index].words, first + len(pieces[0]), True
            for piece, candidates in zip(pieces[1:], places[1:], strict=True):
                start = next((at for i, at in candidates if i == index and at >= end), None)
                if start is None:
                    break
                skipped = source[end:start]
                # Whole paragraphs nearly always hold a negation; there, only the two broken sentences matter.
                honest &= _NEGATIONS.isdisjoint(skipped if len(skipped) <= 60 else skipped[:12] + skipped[-12:])
                end = start + len(piece)
            else:
                yield index, first, end, honest

    def _aligned(self, run: list[str], quote: str) -> tuple[int, int, int] | None:
        """The passage most like these words. Shared word pairs vote for where it starts."""
        size = len(run)
        votes: Counter[Place] = Counter()
        budget = _VOTES
        for offset, pair in sorted(enumerate(pairwise(run)), key=lambda item: len(self._places.get(item[1], ()))):
            places = self._places.get(pair, [])[:budget]
            budget -= len(places)
            votes.update((index, max(at - offset, 0)) for index, at in places)
        best: tuple[float, int, int, int] | None = None
        for (index, start), _ in votes.most_common(8):
            low = max(start - size // 2 - 3, 0)
            window = self._sources[index].words[low : start + 2 * size + 3]
            aligned = [(b.a, b.b + low, b.size) for b in LCSseq.opcodes(run, window).as_matching_blocks()[:-1]]
            blocks = _dense(_tight(aligned, self._sources[index].words))
            shared = sum(length for _, _, length in blocks)
            if shared < max(thresholds.PARAPHRASE_FROM * size, 3):
                continue
            first, last = _widen(self._sources[index], blocks, run, quote)
            likeness = shared / (size + last - first)
            if shared * 2 >= last - first and (best is None or likeness > best[0]):
                best = (likeness, index, first, last)
        return best[1:] if best else None


def _runs_over_lines(source: Passage, run: list[str]) -> bool:
    """Whatever stands between two of its words breaks the line and is more than words, as `uid=1_41 link "` is."""

    def is_markup(last: int, following: int) -> bool:
        between = source.text[source.spans[last][1] : source.spans[following][0]]
        is_a_node = "\n" in between and _NODE.search(between) is not None
        return is_a_node and _NEGATIONS.isdisjoint(source.words[last + 1 : following])

    if len(run) < 2 or "\n" not in source.text or not all(word in source.folded for word in run if word.isalpha()):
        return False
    reached = [at for at, word in enumerate(source.words) if word == run[0]][:_STARTS]
    for word in run[1:]:
        reached = sorted(
            {
                at
                for last in reached
                for at, other in enumerate(source.words[last + 1 : last + 2 + _MARKUP], last + 1)
                if other == word and (at == last + 1 or is_markup(last, at))
            }
        )[:_STARTS]
    return bool(reached)


@lru_cache(maxsize=64)
def _pieces(quote: str) -> list[list[str]]:
    """The quote's words, split at each ellipsis and [insertion]. An inserted negation or figure stays part of the quote."""
    quote = re.sub(r"\[(\w)\](?=\w)", r"\1", quote)
    marked = _GAP.sub(lambda gap: "\0" if _NEGATIONS.isdisjoint(words(gap[1] or "")) else gap[0], quote)
    return [piece for part in marked.split("\0") if (piece := words(part))]


Block = tuple[int, int, int]
"""A run of shared words: where in the quote, where in the source, and how many."""


def _tight(blocks: list[Block], source: list[str]) -> list[Block]:
    """An alignment takes the first "the" that it meets, so the opening words are moved as near to the rest as they occur."""
    for i in reversed(range(min(len(blocks) - 1, 3))):
        (offset, start, length), following = blocks[i], blocks[i + 1][1]
        places = range(following - length, start - 1, -1)
        blocks[i] = (
            offset,
            next(at for at in places if source[at : at + length] == source[start : start + length]),
            length,
        )
    return blocks


def _dense(blocks: list[Block]) -> list[Block]:
    """Without the stray words at either end that an alignment picks up far from the rest."""

    def stray(block: Block, before: Block, after: Block) -> bool:
        extra = (after[1] - before[1]) - (after[0] - before[0])
        return block[2] < 3 and extra > 2 * block[2] + 1

    while len(blocks) > 1 and stray(blocks[0], blocks[0], blocks[1]):
        blocks = blocks[1:]
    while len(blocks) > 1 and stray(blocks[-1], blocks[-2], blocks[-1]):
        blocks = blocks[:-1]
    return blocks


def _widen(source: Passage, blocks: list[Block], run: list[str], quote: str) -> tuple[int, int]:
    """The aligned words, and those that the quote's unaligned ends replaced: to the sentence's edge when it is near."""

    def reach(edge: int, step: int, unaligned: int, whole_sentence: bool) -> int:
        slack = unaligned + 4 if unaligned or whole_sentence else 0
        for taken in range(slack + 1):
            at = edge + step * taken
            if at in (0, len(source.words)) or at in source.sentence_starts:
                return at
        return edge + step * unaligned

    (head, first, _), (tail, start, length) = blocks[0], blocks[-1]
    quote = quote.strip()
    first = reach(first, -1, head, quote[0].isupper())
    for at in range(first - 1, max(first - 4, -1), -1):  # "never" belongs to what follows it
        if at + 1 in source.sentence_starts:
            break
        if source.words[at] in _NEGATIONS:
            first = at - (source.words[at] == "t" and at > 0)
            break
    return first, reach(start + length, 1, len(run) - tail - length, quote[-1] in ".!?。")


def _cut(source: Passage, first: int, last: int, quote: str) -> str:
    """The source's characters for these words, with brackets closed and, if the quote had one, the full stop."""
    text, start, end = source.text, source.spans[first][0], source.spans[last - 1][1]
    for opening, closing in ("()", "[]", "“”", "«»", '""'):
        passage = text[start:end]
        unclosed = passage.count(opening) % 2 if opening == closing else passage.count(opening) - passage.count(closing)
        if unclosed > 0 and text[end : end + 1] == closing:
            end += 1
        elif unclosed and text[start - 1 : start] == opening:
            start -= 1
    if quote.rstrip()[-1] in ".!?。！？" and (stop := _CLOSING.match(text, end)):
        end = stop.end()
    return without_furniture(text[start:end])


def weakens(quote: str, original: str) -> bool:
    """Whether putting the original in a quote's place would take a negation or a condition out of the answer."""
    said, there = words(quote), words(original)
    kinds = (_NEGATIONS, lexicon.words("condition"))
    return any(sum(word in kind for word in said) > sum(word in kind for word in there) for kind in kinds)


def is_abridged(quote: str, original: str) -> bool:
    """Whether it only leaves out words, and no negation or condition among them, or is only spaced or accented otherwise."""
    if _bare_letters(quote) in _bare_letters(original):
        return True
    said, there = words(quote), words(original)
    edits = LCSseq.editops(said, there)
    left_out = {there[edit.dest_pos] for edit in edits if edit.tag == "insert" and 0 < edit.src_pos < len(said)}
    return all(edit.tag == "insert" for edit in edits) and left_out.isdisjoint(_NEGATIONS | lexicon.words("condition"))


def _bare_letters(text: str) -> str:
    """A PDF's text may have "M¨oller" and "900kbytes"."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", "".join(words(text))) if not unicodedata.combining(letter)
    )
