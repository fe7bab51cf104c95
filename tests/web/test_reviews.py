import json

import pytest
from playwright.sync_api import expect

from support.spans import URL, agent, tool

FACT = {"metric": "size", "value": 80, "unit": "USD_billion", "source_url": URL}
WORKFLOW = {
    "fields": {"facts": {"owner": "finder", "schema": {"type": "array"}}},
    "agents": {"finder": {"retries": 0, "on_failure": "escalate"}},
}


def escalated(sidecar, session, value):
    """The id of the review that a refused write opens."""
    sidecar.post("/v1/sessions", id=session, workflow=WORKFLOW)
    write = {"agent": "finder", "value": value, "flushed": True}
    return sidecar.http.put(f"/v1/sessions/{session}/state/facts", json=write).json()["review"]


def fields(sidecar, session):
    return sidecar.get(f"/v1/sessions/{session}/state")["fields"]


@pytest.fixture
def review(sidecar, session):
    root = agent("finder", session=session)
    sidecar.send(tool(parent=root), root)
    return escalated(sidecar, session, [FACT])


def test_the_overview_leads_to_the_evidence_and_to_approval(visit, sidecar, session, review):
    page = visit(sidecar)
    page.locator(".waiting").get_by_role("row", name=session).get_by_role("link", name="facts").click()
    expect(page.locator("section", has_text="Why it was refused")).to_contain_text("lineage")
    expect(page.locator("section", has_text="What the tools returned")).to_contain_text("worth $50 billion")

    page.get_by_label("Your name").fill("Jo")
    page.get_by_label("Note").fill("checked by phone")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("h1")).to_contain_text("approved")
    decided = sidecar.get(f"/v1/reviews/{review}")
    assert (decided["reviewer"], decided["note"]) == ("Jo", "checked by phone")
    assert fields(sidecar, session) == {"facts": [FACT]}


def test_an_edit_must_be_json_that_fits_the_schema(visit, sidecar, session, review):
    page = visit(sidecar, f"reviews/{review}")
    edited = [FACT | {"value": 50, "id": 2**63 - 1}]

    def save(text):
        page.get_by_label("Proposed value").fill(text)
        expect(page.get_by_role("button", name="Approve")).to_be_disabled()
        page.get_by_role("button", name="Save the edit").click()

    save("[1,")
    expect(page.get_by_role("alert")).to_contain_text("not JSON")
    save("{}")
    expect(page.get_by_role("alert")).to_contain_text("array")
    save(json.dumps(edited))
    expect(page.locator("h1")).to_contain_text("edited")
    assert fields(sidecar, session) == {"facts": edited}


def test_a_rejection_shows_in_a_session_that_has_no_spans(visit, sidecar, session):
    review = escalated(sidecar, session, "no list")
    page = visit(sidecar, f"sessions/{session}")
    page.locator(".waiting").get_by_role("link", name="facts").click()
    page.get_by_role("button", name="Reject").click()
    expect(page.locator("h1")).to_contain_text("rejected")
    assert sidecar.get(f"/v1/reviews/{review}")["status"] == "reject"

    page.get_by_role("link", name=f"Session {session}").click()
    expect(page.locator("[data-kind=state_refused]")).to_contain_text("finder could not write facts")
    expect(page.locator("[data-kind=review] .badge")).to_have_text(["open", "rejected"])
    expect(page.locator(".waiting")).to_have_count(0)


def test_a_decision_made_elsewhere_closes_the_form(visit, sidecar, review):
    page = visit(sidecar, f"reviews/{review}")
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    sidecar.post(f"/v1/reviews/{review}", decision="reject", reviewer="Sam")
    expect(page.locator("section", has_text="Decision")).to_contain_text("rejected by Sam")
