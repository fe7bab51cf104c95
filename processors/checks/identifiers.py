"""Whether a tool returned an identifier, of the thing that its sentence is about. It matches whole or not at all."""

from __future__ import annotations

from processors.checks.figures.names import Names
from processors.checks.figures.presence import present
from processors.checks.origins import admitted
from processors.checks.registry import of_kind
from processors.checks.rulings import NO_CLAIM, Ruling, speaker, stated
from processors.claims.layout import Scope
from processors.claims.prose import TextClaim
from processors.evidence.values import Document, Row
from processors.evidence.view import Evidence
from processors.text import identifiers, lexicon, sentences


@of_kind("identifier")
def identifier(claim: TextClaim, evidence: Evidence) -> Ruling:
    for document in evidence.with_identifier(claim.text):
        if rule := admitted(document, claim.sentence, claim.prose, evidence):
            if rule == "doubtful":
                return NO_CLAIM
            objection = _of_another_row(claim, document, evidence)
            if objection and len(list(evidence.with_identifier(claim.text))) == 1:
                return objection
            if rows := document.rows_by_identifier.get(identifiers.key(claim.text)):
                return stated(evidence, document.call, rule, pointer=rows[0][0].pointer, passage=rows[0][0].passage)
            return stated(
                evidence, document.call, rule, passage=sentences.around("\n".join(document.texts), claim.text)
            )
    assert claim.start is not None
    if lexicon.has(claim.prose.readable[max(claim.sentence.start, claim.start - 30) : claim.start], "example"):
        return NO_CLAIM
    return Ruling("absent", "identifier_absent", "No tool returned this identifier.")


def _of_another_row(claim: TextClaim, document: Document, evidence: Evidence) -> Ruling | None:
    """All else in its sentence is of one other row, whose own identifier the answer never gives."""
    holders = document.rows_by_identifier.get(identifiers.key(claim.text), [])
    if len(holders) != 1 or not (table := holders[0][0].table):
        return None
    [(row, column)], scope = holders, Scope(claim.sentence.text.replace(claim.text, " "))
    if scope.has("elsewhere", "another", "negation") or any(
        one.sentence is claim.sentence and one is not claim for one in claim.prose.identifiers
    ):
        return None
    hints = [{*one.rows} for one in Names.of(table).mentions(scope) if one.is_proper and one.column != column]
    for figure in (one for one in claim.prose.figures_in(claim.sentence) if not one.is_small):
        hints += filter(
            None,
            [
                {
                    line
                    for value in present(figure, evidence.around(document.call))
                    for line in _lines(value.row)
                    if line.table is table
                }
            ],
        )
    if not hints or any(row in hint for hint in hints) or len(others := set.intersection(*hints)) != 1:
        return None
    other = others.pop()
    if (
        not (own := other.names.get(column))
        or own in claim.prose.text
        or list(identifiers.find(own)) != [(0, len(own))]
    ):
        return None
    reason = f"It is of another row: {speaker(document.call)} gives {own} for this one."
    return Ruling("misattributed", "row", reason, evidence.seen(document.call), other.passage, pointer=other.pointer)


def _lines(row: Row | None) -> list[Row]:
    """The row and those that it stands in."""
    return [row, *_lines(row.parent)] if row else []
