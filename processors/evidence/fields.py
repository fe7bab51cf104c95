"""What the name of a field in a tool's result says about it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from processors.text.names import snake

URL_NAMES = ("url", "link", "href", "source_url", "uri", "permalink", "html_url", "web_url", "page_url", "source")
"""Best first."""
GLOBAL_IDS = ("doi", "isbn")
"""One value is one thing, whichever tool returns it and under whatever URL."""

_IDENTIFIER = re.compile(
    r"(?:\w*id|ids|\w+_ids|doi|isbn\w*|issn|sku|asin|key|slug|hash|sha\d*(?:_\w+)?|identifier|ref|arxiv)"
)
_WORDS_IN_ID = {
    "paid",
    "valid",
    "invalid",
    "grid",
    "void",
    "acid",
    "liquid",
    "solid",
    "bid",
    "mid",
    "hybrid",
    "android",
}
_OF_THE_CALL = r"(?:request|trace|span|call|tool_call|correlation|response|search)_id"
_BOOKKEEPING = re.compile(
    rf"""(?:\w+_)?(?:status|state|ok|success|count|total|code|duration|elapsed|latency|took|time|timestamp|ms|bytes)
       | (?:n|num|total|count|elapsed|duration|time)_\w+ | \w+_at | {_OF_THE_CALL}
       | n | num | found | saved | stored | added | created | updated | size | length | seconds | page | limit | offset""",
    re.VERBOSE,
)
_QUERY = re.compile(
    r"(?:\w+_)?(?:query|queries|q|prompt|question|input|args|arguments|params|parameters|request|keywords?|term|pattern|needle)"
    r"|search(?:_string|_text)?"
)
_WRITING = frozenset("save add store create write record remember memorize bookmark log insert append put take".split())
_ACTING = _WRITING | frozenset(
    """send post publish notify email update set edit modify change patch delete remove cancel close book reserve schedule
    submit buy purchase pay refund transfer issue apply assign approve move rename upload deploy restart merge commit push
    click scroll type press sleep wait""".split()
)
_READING = frozenset("get lookup find read fetch track search list describe show view query check".split())
_SERIAL = re.compile(r"(?:\w+_)?(?:no|nr|number|index|idx|row|rownum|line|chunk|position|zip|postcode|last4|pk)")
_REMARKS = ("message", "msg", "result", "detail", "info", "note", "response", "action", "")
_STATUS_WORDS = frozenset(
    """ok okay done success successful successfully saved stored noted recorded added created updated sent received
    logged queued accepted bookmarked written remembered complete completed results result matches found nothing true
    """.split()
)
_FILLER = frozenset(
    """no not the a an your my this it to in for of as with has have been was were is are link url note item items
    entry source query search text memory list ms s seconds bytes characters status i""".split()
)


def squash(name: str) -> str:
    return snake(name).replace("_", "")


def holds(tool: str, noun: str) -> bool:
    """Whether a tool's name has this noun in it: `search_top_stories` holds `story`."""
    tool, noun = squash(tool), squash(noun)
    return bool(noun) and (noun in tool or (noun.endswith("y") and noun[:-1] + "ies" in tool))


def writes(tool: str) -> bool:
    """Whether a tool's name says that it stores what it is given."""
    return not _WRITING.isdisjoint(snake(tool).split("_")[:2]) and not looks_up(tool)


def acts(tool: str) -> bool:
    """Whether a tool's name says that it does something, as opposed to finding something out."""
    return not _ACTING.isdisjoint(snake(tool).split("_")) and not looks_up(tool)


def looks_up(tool: str) -> bool:
    return not _READING.isdisjoint(snake(tool).split("_"))


@lru_cache(maxsize=4096)
def is_query(name: str) -> bool:
    return _QUERY.fullmatch(name) is not None


def is_status_name(name: str) -> bool:
    return name.rpartition("_")[2] in ("status", "state", "stage", "result", "outcome")


def is_url_name(name: str) -> bool:
    return name in URL_NAMES or name.endswith("_url")


@lru_cache(maxsize=4096)
def is_identifier(name: str) -> bool:
    if name.rpartition("_")[2] in _WORDS_IN_ID or re.fullmatch(_OF_THE_CALL, name):
        return False
    return _IDENTIFIER.fullmatch(name) is not None


def is_serial(name: str) -> bool:
    """Whether a number under this name tells things apart, and measures nothing."""
    return is_identifier(name) or _SERIAL.fullmatch(name) is not None


def identifier(name: str, value: Any) -> str | None:
    """An identifier as it is compared: 42 equals "42", and a DOI or ISBN has several spellings."""
    if isinstance(value, str) and not name:
        return value.strip() or None
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    if name == "doi":
        return re.sub(r"^(?:https?://(?:dx\.)?doi\.org/|doi:\s*)", "", text.lower()) or None
    return (re.sub(r"[\s-]", "", text.upper()) if name.startswith("isbn") else text) or None


def says_nothing(name: str, value: Any) -> bool:
    """A status, a count or a timing, as opposed to content."""
    if value is None or isinstance(value, bool) or value == "":
        return True
    if isinstance(value, dict | list):
        return False
    if isinstance(value, float) and name.endswith("total"):
        return False  # money, not a count
    short = not isinstance(value, str) or len(value) <= 40
    if short and _BOOKKEEPING.fullmatch(name):
        return True
    return isinstance(value, str) and name in _REMARKS and (is_status(value) or (name in ("message", "msg") and short))


def is_status(text: str) -> bool:
    """Whether this is "Saved." or "No results found for", with nothing of its own."""
    if len(text) > 200:
        return False
    found = set(re.findall(r"[^\W\d_]+", text.lower()))
    if not found:
        return not any(character.isdigit() for character in text)
    return not found.isdisjoint(_STATUS_WORDS) and found <= _STATUS_WORDS | _FILLER
