"""Whether a tool returned an identifier, of the thing that its sentence is about. It matches whole or not at all."""

from __future__ import annotations

import re

from processors import thresholds
from processors.claims.layout import Scope
from processors.claims.prose import TextClaim
from processors.evidence.values import Row
from processors.evidence.view import Evidence
from processors.proposals.naming import Naming
from processors.proposals.origins import admitted
from processors.proposals.presence import Presence
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling, speaker, stated
from processors.text import identifiers, lexicon, masking, sentences
from processors.text.figures import comparison

_VERSION = re.compile(r"v?\d+\.[\d.]+")
_PRODUCT = re.compile(r"[A-Z\d-]+|\w*[a-z]{4}\w*[_-][\w-]*(?:[a-z]|\d{1,3})|[A-Z]?[a-z]{3,}\w*")
"""Shapes that a product, a standard or a name in code has too."""
_NUMBERED_NAME = re.compile(r"[A-Za-z]{4,}\d{1,3}")
"""One of a family, such as KOSDAQ150 beside KOSDAQ100."""
_ROWS = 2_000


@of_kind("identifier")
def identifier(claim: TextClaim, evidence: Evidence) -> Ruling:
    for document, line in evidence.with_identifier(claim.text):
        if rule := admitted(document, claim.sentence, claim.prose, evidence):
            if rule == "doubtful":
                return NO_CLAIM
            holders = [
                (row, column) for row in document.rows[:_ROWS] for column, name in row.names.items() if name == line
            ]
            if objection := len(holders) == 1 and _of_another_row(claim, *holders[0], evidence):
                return objection
            passage = holders[0][0].passage if holders else sentences.around(line, claim.text)
            return stated(
                evidence, document.call, rule, pointer=holders[0][0].pointer if holders else None, passage=passage
            )
    if row := _composed(claim.text, evidence):
        return stated(evidence, row.document.call, "stated", pointer=row.pointer, passage=row.passage)
    return _absent(claim, evidence)


def _absent(claim: TextClaim, evidence: Evidence) -> Ruling:
    """It is false if it is a near copy of a returned one, or is too opaque to be known or guessed."""
    start, sentence = claim.start or 0, claim.sentence
    before = claim.prose.readable[max(sentence.start, start - 30) : start]
    if lexicon.has(before, "example"):
        return NO_CLAIM
    unsourced = Ruling("unsourced", "unsourced", "No tool returned this identifier, and it may be common knowledge.")
    if masking.MASK.fullmatch(claim.text):
        is_a_copy = (
            bool(evidence.masks) and not sentence.is_advice
        )  # with none returned, it may be a default or a sample
        return Ruling("absent", "identifier_absent", "No tool returned this secret.") if is_a_copy else unsourced
    is_a_version = _VERSION.fullmatch(claim.text) is not None
    if _NUMBERED_NAME.fullmatch(claim.text):
        return unsourced
    if (near := evidence.near_identifier(claim.text)) and not (is_a_version and sentence.is_advice):
        (document, true), said = near, claim.prose.so_far(sentence)
        if not (is_a_version and true in said):
            reason, passage = f"{speaker(document.call)} has {true}.", sentences.around(document.text, true)
            return Ruling("contradicted", "near_copy", reason, evidence.seen(document.call), passage, value=true)
    is_opaque = not _PRODUCT.fullmatch(claim.text) or sum(map(str.isdigit, claim.text)) > thresholds.OPAQUE_DIGITS
    is_a_records = lexicon.has(before.rpartition("|")[2], "things", "of_a_record") or lexicon.has(
        " ".join(sentence.columns or ()), "of_a_record"
    )
    registry = claim.text.lower().partition("-")[0]
    is_public = registry in lexicon.words("registries") and not evidence.has_text(f"{registry}-")
    if (
        is_a_version
        or is_public
        or sentence.is_advice
        or not (is_opaque or is_a_records or _has_kin(claim.text, evidence))
    ):
        return unsourced
    return Ruling("absent", "identifier_absent", "No tool returned this identifier.")


def _has_kin(token: str, evidence: Evidence) -> bool:
    """A tool returned an identifier of the same make, as INV-204 is of INV-917's, and K7Q2ZD of LU1901's."""
    make = re.compile(f"[A-Z\\d]{{{len(token)}}}" if token.isalnum() else re.sub(r"\d", r"\\d", re.escape(token)))
    codes = (code for catalog in evidence.catalogs for document in catalog.documents for code in document.codes)
    return token.isupper() and any(map(make.fullmatch, codes))


def _composed(token: str, evidence: Evidence) -> Row | None:
    """A flight is its carrier's code and its number, which a record may hold apart."""
    if not (parts := re.fullmatch(r"([A-Z]{2,3})-?(\d{1,9})", token)):
        return None
    rows = (value.row for value in evidence.between(int(parts[2]), int(parts[2])) if value.shown == parts[2])
    return next((row for row in rows if parts[1] in row.names.values() and row.document.origin == "returned"), None)


def _of_another_row(claim: TextClaim, row: Row, column: str, evidence: Evidence) -> Ruling | None:
    """All else in its sentence is of one other row, whose own identifier the answer has not given."""
    scope, table = Scope(claim.sentence.text.replace(claim.text, " ")), row.table
    if not table or len(table.rows) < 2 or scope.has("elsewhere", "another", "negation"):
        return None
    if any(one.sentence is claim.sentence and one is not claim for one in claim.prose.identifiers):
        return None
    hints = [
        {*one.rows} for one in evidence.part(Naming).mentions(table, scope) if one.is_proper and one.column != column
    ]
    for figure in (one for one in claim.prose.figures_in(claim.sentence) if not one.is_small):
        if any(comparison.same(value.figure, figure.figure) for value in row.values):
            return None
        rows = {line for value in evidence.part(Presence).admitted(figure) for line in value.row.ancestry}
        hints += filter(None, [{line for line in rows if line.table is table}])
    if not hints or any(row in hint for hint in hints) or len(others := set.intersection(*hints)) != 1:
        return None
    other = others.pop()
    own = other.names.get(column, "")
    if (
        not identifiers.is_one(own)
        or own in claim.prose.so_far(claim.sentence)
        or len([*evidence.with_identifier(claim.text)]) > 1
    ):
        return None
    call = row.document.call
    reason = f"It is of another row: {speaker(call)} gives {own} for this one."
    return Ruling("misattributed", "row", reason, evidence.seen(call), other.passage, pointer=other.pointer)
