"""Where a text's sentences are. A line of its own, such as a heading, a list item or a table's row, is one at least."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from sentencex import get_sentence_boundaries

Place = tuple[int, int]

_LINES = re.compile(r"\S[^\r\n]*+(?:(?<![.!?:|])\r?\n[ \t]*(?=[a-zà-ÿ]+ [a-zà-ÿ])[^\r\n]*)*")
"""A line, with those that only wrap it."""
_MAY_END = re.compile(r"[.!?][^\w\s]*\s+\S|[。！？].")
_MARK = r"\[(?:\^[\w-]{1,40}|(?:ID: ?)?\d{1,3}(?: ?[,–-] ?\d{1,3})*)\](?:\([^)\s]*\))?"
_TRAILING_MARKS = re.compile(rf"(?:{_MARK} ?)+")
# The splitter keeps a list item or a bracket in one piece, does not see through emphasis, takes the end of m/s for an
# initial, and fails on half a character.
_HIDDEN = re.compile(rf"^(?:[-*+•>#]+ +|\d+[.)] +)+|{_MARK}|(?<=\w)/[sh](?=\.)|°[CF](?=\.)|[*_\0\ud800-\udfff]")
_AROUND = 300
_LONGEST = 20_000
"""Characters given to the splitter at once."""


def places(text: str, having: Callable[[str], bool] = bool) -> Iterator[Place]:
    """`having` picks the lines that are worth splitting."""
    for line in (line for line in _LINES.finditer(text) if having(line[0])):
        start, end = line.start(), line.start() + len(line[0].rstrip())
        if text[start] != "|" and _MAY_END.search(text, start, end):
            for cut in _cuts(text, start, end):
                yield start, start + len(text[start:cut].rstrip())
                start = cut
        yield start, end


def split(text: str) -> list[str]:
    return [text[start:end] for start, end in places(text)]


def around(text: str, part: str) -> str | None:
    """The sentences of a text that have this part of it, whatever its case, spacing and punctuation."""
    if (at := text.find(part)) >= 0:
        start, end = at, at + len(part)
    elif (pattern := r"\W*".join(map(re.escape, re.findall(r"\w+", part)[:60]))) and (
        found := re.search(pattern, text, re.IGNORECASE)
    ):
        start, end = found.span()
    else:
        return None
    first = max(start - _AROUND, 0)
    near = [(first + begin, first + stop) for begin, stop in places(text[first : end + _AROUND])]
    own = [(begin, stop) for begin, stop in near if begin < end and start < stop]
    return text[own[0][0] : own[-1][1]] if own else text[start:end]


def _hidden(found: re.Match[str]) -> str:
    return ("x" if found[0][0] in "/°" else " ") * len(found[0])


def _cuts(text: str, start: int, end: int) -> Iterator[int]:
    """A citation mark after a full stop belongs to the sentence before it."""
    last = start
    while start < end:
        piece = _HIDDEN.sub(_hidden, text[start : min(start + _LONGEST, end)])
        for found in get_sentence_boundaries("en", piece)[1:]:
            at = start + len(piece[: found["start_index"]].rstrip())
            gap = text[at : start + found["start_index"] + len(found["text"]) - len(found["text"].lstrip())]
            marks = [*_TRAILING_MARKS.finditer(gap)]
            at += marks[-1].end() if marks else len(gap) - len(gap.lstrip("*_"))
            at += len(text[at : at + 80]) - len(text[at : at + 80].lstrip())
            if last < at < end:
                yield (last := at)
        start = last if start < last and start + _LONGEST < end else start + _LONGEST
