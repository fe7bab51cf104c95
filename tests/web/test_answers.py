"""A report and a JSON answer, beside their evidence."""

import zipfile

import pytest
from playwright.sync_api import expect

from support.servers import cli, eventually
from support.spans import agent, chat, model, run, tool

PAGE, GONE, OTHER = (f"https://port.example.org/{name}" for name in ("annual", "gone", "also-gone"))
TEXT = (
    "We use cookies to improve your visit. " * 30
    + "Container traffic rose 12% in 2030, to 4.1 million units. The harbour master said the new quay "
    + '"will open before the winter storms arrive". Dredging cost €38.5 million.'
)
CALLS = [
    {"tool": "fetch", "args": {"url": PAGE}, "result": {"url": PAGE, "text": TEXT}},
    {"tool": "fetch", "args": {"url": GONE}, "error": "410 Gone"},
    {"tool": "fetch", "args": {"url": OTHER}, "error": "500 Oops"},
    {"tool": "berths", "result": [{"quay": "North", "calls": 1840}, {"quay": "South", "calls": 1275}]},
    {"tool": "send_email", "args": {"to": "board@port.example.org"}, "error": "SMTP refused the message"},
]
REPORT = f"""# The port in 2030

Container traffic rose **18%** in 2030 [1]. The harbour master said the quay "will open before the winter storms arrive".
Dredging cost €38.5 million &amp; was overdue. The mood on the docks is good.

| Quay | Calls |
|---|---|
| North | 1,840 |
| South | 1,275 |
| Total | 3,115 |

See [the forecast]({GONE}) for more. I have emailed this to the board.

Sources:
[1] {PAGE}
"""


@pytest.fixture
def page(visit, sidecar, session):
    sidecar.send(*run(CALLS, session))
    sidecar.answer(session, REPORT)
    return visit(sidecar, f"sessions/{session}")


def row(page, claim):
    return page.locator(".finding", has=page.locator(".said :is(del, b)", has_text=claim))


def test_a_report_is_rendered_with_each_finding_in_its_sentence_beside_its_passage(page):
    report = page.locator(".prose")
    expect(report.get_by_role("heading")).to_have_text("The port in 2030")
    expect(report.get_by_role("cell", name="1,840").locator("mark.good")).to_be_visible()
    expect(report.locator(".unchecked")).to_contain_text(["The mood on the docks is good."])
    expect(report).to_contain_text("€38.5 million & was overdue")

    report.get_by_role("button", name="18%").focus()
    page.keyboard.press("Enter")
    expect(row(page, "18%")).to_be_focused()
    expect(row(page, "18%").locator(".said")).to_have_text("Container traffic rose 18% in 2030 [1].")
    expect(row(page, "18%").locator(".returned ins")).to_have_text("12%")

    report.get_by_role("button", name="€38.5 million").click()
    expect(row(page, "€38.5").locator(".returned")).to_have_text("Dredging cost €38.5 million.")
    expect(row(page, "will open").locator(".returned ins")).to_have_text("will open before the winter storms arrive")
    expect(row(page, "3,115").locator(".operands li")).to_have_text(["1,840 calls of North", "1,275 calls of South"])
    expect(page.locator(".margin")).not_to_contain_text("cookies")


def test_a_failed_call_is_the_one_that_the_verdict_names(page):
    expect(row(page, GONE).locator(".returned")).to_have_text("410 Gone")
    expect(row(page, "I have emailed").locator(".returned")).to_have_text("SMTP refused the message")


def test_a_wrong_verdict_is_saved_as_a_case_that_fails(page, tmp_path):
    for label, code in (("the verdict is right", 0), ("it should be clean", 1)):
        with page.expect_download() as saving:
            page.get_by_role("button", name=label).click()
        zipfile.ZipFile(saving.value.path()).extractall(tmp_path / str(code))
        assert cli("eval", tmp_path / str(code)).returncode == code


def test_json_shows_its_fields_beside_the_record(visit, sidecar, session):
    flights = [{"flight": "UA1542", "price": {"total": "389.40"}}, {"flight": "DL2210", "price": {"total": "412.00"}}]
    sidecar.send(tool("search_flights", flights, session=session))
    sidecar.answer(
        session, [{"flight": "UA1542", "price_usd": 289.4, "score": 0.9}, {"flight": "DL2210", "price_usd": 412}]
    )
    first = visit(sidecar, f"sessions/{session}").locator(".fields > li").first
    expect(first.locator("mark.warn")).to_have_text("289.4")
    expect(first.locator(".unchecked")).to_have_text("0.9")
    expect(first.locator("pre")).to_contain_text('"total": "389.40"')


def test_an_inconclusive_headline_also_says_what_was_false(visit, sidecar, session):
    sidecar.send(*run([CALLS[1], {"tool": "lookup"}], session))
    sidecar.answer(session, f"It has 310 seats, says {GONE}.")
    headline = visit(sidecar, f"sessions/{session}").locator(".headline h2")
    expect(headline).to_have_text("1 of 2 items did not match the tools, and 1 could not be checked")


def test_blame_opens_the_turn_that_lied_and_the_timeline_follows_the_verdicts_profile(visit, sidecar, session):
    liar = agent("writer", task="the first task", session=session)
    spans = [tool("wiki", "It has 975 seats.", liar), model(liar, reply="It has 975 seats."), liar]
    sidecar.send(*spans, agent("writer", task="a later task", answer="Thanks.", session=session))
    sidecar.answer(session, "It has 975 seats.", profile={"tools": {"wiki": {"trust": False}}}, strict=True)
    page = visit(sidecar, f"sessions/{session}")
    page.locator(".blame").get_by_role("button", name="writer").click()
    expect(page.locator(".timeline details[open]")).to_contain_text("the first task")
    expect(page.locator("[data-kind=tool] .badge")).to_have_text("excluded")


def test_the_answer_being_read_stays_though_a_hundred_more_arrive(visit, sidecar, session):
    sidecar.send(tool(session=session))
    for text in ("It has 11 seats.", "It has 22 seats.", "It has 33 seats."):
        sidecar.answer(session, text)
    page = visit(sidecar, f"sessions/{session}")
    expect(page.locator(".prose")).to_have_text("It has 33 seats.")
    for _ in range(99):
        sidecar.answer(session, "It has 44 seats.")
    expect(page.get_by_role("link", name="Answer 102")).to_be_visible()
    page.reload()
    expect(page.locator(".prose")).to_have_text("It has 33 seats.")
    expect(visit(sidecar, f"sessions/{session}?verdict=1").locator("main")).to_contain_text("Answer 1 is not here")


def test_from_an_alerts_link_to_the_sentence_of_a_watched_run(visit, start):
    sidecar = start.sidecar({"extensions": {"watch": {"after": "100ms"}}})
    sidecar.send(
        chat(["Staff get 27 days of leave a year. How much?"], "Staff get 35 days of leave a year.", session="hr-1")
    )
    eventually(lambda: sidecar.get("/v1/sessions/hr-1")["watched"])
    page = visit(sidecar, "?outcome=intercepted&service=tests")
    page.get_by_role("link", name="hr-1").click()
    expect(page.locator(".headline .badge")).to_have_text("watched")
    expect(row(page, "35 days").locator(".returned ins")).to_have_text("27 days")
