"""Who owns each field of a session's state, who reads it, and what happens when a step fails."""

from __future__ import annotations

from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from groundwire._wire import Name
from processors.gateway.schemas import Schema, violations
from processors.profiles import Names, Strict, unknown

Recovery: TypeAlias = Literal["default", "unavailable", "skip", "escalate"]


class StateField(Strict):
    owner: Name
    json_schema: Schema = Field(default={}, alias="schema")
    default: Any = None
    """Stands in when the owner's recovery is `default`, or its breaker is open."""


class Role(Strict):
    reads: Names = ()
    tools: Names | None = None
    """Names or glob patterns. Left out: any tool."""
    requires: Schema = {}
    """What must hold of the fields that it reads, before it runs and when it writes."""
    timeout_s: float | None = Field(default=None, gt=0)
    retries: int = Field(default=2, ge=0, le=20)
    on_failure: Recovery = "unavailable"
    irreversible: bool = False
    """A person must approve each of its writes."""


class Workflow(Strict):
    fields: dict[Name, StateField] = Field(default={}, max_length=200)
    agents: dict[Name, Role] = Field(default={}, max_length=200)

    def role(self, agent: str) -> Role:
        """An owner that is not declared has the defaults."""
        return self.agents.get(agent) or Role()

    def has(self, agent: str) -> bool:
        return agent in self.agents or any(field.owner == agent for field in self.fields.values())

    @property
    def allowed_tools(self) -> dict[str, tuple[str, ...]]:
        return {agent: role.tools for agent, role in self.agents.items() if role.tools is not None}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for agent, role in self.agents.items():
            for name in role.reads:
                if name not in self.fields:
                    raise ValueError(f"agents.{agent}.reads: {unknown('field', name, self.fields)}")
        for name, field in self.fields.items():
            if field.default is not None and (errors := violations(field.json_schema, field.default, name)):
                raise ValueError(f"fields.{name}.default does not fit its schema: {errors[0]}")
        return self
