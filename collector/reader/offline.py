"""The reader for commands, which have no event loop and no store."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from anyio.from_thread import BlockingPortal, start_blocking_portal

from collector.config import sections
from collector.reader.asking import Asker
from processors.reading.question import NoQuestion, Question
from processors.reading.replies import Reading

_PATIENCE = 5
"""Times `watch.timeout`. Nothing waits for a command but its user, and a rate limit may take minutes to pass."""


class OfflineReader:
    def __init__(self, asker: Asker, portal: BlockingPortal) -> None:
        self.asker, self.settings, self._portal = asker, asker.settings, portal

    def start(self, question: Question | NoQuestion) -> Future[Reading]:
        return self._portal.start_task_soon(self.asker.read, question, _PATIENCE * self.settings.watch.timeout)


@contextmanager
def opened(settings: sections.Reader | None) -> Iterator[OfflineReader | None]:
    if settings is None:
        yield None
        return
    with start_blocking_portal() as portal:
        asker = Asker(settings)
        yield OfflineReader(asker, portal)
        portal.call(asker.endpoint.close)
