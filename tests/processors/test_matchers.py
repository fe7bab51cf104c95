import pytest

from processors.matchers import quotes, urls
from processors.matchers.words import Passage


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("https://www.Example.org/a/#top", "http://example.org:80/a", True),
        ("example.org/caf%C3%A9?b=2&a=1&gclid=x", "https://example.org/cafe\u0301?a=1&b=2", True),
        ("https://bücher.example/", "https://xn--bcher-kva.example", True),
        ("https://example.org/A", "https://example.org/a", False),
        ("https://example.org/a?page=1", "https://example.org/a?page=2", False),
        ("https://example.org:8443/a", "https://example.org/a", False),
        ("https://example.org/%E9", "https://example.org/%E8", False),
        ("https://[broken/", "https://[broken/", True),
    ],
)
def test_the_same_page(one, other, same):
    assert (urls.page(one) == urls.page(other)) is same


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("See https://a.org/x_(y).", ["https://a.org/x_(y)"]),
        (
            "([a](https://a.org/x)), **https://b.org/y**; <https://c.org>",
            ["https://a.org/x", "https://b.org/y", "https://c.org"],
        ),
        ("[https://a.org/1](https://a.org/2)", ["https://a.org/1", "https://a.org/2"]),
        ("https://a.org/x[1] and https://a.org/?f[]=1", ["https://a.org/x", "https://a.org/?f[]=1"]),
        (
            "见https://a.org/x。然后 'https://a.org/y','z' www.a.org!",
            ["https://a.org/x", "https://a.org/y", "www.a.org"],
        ),
        ("https://fr.a.org/L'essor", ["https://fr.a.org/L'essor"]),
    ],
)
def test_urls_in_text(text, found):
    assert [text[start:end] for start, end in urls.find(text)] == found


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
        ("sublet a flat (or the shed)", "fabricated", 0, "sublet the flat (or the shed)"),
        ("Rent is due monthly ... It rained", "rewritten", 1, "Rent is due monthly"),
        ("enant is no", "fabricated", 0, None),
        ("The landlord may enter the flat at any time.", "fabricated", 0, None),
    ],
)
def test_quote_verdicts(quote, verdict, overlap, original):
    match = quotes.compare(quote, [Passage(SOURCE)])
    assert (match.summary.verdict, match.summary.overlap, match.original) == (verdict, overlap, original)


def test_pieces_of_two_sources_are_not_one_passage():
    sources = [Passage("one two three four five six seven"), Passage("three four five six seven eight nine")]
    assert quotes.compare("one two three four five six seven eight", sources).summary.model_dump() == {
        "overlap": 1,
        "verdict": "rewritten",
    }


def test_a_currency_is_not_punctuation():
    assert not quotes.compare("it costs €5 a day", [Passage("it costs $5 a day")]).verbatim
