"""Passes on a streamed answer as its blocks are checked.

Each check is of all the text so far, since a block's verdict may rest on those before it. Only the last check, of the
whole answer, is stored, counted and shown to the reader.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from difflib import SequenceMatcher

from groundwire._blocks import Blocks
from groundwire._wire import Verdict

log = logging.getLogger("groundwire")


class Stream:
    """`provisional` gives None if the text cannot be checked yet. The rest is then held for `final`."""

    def __init__(self, provisional: Callable[[str], Verdict | None], final: Callable[[str], Verdict]) -> None:
        self._provisional, self._final = provisional, final
        self._blocks = Blocks()
        self._holds = False
        self._released = 0
        """How much of the model's text has been passed on."""
        self._corrected = ""
        """That part, as the latest check corrected it."""

    def add(self, chunk: str) -> bool:
        """Whether there is now a block to `release`."""
        self._blocks.add(chunk)
        return not self._holds and self._blocks.cut > self._released

    def release(self) -> str:
        text = self._blocks.text[: self._blocks.cut]
        verdict = self._provisional(text)
        if verdict is None or verdict.writes:
            self._holds = True
            return ""
        return self._new_part(text, verdict.answer)

    def finish(self) -> tuple[Verdict, str]:
        verdict = self._final(self._blocks.text)
        if verdict.outcome == "unchecked":
            return verdict, self._blocks.text[self._released :]
        return verdict, self._new_part(self._blocks.text, verdict.answer)

    def _new_part(self, text: str, corrected: str) -> str:
        if corrected.startswith(self._corrected):
            new = corrected[len(self._corrected) :]
        else:  # the reader, or a tool that ran since, has changed the verdict on an earlier block
            log.warning("The verdict on a block changed after it was streamed. Session.verdict has the final one.")
            new = _after(self._corrected, text[self._released :], corrected)
        self._released, self._corrected = len(text), corrected
        return new


def _after(head: str, tail: str, corrected: str) -> str:
    """The lines of `corrected` that stand for `tail`, where all of it stands for `head + tail`."""
    old, new = (head + tail).splitlines(keepends=True), corrected.splitlines(keepends=True)
    boundary = len(head.splitlines())
    if len(old) == len(new):
        return "".join(new[boundary:])
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ends = (min(to + boundary - start, to_end) for _, start, end, to, to_end in changes if start < boundary <= end)
    return "".join(new[next(ends) :])
