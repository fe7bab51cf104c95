"""The words that a text gives as someone else's. Scare quotes, titles, examples and callouts are the writer's own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from processors.text.markdown import Place
from processors.text.words import UNSPACED, words

# The fewest words that make a claim.
QUOTE_FROM = 6
BLOCK_QUOTE_FROM = 4
ATTRIBUTED_FROM = 3

_QUOTED = re.compile(
    r"""“(?:[^“”\n]|\n(?!\n)|“[^“”\n]{0,300}”){1,3000}+” | «(?:[^«»]|«[^«»]{0,300}»){1,3000}+» | „[^„“”\n]{1,3000}+[“”"]
      | 「[^」]{1,3000}+」 | 『[^』]{1,3000}+』 | (?<!\w)»(?!\s)[^«»\n]{1,3000}+« | ‹[^›\n]{1,3000}+› | ‚[^‘\n]{1,3000}+‘
      | (?<![\w"])["”](?!\s)(?:[^"”\n]|\n(?!\n)){1,3000}+["”](?!\w) | “[^“”"\n]{1,3000}+" | ＂[^＂\n]{1,3000}+＂
      | (?<![^\s(\[:])['‘](?![\s\d])(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,1000}+['’](?!\w)""",
    re.VERBOSE,
)
_SAID = (
    r"\b(?:sa(?:id|ys|ying)|stat(?:ed|es|ing)|wr(?:ote|ites)|told|reads|quot\w+|added|declar\w+|claim\w+"
    r"|warn\w+|admitt\w+|according to|dit|écrit|déclar\w+|affirm\w+|selon|sagte|schrieb|dijo)\b|[说称道曰]"
)
_SAID_BEFORE = re.compile(rf"(?:{_SAID})[^.!?\n\"“”]{{0,30}}$", re.IGNORECASE)
_SAID_AFTER = re.compile(rf",? ?(?:\w+ ){{0,3}}(?:{_SAID})", re.IGNORECASE)
_INVENTED = re.compile(
    r"\b(?:for example|for instance|e\.g\.|such as|like|so-called|titled|named"
    r"|(?:can|could|might|to|and|just|simply) "
    r"(?:say|ask|write)|type|click(?: on)?|select|choose|search(?:ed|ing)? for|query|question"
    r"|(?:tell|ask) me|(?:reply|respond) with|answer to|an? (?:kind|sort) of)\W{0,3}$",
    re.IGNORECASE,
)
_CALLOUT = re.compile(
    r"""\W*(?:!\w+ | \*\*[^*\n]+:\s?\*\* | \*\*[^*\n]+\*\*:
             | (?:note|tip|warning|important|caution|summary|tl;dr|disclaimer|key\ takeaways?|bottom\ line)\W*:)
      | [*_]*[\u2139\u2600-\u27bf\U0001f300-\U0001faff]                 # an emoji""",
    re.IGNORECASE | re.VERBOSE,
)
_BLOCK_END = re.compile(
    r"""\n(?![ \t]*>)               # CommonMark continues a quote on a line with no marker; its writer seldom does
      | (?:\n[ \t>]*|\ )(?:—|―|--|–)\ ?(?=[A-Z\[*\0])[^\n]{0,120}\s*$   # — Harbour Review
      | (?:\n[ \t>]*(?:Source:|[-~]\ (?=[A-Z]))[^\n]{0,120}|\ \([A-Z][^()\n]{0,80}\)\.?)\s*$  # Source: Ruiz; (Ruiz, 2024)
      | \s?[(\[][^\n]{0,80}\0       # a link""",
    re.VERBOSE,
)
_PADDING = " \u00a0\u202f*_"


@dataclass(frozen=True)
class Quotation:
    start: int
    end: int
    whole: Place
    """With its marks."""
    words: str
    block: bool = False


def quotations(text: str, prose: str, blocks: list[Place]) -> list[Quotation]:
    """In order. `prose` is the text with its code and URLs blanked, and `blocks` are its block quotes."""
    return sorted([*_in_marks(text, prose), *_in_blocks(text, prose, blocks)], key=lambda quote: quote.start)


def _in_marks(text: str, prose: str) -> Iterator[Quotation]:
    for found in _QUOTED.finditer(prose):
        before = prose[max(found.start() - 60, 0) : found.start()]
        is_markup = before.endswith(("=", "\0 ")) and prose[found.end() : found.end() + 1] in ")>\r\n"
        if is_markup or _INVENTED.search(before):
            continue
        start, end = _trimmed(text, found.start() + 1, found.end() - 1)
        size = _size(prose[start:end])
        if _SAID_BEFORE.search(before) or _SAID_AFTER.match(prose, found.end()):
            is_claim = size >= ATTRIBUTED_FROM
        else:
            is_claim = size >= QUOTE_FROM and not _is_title(text[start:end])
        if is_claim:
            yield Quotation(start, end, found.span(), text[start:end])


def _in_blocks(text: str, prose: str, blocks: list[Place]) -> Iterator[Quotation]:
    """Without their attributions. One that has quotation marks is checked by those."""
    for block_start, block_end in blocks:
        inner = prose[block_start:block_end].lstrip("> \t")
        start = block_end - len(inner)
        if stop := _BLOCK_END.search(inner):
            inner = inner[: stop.start()]
        is_attribution = inner.startswith(("—", "–", "--", "Source:"))
        has_marks = any(len(words(found[0])) >= ATTRIBUTED_FROM for found in _QUOTED.finditer(inner))
        if len(words(inner)) >= BLOCK_QUOTE_FROM and not (is_attribution or has_marks or _CALLOUT.match(inner)):
            first, last = _trimmed(text, start, start + len(inner))
            yield Quotation(first, last, (first, start + len(inner.rstrip())), text[first:last], block=True)


def _size(phrase: str) -> float:
    """In words. A character of an unspaced script is less than one."""
    return len(words(phrase)) - 0.4 * len(UNSPACED.findall(phrase))


def _is_title(phrase: str) -> bool:
    long_words = [word for word in phrase.split() if len(word) > 4]
    return " " in phrase and phrase[0].isupper() and not any(word.islower() for word in long_words)


def _trimmed(text: str, start: int, end: int) -> Place:
    """The punctuation at a quote's end belongs to the sentence around it."""
    inner = text[start:end]
    return end - len(inner.lstrip(_PADDING)), start + len(inner.rstrip(_PADDING + "\r\n.,;:!?。，"))
