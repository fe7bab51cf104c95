"""A real pipeline pauses, a person edits its value on the page, and the pipeline goes on."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Any, Literal

import pytest
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from playwright.sync_api import expect
from pydantic import AfterValidator, BaseModel

import groundwire

PROSE = "I have refunded the customer."


class Refund(BaseModel):
    order: str
    amount: float


class Tier(StrEnum):
    GOLD = "gold"


class Part(BaseModel):
    """A model that holds itself has a `$ref` for its whole schema."""

    parts: list["Part"]


def pipeline(sidecar, session, schema, provider=None, **role):
    """The owner's name is the test's own, as breakers are shared."""
    workflow = {
        "fields": {"refund": {"owner": session, "schema": schema}},
        "agents": {session: {"retries": 0, "on_failure": "escalate"} | role},
    }
    return groundwire.Session(session, url=sidecar.url, tracer_provider=provider or TracerProvider(), workflow=workflow)


def pause(run, step=lambda _: pytest.fail("the step ran again")):
    with pytest.raises(groundwire.Paused) as paused:
        run.step("refund", step)
    return f"reviews/{paused.value.review_id}"


def resume(run):
    return run.step("refund", lambda _: pytest.fail("the step ran again"))


def save(page, text=None):
    if text is not None:
        page.get_by_label("Proposed value").fill(text)
    page.get_by_label("Your name").fill("Jo")
    page.get_by_role("button", name="Save the edit").click()


@pytest.mark.parametrize(
    ("schema", "typed", "value"),
    [
        (Refund | None, '{"order": "A-1", "amount": 38.5}', Refund(order="A-1", amount=38.5)),
        (Refund | None, "null", None),
        (list[Refund] | None, '[{"order": "A-1", "amount": 1}]', [Refund(order="A-1", amount=1)]),
        (float | None, "38.5", 38.5),
        (Part, '{"parts": []}', Part(parts=[])),
        (Literal[1, True], "1", 1),
        ({"allOf": [{"$ref": "#/$defs/a~1b%20c"}], "$defs": {"a/b c": {"oneOf": [{"const": 7}, False]}}}, "7", 7),
        (Tier | None, "gold", Tier.GOLD),
        (date | None, "2026-01-30", date(2026, 1, 30)),
        (Literal["12", "null"] | None, "12", "12"),
    ],
)
def test_a_valid_edit_is_committed_after_the_agent_returned_text(visit, sidecar, session, schema, typed, value):
    run = pipeline(sidecar, session, schema)
    page = visit(sidecar, pause(run, lambda _: PROSE))
    save(page, typed)
    expect(page.locator("h1")).to_contain_text("edited")
    expect(page.locator(".panes > div", has_text="committed")).to_be_visible()
    assert resume(run) == value


def test_json_that_the_agent_returned_as_text_is_saved_as_it_stands(visit, sidecar, session):
    run = pipeline(sidecar, session, Refund | None)
    page = visit(sidecar, pause(run, lambda _: '{"order": "A-1", "amount": 2}'))
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    save(page)
    expect(page.locator("h1")).to_contain_text("edited")
    assert resume(run) == Refund(order="A-1", amount=2)


@pytest.mark.parametrize(
    ("schema", "typed", "value"), [(float | str, "38.5", 38.5), (str | None, "null", None), (Any, "[1]", [1])]
)
def test_a_field_that_takes_text_and_more_can_be_edited_as_json(visit, sidecar, session, schema, typed, value):
    run = pipeline(sidecar, session, schema, irreversible=True)
    page = visit(sidecar, pause(run, lambda _: PROSE))
    page.get_by_label("Edit as JSON").check()
    expect(page.get_by_label("Proposed value")).to_have_value(f'"{PROSE}"')
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    page.get_by_label("Proposed value").fill(typed)
    page.reload()
    save(page)
    expect(page.locator("h1")).to_contain_text("edited")
    assert resume(run) == value


@pytest.mark.parametrize("step", [lambda _: 1 / 0, lambda _: {"memo": 1}], ids=["crashed", "an object"])
def test_a_text_field_is_edited_as_text_whatever_the_step_did(visit, sidecar, session, step):
    run = pipeline(sidecar, session, str)
    page = visit(sidecar, pause(run, step))
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    save(page, 'Dear "Ann"')
    expect(page.locator("h1")).to_contain_text("edited")
    assert resume(run) == 'Dear "Ann"'


@pytest.mark.parametrize(
    ("schema", "step", "button"),
    [(Refund | None, lambda _: 1 / 0, "Save the edit"), (str | None, lambda _: None, "Approve")],
    ids=["after a crash", "as proposed"],
)
def test_null_can_be_committed(visit, sidecar, session, schema, step, button):
    run = pipeline(sidecar, session, schema, irreversible=True)
    page = visit(sidecar, pause(run, step))
    page.get_by_label("Your name").fill("Jo")
    page.get_by_role("button", name=button).click()
    expect(page.locator(".panes > div", has_text="committed")).to_contain_text("null")
    assert (resume(run), run.gaps()) == (None, {})


def test_a_refusal_names_each_field_on_the_page_and_in_the_terminal(visit, sidecar, session, tmp_path):
    address = pause(pipeline(sidecar, session, Refund | None), lambda _: PROSE)
    page = visit(sidecar, address)
    expect(page.locator("section", has_text="Why it was refused")).to_contain_text("is not an object or null")
    save(page, wrong := '{"amount": "lots"}')
    errors = ['refund: "order" is a required property.', 'refund.amount: "lots" is not of type "number".']
    for error in errors:
        expect(page.get_by_role("alert")).to_contain_text(error)

    (file := tmp_path / "value.json").write_text(wrong)
    refused = sidecar.cli("reviews", address.removeprefix("reviews/"), "edit", "--value", file)
    assert (refused.returncode, [error in " ".join(refused.stderr.split()) for error in errors]) == (2, [True, True])


def test_each_attempt_that_cited_a_page_and_called_no_tool_shows_what_it_wrote(visit, sidecar, session):
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter(sidecar.grpc, insecure=True)))
    run = pipeline(sidecar, session, {}, provider, retries=1)

    def invented(attempt):
        return {"value": 900 + attempt, "source_url": "https://made.example.org/a"}

    with run:
        page = visit(sidecar, pause(run, lambda step: invented(step.attempt)))
    for attempt in (1, 2):
        shown = page.locator("li", has=page.get_by_role("heading", name=f"Attempt {attempt}"))
        expect(shown.locator("pre")).to_contain_text(f'"value": {900 + attempt}')
        expect(shown.locator(".badge")).to_have_text("lineage")
    page.get_by_label("Your name").fill("Jo")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("h1")).to_contain_text("approved")
    assert resume(run) == invented(2)


def test_an_edit_that_the_pipeline_sends_back_says_so_and_leads_to_the_new_review(visit, sidecar, session):
    def within_the_limit(amount):
        assert amount <= 100, "a refund is at most <b>100</b>"
        return amount

    class Limited(BaseModel):
        amount: Annotated[float, AfterValidator(within_the_limit)]

    run = pipeline(sidecar, session, Limited)
    page = visit(sidecar, first := pause(run, lambda _: PROSE))
    save(page, '{"amount": 500}')
    decision = page.locator("section", has=page.get_by_role("heading", name="Decision"))
    expect(decision).to_contain_text("committed")

    second = pause(run)
    expect(page.locator("h1")).to_contain_text("sent back")
    expect(decision).to_contain_text("refund.amount: Assertion failed, a refund is at most <b>100</b>")
    expect(decision).to_contain_text('"amount": 500')
    expect(decision).not_to_contain_text("committed")
    printed = sidecar.cli("reviews", first.removeprefix("reviews/")).stdout
    assert "sent back" in printed and second.removeprefix("reviews/") in printed

    page.get_by_role("link", name="Go to the new review").click()
    expect(page.get_by_role("link", name="See the earlier review")).to_have_attribute("href", f"#/{first}")
    save(page, '{"amount": 50}')
    expect(decision).to_contain_text("committed")
    assert resume(run).amount == 50
    page.get_by_role("link", name=f"Session {session}").click()
    expect(page.locator(".reviews .badge")).to_have_text(["sent back", "edited"])
