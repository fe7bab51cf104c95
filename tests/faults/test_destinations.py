"""A destination misbehaves, or there is no room left to wait for it."""

import asyncio
import json
import re
import time
from email.utils import formatdate

import grpc
import pytest

from collector import otlp
from collector.config import sections
from collector.forward import exporters
from collector.otlp.signals import TRACES
from support.servers import eventually, free_port
from support.spans import GRAPH, agent, run, span, tool

PHOENIX = "otlp_http/phoenix"
EAGER = {"retry_on_failure": {"initial_interval": "50ms", "max_interval": "200ms"}}
REMOTE_PARENT = 0x300


@pytest.fixture(scope="module")
def shared(start_for_module):
    return start_for_module.sidecar({"exporters": {PHOENIX: EAGER | {"timeout": "1s"}}})


@pytest.fixture
def sidecar(shared):
    yield shared
    shared.sink.answer = lambda *_: 200
    shared.http.delete("/v1/dead-letters")


def runs(count):
    return [one for _ in range(count) for one in run([{"tool": "fetch"}] * 4)]


def dead_letters(sidecar):
    return sidecar.get("/v1/dead-letters")["dead_letters"]


def fill(sidecar, make):
    """Sends until it is refused. Returns the spans that were acknowledged, and the one that was not."""
    acknowledged = []
    for _ in range(2000):
        if (status := sidecar.post_spans(one := make()).status_code) != 200:
            assert status == 503
            return acknowledged, one
        acknowledged.append(one)
    raise AssertionError("nothing was refused")


@pytest.mark.parametrize("answer", [503, 500, 429, 404, 302, "<html>Sign in</html>"])
def test_spans_wait_until_the_destination_takes_them(sidecar, answer):
    spans, tries = runs(5), []
    sidecar.sink.answer = lambda _, body: tries.append(spans[0].span_id in body) or answer
    sidecar.send(*spans)
    eventually(lambda: sum(tries) >= 3)
    assert not any(map(sidecar.sink.has, spans))
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(*spans), 60)
    assert dead_letters(sidecar) == []


def test_a_slow_destination_holds_up_no_sender(sidecar, gate, session):
    spans, tries = runs(5), []
    sidecar.sink.answer = lambda _, body: tries.append(spans[0].span_id in body) or (gate.wait() and 503)
    sidecar.send(*spans)
    eventually(lambda: sum(tries) >= 2)  # the first has timed out
    sidecar.send(later := tool(session=session))
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(later, *spans))


def test_a_batch_that_is_too_large_is_split(sidecar):
    sizes, root = [], agent()
    sidecar.sink.answer = lambda _, body: sizes.append(len(body)) or (413 if len(body) > 30_000 else 200)
    sidecar.send(*(spans := [root, *runs(5), *(span(parent=root, values={"x": "y" * 10_000}) for _ in range(20))]))
    eventually(lambda: sidecar.sink.has(*spans))
    assert max(sizes) > 200_000
    assert dead_letters(sidecar) == []


def test_a_span_refused_for_good_is_a_dead_letter_and_blocks_nothing(sidecar, session):
    sidecar.sink.answer = lambda _, body: 422 if b"poison" in body else 200
    root = agent(session=session)
    poison, good, later = span("poison", root), [root, tool(parent=root), *runs(5)], span()
    sidecar.send(poison, *good)
    eventually(lambda: dead_letters(sidecar))
    sidecar.send(later)
    eventually(lambda: sidecar.sink.has(later, *good))

    [letter] = json.loads(sidecar.cli("dead-letters", "--json").stdout)["dead_letters"]
    assert (letter["exporter"], letter["trace_id"], letter["spans"]) == (PHOENIX, root.trace_id.hex(), 1)
    assert "HTTP 422" in sidecar.cli("dead-letters").stdout
    sidecar.sink.answer = lambda *_: 200
    assert sidecar.cli("dead-letters", "--requeue").stdout == "1 requeued.\n"
    assert sidecar.sink.stamps(poison) == [session]
    assert dead_letters(sidecar) == []


def test_a_wrong_key_loses_nothing(start):
    sidecar = start.process(PHOENIX_API_KEY="wrong")
    sidecar.sink.answer = lambda headers, _: 200 if headers["authorization"] == "Bearer right" else 401
    sidecar.send(*(spans := runs(20)))
    eventually(lambda: "check the API key" in sidecar.log)
    assert sidecar.stop(15) == 0
    sidecar.env["PHOENIX_API_KEY"] = "right"
    sidecar.start()
    eventually(lambda: sidecar.sink.has(*spans))
    assert dead_letters(sidecar) == []


def test_each_exporter_has_its_own_queue(start):
    port = free_port()
    exporters = {"otlp_http/down": EAGER | {"endpoint": f"http://127.0.0.1:{port}"}}
    pipelines = {"traces": {"exporters": ["otlp_http/down", PHOENIX]}}
    sidecar = start.process({"exporters": exporters, "service": {"pipelines": pipelines}})
    sidecar.send(*(spans := runs(20)))
    eventually(lambda: sidecar.sink.has(*spans) and f"{port} is unavailable" in sidecar.log)
    revived = start.sink(port=port)
    eventually(lambda: revived.has(*spans))
    for sink in (sidecar.sink, revived):
        assert sum(1 for _, sent in sink.requests for _ in otlp.spans(sent)) == len(spans)


def test_a_full_queue_refuses_retryably_if_the_config_says_so_while_reconcile_answers(start, session):
    sidecar = start.sidecar(
        {"exporters": {PHOENIX: EAGER | {"sending_queue": {"max_size": "200KiB", "when_full": "refuse"}}}}
    )
    sidecar.sink.answer = lambda *_: 503
    acknowledged, _ = fill(sidecar, lambda: span(values={"x": "y" * 10_000}))
    assert 15 <= len(acknowledged) <= 22

    refused = [tool(session=session), span(values={"x": "y" * 100_000})]
    with pytest.raises(grpc.RpcError) as caught:
        sidecar.send_grpc(*refused)
    assert caught.value.code() is grpc.StatusCode.UNAVAILABLE
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"

    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.post_spans(*refused).is_success)
    eventually(lambda: sidecar.sink.has(*acknowledged, *refused))


def test_a_full_redis_refuses_retryably_and_still_drains(start, session):
    redis = start.redis()
    sidecar = start.sidecar(
        {"exporters": {PHOENIX: EAGER}, "extensions": {"store": {"hold": "2s"}}}, REDIS_URL=redis.url
    )
    sidecar.sink.answer = lambda *_: 503
    sidecar.send(tool(session=session))
    undecided = span(parent=agent())  # when its hold ends, deciding its session takes a write
    undecided.flags = REMOTE_PARENT
    sidecar.send(undecided, *(spans := runs(20)))
    redis.client.config_set("maxmemory", 1)

    refused = span()
    assert sidecar.post_spans(refused).status_code == 503
    assert sidecar.http.get("/readyz").status_code == 200  # or the DELETE below could not reach it
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: sidecar.sink.has(undecided, *spans) and not redis.client.keys("*:queue:*"))
    assert sidecar.http.delete(f"/v1/sessions/{session}").status_code == 204

    redis.client.config_set("maxmemory", 0)
    sidecar.send(refused)
    eventually(lambda: sidecar.sink.has(refused))


def metric(sidecar, name):
    return float(
        re.search(rf'^groundwire_{name}{{exporter="{PHOENIX}"}} (.+)', sidecar.http.get("/metrics").text, re.M)[1]
    )


def test_with_no_exporter_nothing_is_queued(start, session):
    redis = start.redis()
    sidecar = start.sidecar(PHOENIX_URL="none", REDIS_URL=redis.url)
    sidecar.send(tool(session=session))
    assert (sidecar.reconcile(session, GRAPH)["outcome"], redis.client.keys("*:queue:*")) == ("clean", [])


def test_dead_letters_have_a_bound_of_their_own(start):
    sidecar = start.sidecar(
        {"exporters": {PHOENIX: {"sending_queue": {"max_size": "15KiB", "max_dead_letters": "25KiB"}}}}
    )
    sidecar.sink.answer = lambda *_: 422
    for count in (1, 2, 3):
        assert sidecar.send_grpc(span(values={"x": "y" * 10_000})) == b""
        eventually(lambda count=count: metric(sidecar, "dead_letters") == count and not metric(sidecar, "queue_bytes"))
    sidecar.sink.answer = lambda *_: 200
    sidecar.send(waiting := span())
    assert metric(sidecar, "spans_overflowed_total") == 1
    sidecar.http.delete("/v1/dead-letters")
    eventually(lambda: sidecar.sink.has(waiting))


@pytest.mark.parametrize("evicted", ["due", "data"])
def test_an_evicted_key_leaves_no_bytes_behind(start, evicted):
    redis = start.redis()
    sidecar = start.sidecar({"exporters": {PHOENIX: EAGER}}, REDIS_URL=redis.url)
    sidecar.sink.answer = lambda *_: 503
    sidecar.send(*(spans := runs(5)))
    redis.client.delete(*redis.client.keys(f"*:queue:*:{evicted}"))
    sidecar.sink.answer = lambda *_: 200
    eventually(lambda: not redis.client.keys("*:queue:*") and not metric(sidecar, "queue_bytes"))
    assert evicted == "data" or sidecar.sink.has(*spans)


def test_a_span_with_bytes_where_phoenix_wants_json_travels_alone(sidecar):
    root = agent()
    poison = span("upload", root)
    poison.attributes.add(key="input.value").value.bytes_value = b"\xff"
    sidecar.send(*(spans := [tool(parent=root), poison, tool(parent=root), root, *runs(6)]))
    eventually(lambda: sidecar.sink.has(*spans))
    requests = {tuple(one.span_id for one in otlp.spans(sent)) for _, sent in list(sidecar.sink.requests)}
    assert {ids for ids in requests if poison.span_id in ids} == {(poison.span_id,)}  # a timeout may send it twice


def answering(sink, status, body=b"", **headers):
    def post(handler):
        handler.rfile.read(int(handler.headers["content-length"]))
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    sink.RequestHandlerClass = type("Handler", (sink.RequestHandlerClass,), {"do_POST": post})


def test_spans_that_a_partial_success_rejects_are_not_counted_as_forwarded(start):
    sidecar = start.sidecar()
    answering(sidecar.sink, 200, TRACES.response(partial_success={"rejected_spans": 2}).SerializeToString())
    sidecar.send(*runs(1))
    eventually(lambda: (metric(sidecar, "spans_forwarded_total"), metric(sidecar, "spans_rejected_total")) == (3, 2))


@pytest.mark.parametrize(
    "wait", [lambda: "90", lambda: formatdate(time.time() + 90, usegmt=True)], ids=["seconds", "date"]
)
def test_retry_after_is_heeded(start, wait):
    answering(sink := start.sink(), 429, retry_after=wait())
    with pytest.raises(exporters.Unavailable) as caught:
        asyncio.run(exporters.build(sections.HttpExporter(endpoint=sink.url)).send([b""], None))
    assert 60 < caught.value.retry_after <= 90
