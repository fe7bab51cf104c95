"""The limits on calling a reader, on a clock that moves only when all work is waiting."""

import asyncio
from types import SimpleNamespace

import pytest

from collector.config import sections
from collector.reader import asking
from collector.reader.asking import Asker, Completion
from groundwire._wire import Tokens
from processors.reading.question import Question


@pytest.fixture
def run(monkeypatch):
    def skip(seconds):
        now[0] += seconds
        return []

    now, loop = [0.0], asyncio.SelectorEventLoop()
    loop.time, loop._selector.select = lambda: now[0], skip
    monkeypatch.setattr(asking, "time", SimpleNamespace(monotonic=loop.time))
    yield loop.run_until_complete
    loop.close()


class Slow:
    """Replies after some seconds, and takes a second to hang up."""

    def __init__(self, seconds):
        self.seconds, self.calls, self.now, self.peak = seconds, 0, 0, 0

    async def complete(self, _):
        self.calls, self.now, self.peak = self.calls + 1, self.now + 1, max(self.peak, self.now + 1)
        try:
            await asyncio.sleep(self.seconds)
        except asyncio.CancelledError:
            await asyncio.sleep(1)
            raise
        finally:
            self.now -= 1
        return Completion('{"faults": []}', Tokens())


async def burst(asker, count, seconds, is_watching=False):
    return await asyncio.gather(*(asker.read(Question("?"), seconds, is_watching) for _ in range(count)))


@pytest.mark.parametrize(("is_watching", "peak"), [(False, 8), (True, 4)])
def test_calls_at_once_are_bounded(run, is_watching, peak):
    readings = run(burst(Asker(sections.Reader(), endpoint := Slow(1)), 20, 15, is_watching))
    assert ({one.status for one in readings}, endpoint.peak) == ({"read"}, peak)


def test_a_hung_model_opens_the_breaker_however_long_hanging_up_takes(run):
    asker = Asker(sections.Reader(), endpoint := Slow(3600))
    reasons = [run(burst(asker, 1, 15))[0].reason for _ in range(6)]
    assert (reasons[0], endpoint.calls) == ("it did not reply within 15 s", 5)


def test_a_burst_does_not_open_the_breaker_on_a_model_that_is_well(run):
    asker = Asker(sections.Reader(), Slow(4))
    assert [one.status for one in run(burst(asker, 40, 15))].count("read") == 24
    assert run(burst(asker, 1, 15))[0].status == "read"
