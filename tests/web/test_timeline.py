import time

import pytest
from playwright.sync_api import expect

from support.spans import agent, tool

ERROR, RESULT = "Traceback: " + "frame, " * 400 + "the real cause", "row, " * 9000 + "the last row"


@pytest.fixture
def page(visit, sidecar, session):
    """Three agents at once, of which the first fails last."""
    now = time.time_ns()
    lead = agent("lead", session=session, start=now, end=now + 9 * 10**9)
    workers = [agent(name, lead, start=now + i + 1, end=now + 8 * 10**9) for i, name in enumerate(["ann", "bo", "cy"])]
    calls = [tool(f"look_{i}", "fine", workers[i % 3], start=now + 10**9 + i) for i in range(60)]
    calls += [
        tool("dump", RESULT, workers[1], start=now + 10**9),
        tool("pay", None, workers[0], error=ERROR, start=now + 2 * 10**9),
    ]
    sidecar.send(*calls, *workers, lead)
    return visit(sidecar, f"sessions/{session}")


def turn(page, name):
    return page.locator(f"[data-kind=agent]:has(> details b:text-is('{name}'))")


def test_each_call_is_under_its_own_agent_and_a_turn_folds(page):
    expect(turn(page, "ann").locator(".badge.bad")).to_have_count(1)
    expect(turn(page, "cy").locator(".badge.bad")).to_have_count(0)
    page.get_by_role("button", name="Steps of ann").click()
    expect(page.get_by_text("look_0", exact=True)).to_be_hidden()
    expect(page.get_by_text("look_1", exact=True)).to_be_visible()

    page.get_by_role("button", name="Next failure").click()
    expect(page.locator(".timeline details[open]")).to_contain_text(ERROR)
    expect(page.locator(".timeline details[open]")).to_be_in_viewport()


def test_a_filter_keeps_the_turns_above_and_a_long_result_can_be_read_whole(page):
    page.get_by_label("only the 1 failure").check()
    expect(page.locator(".timeline summary:visible b")).to_have_text(["lead", "ann", "pay"])
    page.get_by_label("only the 1 failure").uncheck()
    page.get_by_label("Filter the steps").fill("LAST ROW")
    expect(page.locator(".timeline summary:visible b")).to_have_text(["lead", "bo", "dump"])
    page.get_by_text("dump").click()
    page.get_by_role("button", name="more characters").click()
    expect(page.locator(".timeline details[open]")).to_contain_text("the last row")


def test_the_readers_place_outlasts_new_steps_a_reload_and_back(page, sidecar, session):
    page.get_by_role("button", name="Steps of ann").click()
    step = page.locator("details", has_text="look_59")
    step.locator("summary").click()
    top = page.evaluate("() => scrollY")

    def nothing_moved():
        expect(step.locator("summary")).to_be_focused()
        expect(step).to_have_attribute("open", "")
        expect(page.get_by_text("look_0", exact=True)).to_be_hidden()
        assert page.evaluate("() => scrollY") == top > 0

    sidecar.send(tool("afterwards", session=session, start=time.time_ns() + 10**10))
    expect(page.get_by_text("afterwards")).to_be_attached()
    nothing_moved()
    page.reload()
    nothing_moved()
    page.keyboard.press("o")
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    page.go_back()
    nothing_moved()


def test_a_slow_reply_is_shown_and_refreshing_goes_on(page, sidecar, session):
    held = []
    expect(page.get_by_role("status")).to_have_text("live")
    page.route("**/timeline", lambda route: held.append(route), times=1)
    expect(page.get_by_role("status")).to_have_text("waiting for the sidecar")
    held[0].continue_()
    expect(page.get_by_role("status")).to_have_text("live")
    sidecar.send(tool("afterwards", session=session))
    expect(page.get_by_text("afterwards")).to_be_attached()


def test_a_phone_shows_each_name_whole_however_deep(visit, sidecar, session):
    turns = [agent("coordinator", session=session)]
    for depth in range(7):
        turns.append(agent(f"research_assistant_{depth}", turns[-1], task="Look it up.", answer="Done."))
    sidecar.send(tool("mcp__billing__search_customer_invoices", parent=turns[-1], args={"q": "x" * 300}), *turns)
    page = visit(sidecar, f"sessions/{session}", viewport={"width": 360, "height": 800})
    expect(page.locator("[data-kind=tool] b")).to_be_visible()
    unreadable = """names => names.filter(name => {
        const [own, room] = [name, name.parentElement].map(one => one.getBoundingClientRect())
        return own.right > room.right + 1 || own.left < room.left || own.height > 70
    }).map(name => name.textContent)"""
    assert page.locator(".timeline .what b").evaluate_all(unreadable) == []
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
