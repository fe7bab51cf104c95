"""What the user and the tools had given by the time of a call."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from groundwire._wire import ToolCall
from processors import thresholds
from processors.claims.arguments import Argument
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.figures import Amount, figures

_CANDIDATES = {
    "email": re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+"),
    "phone": re.compile(r"\+?\(?\d[\d ().-]{6,18}\d"),
    "street": re.compile(r"\b\d{1,5} [A-Z][\w .]{3,40}"),
}
_TOKEN = re.compile(r"#?[A-Za-z0-9][\w=-]{2,200}", re.ASCII)
_ESCAPE = re.compile(r"\\+[nrt]|\\+(?=/)")
_LATEST = 200


class Near(NamedTuple):
    text: str
    seen: Observation
    is_a_near_copy: bool


class Knowledge:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._known = evidence, dict[str | None, Known]()

    def before(self, call: ToolCall) -> Known:
        if call.span_id not in self._known:
            self._known[call.span_id] = Known(self._evidence, call.span_id)
        return self._known[call.span_id]


class Known:
    def __init__(self, evidence: Evidence, span_id: str | None) -> None:
        """`span_id` is that of a recorded call. Without one, the call has yet to be made."""
        self._evidence = evidence
        made = next((seen for seen in evidence.observations if seen.span.span_id == span_id), None)
        calls = [
            seen
            for seen in evidence.observations
            if not made or (seen is not made and seen.span.end <= made.span.start)
        ]
        self._calls = calls[-_LATEST:]
        self._texts = [seen for catalog in evidence.vouched for seen in catalog.observations]
        self.sources = [*self._texts, *(seen for seen in self._calls if seen.backs)]
        self.has_the_users_words = bool(evidence.given) and len(calls) <= _LATEST
        self._plain: dict[Observation, str] = {}

    def holder(self, value: str, may_be_a_tail: bool = False) -> Observation | None:
        """The latest source that has it whole, apart from case and separators."""
        pattern = _spellings(value, may_be_a_tail)
        for seen in reversed([*self._texts, *self._calls]):
            is_its_own = pattern.search(seen.span.input or "") is not None
            if seen.standing in ("model_written", "excluded") or (is_its_own and seen.standing == "failed"):
                continue
            if is_its_own:  # a call that worked with it, and that was no search which merely repeats it
                if seen.index.effect.writes is not False or seen.index.echoes.has_content(seen.result):
                    return seen
                continue
            text = self.text_of(seen)
            if any(not self._is_an_example(seen, text, one.start()) for one in pattern.finditer(text)):
                return seen
        return None

    def is_hearsay(self, value: str) -> bool:
        """Another agent, or the task, passed it on. Their sources may not be here, so it is neither backed nor refuted."""
        texts = [
            seen.span.output for seen in self._calls if seen.rule in ("model_beneath", "repeats_an_agent", "config")
        ]
        return any(text and _spellings(value).search(text) for text in (*texts, *self._evidence.tasks))

    def matches(self, pattern: str) -> bool:
        """In the user's or the system's words."""
        return bool(self.found(pattern))

    def found(self, pattern: str) -> list[Any]:
        return [one for seen in self._texts for one in re.findall(pattern, self.text_of(seen), re.IGNORECASE)]

    def was_agreed(self, value: float) -> bool:
        """The agent named this amount, and the user then went on. Whether it was right was that reply's check."""
        said = (one for text in self._evidence.earlier_replies for one in figures(text) if isinstance(one, Amount))
        return any(abs(one.value * scale - value) < 0.005 for one in said for scale in (1, 100))

    def nearest(self, claim: Argument) -> Near | None:
        """Of the values of the same make."""
        wanted, best = claim.text.lower(), None
        allowed = sum(len(wanted) >= length for length in thresholds.IDENTIFIER_LENGTHS)
        for text, seen in self._of_its_make(claim, allowed):
            distance = OSA.distance(wanted, text.lower())
            if distance and (best is None or distance < best[0]):
                best = distance, Near(text, seen, distance <= allowed and _may_be_miscopied(wanted, text.lower()))
        return best and best[1]

    def text_of(self, seen: Observation) -> str:
        if seen not in self._plain:
            raw = seen.index.recorded if isinstance(seen.result, str) or seen.span.output else json.dumps(seen.result)
            self._plain[seen] = _ESCAPE.sub(
                lambda found: " " * (found[0][-1] != "\\"), _with_ascii_digits(f"{raw} {seen.span.error or ''}")
            )
        return self._plain[seen]

    @cached_property
    def texts(self) -> list[tuple[str, Observation]]:
        """The latest first."""
        return [(self.text_of(seen), seen) for seen in reversed(self.sources)]

    def _of_its_make(self, claim: Argument, allowed: int) -> Iterator[tuple[str, Observation]]:
        shape, make = _CANDIDATES.get(claim.reference), _make(claim.text)
        for text, seen in self.texts:
            self._evidence.budget.spend(len(text) // 200)
            for found in (shape or _TOKEN).finditer(text):
                is_alike = shape or (
                    abs(len(found[0]) - len(claim.text)) <= 3
                    and (_make(found[0]) == make or OSA.distance(found[0], claim.text, score_cutoff=allowed) <= allowed)
                )
                if is_alike and not self._is_an_example(seen, text, found.start()):
                    yield found[0], seen

    @staticmethod
    def _is_an_example(seen: Observation, text: str, at: int) -> bool:
        """As in a tool's definition: "The order id, such as '#W0000000'"."""
        return (
            seen.span.description == "system" and not seen.tool and lexicon.has(text[max(at - 16, 0) : at], "example")
        )


def _spellings(value: str, may_be_a_tail: bool = False) -> re.Pattern[str]:
    letters = re.sub(r"[\W_]", "", value) or value
    joined = re.escape(value) if "@" in value or "/" in value else r"[ ()._#-]{0,2}".join(map(re.escape, letters))
    before = (
        "" if may_be_a_tail or not value[0].isalnum() else r"(?<![A-Za-z0-9])" if value[0].isalpha() else r"(?<!\d)"
    )
    return re.compile(
        before + joined + (r"(?!\d)" if value.isdigit() else r"(?:v\d{1,2})?(?![A-Za-z0-9])"), re.IGNORECASE
    )


def _may_be_miscopied(said: str, true: str) -> bool:
    """Short numbers are near each other by chance, and `broker-0` is built from `broker`."""
    return not (true.isdigit() and len(true) < 6) and (said.isalpha() or not true.isalpha()) and true not in said


def _with_ascii_digits(text: str) -> str:
    return text if text.isascii() else re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)


def _make(code: str) -> str:
    """Its prefix and its separators, as `ch_` of ch_8Kq2ZtP41x; or else which kinds of character it has."""
    prefix = re.match(r"\W?[A-Za-z]{1,12}[_-]", code)
    return (
        prefix[0].lower()
        if prefix
        else f"{len(code)} {code.isdigit()} {code.isupper()} {code.isalpha()} {code.count('-')}"
    )
