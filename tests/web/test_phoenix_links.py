"""Each kind of link on the page, followed into one real Phoenix."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from support.chats import calling, result, said
from support.servers import eventually
from support.spans import agent, chat, exchange, tool


@pytest.fixture(scope="module")
def sidecar(phoenix, start_for_module):
    url = str(phoenix.base_url).rstrip("/")
    return start_for_module.sidecar(
        PHOENIX_URL=f"{url}/v1/traces", PHOENIX_PUBLIC_URL=url.replace("127.0.0.1", "localhost")
    )


def stored(phoenix, span):
    """Phoenix's own ids for a span and its session, once Phoenix has stored the span."""
    query = "query($id: String!) { span: getSpanByOtelId(spanId: $id) { id project { id } trace { session { id } } } }"
    asked = {"query": query, "variables": {"id": span.span_id.hex()}}
    return eventually(lambda: phoenix.post("/graphql", json=asked).json()["data"]["span"], 90)


def follow(page, link, phoenix, place):
    """Phoenix's redirect runs in its own page, so only a browser can follow it."""
    with page.expect_popup() as opened:
        link.click()
    public = f"http://localhost:{phoenix.base_url.port}"
    expect(opened.value).to_have_url(re.compile(re.escape(public + place) + "(?:$|[?&])"), timeout=60_000)
    opened.value.close()


def session_page(visit, sidecar, session):
    return visit(sidecar, f"sessions/{quote(session, safe='')}")


@pytest.mark.parametrize("session", ["team/a b?c=1#d&e+f\\g.json", "客户 é😀 50% a%41"])
def test_a_sessions_link_opens_that_session(visit, sidecar, phoenix, session):
    sidecar.send(lead := agent(session=session))
    known, page = stored(phoenix, lead), session_page(visit, sidecar, session)
    place = f"/projects/{known['project']['id']}/sessions/{known['trace']['session']['id']}"
    follow(page, page.get_by_role("link", name="Open in Phoenix"), phoenix, place)


def test_each_steps_link_selects_its_span_in_its_trace(visit, sidecar, phoenix, session):
    lead = agent(session=session)
    call = tool("fetch", parent=lead)
    prompted = chat(["Where is it?", *exchange("lookup", {}, "On the quay.")], "On the quay.", lead)
    sidecar.send(call, prompted, lead, resource={"openinference.project.name": "team/ferries #1"})
    sidecar.post("/v1/sessions", id=session, workflow={"fields": {"n": {"owner": "lead"}}})
    write = {"agent": "lead", "value": 1, "span_id": lead.span_id.hex()}
    sidecar.http.put(f"/v1/sessions/{session}/state/n", json=write).raise_for_status()

    page = session_page(visit, sidecar, session)
    for name, span in (("lead", lead), ("fetch", call), ("lookup", prompted), ("lead wrote n", lead)):
        step = page.locator(".timeline details", has=page.locator("summary").get_by_text(name, exact=True))
        step.locator("summary").click()
        known = stored(phoenix, span)
        trace = f"/projects/{known['project']['id']}/spans/{span.trace_id.hex()}"
        place = f"{trace}?selectedSpanNodeId={quote(known['id'], safe='')}"
        follow(page, step.get_by_role("link", name="Span in Phoenix"), phoenix, place)


def test_a_checked_chat_has_no_link_to_a_span_that_phoenix_never_got(visit, sidecar, phoenix, session):
    messages = [
        said("Which orders?"),
        calling("list_orders", {}),
        result([{"id": "W-5172"}]),
        said("W-5172.", "assistant"),
    ]
    sidecar.post("/v1/check", messages=messages, session_id=session)
    eventually(lambda: phoenix.get(f"/v1/sessions/{session}").is_success, 90)
    known = phoenix.get(f"/v1/sessions/{session}").json()["data"]
    page = session_page(visit, sidecar, session)
    follow(
        page,
        page.get_by_role("link", name="Open in Phoenix"),
        phoenix,
        f"/projects/{known['project_id']}/sessions/{known['id']}",
    )
    page.locator("[data-kind=tool] summary").click()
    expect(page.locator("[data-kind=tool] .body")).to_contain_text("W-5172")
    expect(page.get_by_role("link", name="Span in Phoenix")).to_have_count(0)
