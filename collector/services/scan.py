"""Watches runs after the fact: those in a Phoenix project, or in recordings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from collector.config import Config
from collector.forward.notices import annotation
from collector.ingest.chain import Chain
from collector.recordings import reader
from collector.recordings.phoenix import Phoenix
from collector.recordings.spool import Spool
from processors.reconcile import BadAnswer
from processors.reconcile.watching import answer_of, watch
from processors.release.survey import Survey
from processors.spans import sessions

_AT_ONCE = 40
"""Trace ids in one query."""


class Scan:
    def __init__(self, config: Config, phoenix: Phoenix | None, strict: bool | None = None) -> None:
        self._chain, self._phoenix = Chain(config.processors), phoenix
        self._profile = config.rules.profile({"strict": strict})
        self._spool, self._exports, self.survey = Spool(), dict[str, reader.Exported](), Survey()

    def read_files(self, paths: Sequence[Path]) -> Iterator[int]:
        """Yields how many spans have been read, as does `read_phoenix`."""
        for parts, _, export in (found for path in paths for found in reader.parts(path, self._chain)):
            self._spool.add(parts)
            self._exports |= {export.session_id: export} if export else {}
            yield self._spool.spans

    def read_phoenix(self, since: datetime) -> Iterator[int]:
        for page in self._phoenix.pages(start_time=since.isoformat()) if self._phoenix else ():
            self._spool.add(self._chain.read(page, {})[0])
            yield self._spool.spans

    def sessions(self) -> dict[str, list[str]]:
        return self._spool.sessions()

    def check(self, session: str, trace_ids: list[str], annotate: bool) -> None:
        traces, export = list(self._spool.traces(trace_ids)), self._exports.get(session)
        ended = [trace for trace in traces if trace.has_root or sessions.has_remote_root(trace)]
        answers = {trace.id: answer for trace in ended if (answer := answer_of(trace, self._profile))}
        if answers and session not in trace_ids:
            traces = list(self._spool.traces({*trace_ids, *self._earlier(session, {trace.id for trace in ended})}))
        complete = self._spool.damaged.isdisjoint(trace.id for trace in traces) and (not export or export.complete)
        for trace_id, answer in answers.items():
            try:
                found = answer.value is not None and watch(
                    answer, session, traces, self._profile, complete, export.state if export else None
                )
            except BadAnswer:
                found = False
            if not found:
                self.survey.no_answer += 1
            elif self.survey.add(session, trace_id, answer, found.verdict) and annotate and self._phoenix:
                self._phoenix.annotate(session, trace_id, annotation(found.verdict, answer.span.span_id))

    def close(self) -> None:
        self._spool.close()

    def _earlier(self, session: str, whole: set[str]) -> list[str]:
        """Turns from before the window are not checked, but they are evidence for those in it."""
        if self._phoenix is None:
            return []
        ids = [id for id in self._phoenix.trace_ids(session) or () if id not in whole]
        for first in range(0, len(ids), _AT_ONCE):
            for page in self._phoenix.pages(trace_id=ids[first : first + _AT_ONCE]):
                self._spool.add(self._chain.read(page, {})[0])
        return ids
