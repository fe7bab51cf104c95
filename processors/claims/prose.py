"""What a text claims: its URLs, quotes, identifiers and figures, and its sentences.

Each kind is looked for in what the ones before it left, so a year in a URL is no figure. Code and a model's reasoning are
no claim, but a URL or an identifier that stands alone in backticks is one.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from groundwire.plugin import Claim
from processors.claims import figures
from processors.claims.figures import FigureClaim
from processors.claims.layout import Layout, Sentence, is_wordy
from processors.claims.quotations import Quotation, quotations
from processors.text import identifiers, markdown, urls
from processors.text.figures import blanked
from processors.text.markdown import Link, Place

_PLACEHOLDER = re.compile(r"(?:\w+://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|(?:www\.)?example\.com)(?:[:/]|$)")
_REASONING = re.compile(r"\A\s*<(think|thinking)>.*?</\1>", re.DOTALL)


@dataclass(eq=False, kw_only=True)
class TextClaim(Claim):
    sentence: Sentence
    prose: Prose

    @property
    def follows_a_failure(self) -> bool:
        """Whether the answer has told of a failure by the end of this block."""
        return self.prose.has_said(self.sentence, "failure")


@dataclass(eq=False, kw_only=True)
class LinkClaim(TextClaim):
    link: Link


@dataclass(eq=False, kw_only=True)
class QuoteClaim(TextClaim):
    quotation: Quotation


class Prose(Layout):
    def __init__(self, text: str, path: str | None = None) -> None:
        written = text
        text = re.sub(r"\r(?!\n)", "\n", text)
        text = blanked(text, [found.span() for found in _REASONING.finditer(text)])
        blocks = markdown.blocks(text)
        rest = blanked(text, [(start, end - text.endswith("\n", start, end)) for start, end in blocks.fences])
        with_code, rest = (
            rest,
            blanked(rest, [span for span in markdown.code_spans(rest) if not _is_a_referent(text[slice(*span)])]),
        )

        links = markdown.links(rest)
        rest = blanked(rest, places := [(link.start, link.end) for link in links])
        super().__init__(written, rest, blanked(with_code, places), path)
        self.links = [LinkClaim("url", **self.at(link.start, link.end), link=link) for link in links]

        quoted = quotations(self, blocks.quoted)
        self.quotes = [QuoteClaim("quote", **self.at(quote.start, quote.end), quotation=quote) for quote in quoted]
        self.unquoted = rest = blanked(rest, [quote.whole for quote in quoted])

        codes = list(identifiers.find(rest))
        self.identifiers = [TextClaim("identifier", **self.at(*place)) for place in codes]

        self.figures = figures.claimed(self, blanked(rest, [*codes, *markdown.row_numbers(rest)]))

    def figures_in(self, sentence: Sentence) -> list[FigureClaim]:
        first, last = (
            bisect_left(self.figures, at, key=lambda claim: claim.figure.start) for at in (sentence.start, sentence.end)
        )
        return self.figures[first:last]

    @cached_property
    def statements(self) -> list[TextClaim]:
        return [TextClaim("sentence", **self.at(one.start, one.end)) for one in self.sentences if is_wordy(one)]


def _is_a_referent(code: str) -> bool:
    inner = code.strip("` ")
    if urls.is_web(inner):
        return not _PLACEHOLDER.match(inner) and not re.search(r"[<{$]|\.\.\.", inner)
    return list[Place](identifiers.find(inner)) == [(0, len(inner))] and not _PLACEHOLDER.match(inner)
