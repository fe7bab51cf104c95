"""What happens in a session that is not a span. Times are nanoseconds."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Any, Literal, Self, get_args

from jsonpath import JSONPointer, JSONPointerError
from pydantic import BaseModel, Field, TypeAdapter, model_validator

from groundwire._wire import INTERCEPTED, ReconcileRequest, Status, Verdict
from processors.reading.replies import Reading


class Counted(BaseModel):
    """When and under what names a verdict's catches went into this sidecar's stats. Its labels go to the same place."""

    time: int
    service: str
    version: str
    imported: bool = False


class Reconciled(BaseModel):
    kind: Literal["reconcile"] = "reconcile"
    time: int
    request: dict[str, Any]
    verdict: dict[str, Any]
    horizon: int = 0
    """When the last span of its evidence ended."""
    state_version: int = 0
    watched: bool = False
    """The pipeline did not ask: the answer was found in its spans."""
    reading: Reading | None = None
    counted: Counted | None = None

    @model_validator(mode="after")
    def _is_a_real_exchange(self) -> Self:
        """An imported one is anyone's file."""
        ReconcileRequest.model_validate(self.request)
        if not Verdict.model_validate(self.verdict).counts.keys() >= {*get_args(Status)} - {
            "unsourced"
        }:  # formats 1 and 2 lack it
            raise ValueError("the verdict lacks some of its counts")
        return self

    @property
    def complete(self) -> bool:
        """Whether its evidence was. An answer with every part verified is returned before that is known."""
        return bool(self.verdict["evidence"]["complete"] or self.verdict["outcome"] == "clean")

    @property
    def answer(self) -> Any:
        return next(
            (self.request[name] for name in ("answer", "graph", "text") if self.request.get(name) is not None), None
        )

    @property
    def catches(self) -> dict[int, dict[str, Any]]:
        """By their index among the findings, as are the next two."""
        return {index: one for index, one in enumerate(self.verdict["findings"]) if one["status"] in INTERCEPTED}

    @property
    def unlabelled(self) -> dict[int, dict[str, Any]]:
        return {index: one for index, one in self.catches.items() if not one.get("label")}

    @property
    def labelled(self) -> dict[int, dict[str, Any]]:
        return {index: one for index, one in enumerate(self.verdict["findings"]) if one.get("label")}

    def at(self, finding: dict[str, Any]) -> Any:
        """The value that a finding's `path` names, in the answer or in a proposed call."""
        return pointed(self.request if finding["kind"] == "argument" else self.answer, finding.get("path") or "")

    def tool_of(self, finding: dict[str, Any]) -> str:
        """The tool that an argument is for, or else that of the finding's source. It may be empty."""
        if finding["kind"] == "argument":
            return str(pointed(self.request, f"{(finding.get('path') or '').partition('/arguments')[0]}/name") or "")
        return str((finding.get("source") or {}).get("tool", ""))


def pointed(document: Any, pointer: str) -> Any:
    """The value at a JSON Pointer, or None."""
    with suppress(JSONPointerError):  # in a list, a string is not taken for JSON text
        return JSONPointer(f"/0{pointer}", unicode_escape=False).resolve([document])
    return None


class RecordedHandoff(BaseModel):
    """Both sides of a handoff, as the pipeline reported them."""

    kind: Literal["handoff"] = "handoff"
    time: int
    sender: str
    receiver: str
    sent: Any
    consumed: Any
    needs: list[str] = []
    span_id: str | None = None


How = Literal["written", "approved", "edited", "default", "unavailable", "skipped", "rejected"]


class StateWritten(BaseModel):
    kind: Literal["state_write"] = "state_write"
    time: int
    field: str
    agent: str
    how: How = "written"
    version: int = 0
    value: Any = None
    based_on: int | None = None
    """The version of the state that the agent worked from."""
    trace_id: str | None = None
    span_id: str | None = None


class StateRefused(BaseModel):
    """With no `layer`, the step raised or timed out."""

    kind: Literal["state_refused"] = "state_refused"
    time: int
    field: str
    agent: str
    value: Any = None
    layer: str | None = None
    errors: list[str]
    next: str = "retry"
    span_id: str | None = None


class StateRead(BaseModel):
    kind: Literal["state_read"] = "state_read"
    time: int
    agent: str
    version: int
    fields: list[str]


class Reviewed(BaseModel):
    kind: Literal["review"] = "review"
    time: int
    review: str
    field: str
    status: Literal["open", "approve", "edit", "reject"]
    reviewer: str | None = None
    note: str | None = None


StateEvent = StateWritten | StateRefused | StateRead | Reviewed
Event = Reconciled | RecordedHandoff | StateEvent
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
