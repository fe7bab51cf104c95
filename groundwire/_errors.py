from __future__ import annotations

from typing import Any

from groundwire._wire import Verdict


class GroundwireError(Exception):
    """The base of all errors here. On its own: the sidecar could not be reached, or refused the request."""


class Away(GroundwireError):
    """The sidecar could not be reached, or did not answer in time."""


class Problem(GroundwireError):
    """A problem document from the API."""

    def __init__(self, members: dict[str, Any]) -> None:
        super().__init__(members)
        self.members = members

    def __str__(self) -> str:
        return f"Groundwire answered {self.members.get('status')}: {self.members.get('detail', self.members)}"


class Paused(GroundwireError):
    """The session is waiting for a person. Run the pipeline again with the same session id once they have decided."""

    def __init__(self, review_id: str) -> None:
        super().__init__(review_id)
        self.review_id = review_id

    def __str__(self) -> str:
        return f"the session is paused for review {self.review_id}"


class Rejected(GroundwireError):
    """A person rejected this step's value."""


class ToolRefused(GroundwireError):
    """A guarded tool is not on its agent's list, or its circuit breaker is open."""


class FalseOutput(GroundwireError):
    """A guarded agent's structured output was false twice. No fallback text could have the caller's type."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return f"the agent's structured output was still false after a retry. {self.verdict.feedback}"


class Inconclusive(GroundwireError):
    """Part of the answer could be neither backed nor refuted. `verdict` has the corrections that could be made."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        open_findings = [finding for finding in self.verdict.findings if finding.status == "unverified"]
        if not open_findings:
            return (
                "the tracer's sampler dropped the run's spans. Pass allow_inconclusive=True to accept such an answer."
            )
        first = open_findings[0]
        return (
            f"{len(open_findings)} of {len(self.verdict.findings)} items could not be checked; the first is "
            f"{first.text or first.path!r}: {first.reason} Pass allow_inconclusive=True to accept such an answer."
        )
