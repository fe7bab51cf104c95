"""A finding laid out for someone who does not have the run: the claim in its sentence, beside the evidence.

Every text is cut to a bounded length, so that a report's size does not depend on the size of the runs.
"""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

from groundwire._wire import Finding, ReconcileRequest, ToolCall
from processors.evidence.observations import Observation
from processors.runs.events import pointed
from processors.text import sentences

_AROUND, _LONGEST, _MOST_FIELDS = 160, 400, 5
_BULLET, _BLANK_LINES = re.compile(r"\A(?:[-*+•]|#+) +"), re.compile(r"\n\s*\n")


class Marked(NamedTuple):
    """A text, cut into the words that matter and those on either side."""

    before: str
    words: str = ""
    after: str = ""


class Comparison(NamedTuple):
    field: str | None
    said: Marked
    evidence: Marked | None


class Exhibit(NamedTuple):
    reason: str
    comparisons: list[Comparison]
    more_fields: int
    """The corrected fields that `comparisons` has no room for."""
    formula: str | None
    arguments: str | None
    """Of the call that the finding rests on."""
    has_failed: bool


def exhibit(finding: Finding, asked: ReconcileRequest, call: Observation | None) -> Exhibit:
    """`call` is the finding's source."""
    repairs = [change for change in finding.changes if change.after is not None or finding.status == "repaired"]
    if finding.start is None and repairs:
        comparisons = [
            Comparison(clipped(one.path), _whole(one.before), None if one.after is None else _whole(one.after))
            for one in repairs
        ]
    else:
        field = None if finding.kind == "argument" else finding.path and clipped(finding.path)
        comparisons = [Comparison(field, claim(finding, asked), _evidence(finding, call))]
    return Exhibit(
        clipped(finding.reason),
        comparisons[:_MOST_FIELDS],
        len(comparisons[_MOST_FIELDS:]),
        finding.formula and clipped(finding.formula),
        clipped(call.arguments, _AROUND) if call and call.arguments else None,
        call is not None and call.standing == "failed",
    )


def faulty_call(finding: Finding, asked: ReconcileRequest) -> ToolCall | None:
    """The call that was given a false argument."""
    return asked.tool_calls[int(finding.path.split("/")[2])] if finding.kind == "argument" and finding.path else None


def clipped(value: Any, longest: int = _LONGEST) -> str:
    text = _text(value)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def claim(finding: Finding, asked: ReconcileRequest) -> Marked:
    if call := faulty_call(finding, asked):
        return _having(f"{call.name} {_text(call.arguments)}", finding.text)
    held = pointed(asked.submitted, finding.path or "")
    if not isinstance(held, str) or finding.start is None or finding.end is None:
        return _whole(finding.text if held is None else held)
    own = [(start, end) for start, end in sentences.places(held) if start < finding.end and finding.start < end]
    first, last = (own[0][0], own[-1][1]) if own else (finding.start, finding.end)
    parts = held[first : finding.start], held[finding.start : finding.end], held[finding.end : last]
    before, words, after = (_BLANK_LINES.sub("\n", part.replace("**", "")) for part in parts)
    return _cut(_BULLET.sub("", before), words, after)


def _evidence(finding: Finding, call: Observation | None) -> Marked | None:
    """Only what the verdict points at: a passage, a failed call's error, a repair or a record."""
    source, repair = finding.source, next((one.after for one in finding.changes if one.after is not None), None)
    repair = repair if finding.status == "repaired" else None
    if source and source.passage:
        return _having(source.passage, source.value, repair and _text(repair))
    if call and call.standing == "failed":
        return Marked(clipped(call.span.error or call.result or call.reason))
    if repair is not None:
        return _whole(repair)
    record = pointed(call.result, source.pointer) if call and source and source.pointer is not None else None
    return None if record is None else Marked(clipped(record))


def _having(text: str, *wanted: str | None) -> Marked:
    """With the first of `wanted` that the text has as its words."""
    words = next((one for one in wanted if one and one in text), None)
    return _cut(*text.partition(words)) if words else Marked(clipped(text))


def _cut(before: str, words: str, after: str) -> Marked:
    return Marked(
        before if len(before) <= _AROUND else "…" + before[1 - _AROUND :], clipped(words), clipped(after, _AROUND)
    )


def _whole(value: Any) -> Marked:
    """An object has a line for each field."""
    lines = [f"{key}: {clipped(one, _AROUND)}" for key, one in value.items()] if isinstance(value, dict) else []
    return Marked("", clipped("\n".join(lines) or value))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
