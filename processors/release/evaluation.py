"""Measures a recorded run and holds it to what its case expects.

consistency   1 - intercepted / checked, over items; undefined when nothing was checked
completed     each trace has its root, no root has an error, and the state has no gap and no open review
tokens        prompt and completion, each model call once
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, NonNegativeInt, computed_field, model_validator

from groundwire._wire import CHECKED, INTERCEPTED, Finding, Outcome, SessionId, Status, ToolCall, Verdict
from processors.gateway.state import State
from processors.profiles import Names, Strict, unknown
from processors.runs.events import pointed
from processors.spans import usage
from processors.spans.times import nanoseconds
from processors.spans.trace import Trace

_OUTCOMES = ("clean", "intercepted", "inconclusive")


def _outcomes(value: Any) -> list[str]:
    named = [str(one).strip().lower() for one in (value if isinstance(value, list) else [value])]
    for name in named:
        if name not in _OUTCOMES:
            raise ValueError(unknown("outcome", name, _OUTCOMES))
    return named


def _share(value: Any) -> Any:
    return float(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else value


class Part(Strict):
    """A part of the answer: the value at `path`, or the words `text` in the answer or in that value."""

    path: str | None = None
    text: str | None = None
    start: NonNegativeInt | None = None
    """Where `text` begins, if it matters which occurrence is meant."""

    @model_validator(mode="before")
    @classmethod
    def _of_words(cls, value: Any) -> Any:
        return value if isinstance(value, dict | None) else {"text": value}

    @model_validator(mode="after")
    def _names_a_place(self) -> Self:
        if not (self.text or self.path):
            raise ValueError("give `text`, `path` or both")
        return self

    def __str__(self) -> str:
        return " at ".join(filter(None, (self.text and f"“{self.text}”", self.path)))

    def spans(self, request: dict[str, Any]) -> list[tuple[int, int]]:
        """Each place where it stands. There is none if the answer does not have it."""
        whole = pointed(
            request if (self.path or "").startswith("/tool_calls/") and request["tool_calls"] else request["answer"],
            self.path or "",
        )
        if not self.text:
            return [] if whole is None else [(0, sys.maxsize)]
        found = re.finditer(f"(?={re.escape(self.text)})", whole if isinstance(whole, str) else "")
        return [(one.start(), one.start() + len(self.text)) for one in found if self.start in (None, one.start())]

    def is_met(self, finding: Finding, spans: list[tuple[int, int]]) -> bool:
        """A node that is dropped takes all of its values with it."""
        if (
            finding.kind == "node"
            and finding.status == "unsupported"
            and (self.path or "").startswith(f"{finding.path}/")
        ):
            return True
        start, end = finding.start or 0, finding.end or sys.maxsize
        return (finding.path or "") == (self.path or "") and any(start < high and low < end for low, high in spans)


def _parts(value: Any) -> list[Any]:
    listed = value if isinstance(value, list) else [value]
    for first, second in pairwise(listed):
        if isinstance(second, int | float) and str(first)[-1:].isdigit():
            raise ValueError(f"YAML has split a figure at the comma after {first}; put it in quotes")
    return listed


Parts = Annotated[tuple[Part, ...], BeforeValidator(_parts)]


class Expectation(Strict):
    """A case's `expect.yaml`."""

    outcome: Annotated[tuple[Outcome, ...], BeforeValidator(_outcomes), Field(min_length=1)] = ("clean",)
    completed: bool | None = None
    min_consistency: Annotated[Annotated[float, Field(ge=0, le=1)] | None, BeforeValidator(_share)] = None
    min_checked: NonNegativeInt | None = None
    max_repaired: NonNegativeInt | None = None
    max_unsupported: NonNegativeInt | None = None
    max_unverified: NonNegativeInt | None = None
    max_unsourced: NonNegativeInt | None = None
    max_tokens: NonNegativeInt | None = None
    caught: Parts = ()
    """What is false, and must be intercepted."""
    left_alone: Parts = ()
    """What is true, and must not be."""

    profile: str | dict[str, Any] | None = None
    given: Names = ()
    tool_calls: tuple[ToolCall, ...] = ()
    strict: bool | None = None
    since: AwareDatetime | None = None
    session: SessionId | None = None

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return ("intercepted",) if self.caught and "outcome" not in self.model_fields_set else self.outcome


class Measures(BaseModel):
    """Of one run, or of several together."""

    runs: NonNegativeInt
    completed: NonNegativeInt
    checked: NonNegativeInt
    intercepted: NonNegativeInt
    tokens: usage.Tokens

    @computed_field  # type: ignore[prop-decorator]
    @property
    def consistency(self) -> float | None:
        return (self.checked - self.intercepted) / self.checked if self.checked else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def completion(self) -> float | None:
        return self.completed / self.runs if self.runs else None

    @property
    def cost(self) -> int:
        return self.tokens.prompt + self.tokens.completion

    @classmethod
    def total(cls, parts: Sequence[Measures]) -> Self:
        return cls(
            runs=sum(part.runs for part in parts),
            completed=sum(part.completed for part in parts),
            checked=sum(part.checked for part in parts),
            intercepted=sum(part.intercepted for part in parts),
            tokens=usage.Tokens(sum(p.tokens.prompt for p in parts), sum(p.tokens.completion for p in parts)),
        )


class Result(BaseModel):
    """Of one case. A `bad` one could not be read, and has only its `problems`."""

    case: str
    status: Literal["held", "failed", "bad"]
    problems: list[str] = []
    outcome: Outcome | None = None
    counts: dict[Status, int] = {}
    measures: Measures | None = None
    unfinished: str | None = None
    """Why the run did not complete."""
    false: list[str] = []
    """Each intercepted item, with its reason."""


def evaluate(
    case: str, expected: Expectation, answer: Any, verdict: Verdict, traces: Sequence[Trace], state: State | None
) -> Result:
    since = -1 if expected.since is None else nanoseconds(expected.since)
    turn = [trace for trace in traces if any(span.end > since for span in trace)]
    tokens, unfinished = usage.Tokens(), next(_unfinished(turn, state), None)
    for call in (call for trace in turn for call in usage.billed(trace) if call.end > since):
        tokens.add(call)
    measures = Measures(
        runs=1,
        completed=int(unfinished is None),
        checked=sum(verdict.counts[status] for status in CHECKED),
        intercepted=sum(verdict.counts[status] for status in INTERCEPTED),
        tokens=tokens,
    )
    problems = [*_unmet(expected, verdict, measures, unfinished), *_misjudged(expected, answer, verdict)]
    return Result(
        case=case,
        status="failed" if problems else "held",
        problems=problems,
        outcome=verdict.outcome,
        counts=verdict.counts,
        measures=measures,
        unfinished=unfinished,
        false=[f"{f.text or f.path} ({f.status}): {f.reason}" for f in verdict.findings if f.status in INTERCEPTED],
    )


def _unfinished(traces: Sequence[Trace], state: State | None) -> Iterator[str]:
    if not traces:
        yield "it has no spans"
    for trace in traces:
        roots = [span for span in trace if span.parent_id is None or (span.remote_parent and not trace.parent(span))]
        if not roots:
            yield f"trace {trace.id} has no root span"
        yield from (f"{root.name} failed: {root.error}" for root in roots if root.error is not None)
    if state:
        yield from (f"the field {name} is a gap ({how})" for name, how in state.view(None)["gaps"].items())
        if state.review:
            yield f"the field {state.review.field} waits for review"


def _misjudged(expected: Expectation, answer: Any, verdict: Verdict) -> Iterator[str]:
    request = {"answer": answer, "tool_calls": [one.model_dump() for one in expected.tool_calls]}
    caught = [finding for finding in verdict.findings if finding.status in INTERCEPTED]
    for is_false, parts in ((True, expected.caught), (False, expected.left_alone)):
        for part in parts:
            spans = part.spans(request)
            finding = next((one for one in caught if part.is_met(one, spans)), None)
            if not spans:
                yield f"{part} is not in the answer{'' if part.start is None else f', at character {part.start}'}"
            elif is_false and not finding:
                yield f"{part} is false, and was not caught"
            elif finding and not is_false:
                yield f"{part} is true, and was caught by {finding.rule}"


def _unmet(expected: Expectation, verdict: Verdict, measures: Measures, unfinished: str | None) -> Iterator[str]:
    if verdict.outcome not in expected.outcomes:
        yield f"outcome is {verdict.outcome}, expected {' or '.join(expected.outcomes)}"
    if expected.completed not in (None, unfinished is None):
        yield f"the run did not complete: {unfinished}" if unfinished else "the run completed, and was expected not to"
    if (least := expected.min_consistency) is not None:
        if measures.consistency is None:
            yield f"nothing was checked, so min_consistency {least:g} is not shown"
        elif measures.consistency < least:
            yield f"consistency is {measures.consistency:.4g}, under min_consistency {least:g}"
    if measures.checked < (expected.min_checked or 0):
        yield f"{measures.checked} checked, under min_checked {expected.min_checked}"
    for name, found, most in (
        ("repaired", verdict.counts["repaired"], expected.max_repaired),
        ("unsupported", verdict.counts["unsupported"], expected.max_unsupported),
        ("unverified", verdict.counts["unverified"], expected.max_unverified),
        ("unsourced", verdict.counts["unsourced"], expected.max_unsourced),
        ("tokens", measures.cost, expected.max_tokens),
    ):
        if most is not None and found > most:
            yield f"{found} {name}, over max_{name} {most}"
