import asyncio
from contextlib import suppress

from collector.tasks import alongside


def test_work_that_swallows_a_cancellation_still_ends_with_its_block():
    async def stubborn():
        for _ in range(2):
            with suppress(asyncio.CancelledError):
                await asyncio.sleep(3600)
        await asyncio.sleep(3600)

    async def run():
        async with asyncio.timeout(30), alongside(stubborn()) as task:
            await asyncio.sleep(0)
        return task.cancelled()

    assert asyncio.run(run())
