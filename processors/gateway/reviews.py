"""What a person is shown in order to decide. It is a copy, so that it outlasts the evidence."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from processors.evidence.view import Evidence
from processors.gateway.claims import claims
from processors.gateway.state import Pending, State
from processors.runs.events import Event, StateRead, StateWritten
from processors.runs.turns import wording
from processors.spans.times import rfc3339
from processors.text import urls

_CALLS, _LONGEST, _SOURCES = 200, 4_000, 20
_DECIDED = {"approve": "approved", "edit": "edited", "reject": "rejected"}


def dossier(
    session: str, state: State, review: Pending, evidence: Evidence, history: Sequence[Event]
) -> dict[str, Any]:
    workflow, agent = state.workflow, state.owner(review.field)
    reads = {event.agent: event for event in history if isinstance(event, StateRead)}
    roles = [
        {
            "agent": name,
            "saw": _seen(reads[name], state, history) if name in reads else None,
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
        "sources": list(islice(_sources(review, evidence), _SOURCES)),
    }


def is_behind(review: dict[str, Any], write: StateWritten) -> bool:
    """Whether this review's decision made the write. A rejection may have the same version, and writes no value."""
    return review["status"] in ("approve", "edit") and review["version"] == write.version


def sent_back(earlier: dict[str, Any], successor: dict[str, Any], reason: str) -> dict[str, Any]:
    """The earlier review, once the pipeline has refused the value that was decided there."""
    about = {"review": successor["id"], "time": successor["opened"], "reason": reason, "value": earlier["committed"]}
    return earlier | {"committed": None, "sent_back": about}


def decision_of(review: dict[str, Any]) -> str:
    """Such as "Sam rejected the value"."""
    return f"{review.get('reviewer') or 'somebody'} {_DECIDED[review['status']]} the value"


def _seen(read: StateRead, state: State, history: Sequence[Event]) -> dict[str, Any]:
    """At its latest read, whatever has been written since."""
    then = state if read.version == state.version else state.as_of(read.version, history)
    return {name: value for name, value in then.fields.items() if name in read.fields}


def _sources(review: Pending, evidence: Evidence) -> Iterator[dict[str, Any]]:
    """What the tools returned for each page that the step cited, uncut."""
    proposed = [review.value, *(attempt.value for attempt in review.attempts)]
    cited = (str(url) for claim in claims(proposed, "") if (url := claim.members.get("source_url")))
    for url in dict.fromkeys(cited):
        for record in evidence.at_page(urls.page(url))[-1:]:
            yield {"url": url, "tool": record.call.tool, "text": wording(record.content)}


def _short(value: Any) -> Any:
    text = json.dumps(value, ensure_ascii=False)
    return value if len(text) <= _LONGEST and "NaN" not in text and "Infinity" not in text else text[:_LONGEST] + "…"
