"""Reconcile, 17 nodes against 104 observations, over just fetching them from Redis and parsing their JSON.

python benchmarks/reconcile.py        # needs redis-server on PATH
"""

import asyncio
import json
import statistics
import tempfile
import time

from growth import graph_case

from collector.config import load, sections
from collector.local import redis
from collector.services import indexes
from collector.store import Store
from collector.store.connection import Connection
from processors.profiles import Profile
from processors.reconcile import reconcile


async def main():
    asked, trace = graph_case(1)
    with tempfile.TemporaryDirectory() as folder:
        settings = sections.Store(directory=folder)
        async with redis.running(settings) as url:
            store = Store(Connection(url), load(env={}))
            await store.redis.run([store.traces.write(trace.id, [], list(trace), certain="s")])

            async def fetch():
                return (await store.traces.load([trace.id]))[0].trace()

            async def parse():
                return [(json.loads(span.input), json.loads(span.output)) for span in await fetch()]

            async def judge():
                return reconcile(asked, [await fetch()], Profile(), True, "flushed")

            async def again():
                head = (await store.traces.heads([trace.id]))[trace.id]
                kept = indexes.cached(head) or indexes.indexed((await store.traces.load([trace.id]))[0])
                return reconcile(asked, [kept], Profile(), True, "flushed")

            times = {parse: [], judge: [], again: []}
            for _ in range(200):
                for work, taken in times.items():
                    began = time.perf_counter()
                    await work()
                    taken.append(time.perf_counter() - began)
            await store.redis.close()
    floor, first, indexed = (statistics.median(taken) * 1000 for taken in times.values())
    print(f"fetch and parse {floor:.1f} ms; first call {first / floor:.1f}x; once indexed {indexed / floor:.1f}x")


asyncio.run(main())
