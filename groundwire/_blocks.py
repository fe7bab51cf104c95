"""Finds where a text that is still being written can be cut, so that what follows cannot change its verdict.

A cut comes after a blank line, except:

    in a code fence, <think> or <code>     the text there is no claim, which only the whole of it shows
    between the items of a list            a list is one block
    after a heading, or a closing colon    it introduces the next block
    after a citation mark                  its list of sources comes last, so there is no further cut
"""

from __future__ import annotations

import re

_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s")
_MAY_CONTINUE_A_LIST = re.compile(r"\s|(?:[-*+•]|\d{1,3}[.)]?)?\Z|(?:[-*+•]|\d{1,3}[.)])\s")
_OPENING_FENCE = re.compile(r"[\s>*+\d.)-]*(`{3,}(?=[^`]*$)|~{3,})")
_TAG = re.compile(r"<(/?)(?:think|thinking|code)>")
_INTRODUCES = re.compile(r"^#{1,6} |:[*_]*\s*$")
_CODE_SPAN = re.compile(r"`[^`]*`")
_CITATION = re.compile(r"\[(?:\^|(?:ID: ?|source |doc ?)?\d)[^\[\]]{0,200}\](?!\()|\]\[", re.IGNORECASE)


class Blocks:
    def __init__(self) -> None:
        self.text = ""
        self.cut = 0
        """The end of the last whole block, with the blank line after it."""
        self._line_start = 0
        self._fence = ""
        self._in_tag = self._in_list = self._after_list = self._cites = self._may_end = False

    def add(self, chunk: str) -> None:
        searched, self.text = len(self.text), self.text + chunk
        while end := self.text.find("\n", searched) + 1:
            self._begin(line := self.text[self._line_start : end])
            self._line_start = searched = end
            self._read(line)
        self._begin(self.text[self._line_start : self._line_start + 5])

    def _begin(self, line: str) -> None:
        """Only the first characters of the line after a list show that the list is over."""
        if self._after_list and not _MAY_CONTINUE_A_LIST.match(line):
            self.cut, self._in_list, self._after_list = self._line_start, False, False

    def _read(self, line: str) -> None:
        if self._fence:
            bare = line.strip(" \t\r\n>")
            self._fence = "" if bare.startswith(self._fence) and not bare.strip(self._fence[0]) else self._fence
        elif line.strip():
            self._in_list |= _ITEM.match(line) is not None
            self._after_list, self._may_end = False, not _INTRODUCES.search(line)
            if fence := _OPENING_FENCE.match(line):
                self._fence = fence[1]
                return
            prose = _CODE_SPAN.sub("", line)
            self._cites |= _CITATION.search(prose) is not None
            for tag in _TAG.finditer(prose):
                self._in_tag = not tag[1]
        elif self._may_end and not (self._in_tag or self._cites):
            self._may_end, self._after_list = False, self._in_list
            self.cut = self.cut if self._in_list else self._line_start
