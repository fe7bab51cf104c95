"""Puts a scan's false runs into a running sidecar. Nothing that the sidecar has is replaced, so its labels are safe."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from collector import otlp
from collector.logs import without_secrets
from collector.store.journal import MOST_VERDICTS
from groundwire import GroundwireError
from groundwire._errors import Problem
from groundwire._http import Api, segment
from groundwire._wire import INTERCEPTED, MAX_ID_LENGTH, ReconcileRequest
from processors.runs.events import Reconciled

Imported: TypeAlias = Literal["added", "present", "left_out"]
"""What became of a false run. One that the sidecar had already caught is `present`."""

_TAKEN = "the sidecar has its own verdicts or shared state for the session; delete the session there to import it"
_TOO_LARGE = f"the session is over {otlp.MAX_REQUEST >> 20} MiB"
_TOO_MANY = f"the sidecar keeps {MOST_VERDICTS} answers of a session"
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
    export: Callable[[str, list[FalseRun]], dict[str, Any]]
    """Is given the id under which the session is to be stored, and the runs that are to have a verdict."""


class _Stored(NamedTuple):
    """What the sidecar has of a session."""

    trace_ids: Collection[str] = ()
    caught: Collection[str] = ()
    """The answers in which something was caught."""
    verdicts: int = 0


class Importer:
    def __init__(self, url: str | None) -> None:
        """Raises now if the sidecar is away or wants a token, so that no scan is wasted."""
        self._api, self._results, self._reasons = Api(url), Counter[Imported](), Counter[str]()
        self._api.call("GET", "/v1/info")
        self.failure: str | None = None
        """Why the sidecar stopped taking sessions. The rest are left out, so that the scan's report is still given."""

    def put(self, session: FalseSession) -> None:
        runs, reason = sorted(session.runs, key=lambda run: run.event.time), self.failure
        try:
            if not self.failure:
                id, stored = self._place(session)
                runs = self._lacking(runs, id, stored)
                first = max(len(runs) + stored.verdicts - MOST_VERDICTS, 0)  # a further verdict would push one out
                if runs[first:] and not (reason := self._post(session.export(id, runs[first:]), stored)):
                    for run in runs[first:]:
                        self._note(run, "added", id)
                    runs = runs[:first]
        except GroundwireError as error:
            status = error.members["status"] if isinstance(error, Problem) else None
            reason = _TAKEN if status == 409 else str(error)
            self.failure = None if status in _OF_ONE_SESSION else reason
        for run in runs:
            self._results["left_out"] += 1
            self._reasons[reason or _TOO_MANY] += 1
            run.entry["imported"] = {"result": "left_out", "reason": reason or _TOO_MANY}

    def report(self) -> dict[str, Any]:
        counts = {result: self._results[result] for result in get_args(Imported)}
        return counts | {"reasons": dict(self._reasons.most_common()), "page": self._page}

    @property
    def _page(self) -> str:
        return f"{without_secrets(self._api.url)}/"

    def _note(self, run: FalseRun, result: Imported, id: str) -> None:
        self._results[result] += 1
        run.entry["imported"] = {"result": result, "session_id": id, "link": f"{self._page}#/sessions/{segment(id)}"}

    def _place(self, session: FalseSession) -> tuple[str, _Stored]:
        """The id for this session, and what the sidecar has of the session already.

        Today's `chats.jsonl:3` is not yesterday's. A session whose id is taken by other runs gets an ending of its own.
        """
        ending = f"~{min(session.runs, key=lambda run: run.event.time).entry['trace_id'][-8:]}"
        free, own = list[str](), {_answer(run.event.request) for run in session.runs}
        for id in (session.id, other := session.id[: MAX_ID_LENGTH - len(ending)] + ending):
            if (stored := self._stored(id)) is None:
                free.append(id)
            elif own.intersection(stored.caught) or set(stored.trace_ids).intersection(session.trace_ids):
                return id, stored
        return next(iter(free), other), _Stored()

    def _stored(self, id: str) -> _Stored | None:
        path = f"/v1/sessions/{segment(id)}"
        if not ((there := self._api.find(path)) and (listed := self._api.find(f"{path}/verdicts"))):
            return None
        false = (one for one in listed["verdicts"] if any(one["verdict"]["counts"][word] for word in INTERCEPTED))
        return _Stored(there["trace_ids"], [_answer(one["request"]) for one in false], len(listed["verdicts"]))

    def _lacking(self, runs: list[FalseRun], id: str, stored: _Stored) -> list[FalseRun]:
        """The other runs are noted as present. A chat is known by its answer alone, as its trace id moves with its line."""
        lacking, caught = list[FalseRun](), Counter(stored.caught)
        for run in runs:
            answer = _answer(run.event.request)
            if caught[answer] and (run.entry["line"] or run.entry["trace_id"] in stored.trace_ids):
                caught[answer] -= 1
                self._note(run, "present", id)
            else:
                lacking.append(run)
        return lacking

    def _post(self, export: dict[str, Any], stored: _Stored) -> str | None:
        """Why the session was not sent, or None."""
        if len(body := json.dumps(export, separators=(",", ":")).encode()) > otlp.MAX_REQUEST:
            return _TOO_LARGE
        self._api.call("POST", "/v1/imports", body, extend=bool(stored.trace_ids))
        return None


def _answer(request: dict[str, Any]) -> str:
    """In one spelling, under whichever member the answer was sent."""
    return json.dumps(ReconcileRequest.model_validate(request).submitted, sort_keys=True)
