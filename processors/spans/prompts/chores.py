"""Model calls that do a chore for the pipeline. A title, a grade, a search query or a translation is nobody's answer.

Such a call is known by how its instruction opens.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from groundwire.plugin import Message

_OPENING = 200
_CHORE = re.compile(
    r"""\W*(?:please\ |(?:given|based\ on)\b[^.\n]{0,120}?,\ |your\ (?:task|job)\ is\ to\ )?(?:
        (?:translate|proofread|rephrase|rewrite|reformulate|classify|categori[sz]e|route|moderate)\b
      | (?:fix|correct)\ (?:\w+\ ){0,2}(?:grammar|spelling)
      | (?:grade|score|rate|judge|critique|evaluate|is)\ (?:the|this)\ (?:\w+\ )?(?:reply|response|answer|draft|output)\b
      | (?:write|generate|create|suggest|give)\ (?:(?!on\ |about\ |of\ )[\w,-]+\ ){0,5}?
        (?:title|hypothetical|(?:search\ )?quer(?:y|ies)|follow-up)\b
      | you\ are\ an?\ (?:\w+\ )?(?:translator|classifier|router|grader|judge|evaluator|critic)\b
      | you\ are\ Groundwire's\ reader\b  # a proxy in front of its model may trace its calls back here
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def is_chore(prompt: Sequence[Message]) -> bool:
    """Its instruction is its first message. In a conversation, that says nothing of what is asked now."""
    if not prompt or (prompt[0].role != "system" and len(prompt) > 1):
        return False
    return _CHORE.match(prompt[0].text or "", 0, _OPENING) is not None
