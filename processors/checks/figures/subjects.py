"""Objects when a table has a figure of another row, period or column than the sentence says.

Each rule needs the sentence to name the other thing, not to name the figure's own, and to give the other no figure of
its own. A sentence that compares or excludes speaks of more than it names, and is left alone.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from processors.checks.figures import relevance
from processors.checks.figures.names import Mention, Names
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.claims.layout import Scope
from processors.evidence.values import Row, Value, label_terms
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, Figure, Moment, comparison
from processors.text.figures.units import UNITS, comparable
from processors.text.terms import PERIODS, Terms

_GENERIC = terms.terms(" ".join([*lexicon.words("generic"), *(name for name in UNITS if name.isalpha())]))
_STATING = re.compile(r"(?:\b(?:at|for|is|costs?|has)|[(:])[\s*]*$", re.IGNORECASE)


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    if value.row.is_sentence or not _is_a_property(claim, value):
        return None
    for rule, other in _other_subjects(claim, value, evidence):
        own = ", ".join(list(value.row.names.values())[:3]) if rule != "column" else value.label.strip()
        reason = f"{speaker(value.call)} has it of {own or 'something else'}, not of {other}."
        return Ruling("misattributed", rule, reason, **place_of(value, evidence))
    return None


def other_value(claim: FigureClaim, evidence: Evidence) -> Ruling | None:
    """For a figure that is nowhere: the cell that the sentence names, which has another."""
    for row, _ in relevance.rows(claim, evidence)[:4] if isinstance(claim.figure, Amount) else ():
        is_named = not row.is_sentence and row.table and Names.of(row.table).rows_in(claim.scope) == [row]
        fitting = [
            value for value in row.amounts if not row.is_sentence and comparable(claim.amount.unit, value.amount.unit)
        ]
        labelled = [value for value in fitting if is_called(value, claim.label)]
        alike = [value for value in fitting if is_named and 0.5 < value.amount.value / (claim.amount.value or 1) < 2]
        if cell := next(iter(labelled if is_named or not row.table else []), None) or (
            alike[0] if len(alike) == 1 else None
        ):
            reason = f"{speaker(cell.call)} gives {cell.label.strip() or 'it'} as {cell.shown}."
            return Ruling("contradicted", "cell", reason, **place_of(cell, evidence))
    return None


def is_given_as_fact(claim: FigureClaim) -> bool:
    """As the price is in "I recommend the Astoria at $250"."""
    return _STATING.search(claim.before) is not None and not (isinstance(claim.figure, Amount) and claim.figure.hedge)


def is_called(value: Value, words: Terms) -> bool:
    own = value.label_terms - _GENERIC
    return bool(own) and own <= words


def _is_a_property(claim: FigureClaim, value: Value) -> bool:
    """A date or a number that names its row is a subject itself. A bound or a guess is no row's own figure."""
    if isinstance(claim.figure, Moment):
        return claim.figure.is_time or not (value.row.table and len(value.row.names) == 1)
    return (
        claim.figure.form != "year"
        and claim.figure.hedge not in ("under", "over")
        and getattr(value.figure, "form", "") != "serial"
    )


def _other_subjects(claim: FigureClaim, value: Value, evidence: Evidence) -> Iterator[tuple[str, str]]:
    for row in evidence.lineage(value.row):
        assert row.table
        names = Names.of(row.table)
        if len(row.table.rows) > 1 and (other := _other_row(claim, value, row, names)):
            yield "row", other
        if isinstance(claim.figure, Amount) and (other := _other_period(claim, value, row, names)):
            yield "period", other
    if other := _other_column(claim, value):
        yield "column", other


def _other_row(claim: FigureClaim, value: Value, row: Row, names: Names) -> str | None:
    scope = claim.scope
    named = [one for one in names.mentions(scope) if _identifies(one, names)]
    if not named and (claim.sentence.is_item or claim.column is not None):
        scope, named = _introduced(claim, names)
    if not named or (claim.column is None and claim.clause.has("elsewhere", "mean", "whole")):
        return None
    if _is_named(row, named, scope, names):
        named = _swapped(claim, row, names)
    elif scope is claim.scope and not any(one.terms & claim.clause.terms for one in named):
        is_about_another = claim.clause.proper - terms.periods(claim.clause.terms) - _opening(claim)
        named = [] if is_about_another or scope.has("elsewhere") or len(claim.clause.terms) > 5 else named
    rows = [other for one in named for other in one.rows]
    return named[0].name if rows and _has_rival(claim, value, row, rows) else None


def _identifies(mention: Mention, names: Names) -> bool:
    """A category, or one of two sides, is mentioned for many reasons."""
    count = len(names.table.groups[mention.column])
    return names.is_key(mention.column) or (
        mention.is_proper and count > 2 and not lexicon.has(mention.column, "category")
    )


def _is_named(row: Row, named: list[Mention], scope: Scope, names: Names) -> bool:
    if any(one.terms <= row.terms for one in named):
        return True
    groups = names.table.groups
    fewest = min(len(groups[one.column]) for one in named) / 2
    theirs = frozenset().union(*(other.terms for one in named for other in one.rows[:50]))
    own = frozenset().union(*(label_terms(name) for column, name in row.names.items() if len(groups[column]) >= fewest))
    return any(not term.startswith("@") and not term.isdigit() for term in (own - theirs) & scope.terms)


def _introduced(claim: FigureClaim, names: Names) -> tuple[Scope, list[Mention]]:
    """An item that names nothing itself is about the one thing that its heading or its parent names."""
    if not (claim.scope.proper - _opening(claim) - terms.periods(claim.scope.terms)) and len(claim.scope.terms) <= 4:
        for text in (claim.sentence.lead, claim.sentence.heading):
            scope = Scope(text)
            if named := [one for one in names.mentions(scope) if _identifies(one, names)]:
                return scope, named if len({one.rows[0] for one in named}) == 1 and not scope.has("elsewhere") else []
            if text:
                break
    return claim.scope, []


def _opening(claim: FigureClaim) -> Terms:
    """The word that has a capital only because it begins the sentence, and a label before a colon."""
    return frozenset(terms.in_order(claim.sentence.text[:40])[:1]) | claim.label


def _swapped(claim: FigureClaim, row: Row, names: Names) -> list[Mention]:
    """In "A has 1 and B has 2", with the figures the wrong way round: each clause has its own subject and figure."""
    own = [one for one in names.mentions(claim.clause) if _identifies(one, names)]
    if (
        len(own) != 1
        or claim.column is not None
        or _is_named(row, own, claim.clause, names)
        or claim.scope.has("in_order")
    ):
        return []
    alike = [other for other in claim.fellows if _are_alike(other.figure, claim.figure)]
    if any(other.clause_place == claim.clause_place for other in alike):
        return []
    served = any(any(row in one.rows for one in names.mentions(other.clause)) for other in alike)
    return own if served else []


def _has_rival(claim: FigureClaim, value: Value, row: Row, rows: list[Row]) -> bool:
    """Whether the named rows have a figure of their own in this column, which their clause does not give."""
    if row.values is not value.row.values:
        return True
    rivals = [other for named in rows[:200] for other in named.values if other.label == value.label]
    near = [one for one in claim.fellows if claim.column is None and _are_alike(one.figure, claim.figure)]
    return bool(rivals) and not any(comparison.same(rival.figure, one.figure) for rival in rivals for one in near)


def _other_period(claim: FigureClaim, value: Value, row: Row, names: Names) -> str | None:
    for kind in PERIODS:
        said = _period(claim, kind)
        if said and len(names.periods.get(kind, ())) > 1 and terms.periods(row.terms, kind):
            if said in row.terms or said in value.label_terms:
                return None if kind in ("@d", "@w") else _wider(claim, value, row, names, kind)
            rows = [other for other in names.table.rows if said in other.terms]
            return _spelled(said, claim) if rows and _has_rival(claim, value, row, rows) else None
    return None


def _wider(claim: FigureClaim, value: Value, row: Row, names: Names, kind: str) -> str | None:
    """The right month or quarter of the wrong year."""
    year = _period(claim, "@y") if kind != "@y" else None
    rows = [other for other in names.table.rows if year in other.terms] if year and year not in row.terms else []
    return _spelled(year, claim) if year and rows and _has_rival(claim, value, row, rows) else None


def _period(claim: FigureClaim, kind: str) -> str | None:
    """The one period of a kind that the figure is said to be of."""
    everywhere, near = terms.periods(claim.scope.terms, kind), terms.periods(claim.clause.terms, kind)
    if claim.column is not None:
        return next(iter(near)) if len(near) == 1 else None
    if len(everywhere) != 1 and not (len(near) == 1 and _each_has_its_own(claim, kind)):
        return None
    if (claim.clause if near else claim.scope).has("other_period", "elsewhere") or claim.scope.has("in_order"):
        return None
    is_first = not any(
        other.figure.start < claim.figure.start and _are_alike(other.figure, claim.figure) for other in claim.fellows
    )
    return next(iter(near or everywhere)) if near or is_first else None


def _each_has_its_own(claim: FigureClaim, kind: str) -> bool:
    clauses = [one.clause for one in (claim, *claim.fellows) if _are_alike(one.figure, claim.figure)]
    own = [terms.periods(clause.terms, kind) for clause in clauses]
    return all(len(found) == 1 for found in own) and len({*own}) == len(own) == len(
        terms.periods(claim.scope.terms, kind)
    )


def _other_column(claim: FigureClaim, value: Value) -> str | None:
    if isinstance(claim.figure, Moment):
        return None
    others = [
        one for one in value.row.amounts if one.label != value.label and comparable(claim.amount.unit, one.amount.unit)
    ]
    for kind in PERIODS if terms.periods(value.label_terms) else ():
        said = _period(claim, kind)
        if said and terms.periods(value.label_terms, kind) and said not in value.label_terms:
            rivals = [one for one in others if said in one.label_terms]
            return rivals[0].label.strip() if rivals and not _is_served(claim, rivals) else None
    own = value.label_terms - _GENERIC
    rivals = [one for one in others if is_called(one, claim.label)] if own else []
    if not rivals or (own - rivals[0].label_terms or own) & claim.scope.terms or _is_served(claim, rivals):
        return None
    return rivals[0].label.strip()


def _is_served(claim: FigureClaim, rivals: list[Value]) -> bool:
    near = [
        one
        for one in claim.fellows
        if claim.column is None and (one.clause_place == claim.clause_place or not one.label)
    ]
    return any(comparison.same(rival.figure, one.figure) for rival in rivals for one in near)


def _are_alike(one: Figure, other: Figure) -> bool:
    if isinstance(one, Moment) or isinstance(other, Moment):
        return isinstance(one, Moment) and isinstance(other, Moment) and one.is_time == other.is_time
    return one.unit == other.unit and (one.form == "year") == (other.form == "year")


def _spelled(period: str, claim: FigureClaim) -> str:
    return next((word for word in re.findall(r"\w+", claim.scope.text) if terms.term(word) == period), "that day")
