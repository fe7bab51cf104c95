"""A session's shared state, and the rules by which it changes. The store makes each change atomic.

a write passes        it is committed; for an irreversible step it goes to review instead
a write is refused    `retry`, until the step's retries are used up; then its recovery:
    default           the field's default is committed, and the field is a gap
    unavailable/skip  the field is a gap
    escalate          a review opens, and the session is paused until a person decides
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel, Field

from groundwire.plugin import Facts
from processors.evidence.index import Index
from processors.evidence.observations import Observation
from processors.gateway.claims import claims
from processors.gateway.schemas import violations
from processors.gateway.workflow import Recovery, Workflow
from processors.profiles import unknown
from processors.runs.events import Event, How, Reviewed, StateEvent, StateRefused, StateWritten

_HOLDS_A_VALUE: tuple[How, ...] = ("written", "approved", "edited")
_GAP: dict[Recovery, How] = {"default": "default", "unavailable": "unavailable", "skip": "skipped"}


class Denied(Exception):
    """A request that the state does not allow, with its HTTP status and any further members."""

    def __init__(self, status: int, detail: str, members: dict[str, Any] | None = None) -> None:
        super().__init__(status, detail, members)
        self.status, self.detail, self.members = status, detail, members or {}


class Pending(BaseModel):
    """The step that a person has to decide on."""

    id: str
    field: str
    reason: str
    opened: int
    value: Any = None
    attempts: list[StateRefused] = []


class State(BaseModel):
    workflow: Workflow
    project: str | None = None
    """The Phoenix project for its reads and writes, until a span of the run names one."""
    version: int = 0
    latest: dict[str, StateWritten] = {}
    attempts: dict[str, list[StateRefused]] = {}
    """Each field's failures since it was last settled."""
    review: Pending | None = None
    rejected: list[str] = []
    """Fields that keep an earlier value because a person rejected its replacement."""
    events: list[StateEvent] = Field(default=[], exclude=True)
    """What has happened since it was loaded."""

    @property
    def fields(self) -> dict[str, Any]:
        return {name: w.value for name, w in self.latest.items() if w.how in _HOLDS_A_VALUE or w.how == "default"}

    @property
    def committed(self) -> dict[str, Any]:
        """Without placeholders."""
        return {name: w.value for name, w in self.latest.items() if w.how in _HOLDS_A_VALUE}

    def as_of(self, version: int, events: Iterable[Event]) -> State:
        """With the fields that it had at an earlier version."""
        writes = sorted(
            (e for e in events if isinstance(e, StateWritten) and e.version <= version), key=lambda w: w.version
        )
        return self.model_copy(update={"version": version, "latest": {write.field: write for write in writes}})

    def view(self, agent: str | None) -> dict[str, Any]:
        """What an agent may see; with none, everything."""
        if agent is not None and not self.workflow.has(agent):
            raise Denied(403, unknown("agent", agent, self.workflow.agents))
        role = self.workflow.role(agent or "")
        visible = self.workflow.fields if agent is None else role.reads
        fields = {name: value for name, value in self.fields.items() if name in visible}
        gaps = {name: w.how for name, w in self.latest.items() if name in visible and w.how not in _HOLDS_A_VALUE}
        status = {
            "review": self.review.id if self.review else None,
            "unmet": violations(role.requires, fields, "state"),
        }
        return {"version": self.version, "fields": fields, "gaps": gaps, **status}

    def owner(self, field: str) -> str:
        if field not in self.workflow.fields:
            raise Denied(404, unknown("field", field, self.workflow.fields))
        return self.workflow.fields[field].owner

    def admit(self, field: str, agent: str, if_version: int | None = None) -> None:
        """Raises unless this agent may change this field now."""
        if agent != (owner := self.owner(field)):
            raise Denied(403, f"{field} belongs to {owner}, not to {agent}")
        if self.review:
            raise Denied(409, f"the session is paused for review of {self.review.field}", {"review": self.review.id})
        if if_version not in (None, self.version):
            raise Denied(409, f"the state is at version {self.version}, not {if_version}", {"version": self.version})
        if unmet := self.view(agent)["unmet"]:
            raise Denied(409, f"what {agent} requires does not hold: {unmet[0]}", {"unmet": unmet})

    def accept(self, write: StateWritten, review_id: str) -> None:
        if self.workflow.role(write.agent).irreversible:
            self._pause(review_id, write.field, f"The step of {write.agent} is irreversible.", write.value, write.time)
        else:
            self._settle(write)

    def fail(self, failure: StateRefused, review_id: str, breaker_open: bool = False) -> None:
        """Sets `failure.next`, and applies the recovery if it has come to that."""
        role, field = self.workflow.role(failure.agent), failure.field
        attempts = self.attempts[field] = [*self.attempts.get(field, []), failure]
        self.events.append(failure)
        if len(attempts) <= role.retries and not breaker_open:
            return
        failure.next = role.on_failure
        if role.on_failure == "escalate":
            proposed = next((attempt.value for attempt in reversed(attempts) if attempt.value is not None), None)
            reason = f"{failure.agent} could not write {field}: {failure.errors[0]}"
            self._pause(review_id, field, reason, proposed, failure.time)
            return
        default = self.workflow.fields[field].default
        how = "default" if breaker_open and default is not None else _GAP[role.on_failure]
        self._give_up(
            StateWritten(
                time=failure.time,
                field=field,
                agent=failure.agent,
                how=how,
                value=default if how == "default" else None,
            )
        )

    def awaits(self, review_id: str) -> bool:
        return self.review is not None and self.review.id == review_id

    def decide(self, decision: Reviewed, value: Any) -> None:
        assert self.review and self.awaits(decision.review)
        field, status = self.review.field, decision.status
        write = StateWritten(time=decision.time, field=field, agent=self.owner(field), how="rejected")
        crashed = self.review.attempts and all(attempt.layer is None for attempt in self.review.attempts)
        if status == "approve" and crashed and self.review.value is None:
            raise Denied(422, "the step never gave a value to approve; edit one in, or reject it")
        if status != "reject":
            write.how, write.value = ("edited", value) if status == "edit" else ("approved", self.review.value)
            if errors := violations(self.workflow.fields[field].json_schema, write.value, field):
                detail = f"the value does not fit the schema: {' '.join(errors)}"
                raise Denied(422, detail, {"layer": "contract", "errors": errors})
        self.review = None
        self.events.append(decision)
        self.rejected = sorted({*self.rejected, field})  # until it is settled
        self._give_up(write) if status == "reject" else self._settle(write)

    def reopen(self, field: str, reason: str, review_id: str, time: int) -> StateWritten:
        """Takes back a person's value that the pipeline cannot use, and asks again. Returns the write that it took back."""
        if self.review:
            raise Denied(409, f"the session is paused for review of {self.review.field}", {"review": self.review.id})
        if (write := self.latest.get(field)) is None or write.how not in ("approved", "edited"):
            raise Denied(409, f"{field} holds no value that a person decided on")
        del self.latest[field]
        self._pause(review_id, field, f"The pipeline cannot use this value: {reason}", write.value, time)
        return write

    def backing(self) -> Iterator[Observation]:
        """Committed facts and analyses, as things that can back a figure. Their values only: a draft backs nothing."""
        for name, value in self.committed.items():
            write = self.latest[name]
            decided = write.how != "written"
            stated = [
                {str(claim.metric or "value"): claim.spelled(), "year": claim.members.get("year")}
                for claim in claims(value, name)
                if claim.value is not None and (claim.has_lineage or decided) and len(claim.spelled()) <= 40
            ]
            span = Facts(write.span_id or "", name, write.time, write.time, tool=f"state:{name}")
            yield Observation(Index.vouched(stated, span, write.trace_id or ""), write.agent)

    def _pause(self, id: str, field: str, reason: str, value: Any, time: int) -> None:
        self.review = Pending(
            id=id, field=field, reason=reason, opened=time, value=value, attempts=self.attempts.get(field, [])
        )
        self.events.append(Reviewed(time=time, review=id, field=field, status="open"))

    def _give_up(self, gap: StateWritten) -> None:
        """A value that was committed earlier outlasts a failed attempt to replace it."""
        if gap.field in self.committed:
            self.attempts.pop(gap.field, None)
        else:
            self._settle(gap)

    def _settle(self, write: StateWritten) -> None:
        self.version = write.version = self.version + 1
        self.latest[write.field] = write
        self.rejected = [name for name in self.rejected if name != write.field]
        self.attempts.pop(write.field, None)
        self.events.append(write)
