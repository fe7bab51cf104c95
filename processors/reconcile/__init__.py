"""The pure function at the centre: an answer and its evidence in, the corrected answer and its findings out."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from groundwire._wire import INTERCEPTED, EvidenceSummary, ReconcileRequest, Verdict, Write
from processors.evidence.budget import STEPS, Budget
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reading.question import NoQuestion, Question, question
from processors.reading.replies import Reading
from processors.reading.verifier import Verified
from processors.reconcile import readings
from processors.reconcile.calls import check_calls
from processors.reconcile.documents import reconcile_json
from processors.reconcile.graphs import BadAnswer, find_items, reconcile_graph
from processors.reconcile.secrets import Masks
from processors.reconcile.texts import Setting, reconcile_text
from processors.rules import registry
from processors.rules.quieting import Quieting, check_ids
from processors.runs import blame
from processors.runs.events import Reconciled
from processors.runs.turns import Run
from processors.spans.times import nanoseconds
from processors.spans.trace import Trace
from processors.text import masking

__all__ = ["MAX_ANSWER", "BadAnswer", "Judged", "check_shape", "judge", "parse_answer", "reconcile"]

MAX_ANSWER = 8 << 20
MAX_NESTING = 64


def parse_answer(text: str | bytes) -> Any:
    try:
        level = [document := json.loads(text)]
    except ValueError as error:
        raise BadAnswer(f"not JSON: {error}") from None
    except RecursionError:
        raise BadAnswer(f"nested deeper than {MAX_NESTING} levels") from None
    for _ in range(MAX_NESTING):
        holders = (
            value.values() if isinstance(value, dict) else value for value in level if isinstance(value, dict | list)
        )
        if not (level := [item for holder in holders for item in holder]):
            return document
    raise BadAnswer(f"nested deeper than {MAX_NESTING} levels")


def check_shape(request: ReconcileRequest, profile: Profile) -> None:
    """Raises the `BadAnswer` that `reconcile` would, without needing evidence."""
    if _is_graph(request, profile):
        find_items(request.submitted, profile)


class Judged(NamedTuple):
    asked: ReconcileRequest
    """With its secrets masked, as `verdict` has them. These two are what is stored and shown."""
    verdict: Verdict
    reply: Verdict
    """The verdict for the caller, on the answer as it was sent."""
    question: Question | NoQuestion | None = None

    def recorded(
        self, time: int, horizon: int, state: State | None, reading: Reading | None, watched: bool = False
    ) -> Reconciled:
        """As the event that a session keeps."""
        return Reconciled(
            time=time,
            request=self.asked.as_sent(),
            verdict=self.verdict.to_wire(),
            horizon=horizon,
            state_version=state.version if state else 0,
            watched=watched,
            reading=reading,
        )

    def unchanged_by(self, reading: Reading) -> Judged | None:
        """With a reading that proposes nothing, so that the answer need not be checked again. None for any other."""
        if reading.faults or reading.workings:
            return None
        summary = {"reader": reading.summary(reading.malformed)}
        return self._replace(
            verdict=self.verdict.model_copy(update=summary), reply=self.reply.model_copy(update=summary)
        )


def reconcile(
    request: ReconcileRequest, traces: Sequence[Trace], profile: Profile, complete: bool, basis: str, **more: Any
) -> Verdict:
    return judge(request, traces, profile, complete, basis, **more).reply


def judge(
    request: ReconcileRequest,
    traces: Sequence[Trace],
    profile: Profile,
    complete: bool,
    basis: str,
    state: State | None = None,
    earlier_calls: bool = False,
    steps: int = STEPS,
    reading: Reading | None = None,
    reader_tokens: int = 0,
) -> Judged:
    """`earlier_calls` says that traces with tool calls were left out for ending before `since`.

    After `steps` of work the rest of the answer is `unchecked`, and the verdict says so with `limited`. With
    `reader_tokens`, the result has the question for a reader, of at most that size. Its reply comes back as `reading`.
    """
    check_ids(profile.rules, profile.checks)
    evidence = Evidence(
        traces,
        profile,
        complete=complete,
        since=None if request.since is None else nanoseconds(request.since),
        allowed=state.workflow.allowed_tools if state else None,
        given=list(map(masking.masked, request.given)),
        committed=list(state.backing()) if state else (),
        earlier_calls=earlier_calls,
        budget=Budget(steps),
    )
    strict = next(chosen for chosen in (request.strict, profile.strict, state is not None) if chosen is not None)
    masks = Masks(request, evidence)
    request, answer = masks.request, masks.request.submitted
    read = Verified(reading, answer, evidence) if reading else None
    quieting = Quieting(profile.rules, {trace.service for trace in traces if trace.service})
    if read:
        readings.turn_down(read, quieting)
    setting = Setting(evidence, registry.table(profile.checks), strict, request.figures == "strip", read, quieting)
    if _is_graph(request, profile):
        corrected, findings, unchecked = reconcile_graph(answer, setting, profile)
    elif isinstance(answer, str):
        corrected, findings, unchecked = reconcile_text(answer, setting)
    else:
        corrected, findings, unchecked = reconcile_json(answer, setting)
    if read:
        readings.in_fields(read, findings, evidence)
    findings += check_calls(request.tool_calls, setting, profile)
    if caught := [finding for finding in findings if finding.status in INTERCEPTED]:
        blame.assign(caught, Run(traces, evidence), answer)
    summary = EvidenceSummary(complete=complete, basis=basis, observations=evidence.count)
    verdict = Verdict.of(
        request.member, corrected if request.mode == "enforce" else answer, findings, summary, unchecked
    )
    verdict.writes = [Write(tool=seen.tool, outcome=seen.outcome.state) for seen in evidence.writes]
    verdict.limited = evidence.budget.is_spent or None
    verdict.reader = reading.summary(read.discarded) if reading and read else None
    ask = question("" if answer is None else answer, evidence, findings, reader_tokens) if reader_tokens else None
    return Judged(request, verdict, masks.lifted(verdict), ask)


def _is_graph(request: ReconcileRequest, profile: Profile) -> bool:
    """Its `nodes` are objects, or a profile says where its items are."""
    is_described = not profile.model_fields_set.isdisjoint({"items", "prose"})
    if not isinstance(answer := request.submitted, dict):
        return False
    if isinstance(nodes := answer.get("nodes"), list) and not is_described:
        return all(isinstance(node, dict) for node in nodes)
    return is_described or request.member == "graph"
