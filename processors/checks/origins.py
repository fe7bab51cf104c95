"""What a value may back, by who had it first.

returned    any claim, unless it was calculated from numbers that nothing backs
argument    what was asked or done, if the call worked; an account of the failure, if it did not
code        a sentence that says what was searched for, run or written
error       an account of the failure, and any alternatives that came with it
generated   nothing
"""

from __future__ import annotations

import re

from processors import thresholds
from processors.claims.layout import Sentence
from processors.claims.prose import Prose
from processors.evidence.fields import acts, looks_up
from processors.evidence.index import Index
from processors.evidence.values import Document, Row
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.names import snake

_KEEPS_WORDS = re.compile(r"note|memo|remember|scratch|fact|finding|chart|plot|report|summary|echo|bookmark|source")
_CONSTANTS = {12, 24, 30, 52, 60, 100, 365, 1000, 1024, 3600, 1e6, 1e9}


def admitted(
    document: Document, sentence: Sentence, prose: Prose, evidence: Evidence, row: Row | None = None
) -> str | None:
    """The id of the rule by which a value of this document backs the sentence; `doubtful` if it may or may not."""
    call = document.call
    if document.origin == "generated":
        return None
    if document.origin == "error" or not evidence.seen(call).backs:
        if prose.admits_failure or (
            document.origin in ("error", "returned") and lexicon.has(sentence.text, "negation")
        ):
            return "account_of_failure"
        return "alternative" if document.origin == "returned" and row and row.table else None
    if document.origin == "returned":
        return "stated" if is_grounded(call, evidence) else None
    if sentence.tells_of_asking:
        return "asked"
    if document.origin == "code":
        return "doubtful" if lexicon.has(sentence.text, "about_a_query") and not call.operands else None
    if _KEEPS_WORDS.search(snake(call.tool)) and not looks_up(call.tool):
        return None
    return "asked" if lexicon.has(prose.readable, "done") or not acts(call.tool) else "doubtful"


def is_grounded(call: Index, evidence: Evidence) -> bool:
    """A calculator's output is worth what its operands are. Half may be the model's own, such as a rate or a count."""
    operands = {number for number in call.operands if number > thresholds.OWN_COUNT and number not in _CONSTANTS}
    if not operands:
        return True
    if (key := ("grounded", call)) not in evidence.memo:
        evidence.memo[key] = False
        evidence.memo[key] = 2 * sum(_was_known(number, call, evidence) for number in operands) > len(operands) - (
            len(operands) > 2
        )
    return bool(evidence.memo[key])


def _was_known(number: float, call: Index, evidence: Evidence) -> bool:
    """At any scale, and rounded."""
    return any(
        value.row.document.origin == "returned"
        and value.call is not call
        and (value.call.order < call.order or not value.call.span.end)
        and evidence.seen(value.call).backs
        and is_grounded(value.call, evidence)
        for scale in (1, 1e3, 1e6, 1e9, 1e-3, 1e-6, 1e-9, 100, 0.01)
        for value in evidence.amounts(number * scale * 0.9995, number * scale * 1.0005)
    )
