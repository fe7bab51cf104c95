"""Where a Markdown text has code, block quotes, numbered rows and links."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt

from processors.text import urls
from processors.text.figures import blanked

Place = tuple[int, int]

_PARSER = MarkdownIt("commonmark").disable(["inline", "code", "html_block", "reference"])
_BLOCK_MARKER = re.compile(r"^[\s*\d.-]{0,12}(?:>|```|~~~)", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?|\n")
_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`)[^\n]{1,2000}?(?<!`)\1(?!`)|<code>.{0,5000}?</code>", re.DOTALL)
_LINK_START = re.compile(r"(!?\[)(?:[^\[\]]|\[[^\[\]]*\]){0,1000}(\]\(\s?<?)$")
_LINK_END = re.compile(r""">?(?:\s+(?:"[^"\n]*"|'[^'\n]*'))?\s?\)""")
_NUMBERED_TABLE = re.compile(r"^\| *(?:#|No\.|Nr\.|N°|Step) *\|.*(?:\n\|.*)+", re.MULTILINE | re.IGNORECASE)
_ROW_NUMBER = re.compile(r"^\| *\d{1,3}\.? *\|", re.MULTILINE)
_SITE = (
    r"(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|gov|edu|int|io|ai|co|dev|app|info|eu|uk|de|fr|es|nl|ca|au|example|test)"
)
_OTHER_LINK = re.compile(
    rf"""(?<=\]\()(?!\#|mailto:|tel:|data:|cite|source:)[^\s()<>\0]{{0,500}}[./][^\s()<>\0]{{1,500}}(?=\))
      | (?:\b(?:sandbox|file):/|(?<![\w@./-]){_SITE}/)[^\s()<>\[\]"`*\0]{{0,500}}\w""",
    re.VERBOSE,
)
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]^\n]{1,100})\]: *<?\Z", re.MULTILINE)
_REFERENCE = re.compile(r"(!?\[)([^\[\]\n]{1,500})(\]\[([^\[\]\n]{0,100})\])")


class Blocks(NamedTuple):
    fences: list[Place]
    quoted: list[Place]
    """The paragraphs of block quotes."""


class Label(NamedTuple):
    """The syntax on either side of a link's own words."""

    opening: Place
    closing: Place


@dataclass(frozen=True)
class Link:
    start: int
    end: int
    shown: Place | None
    """The URL with its angle brackets. None in `[label](url)`, where it is part of the label's closing."""
    labels: tuple[Label, ...] = ()


def blocks(text: str) -> Blocks:
    found = Blocks([], [])
    if not _BLOCK_MARKER.search(text):
        return found
    line_starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    depth = 0
    for token in _PARSER.parse(text):
        if token.tag == "blockquote":
            depth += token.nesting
        elif token.map:
            place = line_starts[token.map[0]], line_starts[token.map[1]]
            if token.type == "fence":
                found.fences.append(place)
            elif depth and token.type == "paragraph_open":
                found.quoted.append(place)
    return found


def code_spans(text: str) -> list[Place]:
    return [found.span() for found in _CODE_SPAN.finditer(text)]


def row_numbers(text: str) -> list[Place]:
    """The first cells of a table whose first column is headed `#` or the like."""
    return [
        cell.span() for table in _NUMBERED_TABLE.finditer(text) for cell in _ROW_NUMBER.finditer(text, *table.span())
    ]


def links(text: str) -> list[Link]:
    """In order: web addresses, and links to files, to a path alone or to a site without its scheme."""
    references, found, web = _references(text), [], list(urls.find(text))
    others = [other.span() for other in _OTHER_LINK.finditer(blanked(text, web))] if "/" in text or "](" in text else []
    for start, end in sorted([*web, *others]):
        if label := _inline_label(text, start, end):
            found.append(Link(start, end, None, (label,)))
            continue
        is_bracketed = text.endswith("<", 0, start) and text.startswith(">", end)
        shown = (start - 1, end + 1) if is_bracketed else (start, end)
        definition = _DEFINITION.search(text, max(start - 120, 0), start)
        labels = references.pop(definition[1].lower(), []) if definition else []
        found.append(Link(start, end, shown, tuple(labels)))
    return found


def _inline_label(text: str, start: int, end: int) -> Label | None:
    closing = _LINK_END.match(text, end)
    if not closing or "](" not in text[max(start - 4, 0) : start]:
        return None
    opening = _LINK_START.search(text, max(start - 500, 0), start)
    return Label(opening.span(1), (opening.start(2), closing.end())) if opening else None


def _references(text: str) -> dict[str, list[Label]]:
    """Each `[label][name]`, by its name. `[1][2]` is two citation marks."""
    labels = defaultdict(list)
    for found in _REFERENCE.finditer(text):
        if not found[2].isdecimal():
            labels[(found[4] or found[2]).lower()].append(Label(found.span(1), found.span(3)))
    return labels
