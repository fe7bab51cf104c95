"""Finds credentials and card numbers, by key name and by shape, and puts a mask in their place.

    MASKED-04217        a secret. The number is a 14-bit hash: equal secrets get equal masks, and a guess is not confirmed
    MASKED-04217-a9f3   a long one, with its last four characters, by which people tell keys apart
    MASKED-CARD-1111    a card number

A mask needs no escaping, so JSON, a repr or a URL stays valid, and an answer's checks read it as an identifier.

Every span passes through here before it is acknowledged. So RE2 finds where a secret may begin, in one linear pass, and only
those places are looked at closely. detect-secrets would run some thirty patterns over each line, and lacks current keys.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

import re2

from processors.text import lexicon

PREFIX = "MASKED-"
MASK = re.compile(r"MASKED-(?:CARD-\d{4}|\d{5}(?:-[A-Za-z0-9]{4}\b)?)")

_LONG = 24
"""Characters from which a mask shows the last four."""
_SHAPES = (
    r"sk-(?:proj|ant|or|svcacct|admin|lf)-[\w-]{20,}|sk-[A-Za-z0-9]{20,}",  # OpenAI, Anthropic and their imitators
    r"[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}",  # Stripe
    r"gh[pousr]_\w{30,}|github_pat_\w{40,}|glpat-[\w-]{20,}",
    r"xox[abeprs]-[\w-]{20,}|xapp-\d-[\w-]{20,}",  # Slack
    r"A[KS]IA[A-Z0-9]{16}\b",  # AWS
    r"AIza[\w-]{35}|ya29\.[\w-]{30,}|GOCSPX-[\w-]{20,}",  # Google
    r"(?:hf|npm|gsk|shpat|dop_v1)_[A-Za-z0-9]{30,}|(?:xai|pplx|tvly|pypi)-[\w-]*[A-Za-z0-9]{30}[\w-]*|lsv2_\w{30,}",
    r"SG\.[\w-]{20,}\.[\w-]{30,}",  # SendGrid
    r"eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]*",  # a JSON Web Token
)
_PASSWORDS = r"pass(?:word|wd|phrase|code)|[_.-]pass|cv[cv]2?|card[_ -]?(?:number|num|no)"
_KEYS = r"secret|(?:api|access|private|secret|signing|encryption|account|subscription)[_ -]?key"
_OPAQUE = r"token|authorization|cookie|credentials?|[?&](?:amp;)?key"
"""Under these names are also coins, words and settings, so the value must look random."""
_CARD = r"(?:4\d|5[1-5]|2[2-7]|3[04-8]|6[025])\d\d[ -]?(?:\d{4}[ -]?\d{4}[ -]?\d{4}|\d{6}[ -]?\d{4,5})"
_SIGNS = {
    "shape": "|".join(_SHAPES),
    "pem": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----",
    "url": r"://[^\s/:@\"'\\]{0,64}:[^\s/@\"'\\]{3,128}@",
    "bearer": r"(?:Bearer|Basic) [\w.~+/=-]{16,}",
    "card": _CARD,
    "key": rf"(?i:{_PASSWORDS}|{_KEYS}|{_OPAQUE})(?:\\*[\"']|\*\*)?(?: ?[:=]>?| is:? )",
}
_options = re2.Options()
_options.encoding = re2.Options.Encoding.LATIN1
_ANY_SIGN = re2.compile("|".join(_SIGNS.values()).encode(), _options)
_SIGN = re.compile("|".join(f"(?P<{name}>{sign})" for name, sign in _SIGNS.items()).encode())

_PEM_BODY = re.compile(rb"(?:[\w+/=:,\s]|-(?!----)|\\+[nr/])*+")
_BEFORE_A_VALUE = re.compile(rb"(?:\*\*)? {0,3}(?:\*\*)?(?P<quote>\\*[\"']|`)?(?:(?i:Bearer|Basic|Token) )?")
_BARE = re.compile(rb"[^\s\"'`\\,;&<>()\[\]{}]{1,4096}+")
_LINE_END = re.compile(rb"\Z|[\r\n&;]|\\+[rn]|\\*[\"']")
_NOT_A_SECRET = re.compile(
    rb"(?i:none|null|true|false|str|string|required|optional|hidden|redacted|masked.*|changed|reset|missing|invalid)"
    rb"|[*x.-]+\d{0,4}|.*(?:\xe2\x80\xa6|\.\.\.|\*\*\*).*"  # it is already shortened
    rb"|\$[A-Z_]*|\$?\{.*\}|<.*>|\[.*\]|%\(.*|[A-Za-z_]+(?:\.[A-Za-z_]+)+|\w+://.*|/[a-z]+/.*"
)
_OF_A_PAGE = re.compile(rb"(?i)(?:page|next|prev\w*|continuation|pagination|cursor|sync|idempotency|client)[_-]?$")
_STOP = {word.encode() for word in lexicon.words("stop")}
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nr])?|\s")
_WORD_BEFORE = re.compile(rb"(?<=[A-Za-z0-9])(?<!\\[nrt])")
_IN_A_NUMBER = re.compile(rb"(?<=[\w./#-])(?<!\\[nrt])|(?<=\d )")
_NUMBER_GOES_ON = re.compile(rb"\w|[.-]\d| \d{4}")
_A_JSON_NUMBER = re.compile(rb"(?:(?<=[\[,(])|(?<=, )|(?<=[\"']:)|(?<=[\"']: )|(?<=  ))\d+\s*(?:[,\])}]|\\n)")


class Secret(NamedTuple):
    start: int
    end: int
    mask: str
    """With quotes, where it stands for a number in JSON."""


def may_have_secrets(text: str) -> bool:
    return _ANY_SIGN.search(text.encode("utf-8", "surrogatepass")) is not None


def may_have_secrets_or(pattern: str) -> Callable[[str], bool]:
    """As `may_have_secrets`, and also true where this RE2 pattern matches. It is still one pass over the text."""
    search = re2.compile("|".join((*_SIGNS.values(), pattern)).encode(), _options).search
    return lambda text: search(text.encode("utf-8", "surrogatepass")) is not None


def masked(text: str) -> str:
    return replaced(text, secrets(text)) if may_have_secrets(text) else text


def masked_value(value: Any, key: str = "") -> Any:
    """A JSON value with its secrets masked."""
    if isinstance(value, dict):
        return {name: masked_value(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [masked_value(item, key) for item in value]
    found = in_field(key, value)
    return replaced(str(value), found) if found else value


def in_field(key: str, value: object) -> list[Secret]:
    """Those of one plain JSON value, whose key may say that all of it is one."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        return []
    lead, text = f'"{key}": "', str(value)
    if (
        text
        and (found := secrets(f'{lead}{text.replace(chr(34), "_")}"'))
        and found[0][:2] == (len(lead), len(lead + text))
    ):
        return [Secret(0, len(text), mask_of(text))] if isinstance(value, str) or _SIGN.search(lead.encode()) else []
    return secrets(text) if isinstance(value, str) else []


def replaced(text: str, found: list[Secret]) -> str:
    parts, position = list[str](), 0
    for start, end, mask in found:
        parts += text[position:start], mask
        position = end
    return "".join([*parts, text[position:]])


def mask_of(secret: str) -> str:
    """It is the same however the secret was escaped or wrapped."""
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "", secret)
    if (digits := plain.replace("-", "")).isdecimal() and 13 <= len(digits) <= 19:
        return f"{PREFIX}CARD-{digits[-4:]}"
    number = int.from_bytes(blake2b(plain.encode("utf-16", "surrogatepass"), digest_size=2).digest()) >> 2
    tail = plain[-4:] if len(plain) >= _LONG and plain[-4:].isascii() and plain[-4:].isalnum() else ""
    return f"{PREFIX}{number:05}{'-' * bool(tail)}{tail}"


def secrets(text: str) -> list[Secret]:
    """In order, with offsets in code points."""
    raw, found, at, characters = text.encode("utf-8", "surrogatepass"), list[Secret](), 0, 0
    for start, end, quote in _places(raw):
        before, secret = (part.decode("utf-8", "surrogatepass") for part in (raw[at:start], raw[start:end]))
        first = characters + len(before)
        at, characters = end, first + len(secret)
        found.append(Secret(first, characters, f"{quote}{mask_of(secret)}{quote}"))
    return found


def _places(raw: bytes) -> Iterator[tuple[int, int, str]]:
    position = 0
    while hit := _ANY_SIGN.search(raw, position):
        sign = _SIGN.match(raw, hit.start())
        place = _place(raw, sign) if sign else None
        if place and place[0] < place[1] and not raw.startswith(PREFIX.encode(), place[0]):
            yield place
        position = max(hit.end(), place[1] if place else 0)


def _place(raw: bytes, sign: re.Match[bytes]) -> tuple[int, int, str] | None:
    start, end = sign.span()
    match sign.lastgroup:
        case "shape" if not _WORD_BEFORE.match(raw, start):
            return start, end, ""
        case "pem" if body := _PEM_BODY.match(raw, end):
            return end, body.end(), ""
        case "url" if not _NOT_A_SECRET.fullmatch(raw, first := raw.index(b":", start + 1) + 1, end - 1):
            return first, end - 1, ""
        case "bearer" if _looks_random(raw[(first := raw.index(b" ", start) + 1) : end]):
            return first, first + len(raw[first:end].rstrip(b".")), ""
        case "card" if _is_a_card(raw, start, end):
            return start, end, ""
        case "key":
            return _value(raw, sign)
    return None


def _value(raw: bytes, key: re.Match[bytes]) -> tuple[int, int, str] | None:
    """The value after a key's name, unless it is code, a placeholder or a sentence."""
    lead = _BEFORE_A_VALUE.match(raw, key.end())
    assert lead
    name, start, quote = key[0].decode().lower(), lead.end(), lead["quote"]
    if quote:
        closing = re.compile(rb"(?<!\\)" + re.escape(quote) + rb"|\n|\Z").search(raw, start, start + 4096)
        end = closing.start() if closing else start
    else:
        end = start + len(bare[0].rstrip(b".:*?")) if (bare := _BARE.match(raw, start)) else start
    value = raw[start:end]
    if len(value) < (3 if name.startswith("cv") else 4) or _NOT_A_SECRET.fullmatch(value):
        return None
    if name.startswith("card"):
        if not re.fullmatch(rb"\d(?:[ -]?\d){12,18}", value):
            return None
    elif re.match(_OPAQUE, name):
        if not _looks_random(value) or _OF_A_PAGE.search(raw[max(key.start() - 16, 0) : key.start()]):
            return None
    elif quote:
        if b" " in value and not _STOP.isdisjoint(value.lower().split()):
            return None
    elif raw.startswith((b"(", b"["), end) or not _is_a_bare_secret(value, name, bool(_LINE_END.match(raw, end))):
        return None
    in_json = None if quote else re.search(r"""\\*["'](?= ?:$)""", name)
    return start, end, in_json[0] if in_json else ""


def _is_a_bare_secret(value: bytes, name: str, ends_its_line: bool) -> bool:
    """A plain word is one only as a whole setting: `password: swordfish`, but not "the password is wrong"."""
    if re.search(rb"\d|\w[!@#$%^*+]\w", value):
        return not name.startswith(("secret is", "_pass", "-pass", ".pass")) or not value.replace(b".", b"").isdigit()
    return ends_its_line and " is" not in name and len(value) >= 6 and value.isascii()


def _looks_random(value: bytes) -> bool:
    if len(value) < 16 or not value.isascii() or value.startswith(b"0x") or (b" " in value and b"=" not in value):
        return False
    return bool(re.search(rb"\d[A-Za-z]+\d|[a-z][A-Z]{2}|=", value))


def _is_a_card(raw: bytes, start: int, end: int) -> bool:
    """It stands alone and passes the Luhn check. One id in ten does that too, so a JSON number needs a card's key."""
    if _IN_A_NUMBER.match(raw, start) or _NUMBER_GOES_ON.match(raw, end) or _A_JSON_NUMBER.match(raw, start):
        return False
    digits = [byte - 48 for byte in reversed(raw[start:end]) if byte >= 48]
    is_as_long_as_its_brand = len(digits) == 16 or digits[-1] == 3
    return is_as_long_as_its_brand and sum([*digits[::2], *(sum(divmod(2 * d, 10)) for d in digits[1::2])]) % 10 == 0
