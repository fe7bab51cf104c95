"""A field that no record has a column for: it is checked as the same words in prose would be, and only reported."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import replace

from processors.claims.fields import FieldClaim
from processors.claims.names import names
from processors.claims.prose import Prose
from processors.evidence.view import Evidence
from processors.expressions.evaluation import evaluate
from processors.expressions.nodes import Leaf, Over, formula
from processors.rules.absences import UNSOURCED
from processors.rules.fields import readings
from processors.rules.fields.changes import Changes
from processors.rules.fields.matching import is_anchor
from processors.rules.figures import figure
from processors.rules.identifiers import identifier
from processors.rules.links import url
from processors.rules.names import name
from processors.rules.rulings import NO_CLAIM, Ruling
from processors.text import lexicon, terms

_A_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}")
_NEED_NO_WORDS = ("url_absent", "identifier_absent", "near_copy", "failed_call")
"""The other rules read a sentence's words, which a key is not."""


def ruling(claim: FieldClaim, evidence: Evidence) -> Ruling:
    if claim not in claim.item.document.as_prose[1]:
        return NO_CLAIM
    rulings = _as_prose(claim, evidence)
    if doubted := next((one for one in rulings if one.result not in ("stated", "derived", "not_checked")), None):
        is_of_wording = doubted.result != "unsourced" and doubted.rule not in _NEED_NO_WORDS
        if doubted.rule == "identifier_absent" and _may_be_new(claim, evidence):
            return Ruling("unsourced", "unsourced", "No tool returned this identifier, but the object may be new.")
        return _worked_out(claim) or (
            UNSOURCED if is_of_wording else replace(doubted, proven=False, original=None, end=None)
        )
    if rulings:
        return replace(min(rulings, key=lambda one: one.result != "not_checked"), end=None)
    if near_copy := _near_copy(claim, evidence):
        return near_copy
    is_a_person = _A_NAME.fullmatch(claim.text) and lexicon.has(claim.datum.key.replace("_", " "), "person")
    if evidence.part(Changes).of_object(claim.item):
        return NO_CLAIM
    if (is_a_person and terms.terms(claim.text).isdisjoint(evidence.vocabulary)) or _is_an_addition(claim, evidence):
        return Ruling("absent", "name_absent", "No tool returned this name.")
    return NO_CLAIM


def _may_be_new(claim: FieldClaim, evidence: Evidence) -> bool:
    """An object that the answer makes has an identifier of its own, which comes first. Its others refer to something."""
    return claim is claim.item.fields[0] and evidence.part(Changes).of_object(claim.item) is not None


def _as_prose(claim: FieldClaim, evidence: Evidence) -> list[Ruling]:
    (prose, places), rulings = claim.item.document.as_prose, list[Ruling]()
    for check, claims in ((url(), prose.links), (identifier(), prose.identifiers), (figure(), prose.figures)):
        first, last = (bisect_left(claims, at, key=lambda one: one.start or 0) for at in places.get(claim, (0, 0)))
        rulings += [found for one in claims[first:last] if isinstance(found := check(one, evidence), Ruling)]
    return rulings


def _near_copy(claim: FieldClaim, evidence: Evidence) -> Ruling | None:
    if not (is_anchor(claim.datum) and readings.near_name(claim.datum, evidence)):
        return None
    found = (name()(one, evidence) for one in names(Prose(f"**{claim.text}**")))
    return next((one for one in found if isinstance(one, Ruling)), None)


def _worked_out(claim: FieldClaim) -> Ruling | None:
    """A total, a mean or a count of one of the answer's own lists."""
    if isinstance(said := claim.datum.value, str):
        return None
    reach = 0.5 * 10.0 ** -len(claim.text.partition(".")[2].rstrip("0"))
    for key, numbers in claim.item.document.columns:
        for function in ("sum", "mean", "count") if said not in numbers else ():
            over = Over(function, tuple(map(Leaf, numbers)), f"values of {key}")
            if abs(evaluate(over).value - said) <= reach:
                return Ruling("derived", "arithmetic", f"It is {formula(over)}.", formula=formula(over))
    return None


def _is_an_addition(claim: FieldClaim, evidence: Evidence) -> bool:
    """A name in a list of names, of which it alone is nowhere in the evidence."""
    if not (
        claim.datum.path
        and isinstance(claim.datum.path[-1], int)
        and claim.text[0].isupper()
        and claim.text.count(" ") < 2
    ):
        return False
    listed = [
        one for one in claim.item.fields[:200] if one.datum.path[:-1] == claim.datum.path[:-1] and one is not claim
    ]
    is_unknown = (
        bool(own := terms.terms(claim.text)) and own.isdisjoint(evidence.vocabulary) and not claim.is_a_judgement
    )
    return is_unknown and len(listed) > 2 and all(terms.terms(one.text) <= evidence.vocabulary for one in listed)
