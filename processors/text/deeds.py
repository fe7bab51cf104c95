"""The kinds of thing that an agent does, as an answer's verbs and a tool's name put them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from processors.text import lexicon, terms

Deed: TypeAlias = Literal["book", "pay", "refund", "send", "cancel", "ship", "change", "begin", "finish"]

VAGUE: frozenset[Deed] = frozenset({"change", "begin", "finish"})
"""Nearly any call that writes may be told of in these words."""

VERBS: dict[str, Deed] = {verb: deed for deed in get_args(Deed) for verb in lexicon.words(f"to_{deed}")}
_NOUNS = {noun: deed for deed in get_args(Deed) for noun in lexicon.words(f"to_{deed}_nouns")}
_IRREGULAR = [pair.split() for pair in lexicon.words("irregular")]
_BY_STEM = {terms.stem(word.replace(" ", "")): deed for word, deed in (_NOUNS | VERBS).items()}
_BY_STEM |= {past: VERBS[verb] for verb, past in _IRREGULAR}


def _past(verb: str) -> set[str]:
    if irregular := {past for base, past in _IRREGULAR if base == verb}:
        return irregular
    head, space, particle = verb.partition(" ")
    endings = (
        [head] if head.endswith("set") else [f"{head.removesuffix('e')}ed", f"{head}{head[-1]}ed", f"{head[:-1]}ied"]
    )
    return {ending + space + particle for ending in endings}


PAST = {past: verb for verb in VERBS for past in _past(verb)}
"""Each verb by its past tense and participle, in every way that English might spell them."""


def named(stems: Iterable[str]) -> set[Deed]:
    return {_BY_STEM[stem] for stem in stems if stem in _BY_STEM}
