"""Sums up the verdicts on many runs: how many said something false, who said it, when, and from what causes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from groundwire._wire import INTERCEPTED, Finding, ReconcileRequest, Source, Verdict
from processors.evidence.observations import Observation
from processors.release.causes import Causes, gravity
from processors.release.shares import Course, share
from processors.spans.times import rfc3339
from processors.text import sentences

Skipped: TypeAlias = Literal["unfinished", "not_runs"]
"""Why a trace was not checked: its root is missing; or it is a step of a run, a chore, or not a model's work at all."""
Annotated: TypeAlias = Literal["written", "updated", "unchanged", "edited", "not_found"]
"""What became of a false run's annotation. One that someone has `edited` is left alone."""


class Whence(NamedTuple):
    """Which run an answer is of, and where a person can find that run."""

    session_id: str
    trace_id: str
    span_id: str
    agent: str
    time: int | None
    """When the answer ended. None if its source does not say."""
    file: str | None = None
    line: int | None = None
    link: str | None = None


class Survey:
    def __init__(self, annotating: bool = False) -> None:
        self.other_files, self.turned_down = list[str](), list[str]()
        """The names of the files in a folder that were not read, and the ids of the rules that the config turns down."""
        self.unmatched: list[dict[str, str | None]] = []
        """The tools and services for which the config turns a rule down, and which no run has."""
        self.outcomes, self.no_answer, self.unsourced = Counter[str](), 0, 0
        self.skipped, self.invalid_spans, self._undecided = Counter[Skipped](), 0, 0
        self._annotations = dict.fromkeys(get_args(Annotated), 0) if annotating else None
        self._runs, self._agents, self._kinds = Counter[str](), Counter[str](), Counter[str]()
        self._read, self._unread = Counter[str](), Counter[str]()
        self._false: list[tuple[tuple[int, int], dict[str, Any]]] = []
        """Each false run's rank, and its entry."""
        self._speakers: set[str] = set()
        """The agents that gave an answer, or were blamed for one."""
        self._course, self.causes = Course(), Causes()

    def add(
        self,
        run: Whence,
        asked: ReconcileRequest,
        verdict: Verdict,
        agents: Iterable[str],
        call_of: Callable[[Source], Observation | None],
    ) -> dict[str, Any] | None:
        """The run's entry in the report, if it said something false.

        `agents` are all that took part in the run, and `call_of` finds a finding's source.
        """
        caught = sorted((one for one in verdict.findings if one.status in INTERCEPTED), key=gravity)
        blamed = [one.blame.agent if one.blame and one.blame.span_id else run.agent for one in caught]
        self.outcomes[verdict.outcome] += 1
        self._undecided += verdict.outcome == "inconclusive" and not caught
        self.unsourced += bool(verdict.counts["unsourced"])
        if reader := verdict.reader:
            own = [one.by == "reader" for one in caught]
            self._read.update({reader.status: 1, "discarded": reader.discarded, "only": bool(own) and all(own)})
            self._read.update(dict(reader.tokens))
            self._unread.update([reader.reason or ""] * (reader.status == "failed"))
        self._runs.update(dict.fromkeys([run.agent, *blamed, *agents], 1))
        self._speakers.update([run.agent, *blamed])
        self._agents.update(set(blamed))
        self._kinds.update(dict.fromkeys((one.kind for one in caught), 1))
        self._course.add(run.time, bool(caught))
        if not caught:
            return None
        findings = [one.model_dump(exclude_none=True) | {"said": _said(one, asked.answer)} for one in caught]
        time = None if run.time is None else rfc3339(run.time)
        entry = run._asdict() | {"time": time, "outcome": verdict.outcome, "findings": findings}
        self._false.append(((gravity(caught[0]), -len(caught)), entry))
        self.causes.add(entry, list(zip(blamed, caught, strict=True)), asked, call_of)
        return entry

    def annotated(self, entry: dict[str, Any], result: Annotated, note: dict[str, Any]) -> None:
        """`note` is the annotation that was offered to Phoenix."""
        entry["annotation"] = result
        entry["annotated"] = note if result in ("written", "updated", "unchanged") else None
        if self._annotations:
            self._annotations[result] += 1

    @property
    def is_conclusive(self) -> bool:
        """Whether there were runs, and each was checked in full."""
        gaps = (self.outcomes["inconclusive"], self.no_answer, self.skipped["unfinished"], self.invalid_spans)
        return bool(self.outcomes.total()) and not any(gaps)

    def report(self) -> dict[str, Any]:
        """Counts are of runs, but for those under `skipped`. The false runs with the firmest proof come first.

        A false run may have the outcome `inconclusive` too. `undecided` counts the inconclusive runs that are not false.
        """
        return {
            "runs": self.outcomes.total(),
            "false": len(self._false),
            "share": share(len(self._false), self.outcomes.total()),
            "undecided": self._undecided,
            "outcomes": {word: self.outcomes[word] for word in ("clean", "intercepted", "inconclusive")},
            "unsourced": self.unsourced,
            "no_answer": self.no_answer,
            "skipped": {why: self.skipped[why] for why in get_args(Skipped)} | {"invalid_spans": self.invalid_spans},
            "other_files": self.other_files,
            "turned_down": self.turned_down,
            "unmatched": self.unmatched,
            "annotations": self._annotations,
            "reader": self._reader() if self._read else None,
            "by_agent": {
                agent: {"runs": runs, "false": self._agents[agent]}
                for agent, runs in self._runs.most_common()
                if agent in self._speakers
            },
            "by_kind": dict(self._kinds.most_common()),
            "over_time": self._course.report(),
            "causes": [cause.report() for cause in self.causes.largest_first()],
            "false_runs": [entry for _, entry in sorted(self._false, key=lambda pair: pair[0])],
        }

    def _reader(self) -> dict[str, Any]:
        """`only` are the false runs that no rule caught."""
        counts = {name: self._read[name] for name in ("read", "skipped", "failed", "discarded", "only")}
        tokens = {side: self._read[side] for side in ("prompt", "completion")}
        return counts | {"tokens": tokens, "failure": next((why for why, _ in self._unread.most_common(1)), None)}


def _said(finding: Finding, answer: Any) -> Any:
    """Its sentence in prose, or its value in JSON."""
    if isinstance(answer, str) and finding.start is not None:
        return next((answer[start:end] for start, end in sentences.places(answer) if finding.start < end), finding.text)
    return finding.text or (finding.changes[0].before if finding.changes else finding.path)
