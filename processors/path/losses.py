"""What was lost or changed between the two sides of a handoff: fields, figures, URLs and stated constraints."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from processors.matchers import urls
from processors.matchers.figures import Amount, blanked, figures
from processors.path.run import wording
from processors.prose.ledger import stems

_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?!\s|$)){1,600}")
_CONSTRAINT = re.compile(
    r"\b(?:must|never|do not|don't|only|at (?:most|least)|no (?:more|later) than"
    r"|exclud\w+|avoid|within|under|budget|deadline)\b",
    re.IGNORECASE,
)
_OF_A_TEXT = ("word", "character", "sentence", "token")
"""A limit on an answer's length is its writer's business."""


@dataclass(frozen=True)
class Item:
    """One thing that was sent, and what became of it."""

    kind: Literal["field", "figure", "url", "constraint"]
    name: str
    fate: Literal["kept", "lost", "changed", "never_sent"]
    became: str | None = None

    def __str__(self) -> str:
        what = {
            "lost": "was not consumed",
            "changed": f"became {self.became}",
            "never_sent": "is needed but was not sent",
        }
        return f"the {self.kind} {self.name[:120]!r} {what.get(self.fate, 'was consumed')}"


def compare(sent: Any, consumed: Any, needs: Sequence[str] = ()) -> list[Item]:
    """With `needs`, only those fields (dotted paths) or phrases count."""
    if not needs:
        return list(
            _fields(sent, consumed, "")
            if isinstance(sent, dict) and isinstance(consumed, dict)
            else _prose(sent, consumed)
        )
    return [_need(need, sent, consumed) for need in needs]


def score(items: list[Item]) -> float:
    return sum(item.fate == "kept" for item in items) / len(items) if items else 1.0


def is_copy(sent: Any, consumed: Any) -> bool:
    """Whether one is evidently the other passed on, so that what differs was lost and not left out on purpose."""
    before, after = stems(wording(sent)), stems(wording(consumed))
    if isinstance(sent, dict) and isinstance(consumed, dict):
        return len(sent.keys() & consumed.keys()) * 2 >= max(len(sent), 1)
    return len(before) >= 3 and len(before & after) >= 0.6 * len(before)


def _need(need: str, sent: Any, consumed: Any) -> Item:
    before, after = _at(sent, need), _at(consumed, need)
    if before is None:
        return Item("field", need, "never_sent")
    if after is None and isinstance(consumed, str):
        return Item("field", need, "kept" if wording(before).casefold() in consumed.casefold() else "lost")
    return _field(need, before, after)


def _at(payload: Any, path: str) -> Any:
    if isinstance(payload, str):
        return path if path.casefold() in payload.casefold() else None
    for step in [path] if isinstance(payload, dict) and path in payload else path.split("."):
        payload = payload.get(step) if isinstance(payload, dict) else None
    return payload


def _field(name: str, before: Any, after: Any) -> Item:
    if after is None:
        return Item("field", name, "lost")
    return Item("field", name, "kept") if before == after else Item("field", name, "changed", repr(after)[:120])


def _fields(sent: dict[str, Any], consumed: dict[str, Any], prefix: str) -> Iterator[Item]:
    for key, value in sent.items():
        if isinstance(value, dict) and isinstance(consumed.get(key), dict):
            yield from _fields(value, consumed[key], f"{prefix}{key}.")
        elif value is not None:
            yield _field(prefix + key, value, consumed.get(key))


def _prose(sent: Any, consumed: Any) -> Iterator[Item]:
    before, after = wording(sent), wording(consumed)
    pages = {urls.page(after[start:end]) for start, end in urls.find(after)}
    for start, end in urls.find(before):
        yield Item("url", before[start:end], "kept" if urls.page(before[start:end]) in pages else "lost")

    old, new = _amounts(before), _amounts(after)
    novel = [(amount, text, frame) for amount, text, frame in new if not any(_same(a, amount) for a, _, _ in old)]
    for amount, text, frame in old:
        if any(_same(amount, other) for other, _, _ in new):
            yield Item("figure", text, "kept")
        else:
            # Another number in the same words is the same figure, changed.
            alike = (t for a, t, f in novel if a.unit == amount.unit and len(frame & f) * 2 > max(len(frame), 1))
            yield (
                Item("figure", text, "changed", became)
                if (became := next(alike, None))
                else Item("figure", text, "lost")
            )

    known = stems(after)
    for sentence in _SENTENCE.findall(before):
        if _CONSTRAINT.search(sentence) and (own := stems(_CONSTRAINT.sub("", sentence))):
            yield Item("constraint", sentence.strip(), "kept" if len(own & known) >= 0.7 * len(own) else "lost")


def _amounts(text: str) -> list[tuple[Amount, str, set[str]]]:
    """Each figure, as written, with the words around it."""
    plain = blanked(text, list(urls.find(text)))
    found = [
        f
        for f in figures(plain)
        if isinstance(f, Amount) and f.form in ("digits", "year") and not f.is_count and f.noun not in _OF_A_TEXT
    ][:200]
    return [
        (a, text[a.start : a.end], stems(f"{plain[max(a.start - 40, 0) : a.start]} {plain[a.end : a.end + 25]}"))
        for a in found
    ]


def _same(one: Amount, other: Amount) -> bool:
    """The second may be the first rounded."""
    return abs(one.value - other.value) <= other.step * other.scale / 2 or one.written == other.written == other.value


def is_constraint(sentence: str) -> bool:
    return _CONSTRAINT.search(sentence) is not None
