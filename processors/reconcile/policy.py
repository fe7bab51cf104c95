"""Turns rulings into statuses. It removes on proof, and marks in doubt.

stated, derived                   `verified`, `derived`
not_checked                       no finding; an editorial node is `editorial`
unknown                           `unverified`
unsourced                         `unsourced`; with `strict`, as `absent`. `unverified` if missing evidence may back it
absent, contradicted,             `unverified` if something that we cannot see may back it: missing evidence is not a lie
misattributed, failed             else `repaired` if the source's own value is known, else `unsupported`
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from groundwire import plugin
from groundwire._wire import INTERCEPTED, Finding, Problem, Status
from processors.claims.figures import FigureClaim
from processors.claims.prose import TextClaim
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.rulings import Correction, Ruling
from processors.text import masking

_SHORTENED = re.compile(r"\w(?:…|\.{3}|\*{3}|•)|(?:…|\.{3}|\*{3}|•) ?\w|\b(?:start|begin)\w* with\b")
_MASKED = Ruling("unsourced", "unsourced", "It may be a short form of a secret, which is stored masked.")


def ruling_on(claim: plugin.Claim, evidence: Evidence, checks: Sequence[plugin.Check]) -> Ruling | None:
    for check in checks:
        if (ruling := check(claim, evidence)) is not None:
            return ruling if isinstance(ruling, Ruling) else Ruling(**vars(ruling))
    return None


def finding(claim: plugin.Claim, ruling: Ruling | None, evidence: Evidence, strict: bool) -> Finding | None:
    if ruling is None or (ruling.result == "not_checked" and ruling.rule != "editorial"):
        return None
    if _needs_a_secret(claim, ruling):
        is_another = claim.kind == "field" and masking.PREFIX in claim.text
        ruling = replace(ruling, corrections=()) if is_another else _MASKED
    elif evidence.masks and _may_be_part_of_a_secret(claim, ruling):
        ruling = _MASKED
    elif strict and ruling.result == "unsourced" and not ruling.is_noted:
        ruling = replace(ruling, result="absent")
    status, reason = status_of(ruling, evidence)
    if status == "unsupported" and ruling.result == "absent" and evidence.may_recall(claim.text):
        status, reason = "unverified", ruling.explained("an earlier turn said so, and its evidence is not here")
    seen = cast(Observation | None, ruling.call)
    end = ruling.end or claim.end
    return Finding(
        kind=claim.kind,
        status=status,
        problem=ruling.result if status in INTERCEPTED else None,
        rule=ruling.rule,
        by=ruling.by,
        path=claim.path,
        start=claim.start,
        end=end,
        text=None if claim.start is None or end is None else claim.text[: end - claim.start],
        matched_by=ruling.matched_by,
        source=seen.source(ruling.pointer, ruling.passage, ruling.value)
        if seen and (seen.tool or seen.is_prompted)
        else None,
        quote=ruling.quote,
        formula=ruling.formula,
        operands=ruling.operands,
        reason=reason,
    )


def corrections(ruling: Ruling) -> list[Correction]:
    """Those that can be written. A mask can only be lifted if the caller sent its secret."""
    return [one for one in ruling.corrections if not _adds_a_mask(one.field.value, one.value)]


def _adds_a_mask(before: object, after: object) -> bool:
    return any(mask not in str(before) for mask in masking.MASK.findall(str(after)))


def _needs_a_secret(claim: plugin.Claim, ruling: Ruling) -> bool:
    """It is at fault, and its only repair has a mask."""
    if ruling.result not in get_args(Problem):
        return False
    if ruling.corrections:
        return not any(one.false for one in corrections(ruling)) and len(corrections(ruling)) < len(ruling.corrections)
    return _adds_a_mask(claim.text, ruling.original)


def _may_be_part_of_a_secret(claim: plugin.Claim, ruling: Ruling) -> bool:
    """As "sk-proj-ab12…" and "**** 1111" are. A mask cannot refute them."""
    if ruling.result not in get_args(Problem) or masking.PREFIX in claim.text:
        return False
    is_a_code = claim.kind in ("identifier", "figure") and isinstance(claim, TextClaim | FigureClaim)
    return is_a_code and _SHORTENED.search(cast(TextClaim, claim).sentence.text) is not None


def status_of(ruling: Ruling, evidence: Evidence) -> tuple[Status, str]:
    plain: dict[str, Status] = {
        "stated": "verified",
        "derived": "derived",
        "not_checked": "editorial",
        "unknown": "unverified",
    }
    if ruling.result in plain:
        return plain[ruling.result], ruling.reason
    if ruling.corrections:
        doubted = next((one for one in ruling.corrections if one.doubt), None)
        return (
            ("unverified", f"Its {doubted.field.name} is not backed, but {doubted.doubt}.")
            if doubted
            else ("repaired", ruling.reason)
        )
    if doubt := ruling.doubt(evidence):
        return "unverified", ruling.explained(doubt)
    if ruling.result == "unsourced":
        return "unsourced", ruling.reason
    return "repaired" if ruling.original is not None else "unsupported", ruling.reason
