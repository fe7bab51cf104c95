"""One step of a workflow: run it with feedback until its value is committed, or it falls back.

The loop is a generator that yields whenever the user's function must run, so the sync and async forms share it.
"""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from groundwire._errors import GroundwireError, Paused, Problem, Rejected
from groundwire._http import Api, segment

_RESUBMISSIONS = 2
_POLL = 0.5
_BREAKER_WAIT = 2

log = logging.getLogger("groundwire")


@dataclass(frozen=True)
class Step:
    """What a step's function is given."""

    agent: str
    state: dict[str, Any]
    """The fields that the agent reads."""
    gaps: dict[str, str]
    """Those of them that a step gave up on, and how."""
    feedback: str | None
    """Why the last attempt was refused, in words fit to hand to the model."""
    attempt: int
    timeout_s: float | None


@dataclass(frozen=True)
class Attempt:
    value: Any
    error: BaseException | None
    where: dict[str, str]
    """The ids of its span."""


Loop = Generator[Step, Attempt, Any]


class Steps:
    def __init__(self, api: Api, path: str, workflow: dict[str, Any], types: dict[str, TypeAdapter[Any]]) -> None:
        self._api, self._path, self.workflow, self._types = api, path, workflow, types

    def loop(self, field: str, again: bool, wait_for_review: float, flush: Callable[[], dict[str, Any]]) -> Loop:
        path, deadline = f"{self._path}/state/{segment(field)}", None
        while True:
            standing = self._api.call("GET", path)
            agent, latest = standing["owner"], standing["latest"]
            settled = latest is not None and not again
            if settled and not (standing["review"] and standing["under_review"]):
                if latest["how"] == "rejected" or (deadline and standing.get("rejected")):
                    raise Rejected(f"a reviewer rejected {field}")
                if self._is_usable(field, latest["value"]):
                    return self._typed(field, latest["value"])
                continue
            if standing["review"]:
                deadline = deadline or time.monotonic() + wait_for_review
                if time.monotonic() >= deadline:
                    raise Paused(standing["review"])
                time.sleep(_POLL)
                again &= not standing["under_review"]
                continue

            seen = self._api.call("GET", f"{self._path}/state", agent=agent)
            if seen["unmet"]:
                raise GroundwireError(f"what {agent} requires does not hold: {' '.join(seen['unmet'])}")
            if not all(self._is_usable(name, value) for name, value in seen["fields"].items()):
                continue
            state = {name: self._typed(name, value) for name, value in seen["fields"].items()}
            timeout = self.workflow["agents"].get(agent, {}).get("timeout_s")
            attempt = None
            if self.admits("agent", agent):
                feedback = "\n".join(standing["errors"]) or None
                attempt = yield Step(agent, state, seen["gaps"], feedback, standing["attempts"] + 1, timeout)
                self.report("agent", agent, failed=attempt.error is not None)
            try:
                again &= self._submit(path, agent, attempt, seen["version"], flush) == "retry"
            except Problem as refused:
                if not refused.members.get("review"):  # otherwise another step paused the session meanwhile
                    raise

    def admits(self, kind: str, name: str) -> bool:
        """A breaker that cannot be asked is closed."""
        reply = self._breaker(f"{kind}/{segment(name)}/admissions")
        return reply is None or bool(reply["admitted"])

    def report(self, kind: str, name: str, *, failed: bool, result: str | None = None) -> None:
        """Never raises: the work has been done, and a caller that retried would do it twice."""
        self._breaker(f"{kind}/{segment(name)}/outcomes", {"failed": failed} | ({"result": result} if result else {}))

    def _breaker(self, path: str, body: Any = None) -> Any:
        try:
            return self._api.call("POST", f"/v1/breakers/{path}", body, timeout=min(self._api.timeout, _BREAKER_WAIT))
        except GroundwireError as error:
            log.warning("A circuit breaker was passed over: %s", error)
            return None

    def _submit(
        self, path: str, agent: str, attempt: Attempt | None, version: int, flush: Callable[[], dict[str, Any]]
    ) -> str:
        """What comes next."""
        if attempt is None or attempt.error is not None:
            reason = (
                f"{type(attempt.error).__name__}: {attempt.error}"[:2000] if attempt else "Its circuit breaker is open."
            )
            failure = {"agent": agent, "reason": reason, "breaker_open": attempt is None}
            failure |= {"span_id": attempt.where.get("span_id")} if attempt else {}
            return str(self._api.call("POST", f"{path}/failures", failure)["next"])
        write = {"agent": agent, "value": to_jsonable_python(attempt.value), "based_on": version, **attempt.where}
        for _ in range(_RESUBMISSIONS):
            try:
                self._api.call("PUT", path, write | flush())
            except Problem as refused:
                if "layer" not in refused.members:
                    raise
                if not refused.members["incomplete"]:
                    return str(refused.members["next"])
                detail = refused.members["detail"]
                if refused.members["no_tool_span"]:  # waiting will not help, but the step calling a tool might
                    failure = {"agent": agent, "reason": detail[:2000], "span_id": attempt.where["span_id"]}
                    return str(self._api.call("POST", f"{path}/failures", failure | {"value": write["value"]})["next"])
            else:
                return "done"
        raise GroundwireError(f"the value could be neither backed nor refuted: {detail}")

    def _is_usable(self, field: str, value: Any) -> bool:
        """A person's value may fit the schema and not the model's own validators. It then goes back to review."""
        try:
            self._typed(field, value)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, [field, *one['loc']]))}: {one['msg']}" for one in error.errors())
            reason = "; ".join(faults)[:2000]
            try:
                self._api.call("POST", f"{self._path}/state/{segment(field)}/objections", {"reason": reason})
            except Problem as refused:
                raise (Paused(review) if (review := refused.members.get("review")) else error) from None
            return False
        return True

    def _typed(self, field: str, value: Any) -> Any:
        return self._types[field].validate_python(value) if field in self._types and value is not None else value


def with_schemas(workflow: dict[str, Any]) -> tuple[dict[str, Any], dict[str, TypeAdapter[Any]]]:
    """The workflow as JSON, and the Python types that stood in it for schemas."""
    fields = workflow.get("fields", {})
    types = {name: TypeAdapter(f["schema"]) for name, f in fields.items() if not isinstance(f.get("schema", {}), dict)}
    written = {name: fields[name] | {"schema": adapter.json_schema()} for name, adapter in types.items()}
    return to_jsonable_python(workflow | {"fields": fields | written}), types


def advance(loop: Loop, attempt: Attempt | None) -> tuple[Step | None, Any]:
    """The next attempt to make, or None and the step's value. `StopIteration` cannot cross to another thread."""
    try:
        return (loop.send(attempt) if attempt else next(loop)), None
    except StopIteration as end:
        return None, end.value
