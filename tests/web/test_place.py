"""The reader's place while spans arrive."""

import time

import pytest
from playwright.sync_api import expect

from support.servers import eventually
from support.spans import agent, model, tool

RESULT = "a row of the result\n" * 2000 + "the last row"


def top_of(element):
    return element.bounding_box()["y"]


@pytest.fixture
def reading(visit, sidecar, session):
    """The page, a long result that is open and scrolled past its cut, and the agent whose span is still to come."""
    lead = agent("lead", session=session, end=time.time_ns() + 10**10)
    names = [*(f"early_{i}" for i in range(40)), "dump", *(f"late_{i}" for i in range(40))]
    sidecar.send(*(tool(name, RESULT if name == "dump" else "fine", lead, session=session) for name in names))
    page = visit(sidecar, f"sessions/{session}")
    page.get_by_text("dump").click()
    page.get_by_role("button", name="more characters").click()
    result = page.locator("details[open] pre").last
    result.evaluate("pre => { pre.scrollIntoView({block: 'center'}); pre.scrollTop = 30000 }")
    return page, result, lead


@pytest.mark.parametrize("change", ["a call below", "a failure above", "its agent", "a verdict", "a reload"])
def test_a_long_result_stays_whole_scrolled_focused_and_where_it_was(reading, sidecar, session, change):
    page, result, lead = reading
    top = top_of(result)
    if change == "a verdict":
        sidecar.answer(session, "It has 975 seats.")
        expect(page.locator(".headline")).to_be_attached()
    elif change == "a reload":
        page.reload()
    else:
        above = tool("new", None, lead, error="Timeout", start=lead.start_time_unix_nano)
        sidecar.send({"a call below": tool("new", parent=lead), "a failure above": above, "its agent": lead}[change])
        expect(page.locator(".title")).to_contain_text("82 spans")
        expect(page.locator(".timeline summary")).to_have_count(82)
    expect(result).to_contain_text("the last row")
    expect(result).to_have_js_property("scrollTop", 30000)
    expect(result).to_be_focused()
    assert top_of(result) == pytest.approx(top, abs=1.5)


def test_a_selection_in_a_result_stays(reading, sidecar):
    page, result, lead = reading
    result.evaluate("pre => getSelection().setBaseAndExtent(pre.firstChild, 2, pre.firstChild, 5)")
    sidecar.send(tool("afterwards", parent=lead, start=time.time_ns() + 10**10))
    expect(page.get_by_text("afterwards")).to_be_attached()
    assert page.evaluate("() => String(getSelection())") == "row"


def test_a_filter_being_typed_keeps_its_caret_and_applies_to_new_steps(reading, sidecar):
    page, _, lead = reading
    page.get_by_label("Filter the steps").fill("dmp")
    for key in ("Home", "ArrowRight", "u"):
        page.keyboard.press(key)
    sidecar.send(tool("dump_2", None, lead, error="Timeout"), tool("other", parent=lead))
    expect(page.locator(".timeline summary:visible b")).to_have_text(["dump", "dump_2"])
    expect(page.get_by_label("Filter the steps")).to_have_js_property("selectionStart", 2)
    page.get_by_role("button", name="Next failure").click()
    expect(page.locator("summary", has_text="dump_2")).to_be_focused()


def test_an_open_step_shows_what_later_spans_change(visit, sidecar, session):
    sidecar.send(call := tool("ask", "It has 975 seats.", session=session))
    page = visit(sidecar, f"sessions/{session}")
    page.locator("[data-kind=tool] summary").click()
    body = page.locator("[data-kind=tool] .body")
    expect(body).to_contain_text("evidence:")
    sidecar.send(model(call))
    expect(body).to_contain_text("model written:")


def test_tools_stays_scrolled_sorted_and_focused(visit, start):
    sidecar = start.sidecar()
    sidecar.send(*(tool(f"tool_{i:02}") for i in range(60)))
    eventually(lambda: len(sidecar.get("/v1/stats")["tools"]) == 60)
    page = visit(sidecar)
    tools = page.locator("section", has=page.get_by_role("heading", name="Tools"))
    tools.get_by_role("button", name="Tool", exact=True).click()
    link = tools.get_by_role("link", name="tool_40")
    link.focus()
    top = top_of(link)
    assert tools.locator(".card").evaluate("card => card.scrollTop") > 0

    sidecar.send(tool("tool_40", None, error="Timeout"))
    expect(tools.get_by_role("row", name="tool_40").get_by_role("cell")).to_have_text(["tool_40", "2", "1", "50%"])
    expect(link).to_be_focused()
    assert top_of(link) == pytest.approx(top, abs=1.5)
