"""Puts a scan's false runs into a running sidecar. Nothing that the sidecar has is replaced, so its labels are safe."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from collector import otlp
from collector.logs import without_secrets
from groundwire import GroundwireError
from groundwire._errors import Problem
from groundwire._http import Api, segment
from groundwire._wire import INTERCEPTED, MAX_ID_LENGTH, ReconcileRequest
from processors.runs.events import Reconciled

Imported: TypeAlias = Literal["added", "present", "left_out"]
"""What became of a false run. One that the sidecar had already caught is `present`."""

_TAKEN = "the sidecar has the session without this finding; delete the session there, and its labels, to import it anew"
_TOO_LARGE = f"the session is over {otlp.MAX_REQUEST >> 20} MiB"
_TOO_MANY = "the sidecar keeps only a session's latest answers"
_OF_ONE_SESSION = (400, 409, 413, 422)
"""Refusals after which the next session may still be taken."""


class FalseRun(NamedTuple):
    event: Reconciled
    entry: dict[str, Any]
    """Its entry in the scan's report, which gains `imported`."""


class FalseSession(NamedTuple):
    id: str
    trace_ids: list[str]
    runs: list[FalseRun]
    export: Callable[[str], dict[str, Any]]
    """Is given the id under which the session is to be stored."""


class Importer:
    def __init__(self, url: str | None) -> None:
        """Raises now if the sidecar is away or wants a token, so that no scan is wasted."""
        self._api, self._results, self._reasons = Api(url), Counter[Imported](), Counter[str]()
        self._api.call("GET", "/v1/info")
        self.failure: str | None = None
        """Why the sidecar stopped taking sessions. The rest are left out, so that the scan's report is still given."""

    def put(self, session: FalseSession) -> None:
        id, before, after, reason = session.id, list[str](), list[str](), self.failure
        try:
            if not self.failure:
                id, before = self._place(session)
                is_whole = not Counter(_answer(run.event.request) for run in session.runs) - Counter(before)
                reason = None if is_whole else self._post(session.export(id))
                after = before if is_whole or reason else self._caught(id)
        except GroundwireError as error:
            status = error.members["status"] if isinstance(error, Problem) else None
            reason, after = _TAKEN if status == 409 else str(error), before
            self.failure = None if status in _OF_ONE_SESSION else reason
        had, has = Counter(before), Counter(after)
        for run in sorted(session.runs, key=lambda run: -run.event.time):
            answer = _answer(run.event.request)
            result: Imported = "present" if had[answer] > 0 else "added" if has[answer] > 0 else "left_out"
            had[answer], has[answer] = had[answer] - 1, has[answer] - 1
            self._results[result] += 1
            if result == "left_out":
                self._reasons[reason or _TOO_MANY] += 1
                run.entry["imported"] = {"result": result, "reason": reason or _TOO_MANY}
            else:
                link = f"{self._page}#/sessions/{segment(id)}"
                run.entry["imported"] = {"result": result, "session_id": id, "link": link}

    def report(self) -> dict[str, Any]:
        counts = {result: self._results[result] for result in get_args(Imported)}
        return counts | {"reasons": dict(self._reasons.most_common()), "page": self._page}

    @property
    def _page(self) -> str:
        return f"{without_secrets(self._api.url)}/"

    def _place(self, session: FalseSession) -> tuple[str, list[str]]:
        """The id for this session, and the caught answers that the sidecar has under that id.

        Today's `chats.jsonl:3` is not yesterday's. A session whose id is taken by other runs gets an ending of its own.
        """
        ending = f"~{min(session.runs, key=lambda run: run.event.time).entry['trace_id'][-8:]}"
        free, own = list[str](), {_answer(run.event.request) for run in session.runs}
        for id in (session.id, other := session.id[: MAX_ID_LENGTH - len(ending)] + ending):
            there = self._get(f"/v1/sessions/{segment(id)}")
            caught = self._caught(id) if there else []
            if own.intersection(caught) or (there and set(there["trace_ids"]).intersection(session.trace_ids)):
                return id, caught
            free += [id] * (there is None)
        return next(iter(free), other), []

    def _caught(self, session: str) -> list[str]:
        listed = self._get(f"/v1/sessions/{segment(session)}/verdicts")
        return [
            _answer(one["request"])
            for one in (listed["verdicts"] if listed else ())
            if any(one["verdict"]["counts"][status] for status in INTERCEPTED)
        ]

    def _get(self, path: str) -> Any:
        """None for 404."""
        try:
            return self._api.call("GET", path)
        except Problem as problem:
            if problem.members["status"] != 404:
                raise
        return None

    def _post(self, export: dict[str, Any]) -> str | None:
        """Why the session was not sent, or None."""
        if len(body := json.dumps(export, separators=(",", ":")).encode()) > otlp.MAX_REQUEST:
            return _TOO_LARGE
        self._api.call("POST", "/v1/imports", body)
        return None


def _answer(request: dict[str, Any]) -> str:
    """In one spelling, under whichever member the answer was sent."""
    return json.dumps(ReconcileRequest.model_validate(request).submitted, sort_keys=True)
