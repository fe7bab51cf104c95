"""Watches runs after the fact: those in a Phoenix project, or in recordings."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from collector.config import Config
from collector.forward.notices import annotation
from collector.ingest.chain import Chain, Part
from collector.reader.offline import OfflineReader
from collector.recordings import folders
from collector.recordings.chats import ChatPart
from collector.recordings.export import resource_spans
from collector.recordings.importer import FalseRun, FalseSession
from collector.recordings.phoenix import Phoenix
from collector.recordings.phoenix_spans import restore_roots
from collector.recordings.reader import MEMBER, Exported, parts, read_spans
from collector.recordings.spool import Spool
from collector.store.traces import Origin
from groundwire._wire import Source
from processors.evidence.catalog import IndexedTrace
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.reading.question import Question
from processors.reading.replies import Reading
from processors.reconcile import BadAnswer
from processors.reconcile.watching import Watched, answer_of, watch
from processors.release.survey import Skipped, Survey, Whence
from processors.rules.quieting import unmatched
from processors.runs.answers import Answer
from processors.runs.events import Event, Reconciled
from processors.spans import sessions


class _Provenance(NamedTuple):
    """What is known of a trace besides its spans."""

    origin: Origin
    file: str | None = None
    line: int | None = None
    is_timed: bool = True
    spoke: int = 0


class _Run(NamedTuple):
    session: str
    trace_id: str
    answer: Answer
    traces: list[IndexedTrace]
    """All of its session's."""
    watch: Callable[[Reading | None, int], Watched]
    evidence: Callable[[], Evidence]
    """Its session's, which is built once and only if it is needed."""

    def watched(self, reading: Reading | None, reader_tokens: int) -> Watched | None:
        try:
            return None if self.answer.value is None else self.watch(reading, reader_tokens)
        except BadAnswer:
            return None

    def call_of(self, source: Source) -> Observation | None:
        wanted = source.trace_id, source.message or source.span_id
        return next(
            (seen for seen in self.evidence().observations if (seen.trace_id, seen.span.span_id) == wanted), None
        )


class Scan:
    def __init__(
        self,
        config: Config,
        phoenix: Phoenix | None,
        strict: bool | None = None,
        annotate: bool = False,
        reader: OfflineReader | None = None,
        keeps_verdicts: bool = False,
    ) -> None:
        """`keeps_verdicts` is for `false_sessions`."""
        self._annotate, self._reader, self._reading = annotate, reader, deque[tuple[_Run, Watched, Future[Reading]]]()
        self._chain, self._phoenix = Chain(config.processors), phoenix
        self._profile = config.rules.profile({"strict": strict})
        self._spool, self._exports, self.survey = Spool(), dict[str, Exported](), Survey(annotate)
        self.survey.turned_down = sorted(self._profile.rules)
        self._tools, self._services = set[str](), set[str]()
        """Those of the runs so far, if the config turns a rule down."""
        self._began, self._provenance = time.time_ns(), dict[str, _Provenance]()
        self._keeps_verdicts, self._false = keeps_verdicts, dict[str, tuple[list[str], list[FalseRun]]]()
        """By session: the ids of its traces, and its false runs."""

    def read_files(self, paths: Sequence[Path]) -> Iterator[int]:
        """Yields how many spans have been read, as does `read_phoenix`."""
        self.survey.other_files = [path.name for path in folders.others(paths)]
        for path, name in folders.recordings(paths).items():
            for read, invalid, export in parts(path, self._chain, short_name=name):
                self._spool.add(read)
                self._note_provenance(read, str(path))
                self.survey.invalid_spans += invalid
                self._exports |= {export.session_id: export} if export else {}
                yield self._spool.spans

    def read_phoenix(self, since: datetime) -> Iterator[int]:
        if self._phoenix is None:
            return
        for page in self._phoenix.pages(start_time=since.isoformat()):
            read, invalid = read_spans(page, self._chain)
            self._spool.add(read)
            self.survey.invalid_spans += invalid
            yield self._spool.spans
        # A trace that has no root may have begun before the window, with some of its evidence.
        self._fetch([trace.id for trace in self._spool.all() if not trace.has_root])

    def sessions(self) -> dict[str, list[str]]:
        return self._spool.sessions()

    def estimate(self, session: str, trace_ids: list[str], budget: int) -> list[int]:
        """The tokens of each question that checking this session would put to a reader."""
        found = (run.watched(None, budget) for run in self._runs(session, trace_ids)[0])
        return [one.judged.question.tokens for one in found if one and isinstance(one.judged.question, Question)]

    def check(self, session: str, trace_ids: list[str]) -> None:
        """With a reader, the latest few runs are still being read until `finish`."""
        runs, skipped = self._runs(session, trace_ids)
        self.survey.skipped.update(skipped)
        if runs and self._profile.rules:
            self._tools.update(seen.source().tool for one in runs[0].evidence().sources for seen in one.observations)
            self._services.update(trace.service for trace in runs[0].traces if trace.service)
        for run in runs:
            found = run.watched(None, self._reader.settings.max_tokens if self._reader else 0)
            if found is None:
                self.survey.no_answer += 1
            elif self._reader and found.judged.question:
                self._reading.append((run, found, self._reader.start(found.judged.question)))
                self._await_readings(leaving=self._reader.settings.concurrency)
            else:
                self._add(run, found)

    def finish(self) -> None:
        self._await_readings(leaving=0)
        self.survey.unmatched = list(unmatched(self._profile.rules, self._tools, self._services))

    def _await_readings(self, leaving: int) -> None:
        while len(self._reading) > leaving:
            run, found, pending = self._reading.popleft()
            unchanged = found.judged.unchanged_by(reading := pending.result())
            self._add(run, found._replace(judged=unchanged) if unchanged else run.watched(reading, 0) or found, reading)

    def false_sessions(self) -> list[FalseSession]:
        """A session's spans stay on disk until it is exported, so that must be before `close`."""
        return [FalseSession(id, ids, runs, partial(self._export, id)) for id, (ids, runs) in self._false.items()]

    def _export(self, session: str, under: str, runs: list[FalseRun]) -> dict[str, Any]:
        """As a sidecar would export the session if its id were `under`, with a verdict for each of `runs`."""
        (ids, _), source = self._false[session], self._exports.get(session) or Exported(session_id=session)
        events: list[Event] = [one for one in source.events if not isinstance(one, Reconciled)]
        events += (run.event.model_copy(update={"request": run.event.request | {"session_id": under}}) for run in runs)
        own = Exported(session_id=under, complete=self._is_complete(session, ids), events=events, state=source.state)
        spans = [resource_spans(trace, self._provenance_of(trace.id).origin, under) for trace in self._traces(ids)]
        return {"resourceSpans": spans, MEMBER: own.model_dump(by_alias=True)}

    def _add(self, run: _Run, found: Watched, reading: Reading | None = None) -> None:
        judged, span, whence = found.judged, run.answer.span, self._whence(run)
        own = next(trace for trace in run.traces if trace.id == run.trace_id)
        agents = [own.agent_name(one) for one in own if one.kind == "agent"]
        entry = self.survey.add(whence, judged.asked, judged.verdict, agents, run.call_of)
        if entry and self._annotate and self._phoenix:
            note = annotation(judged.verdict, span.span_id)
            self.survey.annotated(entry, *self._phoenix.annotate(run.session, run.trace_id, note))
        if entry and self._keeps_verdicts:
            state = export.state if (export := self._exports.get(run.session)) else None
            event = judged.recorded(max(span.end, found.horizon), found.horizon, state, reading, watched=True)
            _, runs = self._false.setdefault(run.session, ([trace.id for trace in run.traces], []))
            runs.append(FalseRun(event, entry))

    def _whence(self, run: _Run) -> Whence:
        span, (_, file, line, is_timed, _) = run.answer.span, self._provenance_of(run.trace_id)
        link = self._phoenix.link("trace", run.trace_id) if self._phoenix else None
        ended = span.end if is_timed and span.end else None
        return Whence(run.session, run.trace_id, span.span_id, run.answer.agent, ended, file, line, link)

    def _note_provenance(self, read: Sequence[Part], file: str) -> None:
        for part in (part for part in read if part.facts):
            if (known := self._provenance.get(part.trace_id)) is None or part.spoke > known.spoke:
                line, is_timed = (part.line, part.is_timed) if isinstance(part, ChatPart) else (None, True)
                self._provenance[part.trace_id] = _Provenance(part.origin(), file, line, is_timed, part.spoke)

    def _provenance_of(self, trace_id: str) -> _Provenance:
        return self._provenance.get(trace_id) or _Provenance(
            Origin(project=self._phoenix.name if self._phoenix else None)
        )

    def _is_complete(self, session: str, trace_ids: Iterable[str]) -> bool:
        export = self._exports.get(session)
        return self._spool.damaged.isdisjoint(trace_ids) and (not export or export.complete)

    def _runs(self, session: str, trace_ids: list[str]) -> tuple[list[_Run], list[Skipped]]:
        """The session's runs, and why each of its other traces is none."""
        traces, export = self._traces(trace_ids), self._exports.get(session)
        answers, skipped = dict[str, Answer](), list[Skipped]()
        for trace in traces:
            has_ended = trace.has_root or sessions.has_remote_root(trace)
            if has_ended and (answer := answer_of(trace, self._profile)):
                answers[trace.id] = answer
            else:
                is_of_a_run = bool(trace.heard) or any(span.kind != "other" for span in trace)
                skipped.append("unfinished" if is_of_a_run and not has_ended else "not_runs")
        if answers and self._phoenix and session not in trace_ids:
            # Turns from before the window are not checked, but they are evidence for those in it.
            self._fetch(earlier := [id for id in self._phoenix.trace_ids(session) if id not in trace_ids])
            traces += self._traces(earlier)
        complete = self._is_complete(session, (trace.id for trace in traces))
        state = export.state if export else None
        evidence = cache(partial(Evidence, traces, self._profile, complete=True))
        return [
            _Run(
                session, id, one, traces, partial(watch, one, session, traces, self._profile, complete, state), evidence
            )
            for id, one in answers.items()
        ], skipped

    def close(self) -> None:
        self._spool.close()

    def _traces(self, ids: Iterable[str]) -> list[IndexedTrace]:
        traces = list(self._spool.traces(ids))
        for trace in traces if self._phoenix else ():
            restore_roots(trace, self._began)
        return traces

    def _fetch(self, ids: Sequence[str]) -> None:
        """Replaces what is here of these traces with all that Phoenix has of them."""
        self._spool.remove(ids)
        for page in self._phoenix.traces(ids) if self._phoenix else ():
            self._spool.add(read_spans(page, self._chain)[0])
