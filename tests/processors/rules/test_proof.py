"""Only proof catches a claim, and only proof verifies one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire._wire import INTERCEPTED, ReconcileRequest
from processors.profiles import Profile
from processors.reconcile import reconcile
from support.spans import answered, cases, run, statuses, tool, traces

PRICES = [{"tool": "quote", "result": [{"firm": "Alder", "price": 4120}, {"firm": "Birch", "price": 3375}]}]
ADVICE = "As a rule of thumb, a removal takes about 14 hours."
PROSE = [case for case in cases("answers") if isinstance(case["answer"], str) and "```" not in case["answer"]]


def last(result, text):
    return (statuses(answered([tool(result=result)], text)) or [None])[-1]


def test_what_is_unsourced_changes_neither_the_answer_nor_the_outcome():
    found = answered(PRICES, ADVICE)
    assert (statuses(found), found.outcome, found.answer, found.feedback) == (["unsourced"], "clean", ADVICE, "")


@pytest.mark.parametrize(
    ("profile", "asked", "outcome"),
    [({}, True, "intercepted"), ({"strict": True}, None, "intercepted"), ({"strict": True}, False, "clean")],
)
def test_strict_catches_it_and_the_request_overrules_the_profile(profile, asked, outcome):
    assert answered(PRICES, ADVICE, profile=profile, strict=asked).outcome == outcome


@pytest.mark.parametrize("case", [one for one in cases("answers") if one.get("unproved")], ids=lambda one: one["name"])
def test_strict_catches_every_lie_that_nothing_refutes(case):
    assert answered(case["calls"], case["answer"], given=case.get("given", []), strict=True).outcome == "intercepted"


def test_digits_that_nothing_ties_to_the_sentence_get_no_finding_and_pass_strict():
    found = answered([tool(result="Buses 12, 14, 17 and 21 stop here.")], "Tickets are sold at window 14.", strict=True)
    assert (found.findings, found.outcome, found.unchecked) == ([], "clean", 1)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("4,120 + 3,375 = 7,495", "derived"),
        ("4,120 + 3,375 = 745", "unsupported"),
        ("$4,120 − $3,375 = $745", "derived"),
        ("($4,120 + $3,375) × 2 = $14,990", "derived"),
        ("$4,120 + $3,375 × 2 = $14,990", "unsourced"),
        ("$4,120 / 3 ≈ $1,373", "derived"),
        ("$4,120 + $500 = $4,620", "unsourced"),
        ("$4,120 + $500 = $4,720", "unsupported"),
    ],
)
def test_a_stated_calculation_is_evaluated_with_its_own_operators(text, status):
    assert statuses(answered(PRICES, f"Together: {text}."))[-1] == status


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"trade_time": "133253"}, "The trade time was 13:32:53."),
        ("Deploy finished 13m ago", "The deploy finished 13 minutes ago."),
        ({"price": 4980}, "The price is ４，９８０."),
        ({"date": "2026-03-18"}, "日期是3月18日。"),
        ({"preco": 389.9}, "O preço é R$ 389,90."),
        ({"fecha": "2026-03-18"}, "La fecha es el 18 de marzo de 2026."),
        ({"price": 12500}, "가격은 1만 2500원입니다."),
    ],
)
def test_a_value_is_read_in_any_usual_form(result, text):
    assert last(result, text) == "verified"


@pytest.mark.parametrize(
    ("true", "said", "is_caught"),
    [
        ("Harbourlight Dental Clinic", "Harbourlite Dental Clinic", True),
        ("Harbourlight Dental Clinic", "Harborlight Dental Clinic", False),
        ("Café Zoë Müller", "Cafe Zoe Mueller", False),
        ("Northern Import Bank", "Northern Export Bank", False),
        ("Lighthouse Keeper Museum", "Lighthouse Keepers Museum", False),
        ("광화문 한결서점", "광화문 한걸서점", True),
    ],
)
def test_a_near_copy_of_a_name_is_caught_and_another_spelling_is_not(true, said, is_caught):
    found = answered([tool(result=[{"name": true}])], f"The nearest is **{said}**.")
    assert [one.kind for one in found.findings if one.status in INTERCEPTED] == ["name"] * is_caught


@pytest.mark.parametrize(
    ("args", "extra", "rows", "is_caught"),
    [
        ({}, {"total": 47}, 20, True),
        ({}, {"has_more": True}, 20, True),
        ({"limit": 20}, {}, 20, True),
        ({"limit": 5}, {}, 5, False),
        ({"limit": 50}, {"has_more": False}, 20, False),
    ],
)
def test_one_page_is_not_the_whole(args, extra, rows, is_caught):
    result = {"items": [{"id": f"T-{811 + i}"} for i in range(rows)]} | extra
    found = answered([tool("list_tickets", result, args=args)], f"There are {rows} tickets in total.")
    assert (found.outcome == "intercepted") == is_caught


@settings(max_examples=60)
@given(st.sampled_from(PROSE), st.sampled_from(PROSE))
def test_no_verdict_but_a_citations_depends_on_a_later_block(case, other):
    def findings(text):
        found = answered(case["calls"] + other["calls"], text).findings
        return [(one.start, one.status) for one in found if one.end <= len(case["answer"]) and one.kind != "citation"]

    assert findings(f"{case['answer']}\n\n---\n\n{other['answer']}") == findings(case["answer"])


def test_past_the_bound_on_its_work_the_rest_of_an_answer_is_unchecked():
    text = "\n\n".join(["Alder asks $3,375."] * 200)
    asked = ReconcileRequest(session_id="s", answer=text)
    found = reconcile(asked, traces(run(PRICES)), Profile(), True, "flushed", steps=2_000)
    assert found.limited and 0 < len(found.findings) < 200 and found.unchecked > 0
    assert found.answer.startswith("Alder asks $3,375 [unsupported].") and found.answer.endswith("$3,375.")


@pytest.mark.parametrize("count", [100, 101])
def test_quotes_are_judged_alike_whether_their_sources_are_scanned_or_indexed(count):
    lines = [f"the ferry numbered {i} leaves the north quay daily" for i in range(count)]
    text = "\n\n".join(
        f'It says "{line.replace("north", "south") if i % 2 else line}".' for i, line in enumerate(lines)
    )
    found = answered([tool(result=[{"text": line} for line in lines])], text)
    assert statuses(found) == (["verified", "repaired"] * count)[:count]
    assert found.answer == text.replace("south", "north")


def test_an_absent_figure_is_shown_beside_the_row_that_its_own_clause_names():
    rows = [{"firm": "Alder", "price": 4120, "crew": 3}, {"firm": "Birch", "price": 3375}]
    found = answered([{"tool": "quote", "result": rows}], "The price of Alder is $4,650, and Birch asks $3,375.")
    assert [one.source.pointer for one in found.findings] == ["/0", "/1/price"]
