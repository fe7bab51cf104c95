"""What a sampler dropped could have backed anything."""

import pytest
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider, sampling
from opentelemetry.sdk.trace._sampling_experimental import composable_traceid_ratio_based, composite_sampler
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator

import groundwire
from support.spans import URL

KEPT, DROPPED = f"{URL}/kept", f"{URL}/dropped"
BOTH = {"nodes": [{"url": KEPT}, {"url": DROPPED}]}


class Ids(RandomIdGenerator):
    """Chooses which side of a ratio sampler's bound the next trace falls on."""

    low_bits = 1

    def generate_trace_id(self):
        return super().generate_trace_id() >> 64 << 64 | self.low_bits


class ByName(sampling.Sampler):
    def should_sample(self, parent_context, trace_id, name, *more, **named):
        return (sampling.ALWAYS_OFF if name == DROPPED else sampling.ALWAYS_ON).should_sample(
            parent_context, trace_id, name, *more, **named
        )

    def get_description(self):
        return "ByName"


class Pipeline:
    def __init__(self, sidecar, sampler):
        self._sidecar, self._ids = sidecar, Ids()
        self._provider = TracerProvider(sampler, id_generator=self._ids)
        self._provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter(sidecar.grpc, insecure=True)))
        self._tracer = self._provider.get_tracer("made before any session")

    def session(self, id=None):
        return groundwire.Session(id, url=self._sidecar.url, tracer_provider=self._provider)

    def fetch(self, url, is_high=None, **values):
        self._ids.low_bits = 2**64 - 1 if is_high or url == DROPPED else 1
        values |= {
            "openinference.span.kind": "TOOL",
            "tool.name": "fetch",
            "output.value": f'{{"url": "{url}", "n": 1}}',
        }
        span = self._tracer.start_span(url)
        span.set_attributes(values)
        span.end()
        return f"{span.get_span_context().trace_id:032x}"


@pytest.fixture(params=[lambda: sampling.ParentBasedTraceIdRatio(0.5), ByName], ids=["ratio", "custom"])
def pipeline(request, sidecar):
    return Pipeline(sidecar, request.param())


def test_a_true_node_of_a_dropped_trace_stays(pipeline):
    with pipeline.session() as run:
        pipeline.fetch(KEPT), pipeline.fetch(DROPPED)
        assert run.reconcile(BOTH, allow_inconclusive=True) == BOTH
    assert ([one.status for one in run.verdict.findings], run.verdict.evidence.complete) == (
        ["verified", "unverified"],
        False,
    )


def test_a_run_that_lost_nothing_is_still_corrected(pipeline):
    with pipeline.session() as run:
        pipeline.fetch(KEPT)
        assert run.reconcile(BOTH) == {"nodes": [{"url": KEPT}]}


def test_a_run_that_lost_everything_is_inconclusive(pipeline):
    with pipeline.session() as run:
        pipeline.fetch(DROPPED)
        with pytest.raises(groundwire.Inconclusive, match="sampler"):
            run.reconcile(BOTH)


def test_a_dropped_earlier_turn_is_known_to_any_caller(pipeline, sidecar, session):
    for url in (DROPPED, KEPT):
        with pipeline.session(session):
            pipeline.fetch(url)
    assert sidecar.reconcile(session, BOTH)["graph"] == BOTH


def test_another_process_may_have_had_the_dropped_turn(sidecar, session):
    pipeline = Pipeline(sidecar, sampling.TraceIdRatioBased(0.5))
    with pipeline.session(session) as run:
        pipeline.fetch(KEPT)
        assert run.reconcile(BOTH, allow_inconclusive=True) == BOTH


@pytest.mark.parametrize(
    ("ratio", "named", "outcome"), [(0.5, True, "inconclusive"), (1, True, "intercepted"), (0.5, False, "intercepted")]
)
def test_a_threshold_in_tracestate_needs_no_client(sidecar, session, ratio, named, outcome):
    pipeline = Pipeline(sidecar, composite_sampler(composable_traceid_ratio_based(ratio)))
    trace_id = pipeline.fetch(KEPT, is_high=True, **{"session.id": session} if named else {})
    assert sidecar.reconcile(session if named else trace_id, BOTH)["outcome"] == outcome
