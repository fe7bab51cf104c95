import pytest

from support.spans import answered

FERRY, BRIDGE = "https://a.example.org/ferry", "https://b.example.org/bridge"
PAGES = [
    {"url": FERRY, "title": "The night ferry", "content": "The night ferry carried 61,400 passengers last year."},
    {"url": BRIDGE, "title": "The road bridge", "content": "Repairs to the road bridge cost €4.2 million."},
]
CALLS = [{"tool": "search", "result": PAGES}]
SAID = "The night ferry carried 61,400 passengers"
FORMS = {
    "list": SAID + " [1].\n\nSources:\n[1] {}",
    "numbered list": SAID + " [1].\n\n## Sources\n1. [A page]({})",
    "footnote": SAID + ".[^a]\n\n[^a]: {}",
    "inline": SAID + " ([source]({})).",
}


def citations(text, calls=CALLS):
    return [one for one in answered(calls, text).findings if one.kind == "citation"]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_sentence_is_checked_in_the_source_that_it_cites(form):
    [right], [wrong] = citations(form.format(FERRY)), citations(form.format(BRIDGE))
    assert (right.status, wrong.status, wrong.problem) == ("verified", "unsupported", "misattributed")
    assert wrong.source.pointer == "/0"


def test_a_mark_may_be_the_number_that_the_tool_gave():
    calls = [{"tool": "retrieve", "result": [{"id": n, "content": page["content"]} for n, page in enumerate(PAGES)]}]
    assert [citations(f"{SAID} [ID:{n}].", calls)[0].status for n in (0, 1, 7)] == ["verified", *["unsupported"] * 2]


def test_a_mark_that_names_nothing_is_followed_by_ours():
    assert answered(CALLS, f"{SAID} [9].").answer == f"{SAID} [9] [unsupported]."


def test_one_right_source_among_a_sentences_marks_is_enough():
    assert answered(CALLS, f"{SAID} [1][2].\n\nSources:\n[1] {BRIDGE}\n[2] {FERRY}").outcome == "clean"


def test_a_paraphrase_with_nothing_hard_in_it_is_unchecked():
    found = answered(CALLS, f"The late ferry is popular with travellers [1].\n\nSources:\n[1] {FERRY}")
    assert (found.outcome, found.unchecked, [one.kind for one in found.findings]) == ("clean", 1, ["url"])
