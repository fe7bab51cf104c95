import json
import re

import pytest
from playwright.sync_api import expect

from collector.demo import sources
from groundwire._http import segment
from support.servers import cli_process
from support.spans import GRAPH, URL, agent, run, tool

MARKUP = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"


@pytest.fixture(scope="module")
def demo(sidecar):
    """The address that the demo offers."""
    ended = cli_process("demo", "--url", sidecar.url)
    assert ended.returncode == 0, ended.stderr
    return re.search(rf"{sidecar.url}/#/(sessions/\S+)", ended.stdout)[1]


def finding(page, title):
    return page.locator(".finding", has=page.get_by_role("heading", name=title))


def test_the_demo_shows_what_was_false_what_the_tool_said_and_who_changed_it(visit, sidecar, demo):
    page = visit(sidecar, demo)
    expect(page.locator(".headline")).to_contain_text("6 of 7 items did not match the tools")
    expect(page.locator(".node .fate")).to_have_text(["editorial", *["repaired"] * 5, "kept", "dropped"])

    row = finding(page, "Who pays")
    expect(row).to_be_in_viewport(ratio=1)
    expect(row.locator("del")).to_have_text(["pays", "always"])
    expect(row.locator("ins")).to_have_text(["does not pay", "never"])
    expect(row.locator(".returned")).to_have_text(sources.PAGES[sources.REVIEW])
    expect(row.locator(".blame")).to_contain_text("researcherthen passed to coordinator")
    expect(finding(page, "The first night ferry").locator(".returned")).to_contain_text("Connection failed")


def test_the_audit_leads_to_the_timeline_and_that_to_phoenix(visit, sidecar, demo):
    page = visit(sidecar, demo)
    page.get_by_role("row", name="ignored failure").get_by_role("button", name="web_excerpt").click()
    step = page.locator(".timeline details[open]")
    expect(step).to_be_in_viewport()
    expect(step).to_contain_text("Connection failed")
    phoenix = f"{sidecar.sink.url}/redirects"
    expect(step.get_by_role("link", name="Phoenix")).to_have_attribute(
        "href", re.compile(rf"{phoenix}/spans/\w{{16}}$")
    )
    expect(page.get_by_role("link", name="Open in Phoenix")).to_have_attribute("href", f"{phoenix}/{demo}")


def test_blame_leads_to_the_agents_turn(visit, sidecar, demo):
    page = visit(sidecar, demo)
    finding(page, "Who rides").get_by_role("button", name="coordinator").click()
    expect(page.locator("[data-kind=agent] details[open]")).to_contain_text("a lifeline for the whole region")


def test_each_answer_of_a_session_can_be_chosen(visit, sidecar, demo):
    page = visit(sidecar, demo)
    page.get_by_role("link", name="Answer 2").click()
    expect(page.locator(".headline")).to_contain_text("Nothing false in 6 items")


def test_the_keyboard_reaches_a_finding_and_its_source(visit, sidecar, demo):
    page = visit(sidecar, demo)
    page.get_by_role("button", name="The council's vote: repaired").focus()
    page.keyboard.press("Enter")
    expect(finding(page, "The council's vote")).to_be_focused()
    for key in "jjk":
        page.keyboard.press(key)
    expect(finding(page, "Who pays")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".timeline details[open]")).to_contain_text("does not pay for itself")
    page.keyboard.press("o")
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()


def test_a_phone_needs_no_sideways_scrolling(visit, sidecar, demo):
    page = visit(sidecar, demo, viewport={"width": 390, "height": 800})
    expect(finding(page, "Who pays")).to_be_visible()
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390


def test_a_text_answer_is_marked_by_code_point(visit, sidecar, session):
    sidecar.send(*run([{"tool": "fetch", "result": {"url": URL, "text": "It is worth $50 billion."}}], session))
    sidecar.reconcile(session, f"😀😀 It is worth $80 billion, says {URL}.", strict=True)
    page = visit(sidecar, f"sessions/{session}")
    expect(page.locator("mark.bad")).to_have_text("$80 billion")
    expect(page.locator("mark.good")).to_have_text(URL)
    expect(page.locator(".findings del")).to_have_text("$80 billion")


def test_report_mode_does_not_claim_to_have_dropped_anything(visit, sidecar, session):
    sidecar.send(tool(session=session))
    sidecar.reconcile(session, {"nodes": [{"url": "https://never.example.org/"}]}, mode="report")
    expect(visit(sidecar, f"sessions/{session}").locator(".node .fate")).to_have_text("unsupported")


def test_markup_stays_text_and_only_web_addresses_become_links(visit, sidecar, session):
    others = ["javascript:document.title='run'", "data:text/html,x", "file:///x", "//b.example.org/"]
    root = agent(MARKUP, session=session, task={"onclick": MARKUP}, answer=MARKUP)
    sidecar.send(tool(MARKUP, {"url": URL, "excerpt": MARKUP, "more": others}, root, {"q": MARKUP}), root)
    nodes = [
        {"title": MARKUP, "url": URL, "excerpt": f"not {MARKUP}"},
        *({"title": {"id": 1}, "url": u} for u in others),
    ]
    sidecar.reconcile(session, {"nodes": nodes})

    page = visit(sidecar, f"sessions/{session}")
    expect(page.locator(".finding h3").first).to_have_text(MARKUP)
    for step in page.locator(".timeline summary").all():
        step.click()
    expect(page.locator("[data-kind=tool] pre").last).to_contain_text(json.dumps(MARKUP))
    expect(page.locator("main img, main script, main [onclick]")).to_have_count(0)
    links = page.locator("main a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    assert {link for link in links if not link.startswith(sidecar.sink.url)} == {URL}
    assert page.title() == f"{session} · Groundwire"


def test_an_id_may_hold_anything(visit, sidecar, session):
    id = f"{session}/../a b?c#d%41é"
    sidecar.send(tool(session=id))
    page = visit(sidecar)
    page.get_by_role("link", name=id).click()
    expect(page.locator("h1")).to_have_text(f"Session {id}")
    assert page.url.endswith(f"#/sessions/{segment(id)}")


def test_a_refresh_keeps_what_is_open_and_focused(visit, sidecar, session):
    sidecar.send(tool(session=session))
    page = visit(sidecar, f"sessions/{session}")
    page.locator("[data-kind=tool] summary").click()
    sidecar.reconcile(session, GRAPH)
    expect(page.locator(".headline")).to_contain_text("Nothing false in 1 item")
    expect(page.locator("[data-kind=tool] pre").last).to_contain_text("$50 billion")
    expect(page.locator("[data-kind=tool] summary")).to_be_focused()


def test_an_unknown_session_appears_when_it_arrives(visit, sidecar, session):
    page = visit(sidecar, f"sessions/{session}")
    expect(page.locator("h1")).to_have_text("Not found")
    sidecar.send(tool(session=session))
    expect(page.locator("h1")).to_have_text(f"Session {session}")


def test_a_step_of_an_unknown_kind_shows_its_members(visit, sidecar, session):
    sidecar.send(tool(session=session))
    page = visit(sidecar)
    step = {"kind": "new_kind", "time": "2031-01-01T00:00:00Z", "colour": "green"}
    page.route("**/timeline", lambda route: route.fulfill(json={"steps": [step]}))
    page.get_by_role("link", name=session).click()
    page.get_by_text("new kind").click()
    expect(page.locator(".timeline .panes")).to_have_text("colourgreen")


def test_export_saves_the_recording(visit, sidecar, demo):
    page = visit(sidecar, demo)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export").click()
    assert json.loads(saving.value.path().read_text()) == sidecar.get(f"/v1/{demo}/export")


@pytest.mark.parametrize(
    ("button", "route", "fail", "why"),
    [
        ("Export", "**/export", lambda asked: asked.abort(), "There is no answer from the sidecar"),
        (
            "the verdict is right",
            "**/case",
            lambda asked: asked.fulfill(status=503, json={"detail": "no store"}),
            "no store",
        ),
    ],
)
def test_a_failed_download_says_so_until_it_is_tried_again(visit, sidecar, session, button, route, fail, why):
    sidecar.send(tool(session=session))
    sidecar.reconcile(session, GRAPH)
    page = visit(sidecar, f"sessions/{session}")
    page.route(route, fail, times=1)
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("alert")).to_contain_text(f"was not saved. {why}")
    sidecar.send(tool("afterwards", session=session))
    expect(page.get_by_text("afterwards")).to_be_attached()
    expect(page.get_by_role("alert")).not_to_contain_text("Trying again")
    expect(page.get_by_role("status")).to_have_text("live")
    with page.expect_download():
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_have_count(0)
