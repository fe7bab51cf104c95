"""Sums up the verdicts on many runs: how many said something false, who said it, and the clearest cases."""

from __future__ import annotations

from collections import Counter
from typing import Any, Literal, TypeAlias, get_args

from groundwire._wire import INTERCEPTED, Finding, Verdict
from processors.runs.answers import Answer
from processors.text import sentences

Skipped: TypeAlias = Literal["unfinished", "not_runs"]
"""Why a trace was not checked: its root is missing; or it is a step of a run, a chore, or not a model's work at all."""
Annotated: TypeAlias = Literal["written", "updated", "unchanged", "edited", "not_found"]
"""What became of a false run's annotation. One that someone has `edited` is left alone."""

_GRAVITY = ("failed", "contradicted", "misattributed", "absent")


class Survey:
    def __init__(self, annotating: bool = False) -> None:
        self.outcomes, self.no_answer, self.unsourced = Counter[str](), 0, 0
        self.skipped, self.invalid_spans = Counter[Skipped](), 0
        self._annotations = dict.fromkeys(get_args(Annotated), 0) if annotating else None
        self._runs, self._agents, self._kinds = Counter[str](), Counter[str](), Counter[str]()
        self._read, self._unread = Counter[str](), Counter[str]()
        self._false: list[dict[str, Any]] = []

    def add(self, session: str, trace_id: str, answer: Answer, verdict: Verdict) -> bool:
        """Whether the run said something false."""
        caught = sorted((one for one in verdict.findings if one.status in INTERCEPTED), key=_gravity)
        blamed = {one.blame.agent if one.blame and one.blame.span_id else answer.agent for one in caught}
        self.outcomes[verdict.outcome] += 1
        self.unsourced += bool(verdict.counts["unsourced"])
        if reader := verdict.reader:
            own = [one.by == "reader" for one in caught]
            self._read.update({reader.status: 1, "discarded": reader.discarded, "only": bool(own) and all(own)})
            self._read.update(dict(reader.tokens))
            self._unread.update([reader.reason or ""] * (reader.status == "failed"))
        self._runs.update({answer.agent, *blamed})
        self._agents.update(blamed)
        self._kinds.update({one.kind for one in caught})
        if caught:
            findings = [one.model_dump(exclude_none=True) | {"said": _said(one, answer.value)} for one in caught]
            place = {"session_id": session, "trace_id": trace_id, "span_id": answer.span.span_id, "agent": answer.agent}
            self._false.append(place | {"outcome": verdict.outcome, "findings": findings})
        return bool(caught)

    def annotated(self, result: Annotated) -> None:
        """Of the false run that was added last."""
        self._false[-1]["annotation"] = result
        if self._annotations:
            self._annotations[result] += 1

    @property
    def is_conclusive(self) -> bool:
        """Whether there were runs, and each was checked in full."""
        gaps = (self.outcomes["inconclusive"], self.no_answer, self.skipped["unfinished"], self.invalid_spans)
        return bool(self.outcomes.total()) and not any(gaps)

    def report(self) -> dict[str, Any]:
        """Counts are of runs, but for those under `skipped`. Those with the firmest proof come first."""
        return {
            "runs": self.outcomes.total(),
            "false": len(self._false),
            "outcomes": {word: self.outcomes[word] for word in ("clean", "intercepted", "inconclusive")},
            "unsourced": self.unsourced,
            "no_answer": self.no_answer,
            "skipped": {why: self.skipped[why] for why in get_args(Skipped)} | {"invalid_spans": self.invalid_spans},
            "annotations": self._annotations,
            "reader": self._reader() if self._read else None,
            "by_agent": {
                agent: {"runs": runs, "false": self._agents[agent]} for agent, runs in self._runs.most_common()
            },
            "by_kind": dict(self._kinds.most_common()),
            "false_runs": sorted(
                self._false, key=lambda run: (_GRAVITY.index(run["findings"][0]["problem"]), -len(run["findings"]))
            ),
        }

    def _reader(self) -> dict[str, Any]:
        """`only` are the false runs that no rule caught."""
        counts = {name: self._read[name] for name in ("read", "skipped", "failed", "discarded", "only")}
        tokens = {side: self._read[side] for side in ("prompt", "completion")}
        return counts | {"tokens": tokens, "failure": next((why for why, _ in self._unread.most_common(1)), None)}


def _gravity(finding: Finding) -> int:
    return _GRAVITY.index(finding.problem or "absent")


def _said(finding: Finding, answer: Any) -> Any:
    """Its sentence in prose, or its value in JSON."""
    if isinstance(answer, str) and finding.start is not None:
        return next((answer[start:end] for start, end in sentences.places(answer) if finding.start < end), finding.text)
    return finding.text or (finding.changes[0].before if finding.changes else finding.path)
