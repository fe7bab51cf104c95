import pytest

from processors.text import urls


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
