"""Each threshold, with an input just inside it and one just outside.

The snapshot of tests/data/cases/rounds holds the others: PARALLEL_FROM, UNRELATED_UP_TO, CHANCE and NEAR_CHANCE.
"""

# ruff: noqa: E501

import pytest

from processors.claims.prose import Prose
from processors.evidence.view import Evidence
from processors.profiles import Profile
from processors.rules.figures import operands
from processors.text import quotes
from processors.text.words import Passage
from support.spans import answered, statuses, tool, traces, verdict

TEN = "alpha bravo charlie delta echo foxtrot golf hotel india juliet"
TOPICS = [
    "Violins need varnish, spruce, maple, patience, glue, clamps, chisels, strings, pegs, bridges, bows and quiet.",
    "Comets carry dust, ice, methane, ammonia and rock around distant orbits, growing bright tails whenever warmed.",
    "The orchard grows 85 varieties of apple, pear, quince, plum and cherry, which gardeners graft, prune and harvest.",
    "The harbour ferry carries commuters across the estuary every morning with bicycles, prams, luggage and dogs.",
]
FERRY = "The harbour ferry carries commuters across the estuary with bicycles, prams and luggage"


def last(result, text, args=None):
    """The status of the text's last finding; None if it has none."""
    return (statuses(verdict([tool(result=result, args=args)], text)) or [None])[-1]


@pytest.mark.parametrize(
    ("result", "inside", "status", "outside", "otherwise"),
    [
        pytest.param(TEN, 'It says "alpha bravo charlie delta echo foxtrot a b c d".', "repaired", 'It says "alpha bravo charlie delta echo a b c d e".', "unsupported", id="paraphrase"),
        pytest.param(TEN, 'So "one two boats sail far away".', "unsupported", 'So "one two boats sail far".', None, id="quote"),
        pytest.param(TEN, 'She said "boats sail far".', "unsupported", 'She said "boats sail".', None, id="attributed quote"),
        pytest.param(TEN, "She wrote:\n\n> boats sail far away", "unsupported", "She wrote:\n\n> boats sail far", None, id="block quote"),
        pytest.param("It is 1,000 km.", "It is 627 miles.", "verified", "It is 629 miles.", "unsupported", id="conversion"),
        pytest.param("It is 1,000 km.", "It is 1,000 km (639 miles).", "derived", "It is 1,000 km (643 miles).", "unsupported", id="conversion beside its original"),
        pytest.param(TEN, "I see 11 boats.", "unsupported", "I see 10 boats.", None, id="a writer's own count"),
        pytest.param(TEN, "I see thirteen boats.", "unsupported", "I see twelve boats.", None, id="a number in words"),
        pytest.param("It had 4,900 guests.", "It had over 4,000 guests.", "verified", "It had over 3,000 guests.", "derived", id="hedge"),
        pytest.param("It had 4,349 guests.", "It had 4,300 guests.", "verified", "It had 4,400 guests.", "unsupported", id="rounding"),
        pytest.param("It had 1,000 guests.", "It had about 1,025 guests.", "verified", "It had about 1,036 guests.", "unsupported", id="about"),
        pytest.param("It had 760 guests.", "It had nearly 1,000 guests.", "verified", "It had nearly 1,100 guests.", "unsupported", id="nearly"),
    ],
)  # fmt: skip
def test_prose(result, inside, status, outside, otherwise):
    assert (last(result, inside), last(result, outside)) == (status, otherwise)


@pytest.mark.parametrize(("words", "status"), [("apple, pear, quince and plum", "verified"), ("apple", "unsupported")])
def test_a_short_figure_counts_in_a_document_that_is_relevant_enough(words, status):
    found = verdict([tool(result=topic) for topic in TOPICS], f"{FERRY}, and 85 crates of {words}.")
    assert statuses(found) == [status]


@pytest.mark.parametrize(("cells", "status"), [(2, "derived"), (12, "unsupported")])
def test_a_calculation_that_chance_explains_is_none(cells, status):
    row = [170, 217, 261, 199, 243, 185, 228, 252, 176, 209, 236, 192][:cells]
    assert last([["Boats", *row]], "Boats rose by 28%.") == status


@pytest.mark.parametrize(("kept", "verdict_"), [(8, "rewritten"), (7, "fabricated")])
def test_a_quote_with_under_half_its_six_word_runs_is_fabricated(kept, verdict_):
    quote = " ".join([*TEN.split()[:kept], *["other"] * (11 - kept)])
    assert quotes.compare(quote, [Passage(TEN)]).summary.verdict == verdict_


@pytest.mark.parametrize(("highest", "status"), [(191, "verified"), (189, "unsupported")])
def test_the_extreme_of_a_long_series_may_fall_a_little_short(highest, status):
    rows = [{"town": f"T{chr(97 + i)}x", "rain_mm": mm} for i, mm in enumerate([100, highest, 200, *range(110, 121)])]
    assert last(rows, f"The highest rain was {highest} mm.") == status


@pytest.mark.parametrize(("cited", "found"), [(6, ["other_source_wording"]), (7, [])])
def test_another_source_must_be_clearly_nearer_than_the_cited_one(cited, found):
    words = f"{TEN} kilo lima mike oscar papa quebec romeo sierra tango victor".split()
    sources = [{"id": 1, "text": " ".join(words[:cited])}, {"id": 2, "text": " ".join(words[:11])}]
    assert [one.rule for one in answered([tool(result=sources)], f"{' '.join(words)} [1].").findings] == found


@pytest.mark.parametrize(("cells", "status"), [(3, "derived"), (8, "unsupported")])
def test_digits_alone_point_to_a_calculation_only_among_few(cells, status):
    row = ["Boats", 220.1, 359.7, 687.2, 743.6, 522.4, 826.4, 836.4, 815.3][: cells + 1]
    assert last({"note": "Harbour traffic survey", "rows": [row]}, "Harbour traffic was 139.6.") == status


BOATS, VANS = ["Boats", 886, 540, 151, 375, 633, 607, 524, 912, 959], ["Vans", 4120, 3375]


@pytest.mark.parametrize(("others", "flagged"), [(3, False), (5, True)])
def test_an_answer_that_calculates_enough_gets_the_benefit_of_the_doubt(others, flagged):
    seats = " ".join(f"It seats {61111 + 1313 * i:,}." for i in range(others))
    boats = BOATS if flagged else ["Boats", 203, 196, 479]
    text = f"Vans total 7,495. {seats} Boats stand at {39 if flagged else 3}%."
    assert (verdict([tool(result=[boats, VANS])], text).findings[-1].text.endswith("%")) == flagged


def test_that_benefit_has_a_limit():
    text = "Vans total 7,495. Boats rose by 39%. The hall seats 61,111 and the yard 72,222 and the shed 83,333."
    assert "39%" in [one.text for one in verdict([tool(result=[BOATS, VANS])], text).findings if one.problem]


@pytest.mark.parametrize(
    ("more", "status"), [("", "unsupported"), ("Cars are 2,150 and 1,211, in total 3,361. ", "derived")]
)
def test_two_calculations_make_a_worksheet_whose_other_figure_gets_no_finding(more, status):
    assert (
        last([VANS, ["Cars", 2150, 1211]], f"Vans are 4,120 and 3,375, in total 7,495. {more}It seats 61,111.")
        == status
    )


@pytest.mark.parametrize(("filler", "count"), [(44, 1), (46, 0)])
def test_an_operand_stands_near_its_figure(filler, count):
    evidence = Evidence(traces([tool(result="The hall cost $4,120.")]), Profile(), complete=True)
    total = Prose(f"The hall cost $4,120.{' All is well.' * filler} The total is $7,495.").figures[-1]
    assert len(operands.backed(total, evidence)) == count


@pytest.mark.parametrize(("more", "flagged"), [("", ["77"]), (" It has 17 doors.", [])])
def test_three_true_figures_earn_a_difference_the_benefit_of_the_doubt(more, flagged):
    text = f"The hall is 48 m long and opened in 1931.{more} It has 77 more seats than the old one."
    found = verdict([tool(result="The hall is 48 m long and opened in 1931. It has 17 doors.")], text)
    assert [one.text for one in found.findings if one.problem] == flagged
