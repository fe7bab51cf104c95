"""The queue of catches, labels on a session's page, and each rule's precision."""

import re

import pytest
from playwright.sync_api import expect

from collector.services import labels as labels_service
from support.catches import LIE, label, lied, listed, record
from support.servers import eventually


@pytest.fixture
def own(start):
    own = start.sidecar()
    for name in ("first", "second", "third"):
        lied(own, name, f"{LIE[:-1]} <b>now</b>.")
    return own


def labels(sidecar):
    found = sidecar.get("/v1/catches", labelled=True)["catches"]
    return {one["session_id"]: one["finding"]["label"]["label"] for one in found}


def test_one_key_labels_a_catch_and_moves_on(visit, own):
    page = visit(own, "triage")
    cards = page.locator(".catch:visible")
    expect(cards).to_have_count(3)
    expect(cards.first).to_be_focused()
    expect(cards.first.locator(".said")).to_contain_text("$4,650 <b>now</b>.")
    expect(cards.first.locator(".returned")).to_contain_text("4120")
    page.keyboard.type("cd")
    expect(cards).to_have_count(1)
    eventually(lambda: labels(own) == {"third": "confirmed", "second": "false_alarm"})
    expect(page.locator(".rules tbody tr", has_text="cell")).to_contain_text("50%")
    page.keyboard.press("u")
    expect(cards.filter(has_text="second")).to_be_focused()
    page.keyboard.type("cc")
    expect(page.get_by_text("No catch is waiting")).to_be_visible()
    eventually(lambda: record(own) == (3, 3, 0))


def test_a_new_catch_takes_neither_the_focus_nor_a_half_typed_note(visit, own):
    page = visit(own, "triage")
    card = page.locator(".catch", has_text="third")
    card.get_by_label("Note").press_sequentially("added ")
    lied(own, "fourth")
    expect(page.locator(".catch")).to_have_count(4)
    page.keyboard.type("tax")
    card.get_by_role("button", name="False alarm").click()
    [found] = eventually(lambda: own.get("/v1/catches", labelled=True)["catches"])
    assert (found["session_id"], found["finding"]["label"]["note"]) == ("third", "added tax")


def test_a_label_that_was_not_saved_says_so_and_the_catch_comes_back(visit, own):
    page = visit(own, "triage")
    expect(page.locator(".catch").first).to_be_focused()
    page.route("**/label", lambda route: route.abort())
    page.keyboard.press("c")
    expect(page.get_by_role("alert").filter(has_text="The label was not saved")).to_be_visible()
    expect(page.locator(".catch:visible")).to_have_count(3)
    assert len(listed(own)) == 3


def test_a_finding_is_labelled_on_its_sessions_page_and_the_label_taken_back(visit, own):
    page = visit(own, "sessions/first")
    page.get_by_role("button", name="Confirm").click()
    expect(pressed := page.get_by_role("button", pressed=True)).to_have_text("✓ Confirmed")
    assert labels(own) == {"first": "confirmed"}
    pressed.click()
    expect(pressed).to_have_count(0)
    assert labels(own) == {}


def test_the_overview_shows_precision_and_offers_the_lines_that_turn_a_rule_down(visit, own):
    lied(own, "noisy", tool="estimate")
    label(own, "noisy", "false_alarm")
    label(own, "first", "confirmed")
    page = visit(own, viewport={"width": 390, "height": 800})
    expect(page.locator(".rules tbody tr", has_text="cell")).to_contain_text("9–91%")
    page.get_by_text("Turn cell down").click()
    offer = page.locator(".offer").first
    expect(offer).to_contain_text("Spares 1 of 1 false alarm, and loses 0 of 1 confirmed.")
    expect(offer.locator("pre")).to_contain_text("tools: [estimate]")
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390
    page.locator(".rules tbody tr", has_text="cell").get_by_role("link").click()
    expect(page.locator(".catch")).to_have_count(2)


def test_a_key_labels_no_catch_that_the_reader_has_not_seen(visit, own):
    page = visit(own, "triage", viewport={"width": 1280, "height": 300})
    cards = page.locator(".catch")
    expect(cards.first).to_be_focused()
    cards.last.scroll_into_view_if_needed()
    page.keyboard.press("d")
    expect(cards.first).not_to_be_focused()
    cards.last.focus()
    label(own, "first", "confirmed")
    expect(cards).to_have_count(2)
    page.keyboard.press("d")
    expect(page.locator(".catch:focus")).to_have_count(1)
    assert (page.locator(".catch:visible").count(), labels(own)) == (2, {"first": "confirmed"})


def test_a_double_click_or_a_key_during_an_undo_labels_no_second_catch(visit, own):
    page = visit(own, "triage")
    page.get_by_role("button", name="False alarm").first.dblclick()
    assert page.locator(".catch:visible").count() == 2
    held = []
    eventually(lambda: labels(own))
    page.route("**/label", lambda route: held.append(route))
    page.keyboard.type("ud")
    eventually(lambda: page.title() and held)  # asking the page lets Playwright run the route's handler
    held[0].continue_()
    expect(page.locator(".catch", has_text="third")).to_be_focused()
    assert (len(held), labels(own)) == (1, {})


def test_a_count_of_waiting_catches_leads_to_just_those(visit, start, monkeypatch):
    own, counted = start.sidecar(), labels_service.counted
    with monkeypatch.context() as patch:
        patch.setattr(labels_service, "counted", lambda time, origin: counted(time - 2 * 3600 * 10**9, origin))
        lied(own, "old", version="2")
    lied(own, "other-version", version="1")
    lied(own, "wanted", version="2")
    page = visit(own, "?version=2")
    page.locator(".rules tbody tr", has_text="cell").get_by_role("link", name="1").click()
    expect(page.locator(".catch")).to_have_text([re.compile("wanted")])
    page.get_by_role("link", name="window 1h").click()
    expect(page.locator(".catch")).to_have_text([re.compile("wanted"), re.compile("old")])


@pytest.mark.parametrize("session", [".", ".."])
def test_a_session_that_is_named_as_a_folder_is_labelled_and_opened(visit, start, session):
    lied(own := start.sidecar(), session)
    page = visit(own, "triage")
    expect(page.locator(".catch")).to_be_focused()
    page.keyboard.press("c")
    eventually(lambda: labels(own) == {session: "confirmed"})
    page.keyboard.press("o")
    page.locator(".listing [data-row]").click()
    with page.expect_download():
        page.get_by_role("button", name="Export").click()
