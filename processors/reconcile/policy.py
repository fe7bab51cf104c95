"""Turns rulings into statuses. It removes on proof, and marks in doubt.

stated, derived                   `verified`, `derived`
not_checked                       no finding; an editorial node is `editorial`
unknown                           `unverified`
unsourced                         `unsourced`; with `strict`, as `absent`. `unverified` if missing evidence may back it
absent, contradicted,             `unverified` if something that we cannot see may back it: missing evidence is not a lie
misattributed, failed             else `repaired` if the source's own value is known, else `unsupported`
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from groundwire import plugin
from groundwire._wire import INTERCEPTED, Finding, Status
from processors.evidence.observations import Observation
from processors.evidence.view import Evidence
from processors.rules.rulings import Ruling


def ruling_on(claim: plugin.Claim, evidence: Evidence, checks: Sequence[plugin.Check]) -> Ruling | None:
    for check in checks:
        if (ruling := check(claim, evidence)) is not None:
            return ruling if isinstance(ruling, Ruling) else Ruling(**vars(ruling))
    return None


def finding(claim: plugin.Claim, ruling: Ruling | None, evidence: Evidence, strict: bool) -> Finding | None:
    if ruling is None or (ruling.result == "not_checked" and ruling.rule != "editorial"):
        return None
    if strict and ruling.result == "unsourced":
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
