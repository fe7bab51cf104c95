"""The other ways in which a caller comes by a value honestly: it puts it together, respells it, or knows it."""

from __future__ import annotations

import re

from processors.claims.arguments import Argument
from processors.rules.arguments.known import Known
from processors.text import lexicon
from processors.text.figures import numerals
from processors.text.names import snake

_PART = re.compile(r"[^\W_]+")
_LETTERS_AND_A_NUMBER = re.compile(r"([^\W\d]{0,12})(\d+)[^\W\d]{0,2}")
_A_STAMP = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d(?:t\d{4,6}z?)?")
_DIGIT = "|".join([*numerals.ENGLISH[:10], "oh", "double", "triple"])
_DICTATED = rf"\b(?:(?:{_DIGIT})[ ,-]+){{2}}(?:{_DIGIT})\b"
_TO_MAKE_UP = r"\b(?:made[ -]up|make up|fake|dummy|fictional|random|(?:sample|test) (?:data|\w+s\b))"
_OF_A_PERSON = re.compile(r"user|customer|account|member|patient|client|employee|contact|payee|card|tracking|^id$")


def is_put_together(claim: Argument, known: Known) -> bool:
    """From parts that the sources have: without a country code or a prefix, spelled out, or as one of a range."""
    text = claim.text.lower()
    if known.matches(_TO_MAKE_UP) or (claim.reference != "cursor" and known.matches(_DICTATED)):
        return True
    match claim.reference:
        case "phone":
            return known.holder(re.sub(r"\D", "", text)[-7:], may_be_a_tail=True) is not None
        case "street":
            return all(map(known.holder, re.findall(r"\d+", text)))
        case "email":  # its domain was named alone, or in a pattern such as first.last@
            labels = r"\W*(?:\w{2,6}\W+)?".join(map(re.escape, _PART.findall(text.partition("@")[2])))
            return known.matches(rf"(?:(?<![\w.-])(?<!\w@)|(?:name|last)@){labels}\b")
    return claim.reference != "cursor" and _is_in_a_range(text, known)


def is_opaque(claim: Argument, known: Known) -> bool:
    """It has a part that could only be copied, and that no source has. `eu-central-1` and `ZQ418`, beside 418, have none."""
    if claim.reference not in ("id", "code"):
        return True
    return any(_is_unknown(part, known) for part in _PART.findall(re.sub(r"%[0-9A-F]{2}", "/", claim.text).lower()))


def is_private(claim: Argument) -> bool:
    """A lookup may be by an id that all the world knows, such as a CVE's, but not by an order's."""
    key = snake(claim.key)
    is_named = _OF_A_PERSON.search(key) or lexicon.has(key.replace("_", " "), "things")
    return claim.writes or claim.reference not in ("id", "code") or (claim.reference == "id" and bool(is_named))


def _is_unknown(part: str, known: Known) -> bool:
    if sum(map(str.isdigit, part)) < 1 + (len(part) > 14) or _A_STAMP.fullmatch(part) or known.holder(part):
        return False
    if numbered := _LETTERS_AND_A_NUMBER.fullmatch(part):
        number = numbered[2].lstrip("0")
        return len(numbered[2]) > 2 and not (len(number) > 2 and known.holder(number))
    return len(part) > 4 and not (len(part) >= 7 and any(part in text.lower() for text, _ in known.texts))


def _is_in_a_range(text: str, known: Known) -> bool:
    """As OPS-313 is in "OPS-311 through OPS-315"."""
    if not (own := re.fullmatch(r"(\D*)(\d{1,9})", text)):
        return False
    prefix = re.escape(own[1])
    ranges = known.found(rf"{prefix}(\d{{1,9}}) ?(?:through|thru|to|until|–|-|\.\.) ?(?:{prefix}|#)?(\d{{1,9}})")
    return any(int(low) < int(own[2]) < int(high) <= int(low) + 200 for low, high in ranges)
