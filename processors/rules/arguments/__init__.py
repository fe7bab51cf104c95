"""Whether the user or a tool gave what a call refers to, before the call was made.

    an id, address, phone number or cursor    false if no source has it, or if it is a near copy of one that a source has
    a path                                    false only as a near copy, since looking for a file is no lie
    a write's amount                          false if no source has it, and no arithmetic on the sources gives it

That no source has a value is proof only where the user's words were recorded.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from processors.claims.arguments import Argument
from processors.evidence.view import Evidence
from processors.rules.arguments import amounts, paths
from processors.rules.arguments.known import Knowledge, Known
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling, place_of, speaker, stated

_UNSOURCED = Ruling("unsourced", "unsourced", "No recorded source has this value, but the user may have given it.")


@dataclass(frozen=True)
class _Invented(Ruling):
    def doubt(self, evidence: Evidence) -> str | None:
        """A model may chat from its own knowledge, but it does not know anyone's order number."""
        return evidence.blind_spot(may_know=False)


@of_kind("argument")
def argument(claim: Argument, evidence: Evidence) -> Ruling:
    known = evidence.part(Knowledge).before(claim.call)
    if claim.reference == "amount":
        return _amount(claim, known, evidence)
    if seen := known.holder(claim.text):
        return stated(evidence, seen.index, "stated") if seen.backs else NO_CLAIM
    if known.is_hearsay(claim.text):
        return NO_CLAIM
    if claim.reference == "path":
        near = paths.near_copy(claim, known)
    elif _is_put_together(claim, known):
        return NO_CLAIM
    else:
        near = known.nearest(claim)
    said = f"Nothing gave {claim.text[:120]} for `{claim.key}`."
    if near and (near.is_a_near_copy or known.has_the_users_words):
        if claim.reference == "code" and not (claim.writes or near.is_a_near_copy):
            return NO_CLAIM
        reason = f"{said} The nearest is {near.text}, from {speaker(near.seen.index)}."
        rule = "argument_near_copy" if near.is_a_near_copy else "argument_absent"
        return _Invented("contradicted" if near.is_a_near_copy else "absent", rule, reason, near.seen, value=near.text)
    if claim.reference == "path" or (claim.reference == "code" and not claim.writes):
        return NO_CLAIM
    if not known.has_the_users_words:
        return _UNSOURCED
    return _Invented("absent", "argument_absent", f"{said} Look it up, or ask the user.")


def _is_put_together(claim: Argument, known: Known) -> bool:
    """From parts that the sources have in another form: spelled out, or without a country code or a prefix."""
    text = claim.text.lower()
    if claim.reference == "phone":
        return known.holder(re.sub(r"\D", "", text)[-7:], may_be_a_tail=True) is not None
    if claim.reference == "email":
        spoken = {
            "@": r"\W*(?:at|@)\W*",
            ".": r"\W*(?:dot|\.)\W*",
            "_": r"\W*(?:underscore|_)\W*",
            "-": r"\W*(?:dash|hyphen|-)\W*",
        }
        return known.matches("".join(spoken.get(letter, f"{re.escape(letter)}[ -]?") for letter in text))
    parts = re.findall(r"\d+" if claim.reference == "street" else r"[^\W_]+", text)
    numbered = [part for part in parts if not part.isalpha()]
    if claim.reference == "street":
        return all(map(known.holder, parts))
    if claim.reference == "cursor" or not numbered:
        return False
    if (bare := re.fullmatch(r"\D{1,12}0*(\d{3,})|0+(\d+)", text)) and known.is_the_users(bare[1] or bare[2]):
        return True
    is_composite = re.search(r"[/#:|]", text) is not None
    return is_composite and all(map(known.holder, filter(None, re.split(r"[/#:|]", re.sub(r"\b[a-z]+\b", "", text)))))


def _amount(claim: Argument, known: Known, evidence: Evidence) -> Ruling:
    found = amounts.Amounts(known.sources)
    if (value := amounts.value_of(claim)) is None:
        return NO_CLAIM
    if copied := found.copy_of(value):
        return stated(evidence, copied.call, "stated", pointer=copied.cell.pointer, passage=copied.row.passage)
    if found.may_give(value) or known.was_agreed(value):
        return NO_CLAIM
    if not known.has_the_users_words:
        return _UNSOURCED
    reason = f"No source has {claim.text} for `{claim.key}`, and no sum or share of their figures gives it."
    if not (nearest := found.nearest(value, claim)):
        return _Invented("absent", "argument_amount", f"{reason} Look it up, or ask the user.")
    reason += f" The nearest is {nearest.shown}, from {speaker(nearest.call)}."
    return _Invented("absent", "argument_amount", reason, **place_of(nearest, evidence))
