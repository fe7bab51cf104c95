"""Shells, interpreters, calculators and queries: their output counts, less what the model wrote into the code."""

from __future__ import annotations

import ast
import builtins
import re
import warnings
from functools import lru_cache
from typing import Any

from processors.evidence.decoding import leaves
from processors.text import urls
from processors.text.figures import blanked
from processors.text.names import snake

_RUNS_CODE = re.compile(
    r"""(?:\w+_)?(?:python|code|js|javascript)_(?:ast_)?(?:interpreter|repl|exec\w*|run|runner|sandbox)(?:_\w+)?
      | (?:\w+_)?(?:run|execute|exec|eval)_
        (?:i?python|code|js|javascript|script|shell|bash|command|cmd|terminal|cell|notebook)(?:_\w+)?
      | (?:\w+_)?(?:python3?|repl|bash|shell|terminal|powershell|jupyter|calculator)(?:_tool|_command)? | sh | exec
      | calc | calculate | compute | math | evaluate_expression | add | subtract | multiply | divide""",
    re.VERBOSE,
)
_PRINTS = re.compile(r"\b(?:echo|printf?|puts|console\.log|Write-\w+|write|final_answer)\b|<<")
_SELECT = re.compile(r"\s*(?:select|with)\b", re.IGNORECASE)
_SELECTED = re.compile(
    r"(?:\bselect|,)\s+('[^']*'|-?[\d.]+)(?=(?:::\w+)?\s*(?:as\b|,|union\b|from\b|;|$))", re.IGNORECASE
)
_NUMBER = re.compile(r"(?<![\w.])\d[\d,_]*(?:\.\d+)?(?!\w)")
_TOKEN = re.compile(r"(?<![\w.,-])(?=[\w.,-]*\d)\w[\w.,-]*\w")
_PHRASE = re.compile(r"""(['"])((?:(?!\1)[^\n]){12,2000})\1""")
_SOUGHT = re.compile(r"""\b(?:[ef]?grep|rg)(?: +(?:-[\w=-]+|\d+))* +(?:'[^'\n]*'|"[^"\n]*")""")
"""A pattern that a filter looks for is in its output only if the input had it."""
_BARE_ECHO = re.compile(r"\becho ([^\n;|&>'\"$`]{12,2000})")
_ARITHMETIC = re.compile(
    r"""(?:[\d\s.,_+*/^%()=;'"$|×-]|\b(?:select|as\ \w+|echo|expr|bc|scale|round|sqrt|abs|pow|log|sum|min|max)\b)+""",
    re.I | re.X,
)
_FETCHES = re.compile(r"\b(?:curl|wget|urlopen|fetch|get)\b")
_PURE = {*dir(builtins), "math", "statistics"} - {"open", "input", "eval", "exec", "__import__"}
_LONGEST = 100_000


@lru_cache(maxsize=1024)
def runs_code(tool: str) -> bool:
    return _RUNS_CODE.fullmatch(snake(tool)) is not None


class Code:
    """What the model wrote for a tool to run."""

    def __init__(self, arguments: Any, is_program: bool) -> None:
        said = [str(leaf) for _, leaf in leaves(arguments) if leaf is not None and not isinstance(leaf, bool)]
        self._is_program = is_program
        self.text = "\n".join(said if is_program else filter(_SELECT.match, said))[:_LONGEST]
        self._parts = [part for part in said if _NUMBER.search(part)] if self.text else []

    @property
    def fetched(self) -> list[str]:
        return [self.text[start:end] for start, end in urls.find(self.text)] if _FETCHES.search(self.text) else []

    @property
    def prints(self) -> bool:
        return _PRINTS.search(self.text) is not None

    @property
    def operands(self) -> list[float]:
        """Its numbers, if it reads nothing else: then its output is worth only what they are."""
        if not self._parts or not all(_ARITHMETIC.fullmatch(part) or _is_self_contained(part) for part in self._parts):
            return []
        numbers = (re.sub(r",(?=\d{3}\b)|_", "", found) for found in _NUMBER.findall(self.text))
        return [float(part) for number in numbers for part in number.split(",") if part and len(part) < 30]

    def removed(self, output: Any) -> Any:
        """The output without the numbers, codes, links and phrases that the code only printed."""
        if not self.text:
            return output
        if self._is_program:
            printed = self.text if self.prints or _is_self_contained(self.text) else ""
            unsought = _SOUGHT.sub(" ", self.text)
            phrases = [*(found[2] for found in _PHRASE.finditer(unsought)), *_BARE_ECHO.findall(unsought)]
        else:
            printed = " ".join(literal for literal in _SELECTED.findall(self.text) if len(literal) > 2)
            phrases = []
        tokens = {_plain(token) for token in _TOKEN.findall(printed)}
        links = [printed[start:end] for start, end in urls.find(printed)]
        texts = [*(phrase.strip() for phrase in phrases if phrase.count(" ") >= 2), *links][:200]
        return _without(output, tokens, texts) if tokens or texts else output


def _without(value: Any, tokens: set[str], texts: list[str]) -> Any:
    if isinstance(value, dict):
        return {key: _without(item, tokens, texts) for key, item in value.items()}
    if isinstance(value, list):
        return [_without(item, tokens, texts) for item in value]
    if not isinstance(value, str):
        return None if _plain(str(value)) in tokens else value
    for text in texts:
        value = value.replace(text, " ")
    return blanked(value, [found.span() for found in _TOKEN.finditer(value) if _plain(found[0]) in tokens]).replace(
        "\0", " "
    )


def _plain(token: str) -> str:
    return re.sub(r"[,_]|\.0+$", "", token)


def _is_self_contained(source: str) -> bool:
    """Whether this is Python that uses no file, no library of data and no variable of an earlier call."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source[:_LONGEST])))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)} | {
        n.arg for n in nodes if isinstance(n, ast.arg)
    }
    return all(name.id in own or name.id in _PURE for name in names)
