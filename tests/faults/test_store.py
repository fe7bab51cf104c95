"""Redis fails over, loses a reply, or is locked down."""

import socket
import subprocess
import threading
from contextlib import suppress

import pytest

from support.servers import eventually, free_port
from support.spans import GRAPH, span, tool


class Relay:
    """Stands before Redis, as a load balancer does. It can lose the reply to one command."""

    def __init__(self, redis):
        self.redis, self.lose, self.lost = redis, None, 0
        self._server = socket.create_server(("127.0.0.1", free_port()))
        self.url = f"redis://127.0.0.1:{self._server.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._server.accept()[0], socket.create_connection(("127.0.0.1", self.redis.port))
                doomed = threading.Event()
                for pair in ((near, far, True), (far, near, False)):
                    threading.Thread(target=self._pump, args=[*pair, doomed], daemon=True).start()

    def _pump(self, source, target, is_command, doomed):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if is_command and self.lose and self.lose in data:
                    self.lose, self.lost = None, self.lost + 1
                    doomed.set()
                elif not is_command and doomed.is_set():
                    break
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def stop(self):
        self._server.close()


@pytest.fixture
def relay(start):
    yield (made := Relay(start.redis()))
    made.stop()


def test_a_command_whose_reply_is_lost_takes_effect_once(start, relay, session):
    sidecar, path = start.sidecar(REDIS_URL=relay.url), f"/v1/sessions/{session}"
    sidecar.post("/v1/sessions", id=session, workflow={"fields": {"n": {"owner": "w"}}})
    sidecar.send(tool(session=session))
    sidecar.reconcile(session, GRAPH)  # so that Redis knows the scripts

    relay.lose = b'"state_write"'
    written = sidecar.http.put(f"{path}/state/n", json={"agent": "w", "value": 1, "if_version": 0})
    assert (written.json(), len(sidecar.get(f"{path}/state/n/history")["writes"])) == ({"version": 1}, 1)
    for relay.lose in (b'"kind": "reconcile"', b"layer_checked"):
        sidecar.reconcile(session, GRAPH)
    assert (relay.lost, len(sidecar.get(f"{path}/verdicts")["verdicts"])) == (3, 3)
    assert sidecar.get("/v1/stats")["interception"]["by_layer"]["reconcile"]["checked"] == 3


def test_after_a_failover_open_connections_to_the_old_primary_are_given_up(start, relay):
    sidecar, old = start.sidecar(REDIS_URL=relay.url), relay.redis
    sidecar.send(span())
    relay.redis = start.redis()
    old.client.replicaof("127.0.0.1", relay.redis.port)
    # A connection that was in use at the first refusal is given up at its own.
    eventually(lambda: all(sidecar.post_spans(span()).is_success for _ in range(20)))
    eventually(lambda: sidecar.http.get("/readyz").is_success)


def test_a_user_who_may_not_ask_about_the_server_is_enough(start, session):
    redis = start.redis()
    redis.client.execute_command(
        "ACL", "SETUSER", "app", "on", ">pw", "~*", "+@all", "-@dangerous", "-@admin", "-cluster"
    )
    sidecar = start.sidecar(REDIS_URL=f"redis://app:pw@127.0.0.1:{redis.port}")
    sidecar.send(tool(session=session))
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"


def test_sentinel_leads_to_the_new_primary(start, tmp_path, session):
    primary, port = start.redis("--repl-diskless-sync-delay", 0), free_port()
    replica = start.redis("--replicaof", "127.0.0.1", primary.port)
    eventually(lambda: replica.client.info("replication")["master_link_status"] == "up")
    settings = [
        f"monitor main 127.0.0.1 {primary.port} 1",
        "down-after-milliseconds main 500",
        "failover-timeout main 3000",
    ]
    lines = ["bind 127.0.0.1", f"port {port}", f"dir {tmp_path}", *(f"sentinel {line}" for line in settings)]
    (tmp_path / "sentinel.conf").write_text("\n".join(lines))
    with subprocess.Popen(
        ["redis-server", tmp_path / "sentinel.conf", "--sentinel"], stdout=subprocess.DEVNULL
    ) as sentinel:
        try:
            sidecar = start.sidecar(REDIS_URL=f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{port}/main")
            eventually(lambda: sidecar.post_spans(tool(session=session)).is_success)
            eventually(
                lambda: "known-replica" in (tmp_path / "sentinel.conf").read_text() and replica.client.keys("*trace*")
            )
            primary.stop()
            eventually(lambda: sidecar.post_spans(tool(session=session)).is_success, 60)
            assert sidecar.reconcile(session, GRAPH)["evidence"]["observations"] == 2
            sidecar.stop()
        finally:
            sentinel.kill()
