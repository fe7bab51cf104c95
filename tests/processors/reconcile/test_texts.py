import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundwire._wire import INTERCEPTED
from support.spans import URL, cases, run, statuses, tool, verdict

CASES = cases("text")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_written_case(case):
    spans, text = run(case["calls"]), case["text"]
    options = {key: case[key] for key in ("given", "figures") if key in case} | {"strict": True}
    found = verdict(spans, text, **options)

    def over(part, *wanted):
        start = text.index(part)
        return [f for f in found.findings if f.status in wanted and f.start < start + len(part) and start < f.end]

    due = [finding for part in case["flagged"] for finding in over(part, *INTERCEPTED)]
    assert [f.text for f in found.findings if f.status in INTERCEPTED and f not in due] == []
    for key, wanted in {"flagged": INTERCEPTED, "backed": ["verified"], "derived": ["derived"]}.items():
        assert [part for part in case.get(key, ()) if not over(part, *wanted)] == [], key
    assert [part for part in case.get("unchecked", ()) if over(part, "verified", "derived")] == []
    assert found.text == (case["becomes"] if case["flagged"] else text)
    assert verdict(spans, found.text, **options).text == found.text
    lenient = verdict(spans, text, **options | {"strict": False}).findings
    assert {f.start for f in lenient if f.status in INTERCEPTED} <= {f.start for f in due}


def test_a_formula_gives_its_figure():
    [finding] = verdict([tool(result={"before": 1310, "after": 1058})], "It fell by 19.2%.").findings
    assert (finding.formula, finding.source.tool) == ("(1058 - 1310) / 1310 * 100", "web_excerpt")


def test_a_profile_names_prose_inside_json():
    graph = {
        "summary": "Worth $80 billion.",
        "nodes": [{"url": URL, "why": "The market is worth $50B."}, {"why": "Dropped, $7,000."}],
    }
    found = verdict([tool()], graph, profile={"prose": ["$.summary", "$.nodes[*].why"]}, strict=True)
    assert found.graph == {"summary": "Worth $80 billion [unsupported].", "nodes": graph["nodes"][:1]}
    assert [(f.path, f.start) for f in found.findings[2:]] == [("/summary", 6), ("/nodes/0/why", 20)]
    assert statuses(verdict([tool()], {"report": "The market is worth $50B."}, profile={"prose": "$.report"})) == [
        "verified"
    ]


PIECES = [
    *"“”\"'«»「」[]()<>`*#|-–/:.,%$€ \n0159",
    "\n> ",
    "```",
    "...",
    " million",
    " May ",
    "pm",
    "½",
    "٣",
    "²",
    "e9",
    "twenty",
    "K7Q2ZD",
]
TEXTS = st.lists(
    st.sampled_from([*PIECES, URL, "](", " the ferry never leaves ", "1,234", "渡轮每天"]) | st.text(max_size=3),
    max_size=40,
).map("".join)


@given(TEXTS, TEXTS, st.sampled_from(["mark", "strip"]))
def test_offsets_give_the_text_and_only_a_catch_changes_it(text, source, figures):
    found = verdict([tool(result=source)], text, figures=figures)
    assert all(text[finding.start : finding.end] == finding.text for finding in found.findings)
    assert found.text == text or set(statuses(found)) & set(INTERCEPTED)


@given(TEXTS)
def test_incomplete_evidence_never_changes_a_text(text):
    assert verdict([tool()], text, complete=False).text == text


@given(st.integers(11, 10**12), st.sampled_from([",", ".", "\u202f", "'", ""]), st.sampled_from([",", " ", ""]))
def test_any_grouping_of_a_stated_number_is_verified(number, in_source, in_answer):
    source, text = (f"The count is {number:,} now.".replace(",", mark) for mark in (in_source, in_answer))
    assert statuses(verdict([tool(result=source)], text)) == ["verified"]


def test_a_currency_between_two_numbers_leaves_them_apart():
    calls = [{"tool": "rates", "result": "Nothing is known."}]
    found = verdict(calls, "It was 100 USD 200 USD then.", figures="strip", strict=True)
    assert found.text == "It was [unsupported] [unsupported] then."
