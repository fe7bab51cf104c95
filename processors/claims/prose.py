"""What a text claims: its URLs, quotes, identifiers and figures, and its sentences.

Each kind is looked for in what the ones before it left, so a year in a URL is no figure. Code is no claim, but a URL or an
identifier that stands alone in backticks is one.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from groundwire.plugin import Claim
from processors.claims import figures
from processors.claims.figures import FigureClaim
from processors.claims.layout import Scope, Sentence, is_wordy, layout
from processors.claims.quotations import Quotation, quotations
from processors.text import identifiers, lexicon, markdown, urls
from processors.text.figures import Amount, blanked
from processors.text.markdown import Link, Place

_PLACEHOLDER = re.compile(r"(?:\w+://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|(?:www\.)?example\.com)(?:[:/]|$)")
_NEIGHBOURS = 30


@dataclass(eq=False, kw_only=True)
class TextClaim(Claim):
    sentence: Sentence
    prose: Prose


@dataclass(eq=False, kw_only=True)
class LinkClaim(TextClaim):
    link: Link


@dataclass(eq=False, kw_only=True)
class QuoteClaim(TextClaim):
    quotation: Quotation


class Prose:
    def __init__(self, text: str, path: str | None = None, beside: Sequence[Amount] = ()) -> None:
        """`beside` are the numbers around a text that stands in a JSON answer."""
        self.text, self.path, self.beside = text, path, beside
        text = re.sub(r"\r(?!\n)", "\n", text)
        blocks = markdown.blocks(text)
        rest = blanked(text, [(start, end - text.endswith("\n", start, end)) for start, end in blocks.fences])
        with_code, rest = (
            rest,
            blanked(rest, [span for span in markdown.code_spans(rest) if not _is_a_referent(text[slice(*span)])]),
        )

        links = markdown.links(rest)
        self.readable = rest = blanked(rest, places := [(link.start, link.end) for link in links])
        """Without code and links."""
        self.worded = blanked(with_code, places)
        """With the code in its lines, which claims nothing but often names the subject."""
        self.sentences = layout(rest, self.worded)
        self._starts = [sentence.start for sentence in self.sentences]
        self.links = [LinkClaim("url", **self.at(link.start, link.end), link=link) for link in links]

        quoted = quotations(self, blocks.quoted)
        self.quotes = [QuoteClaim("quote", **self.at(quote.start, quote.end), quotation=quote) for quote in quoted]
        self.unquoted = rest = blanked(rest, [quote.whole for quote in quoted])

        codes = list(identifiers.find(rest))
        self.identifiers = [TextClaim("identifier", **self.at(*place)) for place in codes]

        found = figures.claimed(blanked(rest, [*codes, *markdown.row_numbers(rest)]), text)
        self.figures = [
            FigureClaim("figure", **self.at(figure.start, figure.end), figure=figure, position=position)
            for position, figure in enumerate(found)
        ]
        for _, group in groupby(self.figures, key=lambda claim: claim.sentence):
            for i, claim in enumerate(together := list(group)):
                claim.fellows = together[max(i - _NEIGHBOURS, 0) : i] + together[i + 1 : i + _NEIGHBOURS]

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[max(bisect_right(self._starts, position) - 1, 0)]

    def sentences_in(self, start: int, end: int) -> list[Sentence]:
        return self.sentences[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def figures_in(self, sentence: Sentence) -> list[FigureClaim]:
        first, last = (
            bisect_left(self.figures, at, key=lambda claim: claim.figure.start) for at in (sentence.start, sentence.end)
        )
        return self.figures[first:last]

    def at(self, start: int, end: int) -> dict[str, Any]:
        """The members of a claim at this place."""
        place = {"text": self.text[start:end], "path": self.path, "start": start, "end": end}
        return place | {"sentence": self.sentence_at(start), "prose": self}

    @cached_property
    def statements(self) -> list[TextClaim]:
        return [TextClaim("sentence", **self.at(one.start, one.end)) for one in self.sentences if is_wordy(one)]

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.worded)

    @cached_property
    def admits_failure(self) -> bool:
        return lexicon.has(self.readable, "failure")


def _is_a_referent(code: str) -> bool:
    inner = code.strip("` ")
    if urls.is_web(inner):
        return not _PLACEHOLDER.match(inner) and not re.search(r"[<{$]|\.\.\.", inner)
    return list[Place](identifiers.find(inner)) == [(0, len(inner))] and not _PLACEHOLDER.match(inner)
