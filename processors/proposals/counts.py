"""A figure that counts the rows of a table, or those of one kind."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from processors.claims.figures import FigureClaim
from processors.evidence.values import Table, label_terms
from processors.evidence.view import Evidence
from processors.expressions.nodes import Leaf, Over
from processors.proposals import Proposal
from processors.proposals.naming import Naming
from processors.text import terms
from processors.text.figures import Amount

_TABLES, _KINDS = 30, 30
_OF_A_WHOLE = re.compile(r"\** (?:out )?of (?:the |these |those |your )?\**$", re.IGNORECASE)
_THERE_ARE = re.compile(r"\b(?:there (?:are|were)|found|returned|you have) \**$", re.IGNORECASE)


def counted(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """A count backs a figure whose noun is the table's, or whose sentence names the kind."""
    for table in (one for one in _tables(claim, evidence) if len(one.rows) >= claim.amount.value):
        call, is_its_noun = table.rows[0].document.call, bool(claim.label & _nouns(table))
        for count, what, words in _counts(table):
            if count == claim.amount.value:
                is_meant = (
                    is_its_noun and not evidence.seen(call).index.listing.is_partial
                    if words is None
                    else bool(words) and words <= claim.context
                )
                yield Proposal("count", _count(count, what), "is" if is_meant else "may_be", call=call)


def part_of_a_table(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """As in "3 of the 5 builds failed", where the table has five rows and a column that says which failed."""
    for whole in (one for one in claim.fellows if one.position == claim.position + 1 and one.is_quantity):
        if _OF_A_WHOLE.match(claim.prose.worded[claim.figure.end : whole.figure.start]) and _is_flat(claim):
            for table in (table for table in _tables(claim, evidence) if len(table.body) == whole.amount.value):
                named = evidence.part(Naming).mentions(table, claim.clause)
                kinds = [one for one in named if one.column not in table.keys]
                if len(kinds) == 1 and claim.clause.terms <= kinds[0].terms | _nouns(table) | terms.terms(whole.text):
                    count = _count(len(kinds[0].rows), f"rows with {kinds[0].name}")
                    yield Proposal("miscount", count, "must_be", call=table.rows[0].document.call)


def more_than_returned(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """As in "I found 31 vendors", where the only list has 30."""
    if evidence.count == 1 and _THERE_ARE.search(claim.before) and _is_flat(claim):
        only = evidence.observations[0].index
        is_its_noun = any(terms.term(claim.amount.noun or "a") in _nouns(table) for table in _tables(claim, evidence))
        if is_its_noun and 0 < len(rows := only.listing.rows) < claim.amount.value and not only.listing.is_partial:
            yield Proposal("miscount", _count(len(rows), "rows"), "must_be", call=only)


def _is_flat(claim: FigureClaim) -> bool:
    return claim.is_flat and not claim.clause.has("negation", "elsewhere")


def _count(count: int, what: str) -> Over:
    return Over("count", (Leaf(1),) * count, what)


def _nouns(table: Table) -> terms.Terms:
    call = table.rows[0].document.call
    return terms.terms(f"{table.name} {call.tool} {call.code.text[:200]}".replace("_", " ")) | {
        "result",
        "row",
        "record",
        "item",
    }


def _tables(claim: FigureClaim, evidence: Evidence) -> list[Table]:
    said = claim.figure
    if not (isinstance(said, Amount) and claim.is_quantity and said.step == said.scale == 1) or said.unit:
        return []
    return [table for catalog in evidence.catalogs[-10:] for table in catalog.tables if len(table.rows) > 1][-_TABLES:]


def _counts(table: Table) -> Iterator[tuple[int, str, terms.Terms | None]]:
    """Each with what it counts, and the words that a sentence about it has."""
    yield len(table.body), "rows", None
    for column, names in table.groups.items():
        if column not in table.keys:
            yield len(names), f"values of {column}", terms.terms(column)
        for name, rows in names.items() if len(names) <= _KINDS else ():
            yield len(rows), f"rows with {name}", label_terms(name)
            yield len(table.body) - len(rows), f"rows without {name}", frozenset()
    records = (row.source for row in table.body[:500] if isinstance(row.source, dict))
    flags = Counter((key, held) for record in records for key, held in record.items() if isinstance(held, bool))
    for (key, held), count in flags.items():
        yield count, f"rows with {key} {str(held).lower()}", terms.terms(key.replace("_", " "))
