"""Names the agent in whose output a false value first appears, and the handoff that it then crossed.

If no span has the value, nobody is named: the agent that said it may still be running, with its span not yet sent.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from groundwire._wire import Blame, Crossing, Finding
from groundwire.plugin import Facts
from processors.evidence import messages
from processors.evidence.decoding import decode, leaves
from processors.evidence.fields import is_identifier
from processors.runs.turns import Run, Turn, wording
from processors.spans.trace import UNKNOWN_AGENT
from processors.text import urls
from processors.text.figures import Amount, Figure, Moment, figures
from processors.text.figures.comparison import same
from processors.text.names import snake
from processors.text.terms import stems
from processors.text.words import words


@dataclass
class _Utterance:
    turn: Turn
    span: Facts
    text: str

    @cached_property
    def words(self) -> str:
        return f" {' '.join(words(self.text))} "

    @cached_property
    def pages(self) -> set[urls.Page]:
        return {urls.page(self.text[start:end]) for start, end in urls.find(self.text)}

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.text)


Test = Callable[[_Utterance], bool]


def assign(caught: list[Finding], run: Run, answer: Any) -> None:
    said = sorted(_utterances(run), key=lambda one: (one.span.end, one.span.span_id))
    whole = wording(answer).strip()
    for finding in caught:
        # A finding may have no value to look for. Whoever gave the whole answer said it too.
        finding.blame = _blame([*_tests(finding), (None, lambda one: one.text.strip() == whole)], said, run)


def _blame(tests: list[tuple[bool | None, Test]], said: list[_Utterance], run: Run) -> Blame:
    # A URL may have been said innocently, as a page to try, so it decides only when nothing else does.
    for telling in (True, False, None):
        first = next((one for one in said if any(test(one) for weight, test in tests if weight is telling)), None)
        if first:
            onward = (h for h in run.handoffs if h.giver is first.turn and h.kind != "delegate")
            crossed = next((Crossing(sender=h.giver.name, receiver=h.taker.name) for h in onward), None)
            return Blame(agent=first.turn.name, span_id=first.span.span_id, handoff=crossed)
    return Blame(agent=UNKNOWN_AGENT)


def _utterances(run: Run) -> Iterator[_Utterance]:
    for turn in run.turns:
        yield from (_Utterance(turn, r, wording(decode(messages.said(r.output or "")).value)) for r in turn.replies)
        if turn.answer is not None:
            yield _Utterance(turn, turn.span, wording(turn.answer))


def _tests(finding: Finding) -> Iterator[tuple[bool, Test]]:
    """For each false value: whether it is telling, and whether an utterance has it."""
    if finding.kind == "figure" and (false := figures(finding.text or "")):
        yield True, lambda one: any(_restates(said, false[0]) for said in one.figures)
        return
    if finding.kind == "node" and finding.status == "unsupported":
        named = ((snake(key), value) for key, value in leaves(finding.changes[0].before))
        values = [
            v for name, v in named if name in ("url", "excerpt", "quote") or (is_identifier(name) and name != "id")
        ]
    else:
        values = [finding.text] if finding.text else [change.before for change in finding.changes]
    for value in (str(value) for value in values if value is not None):
        yield not urls.is_web(value), _has(value)


def _restates(said: Figure, false: Figure) -> bool:
    """35 pages are not 35%, but a bare 35 may be."""
    if isinstance(said, Amount) and isinstance(false, Amount):
        measures = said.unit == false.unit or false.unit is None or (said.unit is None and not stems(said.noun))
        return measures and said.value == false.value
    return isinstance(said, Moment) and isinstance(false, Moment) and same(said, false)


def _has(value: str) -> Test:
    if urls.is_web(value):
        page = urls.page(value)
        return lambda one: page in one.pages
    if " " in value.strip():
        phrase = f" {' '.join(words(value))} "
        return lambda one: phrase in one.words
    whole = re.compile(rf"(?<![\w/]){re.escape(value)}(?!\w)")
    return lambda one: value in one.text and whole.search(one.text) is not None
