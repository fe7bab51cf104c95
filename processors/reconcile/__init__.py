"""The pure function at the centre: an answer and its evidence in, the corrected answer and its findings out."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from groundwire._wire import INTERCEPTED, EvidenceSummary, ReconcileRequest, Verdict
from processors.evidence.budget import STEPS, Budget
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.profiles import Profile
from processors.reconcile.documents import reconcile_json
from processors.reconcile.graphs import BadAnswer, find_items, reconcile_graph
from processors.reconcile.texts import Setting, reconcile_text
from processors.rules import registry
from processors.runs import blame
from processors.runs.turns import Run
from processors.spans.times import nanoseconds
from processors.spans.trace import Trace

__all__ = ["MAX_ANSWER", "BadAnswer", "check_shape", "parse_answer", "reconcile"]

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


def reconcile(
    request: ReconcileRequest,
    traces: Sequence[Trace],
    profile: Profile,
    complete: bool,
    basis: str,
    state: State | None = None,
    earlier_calls: bool = False,
    steps: int = STEPS,
) -> Verdict:
    """`earlier_calls` says that traces with tool calls were left out for ending before `since`.

    After `steps` of work the rest of the answer is `unchecked`, and the verdict says so with `limited`.
    """
    evidence = Evidence(
        traces,
        profile,
        complete=complete,
        since=None if request.since is None else nanoseconds(request.since),
        allowed=state.workflow.allowed_tools if state else None,
        given=request.given,
        committed=list(state.backing()) if state else (),
        earlier_calls=earlier_calls,
        budget=Budget(steps),
    )
    strict = next(chosen for chosen in (request.strict, profile.strict, state is not None) if chosen is not None)
    setting = Setting(evidence, registry.table(profile.checks), strict, request.figures == "strip")
    answer = request.submitted
    if _is_graph(request, profile):
        corrected, findings, unchecked = reconcile_graph(answer, setting, profile)
    elif isinstance(answer, str):
        corrected, findings, unchecked = reconcile_text(answer, setting)
    else:
        corrected, findings, unchecked = reconcile_json(answer, setting)
    if caught := [finding for finding in findings if finding.status in INTERCEPTED]:
        blame.assign(caught, Run(traces, evidence))
    summary = EvidenceSummary(complete=complete, basis=basis, observations=evidence.count)
    verdict = Verdict.of(
        request.member, corrected if request.mode == "enforce" else answer, findings, summary, unchecked
    )
    verdict.limited = evidence.budget.is_spent or None
    return verdict


def _is_graph(request: ReconcileRequest, profile: Profile) -> bool:
    """Its `nodes` are objects, or a profile says where its items are."""
    is_described = not profile.model_fields_set.isdisjoint({"items", "prose"})
    if not isinstance(answer := request.submitted, dict):
        return False
    if isinstance(nodes := answer.get("nodes"), list) and not is_described:
        return all(isinstance(node, dict) for node in nodes)
    return is_described or request.member == "graph"
