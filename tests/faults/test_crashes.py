"""A process ends at a bad moment, and every acknowledged span still arrives."""

import asyncio
import os
import signal
import subprocess
import tempfile
from pathlib import Path

import grpc
import pytest

from collector.errors import Overloaded
from collector.workers import Workers
from support.servers import eventually
from support.spans import GRAPH, agent, span, tool
from support.work import die_unless

SHORT_HOLD = {"extensions": {"store": {"hold": "1s"}}}


def processes():
    """Those that are alive: the parent and the command of each, by its id."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(None, 3) for line in table.splitlines())
    return {int(pid): (int(parent), command) for pid, parent, state, command in rows if not state.startswith("Z")}


def embedded_redis(sidecar):
    """A worker that is being started has the sidecar's own command, which names the test's folder."""
    children = {pid: command for pid, (parent, command) in processes().items() if parent == sidecar.process.pid}
    [pid] = [pid for pid, command in children.items() if "redis-server" in command]
    return pid


@pytest.mark.parametrize("store", ["external", "embedded"])
def test_kill_9_under_load(start, load, session, store):
    sidecar = start.process(SHORT_HOLD, REDIS_URL=start.redis().url if store == "external" else "")
    sidecar.sink.answer = lambda *_: 503  # so that all that arrives has lived through the crash
    sidecar.send(tool(session=session))
    sending = load(sidecar)
    sidecar.stop(signal.SIGKILL)
    acknowledged = sending.stop()
    assert not sidecar.sink.spans
    sidecar.start()
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(*acknowledged), 60)
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"


def test_the_embedded_redis_is_started_again_and_leaves_no_orphan(start, load):
    sidecar = start.process(SHORT_HOLD)
    sending, first = load(sidecar), embedded_redis(sidecar)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: "Starting it again" in sidecar.log)
    sending.goes_on()
    acknowledged = sending.stop()
    eventually(lambda: sidecar.sink.has(*acknowledged), 60)

    second = embedded_redis(sidecar)
    family = {second, *(pid for pid, (parent, _) in processes().items() if parent == second)}
    sidecar.stop(signal.SIGKILL)
    eventually(lambda: not family & processes().keys())
    assert second != first


def test_sigterm_sends_what_is_queued_and_what_is_held(start, load):
    never = {"sending_queue": {"flush_timeout": "1h"}}
    sidecar = start.process({"exporters": {"otlp_http/phoenix": never}, "extensions": {"store": {"hold": "1h"}}})
    sidecar.send(held := tool(parent=agent()))
    sending, redis = load(sidecar), embedded_redis(sidecar)
    assert not sidecar.sink.has(held)
    assert sidecar.stop(signal.SIGTERM) == 0
    assert sidecar.sink.has(held, *sending.stop())
    assert redis not in processes()
    assert "Traceback" not in sidecar.log


def test_sigterm_does_not_use_up_an_entrys_tries(start, session):
    sidecar = start.process({"extensions": {"store": {"hold": "1h"}}})
    sidecar.sink.answer = lambda *_: 500
    sidecar.send(sent := span(session=session))
    assert sidecar.stop(signal.SIGTERM) == 0
    assert "1 entries for otlp_http/phoenix stay queued" in sidecar.log
    sidecar.sink.answer = lambda *_: 200
    sidecar.start()
    assert sidecar.sink.stamps(sent) == [session]


def test_redis_restarts(start, load):
    redis = start.redis("--appendfsync", "always")
    sidecar = start.process(SHORT_HOLD, REDIS_URL=redis.url)
    sending = load(sidecar)
    redis.stop(signal.SIGKILL)

    assert sidecar.post_spans(span()).status_code == 503
    with pytest.raises(grpc.RpcError) as caught:
        sidecar.send_grpc(span())
    assert caught.value.code() is grpc.StatusCode.UNAVAILABLE
    assert [sidecar.http.get(path).status_code for path in ("/healthz", "/readyz", "/v1/sessions")] == [200, 503, 503]

    redis.start()
    sending.goes_on()
    acknowledged = sending.stop()
    eventually(lambda: sidecar.sink.has(*acknowledged), 60)
    assert "Redis is unavailable" in sidecar.log and "Traceback" not in sidecar.log


def test_another_replica_takes_over_what_a_dead_one_was_sending(start, load, gate):
    redis, hung, tries = start.redis(), start.sink(), []
    hung.answer = lambda *_: tries.append(1) or (gate.wait() and 503)
    dying = start.process(SHORT_HOLD, hung, REDIS_URL=redis.url)
    sending = load(dying)
    eventually(lambda: tries)
    dying.stop(signal.SIGKILL)
    acknowledged = sending.stop()
    heir = start.process(SHORT_HOLD, REDIS_URL=redis.url)
    eventually(lambda: heir.sink.has(*acknowledged), 60)
    assert not hung.spans


def test_with_no_redis_server_a_signal_loses_nothing(start, load, session, tmp_path):
    sidecar = start.process(SHORT_HOLD, PATH=str(tmp_path))
    sidecar.sink.answer = lambda *_: 503
    sidecar.send(tool(session=session))
    sending = load(sidecar)
    sidecar.stop(signal.SIGKILL)
    sidecar.sink.answer = lambda *_: 200
    sidecar.start()
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    sending.goes_on()
    assert sidecar.stop(signal.SIGTERM) == 0
    sidecar.env["PATH"] = os.environ["PATH"]  # a server opens the same file
    sidecar.start()
    acknowledged = sending.stop()
    eventually(lambda: sidecar.sink.has(*acknowledged), 60)
    assert len(sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"]) == 1


def test_a_killed_worker_costs_no_verdict():
    async def run(marker):
        return await Workers().in_background(die_unless, marker)

    with tempfile.TemporaryDirectory() as folder:
        assert asyncio.run(run(Path(folder, "died"))) == "done"
        with pytest.raises(Overloaded):
            asyncio.run(run(Path(folder, "no/such/folder")))
