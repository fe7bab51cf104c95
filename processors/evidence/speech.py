"""What had been said in a run before a prompt was made.

Pipelines pass a model's words on as user or system text: a task for a worker, a summary, a printed observation. Such a
sentence stays the model's. One that only repeats a tool's result is left to that call, which has a standing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Literal

from groundwire._wire import FEEDBACK
from processors import thresholds
from processors.evidence import messages
from processors.evidence.decoding import decode
from processors.spans.trace import Trace
from processors.text import lexicon, sentences, urls
from processors.text.figures import blanked
from processors.text.words import words

_STOP = lexicon.words("stop")
_DIGIT = re.compile(r"\d")
_PERSON = re.compile(r"^(?:Human|User): ", re.MULTILINE)
_TRANSCRIBED = re.compile(r"^(?:AI|Assistant): (?:.+\n(?!(?:Human|User): ))*.*", re.MULTILINE)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_ESCAPE = re.compile(r"""\\+([n'"])""")
PASTED = 300
"""Characters from which a message is more than a remark."""
_LONGEST = 20_000
"""Characters of a result that are compared."""
_AFTER_ALL = 1 << 40


@dataclass(eq=False)
class Speech:
    order: tuple[int, int]
    by: Literal["model", "call", "history", "tool"]
    """`call` is a call's arguments. `history` is what is known only from a later prompt."""
    raw: str
    trace_id: str = ""
    """A tool's long result is looked for only in the prompts of its own trace."""
    call_id: str | None = None

    @cached_property
    def text(self) -> str:
        return "\n".join(_strings(decode(self.raw if self.by == "tool" else messages.said(self.raw)).value))

    @cached_property
    def pages(self) -> set[urls.Page]:
        return {urls.page(self.text[start:end]) for start, end in urls.find(self.text)}

    def has(self, sentence: list[str], hard: set[str]) -> bool:
        """It has all the sentence's numbers; and most of its wording or, if a model spoke, half of its telling words."""
        vocabulary = _vocabulary(self.text)
        if not hard <= vocabulary:
            return False
        if hard and self.by != "tool":
            telling = set(sentence) - _STOP
            if len(telling & vocabulary) >= thresholds.RETOLD_FROM * len(telling):
                return True
        enough = thresholds.REPEATED_FROM * max(len(sentence) - 1, 0)
        if not (len(sentence) > 3 or hard) or sum(map(vocabulary.__contains__, sentence)) <= enough:
            return False
        return sum(map(_pairs(self.text).__contains__, map(hash, pairwise(sentence)))) > enough


@lru_cache(maxsize=128)
def _vocabulary(text: str) -> frozenset[str]:
    """Kept with each trace, these and the pairs would be half of all its memory."""
    return frozenset(_words(text))


@lru_cache(maxsize=128)
def _pairs(text: str) -> frozenset[int]:
    return frozenset(map(hash, pairwise(_words(text))))


def in_trace(trace: Trace) -> Iterator[Speech]:
    for span in trace:
        if span.kind in ("model", "agent") and span.output:
            yield Speech((span.end, _AFTER_ALL), "model", span.output, trace.id)
        elif span.kind in ("tool", "retriever", "mcp"):
            said = (span.output,) if span.error is None else (span.output, span.error, span.input)
            scope = trace.id if len(span.output or "") > PASTED else ""
            yield from (
                Speech((span.end, _AFTER_ALL), "tool", text[:_LONGEST], scope, span.call_id) for text in said if text
            )
    for one in trace.heard:
        if one.message.role == "assistant" and (text := one.message.text or one.message.arguments):
            yield Speech(
                (one.time, one.position),
                "history" if one.side != "reply" else "model" if one.message.text else "call",
                text,
            )


def unsaid(text: str, before: Sequence[Speech], trace_id: str) -> str:
    """The text without the sentences that one of these had.

    An earlier turn's context is often gone from a prompt while the reply that quoted it stays. So such a reply takes
    nothing from a long message, which may be that context again. A remark that follows a model within one trace is the
    pipeline's, such as a validator's complaint, and loses the model's numbers wherever they stand.
    """
    if FEEDBACK in text:
        return ""
    text = _TRANSCRIBED.sub("", text) if transcribed(text) else text
    before = [one for one in before if one.by != "history" or len(text) < PASTED]
    before = [one for one in before if one.by != "tool" or one.trace_id in ("", trace_id)]
    if not before:
        return text
    text = _ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1], text)
    said = [place for place in sentences.places(text) if _is_said(_words(text[slice(*place)]), before)]
    if any(one.by == "tool" for one in before):  # where tools are traced, a page that was opened has a span
        said += [at for at in urls.find(text) if any(urls.page(text[slice(*at)]) in one.pages for one in before)]
    if len(text) < PASTED:
        own = [one for one in before if one.by == "model" and one.trace_id == trace_id]
        numbers = [found for found in _NUMBER.finditer(text) if len(found[0]) > 1]
        said += [n.span() for n in numbers if any(n[0].replace(",", "") in _vocabulary(one.text) for one in own)]
    return blanked(text, said).replace("\0", "")


def transcribed(text: str) -> list[str]:
    """The model's turns in a conversation that is written out as one text."""
    return _TRANSCRIBED.findall(text) if _PERSON.search(text) else []


def _is_said(sentence: list[str], before: Sequence[Speech]) -> bool:
    hard = set(filter(_DIGIT.search, sentence))
    return any(one.has(sentence, hard) for one in before)


def is_passed_on(result: str, before: Sequence[Speech], asked: tuple[int, int] | None) -> bool:
    """Whether a tool's result is a model's reply: has one from while the tool ran, or is little but an earlier one."""
    spoken = [(one, said) for one in before if one.by == "model" and (said := " ".join(_words(one.text)))]
    returned = " ".join(_words(Speech((0, 0), "tool", result[:_LONGEST]).text)) if spoken else ""
    for one, said in (pair for pair in spoken if pair[1] in returned):
        is_most, is_during = 2 * len(said) > len(returned), asked is not None and one.order > asked
        if (is_most or said.count(" ") > 8) if is_during else (is_most and said.count(" ") > 3):
            return True
    return False


def _words(text: str) -> list[str]:
    return [word.replace(",", "") for word in words(text)]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield key
            yield from _strings(item)
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    else:
        yield str(value)
