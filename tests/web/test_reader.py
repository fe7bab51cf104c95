"""What the reader found, beside its passage."""

from playwright.sync_api import expect

from support.model import CALLS, FAULT, LIE
from support.spans import run


def test_a_readers_finding_is_labelled_and_its_words_stay_text(visit, start, model, session):
    model.reply = lambda _: {"faults": [FAULT | {"why": "<img src=x onerror=alert(1)> says regular"}]}
    sidecar = start.sidecar(**model.env)
    sidecar.send(*run(CALLS, session))
    sidecar.answer(session, LIE)
    page = visit(sidecar, f"sessions/{session}")
    finding = page.locator(".finding", has_text="by the reader")
    expect(finding.locator(".said")).to_have_text(LIE)
    expect(finding.locator(".returned")).to_have_text(FAULT["passage"])
    expect(finding).to_contain_text("<img src=x")
    expect(page.locator(".headline")).to_contain_text("Read by scripted.")
    expect(visit(sidecar).locator("tr", has_text="Proposals kept")).to_contain_text("1")
