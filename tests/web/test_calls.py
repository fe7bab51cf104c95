"""A refused call, beside the value that was meant."""

from playwright.sync_api import expect

from support.chats import calling, result, said


def test_an_invented_argument_is_shown_in_its_call(visit, sidecar, session):
    proposed = calling("cancel_order", {"order_id": "W-5127", "reason": "<b>late</b>"}, "c2")
    messages = [said("Cancel my order."), calling("list_orders", {}), result([{"id": "W-5172"}]), proposed]
    sidecar.post("/v1/check", messages=messages, session_id=session)
    page = visit(sidecar, f"sessions/{session}")
    finding = page.locator(".finding", has_text="cancel_order")
    expect(finding.locator(".said del")).to_have_text("W-5127")
    expect(finding).to_contain_text("The nearest is W-5172")
    expect(finding).to_contain_text("<b>late</b>")
