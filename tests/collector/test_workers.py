import asyncio

import pytest

from collector.workers import THREAD_BELOW, Workers
from support.work import wait_for


@pytest.mark.slow
def test_what_an_acknowledgement_waits_for_does_not_wait_for_other_work(tmp_path):
    async def run(workers, gate):
        ways = [workers.run, workers.run, workers.count, lambda _, *work: workers.in_background(*work)]
        busy = [asyncio.create_task(way(THREAD_BELOW, wait_for, gate)) for way in ways]
        await asyncio.sleep(0.1)
        assert await workers.convert(THREAD_BELOW, len, b"abc") == 3 and not any(task.done() for task in busy)
        gate.touch()
        await asyncio.gather(*busy)

    asyncio.run(run(Workers(), tmp_path / "gate"))
