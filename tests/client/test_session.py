import asyncio
import json
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum

import pytest
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult
from pydantic import BaseModel

import groundwire
from support.servers import eventually, free_port
from support.spans import GRAPH, PAGE, URL


@pytest.fixture
def provider(sidecar):
    made = TracerProvider()
    made.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(sidecar.grpc, insecure=True)))
    yield made
    made.shutdown()


@pytest.fixture
def opened(sidecar, provider):
    return lambda *id, **more: groundwire.Session(*id, **{"url": sidecar.url, "tracer_provider": provider} | more)


def call_tool(provider, result=PAGE, **more):
    values = {"openinference.span.kind": "TOOL", "tool.name": "fetch", "output.value": json.dumps(result)}
    with provider.get_tracer("tests").start_as_current_span("fetch") as span:
        span.set_attributes(more | values)
    return span.get_span_context().span_id.to_bytes(8)


def test_the_client_wins_the_race_with_the_default_batch_processor(opened, provider):
    with opened() as run:
        call_tool(provider)
        assert run.reconcile({"nodes": [{"url": URL}, {"url": URL + "0"}]}) == GRAPH
    assert (run.verdict.evidence.basis, run.verdict.evidence.complete) == ("expect_spans", True)


def test_an_unsourced_figure_is_marked_only_on_request(opened, provider):
    with opened() as run:
        call_tool(provider)
        assert run.reconcile("It might be $120B.") == "It might be $120B."
        assert run.reconcile("It might be $120B.", strict=True) == "It might be $120B [unsupported]."


@pytest.mark.slow
def test_plain_http_waits_out_the_default_batch_processor(sidecar, provider, session):
    call_tool(provider, **{"session.id": session})
    assert sidecar.reconcile(session, {"nodes": [{"url": URL}, {"url": URL + "0"}]}, flushed=False)["graph"] == GRAPH


BOTH = {"nodes": [{"url": f"{URL}/{name}"} for name in "ab"]}


def test_concurrent_threads_are_kept_apart(opened, provider):
    together = threading.Barrier(2)

    def pipeline(name):
        with opened() as run:
            together.wait()
            call_tool(provider, {"url": f"{URL}/{name}"})
            together.wait()
            return run.reconcile(BOTH)["nodes"]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(pipeline, "ab")) == [[node] for node in BOTH["nodes"]]


def test_concurrent_tasks_are_kept_apart(opened, provider):
    async def pipeline(name, together):
        async with opened() as run:
            await together.wait()
            call_tool(provider, {"url": f"{URL}/{name}"})
            await together.wait()
            return (await run.areconcile(BOTH))["nodes"]

    async def both():
        together = asyncio.Barrier(2)
        return await asyncio.gather(*(pipeline(name, together) for name in "ab"))

    assert asyncio.run(both()) == [[node] for node in BOTH["nodes"]]


def test_whole_process_claims_threads_that_lost_the_context(opened, provider, caplog):
    with opened(), ThreadPoolExecutor() as pool:
        pool.submit(call_tool, provider).result()
    assert "whole_process=True" in caplog.text
    with opened(whole_process=True) as run, ThreadPoolExecutor() as pool:
        pool.submit(call_tool, provider).result()
        assert run.reconcile(GRAPH) == GRAPH
        with pytest.raises(groundwire.GroundwireError, match="still open"), opened():
            pass


def test_the_stamp_survives_the_attribute_limit(sidecar, opened, provider, session):
    with opened(session) as run:
        span_id = call_tool(provider, **{f"filler.{i}": i for i in range(200)})
        run.reconcile(GRAPH)
    sent = eventually(lambda: sidecar.sink.spans.get(span_id))
    assert sent.dropped_attributes_count
    assert [pair.value.string_value for pair in sent.attributes if pair.key == "session.id"] == [session]


@pytest.mark.slow
def test_phoenix_otel_keeps_its_exporter(sidecar, opened):
    from phoenix.otel import register

    provider = register(
        endpoint=f"http://{sidecar.grpc}", protocol="grpc", set_global_tracer_provider=False, verbose=False
    )
    with opened(tracer_provider=provider) as run:
        call_tool(provider)
        assert run.reconcile(GRAPH) == GRAPH
    provider.shutdown()


class Node(BaseModel):
    url: str
    excerpt: str | None = None
    external_id: str = ""


class Graph(BaseModel):
    nodes: list[Node]


def test_a_model_comes_back_as_a_model(opened, provider):
    with opened() as run:
        call_tool(provider)
    assert run.reconcile(Graph(nodes=[Node(url=URL, excerpt="False.")])) == Graph(nodes=[Node(**PAGE)])
    with pytest.raises(groundwire.GroundwireError, match="no longer fits Graph"):
        run.reconcile(Graph(nodes=[Node(url=URL, external_id="invented")]))


def test_a_failed_export_raises_and_drops_nothing(sidecar, opened):
    class LosesTheSecondBatch(SpanExporter):
        real = [OTLPSpanExporter(sidecar.grpc, insecure=True)]

        def export(self, spans):
            return self.real.pop().export(spans) if self.real else SpanExportResult.FAILURE

    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(LosesTheSecondBatch()))
    with opened(tracer_provider=provider) as run:
        call_tool(provider, [])
        provider.force_flush()
        call_tool(provider)
        with pytest.raises(groundwire.Inconclusive, match="incomplete"):
            run.reconcile(GRAPH, wait_ms=100)
        assert run.reconcile(GRAPH, wait_ms=0, allow_inconclusive=True) == GRAPH


def test_no_sidecar_and_no_tracing_are_clear_errors(opened):
    with pytest.raises(groundwire.GroundwireError, match="cannot reach"):
        opened(url=f"127.0.0.1:{free_port()}").reconcile(GRAPH)
    with pytest.raises(groundwire.GroundwireError, match="tracer provider"):
        groundwire.Session()


@pytest.mark.parametrize("files", [["mine.py"], ["mine.py", "__init__.py"]])
def test_import_is_light_and_leaves_a_users_processors_folder_alone(files, tmp_path):
    (tmp_path / "processors").mkdir()
    for name in files:
        (tmp_path / "processors" / name).touch()
    code = (
        "import sys, groundwire, processors.mine; print({'fastapi', 'grpc', 'redis', 'collector'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=os.environ, text=True) == "set()\n"


class Cabin(Enum):
    ECONOMY, BUSINESS = "economy", "business"


class Flight(BaseModel):
    flight: str
    price: Decimal
    cabin: Cabin


@dataclass
class Trip:
    flights: list[Flight]


@pytest.mark.parametrize(
    "shape", [lambda one: one, lambda one: [one], lambda one: Trip([one]), lambda one: {"best": (one,)}]
)
def test_any_typed_answer_is_repaired_in_its_own_types(opened, provider, shape):
    true = Flight(flight="UA1542", price=Decimal("389.40"), cabin=Cabin.ECONOMY)
    with opened() as run:
        offers = [("UA1542", "389.40", "ECONOMY"), ("DL880", "912.00", "BUSINESS")]
        call_tool(provider, [dict(zip(("flight", "price", "cabin"), offer, strict=True)) for offer in offers])
        assert run.reconcile(honest := shape(true)) is honest and run.verdict.feedback == ""
        assert run.reconcile(shape(true.model_copy(update={"cabin": Cabin.BUSINESS}))) == honest
    assert "cabin" in run.verdict.feedback


def test_a_reply_may_have_words_that_this_client_does_not_know():
    finding = {"kind": "tone", "status": "softened", "problem": "rude", "reason": "", "novel": 1}
    evidence = {"complete": True, "basis": "oracle", "observations": 0}
    reply = {"outcome": "clean", "evidence": evidence, "counts": {"softened": 1}, "findings": [finding]}
    assert groundwire.Verdict.model_validate(reply).findings[0].kind == "tone"


def test_one_deadline_covers_a_frozen_flush_and_a_frozen_sidecar(caplog):
    release = threading.Event()

    class Frozen(SpanExporter):
        def export(self, spans):
            release.wait(60)
            return SpanExportResult.FAILURE

    with socket.create_server(("127.0.0.1", 0)) as silent:
        url, frozen = f"127.0.0.1:{silent.getsockname()[1]}", TracerProvider(shutdown_on_exit=False)
        frozen.add_span_processor(BatchSpanProcessor(Frozen()))
        for provider in (frozen, TracerProvider()):
            with groundwire.Session(url=url, tracer_provider=provider, timeout=0.2) as run:
                call_tool(provider)
                with pytest.raises(groundwire.GroundwireError, match=r"within 0\.2 seconds|timed out"):
                    run.reconcile(GRAPH)
                assert run.reconcile(GRAPH, allow_unchecked=True) is GRAPH
                assert run.verdict.outcome == "unchecked"
    release.set()
    assert caplog.text.count("returned unchecked") == 2


def test_a_callers_own_mistake_is_never_passed_over(opened):
    with opened() as run, pytest.raises(groundwire.GroundwireError, match="unknown profile"):
        run.reconcile(GRAPH, profile="nope", allow_unchecked=True)


def test_under_logfire_the_session_outlasts_its_scrubbing(sidecar, provider, session):
    """A stand-in for Logfire's proxy and scrubber, as tests/data/recordings/tracers shows them."""
    proxy = type("ProxyTracerProvider", (), {"__module__": "logfire._internal.tracer", "provider": provider})()
    with groundwire.Session(session, url=sidecar.url, tracer_provider=proxy) as run:
        span_id = call_tool(provider, **{"session.id": "[Scrubbed due to 'session']"})
        assert run.reconcile(GRAPH) == GRAPH
    eventually(lambda: span_id in sidecar.sink.spans)
    assert sidecar.sink.stamps(sidecar.sink.spans[span_id]) == [session]
