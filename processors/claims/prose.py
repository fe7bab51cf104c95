"""What a text claims: its URLs, quotes, identifiers and figures.

Each kind is looked for in what the ones before it left, so a year in a URL is no figure. These are no claims: code, scare
quotes, titles, list numbers, citation marks, and numbers that name a part of a document.
"""

from __future__ import annotations

import re

from processors.claims.quotations import quotations
from processors.text import identifiers, markdown
from processors.text.figures import Figure, Moment, blanked, figures

_PART = (
    r"\b(?:step|passage|source|document|doc|result|reference|ref|figure|fig|table|section|chapter|part|appendix|item|option"
    r"|method|example|question|paragraph|page|pp?|note|tip|phase|point|review|reviewer|passenger|card|étape|partie)s?"
)
_NO_CLAIM_SHAPES = {
    "a list number": r"^[\s>*#|+-]{0,12}\(?\d{1,3}(?:\.\d{1,2})*[.)](?=[\s*])|\(\d\)|#\d\d?\b",
    "a heading's number": r"^#{1,6} (?:top )?\d{1,2}(?:\.\d{1,2})*\b",
    "a citation mark": r"\[\^?\d{1,3}(?:\s?[,–-]\s?\d{1,3}){0,20}\]|【[^】\n]{0,40}】|<sup>[^<]{0,20}</sup>",
    "a page": r"\b(?:pp?\.|page) \d{1,4}(?:[-–]\d{1,4})?\b(?![.,]\d)",
    "a part": _PART + r"\.? #?\d{1,2}(?:\.\d{1,2})?(?:(?:, |,? and | & | or |-)\d\d?){0,9}\b(?![.,]\d|%)",
    "an idiom": r"\b(?:24/7|7 days a week|100 ?% (?:sure|certain)|21st[ -]century)\b",
    "a text's own length": r"\b\d+[ -]words?\b",
    "a rating's scale": r"(?<=\d)(?: stars?)?(?: out of |/)(?:5|10|100)(?:\.0)?\b(?<!\b\d/\d\d)(?![.,/]\d)",
    "HTML": r"&#\d+;|</?[a-z]\w* [^<>\n]{0,300}>",
    "a name such as COVID-19": r"\b[^\W\d]{1,30}-\d{1,3}\b(?![.,:]\d)",
}
_NO_CLAIMS = re.compile("|".join(_NO_CLAIM_SHAPES.values()), re.IGNORECASE | re.MULTILINE)


class Claims:
    def __init__(self, text: str) -> None:
        self.text = text
        text = re.sub(r"\r(?!\n)", "\n", text)
        blocks = markdown.blocks(text)
        rest = blanked(text, blocks.fences)
        rest = blanked(rest, markdown.code_spans(rest))

        self.links = markdown.links(rest)
        rest = blanked(rest, [(link.start, link.end) for link in self.links])

        self.quotes = quotations(text, rest, blocks.quoted)
        rest = blanked(rest, [quote.whole for quote in self.quotes])

        self.identifiers = list(identifiers.find(rest))
        rest = blanked(rest, self.identifiers)

        rest = blanked(rest, markdown.row_numbers(rest))
        rest = blanked(rest, [found.span() for found in _NO_CLAIMS.finditer(rest)])
        self.figures = [figure for figure in figures(rest) if _is_claim(figure, text)]


def _is_claim(figure: Figure, text: str) -> bool:
    if isinstance(figure, Moment):
        is_clock_time = isinstance(figure.readings[0], int)
        return text[figure.start].isdigit() or not is_clock_time  # "noon" is as often a manner of speech
    if figure.form == "words":
        return figure.value > 12 and not text.endswith("a ", 0, figure.start)  # "a million reasons"
    if figure.form == "ordinal":
        return figure.value > 10
    return figure.form != "name"
