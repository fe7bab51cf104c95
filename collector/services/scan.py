"""Watches runs after the fact: those in a Phoenix project, or in recordings."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from collector.config import Config
from collector.forward.notices import annotation
from collector.ingest.chain import Chain
from collector.reader.offline import OfflineReader
from collector.recordings.files import BadFile
from collector.recordings.phoenix import Phoenix
from collector.recordings.phoenix_spans import restore_roots
from collector.recordings.reader import Exported, parts, read_spans
from collector.recordings.spool import Spool
from processors.evidence.catalog import IndexedTrace
from processors.reading.question import Question
from processors.reading.replies import Reading
from processors.reconcile import BadAnswer, Judged
from processors.reconcile.watching import Watched, answer_of, watch
from processors.release.survey import Skipped, Survey
from processors.runs.answers import Answer
from processors.spans import sessions

_RECORDINGS = (".json", ".jsonl", ".ndjson", ".gz")


class _Run(NamedTuple):
    session: str
    trace_id: str
    answer: Answer
    watch: Callable[[Reading | None, int], Watched]

    def watched(self, reading: Reading | None, reader_tokens: int) -> Judged | None:
        try:
            return None if self.answer.value is None else self.watch(reading, reader_tokens).judged
        except BadAnswer:
            return None


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif inside := sorted(
            one for one in path.rglob("[!.]*") if one.name.lower().endswith(_RECORDINGS) and one.is_file()
        ):
            yield from inside
        else:
            raise BadFile(f"{path}: it has no file that ends in {', '.join(_RECORDINGS)}")


class Scan:
    def __init__(
        self,
        config: Config,
        phoenix: Phoenix | None,
        strict: bool | None = None,
        annotate: bool = False,
        reader: OfflineReader | None = None,
    ) -> None:
        self._annotate, self._reader, self._reading = annotate, reader, deque[tuple[_Run, Judged, Future[Reading]]]()
        self._chain, self._phoenix = Chain(config.processors), phoenix
        self._profile = config.rules.profile({"strict": strict})
        self._spool, self._exports, self.survey = Spool(), dict[str, Exported](), Survey(annotate)
        self._began = time.time_ns()

    def read_files(self, paths: Sequence[Path]) -> Iterator[int]:
        """Yields how many spans have been read, as does `read_phoenix`."""
        for read, invalid, export in (found for path in _files(paths) for found in parts(path, self._chain)):
            self._spool.add(read)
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
        return [one.question.tokens for one in found if one and isinstance(one.question, Question)]

    def check(self, session: str, trace_ids: list[str]) -> None:
        """With a reader, the latest few runs are still being read until `finish`."""
        runs, skipped = self._runs(session, trace_ids)
        self.survey.skipped.update(skipped)
        for run in runs:
            judged = run.watched(None, self._reader.settings.max_tokens if self._reader else 0)
            if judged is None:
                self.survey.no_answer += 1
            elif self._reader and judged.question:
                self._reading.append((run, judged, self._reader.start(judged.question)))
                self.finish(leaving=self._reader.settings.concurrency)
            else:
                self._add(run, judged)

    def finish(self, leaving: int = 0) -> None:
        while len(self._reading) > leaving:
            run, judged, pending = self._reading.popleft()
            reading = pending.result()
            self._add(run, judged.unchanged_by(reading) or run.watched(reading, 0) or judged)

    def _add(self, run: _Run, judged: Judged) -> None:
        answer = run.answer._replace(value=judged.asked.answer)
        if self.survey.add(run.session, run.trace_id, answer, judged.verdict) and self._annotate and self._phoenix:
            note = annotation(judged.verdict, answer.span.span_id)
            self.survey.annotated(self._phoenix.annotate(run.session, run.trace_id, note))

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
        complete = self._spool.damaged.isdisjoint(trace.id for trace in traces) and (not export or export.complete)
        state = export.state if export else None
        return [
            _Run(session, id, answer, partial(watch, answer, session, traces, self._profile, complete, state))
            for id, answer in answers.items()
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
