"""The verdicts that the client makes itself when the sidecar gives none."""

from __future__ import annotations

import logging
from typing import Any

from opentelemetry.trace import get_current_span

from groundwire._errors import GroundwireError, Problem
from groundwire._wire import EvidenceSummary, Place, Verdict

log = logging.getLogger("groundwire")

_CALLERS_FAULT = (400, 401, 403, 422)


def status_of(error: GroundwireError) -> int | None:
    return error.members["status"] if isinstance(error, Problem) else None


def is_an_outage(error: GroundwireError) -> bool:
    """Whether the sidecar is at fault, and not the request or its token."""
    return status_of(error) not in _CALLERS_FAULT


def unchecked(answer: Any, error: GroundwireError) -> Verdict:
    log.warning("The answer was returned unchecked: %s", error)
    get_current_span().add_event("groundwire.unchecked", {"reason": str(error)})
    return without_evidence(answer, "unchecked")


def without_evidence(answer: Any, outcome: str) -> Verdict:
    nothing = Verdict.of("answer", answer, [], EvidenceSummary(complete=False, basis="none", observations=0), [Place()])
    return nothing.model_copy(update={"outcome": outcome})
