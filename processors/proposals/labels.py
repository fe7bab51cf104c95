"""Whether a sentence's words are a value's label: the keys above it, or its column's heading."""

from __future__ import annotations

from functools import lru_cache

from processors.evidence.values import Value
from processors.text import lexicon, terms
from processors.text.figures.units import UNITS
from processors.text.terms import Terms

GENERIC = terms.terms(
    " ".join([*lexicon.words("generic"), *(name for name in UNITS if name.isascii() and name.isalpha())])
)
"""Terms that tell no label from another."""
_OF_PRICE = terms.terms(" ".join(lexicon.words("price")))


@lru_cache(maxsize=4096)
def telling(words: Terms) -> Terms:
    """Without generic terms, and with one term for all the words for a price."""
    return frozenset("price" if term in _OF_PRICE else term for term in words - GENERIC)


def is_called(value: Value, words: Terms) -> bool:
    own = telling(value.label_terms)
    return bool(own) and own <= telling(words)


def mentions(words: Terms, label: Terms) -> bool:
    """Keys are often cut short: `temp` is the temperature."""
    if not (words.isdisjoint(_OF_PRICE) or label.isdisjoint(_OF_PRICE)):
        return True
    beginnings = tuple(term for term in label if len(term) >= 3)
    return not words.isdisjoint(label) or bool(beginnings and any(word.startswith(beginnings) for word in words))
