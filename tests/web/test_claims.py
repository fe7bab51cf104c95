"""A claim is shown where the finding says that it is, beside the whole record that it was matched to."""

import pytest
from playwright.sync_api import expect

from support.chats import calling, result, said
from support.spans import URL, run

BLURB = "A light laptop. " * 50
LAPTOPS = [
    {"sku": "LT-100", "name": "Aero 13", "price": {"total": 1299}, "blurb": BLURB, "warranty": "two years"},
    {"sku": "LT-200", "name": "Aero 15", "was": 1499.5, "price": {"total": 1499}, "blurb": BLURB, "warranty": "a year"},
]
PRAISE = "the keyboard is the best that she has ever used on a laptop"
CALLS = [
    {"tool": "search", "result": {"items": LAPTOPS}},
    {"tool": "fetch", "result": {"url": URL, "text": f"The reviewer said {PRAISE}."}},
]
TRUE, FALSE, FILLER = "The Aero 13 costs $1,299.", "The Aero 15 costs $1,299.", "It is nice to look at. " * 60


@pytest.fixture
def shown(visit, sidecar, session):
    def opened(answer):
        sidecar.send(*run(CALLS, session))
        sidecar.answer(session, answer)
        return visit(sidecar, f"sessions/{session}")

    return opened


@pytest.mark.parametrize("before", ["😀 ", FILLER], ids=["twice", "late"])
@pytest.mark.parametrize("shape", [lambda text: {"summary": text}, str], ids=["field", "text"])
def test_the_false_one_of_two_alike_is_struck_out_in_its_sentence_beside_its_record(shown, shape, before):
    page = shown(shape(f"{before}{TRUE} {FALSE} Both are good."))
    row = page.locator(".findings .finding")
    expect(row.locator(".said")).to_have_text(FALSE)
    expect(row.locator(".said del")).to_have_text("$1,299")
    expect(row.locator(".returned")).to_contain_text("price.total: 1499 blurb:")
    expect(row.locator(".returned")).to_contain_text("warranty: a year")
    expect(row.locator(".returned ins")).to_have_text("1499")
    expect(page.locator("mark", has_text="$1,299")).to_have_class(["good", "bad"])


def test_a_field_of_prose_stands_beside_the_record_that_refutes_it(shown):
    records = shown({"summary": f"{TRUE} {FALSE}"}).locator(".fields pre")
    expect(records).to_contain_text(['"warranty": "a year"', '"warranty": "two years"'])


def test_a_repaired_field_stands_beside_the_record_and_not_only_its_innermost_object(shown):
    page = shown([{"sku": "LT-100", "price": 1199}, {"sku": "LT-200", "price": 1499}])
    expect(page.locator(".findings .said del")).to_have_text("1199")
    expect(page.locator(".findings .returned").last).to_contain_text("warranty: two years")


def test_the_deciding_field_of_a_wide_record_is_in_sight(visit, sidecar, session):
    wide = [{"sku": one["sku"], **{f"spec_{i}": "yes" for i in range(30)}, "price": one["price"]} for one in LAPTOPS]
    sidecar.send(*run([{"tool": "search", "result": wide}], session))
    sidecar.answer(session, "The LT-200 costs $1,299.")
    record = visit(sidecar, f"sessions/{session}").locator(".findings .record", has_text="sku: LT-200")
    expect(record).to_contain_text("spec_29: yes")
    expect(record.locator("ins")).to_be_in_viewport()


def test_a_repaired_quote_is_shown_in_its_sentence(shown):
    sentence = f'The reviewer said "{PRAISE.replace("best", "worst")}".'
    claim = shown({"summary": f"{FILLER}{sentence} Buy it."}).locator(".findings .said")
    expect(claim).to_have_text(sentence)
    expect(claim.locator("del")).to_have_text("worst")


def test_a_claim_in_an_endless_sentence_keeps_the_words_next_to_it(shown):
    claim = shown({"summary": f"{'and so on ' * 300}see {URL}999 {'and so on ' * 300}"}).locator(".findings .said")
    expect(claim).to_contain_text(f"on see {URL}999 and")
    assert len(claim.inner_text()) < 1000


def test_a_false_item_far_down_a_list_is_among_the_fields(shown):
    page = shown({"notes": [{"mood": "calm"}] * 250, "last": {"summary": FALSE}})
    expect(page.locator(".fields mark.bad")).to_have_text("$1,299")


def test_an_argument_is_marked_by_its_path(visit, sidecar, session):
    arguments = {"reason": "W-5127 is late. " * 40, "order": {"order_id": "W-5127"}}
    listed = [calling("list_orders", {}), result([{"id": "W-5172"}])]
    messages = [said("Cancel my order."), *listed, calling("cancel_order", arguments, "c2")]
    sidecar.post("/v1/check", messages=messages, session_id=session)
    claim = visit(sidecar, f"sessions/{session}").locator(".findings .said")
    expect(claim.locator("del")).to_have_text("W-5127")
    assert claim.locator("del").evaluate("mark => mark.previousSibling.data").endswith("order.order_id: ")
