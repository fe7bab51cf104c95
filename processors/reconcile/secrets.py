"""An answer is checked, stored and shown with the same masks as its evidence. Only its caller gets its secrets back."""

from __future__ import annotations

import re
from typing import Any

from groundwire._wire import Finding, Place, ReconcileRequest, Verdict
from processors.evidence.view import Evidence
from processors.text import masking
from processors.text.data import Path
from processors.text.masking import Secret
from processors.text.names import pointer

_TOKENS = re.compile(r"(?=(?<!\S)[*`\"'(\[]*([^\s`\"']{4,200}))")
_CLOSING = ".,;:*)]!?"


class Masks:
    def __init__(self, request: ReconcileRequest, evidence: Evidence) -> None:
        self._evidence, self._answer = evidence, request.submitted
        self._found: dict[str, list[Secret]] = {}
        """By the pointer of each value that has any."""
        self._secrets: dict[str, str] = {}
        self._masked = self._hidden(self._answer, (), "")
        changes = {request.member: self._masked} if self._found else {}
        calls = [
            one.model_copy(update={"arguments": masking.masked_value(one.arguments)}) for one in request.tool_calls
        ]
        others = {"given": list(map(masking.masked, request.given)), "tool_calls": calls}
        self.request = request.model_copy(update=changes | {name: value for name, value in others.items() if value})

    def lifted(self, verdict: Verdict) -> Verdict:
        """The verdict on the masked answer, as one on the answer that was sent."""
        if not self._found:
            return verdict
        reply = verdict.model_copy(deep=True)
        setattr(reply, self.request.member, self._shown(verdict.corrected, self._masked, self._answer))
        places: list[Finding | Place] = [*reply.findings, *reply.unchecked_at]
        for place in places:
            found = self._found.get(place.path or "", [])
            place.start, place.end = (None if at is None else _as_sent(at, found) for at in (place.start, place.end))
        for finding in reply.findings:
            finding.text = finding.text and self._unmasked(finding.text)
            for change in finding.changes:
                change.before = self._unmasked(change.before)
        return reply

    def _hidden(self, value: Any, path: Path, key: str) -> Any:
        if isinstance(value, dict):
            return {name: self._hidden(item, (*path, name), name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._hidden(item, (*path, i), key) for i, item in enumerate(value)]
        if not (found := self._in(key, value)):
            return value
        self._found[pointer(path)], text = found, str(value)
        self._secrets |= {one.mask: text[one.start : one.end] for one in found}
        return masking.replaced(text, found)

    def _in(self, key: str, value: Any) -> list[Secret]:
        """What the evidence has unmasked stays so, or the two would no longer be equal."""
        masks, text = self._evidence.masks, str(value)
        found = [
            one
            for one in masking.in_field(key, value)
            if one.mask in masks or not self._evidence.has_text(text[one.start : one.end].lower())
        ]
        # A password has no shape. It is known by the mask that it got in the evidence, under its key.
        for start, word in _candidates(text) if masks and isinstance(value, str | int) else ():
            end, mask = start + len(word), masking.mask_of(word)
            is_new = mask in masks and not any(start < one.end and one.start < end for one in found)
            if is_new and not self._evidence.has_text(word.lower()):
                found.append(Secret(start, end, mask))
        return sorted(found)

    def _shown(self, corrected: Any, masked: Any, sent: Any) -> Any:
        """What no correction touched is given back as it was sent, in its own type and spelling."""
        if corrected == masked:
            return sent
        if isinstance(corrected, dict) and isinstance(masked, dict):
            return {key: self._shown(item, masked[key], sent[key]) for key, item in corrected.items()}
        if isinstance(corrected, list) and isinstance(masked, list):
            if len(corrected) == len(masked):
                return list(map(self._shown, corrected, masked, sent))
            return [sent[masked.index(item)] if item in masked else self._unmasked(item) for item in corrected]
        return self._unmasked(corrected)

    def _unmasked(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._unmasked(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._unmasked, value))
        if isinstance(value, str) and masking.PREFIX in value:
            for mask in sorted(self._secrets, key=len, reverse=True):
                value = value.replace(mask, self._secrets[mask])
        return value


def _candidates(text: str) -> list[tuple[int, str]]:
    """The whole text, and each word with and without the punctuation that follows it."""
    found = [(0, text)] if 4 <= len(text) <= 200 else []
    for token in _TOKENS.finditer(text):
        least = max(len(token[1].rstrip(_CLOSING)), 4)
        found += ((token.start(1), token[1][:length]) for length in range(len(token[1]), least - 1, -1))
    return found


def _as_sent(at: int, found: list[Secret]) -> int:
    for start, end, mask in found:
        if at > start:
            at = max(at + (end - start) - len(mask), end) if at >= start + len(mask) else end
    return at
