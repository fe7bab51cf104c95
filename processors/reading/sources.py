"""The evidence as numbered texts: what the reader is shown, and what its quotations are looked for in."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.text import masking
from processors.text.words import words

_ESCAPED_LETTER = re.compile(r"\\+u([0-9a-fA-F]{4})")
_SPACING = re.compile(r"""\\+[nrt]|[\s\\"']+""")
_ROWS = 2_000


@dataclass(eq=False)
class Source:
    name: str
    seen: Observation

    @property
    def title(self) -> str:
        seen = self.seen
        if not seen.tool:
            return {"user": "a message from the user", "system": "the agent's instructions"}.get(
                seen.span.description or "", "facts that the agent was given"
            )
        tool = f"a call of {' '.join(seen.tool.split())[:100]}"
        if seen.standing == "failed":
            return f"{tool}, which FAILED"
        return f"{tool}; {seen.reason}" if seen.standing == "unreadable" else tool

    @cached_property
    def arguments(self) -> str:
        return _spelled(self.seen.arguments or None)

    @cached_property
    def text(self) -> str:
        """A call's error and its result, without the answer that a search service had a model write."""
        call = self.seen.index
        return "\n".join(
            filter(None, map(_spelled, (call.span.error, call.backing if call.generated else call.result)))
        )

    def has(self, passage: str) -> bool:
        """Whether the passage stands here, and is not just what the model itself put in."""
        wanted, call = squashed(passage), self.seen.index
        if not (_holds(self.squashed, wanted) or _holds(self._recorded, wanted)):
            return False
        if self.seen.standing == "failed" and " " in passage and wanted in squashed(self.arguments):
            return False  # an error that repeats the query
        if _holds(self._backing, wanted) or _holds(squashed(call.span.error or ""), wanted):
            return True
        theirs = set(words(_ESCAPED_LETTER.sub(_letter, passage).replace("\\n", " "))) - set(words(self.arguments))
        return bool(theirs) and all(word in self._backing or call.backing == call.result for word in theirs)

    def pointer_to(self, passage: str) -> str | None:
        """Of the smallest row or sentence that has a passage."""
        wanted = squashed(passage)
        rows = [row for row in self.seen.index.returned.rows[:_ROWS] if wanted in squashed(row.passage)]
        return min(rows, key=lambda row: len(row.passage)).pointer if rows else None

    @cached_property
    def squashed(self) -> str:
        return squashed(self.text)

    @cached_property
    def _backing(self) -> str:
        call = self.seen.index
        is_whole = call.backing is call.result or not self.seen.backs
        return self.squashed if is_whole else squashed(_spelled(call.backing))

    @cached_property
    def _recorded(self) -> str:
        """With its framework's wrappers, and its numbers as they were spelled."""
        return squashed(self.seen.span.output or "") if self.seen.tool else ""


def sources(evidence: Evidence) -> list[Source]:
    """In the order that the agent had them. What a model wrote, and what the config excludes, is left out."""
    calls = [one for one in evidence.observations if one.backs or one.standing == "failed"]
    texts = [one for catalog in evidence.vouched for one in catalog.observations if _spelled(one.result).strip()]
    return [Source(f"S{i}", one) for i, one in enumerate(sorted([*texts, *calls], key=evidence.told_at), 1)]


def squashed(text: str) -> str:
    """Without case, spacing, quotation marks or JSON escapes."""
    return _SPACING.sub("", _ESCAPED_LETTER.sub(_letter, text)).casefold()


def _letter(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16))


def _holds(text: str, passage: str) -> bool:
    """A number is not held by a longer one."""
    if re.fullmatch(r"[\d.,]*\d[\d.,]*", passage):
        return re.search(rf"(?<!\d){re.escape(passage)}(?!\d)", text) is not None
    return any(map(str.isalnum, passage)) and passage in text


def _spelled(value: Any) -> str:
    """Evidence that an earlier release stored, and the gateway's state, have not been masked yet."""
    if value is None:
        return ""
    text = (
        value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    )
    return masking.masked(text)
