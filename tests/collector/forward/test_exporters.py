import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
import pytest
from google.rpc.error_details_pb2 import RetryInfo
from google.rpc.status_pb2 import Status

from collector import otlp
from collector.config import sections
from collector.forward import exporters
from groundwire.plugin import Attributes
from support.servers import eventually, free_port
from support.spans import GRAPH, span, tool


@contextmanager
def grpc_destination(export):
    server, address = (
        grpc.server(ThreadPoolExecutor(1), options=[("grpc.max_receive_message_length", 50_000)]),
        f"127.0.0.1:{free_port()}",
    )
    _, service, method = exporters.TRACES.method.split("/")
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(service, {method: grpc.unary_unary_rpc_method_handler(export)})]
    )
    server.add_insecure_port(address)
    server.start()
    try:
        yield address
    finally:
        server.stop(0)


def test_headers_gzip_and_the_senders_project(start):
    sidecar = start.sidecar({"exporters": {"otlp_http/phoenix": {"compression": "gzip"}}}, PHOENIX_API_KEY="key")
    named, plain = span(), span()
    sidecar.send(named, headers={"x-project-name": "ferries"})
    sidecar.send(plain)
    eventually(lambda: sidecar.sink.has(named, plain))
    by_span = {one.span_id: headers for headers, sent in sidecar.sink.requests for one in otlp.spans(sent)}
    assert [by_span[one.span_id]["x-project-name"] for one in (named, plain)] == ["ferries", None]
    assert (by_span[plain.span_id]["authorization"], by_span[plain.span_id]["content-encoding"]) == (
        "Bearer key",
        "gzip",
    )


def test_small_requests_are_merged(start):
    sidecar = start.sidecar({"exporters": {"otlp_http/phoenix": {"sending_queue": {"flush_timeout": "1s"}}}})
    spans = [span() for _ in range(40)]
    for one in spans:
        sidecar.send(one)
    eventually(lambda: sidecar.sink.has(*spans))
    assert len(sidecar.sink.requests) < 20


def test_grpc_splits_what_is_too_large_and_keeps_the_project(start, session):
    taken, keys = [], set()

    def export(body, context):
        taken.append(otlp.Request.FromString(body))
        keys.add(dict(context.invocation_metadata())["api-key"])
        return b""

    with grpc_destination(export) as address:
        exporter = {"otlp_grpc": {"endpoint": address, "tls": {"insecure": True}, "headers": {"Api-Key": "k"}}}
        sidecar = start.sidecar(
            {"exporters": exporter, "service": {"pipelines": {"traces": {"exporters": ["otlp_grpc"]}}}}
        )
        root = span(session=session)
        sidecar.send(
            root,
            *[span(parent=root, values={"x": "y" * 20_000}) for _ in range(9)],
            headers={"x-project-name": "ferries"},
        )
        eventually(lambda: sum(1 for sent in taken for _ in otlp.spans(sent)) == 10)
    assert {Attributes(r.resource.attributes).get(otlp.PROJECT_KEY) for sent in taken for r in sent.resource_spans} == {
        "ferries"
    }
    assert ({Attributes(one.attributes).get("session.id") for sent in taken for one in otlp.spans(sent)}, keys) == (
        {session},
        {"k"},
    )


@pytest.mark.slow
def test_with_phoenix_down_reconcile_works_and_the_log_says_so_once(start, session):
    sidecar, tries = start.process(), []
    sidecar.sink.answer = lambda headers, _: tries.append(headers["content-type"]) or 503
    sidecar.send(sent := tool(session=session))
    assert sidecar.reconcile(session, GRAPH)["outcome"] == "clean"
    eventually(lambda: tries.count("application/x-protobuf") > 2 and tries.count("application/json") > 2)
    assert sidecar.http.get("/readyz").status_code == 200
    assert sidecar.log.count("is unavailable") == 1
    sidecar.sink.answer = lambda *_: 200
    assert sidecar.sink.stamps(sent) == [session]


def test_a_throttling_grpc_server_is_given_the_time_it_asks_for():
    status = Status(code=14)
    status.details.add().Pack(RetryInfo(retry_delay={"seconds": 7}))

    def export(_, context):
        context.set_trailing_metadata([("grpc-status-details-bin", status.SerializeToString())])
        context.abort(grpc.StatusCode.UNAVAILABLE, "busy")

    async def send(address):
        exporter = exporters.build(sections.GrpcExporter(endpoint=f"http://{address}"))
        with pytest.raises(exporters.Unavailable) as caught:
            await exporter.send([b""], None)
        await exporter.close()
        return caught.value.retry_after

    with grpc_destination(export) as address:
        assert asyncio.run(send(address)) == 7
