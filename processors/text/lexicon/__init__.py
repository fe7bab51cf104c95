"""Word lists, one file for each language.

A list is phrases between commas, and `*` stands for any ending. A rule uses the list of its name from every language
that has one, so a new language needs a file and no code.
"""

from __future__ import annotations

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

_LANGUAGES = {
    file.name.removesuffix(".toml"): {
        name: [" ".join(phrase.split()) for phrase in phrases.split(",") if phrase.strip()]
        for name, phrases in tomllib.loads(file.read_text("utf-8")).items()
    }
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml")
}


@cache
def words(name: str, language: str | None = None) -> frozenset[str]:
    chosen = [_LANGUAGES[language]] if language else _LANGUAGES.values()
    return frozenset(phrase for lists in chosen for phrase in lists.get(name, ()))


def any_of(*names: str) -> str:
    """A regular expression for the phrases of these lists, as whole words."""
    phrases = sorted({phrase for name in names for phrase in words(name)}, key=lambda phrase: (-len(phrase), phrase))
    if not phrases:
        raise KeyError(names)
    spaced = [phrase for phrase in phrases if phrase[0].isalnum() and phrase[0] < "\u3000"]
    signs = [re.escape(phrase) for phrase in phrases if phrase not in spaced]
    whole = "|".join(re.escape(phrase).replace(r"\*", r"\w*").replace("'", "['’]") for phrase in spaced)
    return "(?:" + "|".join([rf"\b(?:{whole})(?!\w)", *signs]) + ")"


@cache
def pattern(*names: str) -> re.Pattern[str]:
    return re.compile(any_of(*names), re.IGNORECASE)


@lru_cache(maxsize=4096)
def _has(text: str, names: tuple[str, ...]) -> bool:
    return pattern(*names).search(text) is not None


def has(text: str, *names: str) -> bool:
    """Each figure of a sentence asks the same of it, so short texts are remembered."""
    return (_has if len(text) < 500 else _has.__wrapped__)(text, names)


def language_of(text: str) -> str | None:
    """The language whose commonest words the text uses most, or its script if that is not Latin."""
    if script := re.search(r"(?P<cyrillic>[\u0400-\u04ff]{4})|(?P<asian>[\u0e00-\u0eff\u3040-\ud7af]{3})", text):
        return script.lastgroup
    said = re.findall(r"\w+", text.lower())
    scores = {language: sum(word in words("stop", language) for word in said) for language in _LANGUAGES}
    best = max(scores, key=lambda language: (scores[language], language == "en"))
    return best if scores[best] else None
