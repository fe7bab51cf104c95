"""What was lost or changed between the two sides of a handoff: fields, figures, URLs and stated constraints."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple

from processors.evidence.decoding import decode, leaves
from processors.runs.turns import wording
from processors.text import sentences, urls
from processors.text.figures import Amount, Figure, Moment, blanked, figures
from processors.text.figures.comparison import same
from processors.text.terms import Terms, stems

_CONSTRAINT = re.compile(
    r"\b(?:must|never|do not|don't|only|at (?:most|least)|no (?:more|later) than"
    r"|exclud\w+|avoid|within|under|budget|deadline)\b",
    re.IGNORECASE,
)
_SENSE = re.compile(
    r"""\b(?:(?P<ceiling>at\ most|under|below|within|up\ to|max(?:imum)?|less\ than
        |(?:not?|never)\ (?:\w+\ )?(?:more\ than|exceed|over))
      |(?P<floor>at\ least|over|above|min(?:imum)?|more\ than|(?:not?|never)\ (?:\w+\ )?(?:less\ than|under|below))
      |(?P<ban>not?|never|\w+n['’]t|cannot|avoid\w*|exclud\w+|without|except|skip|omit|ignore|forbid\w*|prohibit\w*))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_OF_A_TEXT = ("word", "character", "sentence", "token")
"""A limit on an answer's length is its writer's business."""


@dataclass(frozen=True)
class Passed:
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


class _Stated(NamedTuple):
    figure: Figure
    text: str
    frame: Terms
    """The words around it."""
    sentence: int

    @property
    def is_when(self) -> bool:
        return isinstance(self.figure, Moment) or self.figure.form == "year"

    @property
    def is_count(self) -> bool:
        return isinstance(self.figure, Amount) and self.figure.is_count


def compare(sent: Any, consumed: Any, needs: Sequence[str] = ()) -> list[Passed]:
    """The sides of a recorded handoff. With `needs`, only those fields (dotted paths) or phrases count."""
    sent, consumed = _decoded(sent), _decoded(consumed)
    if needs:
        return [_need(need, sent, consumed) for need in needs]
    if isinstance(sent, dict) and isinstance(consumed, dict | str):
        return list(_fields(sent, consumed, ""))
    return list(_prose(sent, consumed, counts=True))


def infer(sent: Any, consumed: Any) -> list[Passed]:
    """Sides read off spans, where an agent is free to count for itself and to leave a field out of its prose."""
    if isinstance(sent, dict) and isinstance(consumed, dict):
        return list(_fields(sent, consumed, ""))
    return list(_prose(sent, consumed, counts=False))


def score(items: list[Passed]) -> float:
    return sum(item.fate == "kept" for item in items) / len(items) if items else 1.0


def is_copy(sent: Any, consumed: Any) -> bool:
    """Whether one is evidently the other passed on, so that what differs was lost and not left out on purpose."""
    before, after = stems(wording(sent)), stems(wording(consumed))
    if isinstance(sent, dict) and isinstance(consumed, dict):
        return len(sent.keys() & consumed.keys()) * 2 >= max(len(sent), 1)
    fates = [item.fate for item in infer(sent, consumed) if item.kind == "figure"]
    return len(before) >= 3 and len(before & after) >= 0.6 * len(before) and (len(fates) < 2 or "kept" in fates)


def is_among(figure: str | None, sources: Any) -> bool:
    return {item.fate for item in infer(figure, sources)} == {"kept"}


def is_worked_out(figure: str, sources: Any) -> bool:
    """Whether it is a sum, difference or mean of like amounts in the sources, or one of them times a small count."""
    return any(
        abs(result - amount.value) <= amount.step * amount.scale / 2
        for amount in _amounts(figure)[:1]
        for result in _results(amount, _amounts(wording(sources)))
    )


def is_shared_out(figure: str, tasks: Sequence[Any]) -> bool:
    """Whether several tasks each have a part of it, and together no more than it."""
    for whole in _amounts(figure)[:1]:
        alike = ([part.value for part in _amounts(wording(task)) if part.unit == whole.unit] for task in tasks)
        parts = [max(values) for values in alike if values]
        return whole.form != "year" and len(parts) > 1 and sum(parts) <= whole.value
    return False


def _results(wanted: Amount, known: list[Amount]) -> Iterator[float]:
    values = [one.value for one in known if one.unit == wanted.unit and one.form != "year" and not one.is_count][:20]
    if len(values) > 1:
        yield from (sum(values), sum(values) / len(values))
    for a, b in combinations(values, 2):
        yield from (a + b, abs(a - b))
    yield from (value * count.value for count in known if count.is_count for value in values)


def _decoded(payload: Any) -> Any:
    value = decode(payload).value if isinstance(payload, str) else payload
    return value if isinstance(value, dict | list) else payload


def _need(need: str, sent: Any, consumed: Any) -> Passed:
    if (before := _at(sent, need)) is None:
        return Passed("field", need, "never_sent")
    if isinstance(consumed, str) or (isinstance(sent, str) and _at(consumed, need) is None):
        return _in_text(need, before, wording(consumed))
    return _field(need, before, _at(consumed, need))


def _at(payload: Any, path: str) -> Any:
    if isinstance(payload, str):
        return path if path.casefold() in payload.casefold() else None
    for step in [path] if isinstance(payload, dict) and path in payload else path.split("."):
        if isinstance(payload, list):
            payload = {str(position): item for position, item in enumerate(payload)}
        payload = payload.get(step) if isinstance(payload, dict) else None
    return payload


def _field(name: str, before: Any, after: Any) -> Passed:
    if after is None:
        return Passed("field", name, "lost")
    return (
        Passed("field", name, "kept") if _equal(before, after) else Passed("field", name, "changed", repr(after)[:120])
    )


def _equal(one: Any, other: Any) -> bool:
    """42 equals "42"."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_equal, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return all(_equal(value, other.get(key)) for key, value in one.items())
    return bool(one == other or str(one).strip() == str(other).strip())


def _in_text(name: str, value: Any, text: str) -> Passed:
    """A field that went into a prompt. True and false have no one spelling there, so they pass."""
    folded, known, stated, pages = _read(text)

    def is_there(leaf: str) -> bool:
        literal = leaf.casefold()
        if literal in folded and re.search(
            rf"(?<![a-z\d])(?<!\d[.,]){re.escape(literal)}(?![a-z\d]|(?<=\d)[.,]\d)", folded
        ):
            return True
        if urls.is_web(leaf):
            return urls.page(leaf) in pages
        own, numbers = stems(leaf), figures(leaf)
        agree = all(any(same(number, other) for other in stated) for number in numbers)
        return bool(own or numbers) and agree and len(own & known) >= 0.7 * len(own)

    said = (str(leaf) for _, leaf in leaves(value) if leaf not in (None, "") and not isinstance(leaf, bool))
    return Passed("field", name, "kept" if all(map(is_there, said)) else "lost")


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[str, Terms, list[Figure], set[urls.Page]]:
    """Once for all the fields of a handoff."""
    return text.casefold(), stems(text), figures(text), _pages(text)


def _fields(sent: dict[str, Any], consumed: dict[str, Any] | str, prefix: str) -> Iterator[Passed]:
    for key, value in sent.items():
        if value is None:
            continue
        if isinstance(consumed, str):
            yield _in_text(prefix + key, value, consumed)
        elif isinstance(value, dict) and isinstance(consumed.get(key), dict):
            yield from _fields(value, consumed[key], f"{prefix}{key}.")
        else:
            yield _field(prefix + key, value, consumed.get(key))


def _prose(sent: Any, consumed: Any, counts: bool) -> Iterator[Passed]:
    before, after = wording(sent), wording(consumed)
    pages = _pages(after)
    for start, end in urls.find(before):
        yield Passed("url", before[start:end], "kept" if urls.page(before[start:end]) in pages else "lost")
    yield from _figures(_stated(before, counts), _stated(after, counts))

    known = stems(after)
    for sentence in sentences.split(before):
        if _CONSTRAINT.search(sentence) and (own := stems(_CONSTRAINT.sub("", sentence))):
            if len(own & known) < 0.7 * len(own):
                yield Passed("constraint", sentence.strip(), "lost")
            elif isinstance(consumed, str) and (opposite := _reversal(sentence, own, after)):
                yield Passed("constraint", sentence.strip(), "changed", repr(opposite.strip()[:120]))
            else:
                yield Passed("constraint", sentence.strip(), "kept")


def _figures(old: list[_Stated], new: list[_Stated]) -> Iterator[Passed]:
    novel = [one for one in new if not any(_is_kept(earlier, one) for earlier in old)]
    gone = [one for one in old if not any(_is_kept(one, later) for later in new)]
    became = {id(one): next((later.text for later in novel if _takes_its_place(one, later)), None) for one in gone}
    # With another year and without its amount, a sentence is about something else.
    redated = {one.sentence for one in gone if one.is_when and became[id(one)]}
    others = redated & {one.sentence for one in gone if not one.is_when}
    for one in old:
        if id(one) not in became:
            yield Passed("figure", one.text, "kept")
        elif became[id(one)] and one.sentence not in others:
            yield Passed("figure", one.text, "changed", became[id(one)])
        elif not one.is_count:
            yield Passed("figure", one.text, "lost")


def _is_kept(earlier: _Stated, later: _Stated) -> bool:
    """It may be rounded, and a year may gain its day."""
    return same(earlier.figure, later.figure) or (earlier.is_when and same(later.figure, earlier.figure))


def _takes_its_place(one: _Stated, later: _Stated) -> bool:
    """Another number in the same words is the same figure, changed. In another currency, only the same number is."""
    a, b = one.figure, later.figure
    if isinstance(a, Amount) and isinstance(b, Amount):
        measures = a.unit and b.unit and (a.unit.dimension == b.unit.dimension or a.value == b.value)
        alike = bool(a.unit == b.unit or measures) and one.is_when == later.is_when
        alike = alike and (a.noun == b.noun or not (one.is_count or later.is_count))
    else:
        alike = isinstance(a, Moment) and isinstance(b, Moment) and {*map(type, a.readings)} == {*map(type, b.readings)}
    return alike and len(one.frame & later.frame) * 2 > max(len(one.frame), 1)


def _reversal(constraint: str, own: Terms, text: str) -> str | None:
    """A sentence that has the constraint's words and the opposite sense, if none has them with the same."""
    restated = [sentence for sentence in sentences.split(text) if len(own & stems(sentence)) >= 0.7 * len(own)]
    sense, now = _senses(constraint), _senses(" ".join(restated))
    flipped = any(
        a in sense and a not in now and b in now - sense for a, b in (("ceiling", "floor"), ("floor", "ceiling"))
    )
    return restated[0] if restated and (flipped or (sense == {"ban"} and not now)) else None


def _senses(text: str) -> set[str | None]:
    return {found.lastgroup for found in _SENSE.finditer(text)}


def _stated(text: str, counts: bool) -> list[_Stated]:
    plain = blanked(text, list(urls.find(text)))
    ends = [end for _, end in sentences.places(plain)]
    found = [
        f
        for f in figures(plain)
        if isinstance(f, Moment)
        or (f.form in ("digits", "year") and f.noun.removesuffix("s") not in _OF_A_TEXT and (counts or not f.is_count))
    ][:200]
    around = (stems(f"{plain[max(f.start - 40, 0) : f.start]} {plain[f.end : f.end + 25]}") for f in found)
    return [
        _Stated(f, text[f.start : f.end], frame, bisect(ends, f.start)) for f, frame in zip(found, around, strict=True)
    ]


def _amounts(text: str) -> list[Amount]:
    return [one.figure for one in _stated(text, counts=True) if isinstance(one.figure, Amount)]


def _pages(text: str) -> set[urls.Page]:
    return {urls.page(text[start:end]) for start, end in urls.find(text)}


def is_constraint(sentence: str) -> bool:
    return _CONSTRAINT.search(sentence) is not None
