import random
import time

from groundwire._http import segment
from support.servers import eventually
from support.spans import GRAPH, agent, model, run, span, tool

THREAD = "gen_ai.conversation.id"


def test_sources_by_strength(sidecar):
    own, by_resource, by_header = span(session="own"), span(), span(values={THREAD: "thread"})
    sidecar.send(own, by_resource, resource={"session.id": "resource"}, headers={"x-session-id": "header"})
    sidecar.send_grpc(by_header, metadata=[("x-session-id", "header")])
    by_thread, by_trace = span(values={THREAD: "thread"}), span(session="")
    sidecar.send(by_thread, by_trace)
    stamps = [sidecar.sink.stamps(one) for one in (own, by_resource, by_header, by_thread, by_trace)]
    assert stamps == [["own"], ["resource"], ["header"], ["thread"], [by_trace.trace_id.hex()]]


def test_a_late_session_gets_what_came_before_it(sidecar, session):
    root = agent(session=session)
    sidecar.send(child := tool(parent=root))
    assert sidecar.get(f"/v1/sessions/{root.trace_id.hex()}")["spans"] == 1
    sidecar.send(root)
    assert sidecar.sink.stamps(child) == [session]
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    assert sidecar.http.get(f"/v1/sessions/{root.trace_id.hex()}").status_code == 404


def test_the_outermost_key_wins_whatever_the_clocks_say(sidecar, session):
    root = span()
    outer = span(parent=root, values={THREAD: session}, start=500)
    inner = span(parent=outer, values={THREAD: "inner"}, start=100)
    for one in (inner, outer, root):
        sidecar.send(one)
    assert sidecar.sink.stamps(inner) == [session]
    assert "inner" not in [row["id"] for row in sidecar.get("/v1/sessions")["sessions"]]


def test_after_the_hold_only_a_remote_parent_passes_for_the_root(sidecar, session):
    local, remote = span(parent=span(), values={THREAD: "guess"}), span(parent=span(), values={THREAD: session})
    remote.flags = 0x301
    sidecar.send(local, remote)
    assert (sidecar.sink.stamps(local), sidecar.sink.stamps(remote)) == ([], [session])
    assert local.trace_id.hex() in sidecar.get("/v1/sessions/guess")["trace_ids"]


def test_the_first_session_wins_and_a_later_one_is_forwarded_untouched(sidecar, session):
    first = span(session=session)
    later, plain = span(parent=first, session="other"), span(parent=first)
    sidecar.send(first)
    sidecar.send(later, plain)
    assert (sidecar.sink.stamps(later), sidecar.sink.stamps(plain)) == (["other"], [session])
    assert "groundwire_session_conflicts_total 0.0" not in sidecar.http.get("/metrics").text


def test_an_open_session_adopts_what_began_while_it_was_open(sidecar, session):
    resource = {"service.instance.id": session, "process.pid": 7}
    before = span()
    sidecar.post("/v1/sessions", id=session, resource=resource)
    during, stranger = span(), span()
    sidecar.post(f"/v1/sessions/{session}/close")
    after = span()
    sidecar.send(before, during, after, resource=resource)
    sidecar.send(stranger, resource=resource | {"process.pid": 8})
    assert [sidecar.sink.stamps(one) == [session] for one in (before, during, after, stranger)] == [
        False,
        True,
        False,
        False,
    ]


def test_two_open_sessions_adopt_nothing_and_ttl_closes_one(sidecar, session):
    resource = {"host.name": session}
    sidecar.post("/v1/sessions", id=session, resource=resource)
    sidecar.post("/v1/sessions", id="brief", resource=resource, ttl_s=5)
    contested, later = span(), span(start=time.time_ns() + 6 * 10**9)
    sidecar.send(contested, later, resource=resource)
    assert (sidecar.sink.stamps(contested), sidecar.sink.stamps(later)) == ([contested.trace_id.hex()], [session])


def test_an_id_is_only_text(sidecar):
    odd = "a/observations?{b}} é%2F\n.."
    sidecar.send(tool(session=odd))
    assert sidecar.get(f"/v1/sessions/{segment(odd)}")["id"] == odd


def test_arrival_order_and_resends_change_nothing(sidecar):
    calls = [
        {"tool": "web_excerpt", "result": {"url": GRAPH["nodes"][0]["url"], "excerpt": f"Take {i}."}} for i in range(4)
    ]
    rng, replies = random.Random(1), []
    spans = run(calls, session="order")
    spans.append(model(spans[-1]))
    for _ in range(8):
        for one in rng.sample(spans * 2, 2 * len(spans)):
            sidecar.send(one)
        answer = {"nodes": [GRAPH["nodes"][0] | {"excerpt": "Nothing like it."}]}
        replies.append((sidecar.reconcile("order", answer), sidecar.get("/v1/sessions/order")))
        sidecar.http.delete("/v1/sessions/order")
    assert all(reply == replies[0] for reply in replies)
    assert (replies[0][0]["graph"]["nodes"][0]["excerpt"], replies[0][1]["tokens"]["prompt"]) == ("Take 3.", 100)


def test_lists_come_in_pages(start):
    sidecar = start.sidecar()
    for i in range(130):
        sidecar.send(span(session=f"s{i}"))
    root = agent(session="many")
    sidecar.send(*[tool(f"t{i}", parent=root) for i in range(130)], root)
    first = sidecar.get("/v1/sessions")
    second = sidecar.get("/v1/sessions", cursor=first["next"])
    assert [row["id"] for row in first["sessions"] + second["sessions"]] == ["many"] + [
        f"s{i}" for i in reversed(range(130))
    ]
    assert (len(first["sessions"]), second["next"]) == (100, None)
    first = sidecar.get("/v1/sessions/many/observations")
    second = sidecar.get("/v1/sessions/many/observations", cursor=first["next"])
    assert [row["tool"] for row in first["observations"] + second["observations"]] == [f"t{i}" for i in range(130)]
    assert sidecar.http.get("/v1/sessions", params={"cursor": "nonsense"}).status_code == 422


def test_partly_expired_evidence_is_incomplete(start, session):
    sidecar = start.sidecar({"extensions": {"store": {"retention": "2s"}}})
    sidecar.send(early := tool(session=session))
    alive = tool("search", [], session=session)

    def expired():
        sidecar.send(alive)
        return early.trace_id.hex() not in sidecar.get(f"/v1/sessions/{session}")["trace_ids"]

    eventually(expired)
    reply = sidecar.reconcile(session, GRAPH)
    assert (reply["outcome"], reply["graph"], reply["evidence"]["complete"]) == ("inconclusive", GRAPH, False)
