"""All that is stored of one session, in a form that can cross to a worker process."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from collector.services.evidence import NOTHING, Gathered, NoSpans
from collector.services.sidecar import Sidecar
from collector.store import journal
from processors.evidence.view import Evidence
from processors.gateway.state import State
from processors.profiles import Profile
from processors.runs.events import Event
from processors.runs.turns import Run


@dataclass
class History:
    session: str
    gathered: Gathered
    journal: list[bytes]
    profile: Profile
    state: State | None

    @classmethod
    async def load(cls, sidecar: Sidecar, session: str) -> History:
        state, _ = await sidecar.store.states.load(session)
        events = await sidecar.store.journal.read(session) + (
            await sidecar.store.states.history(session) if state else []
        )
        try:
            gathered = await sidecar.gatherer.now(session)
        except NoSpans:
            if not (events or state):
                raise
            gathered = NOTHING
        return cls(session, gathered, events, sidecar.config.rules.profile(), state)

    @property
    def size(self) -> int:
        return self.gathered.size + sum(map(len, self.journal))

    @cached_property
    def events(self) -> list[Event]:
        return journal.decode(self.journal)

    @cached_property
    def run(self) -> Run:
        traces = self.gathered.traces()
        allowed = self.state.workflow.allowed_tools if self.state else None
        return Run(traces, Evidence(traces, self.profile, complete=self.gathered.complete, allowed=allowed))
