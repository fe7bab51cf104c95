"""Codes that name one thing: bookings, hashes, DOIs, versions, e-mail addresses. They match whole or not at all."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from functools import cached_property, lru_cache

_SHAPES = re.compile(
    r"""(?:(?<![\w.@$€£-])|(?<=@)(?=\d+\.\d+\.\d))(?![a-z]+[\s,])(?:  # most words are ruled out at once
        10\.\d{4,9}/(?:[^\s"<>\]()]|\(\w{1,9}\)){0,200}\w                                    # DOI
      | MASKED-[\dC][\w-]{4,9}                                              # a secret's mask
      | [\w.+-]{1,64}@(?![\d.]+(?![\w-]))[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}   # e-mail address
      | (?<=arXiv:)\d{4}\.\d{4,5}(?:v\d)? | (?<=arXiv\ )\d{4}\.\d{4,5}(?:v\d)?
      | v?\d{1,4}(?:\.\d{1,5}){2,3}(?![\d.,]\d)                             # version or IP address
      | (?:\+\d{1,3}[ .-]?)?\(?\d{3}\)?[ .-]\d{3}-\d{4}                     # telephone
      | \d{16,64}(?![.,]\d)                                                 # more digits than a float holds
      | (?=[\w-]*\d|[A-Z]{2}[A-Z_-]{3})(?P<code>[A-Za-z0-9]{1,128}(?:[_-]{1,2}[A-Za-z0-9]{1,128}){0,12})
    )(?![\w@])""",
    re.VERBOSE | re.ASCII,
)
_HINT = re.compile(
    r"[\d@:](?:(?<=@)|(?<=:)[\s*]+[A-Z]{2}|(?<=[A-Za-z_-]\d)|[A-Za-z_]|[.-]\d+[.-]|-[\dA-Z]|\.?\d{4}[\d/])", re.ASCII
)
"""A quick look, which rules out most text."""
_CODE = re.compile(
    r"""(?=.*\d)(?=.*[A-Z])[A-Z\d]{6,} | [A-Z]{2,3}\d{3,}                   # K7Q2ZD, UA123
      | (?=.*\d)(?=.*[a-f])[a-f\d]{7,} | [a-fA-F\d]{8}(?:-[a-fA-F\d]{4,12}){4}  # hash, UUID
      | (?=.*\d{3})(?=.*[A-Za-z])\w+_[\w-]+                                 # kim_lee_4821
      | [A-Z]{2,}-(?=(?:.*\d){2})(?=.*[A-Z])[A-Z\d]{5,}                        # ABC-7K42QD
      | [A-Z]{1,3}(?:-\d\d+){2,}                                             # B-09-07
      | (?=.*\d{3})[A-Z\d]*[A-Z][A-Z\d]*(?:-[A-Z\d]+)+ | \d+(?:-[\dX]+){3,}   # INV-2024-001, ISBN
      | (?=(?:.*\d){2})(?=.*[A-Z]\d|.*\d[A-Z])(?=.*[A-Z]{2}|.*-.*-)[A-Z][A-Z\d]*(?:-[A-Z\d]+){2,}  # ORD-88B20-QQ
      | (?=(?:.*\d){2})(?=.*[a-z])(?=.*\d[A-Za-z].*[A-Z\d]|.*[A-Z].*[A-Z])[\w]{10,}  # dQw4w9WgXcQ
    """,
    re.VERBOSE,
)
# Names of standards, periods and amounts have the same shapes, and are common knowledge.
_COMMON = re.compile(
    r"(?:ISO|IEC|RFC|SHA|AES|RSA|IEEE|UTF|FY|CY|Q[1-4]|H[12]|SP|FTSE|USD|EUR|GBP|CHF)-?\d+|[A-Z]{4,}\d\d?|\d+[A-Z]{1,4}"
    r"|\d{4}-\d\d-\d\dT\d+|\d+e\d+|\d+(?:x\d+)+|\d{1,3}(?:\.\d{3})+|\d\d?\.\d\d?\.\d{4}|\d{4}\.\d\d?\.\d\d?"
)
_LABEL = re.compile(r"\b(?:ID|[Cc]ode|[Rr]eference|[Nn]umber)\W{0,3}:[\s*]{1,4}$")
_WRITTEN_IN_PART = re.compile(
    r"""(?<!\d)\d+(?:\.\d+){2,3}                       # a version, as in name-1.2.3.tar
      | \b\d{4}\.\d{4,5}(?!\d)                   # an arXiv paper, without its version
      | \b[A-Z]{2}\ \d{1,4}(?:[ ,]\d{3}){2}(?:\ [A-Z]\d?\b)?  # a patent's number, in groups
      | \b[A-Z]{1,5}\ \d{2,10}(?:-\d+)*\b              # a code written with a space
      | \b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b | (?<=\+1)\d{10}\b  # a telephone number, without its country""",
    re.VERBOSE,
)
_DOI = re.compile(r"""\b10\.\d{4,9}/(?:[^\s"<>\]()?#]|\(\w{1,9}\)){0,200}\w""")
_LONG_HASH = re.compile(r"\b(?:[a-f\d]{32,64}|(?=\d*[a-f])[a-f\d]{8,12})\b")
_SHORT_HASH_LENGTHS = (7, 8, 10, 12)
_TOKEN = re.compile(r"[A-Za-z0-9][\w.@+/-]{3,300}", re.ASCII)
_PUNCTUATION = str.maketrans("", "", string.punctuation + " ")
_MOST_LINES = 50
_SEPARATORS = re.compile(r"[\W_]+")


def find(text: str) -> Iterator[tuple[int, int]]:
    for found in _SHAPES.finditer(text) if _HINT.search(text) else ():
        token = found[0]
        if len(token) >= 5 and not _COMMON.fullmatch(token):
            labelled = token.isupper() and _LABEL.search(text, max(found.start() - 20, 0), found.start())
            if not found["code"] or labelled or _CODE.fullmatch(token):
                yield found.span()


def is_one(text: str) -> bool:
    return list(find(text)) == [(0, len(text))]


def key(token: str) -> str:
    """Case and separators do not change an identifier, but the points of a version do."""
    token = token.lower()
    return token.lstrip("v") if re.fullmatch(r"v?[\d.]+", token) else _SEPARATORS.sub("", token)


@lru_cache(maxsize=16)
def keys_in(text: str) -> set[str]:
    """Of all that could be an identifier in a source: each token, its parts, and its usual short forms."""
    tokens = [text[start:end] for start, end in find(text)]
    for found in _TOKEN.finditer(text):
        if not (token := found[0].rstrip(".-/")).isalpha() or token.isupper():
            tokens += [token, *token.split("/"), *re.split(r"[/.@]", token), *_SEPARATORS.split(token)]
    tokens += _DOI.findall(text) if "10." in text else []
    tokens += _WRITTEN_IN_PART.findall(text)
    tokens += [digest[:length] for digest in _LONG_HASH.findall(text) for length in _SHORT_HASH_LENGTHS]
    return {key(token) for token in tokens}


class Finder:
    """Looks for an identifier in a text by its letters and digits, and reads only the lines that have them."""

    def __init__(self, text: str) -> None:
        self._text, self._squashed = text, text.lower().translate(_PUNCTUATION)

    def line_with(self, token: str) -> str | None:
        wanted = key(token)
        letters, position = wanted.translate(_PUNCTUATION), 0
        for _ in range(_MOST_LINES if letters else 0):
            if (at := self._squashed.find(letters, position)) < 0:
                break
            line = self._lines[self._squashed.count("\n", 0, at)]
            if wanted in keys_in(line):
                return line
            position = self._squashed.find("\n", at) + 1 or len(self._squashed)
        return None

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")
