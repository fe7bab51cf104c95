"""An answer is checked, stored and shown with the same masks as its evidence. Only its caller gets its secrets back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from groundwire._wire import Finding, Place, ReconcileRequest, Verdict
from processors.evidence.view import Evidence
from processors.text import lexicon, masking
from processors.text.data import Path
from processors.text.masking import Secret
from processors.text.names import pointer

_TOKENS = re.compile(r"(?=(?<!\S)[*`\"'(\[]*([^\s`\"']{4,200}))")
_CLOSING = ".,;:*)]!?"
_BREAK = re.compile(r"[^A-Za-z0-9]")
_PLAIN = re.compile(r"[\W_]*(?:[^\W\d]+(?:[-’/.][^\W\d]+)*|\d[\d.,:/-]*)?[\W_]*")
_CUE = re.compile(r"(?i)pass|pwd|secret|\bkey|\bpin\b|log ?in|sign in")
_STOP = frozenset(lexicon.words("stop"))
_FEW = 3
"""Masks up to which a plain word is unlikely to have one of them by chance."""
_CARD = f"{masking.PREFIX}CARD"


class Masks:
    def __init__(self, request: ReconcileRequest, evidence: Evidence) -> None:
        self._evidence, self._answer = evidence, request.submitted
        self._found: dict[str, list[Secret]] = {}
        """By the pointer of each value that has any."""
        self._secrets: dict[str, str] = {}
        self._in_order: dict[str, list[Secret]] = {}
        """By each value as it was sent."""
        self._masked = self._hidden(self._answer, (), "")
        changes = {request.member: self._masked} if self._secrets else {}
        calls = [
            one.model_copy(update={"arguments": self._hidden(one.arguments, None, "")}) for one in request.tool_calls
        ]
        others = {"given": list(map(masking.masked, request.given)), "tool_calls": calls}
        self.request = request.model_copy(update=changes | {name: value for name, value in others.items() if value})

    def lifted(self, verdict: Verdict) -> Verdict:
        """The verdict on the masked answer, as one on the answer that was sent."""
        if not self._secrets and not self._evidence.masks:
            return verdict
        reply = verdict.model_copy(deep=True)
        setattr(reply, self.request.member, self._shown(verdict.corrected, self._masked, self._answer))
        places: list[Finding | Place] = [*reply.findings, *reply.unchecked_at]
        for place in places:
            found = self._found.get(place.path or "", [])
            place.start, place.end = (None if at is None else _as_sent(at, found) for at in (place.start, place.end))
            place.path = self._unmasked(place.path)
        for finding in reply.findings:
            finding.text = finding.text and self._unmasked(finding.text)
            finding.reason = masking.MASK.sub(_shortened, finding.reason)
            for change in finding.changes:
                change.path = self._unmasked(change.path)
                change.before, change.after = self._unmasked(change.before), self._unmasked(change.after)
        return reply

    def _hidden(self, value: Any, path: Path | None, key: str) -> Any:
        """A call's arguments have no `path` in the answer."""
        if isinstance(value, dict):
            names = zip(self._hidden_keys(value), value.items(), strict=True)
            return {hidden: self._hidden(item, _below(path, hidden), name) for hidden, (name, item) in names}
        if isinstance(value, list):
            return [self._hidden(item, _below(path, i), key) for i, item in enumerate(value)]
        if not isinstance(value, str | int) or not (found := self._in(key, value, is_an_argument=path is None)):
            return value
        if path is not None:
            self._found[pointer(path)] = self._in_order[str(value)] = found
        text = str(value)
        for one in found:
            self._secrets.setdefault(one.mask, text[one.start : one.end])
        return masking.replaced(text, found)

    def _hidden_keys(self, value: dict[str, Any]) -> list[str]:
        """A key may be a secret too. Where two have the same mask, the later is numbered."""
        hidden = dict[str, None]()
        for name in value:
            own = masking.masked(name)
            own = f"{own}-{len(hidden)}" if own in hidden else own
            hidden[own] = None
            if own != name:
                self._secrets.setdefault(own, name)
        return list(hidden)

    def _in(self, key: str, value: str | int, is_an_argument: bool) -> list[Secret]:
        """What the evidence has unmasked stays so, or the two would no longer be equal.

        The evidence may have a call's own arguments, whose masks say nothing of how their source has them.
        """
        masks, text = self._evidence.masks, str(value)
        found = [
            one
            for one in (_as_known(one, text, masks) for one in masking.in_field(key, value))
            if (one.mask in masks and not is_an_argument) or not self._is_unmasked(one, text)
        ]
        # A password has no shape. It is known by the mask that it got in the evidence, under its key.
        for one in (*masking.like_cards(text), *_candidates(text, len(masks))) if masks else ():
            is_new = one.mask in masks and not any(one.start < other.end and other.start < one.end for other in found)
            if is_new and not self._is_unmasked(one, text):
                found.append(one)
        return sorted(found)

    def _is_unmasked(self, secret: Secret, text: str) -> bool:
        forms = {text[secret.start : secret.end].lower()}
        if secret.mask.startswith(_CARD):
            groups = re.findall(r"\d{1,4}", _BREAK.sub("", text[secret.start : secret.end]))
            forms |= {between.join(groups) for between in ("", " ", "-")}
        return any(map(self._evidence.has_text, forms))

    def _shown(self, corrected: Any, masked: Any, sent: Any) -> Any:
        """What no correction touched is given back as it was sent, in its own type and spelling."""
        if corrected == masked:
            return sent
        if isinstance(corrected, dict) and isinstance(masked, dict):
            names = dict(zip(masked, sent, strict=True))
            return {names[key]: self._shown(item, masked[key], sent[names[key]]) for key, item in corrected.items()}
        if isinstance(corrected, list) and isinstance(masked, list):
            if len(corrected) == len(masked):
                return list(map(self._shown, corrected, masked, sent))
            return [sent[masked.index(item)] if item in masked else self._unmasked(item) for item in corrected]
        if isinstance(corrected, str) and isinstance(sent, str):
            return self._unmasked(_restored(corrected, sent, self._in_order.get(sent, [])))
        return self._unmasked(corrected)

    def _unmasked(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._unmasked(key): self._unmasked(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._unmasked, value))
        if isinstance(value, str) and masking.PREFIX in value:
            for mask in sorted(self._secrets, key=len, reverse=True):
                value = value.replace(mask, self._secrets[mask])
        return value


def _below(path: Path | None, step: str | int) -> Path | None:
    return None if path is None else (*path, step)


def _as_known(secret: Secret, text: str, masks: set[str]) -> Secret:
    """Where nothing closes a secret, it may have taken in what follows it. The evidence tells where it ends."""
    if secret.mask in masks or not masks:
        return secret
    ends = [one.start() for one in _BREAK.finditer(text, secret.start + 4, secret.end) if one[0] not in "-./+="]
    shorter = (Secret(secret.start, end, masking.mask_of(text[secret.start : end])) for end in ends[:4] + ends[4:][-4:])
    return next((one for one in shorter if one.mask in masks), secret)


def _candidates(text: str, masks: int) -> Iterator[Secret]:
    """The whole text, and each word with and without the punctuation that follows it."""
    if 4 <= len(text) <= 200 and (masks <= _FEW or " " not in text or not _STOP & {*text.lower().split()}):
        yield Secret(0, len(text), masking.mask_of(text))
    for token in _TOKENS.finditer(text):
        start, word = token.start(1), token[1].rstrip(_CLOSING)
        if _PLAIN.fullmatch(word) and (
            word.lower() in _STOP or (masks > _FEW and not _CUE.search(text, max(start - 40, 0), start))
        ):
            continue
        for end in range(token.end(1), start + max(len(word), 4) - 1, -1):
            yield Secret(start, end, masking.mask_of(text[start:end]))


def _restored(corrected: str, sent: str, found: list[Secret]) -> str:
    """Two secrets may share a mask, so each goes back to its own place. That is known unless a correction took one."""
    places, at = list[Secret](), 0
    for start, end, mask in found:
        if (at := corrected.find(mask, at)) < 0:
            return corrected
        places.append(Secret(at, at := at + len(mask), sent[start:end]))
    return masking.replaced(corrected, places)


def _shortened(mask: re.Match[str]) -> str:
    """A reason goes back to a model, which would copy a mask into its next answer."""
    return f"the card ending in {mask[0][-4:]}" if mask[0].startswith(_CARD) else "(a secret)"


def _as_sent(at: int, found: list[Secret]) -> int:
    for start, end, mask in found:
        if at > start:
            at = max(at + (end - start) - len(mask), end) if at >= start + len(mask) else end
    return at
