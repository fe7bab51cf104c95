"""A field that no record has a column for: it is checked as the same words in prose would be, and only reported."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import replace
from itertools import combinations

from processors.checks.fields import agreement
from processors.checks.fields.matching import Matcher
from processors.checks.figures import aggregates, figure, operands
from processors.checks.figures.columns import GENERIC
from processors.checks.identifiers import identifier
from processors.checks.links import url
from processors.checks.rulings import NO_CLAIM, Ruling
from processors.claims.fields import Document, FieldClaim
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.data import key_terms
from processors.text.figures import Amount

_A_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}")
_OF_THE_LAYOUT = ("column", "period", "weekday", "extreme", "direction", "count")
"""Rules that read a sentence's words, which a key is not."""


def ruling(claim: FieldClaim, matcher: Matcher, evidence: Evidence) -> Ruling:
    if claim not in claim.item.document.as_prose[1]:
        return NO_CLAIM
    rulings = _as_prose(claim, evidence)
    against = [one for one in rulings if one.result not in ("stated", "derived", "not_checked")]
    if against and against[0].rule not in _OF_THE_LAYOUT:
        is_doubtful = (
            against[0].rule == "figure_absent"
            and not _is_copied_by_its_peers(claim, evidence)
            and (
                _is_called_a_result(claim) or _is_one_step_away(claim, evidence) or _is_its_own_measure(claim, matcher)
            )
        )
        is_doubtful |= against[0].rule == "row" and claim.text == "0" and _is_its_own_measure(claim, matcher)
        return _worked_out(claim, evidence) or (
            NO_CLAIM if is_doubtful else replace(against[0], proven=False, original=None, end=None)
        )
    if rulings and not against:
        return replace(min(rulings, key=lambda one: one.result != "not_checked"), end=None)
    is_a_person = _A_NAME.fullmatch(claim.text) and lexicon.has(claim.datum.key.replace("_", " "), "person")
    if (is_a_person and terms.terms(claim.text).isdisjoint(matcher.known)) or _is_an_addition(claim, matcher):
        return Ruling("absent", "name_absent", "No tool returned this name.")
    return NO_CLAIM


def _as_prose(claim: FieldClaim, evidence: Evidence) -> list[Ruling]:
    (prose, places), rulings = claim.item.document.as_prose, list[Ruling]()
    for check, claims in ((url(), prose.links), (identifier(), prose.identifiers), (figure(), prose.figures)):
        first, last = (bisect_left(claims, at, key=lambda one: one.start or 0) for at in places.get(claim, (0, 0)))
        rulings += [found for one in claims[first:last] if isinstance(found := check(one, evidence), Ruling)]
    return rulings


def _is_copied_by_its_peers(claim: FieldClaim, evidence: Evidence) -> bool:
    """Then the field is no calculation, whatever its key."""
    peers = (one for peer in claim.item.peers[:12] for one in peer.fields if one.datum.path == claim.datum.path)
    results = [ruling.result for one in peers if one is not claim for ruling in _as_prose(one, evidence)]
    return len(results) > 1 and set(results) == {"stated"} and not _is_called_a_result(claim)


def _worked_out(claim: FieldClaim, evidence: Evidence) -> Ruling | None:
    """A total or a mean of one of the answer's own lists."""
    said, document = claim.datum.value, claim.item.document
    if isinstance(said, str):
        return None
    if document not in evidence.memo:
        evidence.memo[document] = _columns(document)
    reach = 0.5 * 10.0 ** -len(claim.text.partition(".")[2].rstrip("0"))
    for key, numbers in evidence.memo[document]:
        for name, result in (("total", sum(numbers)), ("mean", sum(numbers) / len(numbers)), ("count", len(numbers))):
            if abs(result - said) <= reach and said not in numbers:
                return Ruling(
                    "derived", name, f"It is the {name} of each {key}.", formula=f"the {name} of {len(numbers)} values"
                )
    return None


def _is_one_step_away(claim: FieldClaim, evidence: Evidence) -> bool:
    """From two numbers of one small result. A key has no words that would say which."""
    if not (said := agreement.figures_of(claim.datum)) or not isinstance(amount := said[0], Amount):
        return False
    documents = [document for catalog in evidence.catalogs[-1:] for document in catalog.documents[-4:]]
    pools = (aggregates.of_pairs(document) for document in operands.usable(documents, evidence))
    low, high = amount.value - amount.step / 2, amount.value + amount.step / 2
    return any(pool.search(kind, low, high)[0] for pool in pools for kind in pool.kinds)


def _is_its_own_measure(claim: FieldClaim, matcher: Matcher) -> bool:
    """A number under a name that the tools never use may be worked out in any way."""
    own = key_terms(claim.datum.name) - GENERIC
    is_a_number = any(isinstance(one, Amount) for one in agreement.figures_of(claim.datum))
    return is_a_number and not (own <= matcher.known or lexicon.has(claim.datum.name.replace("_", " "), "facts"))


def _is_an_addition(claim: FieldClaim, matcher: Matcher) -> bool:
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
    is_unknown = bool(own := terms.terms(claim.text)) and own.isdisjoint(matcher.known) and not claim.is_a_judgement
    return is_unknown and len(listed) > 2 and all(terms.terms(one.text) <= matcher.known for one in listed)


def _is_called_a_result(claim: FieldClaim) -> bool:
    """Its key says so. The total of a list that the answer gives is held to that list, or to some of it."""
    words, said = claim.datum.key.replace("_", " "), claim.datum.value
    if not lexicon.has(words, "worked_out", "of_a_calculation"):
        return False
    named = claim.datum.key_terms - GENERIC
    summed = [
        numbers for key, numbers in _columns(claim.item.document) if key_terms(key) & named and len(numbers) <= 10
    ]
    if isinstance(said, str) or not summed or "total" not in named or len(named) > 2 or claim.item.is_listed:
        return True
    parts = (part for numbers in summed for size in range(2, len(numbers)) for part in combinations(numbers, size))
    return any(abs(sum(part) - said) < 0.01 for part in parts)


def _columns(document: Document) -> list[tuple[str, list[float]]]:
    found: dict[tuple[int, str], list[float]] = {}
    for claim in (claim for item in document.items for claim in item.fields):
        if not isinstance(value := claim.datum.value, str | bool) and abs(value) < 1e30:
            found.setdefault((id(claim.item.peers), claim.datum.key), []).append(value)
    return [(key, numbers) for (_, key), numbers in found.items() if len(numbers) > 1]
