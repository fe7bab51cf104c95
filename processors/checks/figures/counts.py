"""Figures that count things: the rows of a table, those of one kind, or what a field counts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from processors.checks.figures import relevance
from processors.checks.figures.columns import is_called
from processors.checks.figures.names import Names
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.evidence.values import Table
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, comparison

_TABLES = 60
"""The latest that are counted."""
_OF_A_WHOLE = re.compile(r"\** (?:out )?of (?:the |these |those |your )?\**(?:them|\0|\d+|\w+)", re.IGNORECASE)
_PART = re.compile(rf"{lexicon.any_of('part_of_a_whole')}[\s*]*$", re.IGNORECASE)


def counted(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    said = claim.amount
    if (said.unit and said.unit.dimension != "duration") or said.step != 1 or said.scale != 1:
        return None
    for table in _tables(evidence):
        for count, what, words in _counts(table):
            is_meant = words is None or not words.isdisjoint(claim.scope.terms) or claim.is_small
            if comparison.fits(count, said) and is_meant and (said.unit is None or Names.of(table).periods):
                formula = f"a count of {count} {what}"
                seen = evidence.seen(table.rows[0].document.call)
                return Ruling("derived", "count", f"It is {formula}.", seen, formula=formula)
    return None


def contradiction(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """For a small count, which is a claim only if the evidence counts the same thing."""
    return _of_a_kind(claim, evidence) or _of_a_field(claim, evidence)


def _of_a_field(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """As in "it has 5 bedrooms", where the record says 3."""
    noun = terms.term(claim.amount.noun) if claim.amount.noun else ""
    if (
        not claim.label
        or _PART.search(claim.before)
        or (noun and any(noun in terms.terms(t.name) for t in _tables(evidence)))
    ):
        return None
    for row, _ in relevance.rows(claim, evidence):
        if row.table and len(row.table.rows) > 1 and Names.of(row.table).rows_in(claim.scope) != [row]:
            continue
        for value in row.amounts:
            if row.is_sentence:
                is_same = noun and claim.amount.form == "digits" and terms.term(value.amount.noun or "a") == noun
            else:
                is_same = is_called(value, claim.label) and value.amount.is_plain
            if (
                is_same
                and value.amount.value != claim.amount.value
                and not value.amount.unit
                and value.amount.step == 1
            ):
                reason = f"{speaker(value.call)} counts {value.shown}: {value.row.passage[:160]}"
                return Ruling("contradicted", "count", reason, **place_of(value, evidence))
    return None


def _of_a_kind(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """As in "3 of the 5 builds failed", where two did."""
    following = claim.prose.figures[claim.position + 1 :][:1]
    whole = following[0].figure if following and _OF_A_WHOLE.match(claim.after) else None
    if (
        not isinstance(whole, Amount)
        or whole.start - claim.figure.end > 20
        or claim.clause.has("negation", "elsewhere")
    ):
        return None
    for table in (table for table in _tables(evidence) if len(table.body) == whole.value):
        kinds = [one for one in Names.of(table).mentions(claim.clause) if not Names.of(table).is_key(one.column)]
        if (
            len(kinds) == 1
            and len(kinds[0].rows) != claim.amount.value
            and len(claim.clause.terms) <= len(kinds[0].terms) + 3
        ):
            call = table.rows[0].document.call
            reason = f"{speaker(call)} has {len(kinds[0].rows)} of {len(table.body)} as {kinds[0].name}."
            return Ruling("contradicted", "count_of_a_kind", reason, evidence.seen(call))
    return None


def _tables(evidence: Evidence) -> list[Table]:
    if "tables" not in evidence.memo:
        tables = (table for catalog in evidence.catalogs[-10:] for table in catalog.tables if len(table.rows) > 1)
        evidence.memo["tables"] = sorted(tables, key=lambda table: -len(table.rows))[:_TABLES]
    return list(evidence.memo["tables"])


def _counts(table: Table) -> list[tuple[int, str, terms.Terms | None]]:
    """Each with what it counts, and the words of which a sentence about it has one."""
    if "counts" not in table.memo:
        table.memo["counts"] = list(dict.fromkeys(_all_counts(table)))
    return list(table.memo["counts"])


def _all_counts(table: Table) -> Iterator[tuple[int, str, terms.Terms | None]]:
    body = table.body
    yield len(body), "rows", None
    for column, names in table.groups.items():
        yield len(names), f"different values of {column}", terms.terms(column)
        for name, rows in names.items() if len(names) <= 30 else ():
            yield len(rows), f"rows with {name}", terms.terms(f"{column} {name}")
            yield len(body) - len(rows), f"rows without {name}", terms.terms(f"{column} {name} other remaining rest")
    sources = (row.source for row in body if isinstance(row.source, dict))
    flags = Counter(
        (key, bool(held)) for source in sources for key, held in source.items() if held in (True, False, None)
    )
    for (key, _), count in flags.items():
        yield count, f"rows by {key}", terms.terms(key.replace("_", " "))
    for period, count in Counter(period for row in body for period in terms.periods(row.terms)).items():
        yield count, "rows of that period", frozenset([period])
