"""Holds "in stock" to the latest stock lookup."""

from groundwire.plugin import Check, Claim, Evidence, Ruling


def stock(tool: str = "check_stock") -> Check:
    def check(claim: Claim, evidence: Evidence) -> Ruling | None:
        lookups = [call for call in evidence.observations if call.tool == tool and call.backing]
        if claim.kind != "sentence" or "is in stock" not in claim.text or not lookups:
            return None
        if lookups[-1].backing["available"]:
            return Ruling("stated", "stock", "Some are available.", lookups[-1])
        return Ruling("contradicted", "stock", "None is available.", lookups[-1])

    return check
