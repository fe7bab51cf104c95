"""The figures that a text claims, each with the words that say what it is a figure of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise

from groundwire.plugin import Claim
from processors import thresholds
from processors.claims.layout import Layout, Scope, Sentence
from processors.text import lexicon, tables, terms
from processors.text.figures import Amount, Figure, Moment, blanked, figures, hedge, units
from processors.text.figures.direction import direction
from processors.text.terms import Terms

_NO_CLAIM_SHAPES = {
    "a list number": r"^[\s>*#|+-]{0,12}\(?\d{1,3}(?:\.\d{1,2})*[.)](?=[\s*])|(?<!\w)\(\d\)",
    "a rank": r"(?<!PR )(?<!issue )(?<!ticket )(?<!order )(?<!request )#\d\d?\b",
    "a heading's number": r"^#{1,6} (?:top )?\d{1,2}(?:\.\d{1,2})*\b",
    "a citation mark": r"\[(?:\^|ID: ?)?\d{1,3}(?:\s?[,–-]\s?\d{1,3}){0,20}\]|【[^】\n]{0,40}】|<sup>[^<]{0,20}</sup>",
    "a page": r"\b(?:pp?\.|page) \d{1,4}(?:[-–]\d{1,4})?\b(?![.,]\d)",
    "a part": lexicon.any_of("part").removesuffix(r"(?!\w))")
    + r")s?\.? #?\d{1,2}(?:\.\d{1,2})?(?:(?:, |,? and | & | or |-)\d\d?){0,9}\b(?![.,]\d|%)",
    "a quarter in Korean": r"[1-4] ?분기",
    "an idiom": r"\b(?:24/7|7 days a week|100 ?% (?:sure|certain)|21st[ -]century)\b",
    "a convention of statistics": r"\b(?:9[059]|5|1|10) ?% (?:level|CI|confidence|significance)|\b\d\d(?:th|st) percentile",
    "a rate's base": r"\bper 10{2,6}\b(?!,)|\bper 10{0,2}(?:,000)+",
    "a text's own length": r"\b\d+[ -]words?\b",
    "a rating's scale": r"(?<=\d)(?: stars?)?(?: out of |/)(?:5|10|100)(?:\.0)?\b(?<!\b\d/\d\d)(?![.,/]\d)",
    "a constant in a formula": r"\b(?:12|24|52|60|100|365)(?= ?[×÷] ?\W?\d)|(?<=[×÷] )(?:12|24|52|60|100|365)\b(?![.,]\d)",
    "a pace": r"\b\d\d?:[0-5]\d(?= ?(?:min)?(?:/| per )(?:km|mi))",
    "minutes and seconds": r"(?<![\d:])(?:2[5-9]|[3-9]\d):[0-5]\d\b(?!:)",
    "HTML": r"&#\d+;|</?[a-z]\w* [^<>\n]{0,300}>",
    "a name such as COVID-19": r"\b(?!(?:to|and|of)-)[^\W\d]{1,30}-\d{1,3}\b(?![.,:]\d)",
}
_NO_CLAIMS = re.compile("|".join(_NO_CLAIM_SHAPES.values()), re.IGNORECASE | re.MULTILINE)
_NUMBERED_LINE = re.compile(r"^[^\d\n]*\d.*", re.MULTILINE)
CLAUSE_END = re.compile(
    rf"[;,—]|\s[–-]\s(?![\0])|(?<![\0]\s)\band\b|\band\b(?!\s[\0])|{lexicon.any_of('clause')}", re.I
)
_LINKING = re.compile(
    rf"(?:[\s*_:=(`+−-]|\b(?:is|was|are|were|of|at|a|an|now|only|just)\b|{lexicon.any_of('about', 'nearly')})*$", re.I
)
_COMPOUND = re.compile(r".*\b(?:\d+|one|two|three|four|five|six)-\w+", re.IGNORECASE)
"""Up to the end of a word such as "two-bath", which counts something else."""
_TO = re.compile(r"(?: (?:to|and) |[–-])[−-]?")
_NEIGHBOURS = 30
_FEW_TERMS = 5
_REACH = 400
"""Characters on either side of a figure that may say what it is about, however long its sentence is."""


@dataclass(eq=False, kw_only=True)
class FigureClaim(Claim):
    figure: Figure
    sentence: Sentence
    prose: Layout
    all: list[FigureClaim]
    """Its text's figures."""
    position: int
    """Among them."""
    fellows: list[FigureClaim] = field(default_factory=list)
    """The other figures of its sentence."""

    @property
    def amount(self) -> Amount:
        assert isinstance(self.figure, Amount)
        return self.figure

    @property
    def is_quantity(self) -> bool:
        return _measures(self.figure)

    @property
    def is_small(self) -> bool:
        """A small count is mostly the writer's own, so it is a claim only where the evidence counts the same thing."""
        if isinstance(self.figure, Moment):
            return False
        if self.figure.form == "words":
            return self.figure.value < thresholds.IN_WORDS_FROM
        return self.figure.is_count

    @cached_property
    def before(self) -> str:
        return self.prose.worded[max(self.sentence.start, self.figure.start - _REACH) : self.figure.start]

    @cached_property
    def after(self) -> str:
        return self.prose.worded[self.figure.end : min(self.sentence.end, self.figure.end + _REACH)]

    @property
    def _unit_word(self) -> str:
        """Gallons and nights are often a column's name too."""
        last = self.text.rpartition(" ")[2]
        return last if isinstance(self.figure, Amount) and self.figure.unit and last.isalpha() and len(last) > 3 else ""

    @cached_property
    def column(self) -> int | None:
        return None if self.sentence.columns is None else self.before.lstrip("| ").count("|") + self._empty_cells

    @property
    def _empty_cells(self) -> int:
        opening = self.before[: len(self.before) - len(self.before.lstrip("| "))]
        return max(opening.count("|") - 1, 0)

    @cached_property
    def heading(self) -> str:
        """Of its column, in a table."""
        return "" if self.column is None else "".join((self.sentence.columns or [])[self.column :][:1])

    @cached_property
    def measure(self) -> Figure:
        """The figure, with the unit of its column if that is headed as in "Output (MWh)"."""
        unit = units.of_heading(self.heading) if self.is_quantity and not self.amount.unit else None
        return replace(self.amount, unit=units.UNITS[unit]) if unit else self.figure

    @cached_property
    def scales(self) -> set[float]:
        """Those that the words around it give to bare numbers, as in a column headed "$M"."""
        return units.scales_named(f"{self.introduction.text} {' '.join(self.sentence.columns or [self.scope.text])}")

    @cached_property
    def scope(self) -> Scope:
        """Its sentence. In a table, that is its own cell, its heading and the cells that name its row."""
        if self.column is None:
            return Scope(f"{self.before} {self._unit_word} {self.after}", [other.figure for other in self.fellows])
        measured = {other.column for other in self.fellows if other.column and _measures(other.figure)}
        cells = [
            self.sentence.text[slice(*cell)]
            for i, cell in enumerate(tables.cells(self.sentence.text))
            if i not in measured
        ]
        text = "|".join([self.heading, *cells]).replace(self.text, " ", 1)
        return Scope(text, [*(other.figure for other in self.fellows), *figures(self.heading)])

    @cached_property
    def clause_place(self) -> tuple[int, int]:
        first, last = self.figure.start - len(self.before), self.figure.end + len(self.after)
        places = [
            (one.figure.start - first, one.figure.end - first)
            for one in (self, *self.fellows)
            if first <= one.figure.start < last
        ]
        ends = [end.span() for end in CLAUSE_END.finditer(blanked(self.prose.worded[first:last], places))]
        return (
            first + max((end for _, end in ends if end <= len(self.before)), default=0),
            first + min((start for start, _ in ends if start > len(self.before)), default=last - first),
        )

    @cached_property
    def clause(self) -> Scope:
        if self.column is not None:
            return self.scope
        (start, end), text = self.clause_place, self.prose.worded
        inside = [other.figure for other in self.fellows if start <= other.figure.start < end]
        return Scope(f"{text[start : self.figure.start]} {self._unit_word} {text[self.figure.end : end]}", inside)

    @cached_property
    def label(self) -> Terms:
        """The words that name it directly, as in "the price is $9", "2 stops" or a column's heading."""
        if self.column is not None:
            return terms.terms(self.heading)
        if isinstance(self.figure, Amount) and self.figure.noun and not self.figure.unit:
            return terms.terms(
                " ".join(re.split(r"[^\w\s'’*-]| (?:and|in|for|at|with|on|of) ", self.after)[0].split()[:2])
            )
        before = (
            self.before[max(self.clause_place[0] - self.figure.start, -80) :]
            if self.clause_place[0] < self.figure.start
            else ""
        )
        earlier = [
            one for one in self.fellows if self.figure.start - len(before) <= one.figure.end <= self.figure.start
        ]
        if earlier and isinstance(last := earlier[-1].figure, Amount):  # the word after another figure is that one's
            before = self.prose.worded[last.end + len(last.noun) + bool(last.noun) : self.figure.start]
        before = _COMPOUND.sub("", before)
        linking = _LINKING.search(before)
        named = before[: linking.start()] if linking else before
        is_tight = named[-1:].isalnum() and terms.term(named.split()[-1])
        return terms.terms(" ".join(named.split()[-3:])) if is_tight else frozenset()

    @property
    def context(self) -> Terms:
        """A list item or a table's cell has few words of its own, so it takes those that introduce it."""
        own = self.scope.terms
        return own if len(own) > _FEW_TERMS else own | self.introduction.terms

    @cached_property
    def introduction(self) -> Scope:
        return Scope(f"{self.sentence.heading} {self.sentence.lead}")

    @property
    def is_flat(self) -> bool:
        """It is given as a fact: with no hedge, and not as advice, an example or a question."""
        is_hedged = isinstance(self.figure, Amount) and self.figure.hedge is not None
        return not (is_hedged or self.sentence.is_advice or self.sentence.text.endswith("?"))

    def around(self, reach: int) -> list[FigureClaim]:
        """So many figures before it, and as many after it in its block; the nearest first."""
        near = self.all[max(self.position - reach, 0) : self.position + reach + 1]
        near = [one for one in near if one is not self and one.figure.start < self.sentence.horizon]
        return sorted(near, key=lambda one: abs(one.position - self.position))

    @cached_property
    def direction(self) -> int:
        if isinstance(self.figure, Moment):
            return 0
        return direction(self.prose.worded, self.figure)


def claimed(prose: Layout, rest: str) -> list[FigureClaim]:
    """`rest` is the text with its other claims blanked. A number that names a part of a document is no claim."""
    lines = (line.span() for line in _NUMBERED_LINE.finditer(rest))
    rest = blanked(rest, [found.span() for line in lines for found in _NO_CLAIMS.finditer(rest, *line)])
    claims = list[FigureClaim]()
    for figure in _by_block(prose, rest):
        if _is_claim(figure, prose.text):
            place = prose.at(figure.start, figure.end)
            claims.append(FigureClaim("figure", **place, figure=figure, all=claims, position=len(claims)))
    amounts = [claim.figure for claim in claims if isinstance(claim.figure, Amount)]
    for amount in amounts:
        amount.hedge = hedge(prose.text, amount)
    for low, high in pairwise(amounts):
        if low.hedge == "about" and not high.hedge and _TO.fullmatch(prose.text, low.end, high.start):
            high.hedge = "about"
    for _, group in groupby(claims, key=lambda claim: claim.sentence):
        for i, claim in enumerate(together := list(group)):
            claim.fellows = together[max(i - _NEIGHBOURS, 0) : i] + together[i + 1 : i + _NEIGHBOURS]
    return claims


def _by_block(prose: Layout, rest: str) -> Iterator[Figure]:
    """Whether a comma is the decimal mark is judged from the text so far."""
    for start, end in pairwise([0, *dict.fromkeys(sentence.horizon for sentence in prose.sentences)]):
        for figure in figures(rest[start:end], rest[: min(end, 2000)]):
            figure.start, figure.end = figure.start + start, figure.end + start
            yield figure


def _is_claim(figure: Figure, text: str) -> bool:
    if isinstance(figure, Moment):
        return text[figure.start].isdigit() or not figure.is_time  # "noon" is as often a manner of speech
    if figure.form == "words":
        return figure.value > 1 and not text.endswith("a ", 0, figure.start)  # "a million reasons"
    if figure.form == "ordinal":
        return figure.value > thresholds.OWN_COUNT
    return figure.form != "name"


def _measures(figure: Figure) -> bool:
    return isinstance(figure, Amount) and figure.is_quantity
