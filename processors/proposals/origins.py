"""What a value may back, by who had it first.

returned    any claim, unless the model had written it, or it was calculated from numbers that nothing backs
argument    what was asked or done, if the call worked; an account of the failure, if it did not
code        a sentence that says what was searched for, run or written
error       an account of the failure, and any alternatives that came with it
generated   nothing
"""

from __future__ import annotations

import re

from processors import thresholds
from processors.claims.layout import Layout, Sentence
from processors.evidence.calls import Call
from processors.evidence.decoding import leaves
from processors.evidence.fields import acts, looks_up
from processors.evidence.values import Document, Row
from processors.evidence.view import Evidence
from processors.text import lexicon
from processors.text.names import snake

_KEEPS_WORDS = re.compile(r"note|memo|remember|scratch|fact|finding|chart|plot|report|summary|echo|bookmark|source")
_LINE_MARK = re.compile(r"^\s*(?:\d+[\t→:]|[+>])")
"""As a file viewer or a diff puts before a line."""
_LATEST, _SHORTEST_LINE = 100, 20
_ROUNDING = 0.0005
_CONSTANTS = {12, 24, 30, 52, 60, 100, 365, 1000, 1024, 3600, 1e6, 1e9}


def admitted(
    document: Document, sentence: Sentence, prose: Layout, evidence: Evidence, row: Row | None = None
) -> str | None:
    """The id of the rule by which a value of this document backs the sentence; `doubtful` if it may or may not."""
    call = document.call
    if document.origin == "generated":
        return None
    if document.origin == "error" or not evidence.seen(call).backs:
        if prose.has_said(sentence, "failure") or lexicon.has(sentence.text, "negation"):
            return "account_of_failure"
        return "account_of_failure" if document.origin == "returned" and row and row.table else None
    if document.origin == "returned":
        is_read_back = row is not None and row.is_sentence and evidence.part(_Written).has(row.source, call)
        return "stated" if is_grounded(call, evidence) and not is_read_back else None
    if sentence.tells_of_asking:
        return "asked"
    if document.origin == "code":
        return "doubtful" if lexicon.has(sentence.text, "about_a_query") and not call.operands else None
    if _KEEPS_WORDS.search(snake(call.tool)) and not looks_up(call.tool):
        return None
    return "asked" if prose.has_said(sentence, "done") or not acts(call.tool) else "doubtful"


def is_grounded(call: Call, evidence: Evidence) -> bool:
    return not call.operands or evidence.part(_Calculations).is_grounded(call)


class _Written:
    """What the model wrote into its calls' arguments. An editor that shows the file back does not make it a fact."""

    def __init__(self, evidence: Evidence) -> None:
        calls = (seen for seen in evidence.observations[-_LATEST:] if len(seen.span.input or "") > _SHORTEST_LINE)
        self._texts = [
            (seen.order, text)
            for seen in calls
            for _, text in leaves(seen.arguments)
            if isinstance(text, str) and text.count(" ") > 3 and not seen.index.rule.trust
        ]

    def has(self, line: str, call: Call) -> bool:
        line = _LINE_MARK.sub("", line).strip()
        return (
            len(line) > _SHORTEST_LINE
            and bool(call.tool)
            and any(order <= call.order and line in text for order, text in self._texts)
        )


class _Calculations:
    """A calculator's output is worth what its operands are. Half may be the model's own, such as a rate or a count."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._grounded = evidence, dict[Call, bool]()

    def is_grounded(self, call: Call) -> bool:
        if call not in self._grounded:
            operands = {
                number for number in call.operands if number > thresholds.OWN_COUNT and number not in _CONSTANTS
            }
            self._grounded[call] = False
            known = sum(self._was_known(number, call) for number in operands)
            self._grounded[call] = not operands or 2 * known > len(operands) - (len(operands) > 2)
        return self._grounded[call]

    def _was_known(self, number: float, call: Call) -> bool:
        """At any scale, and rounded."""
        return any(
            value.is_quantity
            and any(abs(own - number * scale) <= own * _ROUNDING for own in (value.amount.value, value.amount.written))
            and value.row.document.origin == "returned"
            and value.call is not call
            and (value.call.order < call.order or not value.call.span.end)
            and self._evidence.seen(value.call).backs
            and self.is_grounded(value.call)
            for scale in (1, 1e3, 1e6, 1e9, 1e-3, 1e-6, 1e-9, 100, 0.01)
            for value in self._evidence.between(number * scale * (1 - _ROUNDING), number * scale * (1 + _ROUNDING))
        )
