import json

import pytest
from playwright.sync_api import expect

from support.servers import eventually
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


def first_held(page, held):
    """Playwright runs a route's handler only while a call on the page is under way."""
    return eventually(lambda: page.evaluate("0") or held)[0]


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

    save("[]")
    expect(page.get_by_role("alert")).to_contain_text("Give your name")
    page.get_by_label("Your name").fill("Jo")
    save("[1,")
    expect(page.get_by_role("alert")).to_contain_text("not JSON")
    save("{}")
    expect(page.get_by_role("alert")).to_contain_text("array")
    save(json.dumps(edited))
    expect(page.locator("h1")).to_contain_text("edited")
    assert fields(sidecar, session) == {"facts": edited}
    expect(page.locator(".panes > div", has_text="committed")).to_contain_text('"value": 50')
    page.get_by_role("link", name="Reviews").click()
    page.get_by_role("link", name="decided").click()
    expect(page.get_by_role("row", name=session)).to_contain_text("edited by Jo")


def test_a_rejection_shows_in_a_session_that_has_no_spans(visit, sidecar, session):
    review = escalated(sidecar, session, "no list")
    page = visit(sidecar, f"sessions/{session}")
    page.locator(".waiting").get_by_role("link", name="facts").click()
    page.get_by_label("Your name").fill("Jo")
    page.get_by_role("button", name="Reject").click()
    expect(page.locator("h1")).to_contain_text("rejected")
    assert sidecar.get(f"/v1/reviews/{review}")["status"] == "reject"

    page.get_by_role("link", name=f"Session {session}").click()
    expect(page.locator("[data-kind=state_refused]")).to_contain_text("finder could not write facts")
    expect(page.locator("[data-kind=review] .badge")).to_have_text(["open", "rejected"])
    expect(page.locator(".waiting")).to_have_count(0)


def test_a_draft_outlasts_a_detour_and_a_lost_race(visit, sidecar, session, review):
    page = visit(sidecar, f"reviews/{review}")
    page.get_by_label("Proposed value").fill("[5050]")
    page.get_by_role("link", name=f"Session {session}").click()
    page.locator(".waiting").get_by_role("link", name="facts").click()
    expect(page.get_by_label("Proposed value")).to_have_value("[5050]")
    sidecar.post(f"/v1/reviews/{review}", decision="reject", reviewer="Sam")
    expect(page.locator("section", has_text="Decision")).to_contain_text("rejected by Sam")
    expect(page.locator(".panes > div", has_text="your draft")).to_contain_text("[5050]")


@pytest.mark.parametrize("redrawn_first", [False, True])
def test_the_loser_of_a_race_stays_told(visit, sidecar, review, redrawn_first):
    page, held = visit(sidecar, f"reviews/{review}"), []
    page.route("**/v1/reviews/*", lambda route: held.append(route) if route.request.post_data else route.continue_())
    page.get_by_label("Your name").fill("Jo")
    page.get_by_role("button", name="Approve").click()
    route = first_held(page, held)
    sidecar.post(f"/v1/reviews/{review}", decision="reject", reviewer="Sam")
    if redrawn_first:
        expect(page.locator("h1")).to_contain_text("rejected")
    route.continue_()

    notice = "Your approval was not recorded: Sam had already rejected this value."
    expect(page.locator("h1")).to_contain_text("rejected")
    expect(page.get_by_role("alert")).to_have_text(notice)
    page.reload()
    expect(page.get_by_role("alert")).to_have_text(notice)
    late = sidecar.cli("reviews", review, "approve")
    assert (late.returncode, "Sam rejected" in late.stderr) == (2, True)


def test_the_winner_is_told_of_no_race_though_a_poll_comes_before_the_reply(visit, sidecar, review):
    page, held = visit(sidecar, f"reviews/{review}"), []
    page.route(
        "**/v1/reviews/*",
        lambda route: held.append((route, route.fetch())) if route.request.post_data else route.continue_(),
    )
    page.get_by_label("Your name").fill("Jo")
    page.get_by_label("Proposed value").fill("[1]")
    page.get_by_role("button", name="Save the edit").click()
    expect(page.locator("h1")).to_contain_text("edited")
    route, reply = first_held(page, held)
    route.fulfill(response=reply)
    expect(page.locator("main")).not_to_contain_text("your draft")


@pytest.mark.parametrize("width", [1280, 860, 360])
def test_long_names_in_the_list_are_readable(visit, start, width):
    sidecar, owner = start.sidecar(), "senior_customer_refund_and_compensation_specialist_agent"
    field, session = "customer_refund_recommendation_with_supporting_evidence", "support-ticket-" + "0123456789" * 9
    workflow = {
        "fields": {field: {"owner": owner, "schema": {"type": "array"}}},
        "agents": {owner: {"retries": 0, "on_failure": "escalate"}},
    }
    sidecar.post("/v1/sessions", id=session, workflow=workflow)
    sidecar.http.put(f"/v1/sessions/{session}/state/{field}", json={"agent": owner, "value": "No list."})

    def check(address):
        page = visit(sidecar, address, viewport={"width": width, "height": 900})
        cells = page.get_by_role("row", name=session).get_by_role("cell")
        for text in (field, owner, session, "is not of type"):
            box = cells.filter(has_text=text).first.bounding_box()
            assert box["width"] >= 140 and box["x"] + box["width"] <= width, (address, text)
        overflowing = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.outerHTML)"
        assert page.locator(".reviews .card, .reviews td").evaluate_all(overflowing) == []

    for address in ("reviews", "", f"sessions/{session}"):
        check(address)
    [review] = sidecar.get("/v1/reviews")["reviews"]
    sidecar.post(f"/v1/reviews/{review['id']}", decision="reject", reviewer="alexandra.konstantinopoulou@example.org")
    check("reviews?status=decided")


def test_it_shows_what_was_really_read_prose_as_prose_and_the_cited_page_whole(visit, sidecar, session):
    owners = {"n": "counter", "facts": "analyst", "memo": "writer"}
    agents = {"analyst": {"reads": ["n"], "retries": 0, "on_failure": "escalate"}, "writer": {"irreversible": True}}
    workflow = {"fields": {name: {"owner": owner} for name, owner in owners.items()}, "agents": agents}
    sidecar.post("/v1/sessions", id=session, workflow=workflow)
    sidecar.send(
        tool(result={"url": URL, "text": "Accept cookies. " * 900 + "It is worth $50 billion."}, session=session)
    )

    def write(field, value):
        body = {"agent": owners[field], "value": value, "flushed": True}
        return sidecar.http.put(f"/v1/sessions/{session}/state/{field}", json=body).json().get("review")

    write("n", 10)
    sidecar.get(f"/v1/sessions/{session}/state", agent="analyst")
    write("n", 99)
    page = visit(sidecar, f"reviews/{(first := write('facts', [FACT]))}")
    expect(page.locator("li", has=page.get_by_role("heading", name="analyst")).locator("pre").first).to_contain_text(
        '"n": 10'
    )
    expect(page.locator("section", has_text="The pages that it cited")).to_contain_text("It is worth $50 billion.")

    sidecar.post(f"/v1/reviews/{first}", decision="reject")
    page = visit(sidecar, f"reviews/{write('memo', 'Dear Ann,' + chr(10) + 'It is done.')}")
    expect(page.get_by_label("Proposed value")).to_have_value("Dear Ann,\nIt is done.")


def test_the_newest_of_many_open_reviews_can_be_reached(visit, start):
    sidecar = start.sidecar()
    for i in range(103):
        escalated(sidecar, f"paused-{i}", "no list")
    page = visit(sidecar)
    page.get_by_role("link", name="All 103 that are waiting").click()
    page.get_by_role("link", name="More").click()
    expect(page.get_by_role("row", name="paused-102")).to_be_visible()
