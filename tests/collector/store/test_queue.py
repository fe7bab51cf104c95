"""One shard of the forward queue, on a real Redis."""

import asyncio
import random

import pytest

from collector.store.connection import Connection
from collector.store.overflow import Spilled
from collector.store.queue import Entry, Lease, Queue, encode

ENTRY = Entry(b"spans", "trace", 1)


@pytest.fixture(scope="module")
def redis(start_for_module):
    return start_for_module.redis()


def steps_on(queue, id):
    lease = Lease(0, id.encode(), 0, 0)
    return {
        "put": lambda: queue.put([Spilled(id, 0, "owner", None, 0, 0, encode(ENTRY))]),
        "lease": lambda: queue.lease([0], 0, 1000),
        "remove": lambda: queue.remove([lease]),
        "retry": lambda: queue.retry(lease),
        "release": lambda: queue.release([lease]),
        "bury": lambda: queue.bury(lease, ENTRY, "refused"),
        "revive": lambda: queue.revive(),
        "discard": lambda: queue.discard_dead(),
    }


def assert_keys_expire_after_each(steps, redis):
    """A step is an operation and an entry's id, or `evict` and the part of the shard that Redis drops."""

    async def run():
        queue = Queue(connection := Connection(redis.url), "phoenix")
        try:
            for done, (step, subject) in enumerate(steps, 1):
                if step == "evict":
                    redis.client.delete(*(key for key in queue.keys[0] if key.endswith(subject)))
                else:
                    await steps_on(queue, subject)[step]()
                assert [key for key in queue.keys[0] if redis.client.pttl(key) == -1] == [], steps[:done]
        finally:
            await connection.close()

    redis.client.flushall()
    asyncio.run(run())


def test_an_entry_that_joins_a_dead_letter_expires(redis):
    assert_keys_expire_after_each([("put", "a"), ("bury", "a"), ("put", "b")], redis)


@pytest.mark.parametrize("seed", range(8))
def test_no_order_of_operations_and_evictions_leaves_a_key_without_expiry(redis, seed):
    choices = [(step, id) for step in steps_on(None, "") for id in "ab"] + [("put", "a"), ("put", "b")] * 2
    choices += [("evict", part) for part in ("due", "data", "dead")]
    assert_keys_expire_after_each(random.Random(seed).choices(choices, k=250), redis)


@pytest.mark.parametrize("step", ["lease", "remove"])
def test_a_late_reply_does_not_hide_what_was_queued_meanwhile(redis, monkeypatch, step):
    async def run():
        async def late(commands):
            replies = await send(commands)
            monkeypatch.undo()
            await steps_on(queue, "b")["put"]()
            return replies

        queue = Queue(connection := Connection(redis.url), "phoenix")
        send = connection.run
        monkeypatch.setattr(connection, "run", late)
        await steps_on(queue, "a")[step]()
        await connection.close()
        return queue.size

    redis.client.flushall()
    assert asyncio.run(run()) == len(encode(ENTRY))
