"""Whether the user or a tool gave what a call refers to, before the call was made.

    an id, address, phone number or cursor    false if it is a near copy of one that a source has; or if it can only be
                                              copied, and no source has it
    a path                                    false as a near copy, or where the file must exist. Looking for one is no lie
    a write's amount                          false if no source has it, and no arithmetic on the sources gives it

That no source has a value is proof only where the user's words were recorded.
"""

from __future__ import annotations

from dataclasses import dataclass

from processors.claims.arguments import Argument
from processors.evidence.view import Evidence
from processors.rules.arguments import amounts, forms, paths
from processors.rules.arguments.known import Knowledge, Known
from processors.rules.registry import of_kind
from processors.rules.rulings import NO_CLAIM, Ruling, place_of, speaker, stated

_UNSOURCED = Ruling(
    "unsourced", "unsourced", "No recorded source has this value, but it may have been given or worked out."
)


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
    is_a_path = claim.reference == "path"
    if not is_a_path and forms.is_put_together(claim, known):
        return NO_CLAIM
    near = paths.near_copy(claim, known) if is_a_path else known.nearest(claim)
    reason = f"Nothing gave {claim.text[:120]} for `{claim.key}`. "
    reason += (
        f"The nearest is {near.text}, from {speaker(near.seen.index)}." if near else "Look it up, or ask the user."
    )
    if near and near.is_a_near_copy:
        return _Invented("contradicted", "argument_near_copy", reason, near.seen, value=near.text)
    must_be_given = paths.must_be_known(claim, known) if is_a_path else forms.is_opaque(claim, known)
    if not (must_be_given and (forms.is_private(claim) or (near and claim.reference == "id"))):
        return NO_CLAIM
    if not known.has_the_users_words:
        return _UNSOURCED
    return _Invented(
        "absent", "argument_absent", reason, near.seen if near else None, value=near.text if near else None
    )


def _amount(claim: Argument, known: Known, evidence: Evidence) -> Ruling:
    found = amounts.Amounts(known.sources)
    if (value := amounts.value_of(claim)) is None:
        return NO_CLAIM
    if copied := found.copy_of(value):
        return stated(evidence, copied.call, "stated", pointer=copied.cell.pointer, passage=copied.row.passage)
    if found.may_give(value) or known.was_agreed(value):
        return NO_CLAIM
    if not known.has_the_users_words or (found.is_open_ended and not found.is_garbled(value)):
        return _UNSOURCED
    reason = f"No source has {claim.text} for `{claim.key}`, and no sum of their figures gives it."
    if not (nearest := found.nearest(value, claim)):
        return _Invented("absent", "argument_amount", f"{reason} Look it up, or ask the user.")
    reason += f" The nearest is {nearest.shown}, from {speaker(nearest.call)}."
    return _Invented("absent", "argument_amount", reason, **place_of(nearest, evidence))
