import pytest
from hypothesis import given
from hypothesis import strategies as st

from processors.evidence.view import Evidence
from processors.gateway import layers
from processors.profiles import Profile
from support.spans import URL, tool, traces

FACT = {"metric": "size", "value": 50, "unit": "USD_billion", "year": 2025, "source_url": URL}
PAGE = {"url": URL, "text": "The market is worth $50 billion, up 12%, led by Skarne Marine.", "data": {"firms": 340}}
CALLS = [
    tool(result=PAGE),
    tool(result={"url": URL + "/other", "text": "It is worth $80 billion."}),
    tool(args={"url": URL + "/dead"}, error="no"),
]


def checked(item, others=None, schema=None, complete=True):
    return layers.check(
        "out", schema or {}, [item], others or {}, Evidence(traces(CALLS), Profile(), complete=complete)
    )


@pytest.mark.parametrize(
    "changes",
    [{}, {"value": 50e9, "unit": "USD"}, {"value": 50_000, "unit": "$ million"}, {"value": "$50B"},
     {"value": 12, "unit": "%"},
     {"value": 340, "unit": None}, {"value": "Skarne Marine"}, {"value": None},
     {"source_url": URL + "/#top"}],
    ids=str,
)  # fmt: skip
def test_a_value_that_its_page_states_passes(changes):
    assert checked(FACT | changes) is None


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"value": 80}, "It returned: "),
        ({"unit": "USD_million"}, "50 million usd"),
        ({"unit": "EUR_billion"}, "50 billion eur"),
        ({"value": "Port Ellery Boats"}, "Port Ellery"),
        ({"source_url": URL + "/dead"}, "failed call"),
        ({"source_url": "https://a.example.org/"}, "No tool returned this URL"),
    ],
    ids=str,
)
def test_lineage_says_what_is_wrong(changes, said):
    refusal = checked(FACT | changes)
    assert (refusal.layer, refusal.incomplete, said in refusal.errors[0]) == ("lineage", False, True)
    assert checked(FACT | changes, complete=False).incomplete


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({}, None),
        ({"value": 70.2, "formula": "size[2025] * 1.12^3"}, None),
        ({"value": 56_000, "unit": "USD_million"}, None),
        ({"value": 80}, "gives 56"),
        ({"derived_from": ["tam"]}, "tam, which is not a committed metric. Committed: size"),
        ({"formula": "growth * size"}, "growth is not among"),
        ({"formula": "__import__('os')"}, "only numbers"),
        ({"formula": "9^9^9^9"}, "cannot be recomputed"),
        ({"formula": "size / 0"}, "cannot be recomputed"),
    ],
    ids=str,
)
def test_a_formula_is_recomputed(changes, said):
    item = {
        "metric": "forecast",
        "value": 56,
        "unit": "USD_billion",
        "derived_from": ["size"],
        "formula": "size * 1.12",
    }
    refusal = checked(item | changes, {"facts": [FACT]})
    assert refusal is None if said is None else said in refusal.errors[0]


def test_the_contract_comes_first_and_fetches_no_reference():
    schema = {"items": {"properties": {"value": {"type": "number"}}}}
    assert checked(FACT | {"value": "lots"}, schema=schema).errors == ['out[0].value: "lots" is not of type "number".']
    assert "$ref" in checked(FACT, schema={"$ref": "http://127.0.0.1:1/schema"}).errors[0]


DIMENSIONS = {
    "entity": st.sampled_from("ab"),
    "year": st.sampled_from([2025, "2025", 2026]),
    "unit": st.sampled_from("xy"),
}
ITEMS = st.fixed_dictionaries(
    {"metric": st.sampled_from("mn"), "value": st.sampled_from([1, 1.0, 2])}, optional=DIMENSIONS
)


@given(ITEMS, st.lists(ITEMS, max_size=5))
def test_consistency_agrees_with_comparing_every_pair(item, others):
    def clashes(other):
        same = all(str(item[key]) == str(other[key]) for key in ("metric", *DIMENSIONS) if key in item and key in other)
        return same and item["value"] != other["value"]

    assert (checked(item, {"facts": others}) is not None) == any(map(clashes, others))
