"""Finding URLs in text, and deciding when two are the same page."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

_TRACKING = re.compile(
    r"utm_.*|gclid|gbraid|wbraid|dclid|fbclid|msclkid|yclid|twclid|ttclid|igshid|mc_[ce]id|_ga|_gl|_hs(enc|mi)|ref_src|srsltid"
)
_WEB = re.compile(r"\s*+(?:https?://|www\.)\S++\s*", re.IGNORECASE)
_PLAIN = re.compile(r"https?://([a-z0-9.-]*[a-z])((?:/[\w/.~-]*)?)", re.ASCII)
_BARE_SITE = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63})+(?::\d+)?(?:[/?#]|$)")
_IN_TEXT = re.compile(
    r"(?:https?://|(?<![\w@./-])www\.)[^\s<>\"`\\|{}^«»“”‘„\u2014\u3000-\u303f\uff01-\uff1f\x00-\x1f]{1,8192}",
    re.IGNORECASE,
)
_RESOLVER = re.compile(
    r"(?:dx\.)?doi\.org/(10\..+)|(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/pubmed)/(\d+)"
    r"|arxiv\.org/(?:abs|pdf|html)/(\d{4}\.\d{4,5})(?:v\d+)?(?:\.pdf)?"
)
_BRACKET = re.compile(r"[()\[\]]")
_TRAILING = ".,;:!?'’*~…"


class Page(NamedTuple):
    """A URL without what does not change the page. Anything that is not a web address is all `path`."""

    host: str
    path: str
    query: tuple[tuple[str, str], ...] = ()


def is_web(value: object) -> bool:
    return isinstance(value, str) and _WEB.fullmatch(value) is not None


def page(url: str) -> Page:
    """Ignores scheme, `www.`, host case, fragment, trailing slash, percent-encoding and tracking parameters."""
    if plain := _PLAIN.fullmatch(url):
        return Page(plain[1].removeprefix("www."), plain[2].rstrip("/"))
    url = url.strip()
    try:
        parts = urlsplit("//" + url if _BARE_SITE.match(url) else url)
        host, port = parts.hostname, parts.port
    except ValueError:
        return Page("", url)
    if not host or parts.scheme not in ("", "http", "https"):
        return Page("", _plain(unquote(url)).rstrip("/"))
    if not host.isascii():
        with suppress(UnicodeError):
            host = host.encode("idna").decode()
    host = host.removeprefix("www.").rstrip(".") + ("" if port in (None, 80, 443) else f":{port}")
    pairs = parse_qsl(parts.query.replace("&amp;", "&"), keep_blank_values=True, errors="surrogateescape")
    query = sorted((key, _plain(value)) for key, value in pairs if not _TRACKING.fullmatch(key.lower()))
    return Page(host, _plain(unquote(parts.path, errors="surrogateescape")).rstrip("/"), tuple(query))


def resolves(page: Page) -> str | None:
    """The DOI, PMID or arXiv id that a resolver's URL stands for."""
    found = _RESOLVER.fullmatch(page.host + page.path)
    return next(filter(None, found.groups())).lower() if found else None


def find(text: str) -> Iterator[tuple[int, int]]:
    """Where URLs stand in prose, Markdown or HTML, without the punctuation and brackets around them."""
    position = 0
    while match := _IN_TEXT.search(text, position):
        start = match.start()
        url = _balanced(text, start, match.end()).rstrip(_TRAILING)
        if start and text[start - 1] in "'_":
            url = url.partition("'")[0] if text[start - 1] == "'" else url.rstrip("_")
        if is_web(url):
            yield start, start + len(url)
        position = start + max(len(url), 4)


def unescape(url: str) -> str:
    """A URL as found in HTML. `html.unescape` alone would turn `&copy=1` into `©=1`."""
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), url)


def _balanced(text: str, start: int, end: int) -> str:
    """Up to the first bracket that closes one opened before the URL, or opens a citation mark."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start, end):
        depth += 1 if bracket[0] in "([" else -1
        if depth < 0 or (
            bracket[0] == "[" and "?" not in text[start : bracket.start()] and text[bracket.start() - 1] != "/"
        ):
            return text[start : bracket.start()]
    return text[start:end]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text)
