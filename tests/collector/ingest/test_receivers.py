import gzip
import json

import grpc
import pytest
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from support.servers import PROTOBUF
from support.spans import request, span


def as_json(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


def test_grpc_forwards_a_span_as_it_came(sidecar, session):
    sent = span(session=session, error="no", values={"n": 1, "f": 0.5})
    sent.events.add(name="e")
    sent.links.add(trace_id=sent.trace_id, span_id=sent.span_id)
    sidecar.send_grpc(sent, compression=grpc.Compression.Gzip)
    assert sidecar.sink.stamps(sent) == [session]
    assert sidecar.sink.spans[sent.span_id] == sent


def test_chunked_gzip_in_several_members(sidecar, session):
    first, second = span(session=session), span(session=session)
    body = b"".join(gzip.compress(request(one).SerializeToString()) for one in (first, second))
    chunks = (body[i : i + 7] for i in range(0, len(body), 7))
    reply = sidecar.http.post("/v1/traces", content=chunks, headers=PROTOBUF | {"content-encoding": "gzip"})
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/x-protobuf")
    assert sidecar.sink.stamps(first) == sidecar.sink.stamps(second) == [session]


def test_json_as_node_writes_it(sidecar):
    sent = span()
    attributes = [{"key": "n", "value": {"intValue": 5}}, {"key": "cut", "value": {"stringValue": "a\ud83d"}}]
    ids = {"traceId": sent.trace_id.hex().upper(), "spanId": sent.span_id.hex(), "parentSpanId": None}
    body = json.dumps(as_json({**ids, "attributes": attributes, "kind": 1, "fromTheFuture": 1}))
    reply = sidecar.http.post("/v1/traces", content=body, headers={"content-type": "application/json; charset=utf-8"})
    assert (reply.status_code, reply.json()) == (200, {})
    assert sidecar.sink.stamps(sent) == [sent.trace_id.hex()]


def test_bad_spans_among_good_ones_are_a_partial_success(sidecar, session):
    good, bad = span(session=session), span()
    bad.trace_id = bytes(16)
    assert ExportTraceServiceResponse.FromString(sidecar.send_grpc(good, bad)).partial_success.rejected_spans == 1
    assert sidecar.sink.stamps(good) == [session]
    reply = sidecar.http.post("/v1/traces", json=as_json({"traceId": "xyz", "spanId": "ab" * 8}))
    assert reply.json()["partialSuccess"]["rejectedSpans"] == "1"


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"\xff\xff", {}, 400),
        (gzip.compress(b"")[:-3], {"content-encoding": "gzip"}, 400),
        (b"plain", {"content-encoding": "gzip"}, 400),
        (b"", {"content-encoding": "br"}, 415),
        (b"", {"content-type": "text/plain"}, 415),
        (gzip.compress(bytes(65 << 20), 1), {"content-encoding": "gzip"}, 413),
    ],
    ids=["rubbish", "cut gzip", "not gzip", "brotli", "text", "bomb"],
)
def test_a_refusal_is_a_status_message(sidecar, body, headers, status):
    reply = sidecar.http.post("/v1/traces", content=body, headers=PROTOBUF | headers)
    assert reply.status_code == status
    assert Status.FromString(reply.content).message


@pytest.mark.parametrize(
    "body", [[], {"resourceSpans": 5}, {"resourceSpans": [5]}, as_json({"traceId": 5}), as_json({"name": {}})]
)
def test_json_of_another_shape_is_400(sidecar, body):
    reply = sidecar.http.post("/v1/traces", json=body)
    assert (reply.status_code, reply.json()["code"]) == (400, 3)


def test_grpc_past_the_limit(sidecar):
    with pytest.raises(grpc.RpcError) as caught:
        sidecar.send_grpc(span(values={"x": "0" * (65 << 20)}), compression=grpc.Compression.Gzip)
    assert caught.value.code() is grpc.StatusCode.RESOURCE_EXHAUSTED


def test_the_reply_says_which_logs_and_metrics_are_not_kept(sidecar):
    ids = {"traceId": "ab" * 16, "spanId": "cd" * 8}
    said = {"kvlistValue": {"values": [{"key": "content", "value": {"stringValue": "Hello"}}]}}
    records = [{"body": {"stringValue": "started"}}, {"eventName": "gen_ai.user.message", "body": said, **ids}]
    logs = sidecar.post("/v1/logs", resourceLogs=[{"scopeLogs": [{"logRecords": records}]}])["partialSuccess"]
    assert logs["rejectedLogRecords"] == "1" and "does not keep logs" in logs["errorMessage"]
    gauge = {"name": "n", "gauge": {"dataPoints": [{"asInt": 1}, {"asInt": 2}]}}
    reply = sidecar.post("/v1/metrics", resourceMetrics=[{"scopeMetrics": [{"metrics": [gauge]}]}])
    assert reply["partialSuccess"]["rejectedDataPoints"] == "2"
