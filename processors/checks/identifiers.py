"""Whether a tool returned an identifier. It matches whole or not at all."""

from __future__ import annotations

from processors.checks.origins import admitted
from processors.checks.registry import of_kind
from processors.checks.rulings import NO_CLAIM, Ruling, stated
from processors.claims.prose import TextClaim
from processors.evidence.view import Evidence
from processors.text import lexicon


@of_kind("identifier")
def identifier(claim: TextClaim, evidence: Evidence) -> Ruling:
    for document in evidence.with_identifier(claim.text):
        if rule := admitted(document, claim.sentence, claim.prose, evidence):
            return NO_CLAIM if rule == "doubtful" else stated(evidence, document.call, rule)
    assert claim.start is not None
    if lexicon.has(claim.prose.readable[max(claim.sentence.start, claim.start - 30) : claim.start], "example"):
        return NO_CLAIM
    return Ruling("absent", "identifier_absent", "No tool returned this identifier.")
