import asyncio
import threading
from datetime import date
from typing import Annotated

import pytest
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from pydantic import AfterValidator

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
    assert told == [None, "TimeoutError: the step took more than 1 seconds", 'n: "seven" is not of type "integer".']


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
    with pytest.raises(groundwire.GroundwireError, match='"n" is a required property'):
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


def test_a_guarded_tools_result_comes_back_though_the_sidecar_died_meanwhile(start):
    sidecar, paid = start.sidecar(), []
    run = groundwire.Session(url=sidecar.url, tracer_provider=TracerProvider(), workflow={"agents": {"payer": {}}})

    def pay():
        sidecar.stop()
        return paid.append(1) or "receipt"

    assert (run.guard("payer", pay)(), paid) == ("receipt", [1])


def decide(sidecar, run, **decision):
    [review] = eventually(lambda: sidecar.get("/v1/reviews", session_id=run.id)["reviews"])
    return sidecar.http.post(f"/v1/reviews/{review['id']}", json=decision)


def test_a_value_that_the_pipelines_model_refuses_is_decided_again(sidecar, session):
    def on_a_weekday(day):
        assert day.weekday() < 5, "we are closed at weekends"
        return day

    fields = {"day": {"owner": session, "schema": Annotated[date, AfterValidator(on_a_weekday)]}}
    workflow = {"fields": fields, "agents": {session: {"irreversible": True}}}
    run = groundwire.Session(url=sidecar.url, tracer_provider=TracerProvider(), workflow=workflow)
    for value, status in (("31/01/2026", 422), ("2026-01-31", 200), ("2026-01-30", 200)):
        with pytest.raises(groundwire.Paused):
            run.step("day", lambda _: date(2026, 1, 29))
        assert decide(sidecar, run, decision="edit", value=value).status_code == status
    assert run.step("day", lambda _: pytest.fail("it ran again")) == date(2026, 1, 30)
    assert "closed at weekends" in sidecar.get("/v1/reviews", session_id=run.id, status="all")["reviews"][1]["reason"]


def test_rejecting_a_rewrite_keeps_what_was_approved(opened, sidecar):
    run = opened(irreversible=True)
    threading.Thread(target=decide, args=[sidecar, run], kwargs={"decision": "approve"}).start()
    assert run.step("n", lambda _: 1, wait_for_review=30) == 1
    threading.Thread(target=decide, args=[sidecar, run], kwargs={"decision": "reject"}).start()
    with pytest.raises(groundwire.Rejected):
        run.step("n", lambda _: 2, again=True, wait_for_review=30)
    assert run.step("n", lambda _: 3) == 1


def test_a_step_that_only_crashed_has_nothing_to_approve_and_an_edit_has_a_limit(sidecar, session):
    workflow = {"fields": {"n": {"owner": session}}, "agents": {session: {"retries": 0, "on_failure": "escalate"}}}
    run = groundwire.Session(url=sidecar.url, tracer_provider=TracerProvider(), workflow=workflow)
    with pytest.raises(groundwire.Paused):
        run.step("n", lambda _: 1 / 0)
    decisions = [
        {"decision": "approve"},
        {"decision": "edit", "value": "x" * (1 << 20)},
        {"decision": "edit", "value": "x"},
    ]
    assert [decide(sidecar, run, **one).status_code for one in decisions] == [422, 413, 200]
