"""The pure function at the centre: an answer and its evidence in, the corrected answer and its findings out."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from groundwire._wire import Basis, EvidenceSummary, ReconcileRequest, Verdict
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.reconcile.graphs import BadAnswer, find_items, reconcile_graph
from processors.reconcile.texts import Texts, Vouched
from processors.rules import Profile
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
    if request.graph is not None:
        find_items(request.graph, profile)


def reconcile(
    request: ReconcileRequest,
    traces: Sequence[Trace],
    profile: Profile,
    complete: bool,
    basis: Basis,
    state: State | None = None,
) -> Verdict:
    since = None if request.since is None else nanoseconds(request.since)
    allowed = state.workflow.allowed_tools if state else None
    evidence = Evidence(traces, profile, complete=complete, since=since, allowed=allowed)
    vouched = Vouched(request.given, list(state.backing()) if state else ())
    corrected: dict[str, Any] | str
    if request.graph is None:
        submitted: dict[str, Any] | str = request.text or ""
        [(corrected, findings)] = Texts([request.text or ""], evidence, vouched, request.figures).reconciled()
    else:
        submitted = request.graph
        corrected, findings = reconcile_graph(request.graph, evidence, profile, vouched, request.figures)
    blame.assign(findings, Run(traces, evidence))
    summary = EvidenceSummary(complete=complete, basis=basis, observations=len(evidence.observations))
    return Verdict.of(corrected if request.mode == "enforce" else submitted, findings, summary)
