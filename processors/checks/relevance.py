"""Which documents are about what a sentence of the answer is about.

A number is somewhere in any large body of text. So a match that chance could explain (a short number, a rounding, a
calculation) counts only in such a document.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from functools import cache, cached_property

from processors.evidence.index import Document, stems
from processors.text.figures import Amount

RELEVANT_FROM = 0.4
"""A document's score for a sentence, as a share of the best document's."""
_FEW_DOCUMENTS = 3
_FEW_WORDS = 12
_COMMON_FROM = 200
"""A word that more documents than this have tells nothing."""
_SENTENCE_END = re.compile(r"[.!?]\s|\n")


class Relevance:
    def __init__(self, documents: list[Document], texts: list[str]) -> None:
        self._documents, self._texts = documents, texts
        self._scores = cache(self._score)

    def holds(self, document: Document, sentence: str) -> bool:
        if len(self._documents) <= _FEW_DOCUMENTS or document.seen is None or len(document.stems) < _FEW_WORDS:
            return True  # nothing to choose between, or too few words to tell
        scores = self._scores(sentence)
        return not scores or scores[document] >= RELEVANT_FROM * max(scores.values())

    def best(self, sentence: str, limit: int) -> list[Document]:
        """The relevant documents. Of too many, those that score highest, or else the latest."""
        documents = self._documents
        if len(documents) > limit:
            documents = [document for document, _ in self._scores(sentence).most_common(limit)] or documents[-limit:]
        return [document for document in documents if self.holds(document, sentence)]

    def _score(self, sentence: str) -> Counter[Document]:
        """By the words that they share with the sentence, the rarer the more."""
        scores = Counter[Document]()
        for stem in sorted(stems(sentence)):
            holders = self._holders.get(stem, [])
            if len(holders) <= _COMMON_FROM:
                for document in holders:
                    scores[document] += round(100 * math.log(1 + len(self._documents) / len(holders)))
        return scores

    @cached_property
    def _holders(self) -> dict[str, list[Document]]:
        wanted, holders = stems(" ".join(self._texts)), defaultdict(list)
        for document in self._documents:
            if document.seen:
                for stem in document.stems & wanted:
                    holders[stem].append(document)
        return holders


def sentence_of(figure: Amount, text: str) -> str:
    """The text around a figure. A list item or a table cell has few words of its own, so a short one takes more."""
    before = text[max(figure.start - 250, 0) : figure.start]
    after = _SENTENCE_END.split(text[figure.end : figure.end + 150])[0]
    own = _SENTENCE_END.split(before)[-1]
    return f"{own if len(own) + len(after) > 80 else before} {after}"
