import pytest

from processors.text import quotes
from processors.text.words import Passage

SOURCE = (
    "It rained. The tenant is not allowed to sublet the flat (or the shed) during the first year. Rent is due monthly."
)
SENTENCE = "The tenant is not allowed to sublet the flat (or the shed) during the first year."


@pytest.mark.parametrize(
    ("quote", "verdict", "overlap", "original"),
    [
        ("the TENANT is not allowed—to sublet", "verbatim", 1, None),
        ("[T]he tenant is not allowed to sublet … during the first year", "verbatim", 1, None),
        ("not allowed to sublet [it] during the first year", "verbatim", 1, None),
        (
            "The tenant is ... allowed to sublet the flat",
            "rewritten",
            1,
            "The tenant is not allowed to sublet the flat",
        ),
        ("Rent is [not] due monthly", "fabricated", 0, "Rent is due monthly"),
        (
            "The tenant is not allowed to sublet the flat or the shed during the second year.",
            "rewritten",
            0.818,
            SENTENCE,
        ),
        ("sublet a flat (or the shed)", "fabricated", 0, "not allowed to sublet the flat (or the shed)"),
        ("Rent is due monthly ... It rained", "rewritten", 1, "Rent is due monthly"),
        ("enant is no", "fabricated", 0, None),
        ("The landlord may enter the flat at any time.", "fabricated", 0, None),
    ],
)
def test_quote_verdicts(quote, verdict, overlap, original):
    match = quotes.compare(quote, [Passage(SOURCE)])
    assert (match.summary.verdict, match.summary.overlap, match.original) == (verdict, overlap, original)


def test_pieces_of_two_sources_are_not_one_passage():
    sources = [Passage("one two three four five six seven"), Passage("So three four five six seven eight nine")]
    assert quotes.compare("one two three four five six seven eight", sources).summary.model_dump() == {
        "overlap": 1,
        "verdict": "rewritten",
    }


def test_a_currency_is_not_punctuation():
    assert not quotes.compare("it costs €5 a day", [Passage("it costs $5 a day")]).verbatim
