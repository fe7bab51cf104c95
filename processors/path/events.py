"""What happens in a session that is not a span. Times are nanoseconds."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter


class Reconciled(BaseModel):
    kind: Literal["reconcile"] = "reconcile"
    time: int
    request: dict[str, Any]
    verdict: dict[str, Any]

    @property
    def answer(self) -> Any:
        return self.request.get("graph", self.request.get("text"))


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


Event = Reconciled | RecordedHandoff
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
