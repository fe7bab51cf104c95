import asyncio
import os
import random
import time
from contextlib import aclosing
from threading import current_thread, main_thread

import pytest

from collector.store import StoreDown
from collector.store.connection import Connection, Script
from collector.store.in_process import FILE, InProcess

LEASE = Script("queue_lease")
QUEUE = ["{1}due", "{1}data", "{1}dead"]
READS = [
    ("HGETALL", "h"),
    ("LRANGE", "l", 0, -1),
    ("GET", "s"),
    ("ZRANGE", QUEUE[0], 0, -1, "WITHSCORES"),
    ("HGETALL", QUEUE[1]),
]


def put(id, entry):
    return Script("queue_put")([*QUEUE, "{1}deleted"], id, entry, "session", "trace", 1)


def session(folder, work, reads=READS):
    async def run():
        async with aclosing(InProcess(folder, fsync=True)) as store:
            await store.load()
            await work(redis := Connection(store))
            return await redis.run(reads)

    return asyncio.run(run())


async def nothing(_):
    pass


@pytest.mark.parametrize("seed", range(5))
def test_what_was_answered_is_there_after_a_restart(tmp_path, seed):
    async def work(redis):
        for i in range(60):
            writes = [
                ("HSET", "h", i % 7, rng.randbytes(9)),
                ("HINCRBY", "h", "n", i),
                ("HDEL", "h", i % 7),
                ("RPUSH", "l", i),
                ("LTRIM", "l", -3, -1),
                ("SET", "s", i, "PX", 60_000),
                ("PEXPIRE", "h", 60_000),
                ("UNLINK", rng.choice("hls")),
                put(f"e{i}", rng.randbytes(20)),
                LEASE(QUEUE, 10_000, 50, 0),
            ]
            await (redis.run(rng.sample(writes, 3)) if i % 25 else redis.rewrite())

    rng = random.Random(seed)
    assert session(tmp_path, work) == session(tmp_path, nothing)


@pytest.mark.parametrize("seed", range(3))
def test_writes_are_answered_during_a_rewrite_and_are_in_its_file(tmp_path, seed):
    async def work(redis):
        await redis.run([("RPUSH", name, "old") for name in names[:400]])
        rewriting, answered = asyncio.create_task(redis.rewrite()), 0
        while not rewriting.done():
            writes = [("RPUSH", name, answered) for name in rng.sample(names, 30)]
            await redis.run([*writes, ("UNLINK", *rng.sample(names, 5)), ("PEXPIRE", rng.choice(names), 900_000)])
            answered += 1
        assert rewriting.result() and answered > 4

    rng, names = random.Random(seed), [f"list-{i}" for i in range(500)]
    reads = [("LRANGE", name, 0, -1) for name in names]
    assert session(tmp_path, work, reads) == session(tmp_path, nothing, reads)


@pytest.mark.parametrize("rewritten_after", [None, 0, 200])
def test_a_key_expires_as_it_would_have(tmp_path, monkeypatch, rewritten_after):
    async def work(redis):
        await redis.run([("HSET", "h", "old", 1), ("PEXPIRE", "h", 100_000), ("SET", "s", 1, "PX", 100_000)])
        await redis.run([("RPUSH", "l", "kept"), ("PEXPIRE", "l", 300_000), ("PEXPIRE", "l", 900_000)])
        for seconds in (0, 200):
            skipped.append(seconds)
            if seconds == rewritten_after:
                await redis.rewrite()
        await redis.one("HSET", "h", "new", 1)

    skipped, now = [], time.time
    monkeypatch.setattr(time, "time", lambda: now() + sum(skipped) * (current_thread() is main_thread()))
    session(tmp_path, work)
    skipped.append(200)
    assert session(tmp_path, nothing)[:3] == [{b"new": b"1"}, [b"kept"], None]


def test_a_write_that_a_crash_cut_short_is_left_out_whole(tmp_path):
    before = session(tmp_path, lambda redis: redis.one("SET", "s", 1))
    session(tmp_path, lambda redis: redis.run([("SET", "s", 2), ("RPUSH", "l", 2)]))
    os.truncate(tmp_path / FILE, (tmp_path / FILE).stat().st_size - 20)
    assert session(tmp_path, nothing) == before
    assert session(tmp_path, lambda redis: redis.one("SET", "s", 3)) == session(tmp_path, nothing)


def test_a_resend_after_a_full_disk_is_not_answered_until_it_is_written(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    async def work(redis):
        with monkeypatch.context() as patched:
            patched.setattr(os, "write", full)
            for _ in range(2):
                with pytest.raises(StoreDown):
                    await redis.one(*put("e", "span"))
        await redis.one(*put("e", "span"))

    session(tmp_path, work)
    assert session(tmp_path, nothing)[-1][b"e"] == b"span"
