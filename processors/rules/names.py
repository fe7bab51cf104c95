"""Whether a name or a title is a near copy of one that a tool returned: a few letters off, and in no source as written.

The near word must stand in a short value of a result, with the same word beside it or else as the whole value. An ending,
an accent or a country's spelling makes no other name.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from processors import thresholds
from processors.claims.names import NameClaim
from processors.evidence.values import Document
from processors.evidence.view import Evidence
from processors.rules.registry import of_kind
from processors.rules.rulings import Ruling, speaker
from processors.text import terms
from processors.text.words import UNSPACED

_SPELLINGS = re.compile(r"(?<=o)u(?=r)|(?<=l)l|[\u0300-\u036f]|(?<=[aou])e")
_LABEL = re.compile(r"(?: [A-Za-z]+){0,3}(?::\*\*|\*\*:)")
_A_SENTENCE = re.compile(r"(?:\S+ ){8,}\S+[.。]")
"""In a script with no capitals, nothing shows which words of running text are names."""
_LONGEST_TITLE = 200
_CANDIDATES = 5


@of_kind("name")
def name(claim: NameClaim, evidence: Evidence) -> Ruling | None:
    word = claim.text.lower()
    if not (most := _most_edits(_letters(word))) or _is_plain(claim) or evidence.has_text(word):
        return None
    for document in (one for catalog in reversed(evidence.catalogs) for one in catalog.documents):
        evidence.budget.spend(len(document.words) // 100)
        for true, _, _ in process.extract(
            word, document.words, scorer=OSA.distance, score_cutoff=most, limit=_CANDIDATES
        ):
            if (
                OSA.distance(_letters(word), _letters(true)) <= most
                and true not in claim.prose.so_far(claim.sentence).lower()
            ):
                for title, is_whole in _titles(claim, true, document):
                    if _is_another_word(word, true, is_whole):
                        reason = f"{speaker(document.call)} has “{title}”."
                        return Ruling(
                            "contradicted", "near_copy", reason, evidence.seen(document.call), title, value=true
                        )
    return None


def _is_plain(claim: NameClaim) -> bool:
    """A label in bold, such as "**Total Cost:**", is the writer's own."""
    return _LABEL.match(claim.prose.text, claim.end or 0) is not None and claim.text.isascii()


@lru_cache(maxsize=10_000)
def _letters(word: str) -> str:
    """Hangul by its letters, and Latin without accents and the differences of British and American spelling."""
    return _SPELLINGS.sub("", unicodedata.normalize("NFD", word)).replace("z", "s")


def _most_edits(letters: str) -> int:
    return sum(len(letters) >= length for length in thresholds.NAME_LENGTHS)


def _titles(claim: NameClaim, true: str, document: Document) -> Iterator[tuple[str, bool]]:
    """The short texts that have the true word as the claim has its own, each with whether the word is all of it."""
    own, before, after = (re.escape(word) for word in (true, claim.before, claim.after))
    beside = [rf"\b{before}\W{{1,3}}({own})\b"] * bool(before) + [rf"\b({own})\W{{1,3}}{after}\b"] * bool(after)
    pattern = re.compile("|".join(beside) or rf"^\W*({own})\W*$", re.IGNORECASE)
    for text in (line for one in document.texts if true in one.lower() for line in one.split("\n")):
        if (
            len(text) <= _LONGEST_TITLE
            and not (true.upper() == true and _A_SENTENCE.fullmatch(text))
            and (found := pattern.search(text))
            and not found[found.lastindex or 0][0].islower()
        ):
            yield text.strip(), not beside


def _is_another_word(word: str, true: str, is_whole: bool) -> bool:
    """Words of a script with capitals keep their first letter when they are garbled: "Export" is no copy of "Import"."""
    if _letters(word) == _letters(true) or word in true or true in word or not true.isalpha():
        return False
    if UNSPACED.search(word):  # with no spaces, a clause is one word, and a character more or less is a paraphrase
        return is_whole and len(word) == len(true)
    ending = Prefix.distance(word, true)
    if word.upper() == word:
        return ending > 1 or is_whole
    return word[0] == true[0] and ending > 2 and terms.stem(word) != terms.stem(true)
