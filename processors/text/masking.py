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
from urllib.parse import unquote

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
_PASSWORDS = r"pass(?:word|wd|phrase|code)?|pwd|cv[cv]2?|card[_ -]?(?:number|num|no)"
_KEYS = (
    r"secret(?:[_-]?(?:string|value|key[_-]?base))?"
    r"|(?:api|access|private|secret|signing|encryption|account|subscription)[_ -]?key"
)
_OPAQUE = r"token|authorization|cookie|credentials?|[?&](?:amp;)?key|api[_ -]?keys"
"""Under these names are also coins, words and settings, so the value must look random."""
_CARD = r"(?:4\d|5[1-5]|2[2-7]|3[04-8]|6[025])\d\d[ -]?(?:\d{4}[ -]?\d{4}[ -]?\d{4}|\d{6}[ -]?\d{4,5})"
_QUOTE = r"""(?:(?:\\|\\{3}|\\{7})?"|\\{0,7}')"""
_SPACE = r"(?:\s|\\+[nrt])"
_GIVES = (
    rf"(?:{_QUOTE}|\*\*)?(?:(?:[ \t]|\\+t)*[:=]>?| is:? )"
    rf"|{_QUOTE}?,?{_SPACE}*{_QUOTE}?[Vv]alue{_QUOTE}? ?:"  # {"name": "DB_PASSWORD", "value": …}
    r"|>"  # an XML element
)
_SIGNS = {
    "shape": "|".join(_SHAPES),
    "pem": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----",
    "url": r"://[^\s/:@\"'\\]{0,64}:[^\s/@\"'\\]{1,128}(?:@[^\s/@\"'\\,;?&|]+)*@",
    "bearer": r"(?:Bearer|Basic) [\w.~+/=-]{16,}",
    "card": _CARD,
    "flag": rf"--(?:[a-z]+-)?(?:password|passphrase|secret|token|api-key) {_QUOTE}?",
    "login": rf"(?: -u|--user) {_QUOTE}?[\w.@-]{{1,64}}:",  # curl's
    "key": rf"(?P<name>(?i:{_PASSWORDS}|{_KEYS}|{_OPAQUE})|_KEY)(?P<gives>{_GIVES})",
}
_options = re2.Options()
_options.encoding = re2.Options.Encoding.LATIN1
_ANY_SIGN = re2.compile("|".join(_SIGNS.values()).encode(), _options)
_SIGN = re.compile("|".join(f"(?P<{name}>{sign})" for name, sign in _SIGNS.items()).encode())

_PEM_BODY = re.compile(rb"(?:[\w+/=:,\s]|-(?!----)|\\+[nr/])*+")
_BEFORE_A_VALUE = re.compile(
    rf"(?:\*\*)?(?:[ \t]|\\+t)*+(?:\*\*)?(?:(?P<list>\[{_SPACE}*+)?(?P<quote>{_QUOTE}|`))?"
    r"(?:(?i:Bearer|Basic|Token) )?".encode()
)
_NEXT_IN_A_LIST = re.compile(rf"{_QUOTE},{_SPACE}*+(?P<quote>{_QUOTE})".encode())
_MAY_CLOSE = re.compile(rb"""(?<!\\)(\\*+)(["'`\n]|\Z)""")
_AFTER_A_STRING = re.compile(rf"{_SPACE}*+(?:[,:\]}}]|\Z)".encode())
# A value without quotes passes few `=` and `:`, so that no text is read again for each of many names in it.
_BARE = re.compile(rb"""(?:[=:]*+[^\s"'`\\,;&<>()\[\]{}=:]*+){1,6}+""")
_IN_A_URL = re.compile(rb"(?:[=:]*+[\w%+/.~!*$@-]*+){1,6}+")
_IN_A_COMMAND = re.compile(rb"""[^\s"'`\\,;&|<>()\[\]{}]{1,512}(?<![.:])""")
_IN_AN_ELEMENT = re.compile(rb"""[^\s"\\<>]++(?=</)""")
_REST_OF_A_SETTING = re.compile(rb"""[(\[{&<>|][^\s"'`\\=:]*+(?<![)\]},;.|])(?=\Z|[\r\n"]|\\+[rn"])""")
_A_PARAMETER = re.compile(rb"(?:[?&#]|&amp;|\\u0026)[\w.-]*=$")
_LINE_END = re.compile(rb"\Z|[\r\n&;]|\\+[rn]|\\*[\"']")
_NOT_A_SECRET = re.compile(
    rb"(?i:none|null|true|false|str|string|required|optional|hidden|redacted|masked.*|changed|reset|missing|invalid)"
    rb"|[*x.-]+\d{0,4}|.*(?:\xe2\x80\xa6|\.\.\.|\*\*\*).*"  # it is already shortened
    rb"|\$[A-Z_]*|\$?\{.*\}|<.*>|\[.*\]|%\(.*|[a-z_][A-Za-z_]*(?:\.[A-Za-z_]+)+|\w+://.*|/[a-z]+/.*"
    rb"|[~.]{1,2}/.*|[\w./-]+\.(?:key|pem|crt|p12|pfx|json|env|txt)"  # the file that holds it
)
_DOTTED = re.compile(rb"[A-Za-z_]+(?:\.[A-Za-z_]+)+")
_OF_A_PAGE = re.compile(rb"(?i)(?:(?:page|next|prev\w*|continuation|pagination|cursor|sync|idempotency)[_-]?|client)$")
_OF_DATA = re.compile(rb"(?:PUBLIC|PUBLISHABLE|SITE|PARTITION|PRIMARY|FOREIGN|SORT|ROW|CACHE|OBJECT|S3|ROUTING)$")
_OF_AN_ACCOUNT = re.compile(
    rb"(?i)(?:db|database|sql|pg|postgres|redis|mongo|mq|smtp|imap|mail|ftp|ssh|ldap|proxy|auth|login|user|admin|root)"
    rb"[_.-]?$"
)
_OF_A_WORD = re.compile(rb"[A-Za-z](?<!\\[nrt])[ _.-]?$")
_OF_AN_ID = re.compile(rb"""(?:(?:\b|_)(?:id|ID)|[a-z]Id)(?<![Cc]ard_id)(?<![Cc]ardId)\\*["']?[:=] ?\\*["']?$""")
_STOP = {word.encode() for word in lexicon.words("stop")}
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nr])?|\s")
_WORD_BEFORE = re.compile(rb"(?<=[A-Za-z0-9])(?<!\\[nrt])")
_IN_A_NUMBER = re.compile(rb"(?<=[\w./#-])(?<!\\[nrt])|(?<=\d )(?!\d{15})")
_NUMBER_GOES_ON = re.compile(rb"\w|[.-]\d|(?<!\d{15}) (?!20[2-4]\d\b(?! \d{4}))\d{4}")
_SCALAR = r"(?:-?\d[\d.eE+-]*+|[Tt]rue|[Ff]alse|null|None|NaN|-?Infinity)"
_A_JSON_FIELD = re.compile(rb"""(?:(?<=["']:)|(?<=["']: ))\d++\s*+(?:[,\])}]|\\+[nr])""")
# In a row of CSV, a bare word or the next row comes before any bracket or quote.
_A_JSON_ITEM = re.compile(
    rf"""(?:(?<=[\[,(\t\n])|(?<=[, \n] )|(?<=\\[nt])|(?<=\\n ))\d++"""
    rf"""(?:{_SPACE}*+,{_SPACE}*+{_SCALAR}){{0,32}}+{_SPACE}*+"""
    rf"""(?:[\])}}]|,{_SPACE}*+(?:[\\"'\[{{()]|{_SCALAR}))""".encode()
)
_DIGITS = re.compile(rf"(?<!\d){_CARD}(?!\d)", re.ASCII)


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
        return {masked(name): masked_value(item, name) for name, item in value.items()}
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
        return [Secret(0, len(text), mask_of(text))]
    return secrets(text) if isinstance(value, str) else []


def like_cards(text: str) -> Iterator[Secret]:
    """The numbers that would be masked if they stood alone."""
    for one in _DIGITS.finditer(text):
        if _has_a_check_digit(one[0].encode()):
            yield Secret(*one.span(), mask_of(one[0]))


def replaced(text: str, found: list[Secret]) -> str:
    parts, position = list[str](), 0
    for start, end, mask in found:
        parts += text[position:start], mask
        position = end
    return "".join([*parts, text[position:]])


def mask_of(secret: str) -> str:
    """It is the same however the secret was escaped or wrapped."""
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "", unquote(secret))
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
        position = hit.end()
        for place in _places_at(raw, sign) if sign else ():
            if place[0] < place[1] and not raw.startswith(PREFIX.encode(), place[0]):
                yield place
            position = max(position, place[1])


def _places_at(raw: bytes, sign: re.Match[bytes]) -> Iterator[tuple[int, int, str]]:
    start, end = sign.span()
    match sign.lastgroup:
        case "shape" if not _WORD_BEFORE.match(raw, start):
            yield start, end, ""
        case "pem" if body := _PEM_BODY.match(raw, end):
            yield end, body.end(), ""
        case "url" if not _NOT_A_SECRET.fullmatch(raw, first := raw.index(b":", start + 1) + 1, end - 1):
            yield from [(first, end - 1, "")] * (end - first > 3)
        case "bearer" if _looks_random(raw[(first := raw.index(b" ", start) + 1) : end]):
            yield first, first + len(raw[first:end].rstrip(b".")), ""
        case "card" if _is_a_card(raw, start, end):
            yield (
                start,
                end,
                _quote_of(raw[max(start - 16, 0) : start].rstrip()) if _A_JSON_FIELD.match(raw, start) else "",
            )
        case "flag" | "login" if word := _IN_A_COMMAND.match(raw, end):
            if _is_an_option_secret(word[0]):
                yield end, word.end(), ""
        case "key":
            yield from _values(raw, sign)


def _values(raw: bytes, key: re.Match[bytes]) -> Iterator[tuple[int, int, str]]:
    """The value after a key's name, or those of its list, unless it is code, a placeholder or a sentence."""
    lead = _BEFORE_A_VALUE.match(raw, key.end())
    assert lead
    before, gives = raw[max(key.start() - 32, 0) : key.start()], key["gives"]
    if lead["list"]:
        while lead and _looks_random(value := raw[lead.end() : (end := _closing(raw, lead))]):
            if _fits(value, key, before):
                yield lead.end(), end, ""
            lead = _NEXT_IN_A_LIST.match(raw, end)
    elif lead["quote"]:
        value = raw[lead.end() : (end := _closing(raw, lead))]
        ends_a_string = _quote_of(gives).encode() != lead["quote"] and _AFTER_A_STRING.match(value)
        is_a_sentence = b" " in value and not _STOP.isdisjoint(value.lower().split())
        if not (ends_a_string or gives == b">" or (is_a_sentence and not _is_opaque(key))) and _fits(
            value, key, before
        ):
            yield lead.end(), end, ""
    else:
        value = raw[lead.end() : (end := _bare_end(raw, lead.end(), key, before))]
        is_code = raw.startswith((b"(", b"["), end) or _DOTTED.fullmatch(value)
        ends_its_line = gives == b">" or _LINE_END.match(raw, end) is not None
        if _fits(value, key, before) and (
            _is_opaque(key) or (not is_code and _is_a_bare_secret(value, key[0].decode().lower(), ends_its_line))
        ):
            yield lead.end(), end, _quote_of(gives)


def _quote_of(gives: bytes) -> str:
    """That which closes a key in JSON or a repr."""
    found = re.search(rf"{_QUOTE}(?=(?:\s|\\+t)*:$)", gives[-64:].decode())
    return found[0] if found else ""


def _closing(raw: bytes, lead: re.Match[bytes]) -> int:
    """Where a quoted value ends, or the JSON string that it stands in. Each encoding doubles the backslashes."""
    quote = lead["quote"]
    period = 2 * len(quote)
    for found in _MAY_CLOSE.finditer(raw, lead.end()):
        escapes, mark = len(found[1]), found[2]
        if mark == quote[-1:]:
            if (escapes + 1) % period:
                return found.start(2) - escapes % period
        elif mark in b"\n" or (mark == b'"' and _AFTER_A_STRING.match(raw, found.end())):
            return found.start()
    return len(raw)


def _bare_end(raw: bytes, start: int, key: re.Match[bytes], before: bytes) -> int:
    """Without the punctuation that follows it, or a link and its source would get different masks."""
    if key["gives"] == b">":
        return found.end() if (found := _IN_AN_ELEMENT.match(raw, start)) else start
    in_a_url = _A_PARAMETER.search(before + key[0]) is not None
    found = (_IN_A_URL if in_a_url else _BARE).match(raw, start)
    assert found
    if (
        not in_a_url
        and key[0].isupper()
        and key["gives"] == b"="
        and (rest := _REST_OF_A_SETTING.match(raw, found.end()))
    ):
        return rest.end()
    return start + len(found[0].rstrip(b".:*?!~" if in_a_url else b".:*?"))


def _is_opaque(key: re.Match[bytes]) -> bool:
    return re.fullmatch(f"{_OPAQUE}|_key", key["name"].decode().lower()) is not None


def _fits(value: bytes, key: re.Match[bytes], before: bytes) -> bool:
    """Whether it is what a secret of this name looks like. The more ordinary the name, the more is asked."""
    name = key["name"].lower()
    if name.startswith(b"cv"):
        return value.isdigit() and len(value) in (3, 4)
    if name.startswith(b"card"):
        return re.fullmatch(rb"\d(?:[ -]?\d){12,18}", value) is not None
    if len(value) < 4 or _NOT_A_SECRET.fullmatch(value):
        return False
    if name == b"_key" and (len(value) < 20 or b"." in value or _OF_DATA.search(before)):
        return False
    if _is_opaque(key):
        return _looks_random(value) and not _OF_A_PAGE.search(before)
    if name == b"pwd" and re.match(rb"[/~.]|[A-Za-z]:", value):  # a working directory
        return False
    is_a_setting = key["name"].isupper() and b"_" in before[-1:] + name
    if name == b"pass" and not _OF_AN_ACCOUNT.search(before):  # a day pass, or a test's result
        stands_alone = not _OF_A_WORD.search(before) and (key["name"].islower() or b"=" in key["gives"])
        return (is_a_setting or stands_alone) and _looks_chosen(value)
    return is_a_setting or b"alue" not in key["gives"] or _looks_chosen(value)


def _looks_chosen(value: bytes) -> bool:
    return len(value) >= 6 and b" " not in value and all(re.search(one, value) for one in (rb"[a-z]", rb"[\d!@#$%^*]"))


def _is_an_option_secret(value: bytes) -> bool:
    """A help text has a placeholder or a plain word there: `--password PASSWORD`, "use --token to log in"."""
    is_a_name = value.startswith((b"-", b"$", b"/"))
    return not is_a_name and not _NOT_A_SECRET.fullmatch(value) and (_looks_chosen(value) or _looks_random(value))


def _is_a_bare_secret(value: bytes, name: str, ends_its_line: bool) -> bool:
    """A plain word is one only as a whole setting: `password: swordfish`, but not "the password is wrong"."""
    if re.search(rb"\d|\w[!@#$%^*+]\w", value):
        return not name.startswith("secret is") or not value.replace(b".", b"").isdigit()
    return ends_its_line and " is" not in name and len(value) >= 6 and value.isascii()


def _looks_random(value: bytes) -> bool:
    if len(value) < 16 or not value.isascii() or value.startswith(b"0x") or (b" " in value and b"=" not in value):
        return False
    return bool(re.search(rb"\d[A-Za-z]+\d|[a-z][A-Z]{2}|=", value))


def _is_a_card(raw: bytes, start: int, end: int) -> bool:
    """It stands alone and passes the Luhn check. One id in ten does that too, so an id or a number in a JSON list stays."""
    if _IN_A_NUMBER.match(raw, start) or _NUMBER_GOES_ON.match(raw, end) or _A_JSON_ITEM.match(raw, start):
        return False
    return _has_a_check_digit(raw[start:end]) and not _OF_AN_ID.search(raw[max(start - 24, 0) : start])


def _has_a_check_digit(number: bytes) -> bool:
    digits = [byte - 48 for byte in reversed(number) if byte >= 48]
    is_as_long_as_its_brand = len(digits) == 16 or digits[-1] == 3
    return is_as_long_as_its_brand and sum([*digits[::2], *(sum(divmod(2 * d, 10)) for d in digits[1::2])]) % 10 == 0
