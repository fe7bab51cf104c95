"""Two replicas on a three-node Redis Cluster."""

import pytest
from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from support.servers import eventually, free_port
from support.spans import GRAPH, agent, model, span, tool


def whole(nodes):
    return all(node.client.cluster("INFO")["cluster_state"] == "ok" for node in nodes)


@pytest.fixture(scope="module")
def nodes(start_for_module):
    buses = [free_port() for _ in range(3)]
    settings = (
        "--appendfsync",
        "always",
        "--cluster-enabled",
        "yes",
    )  # or a node that is killed may lose its last writes
    nodes = [start_for_module.redis(*settings, "--cluster-port", bus) for bus in buses]
    for i, node in enumerate(nodes):
        first, after = (REDIS_CLUSTER_HASH_SLOTS * edge // 3 for edge in (i, i + 1))
        node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", first, after - 1)
        node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", nodes[i - 1].port, buses[i - 1])
    eventually(lambda: whole(nodes), 60)
    return nodes


@pytest.fixture(scope="module")
def sink(start_for_module):
    return start_for_module.sink()


@pytest.fixture(scope="module")
def replicas(start_for_module, nodes, sink):
    config = {"extensions": {"store": {"hold": "1h"}}}
    return [start_for_module.process(config, sink, REDIS_URL=node.url) for node in nodes[:2]]


def test_one_runs_spans_over_both_replicas(replicas, sink, session):
    roots = [agent(session=session) for _ in range(12)]
    children = [child for root in roots for child in (tool(parent=root), model(root))]
    for i, child in enumerate(children):
        replicas[i % 2].send(child)
    replicas[0].send(*roots[:6])
    replicas[1].send_grpc(*roots[6:])

    one, other = (replica.reconcile(session, GRAPH) for replica in replicas)
    assert one == other
    assert (one["outcome"], one["evidence"]["observations"]) == ("clean", 12)
    assert [replica.get(f"/v1/sessions/{session}")["tokens"]["prompt"] for replica in replicas] == [1200, 1200]
    assert all(sink.stamps(sent) == [session] for sent in (*roots, *children))


def test_the_queue_is_spread_over_all_nodes(replicas, nodes, sink):
    sink.answer = lambda *_: 503
    try:
        replicas[0].send(*(spans := [span() for _ in range(600)]))
        queued = [sum(map(node.client.zcard, node.client.keys("*:queue:otlp_http/phoenix:due"))) for node in nodes]
    finally:
        sink.answer = lambda *_: 200
    assert min(queued) > 100
    eventually(lambda: sink.has(*spans) and not any(node.client.keys("*:queue:*") for node in nodes))


def test_a_session_is_opened_adopts_is_listed_and_deleted(replicas, sink, session):
    one, other = replicas
    resource = {"service.instance.id": session}
    one.post("/v1/sessions", id=session, resource=resource)
    other.send(*(spans := [tool(parent=agent()) for _ in range(12)]), resource=resource)
    other.post(f"/v1/sessions/{session}/close")
    assert all(sink.stamps(sent) == [session] for sent in spans)
    latest = one.get("/v1/sessions")["sessions"][0]
    assert (latest["id"], latest["traces"]) == (session, 12)

    assert one.http.delete(f"/v1/sessions/{session}").status_code == 204
    assert other.http.get(f"/v1/sessions/{session}").status_code == 404
    assert session not in [row["id"] for row in other.get("/v1/sessions")["sessions"]]


def test_a_node_restarts(replicas, nodes, sink):
    replicas[0].send(*(before := [span() for _ in range(60)]))
    nodes[2].stop()
    during = [span() for _ in range(60)]
    assert replicas[1].post_spans(*during).status_code == 503
    nodes[2].start()
    for replica in replicas:
        eventually(lambda replica=replica: replica.post_spans(*during).is_success, 60)
    eventually(lambda: sink.has(*before, *during), 60)
    assert not any("Traceback" in replica.log for replica in replicas)


def test_a_replica_starts_though_the_first_node_in_its_url_is_dead(start, nodes, session):
    eventually(lambda: whole(nodes), 60)
    sidecar = start.sidecar(REDIS_URL=f"redis://127.0.0.1:{free_port()},127.0.0.1:{nodes[1].port}")
    sidecar.send(*(tool(session=session) for _ in range(9)))
    assert sidecar.reconcile(session, GRAPH)["evidence"]["observations"] == 9
