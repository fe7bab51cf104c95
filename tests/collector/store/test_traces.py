import asyncio

from collector.config import sections
from collector.store.connection import Connection
from collector.store.traces import Totals, Traces
from groundwire.plugin import Facts


def test_two_replicas_that_count_one_trace_leave_no_key_without_expiry(start):
    async def run():
        traces = Traces(connection := Connection(redis.url), sections.Store(), None)
        await connection.run([traces.write("trace", [], [Facts("1", "step", 1, 2)])])
        [stored] = await traces.load(["trace"])
        await connection.run([traces.counted(stored, [], Totals(), again_at) for again_at in (None, 1)])
        await connection.close()

    redis = start.redis()
    asyncio.run(run())
    assert [key for key in redis.client.keys("*") if redis.client.pttl(key) == -1] == []
