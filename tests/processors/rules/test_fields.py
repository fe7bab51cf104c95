# ruff: noqa: E501

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.spans import answered

OFFERS = [
    {"carrier": "UA", "number": "1542", "price": {"total": "389.40"}, "cabin": "ECONOMY", "duration": "PT5H35M", "wifi": True},
    {"carrier": "DL", "number": "880", "price": {"total": "912.00"}, "cabin": "BUSINESS", "duration": "PT6H10M", "wifi": False},
]  # fmt: skip
CALLS = [{"tool": "search_flights", "result": {"data": OFFERS}}]
TRUE = {"flight": "UA1542", "price_usd": 389.4, "cabin": "economy", "minutes": 335, "wifi": True, "score": 0.93}


def test_an_honest_item_is_verified_by_meaning_and_not_respelled():
    found = answered(CALLS, {"best": TRUE})
    assert (found.outcome, found.answer) == ("clean", {"best": TRUE})
    verified = {one.path for one in found.findings if one.kind == "field" and one.status == "verified"}
    assert verified == {f"/best/{key}" for key in TRUE if key != "score"}
    assert found.unchecked == 1


@pytest.mark.parametrize(
    "lie", [{"price_usd": 289.4}, {"price_usd": 912.0}, {"cabin": "business"}, {"wifi": False}], ids=str
)
def test_a_false_field_is_put_right_in_the_answers_own_type(lie):
    found = answered(CALLS, [TRUE | lie])
    [(key, _)] = lie.items()
    assert found.answer == [TRUE] and type(found.answer[0][key]) is type(TRUE[key])
    assert [one.path for one in found.findings if one.status == "repaired"] == [f"/0/{key}"]


def test_a_listed_item_that_describes_nothing_is_dropped():
    invented = {"flight": "BA2201", "price_usd": 150.5, "cabin": "economy", "minutes": 290, "wifi": True, "score": 1}
    found = answered(CALLS, {"flights": [invented, TRUE]})
    assert found.answer == {"flights": [TRUE]}
    assert [(one.kind, one.path) for one in found.findings if one.problem] == [("node", "/flights/0")]


def test_a_value_that_only_text_could_state_is_reported_and_stays():
    calls = [{"tool": "fetch", "result": "Nordvolt is a battery maker. Nordvolt has 1,150 employees."}]
    honest, false = (answered(calls, {"name": "Nordvolt", "employees": count}) for count in (1150, 2400))
    assert (honest.counts["unsourced"], false.counts["unsourced"], false.answer["employees"]) == (0, 1, 2400)


JSON = st.recursive(
    st.sampled_from([None, True, 0, -1.5, 10**30, "", "UA1542", "economy", 389.4, "I have booked it for $7,000."]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*TRUE, "", "a/b"]), inner, max_size=4),
)


@given(JSON)
def test_any_json_is_taken_and_changes_only_with_a_catch(answer):
    found = answered(CALLS, answer)
    assert found.answer == answer or found.outcome == "intercepted"
    assert answered(CALLS, answer, complete=False).answer == answer or found.counts["repaired"]


@pytest.mark.parametrize(("award", "more", "flagged"), [(15000, [], []), (30000, [], ["/1/award"]), (30000, [1], [])])
def test_a_figure_from_a_neighbours_text_is_caught_unless_another_call_may_have_it(award, more, flagged):
    awards = {"coast": 75000, "works": 15000, "craft": 30000}
    found = [
        {"url": f"https://a.example/{name}", "content": f"It gives up to £{most:,}."} for name, most in awards.items()
    ]
    calls = [{"tool": "search", "result": found}, *({"tool": "fetch", "result": "It was raised."} for _ in more)]
    answer = [
        {"link": f"https://a.example/{name}", "award": most} for name, most in (awards | {"works": award}).items()
    ]
    assert [one.path for one in answered(calls, answer).findings if one.problem] == flagged


def test_a_price_too_small_to_divide_by_breaks_nothing():
    found = answered(
        [{"tool": "get_product", "result": {"sku": "KB-2041", "price": 1e-320}}], {"sku": "KB-2041", "price": 12.5}
    )
    assert [one.path for one in found.findings] == ["/sku", "/price"]
