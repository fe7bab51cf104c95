"""A text's sentences, each with the heading, list and table that it stands in."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from processors.text import lexicon, sentences, tables, terms
from processors.text.figures import Figure, Moment
from processors.text.terms import Terms

_HEADING = re.compile(r"#{1,6} |(?:\d+\. )?(\*\*|__)[^*_]+\1:?\s*$")
_ITEM = re.compile(r"(?:[-*+•]|\d{1,3}[.)]) ")
_OPENING = re.compile(r"[\W\d_]*(?:\*\*[^*]{1,60}(?::\*\*|\*\*:) *)?(?:(?:then|also|and|please|first|next),? )?", re.I)
_RECENT = 4_000
"""Characters."""
_WORDY = re.compile(r"[^\W_]")


class Scope:
    """Words that say what a figure is about."""

    def __init__(self, text: str, figures: Iterable[Figure] = ()) -> None:
        self.text = text
        self._dates = [figure for figure in figures if isinstance(figure, Moment) and not figure.is_time]

    @cached_property
    def terms(self) -> Terms:
        """A date adds its day and month. Its weekday is left to the words, which may name another."""
        dated = (term for date in self._dates for day in date.days() for term in terms.of_date(day))
        return terms.terms(self.text) | {term for term in dated if term.startswith(("@d", "@m"))}

    @cached_property
    def proper(self) -> Terms:
        return terms.proper(self.text)

    def has(self, *lists: str) -> bool:
        return lexicon.has(self.text, *lists)


@dataclass(eq=False)
class Sentence:
    start: int
    end: int
    text: str
    """With its links and code blocks blanked, so that offsets still hold."""
    heading: str = ""
    lead: str = ""
    """The line that introduces it: the item that it is nested in, or the last line that ended in a colon."""
    is_heading: bool = False
    is_item: bool = False
    columns: list[str] | None = None
    """Its table's headings, if it is a row."""
    block: int = 0
    """Which paragraph, list or table it is in."""
    horizon: int = 0
    """Where that block ends. Nothing past it may bear on a verdict, so that an answer can be checked as it streams."""

    @cached_property
    def is_advice(self) -> bool:
        """Whether the writer proposes, supposes or offers something here."""
        if self.columns is None and (lexicon.has(self.text, "advice") or self._is_imperative or self._is_supposed):
            return True
        return lexicon.has(self.heading, "advice_heading") or lexicon.has(self.lead, "advice_heading")

    @cached_property
    def admits_failure(self) -> bool:
        return lexicon.has(f"{self.lead} {self.text}", "failure")

    @cached_property
    def tells_of_asking(self) -> bool:
        """Whether it says what was searched for, run or written, as opposed to what is so."""
        return lexicon.has(f"{self.lead} {self.text}", "asking")

    @property
    def _is_supposed(self) -> bool:
        return re.match(r"\W*If [^,]+, (?:\w+ ){0,3}\w+(?:['’]ll| will)\b", self.text) is not None

    @property
    def _is_imperative(self) -> bool:
        opening = _OPENING.match(self.text)
        first = re.match(
            r"([\w-]+)\** (?!is|was|are|were|of|has|had|\w+ed\b)", self.text[opening.end() if opening else 0 :]
        )
        return first is not None and first[1].lower() in lexicon.words("imperative")


class Layout:
    """A text with its sentences."""

    def __init__(self, text: str, readable: str, worded: str, path: str | None) -> None:
        self.text, self.path = text, path
        self.readable = readable
        """Without code and links."""
        self.worded = worded
        """With the code in its lines, which claims nothing but often names the subject."""
        self.sentences = _sentences(readable, worded)
        self._starts = [sentence.start for sentence in self.sentences]
        self._first_said: dict[tuple[str, ...], int] = {}
        ends = {sentence.block: sentence.end for sentence in self.sentences}
        for sentence in self.sentences:
            sentence.horizon = ends[sentence.block]

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[max(bisect_right(self._starts, position) - 1, 0)]

    def sentences_in(self, start: int, end: int) -> list[Sentence]:
        return self.sentences[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def so_far(self, sentence: Sentence) -> str:
        """The last of the text that may bear on a sentence."""
        return self.worded[max(sentence.start - _RECENT, 0) : min(sentence.horizon, sentence.end + _RECENT)]

    def has_said(self, sentence: Sentence, *lists: str) -> bool:
        """Whether the text has a phrase of these lists by the end of the sentence's block."""
        if lists not in self._first_said:
            found = lexicon.pattern(*lists).search(self.readable)
            self._first_said[lists] = found.start() if found else len(self.text)
        return self._first_said[lists] < sentence.horizon

    def at(self, start: int, end: int) -> dict[str, Any]:
        """The members of a claim at this place."""
        place = {"text": self.text[start:end], "path": self.path, "start": start, "end": end}
        return place | {"sentence": self.sentence_at(start), "prose": self}


def _sentences(text: str, worded: str) -> list[Sentence]:
    """`text` has no code, in which no sentence ends. `worded` is the same with it."""
    found = list[Sentence]()
    heading, lead, block, previous_end = "", "", 0, 0
    parents: list[tuple[int, str]] = []
    columns: list[str] | None = None
    for start, end in sentences.places(text):
        own, gap, previous_end = worded[start:end], text[previous_end:start], end
        if found and "\n" not in gap:
            # A heading in bold may run into its paragraph.
            is_heading = found[-1].is_heading and heading.startswith("#")
            found.append(replace(found[-1], start=start, end=end, text=own, is_heading=is_heading))
            continue
        if "|" in own and tables.is_rule(own) and found:
            found[-1].is_heading = True
            columns = [found[-1].text[slice(*cell)].strip(" *_") for cell in tables.cells(found[-1].text)]
            continue
        is_item, indent = _ITEM.match(own) is not None, len(gap.rpartition("\n")[2])
        goes_on = is_item and bool(found) and found[-1].is_item
        block += gap.count("\n") > 1 and not goes_on
        columns = columns if "|" in own else None
        parents = [parent for parent in parents if parent[0] < indent]
        if found and not (found[-1].is_item or found[-1].columns or found[-1].text.startswith((">", "|"))):
            lead = found[-1].text if found[-1].text.rstrip("*_").endswith(":") else ""
        elif not (is_item or columns or own.startswith(">")):
            lead = ""
        if is_heading := _HEADING.match(own) is not None:
            heading, lead = own, ""
        found.append(
            Sentence(start, end, own, heading, parents[-1][1] if parents else lead, is_heading, is_item, columns, block)
        )
        parents += [(indent, own)] * is_item
    return found


def is_wordy(sentence: Sentence) -> bool:
    is_a_label = sentence.text.rstrip("*").endswith(":") and sentence.text.count(" ") < 3
    return not (sentence.is_heading or is_a_label) and _WORDY.search(sentence.text) is not None
