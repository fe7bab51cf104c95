"""Holds "there are none" and "there are N in all" to the call that looked."""

from __future__ import annotations

from processors import thresholds
from processors.claims.statements import NoneClaim, WholeClaim
from processors.evidence.decoding import leaves
from processors.evidence.observations import Observation
from processors.evidence.values import passage_of
from processors.evidence.view import Evidence
from processors.rules.registry import of_kind
from processors.rules.rulings import Ruling
from processors.text import terms
from processors.text.terms import Terms

_LATEST = 50
_OF_ANY_SEARCH = terms.terms("result match record row entry total")


@of_kind("statement")
def statement(claim: NoneClaim | WholeClaim, evidence: Evidence) -> Ruling | None:
    lookups = [
        seen
        for seen in evidence.observations[-_LATEST:]
        if seen.standing != "model_written" and not seen.index.effect.writes
    ]
    return _none(claim, lookups) if isinstance(claim, NoneClaim) else _whole(claim, lookups, evidence)


def _none(claim: NoneClaim, lookups: list[Observation]) -> Ruling | None:
    """The answer's words for the things must all be the call's: "no overdue invoices above $500" is not what it listed."""
    things = claim.things - _OF_ANY_SEARCH
    asked = [seen for seen in lookups if things <= _asked(seen)] if things or len(lookups) == 1 else []
    if not asked:
        return None
    if all(seen.standing == "failed" for seen in lookups):
        last = asked[-1]
        if claim.follows_a_failure or _says_none(last):
            return None
        return Ruling("failed", "none_after_failure", f"{last.tool} failed, so nothing is known: {last.reason}", last)
    rows = asked[-1].index.listing.rows if all(seen.backs and seen.index.listing.rows for seen in asked) else []
    filters = things - terms.terms(asked[-1].tool.replace("_", " "))
    if (
        things
        and rows
        and isinstance(rows[0], dict)
        and filters <= _words(rows[0])
        and _arguments(asked[-1]) <= things
        and asked[-1] is lookups[-1]
    ):
        return Ruling(
            "contradicted",
            "none_beside_rows",
            f"{asked[-1].tool} returned {len(rows)}.",
            asked[-1],
            passage_of(rows[0]),
        )
    return None


def _says_none(failed: Observation) -> bool:
    """Many services report an empty result as an error."""
    said = f"{failed.reason} {failed.span.output}".lower()
    return any(words in said for words in ("not found", "not_found", "no ", "404", "found: false", "empty", "exit"))


def _whole(claim: WholeClaim, lookups: list[Observation], evidence: Evidence) -> Ruling | None:
    """The count is the length of one page, and nothing else says that so many is all."""
    pages = [seen for seen in lookups if seen.backs and len(seen.index.listing.rows) == claim.count]
    if not pages or not all(seen.index.listing.is_partial for seen in pages):
        return None
    page, listing = pages[-1], pages[-1].index.listing
    is_stated = any(
        value.shown == claim.text and value.row.document.origin == "returned" and not value.row.table
        for value in evidence.between(claim.count, claim.count)
        if value.call is not page.index
    )
    if is_stated or listing.total == claim.count or not claim.things - _OF_ANY_SEARCH <= _asked(page):
        return None
    if listing.total or listing.more:
        how = f"of {listing.total}" if listing.total else f"and says {listing.more}"
    elif claim.count >= thresholds.FULL_PAGE:
        how = "which is the limit that it was called with"
    else:
        return None
    return Ruling("contradicted", "page_as_whole", f"{page.tool} returned one page of {claim.count}, {how}.", page)


def _asked(seen: Observation) -> Terms:
    return terms.terms(seen.tool.replace("_", " ")) | _arguments(seen)


def _arguments(seen: Observation) -> Terms:
    return terms.terms(
        " ".join(leaf[:500] for _, leaf in leaves(seen.arguments) if isinstance(leaf, str)).replace("_", " ")
    )


def _words(row: object) -> Terms:
    return terms.terms(" ".join(str(leaf)[:200] for _, leaf in leaves(row)).replace("_", " "))
