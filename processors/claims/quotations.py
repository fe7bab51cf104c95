"""The words that a text puts in quotation marks or a block quote, and whether it gives them as someone else's."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from processors import thresholds
from processors.claims.layout import Layout
from processors.text import lexicon
from processors.text.figures import blanked
from processors.text.markdown import Place
from processors.text.words import UNSPACED, words

_QUOTED = re.compile(
    r"""“(?:[^“”\n]|\n(?!\n)|“[^“”\n]{0,300}”){1,3000}+” | «(?:[^«»]|«[^«»]{0,300}»){1,3000}+» | „[^„“”\n]{1,3000}+[“”"]
      | 「[^」]{1,3000}+」 | 『[^』]{1,3000}+』 | (?<!\w)»(?!\s)[^«»\n]{1,3000}+« | ‹[^›\n]{1,3000}+› | ‚[^‘\n]{1,3000}+‘
      | (?<![\w"])["”](?!\s)(?:[^"”\n]|\n(?!\n)){1,3000}+["”](?!\w) | “[^“”"\n]{1,3000}+" | ＂[^＂\n]{1,3000}+＂
      | (?<![^\s(\[:])['‘](?![\s\d])(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,1000}+['’](?!\w)""",
    re.VERBOSE,
)
_SAID = lexicon.any_of("said")
_SAID_BEFORE = re.compile(rf"(?:{_SAID}|{lexicon.any_of('document')}[^.!?\n]{{0,12}}:)[^.!?\n\"“”]{{0,30}}$", re.I)
_SAID_AFTER = re.compile(rf",? ?(?:\w+ ){{0,3}}{_SAID}", re.IGNORECASE)
_INVENTED = re.compile(rf"{lexicon.any_of('own_words')}\W{{0,4}}$", re.IGNORECASE)
_CREDIT = re.compile(
    r"[\s.,*_>]{0,8}(?:(?:—|―|--?|–) ?[A-Z\[*\0]|【|\([A-Z\0§](?!\w*(?: [a-z]+){3})|\(p\.|Source:"
    r"|\(?\[(?![A-Z][a-z ]*\](?!\()))"  # but no blank to fill in, such as [Name]
)
_SUPPOSED = re.compile(r"\b(?:if|whether|unless)\b[^,.;:]*$", re.IGNORECASE)
_A_LETTER = re.compile(r"\b(?:Dear|Hi|Hello|Please|(?:Could|Would|Can) you) ")
_SAID_AT_THE_END = re.compile(rf"{_SAID}(?: \w+){{0,3}}\W*$", re.IGNORECASE)
_BULLET = re.compile(r"[ \t.,*_]*\r?\n[\s>]*- ")
_OF_THE_READER = re.compile(
    rf"\b(?:you|your (?:message|e-?mail|question|request|draft|text)|I|we)(?:['’]ve| have| had| also| just)? {_SAID}",
    re.IGNORECASE,
)
_OFFERED = re.compile(r"\byou (?:could|might)\b", re.IGNORECASE)
_POSSESSED = re.compile(r"\b[A-Z]\w+['’]s (?:tip|advice|words|view|verdict|answer|reply|note)(?: is| was)?: $")
_SPEAKER = re.compile(
    r"\W*[A-Z][\w.'’-]+(?: [A-Z][\w'’-]+){1,2}\**(?:,| \(| of | at )[^:\n]{1,80}:\W*"
    r"|From \W*[A-Z][^:\n]{1,80}:\W*|\W*[A-Z][a-z]+ [A-Z][a-z]+:"
)
"""A line such as "Ingrid Halvorsen, chief executive:"."""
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
    attributed: bool = False
    """The text says that a source has these words."""
    alone: bool = False
    """It is all that the text has said so far."""


def quotations(prose: Layout, blocks: list[Place]) -> list[Quotation]:
    """In order. `blocks` are the text's block quotes."""
    return sorted([*_in_marks(prose), *_in_blocks(prose, blocks)], key=lambda quote: quote.start)


def _in_marks(prose: Layout) -> Iterator[Quotation]:
    text, readable = prose.text, prose.readable
    for found in _QUOTED.finditer(readable):
        before = readable[max(found.start() - 60, 0) : found.start()]
        is_markup = before.endswith(("=", "\0 ")) and readable[found.end() : found.end() + 1] in ")>\r\n"
        if is_markup or _INVENTED.search(before):
            continue
        start, end = _trimmed(text, found.start() + 1, found.end() - 1)
        size = _size(readable[start:end])
        if _SAID_BEFORE.search(before) or _SAID_AFTER.match(readable, found.end()):
            is_claim = size >= thresholds.ATTRIBUTED_FROM
        else:
            is_claim = size >= thresholds.QUOTE_FROM and not _is_title(text[start:end])
        if is_claim:
            alone = prose.sentence_at(found.end() - 1).horizon - len(found[0]) < 8
            yield Quotation(
                start, end, found.span(), text[start:end], False, _is_attributed(prose, found.span()), alone
            )


def _in_blocks(prose: Layout, blocks: list[Place]) -> Iterator[Quotation]:
    """Without their attributions. One that has quotation marks is checked by those."""
    for block_start, block_end in blocks:
        inner = prose.readable[block_start:block_end].lstrip("> \t")
        start = block_end - len(inner)
        if stop := _BLOCK_END.search(inner):
            inner = inner[: stop.start()]
        is_attribution = inner.startswith(("—", "–", "--", "Source:"))
        has_marks = any(len(words(found[0])) >= thresholds.ATTRIBUTED_FROM for found in _QUOTED.finditer(inner))
        if len(words(inner)) >= thresholds.BLOCK_QUOTE_FROM and not (
            is_attribution or has_marks or _CALLOUT.match(inner)
        ):
            first, last = _trimmed(prose.text, start, start + len(inner))
            whole = (first, start + len(inner.rstrip()))
            yield Quotation(first, last, whole, prose.text[first:last], True, _is_attributed(prose, whole))


def _is_attributed(prose: Layout, place: Place) -> bool:
    """By a verb of saying, a document that introduces it, or a credit after it. A draft and the user's words are not."""
    (start, end), first, last = place, prose.sentence_at(place[0]), prose.sentence_at(place[1] - 1)
    opening = prose.readable[max(first.start, start - 300) : start]
    around = f"{opening} {prose.readable[end : min(last.end, end + 200)]}"
    around = blanked(around, [other.span() for other in _QUOTED.finditer(around)])
    frame = around if len(words(around)) > 2 else f"{first.lead} {around}"
    if _OF_THE_READER.search(frame) or _OFFERED.search(opening) or _SUPPOSED.search(opening):
        return False
    if lexicon.has(frame, "draft") and not _SAID_BEFORE.search(opening[-20:].replace(":", "")):
        return False
    is_theirs = _POSSESSED.search(opening) or (first.text.startswith(">") and _SPEAKER.fullmatch(first.lead))
    is_credited = _CREDIT.match(prose.readable, end, last.horizon) and not _is_in_a_list(prose, place, last.horizon)
    is_introduced = not first.text.startswith(">") or first.lead.rstrip("*_ ").endswith((":", ",", "："))
    # A letter in a block quote is mostly a draft for the user to send.
    if first.text.startswith(">") and _A_LETTER.search(prose.readable, start, end):
        return bool(is_credited or _SAID_AT_THE_END.search(first.lead))
    return bool(is_theirs or is_credited) or lexicon.has(frame, "said", *["document"] * is_introduced)


def _is_in_a_list(prose: Layout, place: Place, horizon: int) -> bool:
    """The hyphen on the next line is a bullet, and no credit, if its list has another item or the quote introduces it."""
    (start, end), text = place, prose.readable
    if not (bullet := _BULLET.match(text, end, horizon)):
        return False
    line = text[text.rfind("\n", 0, start) + 1 : end]
    return (
        line.lstrip("> \t").startswith("- ")
        or line.endswith(":")
        or _BULLET.search(text, bullet.end(), horizon) is not None
    )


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
