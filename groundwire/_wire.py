"""The JSON that the client and the sidecar exchange.

A reply may gain members, and new words for a kind, status, problem or basis. So a reply's models take any word.
"""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints, computed_field, model_validator

MAX_ID_LENGTH = 256
FEEDBACK = "Parts of your answer do not match what your tools returned:"
OUTPUT_ECHO = "Returning structured response: "
"""Begins LangChain's answer to the call in which a model gives its structured output."""
_FEEDBACK = 10
UNSCRUBBED_KEY = "agent_session_id"
"""Where the client repeats a session's id, since Logfire's scrubber spares this key."""
SAMPLED_KEY = "groundwire.sampled"
"""Marks the spans of a session of which a sampler may have dropped others."""
STEP_SPAN = "groundwire.step "
"""Begins the name of the span that the client puts around a step."""

SessionId = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ID_LENGTH)]
Name = SessionId
TraceId = Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{32}$", to_lower=True)]
SpanId = Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{16}$", to_lower=True)]

Status: TypeAlias = Literal["verified", "repaired", "editorial", "derived", "unsupported", "unverified", "unsourced"]
Outcome: TypeAlias = Literal["clean", "intercepted", "inconclusive"]
Basis: TypeAlias = Literal["expect_spans", "flushed", "roots", "timer"]
Problem: TypeAlias = Literal["absent", "contradicted", "misattributed", "failed"]
Member: TypeAlias = Literal["answer", "graph", "text"]
Mode: TypeAlias = Literal["enforce", "report"]
Figures: TypeAlias = Literal["mark", "strip"]
LabelWord: TypeAlias = Literal["confirmed", "false_alarm"]

INTERCEPTED: tuple[Status, ...] = ("repaired", "unsupported")
CHECKED: tuple[Status, ...] = ("verified", "derived", *INTERCEPTED)
"""What a rate of interception is a share of. What is `unsourced` was neither backed nor refuted, and is left out."""


def may_be_an_error(result: str) -> bool:
    """Whether a tool's result is worth parsing for a failure. Most are short, but a traceback makes one long."""
    return len(result) <= 2_000 or (len(result) <= 50_000 and "error" in result[:200].lower())


class Waiting(BaseModel):
    """How a caller says which evidence it means, and when all of it has arrived."""

    model_config = ConfigDict(extra="forbid")

    trace_ids: list[TraceId] = Field(default=[], max_length=10_000)
    since: AwareDatetime | None = None
    expect_spans: list[SpanId] = Field(default=[], max_length=200_000)
    flushed: bool = False
    sampled: bool = False
    """A sampler may have dropped some of the run's spans, so the evidence is incomplete whatever arrives."""
    wait_ms: int = Field(default=10_000, ge=0, le=300_000)


class ToolCall(BaseModel):
    """A call whose arguments are to be checked."""

    model_config = ConfigDict(extra="forbid")

    name: Name
    arguments: Any = {}
    span_id: SpanId | None = None
    """Of a call that was already made. Only what came before it can back its arguments."""


class CheckRequest(BaseModel):
    """A chat in OpenAI's or Anthropic's form. Its last message is checked against those before it."""

    model_config = ConfigDict(extra="forbid")

    messages: list[Any]
    system: str | list[Any] | None = None
    """Anthropic's, which is no message."""
    tools: list[dict[str, Any]] | None = None
    session_id: SessionId | None = None
    mode: Mode = "enforce"
    profile: str | dict[str, Any] | None = None
    strict: bool | None = None
    read: bool = True


class ReconcileRequest(Waiting):
    session_id: SessionId | None = None
    answer: Any = None
    """Any JSON value. A string is prose or Markdown."""
    graph: dict[str, Any] | None = None
    text: str | None = None
    tool_calls: list[ToolCall] = Field(default=[], max_length=200)
    """With these, the answer may be left out."""
    mode: Mode = "enforce"
    profile: str | dict[str, Any] | None = None
    """The name of one in the config, or the profile itself."""
    given: list[str] = []
    figures: Figures = "mark"
    strict: bool | None = None
    """Whether what is `unsourced` is `unsupported`. By default the profile says, or else the session's having a workflow."""
    read: bool = True
    """False: do not ask the reader."""
    provisional: bool = False
    """For an answer that is still being written: the verdict is not stored, counted or read, and needs no span."""

    @model_validator(mode="after")
    def _names_evidence_and_an_answer(self) -> Self:
        if self.session_id is None and not self.trace_ids:
            raise ValueError("say whose evidence to use: session_id, trace_ids or both")
        sent = sum(value is not None for value in (self.answer, self.graph, self.text))
        if sent > 1 or not (sent or self.tool_calls or "answer" in self.model_fields_set):
            raise ValueError("send exactly one of answer, graph and text")
        return self

    @property
    def member(self) -> Member:
        return "graph" if self.graph is not None else "text" if self.text is not None else "answer"

    @property
    def has_only_calls(self) -> bool:
        return bool(self.tool_calls) and self.submitted is None

    @property
    def submitted(self) -> Any:
        return getattr(self, self.member)

    def as_sent(self) -> dict[str, Any]:
        """As plain data for the record, without the span ids that it waited for."""
        answers = {"answer", "graph", "text"}
        options = self.model_dump(
            mode="json", exclude_unset=True, exclude_none=True, exclude={"expect_spans", "given", *answers}
        )
        return options | ({"given": self.given} if self.given else {}) | {self.member: self.submitted}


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
    value: Any = None
    """What the step wrote, if its write was refused with `no_tool_span`. A reviewer sees it as refused for its lineage."""


class Source(BaseModel):
    """The tool call that a finding rests on."""

    tool: str
    agent: str
    trace_id: str
    span_id: str
    message: str | None = None
    """The id of the message, if the source is in that span's prompt or reply."""
    pointer: str | None = None
    """A JSON Pointer to the place in the call's result."""
    passage: str | None = None
    """The sentence or row there."""
    value: str | None = None
    """The figure in it, as the source wrote it."""


class Quote(BaseModel):
    overlap: float
    verdict: Literal["verbatim", "rewritten", "fabricated"] | str


class Change(BaseModel):
    """One value of the submitted answer and what took its place. A dropped node or edge has null `after`."""

    path: str
    before: Any
    after: Any


class Crossing(BaseModel):
    sender: str
    receiver: str


class Blame(BaseModel):
    """The agent in whose output a false value first appears. If no span has it, `unknown`."""

    agent: str
    span_id: str | None = None
    handoff: Crossing | None = None
    """The handoff that the value then crossed."""


class Operand(BaseModel):
    value: float
    label: str
    """Its row and column, or its sentence, in the source. Empty if the answer or common sense gives it."""


class Place(BaseModel):
    """A part of the submitted answer, as in a finding."""

    path: str | None = None
    start: int | None = None
    end: int | None = None


class Label(BaseModel):
    """A person's word on a finding: `confirmed` if the claim is false, and `false_alarm` if it is not."""

    label: LabelWord
    by: str | None = None
    note: str | None = None
    time: str


class Finding(BaseModel):
    """The verdict on one claim of the answer."""

    kind: (
        Literal[
            "node",
            "url",
            "quote",
            "figure",
            "identifier",
            "name",
            "citation",
            "action",
            "statement",
            "field",
            "argument",
            "sentence",
        ]
        | str
    )
    status: Status | str
    problem: Problem | str | None = None
    """What is wrong with a claim that was caught."""
    rule: str | None = None
    """The id of the rule that decided."""
    by: Literal["reader"] | str | None = None
    """`reader` if a model proposed it, and code then verified that."""
    path: str | None = None
    """A JSON Pointer into the submitted answer."""
    start: int | None = None
    """Code points into the submitted text, or into the string at `path`."""
    end: int | None = None
    text: str | None = None
    matched_by: str | None = None
    source: Source | None = None
    quote: Quote | None = None
    formula: str | None = None
    operands: list[Operand] | None = None
    changes: list[Change] = []
    blame: Blame | None = None
    reason: str
    label: Label | None = None
    """Only in a stored verdict."""


class EvidenceSummary(BaseModel):
    complete: bool
    basis: Basis | str
    observations: int


class Write(BaseModel):
    """One of this turn's calls that change something."""

    tool: str
    outcome: Literal["done", "failed", "pending", "unknown"] | str


class Tokens(BaseModel):
    prompt: int = 0
    completion: int = 0


class ReaderSummary(BaseModel):
    status: Literal["read", "skipped", "failed"] | str
    model: str
    discarded: int = 0
    """Its proposals that code could not confirm."""
    tokens: Tokens = Tokens()
    reason: str | None = None
    """Why it was skipped, or how it failed."""


class Verdict(BaseModel):
    """The reply: the corrected answer, and what was found in the submitted one."""

    outcome: Outcome | str
    answer: Any = None
    graph: dict[str, Any] | None = None
    text: str | None = None
    evidence: EvidenceSummary
    counts: dict[Status | str, int]
    unchecked: int = 0
    """The sentences and fields that no check applied to. `clean` means only that nothing false was found."""
    unchecked_at: list[Place] = []
    """Where the first 200 of them are."""
    limited: bool | None = None
    """True if the bound on one check's work was reached, so that the rest of the answer is among them."""
    writes: list[Write] = []
    reader: ReaderSummary | None = None
    """Left out where no reader is set up."""
    findings: list[Finding]

    @classmethod
    def of(
        cls, member: Member, answer: Any, findings: list[Finding], evidence: EvidenceSummary, unchecked: list[Place]
    ) -> Self:
        found = Counter(finding.status for finding in findings)
        caught = any(found[status] for status in INTERCEPTED)
        return cls(
            outcome="inconclusive" if found["unverified"] else "intercepted" if caught else "clean",
            evidence=evidence,
            counts={status: found[status] for status in get_args(Status)},
            unchecked=len(unchecked),
            unchecked_at=unchecked[:200],
            findings=findings,
            **{member: answer},
        )

    @property
    def corrected(self) -> Any:
        """Under whichever member it came."""
        return next((held for held in (self.answer, self.graph, self.text) if held is not None), None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def feedback(self) -> str:
        """What was false, as a short text to hand back to the model for another try. Empty if nothing was."""
        caught = [finding for finding in self.findings if finding.status in INTERCEPTED]
        lines = [
            f"- {' '.join((one.text or one.path or 'The answer').split())[:120]}: {one.reason[:240]}" for one in caught
        ]
        more = [f"- and {len(lines) - _FEEDBACK} more"] * (len(lines) > _FEEDBACK)
        closing = "Correct these from the tools' results, or leave them out. If something was not done, say so."
        if all(one.kind == "argument" for one in caught):
            closing = "Do not guess an argument. Take it from a tool's result, or ask the user."
        return "\n".join([FEEDBACK, *lines[:_FEEDBACK], *more, closing]) if caught else ""

    def to_wire(self) -> dict[str, Any]:
        """The reply as plain data. Members with nothing to say are left out; a change and an answer keep their nulls."""
        reply = self.model_dump(
            exclude_none=True, exclude={"answer": True, "graph": True, "findings": {"__all__": {"changes"}}}
        )
        for finding, found in zip(self.findings, reply["findings"], strict=True):
            found["changes"] = [dict(change) for change in finding.changes]
        answer = {"answer": self.answer} if self.answer is not None or self.corrected is None else {}
        return {"outcome": self.outcome} | answer | ({} if self.graph is None else {"graph": self.graph}) | reply
