"""Text as a sequence of words, without case, punctuation, typography or markup."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from functools import cached_property, lru_cache

from processors.text import sentences

# Scripts written without spaces: Thai, Lao, Myanmar, Khmer, kana and Han. Each character is a word.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
)
# Accents, vowel signs and invisible joiners, which belong to the word that they are in.
_MARKS = "\u00ad\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0dff\u200b-\u200d\u2060\ufeff"
# A Markdown link's target, an HTML tag, an entity, a citation mark.
_MARKUP = (
    r"""\]\((?:https?://|\.{0,2}/|#)(?:[^()\s]|\([^()\s]{0,200}\)){0,2000}+(?: "[^"\n]{0,300}")?\)"""
    r"|</?[a-zA-Z][a-zA-Z0-9]{0,15}(?: [\w-]{1,40}=[^<>]{0,500})?\s?/?>"
    r"|&#?\w{2,8};|\[\d{1,3}\]"
)
_LETTER = rf"[^\W_{_UNSPACED}]"
# A sign and a decimal mark are not punctuation: -1.5 is not 5.
_NUMBER = r"(?:(?<![\w%)])[-−])?\d+(?:[.,]\d+|[\u00a0\u202f]\d{3}\b)+|(?<![\w%)-])[-−]\d+"
_WORD = re.compile(rf"{_MARKUP}|({_NUMBER}|{_LETTER}+(?:[{_MARKS}]+{_LETTER}*)*|[{_UNSPACED}%$€£¥₹])")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"))
_FURNITURE = re.compile(
    r"""(?P<hyphen>(?<=[a-zà-ÿ])\ ?[-‐\u00ad]\r?\n(?:\s*\d{1,4}\s*\n)?\s*(?=[a-zà-ÿ]))
      | \r?\n\s{0,20}[-–—\[(=\ ]{0,8}(?:[Pp]age\ )?\d{1,4}(?:\ (?:of|/)\ \d{1,4})?[-–—\])=\ ]{0,8}\r?\n\s*
      | \r?\n\ {0,8}L?\d{1,6}(?:\t|→|:\ ?(?!\d)|\ ?\|\ ?|\ {2,})""",
    re.VERBOSE,
)
UNSPACED = re.compile(f"[{_UNSPACED}]")


@lru_cache(maxsize=50_000)
def _fold(word: str) -> str:
    if not word[0].isalpha():
        word = re.sub(r"[,\u00a0\u202f](?=\d{3}\b)", "", word).replace(",", ".").replace("−", "-")
    return unicodedata.normalize("NFKC", word.translate(_INVISIBLE)).casefold()


def words(text: str) -> list[str]:
    return [_fold(word) for word in _WORD.findall(text) if word]


def without_furniture(text: str) -> str:
    """Without the page numbers, line numbers and hyphens that a PDF or a file viewer puts into running text."""
    return _FURNITURE.sub(lambda found: "" if found["hyphen"] else " ", text) if "\n" in text else text


class Passage:
    """A text that quotes are looked for in. It is split into words once, and only if it has to be."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @cached_property
    def folded(self) -> str:
        """As its words are, for a quick search."""
        return (
            self.text.lower()
            if self.text.isascii()
            else unicodedata.normalize("NFKC", self.text.translate(_INVISIBLE)).casefold()
        )

    @cached_property
    def joined(self) -> str:
        return f" {' '.join(self.words)} "

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Where each word stands in the text."""
        return [match.span() for match in _WORD.finditer(self.text) if match[1]]

    @cached_property
    def sentence_starts(self) -> set[int]:
        """The words that begin a sentence, by position."""
        return {bisect_left(self.spans, (start, 0)) for start, _ in sentences.places(self.text)}

    @cached_property
    def has_furniture(self) -> bool:
        return without_furniture(self.text) != self.text

    @cached_property
    def letters(self) -> str:
        """Its running text with nothing between the words, so that it does not matter where a line broke one."""
        return "".join(words(without_furniture(self.text)) if self.has_furniture else self.words)
