"""The audit's checks that need a workflow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from processors.audit.faults import Fault
from processors.gateway.workflow import Workflow
from processors.runs.events import Event, StateRead, StateWritten
from processors.runs.turns import Run


def audit(run: Run, events: Sequence[Event], workflow: Workflow) -> Iterator[Fault]:
    yield from _stale_inputs(events, workflow)
    for seen in run.evidence.observations:
        if seen.rule == "forbidden":
            reason = f"{seen.agent} called {seen.tool}, which is not on its list, so the output is no evidence."
            yield Fault("forbidden_tool", seen.agent, [seen.span_id], reason)


def _stale_inputs(events: Sequence[Event], workflow: Workflow) -> Iterator[Fault]:
    """A write whose input changed after it was read: before the write landed, or later with no write to follow it."""
    writes = [event for event in events if isinstance(event, StateWritten)]
    standing, last_read = {write.field: write.version for write in writes}, dict[str, int]()
    for event in events:
        if isinstance(event, StateRead):
            last_read[event.agent] = event.version
        if not isinstance(event, StateWritten) or event.how != "written":
            continue
        seen = last_read.get(event.agent) if event.based_on is None else event.based_on
        for change in writes if seen is not None else ():
            # In a loop of draft and critique, each one's next version is the other's doing.
            outdated = standing[event.field] == event.version and event.field not in workflow.role(change.agent).reads
            is_input = change.field in workflow.role(event.agent).reads and change.agent != event.agent
            if is_input and change.version > (seen or 0) and (change.version < event.version or outdated):
                reason = f"{event.agent} wrote {event.field} from version {seen}, "
                reason += f"but {change.field} changed in version {change.version}."
                yield Fault("stale_input", event.agent, [w.span_id for w in (event, change) if w.span_id], reason)
                break
