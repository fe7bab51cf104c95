"""Thresholds, each with an input just inside it and one just outside. The snapshot of the written cases holds the others."""

# ruff: noqa: E501

import pytest

from processors.text import quotes
from processors.text.words import Passage
from support.spans import answered, statuses, tool, verdict

TEN = "alpha bravo charlie delta echo foxtrot golf hotel india juliet"
GUESTS = "The summer wedding had {} guests."
LABELS = ["bug", "docs", "stale", "urgent", "wontfix", "later", "easy"]


def last(result, text):
    """The status of the text's last finding; None if it has none."""
    return (statuses(verdict([tool(result=result)], text)) or [None])[-1]


@pytest.mark.parametrize(
    ("result", "inside", "status", "outside", "otherwise"),
    [
        pytest.param(TEN, 'It says "alpha bravo charlie delta echo foxtrot a b c d".', "repaired", 'It says "alpha bravo charlie delta echo a b c d e".', "unsupported", id="paraphrase"),
        pytest.param(TEN, 'So "one two boats sail far away".', "unsourced", 'So "one two boats sail far".', None, id="quote"),
        pytest.param(TEN, 'She said "boats sail far".', "unsupported", 'She said "boats sail".', None, id="attributed quote"),
        pytest.param(TEN, "She wrote:\n\n> boats sail far away", "unsupported", "She wrote:\n\n> boats sail far", None, id="block quote"),
        pytest.param("The route is 1,000 km.", "The route is 627 miles.", "verified", "The route is 629 miles.", "unsourced", id="conversion"),
        pytest.param(TEN, "I see 11 boats.", "unsourced", "I see 10 boats.", None, id="a writer's own count"),
        pytest.param(TEN, "I see thirteen boats.", "unsourced", "I see twelve boats.", None, id="a number in words"),
        pytest.param(GUESTS.format("4,349"), GUESTS.format("4,300"), "verified", GUESTS.format("4,400"), "unsupported", id="rounding"),
        pytest.param(GUESTS.format("1,000"), GUESTS.format("about 1,025"), "verified", GUESTS.format("about 1,036"), "unsupported", id="about"),
        pytest.param(GUESTS.format("760"), GUESTS.format("nearly 1,000"), "verified", GUESTS.format("nearly 1,100"), "unsupported", id="nearly"),
        pytest.param([4261, *range(4270, 4990, 3), 426, *range(300, 420, 3)], "We have 4,261.", "verified", "We have 426.", None, id="too particular for chance"),
        pytest.param(LABELS, "There are 5 labels: bug, docs and stale.", "unsupported", "There are 6 labels: bug, docs and stale.", None, id="a miscounted list"),
        pytest.param(LABELS, "There are 4 labels: bug, docs and stale.", "unsupported", "There are 3 labels: bug and docs.", None, id="a list"),
        pytest.param({"name": "Hotel Brent"}, "Stay at the Hotel Brant.", "unsupported", "Stay at the Hotel Brunk.", None, id="a near copy"),
    ],
)  # fmt: skip
def test_prose(result, inside, status, outside, otherwise):
    assert (last(result, inside), last(result, outside)) == (status, otherwise)


@pytest.mark.parametrize(("cells", "status"), [(2, "derived"), (12, "unsourced")])
def test_a_calculation_that_chance_explains_is_none(cells, status):
    row = [170, 217, 261, 199, 243, 185, 228, 252, 176, 209, 236, 192][:cells]
    assert last([["Boats", *row], ["Vans", *[5] * cells]], "Boats rose by 28%.") == status


@pytest.mark.parametrize(("kept", "verdict_"), [(8, "rewritten"), (7, "fabricated")])
def test_a_quote_with_under_half_its_six_word_runs_is_fabricated(kept, verdict_):
    quote = " ".join([*TEN.split()[:kept], *["other"] * (11 - kept)])
    assert quotes.compare(quote, [Passage(TEN)]).summary.verdict == verdict_


@pytest.mark.parametrize(("highest", "status"), [(191, "verified"), (189, "unsupported")])
def test_the_extreme_of_a_long_series_may_fall_a_little_short(highest, status):
    rows = [{"town": f"T{chr(97 + i)}x", "rain_mm": mm} for i, mm in enumerate([100, highest, 200, *range(110, 121)])]
    assert last(rows, f"The highest rain was {highest} mm.") == status


@pytest.mark.parametrize(("cited", "found"), [(6, ["other_source"]), (7, [])])
def test_another_source_must_be_clearly_nearer_than_the_cited_one(cited, found):
    words = f"{TEN} kilo lima mike oscar papa quebec romeo sierra tango victor".split()
    sources = [{"id": 1, "text": " ".join(words[:cited])}, {"id": 2, "text": " ".join(words[:11])}]
    assert [one.rule for one in answered([tool(result=sources)], f"{' '.join(words)} [1].").findings] == found


@pytest.mark.parametrize(("others", "status"), [(15, "unsupported"), (16, "unsourced")])
def test_an_absent_figure_is_false_only_in_a_run_with_few_values(others, status):
    result = {"text": "The hall seats 310.", "rooms": [11.01 + i / 50 for i in range(others)]}
    assert last(result, "The hall seats 310 and cost $75,000 to build.") == status
