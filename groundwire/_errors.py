from __future__ import annotations

from groundwire._wire import Verdict


class GroundwireError(Exception):
    """The answer was not checked: the sidecar could not be reached, or refused the request."""


class Inconclusive(GroundwireError):
    """Part of the answer could be neither backed nor refuted. `verdict` has the corrections that could be made."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        open_findings = [finding for finding in self.verdict.findings if finding.status == "unverified"]
        first = open_findings[0]
        return (
            f"{len(open_findings)} of {len(self.verdict.findings)} items could not be checked; the first is "
            f"{first.text or first.path!r}: {first.reason} Pass allow_inconclusive=True to accept such an answer."
        )
