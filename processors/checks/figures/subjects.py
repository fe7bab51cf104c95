"""Objects when a table has a figure of another row, period or column than the sentence says.

Each rule needs the sentence to name the other thing, not to name the figure's own, and to give the other no figure of
its own. A sentence that compares or excludes speaks of more than it names, and is left alone.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from processors.checks.figures.columns import GENERIC, mentions, other_column
from processors.checks.figures.names import Mention, Names
from processors.checks.figures.periods import are_alike, period_of, spelled
from processors.checks.figures.presence import present
from processors.checks.rulings import Ruling, place_of, speaker
from processors.claims.figures import FigureClaim
from processors.claims.layout import Scope
from processors.evidence.values import Row, Value, label_terms
from processors.evidence.view import Evidence
from processors.text import lexicon, terms
from processors.text.figures import Amount, Moment, comparison
from processors.text.figures.units import PERCENT
from processors.text.terms import PERIODS, Terms

_NEARBY = 8
_PATH = re.compile(r"(?<![\w/:])/[a-z][\w/.-]+")
_LABELLED = re.compile(r"\n\n(?=\*\*[^*\n]{1,30}(?::\*\*|\*\*:))")


def objection(claim: FigureClaim, value: Value, evidence: Evidence) -> Ruling | None:
    if value.row.is_sentence or not _is_a_property(claim, value) or _is_of_another_measure(claim, value):
        return None
    for rule, other in _other_subjects(claim, value, evidence):
        own = ", ".join(list(value.row.names.values())[:3]) if rule != "column" else value.label.strip()
        reason = f"{speaker(value.call)} has it of {own or 'something else'}, not of {other}."
        return Ruling("misattributed", rule, reason, **place_of(value, evidence))
    return None


def _is_a_property(claim: FigureClaim, value: Value) -> bool:
    """A date or a number that names its row is a subject itself. A bound or a guess is no row's own figure."""
    if isinstance(claim.figure, Moment):
        return claim.figure.is_time or not (value.row.table and len(value.row.names) == 1)
    is_serial = isinstance(value.figure, Amount) and value.figure.form == "serial"
    return (
        claim.figure.form != "year"
        and claim.figure.hedge not in ("under", "over")
        and not is_serial
        and value.fills_its_cell
    )


def _is_of_another_measure(claim: FigureClaim, value: Value) -> bool:
    """A short number under a heading that the source has no column for was worked out, and is here by chance."""
    if not (claim.heading and claim.is_quantity):
        return False
    if claim.before.endswith("/") or claim.after.startswith("/"):  # 47/48 is of two columns
        return True
    is_bare = claim.amount.is_plain or (claim.amount.unit == PERCENT and value.amount.is_plain)
    if not (is_bare and claim.amount.value < 100):
        return False
    named = [label_terms(label) - GENERIC for label in value.row.cells]
    is_copied = any(mentions(claim.label, own) for own in named) and not lexicon.has(claim.heading, "difference")
    return any(named) and not is_copied


def _other_subjects(claim: FigureClaim, value: Value, evidence: Evidence) -> Iterator[tuple[str, str]]:
    for row in evidence.lineage(value.row):
        assert row.table
        names = Names.of(row.table)
        if len(row.table.rows) > 1 and (other := _other_row(claim, value, row, names, evidence)):
            yield "row", other
        is_dated = isinstance(claim.figure, Amount) or claim.figure.is_time
        if is_dated and (other := _other_period(claim, value, row, names)):
            yield "period", other
    if other := other_column(claim, value):
        yield "column", other


def _other_row(claim: FigureClaim, value: Value, row: Row, names: Names, evidence: Evidence) -> str | None:
    scope = claim.scope
    if not (named := _named(scope, names)):
        return _other_topic(claim, value, row, names, evidence)
    if claim.column is None and claim.clause.has("elsewhere", "mean", "whole") and not _is_pinned(claim, named):
        return None
    if _is_named(row, named, scope, names):
        named = _swapped(claim, row, names)
    elif not any(one.terms & claim.clause.terms for one in named):
        named = (
            [] if _other_names(claim, claim.clause) or scope.has("elsewhere") or len(claim.clause.terms) > 5 else named
        )
    others = claim.fellows
    if (nearest := _named(claim.clause, names)) and named and not claim.scope.has("in_order"):
        named, others = (
            nearest,
            [one for one in others if one.clause_place == claim.clause_place or not _named(one.clause, names)],
        )
    return named[0].name if _has_rival(claim, value, [other for one in named for other in one.rows], others) else None


def _is_pinned(claim: FigureClaim, named: list[Mention]) -> bool:
    """Only a word or two stand between the name and the figure."""
    last = set(terms.in_order(claim.before[-40:])[-2:])
    return any(one.terms & last for one in named) and not lexicon.has(
        claim.before[-25:] + claim.after[:25], "elsewhere", "mean", "whole"
    )


def _other_topic(claim: FigureClaim, value: Value, row: Row, names: Names, evidence: Evidence) -> str | None:
    """A sentence that names no row is about the one that its surroundings are, if the figure's own is nowhere named."""
    if _other_names(claim, claim.scope) or claim.scope.has(
        "elsewhere", "mean", "whole", "highest", "lowest", "range", "another"
    ):
        return None
    if _hints_at(row, claim.scope):
        return None
    everything = claim.prose.scope
    if (key := ("named", claim.prose, names)) not in evidence.memo:
        evidence.memo[key] = _named(everything, names)
    anywhere: list[Mention] = evidence.memo[key]
    introduced = _named(Scope(claim.sentence.lead), names) or _named(Scope(claim.sentence.heading), names)
    is_listed = bool(introduced) and (claim.sentence.is_item or claim.column is not None)
    named = introduced or anywhere
    if named and _is_named(
        row, named, Scope(f"{claim.sentence.lead} {claim.sentence.heading}") if is_listed else everything, names
    ):
        return None
    if _wording(row).difference(*(_wording(other) for one in named for other in one.rows[:20])) & terms.stems(
        claim.scope.text
    ):
        return None
    near = claim.prose.figures[max(claim.position - _NEARBY, 0) : claim.position + _NEARBY + 1]
    near = [one for one in near if one is not claim and (not is_listed or one.sentence.block == claim.sentence.block)]
    rows = set.intersection(*({*one.rows} for one in named)) if named else _source_of(near, row, evidence)
    if len(rows) != 1 or row in rows or not _has_rival(claim, value, [*rows], near, anywhere=True):
        return None
    since_a_label = _LABELLED.split(claim.prose.readable[: claim.start][-2000:])[-1]
    if named and not introduced and named[0].terms.isdisjoint(terms.terms(since_a_label)):
        return None  # a topic is named before it is spoken of, and a new label ends it
    return (
        named[0].name if named else ", ".join(list(rows.pop().names.values())[:2]) or "the row of the figures around it"
    )


def _hints_at(row: Row, scope: Scope) -> bool:
    """As "episode 90" and "/data" do. That is too slight to name the row against another, but enough to doubt the topic."""
    has_its_path = "/" in scope.text and any(path in scope.text for path in _PATH.findall(row.passage))
    return has_its_path or any(name.isdigit() and name in scope.terms for name in row.names.values())


def _wording(row: Row) -> Terms:
    """Of its long texts."""
    texts = row.source.values() if isinstance(row.source, dict) else ()
    return terms.terms(" ".join(text[:500] for text in texts if isinstance(text, str) and text.count(" ") > 3))


def _source_of(near: list[FigureClaim], row: Row, evidence: Evidence) -> set[Row]:
    """The one row of this table that the figures around come from, if two do and none comes from another."""
    votes = Counter[Row]()
    for other in (one for one in near if not one.is_small):
        if (key := ("rows", other)) not in evidence.memo:
            evidence.memo[key] = {value.row for value in present(other, evidence)}
        rows = [one for one in evidence.memo[key] if one.table is row.table]
        votes.update(rows if len(rows) == 1 else [])
    return set(votes) if len(votes) == 1 and votes.total() >= 2 else set()


def _named(scope: Scope, names: Names) -> list[Mention]:
    """A category, or one of two sides, is mentioned for many reasons."""
    return [
        one
        for one in names.mentions(scope)
        if names.is_key(one.column)
        or (one.is_proper and len(names.table.groups[one.column]) > 2 and not lexicon.has(one.column, "category"))
    ]


def _is_named(row: Row, named: list[Mention], scope: Scope, names: Names) -> bool:
    if any(one.terms <= row.terms for one in named):
        return True
    groups = names.table.groups
    fewest = min(len(groups[one.column]) for one in named) / 2
    theirs = frozenset().union(*(other.terms for one in named for other in one.rows[:50]))
    own = frozenset().union(*(label_terms(name) for column, name in row.names.items() if len(groups[column]) >= fewest))
    return any(term[0] != "@" and not term.isdigit() and len(term) > 2 for term in (own - theirs) & scope.terms)


def _other_names(claim: FigureClaim, scope: Scope) -> Terms:
    """Its words with capitals, but for the one that begins the sentence and a label before a colon."""
    opening = frozenset(terms.in_order(claim.sentence.text[:40])[:1]) | claim.label
    return frozenset(term for term in scope.proper - opening if term.isalpha())


def _swapped(claim: FigureClaim, row: Row, names: Names) -> list[Mention]:
    """In "A has 1 and B has 2", with the figures the wrong way round: each clause has its own subject and figure."""
    own = _named(claim.clause, names)
    if (
        len(own) != 1
        or claim.column is not None
        or _is_named(row, own, claim.clause, names)
        or claim.scope.has("in_order")
    ):
        return []
    alike = [other for other in claim.fellows if are_alike(other.figure, claim.figure)]
    if any(other.clause_place == claim.clause_place for other in alike):
        return []
    served = any(any(row in one.rows for one in names.mentions(other.clause)) for other in alike)
    is_only_there = _is_pinned(claim, own) or not _is_named(row, _named(claim.scope, names), claim.scope, names)
    return own if served or (is_only_there and not any(row in one.rows for one in _named(claim.scope, names))) else []


def _has_rival(
    claim: FigureClaim, value: Value, rows: list[Row], others: list[FigureClaim], anywhere: bool = False
) -> bool:
    """Whether these rows have a like figure of their own in this column, which none of the other claims gives."""
    inside = (
        one
        for named in rows[:200]
        for one in (named, *(named.children[:50] if named.table is not value.row.table else ()))
    )
    rivals = [
        other
        for one in inside
        for other in one.values
        if other.label == value.label and other.fills_its_cell and are_alike(other.figure, value.figure)
        if one.table is value.row.table or value.row.table is None or one.terms & value.row.terms
    ]
    near = [one for one in others if (anywhere or claim.column is None) and are_alike(one.figure, claim.figure)]
    is_own = any(comparison.same(rival.figure, claim.figure) for rival in rivals)
    return (
        bool(rivals)
        and not is_own
        and not any(comparison.same(rival.figure, one.figure) for rival in rivals for one in near)
    )


def _other_period(claim: FigureClaim, value: Value, row: Row, names: Names) -> str | None:
    """The narrowest that the sentence names decides, but the right month may still be of the wrong year."""
    for kind in PERIODS:
        said = (
            period_of(claim, kind) if len(names.periods.get(kind, ())) > 1 and terms.periods(row.terms, kind) else None
        )
        if said and (said in row.terms or said in value.label_terms):
            said = period_of(claim, "@y") if kind in ("@m", "@q") else None
            if not said or said in row.terms:
                return None
        if said:
            rows = [other for other in names.table.rows if said in other.terms]
            given = [
                one for one in claim.fellows if not claim.scope.has("range") and one.clause_place == claim.clause_place
            ]
            return spelled(said, claim) if _has_rival(claim, value, rows, given) else None
    return None
