"""Checks a plan before it runs: cycles, undefined inputs, orphans, a safe order, and tasks that may be one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, islice, pairwise
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, model_validator

from groundwire._wire import Name
from processors.text.terms import stem
from processors.text.words import words

MAX_TASKS = 200
"""Also the most sources, outputs, and dependencies of one task."""
MAX_DESCRIPTION = 1000
MAX_LISTED = 100
"""Cycles, and proposals to merge. Twenty tasks can form more cycles than could ever be sent."""
WORDING_THRESHOLD = 0.58
"""Chosen by benchmarks/plans.py."""

Names = Annotated[list[Name], Field(max_length=MAX_TASKS, fail_fast=True)]
Subject: TypeAlias = tuple[str, ...]
"""What a task is about: the words of its description, without the opening verb and the filler."""
Similar: TypeAlias = Callable[[Sequence[tuple[Subject, Subject]]], Iterable[bool]]
"""Says of each pair whether the two are about the same thing."""
_Graph: TypeAlias = dict[str, list[str]]

# An opening verb says what is done. Tasks that do different things to one subject are not redundant.
_VERBS = {
    "find": "find search look lookup get fetch retrieve collect gather research identify list download obtain locate",
    "analyse": "analyse analyze investigate examine study assess evaluate",
    "calculate": "calculate compute estimate forecast predict determine measure",
    "chart": "chart plot graph draw visualise visualize",
    "write": "write draft compose create generate produce prepare",
    "summarise": "summarise summarize condense shorten",
    "check": "check verify review validate proofread confirm audit inspect",
    "send": "send email notify tell",
    "delete": "delete remove drop purge",
    "rank": "rank sort prioritise prioritize",
    "fix": "fix repair correct",
    "run": "run execute",
    "extract": "extract parse",
    "translate": "translate",
    "compare": "compare",
}
_ACTIONS = {verb: action for action, verbs in _VERBS.items() for verb in verbs.split()}
_FILLER = frozenset(
    "a an the this that these those all any its their our s of for on in at to into from by with about and "
    "up out is are please".split()
)
# Words that set a task apart as a name does, though they may have no capital.
_MARKED = frozenset(
    "not no non without except two three four five six seven eight nine ten first second third fourth fifth "
    "january february march april june july august september october november december".split()
)
_TOKEN = re.compile(r"\w+(?:[./]\w+)*")


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: Name
    description: str = Field("", max_length=MAX_DESCRIPTION)
    depends_on: Names = []
    """Ids of tasks, and names of sources."""


class Plan(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tasks: list[Task] = Field(max_length=MAX_TASKS, fail_fast=True)
    sources: Names = []
    """What is there before any task runs."""
    outputs: Names = []
    """The tasks whose results are wanted."""

    @model_validator(mode="after")
    def _unique_ids(self) -> Self:
        for id, count in Counter([*(task.id for task in self.tasks), *dict.fromkeys(self.sources)]).items():
            if count > 1:
                raise ValueError(f"the id {id!r} is used twice; each task and source needs its own")
        return self


class Flaw(BaseModel):
    kind: Literal["cycle", "undefined_input", "orphan", "redundant"]
    tasks: list[str]
    reason: str


class Validation(BaseModel):
    valid: bool
    order: list[list[str]]
    """Stages, whose tasks can run side by side. Empty when there is a cycle."""
    problems: list[Flaw]
    truncated: bool
    """There are more cycles or proposals than are listed."""


@dataclass(frozen=True)
class Reading:
    """A description, taken apart."""

    action: str | None
    subject: Subject
    names: frozenset[str]
    """Proper names, numbers, file names and negations."""
    targets: frozenset[str]
    """The names after "to": English to French is not French to English."""
    said: frozenset[str]

    @classmethod
    def of(cls, description: str) -> Reading:
        said = words(description)
        content = [word for word in said if word not in _FILLER]
        action = _ACTIONS.get(content[0]) if content else None
        subject = tuple(dict.fromkeys(content[1:] if action else content))
        marked = (token for token in _TOKEN.findall(description) if not (token.isalpha() and token == token.lower()))
        places = (word for before, word in pairwise(said) if before == "in")  # "in france", with no capital
        names = frozenset((*words(" ".join(marked)), *places, *_MARKED)).intersection(subject)
        targets = names.intersection(word for before, word in pairwise(said) if before in ("to", "into"))
        return cls(action, subject, names, targets, frozenset(said))

    def may_repeat(self, other: Reading) -> bool:
        if self.targets and other.targets and self.targets != other.targets:
            return False
        return self.action == other.action and self.names <= other.said and other.names <= self.said


def wording(pairs: Sequence[tuple[Subject, Subject]]) -> list[float]:
    """The share of each pair's words that both have."""
    stems = {subject: frozenset(map(stem, subject)) for subject in {one for pair in pairs for one in pair}}
    return [len(stems[a] & stems[b]) / max(len(stems[a] | stems[b]), 1) for a, b in pairs]


def by_wording(pairs: Sequence[tuple[Subject, Subject]]) -> list[bool]:
    return [score >= WORDING_THRESHOLD for score in wording(pairs)]


def validate(plan: Plan, similar: Similar = by_wording) -> Validation:
    ids = {task.id for task in plan.tasks}
    needs = {task.id: [id for id in dict.fromkeys(task.depends_on) if id in ids] for task in plan.tasks}
    upstream = {id: _reached(needs, needs[id], ids) for id in needs}
    order = _stages(needs)
    cycles = [] if order else list(islice(_cycles(needs), MAX_LISTED + 1))
    faults = [*cycles[:MAX_LISTED], *_undefined(plan, ids), *_orphans(plan, upstream)]
    proposals = list(islice(_redundant(plan, upstream, similar), MAX_LISTED + 1))
    return Validation(
        valid=not faults,
        order=order,
        problems=faults + proposals[:MAX_LISTED],
        truncated=max(len(cycles), len(proposals)) > MAX_LISTED,
    )


def _reached(graph: _Graph, starts: Iterable[str], within: set[str]) -> set[str]:
    left, stack = within.difference(starts), list(starts)
    while stack and left:
        stack += (found := left.intersection(graph[stack.pop()]))
        left -= found
    return within - left


def _stages(needs: _Graph) -> list[list[str]]:
    sorter, stages = TopologicalSorter(needs), []
    try:
        sorter.prepare()
    except CycleError:
        return []
    while ready := sorter.get_ready():
        stages.append(sorted(ready))
        sorter.done(*ready)
    return stages


def _cycles(needs: _Graph) -> Iterator[Flaw]:
    """Each cycle once, from its earliest task. A step is taken only if there is a way back, so none is wasted."""
    needed_by: _Graph = {id: [] for id in needs}
    for id, inputs in needs.items():
        for one in inputs:
            needed_by[one].append(id)

    def closing(path: list[str], free: set[str]) -> Iterator[list[str]]:
        if path[0] in needs[path[-1]]:
            yield path
        leads_back = _reached(needed_by, path[:1], free)
        for step in needs[path[-1]]:
            if step in leads_back:
                yield from closing([*path, step], leads_back - {step})

    later = set(needs)
    for first in needs:
        later.remove(first)
        for cycle in closing([first], later):
            chain = ", which needs ".join(map(repr, [*cycle[1:], first]))
            yield Flaw(kind="cycle", tasks=cycle, reason=f"{first!r} needs {chain}")


def _undefined(plan: Plan, ids: set[str]) -> Iterator[Flaw]:
    known = ids.union(plan.sources)
    for task in plan.tasks:
        if missing := [repr(id) for id in dict.fromkeys(task.depends_on) if id not in known]:
            reason = f"{task.id!r} needs {', '.join(missing)}, which no task or source provides"
            yield Flaw(kind="undefined_input", tasks=[task.id], reason=reason)
    for id in dict.fromkeys(plan.outputs):
        if id not in known:
            yield Flaw(kind="undefined_input", tasks=[], reason=f"no task or source provides the output {id!r}")


def _orphans(plan: Plan, upstream: dict[str, set[str]]) -> Iterator[Flaw]:
    used = set(plan.outputs).union(*(upstream.get(id, ()) for id in plan.outputs))
    for id in upstream:
        if plan.outputs and id not in used:
            yield Flaw(kind="orphan", tasks=[id], reason=f"{id!r} leads to no output")


def _redundant(plan: Plan, upstream: dict[str, set[str]], similar: Similar) -> Iterator[Flaw]:
    read = {task.id: reading for task in plan.tasks if (reading := Reading.of(task.description)).subject}
    pairs = [
        (a, b)
        for a, b in combinations(read, 2)
        if a not in upstream[b] and b not in upstream[a] and read[a].may_repeat(read[b])
    ]
    for (a, b), same in zip(pairs, similar([(read[a].subject, read[b].subject) for a, b in pairs]), strict=True):
        if same:
            reason = f"{a!r} and {b!r} seem to do the same work; consider merging them"
            yield Flaw(kind="redundant", tasks=[a, b], reason=reason)
