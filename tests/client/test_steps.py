import asyncio
import threading

import pytest
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

import groundwire
from support.servers import eventually


@pytest.fixture
def opened(sidecar, session):
    """A session with one field, whose owner's name is the test's own, as breakers are shared."""

    def open_with(default=None, **role):
        workflow = {"fields": {"n": {"owner": session, "schema": int, "default": default}}, "agents": {session: role}}
        return groundwire.Session(url=sidecar.url, tracer_provider=TracerProvider(), workflow=workflow)

    return open_with


def test_a_timeout_and_a_refusal_each_come_back_as_feedback(opened):
    told, release = [], threading.Event()

    def step(given):
        told.append(given.feedback)
        return [lambda: release.wait(30), lambda: "seven", lambda: 7][given.attempt - 1]()

    with opened(timeout_s=1) as run:
        assert run.step("n", step) == 7
        assert run.step("n", lambda _: 8) == 7
        assert run.step("n", lambda _: 8, again=True) == 8
    release.set()
    assert told == [None, "TimeoutError: the step took more than 1 seconds", "n: 'seven' is not of type 'integer'."]


def test_an_async_step_is_cancelled_and_falls_back(opened):
    async def pipeline():
        async with opened(0, timeout_s=0.05, on_failure="default") as run:
            return await run.astep("n", lambda _: asyncio.sleep(30)), run.gaps()

    assert asyncio.run(pipeline()) == (0, {"n": "default"})


def test_an_open_breaker_gives_the_placeholder_without_running_the_step(opened):
    ran = []
    assert opened(-1, retries=4).step("n", lambda step: ran.append(step.attempt) or 1 / 0) is None
    later = opened(-1, retries=4)
    assert (later.step("n", ran.append), later.gaps(), ran) == (-1, {"n": "default"}, [1, 2, 3, 4, 5])


def test_a_step_can_wait_for_its_review_and_a_rejection_raises(opened, sidecar):
    run = opened(irreversible=True)

    def reject():
        [review] = eventually(lambda: sidecar.get("/v1/reviews", session_id=run.id)["reviews"])
        sidecar.post(f"/v1/reviews/{review['id']}", decision="reject")

    threading.Thread(target=reject).start()
    with pytest.raises(groundwire.Rejected):
        run.step("n", lambda _: 1, wait_for_review=30)


def test_a_precondition_stops_a_step_before_it_runs(opened):
    with pytest.raises(groundwire.GroundwireError, match="'n' is a required property"):
        opened(reads=["n"], requires={"required": ["n"]}).step("n", lambda _: pytest.fail("it ran"))


def test_tools_are_filtered_and_guarded(opened, session):
    def flaky_search():
        raise ConnectionError

    async def send_email():
        pytest.fail("it ran")

    run, definition = opened(tools=["*_search"]), {"type": "function", "function": {"name": "web_search"}}
    assert run.tools(session, [flaky_search, send_email, definition]) == [flaky_search, definition]
    with pytest.raises(groundwire.ToolRefused, match="may not use"):
        asyncio.run(run.guard(session, send_email)())
    for error in [ConnectionError] * 5 + [groundwire.ToolRefused]:
        with pytest.raises(error):
            run.guard(session, flaky_search)()


def test_a_step_that_cites_a_source_and_calls_no_tool_is_told_so(sidecar, session):
    provider, told = TracerProvider(), []
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter(sidecar.grpc, insecure=True)))

    def invent(step):
        told.append(step.feedback)
        return {"value": 900, "source_url": "https://made.example.org/"}

    workflow = {"fields": {"fact": {"owner": session}}}
    with groundwire.Session(url=sidecar.url, tracer_provider=provider, workflow=workflow) as run:
        assert (run.step("fact", invent), run.gaps()) == (None, {"fact": "unavailable"})
    assert len(told) == 3 and "Cite a page that a tool returned" in told[1]
