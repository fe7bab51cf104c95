"""Model calls that do a chore for the pipeline. A title, a grade, a search query or a translation is nobody's answer.

Such a call is known by how its instruction opens. An agent's may open in the same way, so the call must also behave as
a chore: it does not reply to a tool's result, and if it was asked for a label it gives one.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from groundwire.plugin import Message

_OPENING = 200
_CHORE = re.compile(
    r"""\W*(?:please\ |(?:given|based\ on)\b[^.\n]{0,120}?,\ |your\ (?:task|job)\ is\ to\ )?(?:
        (?:translate|proofread|rephrase|rewrite|reformulate)\b
      | (?P<label>(?:classify|categori[sz]e|route|moderate)\b | you\ are\ an?\ (?:\w+\ )?(?:classifier|router)\b)
      | (?:fix|correct)\ (?:\w+\ ){0,2}(?:grammar|spelling)
      | (?:grade|score|rate|judge|critique|evaluate|is)\ (?:the|this)\ (?:\w+\ )?(?:reply|response|answer|draft|output)\b
      | (?:write|generate|create|suggest|give)\ (?:(?!on\ |about\ |of\ )[\w,-]+\ ){0,5}?
        (?:title|hypothetical|(?:search\ )?quer(?:y|ies)|follow-up)\b
      | you\ are\ an?\ (?:\w+\ )?(?:translator|grader|judge|evaluator|critic)\b
      | (?P<reader>you\ are\ Groundwire's\ reader\b)  # a proxy in front of its model may trace its calls back here
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_ALSO_ANSWERS = re.compile(r"\b(?:and|then),? (?:answer|help|assist)\b(?! (?:with|only|in|using)\b)", re.IGNORECASE)
_LABEL = re.compile(r"\s*(?:[\[{`].*|(?:[^\s\d]+\s+){0,3}[^\s\d]*|\S+)\s*", re.DOTALL)
"""JSON, one token, or a few words with no figure."""


def is_chore(prompt: Sequence[Message], reply: str | None) -> bool:
    """Its instruction is its first message. In a conversation, that says nothing of what is asked now."""
    if not prompt or (prompt[0].role != "system" and len(prompt) > 1):
        return False
    instruction = prompt[0].text or ""
    if (asked := _CHORE.match(instruction, 0, _OPENING)) is None or asked["reader"]:
        return asked is not None
    if prompt[-1].role == "tool" or _ALSO_ANSWERS.search(instruction, 0, 2 * _OPENING):
        return False
    return not asked["label"] or _LABEL.fullmatch((reply or "").strip()[:_OPENING]) is not None
