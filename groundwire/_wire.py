"""The JSON that the client and the sidecar exchange. A reply may gain members."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints, model_validator

MAX_ID_LENGTH = 256
STEP_SPAN = "groundwire.step "
"""Begins the name of the span that the client puts around a step."""

SessionId = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ID_LENGTH)]
Name = SessionId
TraceId = Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{32}$", to_lower=True)]
SpanId = Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{16}$", to_lower=True)]

Status: TypeAlias = Literal["verified", "repaired", "editorial", "derived", "unsupported", "unverified"]
Outcome: TypeAlias = Literal["clean", "intercepted", "inconclusive"]
Basis: TypeAlias = Literal["expect_spans", "flushed", "roots", "timer"]
Mode: TypeAlias = Literal["enforce", "report"]
Figures: TypeAlias = Literal["mark", "strip"]

INTERCEPTED: tuple[Status, ...] = ("repaired", "unsupported")
CHECKED: tuple[Status, ...] = ("verified", "derived", *INTERCEPTED)
"""What a rate of interception is a share of."""


class Waiting(BaseModel):
    """How a caller says which evidence it means, and when all of it has arrived."""

    model_config = ConfigDict(extra="forbid")

    trace_ids: list[TraceId] = Field(default=[], max_length=10_000)
    since: AwareDatetime | None = None
    expect_spans: list[SpanId] = Field(default=[], max_length=200_000)
    flushed: bool = False
    wait_ms: int = Field(default=10_000, ge=0, le=300_000)


class ReconcileRequest(Waiting):
    session_id: SessionId | None = None
    graph: dict[str, Any] | None = None
    text: str | None = None
    mode: Mode = "enforce"
    profile: str | None = None
    given: list[str] = []
    figures: Figures = "mark"

    @model_validator(mode="after")
    def _names_evidence_and_an_answer(self) -> Self:
        if self.session_id is None and not self.trace_ids:
            raise ValueError("say whose evidence to use: session_id, trace_ids or both")
        if (self.graph is None) == (self.text is None):
            raise ValueError("send the answer as either graph or text")
        return self


class HandoffRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sender: Name
    receiver: Name
    sent: Any
    consumed: Any
    needs: list[str] = Field(default=[], max_length=200)
    """The fields, as dotted paths, or the phrases that the receiver cannot do without."""
    span_id: SpanId | None = None


class WriteRequest(Waiting):
    agent: Name
    value: Any
    if_version: int | None = None
    """Refuse the write unless the state is still at this version."""
    based_on: int | None = None
    """The version that the agent read, for the audit. By default, that of its last read."""
    trace_id: TraceId | None = None
    span_id: SpanId | None = None


class FailureRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    agent: Name
    reason: str = Field(max_length=2_000)
    breaker_open: bool = False
    """Go straight to the recovery."""
    span_id: SpanId | None = None


class Source(BaseModel):
    """The tool call that a finding rests on."""

    tool: str
    agent: str
    trace_id: str
    span_id: str


class Quote(BaseModel):
    overlap: float
    verdict: Literal["verbatim", "rewritten", "fabricated"]


class Change(BaseModel):
    """One value of the submitted answer and what took its place. A dropped node or edge has null `after`."""

    path: str
    before: Any
    after: Any


class Crossing(BaseModel):
    sender: str
    receiver: str


class Blame(BaseModel):
    """The agent in whose output a false value first appears. If no span has it, the one that had the last word."""

    agent: str
    span_id: str | None = None
    handoff: Crossing | None = None
    """The handoff that the value then crossed."""


class Finding(BaseModel):
    """The verdict on one node of a graph, or on one URL, quote, figure or identifier."""

    kind: Literal["node", "url", "quote", "figure", "identifier"]
    status: Status
    path: str | None = None
    """A JSON Pointer into the submitted graph."""
    start: int | None = None
    """Code points into the submitted text, or into the string at `path`."""
    end: int | None = None
    text: str | None = None
    matched_by: str | None = None
    source: Source | None = None
    quote: Quote | None = None
    formula: str | None = None
    changes: list[Change] = []
    blame: Blame | None = None
    reason: str


class EvidenceSummary(BaseModel):
    complete: bool
    basis: Basis
    observations: int


class Verdict(BaseModel):
    """The reply: the corrected answer, and what was found in the submitted one."""

    outcome: Outcome
    graph: dict[str, Any] | None = None
    text: str | None = None
    evidence: EvidenceSummary
    counts: dict[Status, int]
    findings: list[Finding]

    @classmethod
    def of(cls, answer: dict[str, Any] | str, findings: list[Finding], evidence: EvidenceSummary) -> Self:
        found = Counter(finding.status for finding in findings)
        caught = any(found[status] for status in INTERCEPTED)
        return cls(
            outcome="inconclusive" if found["unverified"] else "intercepted" if caught else "clean",
            graph=None if isinstance(answer, str) else answer,
            text=answer if isinstance(answer, str) else None,
            evidence=evidence,
            counts={status: found[status] for status in get_args(Status)},
            findings=findings,
        )

    def to_wire(self) -> dict[str, Any]:
        """The reply as plain data. Members with nothing to say are left out; a change keeps its nulls."""
        reply = {name: value for name, value in self.model_dump().items() if value is not None}
        reply["findings"] = [{k: v for k, v in found.items() if v is not None} for found in reply["findings"]]
        return reply
