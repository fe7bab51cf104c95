"""What a text claims: its URLs, quotes, identifiers and figures.

Each kind is looked for in what the ones before it left, so a year in a URL is no figure. These are no claims: code, scare
quotes, titles, list numbers, citation marks, and numbers that name a part of a document.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from processors.matchers import identifiers, urls
from processors.matchers.figures import Amount, Figure, blanked, figures
from processors.matchers.words import UNSPACED, words

Place = tuple[int, int]

QUOTE_FROM = 6
"""Words. A shorter phrase in quotation marks is a claim only from three words, and when someone is said to have said it."""

_BLOCKS = MarkdownIt("commonmark").disable(["inline", "code", "html_block", "reference"])
_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`)[^\n]{1,2000}?(?<!`)\1(?!`)|<code>.{0,5000}?</code>", re.DOTALL)
_LINK_START = re.compile(r"(!?\[)(?:[^\[\]]|\[[^\[\]]*\]){0,1000}(\]\(\s?<?)$")
_LINK_END = re.compile(r""">?(?:\s+(?:"[^"\n]*"|'[^'\n]*'))?\s?\)""")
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
    r"(?:say|ask|write)|type|click(?: on)?|select|choose|search(?:ed|ing)? for|query|question)\W{0,3}$",
    re.IGNORECASE,
)
_CALLOUT = re.compile(
    r"\W*(?:!\w+|(?:note|tip|warning|important|caution|summary|tl;dr|disclaimer|key takeaways?)\W*:|\*\*[^*\n]+:\s?\*\*)",
    re.I,
)
_PART = (
    r"(?:step|passage|source|document|doc|result|reference|ref|figure|fig|table|section|chapter|part|appendix|item|option"
    r"|method|example|question|paragraph|page|pp?|note|tip|phase|point|review|reviewer|passenger|card|étape|partie)s?"
)
_NO_CLAIMS = re.compile(
    rf"""^[\s>*#|+-]{{0,12}}\(?\d{{1,3}}(?:\.\d{{1,2}})*[.)](?=[\s*]) | ^\#{{1,6}}\ \d{{1,2}}(?:\.\d{{1,2}})*\b
      | \[\^?\d{{1,3}}(?:\s?[,–-]\s?\d{{1,3}}){{0,20}}\] | 【[^】\n]{{0,40}}】 | <sup>[^<]{{0,20}}</sup>
      | \(\d\) | \#\d\d?\b
      | \b{_PART}\.?\ \#?\d{{1,2}}(?:\.\d{{1,2}})?(?:(?:,\ |,?\ and\ |\ &\ |\ or\ |-)\d\d?){{0,9}}\b(?![.,]\d|%)
      | \b24/7\b | \b7\ days\ a\ week | \b\d+[\ -]words?\b      # an idiom, a text's own length
      | (?<=\d)(?:\ stars?)?(?:\ out\ of\ |/)(?:5|10|100)(?:\.0)?\b(?<!\b\d/\d\d)(?![.,/]\d)  # a rating's scale
      | &\#\d+; | </?[a-z]\w*\ [^<>\n]{{0,300}}> | \b[^\W\d]{{1,30}}-\d{{1,3}}\b(?![.,:]\d)   # COVID-19""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Link:
    start: int
    end: int
    syntax: tuple[Place, ...] = ()
    """What goes with the URL if it is removed: a Markdown link's opening bracket, and all from its closing one."""


@dataclass(frozen=True)
class Quotation:
    start: int
    end: int
    whole: Place
    """With its marks."""
    words: str
    block: bool = False


class Claims:
    def __init__(self, text: str) -> None:
        self.text = text
        fences, blocks = _blocks(text)
        prose = blanked(text, fences)
        prose = blanked(prose, [found.span() for found in _CODE_SPAN.finditer(prose)])
        self.links = [_link(prose, start, end) for start, end in urls.find(prose)]
        rest = blanked(prose, [(link.start, link.end) for link in self.links])
        inline = list(_inline_quotes(text, rest))
        self.quotes = sorted([*inline, *_block_quotes(text, rest, blocks)], key=lambda quote: quote.start)
        rest = blanked(rest, [quote.whole for quote in self.quotes])
        self.identifiers = list(identifiers.find(rest))
        rest = blanked(rest, self.identifiers)
        rest = blanked(rest, [found.span() for found in _NO_CLAIMS.finditer(rest)])
        self.figures = [figure for figure in figures(rest) if _is_claim(figure, text)]


def _is_claim(figure: Figure, text: str) -> bool:
    if not isinstance(figure, Amount):
        return text[figure.start].isdigit() or not isinstance(
            figure.readings[0], int
        )  # "noon" is as often a manner of speech
    if figure.form == "words":
        return figure.value > 12 and not text.endswith("a ", 0, figure.start)  # "a million reasons"
    return figure.form != "name" and (figure.form != "ordinal" or figure.value > 10)


def _blocks(text: str) -> tuple[list[Place], list[Place]]:
    """Code fences, and the paragraphs of block quotes."""
    if not re.search(r"^[\s*\d.-]{0,12}(?:>|```|~~~)", text, re.MULTILINE):
        return [], []
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text)), len(text)]
    fences, quoted, depth = list[Place](), list[Place](), 0
    for token in _BLOCKS.parse(text):
        depth += token.nesting if token.tag == "blockquote" else 0
        if token.map and (token.type == "fence" or (depth and token.type == "paragraph_open")):
            (fences if token.type == "fence" else quoted).append((starts[token.map[0]], starts[token.map[1]]))
    return fences, quoted


def _link(text: str, start: int, end: int) -> Link:
    closing = _LINK_END.match(text, end)
    if (
        closing
        and "](" in text[max(start - 4, 0) : start]
        and (opening := _LINK_START.search(text, max(start - 500, 0), start))
    ):
        return Link(start, end, (opening.span(1), (opening.start(2), closing.end())))
    return (
        Link(start, end, ((start - 1, end + 1),))
        if text[start - 1 : start] + text[end : end + 1] == "<>"
        else Link(start, end)
    )


def _inline_quotes(text: str, rest: str) -> Iterator[Quotation]:
    for found in _QUOTED.finditer(rest):
        start, end = _trimmed(text, found.start() + 1, found.end() - 1)
        inner, before = text[start:end], rest[max(found.start() - 60, 0) : found.start()]
        size = len(words(rest[start:end])) - len(UNSPACED.findall(inner)) * 0.4  # a character is less than a word
        attributed = _SAID_BEFORE.search(before) or _SAID_AFTER.match(rest, found.end())
        is_title = (
            all(not word.islower() for word in inner.split() if len(word) > 4) and inner[:1].isupper() and " " in inner
        )
        if before.endswith(("=", "\0 ")) and rest[found.end() : found.end() + 1] in ")>":
            continue  # a link's title, or an attribute
        if not _INVENTED.search(before) and (size >= 3 if attributed else size >= QUOTE_FROM and not is_title):
            yield Quotation(start, end, found.span(), inner)


def _block_quotes(text: str, rest: str, blocks: list[Place]) -> Iterator[Quotation]:
    """Without the attribution after a dash. One that is in quotation marks is checked by those."""
    for start, end in blocks:
        # A line with no marker continues a quote in CommonMark, but its writer seldom means that.
        stop = re.search(
            r"\n(?![ \t]*>)|(?:\n[ \t>]*| )(?:—|―|--|–) ?(?=[A-Z\[*\0])[^\n]{0,120}\s*$|\s*[(\[][^\n]{0,80}\0",
            rest[start:end],
        )
        start, end = (
            start + len(rest[start:end]) - len(rest[start:end].lstrip("> \t")),
            start + stop.start() if stop else end,
        )
        inner = rest[start:end]
        if (
            _CALLOUT.match(inner)
            or (_QUOTED.match(inner.lstrip("*_")) and len(words(inner)) >= QUOTE_FROM)
            or inner.startswith(("—", "–", "--"))
        ):
            continue
        if len(words(inner)) >= 4 and not any(len(words(found[0])) >= 3 for found in _QUOTED.finditer(inner)):
            first, last = _trimmed(text, start, end)
            yield Quotation(first, last, (first, start + len(inner.rstrip())), text[first:last], block=True)


def _trimmed(text: str, start: int, end: int) -> Place:
    """The punctuation at a quote's end belongs to the sentence around it."""
    inner = text[start:end]
    return start + len(inner) - len(inner.lstrip(" \u00a0\u202f*_")), start + len(
        inner.rstrip(" \u00a0\u202f\r\n*_.,;:!?。，")
    )
