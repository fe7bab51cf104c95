"""Changes to shared state: read it, judge the change, and commit only if no other replica changed it meanwhile."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from collector.services.evidence import NOTHING, Gathered, NoSpans
from collector.services.sidecar import Sidecar
from collector.store import StoreDown, journal
from collector.store.states import new_review_id, session_of
from collector.store.traces import Origin
from groundwire._wire import FailureRequest, WriteRequest
from processors.evidence.view import Evidence
from processors.gateway import layers, reviews
from processors.gateway.state import Denied, State
from processors.gateway.workflow import Workflow
from processors.metrics import samples
from processors.profiles import Profile
from processors.runs.events import Reviewed, StateRead, StateRefused, StateWritten
from processors.spans.times import rfc3339

_ROUNDS = 200


class Gateway:
    def __init__(self, sidecar: Sidecar, session: str) -> None:
        self._sidecar, self._session, self._states = sidecar, session, sidecar.store.states
        self._began = time.time_ns()

    async def open(self, workflow: Workflow, project: str | None) -> None:
        """Opening a session again is how a pipeline resumes, so its state stays."""
        while True:
            state, revision = await self._states.load(self._session)
            if state and state.workflow == workflow:
                return
            if state and (state.version or state.review):
                raise Denied(409, "the session has state under another workflow; use a new id, or delete the session")
            if await self._states.commit(self._session, State(workflow=workflow, project=project), revision):
                return

    async def state(self) -> State:
        return (await anext(self._attempts()))[0]

    async def read(self, agent: str | None) -> dict[str, Any]:
        state = await self.state()
        view = state.view(agent)
        if agent is not None:
            event = StateRead(time=time.time_ns(), agent=agent, version=view["version"], fields=list(view["fields"]))
            await self._states.note(self._session, event)
            await self._show("read", agent, view["fields"], await self._origin(state))
        return view

    async def write(self, field: str, asked: WriteRequest, size: int) -> tuple[State, layers.Refusal | None]:
        gathered = None
        async for state, revision in self._attempts():
            state.admit(field, asked.agent, asked.if_version)
            if gathered is None:
                gathered, refusal = await self._judge_when_ready(state, field, asked, size)
            else:
                refusal = await self._judge(state, field, asked, gathered, size)
            if refusal and refusal.incomplete:  # not the step's fault, so it uses up no retry
                return state, refusal
            common = {"time": time.time_ns(), "field": field, **asked.model_dump(include={"agent", "value", "span_id"})}
            if refusal:
                state.fail(
                    StateRefused(**common, layer=refusal.layer, errors=refusal.errors), new_review_id(self._session)
                )
            else:
                write = StateWritten(**common, trace_id=asked.trace_id, based_on=asked.based_on)
                state.accept(write, new_review_id(self._session))
            if await self._commit(state, revision):
                break
        with suppress(StoreDown):
            origin = await self._origin(state)
            taken = samples.of_write(asked.agent, refusal.layer if refusal else None)
            await self._sidecar.counting.add_judged(self._session, taken, origin)
            outcome = {"refused": refusal.layer, "errors": refusal.errors} if refusal else {"version": state.version}
            await self._show(f"write {field}", asked.value, outcome, origin)
        return state, refusal

    async def fail(self, field: str, failure: FailureRequest) -> State:
        async for state, revision in self._attempts():
            state.admit(field, failure.agent)
            about = failure.model_dump(include={"agent", "span_id", "value"})
            layer = None if failure.value is None else "lineage"
            event = StateRefused(time=time.time_ns(), field=field, **about, layer=layer, errors=[failure.reason])
            state.fail(event, new_review_id(self._session), failure.breaker_open)
            if await self._commit(state, revision):
                break
        return state

    async def reopen(self, field: str, reason: str) -> State:
        async for state, revision in self._attempts():
            write = state.reopen(field, reason, new_review_id(self._session), time.time_ns())
            review = await self._dossier(state)
            earlier = next(
                (one for one in await self._states.reviews_of(self._session) if reviews.is_behind(one, write)), None
            )
            if earlier:
                review["follows"] = earlier["id"]
                earlier = reviews.sent_back(earlier, review, reason)
            if await self._open_review(state, revision, review, earlier):
                break
        return state

    async def decide(self, review: dict[str, Any], decision: Reviewed, value: Any) -> dict[str, Any]:
        async for state, revision in self._attempts():
            if not state.awaits(decision.review):
                winner = await self._states.review(decision.review)
                who = f": {reviews.decision_of(winner)}" if winner else ""
                raise Denied(409, f"this review has been decided{who}")
            state.decide(decision, value)
            decided = review | decision.model_dump(include={"status", "reviewer", "note"})
            decided |= {"decided": rfc3339(decision.time), "version": state.version}
            decided["committed"] = None if decision.status == "reject" else state.fields.get(decision.field)
            if await self._states.commit(self._session, state, revision, decided):
                break
        with suppress(StoreDown):
            await self._show(f"review {decision.field}", value, decision.status, await self._origin(state))
        return decided

    async def _attempts(self) -> AsyncIterator[tuple[State, int]]:
        """The state afresh, for as long as the caller loses the race to commit."""
        for round in range(_ROUNDS):
            state, revision = await self._states.load(self._session)
            if state is None:
                raise Denied(404, f"session {self._session!r} has no workflow; open it with one")
            yield state, revision
            await asyncio.sleep(random.uniform(0, min(0.002 * 2**round, 0.1)))
        raise Denied(503, "the state keeps changing; try again")

    async def _judge_when_ready(
        self, state: State, field: str, asked: WriteRequest, size: int
    ) -> tuple[Gathered, layers.Refusal | None]:
        refusal = await self._judge(state, field, asked, gathered := NOTHING, size)
        if refusal and refusal.incomplete:
            with suppress(NoSpans):
                async for gathered in self._sidecar.gatherer.gather(self._session, asked):
                    refusal = await self._judge(state, field, asked, gathered, size)
                    if not (refusal and refusal.incomplete):
                        break
        return gathered, refusal

    async def _judge(
        self, state: State, field: str, asked: WriteRequest, gathered: Gathered, size: int
    ) -> layers.Refusal | None:
        profile = self._sidecar.config.rules.profile()
        return await self._sidecar.gatherer.run(8 * size, _check, gathered, state, field, asked, profile)

    async def _commit(self, state: State, revision: int) -> bool:
        if state.review:
            return await self._open_review(state, revision, await self._dossier(state))
        return await self._states.commit(self._session, state, revision)

    async def _dossier(self, state: State) -> dict[str, Any]:
        gathered = NOTHING
        with suppress(NoSpans):
            gathered = await self._sidecar.gatherer.now(self._session)
        profile = self._sidecar.config.rules.profile()
        history = await self._states.history(self._session)
        size = gathered.size + sum(map(len, history))
        return await self._sidecar.workers.run(size, _dossier, self._session, state, gathered, profile, history)

    async def _open_review(
        self, state: State, revision: int, review: dict[str, Any], earlier: dict[str, Any] | None = None
    ) -> bool:
        if committed := await self._states.commit(self._session, state, revision, review, earlier):
            await self._sidecar.publisher.review(review)
        return committed

    async def _origin(self, state: State) -> Origin:
        heads = (await self._sidecar.store.sessions.members(self._session)).heads
        return heads[-1].origin if heads else Origin(project=state.project)

    async def _show(self, what: str, given: Any, outcome: Any, origin: Origin) -> None:
        await self._sidecar.publisher.span(
            f"groundwire.state {what}", self._session, origin, self._began, given, outcome, {}
        )


def for_review(sidecar: Sidecar, review_id: str) -> Gateway:
    return Gateway(sidecar, session_of(review_id))


def _evidence(state: State, gathered: Gathered, profile: Profile) -> Evidence:
    return Evidence(
        traces := gathered.traces(),
        profile,
        complete=gathered.complete and len(traces) == len(gathered.wanted),
        since=gathered.since,
        allowed=state.workflow.allowed_tools,
        earlier_calls=gathered.has_earlier_calls,
    )


def _check(
    gathered: Gathered, state: State, field: str, asked: WriteRequest, profile: Profile
) -> layers.Refusal | None:
    others = {name: value for name, value in state.committed.items() if name != field}
    evidence = _evidence(state, gathered, profile)
    return layers.check(field, state.workflow.fields[field].json_schema, asked.value, others, evidence)


def _dossier(session: str, state: State, gathered: Gathered, profile: Profile, history: list[bytes]) -> dict[str, Any]:
    assert state.review
    return reviews.dossier(session, state, state.review, _evidence(state, gathered, profile), journal.decode(history))
