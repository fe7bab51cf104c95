"""What the answer's own words say that a figure is: the calculation before its equals sign, or the length of its list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.view import Evidence
from processors.expressions.nodes import Expression, Leaf, Operation, Over, leaves
from processors.expressions.parser import BadExpression, parse
from processors.proposals import Proposal
from processors.proposals.operands import Operands, written
from processors.text import lexicon
from processors.text.figures import NUMBER_WORDS, Amount, figures
from processors.text.figures.units import PERCENT

_EQUALS = re.compile(r"(?<![<>!=])[=≈]\s*(?:about |approx\w*\.? |roughly |~)?[*_`\s]*[+−-]?$")
_EXPLAINED = re.compile(
    r"\**(?: [^\W\d]+){0,3}\s*(?:\((?P<bracketed>(?:[^()]|\([^()]*\))+)\)|=(?P<after>[^=;]+?)[.*\s]*$)"
)
_OPERATOR = r"(?:[-+−–×÷/*·]|(?<![^\W\d])x(?![^\W\d]))"
_REMARK = re.compile(r"\([^\W\d][^()\d]*\)|\*\*|`|(?:/| per )[^\W\d]+|(?<![^\W\d_])(?!x\b)[^\W\d_²³]+")
_JOINT = re.compile(rf"[\s)²³]*{_OPERATOR}[\s(−-]*")
_GOES_ON = re.compile(rf"[*)\s]*(?:[^\W\d]+ )?{_OPERATOR}[\s(]*\W?\d")
_LIST = re.compile(r"[^\d:()]{0,50}?(?:\):?[*\s]*:?|\**:[*\s]*|(?P<open>\())\s*(?P<items>.+)$")
_SEPARATOR = re.compile(r",\s+(?:and |& )?|\s+(?:and|&)\s+")
_ITEM = re.compile(r"[`*\"']*[^\W\d][\w.:-]*(?: [\w.:-]+){0,3}[`*\"']*")
_POINT_OR_GROUP = re.compile(r"(?<![\d,.])[1-9]\d{0,2}\.\d{3}(?![\d.,])")
"""5.000 is five in English, and five thousand in German."""
_CONSTANTS = frozenset((12, 24, 30, 52, 60, 100, 365, 1000, 1024, 3600))
"""Of the calendar and of units. An operand that is one of these needs no source."""


def calculations(claim: FigureClaim, evidence: Evidence) -> Iterator[Proposal]:
    """As in "4,120 + 3,375 = 7,495" and "$726 ((112 + 130) × 3)". Brackets may hold a range or a score, and never refute."""
    if not claim.is_quantity:
        return
    if (equals := _EQUALS.search(claim.before)) and not _GOES_ON.match(claim.after):
        start = claim.figure.start - len(claim.before)
        if expression := _parsed(claim, start, start + equals.start(), evidence):
            yield Proposal("calculation", _left_to_right(expression), "may_be")
            yield Proposal("calculation", expression, "must_be" if _is_plain(expression, claim) else "is")
    elif found := _EXPLAINED.match(claim.after):
        start, end = (claim.figure.end + at for at in found.span("bracketed" if found["bracketed"] else "after"))
        if expression := _parsed(claim, start, end, evidence):
            yield Proposal("calculation", expression, "is")


def own_list(claim: FigureClaim) -> Iterator[Proposal]:
    """As in "There are 3 labels: bug, docs and stale". A list that falls far short of its count is a sample."""
    said = claim.figure
    if (
        not (isinstance(said, Amount) and claim.is_quantity and claim.is_flat and said.step == said.scale == 1)
        or said.unit
    ):
        return
    rest = claim.prose.worded[said.end : claim.sentence.end]
    if claim.column is not None or not (found := _LIST.match(rest)) or lexicon.has(rest, "open_list"):
        return
    listed = found["items"].partition(")")[0] if found["open"] else found["items"].rstrip(" .")
    items = _SEPARATOR.split(listed)
    if min(len(items), said.value) >= thresholds.LIST_FROM and all(map(_is_one_thing, items)):
        is_closed = len(items) > said.value or " and " in listed.rpartition(",")[2]
        is_near = abs(len(items) - said.value) <= thresholds.MISCOUNT and " and" not in listed.rpartition(",")[0]
        count = Over("count", (Leaf(1),) * len(items), "items in the answer's list")
        yield Proposal("own_list", count, "must_be" if is_closed and is_near else "is")


def _is_one_thing(item: str) -> bool:
    """As opposed to a part of the count, such as "three bugs"."""
    return _ITEM.fullmatch(item) is not None and item.split()[0].lower() not in NUMBER_WORDS


def _parsed(claim: FigureClaim, start: int, end: int, evidence: Evidence) -> Expression | None:
    """The calculation that ends this part of the text: all of it, or nothing. Words after an operand only name it."""
    text, operands = claim.prose.worded[start:end], evidence.part(Operands)
    amounts = [one for one in figures(text) if isinstance(one, Amount)]
    gaps = [_without_words(text[a.end : b.start]) for a, b in pairwise(amounts)]
    first = max((i + 1 for i, gap in enumerate(gaps) if not _JOINT.fullmatch(gap)), default=0)
    if len(amounts) - first < 2 or "(" in text[amounts[-1].end :].rpartition(")")[2]:  # as in "ages 18–35 (p = 0.41)"
        return None
    lead = text[amounts[first - 1].end if first else 0 : amounts[first].start]
    opening = re.search(r"[(\s]*[−-]?$", lead)
    assert opening
    if re.search(
        rf"(?:\S\s?{_OPERATOR}|[^\W\d]\(|\^|√|\bof|\bplus|\bminus|\btimes)[(\s]*$", lead.replace("**", "").rstrip("-−")
    ):
        return None
    claims = {one.figure.end - start: one for one in claim.fellows}
    written_out, places = opening[0], list[tuple[int, int, Leaf]]()
    for amount, gap in zip(amounts[first:], [*gaps[first:], _without_words(text[amounts[-1].end :])], strict=True):
        backed = operands.of(claims[amount.end]) if amount.end in claims else None
        leaf = written(amount) or Leaf(0)
        is_own = (
            not backed and amount.end in claims and not claims[amount.end].is_small and amount.value not in _CONSTANTS
        )
        places.append(
            (
                len(written_out),
                len(written_out) + 1,
                leaf._replace(value=amount.value, source=backed and backed.source, is_backed=not is_own),
            )
        )
        written_out += f"1{gap}"
    surplus = written_out.count("(") - written_out.count(")")
    try:
        return parse(written_out.replace("(", " ", max(surplus, 0)), places)
    except BadExpression:
        return None


def _without_words(gap: str) -> str:
    return gap if gap.count(" ") > thresholds.OPERAND_WORDS + 2 and "(" not in gap else _REMARK.sub(" ", gap)


def _left_to_right(expression: Expression) -> Expression:
    """People leave out the brackets of (a + b) × c."""
    match expression:
        case Operation("+" | "-" as outer, left, Operation("*" | "/" as inner, middle, right)):
            return Operation(inner, Operation(outer, left, middle), right)
    return Leaf(float("inf"))


def _is_plain(expression: Expression, claim: FigureClaim) -> bool:
    """Whether the operands alone give the result. In "2 adults + 1 child = $450" the words stand for prices."""
    result, operands = claim.amount, [one for one in leaves(expression) if isinstance(one, Leaf)]
    if any(_POINT_OR_GROUP.search(one.text) for one in (claim, *claim.fellows)):
        return False
    is_a_sum = isinstance(expression, Operation) and expression.operator in "+-"
    named = [one.amount for one in claim.fellows if one.is_quantity and one.position < claim.position][-len(operands) :]
    if result.unit and result.unit != PERCENT:
        has_its_unit = any(
            one.unit == result.unit or (one.unit and one.unit.converts_to(result.unit)) for one in operands
        )
        if any(one.noun and not one.unit for one in named) if is_a_sum else not has_its_unit:
            return False
    elif is_a_sum and result.noun not in ("", "total") and {one.noun for one in named} - {"", result.noun}:
        return False
    others = {one.unit for one in operands if one.unit} - {result.unit}
    if is_a_sum:
        return all(unit == PERCENT or not result.unit or unit.converts_to(result.unit) for unit in others)
    # A product or a ratio of measures may be in a unit that nothing here knows, such as km/h from km and minutes.
    is_compound = any(unit.is_physical or unit.dimension == "duration" for unit in others)
    return not (is_compound and result.unit and result.unit.is_physical)
