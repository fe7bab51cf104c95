"""Each threshold, with an input just inside it and one just outside."""

# ruff: noqa: E501

import pytest

from processors.text import quotes
from processors.text.words import Passage
from support.spans import answered, statuses, tool, verdict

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


def rules(calls, text):
    return [(one.text, one.rule) for one in answered(calls, text).findings]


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
