"""Groups caught findings by cause: the agent that said it, the tool that it misreported, and the rule that caught it."""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from groundwire._wire import Finding, ReconcileRequest, Source
from processors.evidence.observations import Observation
from processors.release.exhibits import Exhibit, exhibit, faulty_call
from processors.rules import catalogue

MOST_EXAMPLES = 20
"""Of one cause."""
_PROBLEMS = ("failed", "contradicted", "misattributed", "absent")


def gravity(finding: Finding) -> int:
    """0 for the firmest proof."""
    return _PROBLEMS.index(finding.problem or "absent")


class Key(NamedTuple):
    agent: str
    tool: str | None
    """None if the finding rests on no one call, as when nothing has the claim."""
    rule: str
    by: str | None


class Example(NamedTuple):
    run: dict[str, Any]
    """Its entry among the survey's false runs."""
    exhibit: Exhibit
    others: int
    """The run's further findings of the same cause."""
    gravity: int


@dataclass
class Cause:
    key: Key
    runs: int = 0
    findings: int = 0
    first_seen: str | None = None
    examples: list[Example] = field(default_factory=list)
    """One from each of the latest runs, the oldest first. Of runs with no time, those with the firmest proof."""

    @property
    def last_seen(self) -> str | None:
        time: str | None = self.examples[-1].run["time"]
        return time

    @property
    def proves(self) -> str | None:
        """None for a plugin's rule, which is not in the catalogue."""
        rule = catalogue.rules().get(self.key.rule)
        return rule.proves if rule else None

    def report(self) -> dict[str, Any]:
        counts = {"proves": self.proves, "runs": self.runs, "findings": self.findings}
        return self.key._asdict() | counts | {"first_seen": self.first_seen, "last_seen": self.last_seen}


class Causes:
    def __init__(self) -> None:
        self._causes: dict[Key, Cause] = {}

    def add(
        self,
        run: dict[str, Any],
        caught: Sequence[tuple[str, Finding]],
        asked: ReconcileRequest,
        call_of: Callable[[Source], Observation | None],
    ) -> None:
        """`caught` has each finding of one run, after the agent that is blamed for it."""
        grouped = defaultdict[Key, list[Finding]](list)
        for agent, finding in caught:
            call = faulty_call(finding, asked)
            tool = finding.source.tool if finding.source else call.name if call else None
            grouped[Key(agent, tool, finding.rule or finding.kind, finding.by)].append(finding)
        for key, (first, *others) in grouped.items():
            cause = self._causes.setdefault(key, Cause(key))
            cause.runs += 1
            cause.findings += 1 + len(others)
            cause.first_seen = min(filter(None, (cause.first_seen, run["time"])), default=None)
            example = Example(
                run, exhibit(first, asked, call_of(first.source) if first.source else None), len(others), gravity(first)
            )
            insort(cause.examples, example, key=lambda one: (one.run["time"] or "", -one.gravity))
            del cause.examples[:-MOST_EXAMPLES]

    def largest_first(self) -> list[Cause]:
        """By runs. Equals are in the order of their names, so that a scan's order does not depend on its source's."""
        return sorted(self._causes.values(), key=lambda one: (-one.runs, -one.findings, *map(str, one.key)))
