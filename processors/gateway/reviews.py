"""What a person is shown in order to decide. It is a copy, so that it outlasts the evidence."""

from __future__ import annotations

import json
from typing import Any

from processors.evidence.view import Evidence
from processors.gateway.state import Pending, State
from processors.spans.times import rfc3339

_CALLS, _LONGEST = 200, 4_000


def dossier(session: str, state: State, review: Pending, evidence: Evidence) -> dict[str, Any]:
    workflow, agent = state.workflow, state.owner(review.field)
    roles = [
        {
            "agent": name,
            "saw": state.view(name)["fields"],
            "produced": {field: value for field, value in state.fields.items() if state.owner(field) == name},
        }
        for name in dict.fromkeys([*workflow.agents, agent])
    ]
    calls = [
        {"tool": seen.tool, "agent": seen.agent, "standing": seen.standing}
        | {"arguments": _short(seen.arguments), "result": _short(seen.result)}
        for seen in evidence.observations[-_CALLS:]
    ]
    return {
        "id": review.id,
        "session_id": session,
        "field": review.field,
        "agent": agent,
        "status": "open",
        "reason": review.reason,
        "opened": rfc3339(review.opened),
        "value": review.value,
        "schema": workflow.fields[review.field].json_schema,
        "state": state.fields,
        "attempts": [attempt.model_dump(include={"value", "layer", "errors"}) for attempt in review.attempts],
        "roles": roles,
        "observations": calls,
    }


def _short(value: Any) -> Any:
    text = json.dumps(value, ensure_ascii=False)
    return value if len(text) <= _LONGEST and "NaN" not in text and "Infinity" not in text else text[:_LONGEST] + "…"
