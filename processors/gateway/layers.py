"""The three checks of a write. Each error is a sentence fit to hand back to the model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import combinations, islice, product
from typing import Any, Literal, TypeAlias

from processors.evidence.records import Record
from processors.evidence.view import Evidence
from processors.expressions import nodes
from processors.expressions.evaluation import evaluate
from processors.expressions.nodes import Expression
from processors.expressions.parser import BadExpression, parse
from processors.gateway.claims import Claim, claims
from processors.gateway.schemas import violations
from processors.rules import leaves
from processors.rules.links import absent_page
from processors.runs.turns import wording
from processors.text import urls

Layer: TypeAlias = Literal["contract", "lineage", "consistency"]
LAYERS: tuple[Layer, ...] = ("contract", "lineage", "consistency")

_DIMENSIONS = ("entity", "year", "unit")


@dataclass(frozen=True)
class Refusal:
    layer: Layer
    errors: list[str] = field(default_factory=list)
    incomplete: bool = False
    """Nothing is known to be wrong: evidence that could back the value is missing or unreadable."""
    no_tool_span: bool = False
    """All spans are here, and none is a tool call: either no tool is traced, or the step made its source up."""


def check(name: str, schema: dict[str, Any], value: Any, others: dict[str, Any], evidence: Evidence) -> Refusal | None:
    """`others` is the committed state without the field that is being replaced."""
    if errors := violations(schema, value, name):
        return Refusal("contract", errors)
    new, old = list(claims(value, name)), [claim for other, held in others.items() for claim in claims(held, other)]
    committed = defaultdict(list)
    for claim in old:
        committed[claim.metric].append(claim)
    sourced = [found for claim in new if claim.members.get("source_url") and (found := _sourced(claim, evidence))]
    errors = [error for error, certain in sourced if certain] + [e for claim in new for e in _derived(claim, committed)]
    if errors or sourced:
        untooled = not errors and evidence.complete and not evidence.count
        return Refusal("lineage", (errors or [error for error, _ in sourced])[:20], not errors, untooled)
    return Refusal("consistency", errors[:20]) if (errors := list(_contradictions(new, old))) else None


def _sourced(claim: Claim, evidence: Evidence) -> tuple[str, bool] | None:
    """What is wrong, and whether that is certain."""
    url = str(claim.members["source_url"])
    records = evidence.at_page(page := urls.page(url))
    if not records:
        ruling = absent_page(evidence, page)
        doubt = ruling.doubt(evidence)
        return f"{claim.path} cites {url}. {ruling.explained(doubt)} Cite a page that a tool returned.", not doubt
    if claim.value is None or _states(records, claim):
        return None
    tool = records[-1].call.tool
    what = f"{claim.path} has the value {claim.spelled()[:200]}, which is not in what {tool} returned for {url}"
    if blind_spot := evidence.blind_spot(page):
        return f"{what}, but {blind_spot}.", False
    return f"{what}. It returned: {' '.join(wording(records[-1].content).split())[:600]}", True


def _states(records: list[Record], claim: Claim) -> bool:
    if isinstance(claim.value, dict | list):
        parts = claim.value.values() if isinstance(claim.value, dict) else claim.value
        return all(_states(records, Claim(claim.path, claim.members | {"value": part})) for part in parts)
    return leaves.is_stated(
        claim.metric or "", claim.value if isinstance(claim.value, bool) else claim.spelled(), records
    )


def _derived(claim: Claim, committed: dict[str | None, list[Claim]]) -> Iterator[str]:
    named = claim.members.get("derived_from") or []
    names = [str(name).strip().casefold() for name in (named if isinstance(named, list) else [named])]
    if missing := [name for name in names if name not in committed]:
        known = ", ".join(sorted(filter(None, committed))[:30]) or "none"
        yield f"{claim.path} is derived from {', '.join(missing)}, which is not a committed metric. Committed: {known}."
    elif isinstance(formula := claim.members.get("formula"), str) and formula and (names or not claim.has_lineage):
        yield from _recomputed(claim, formula, [operand for name in names for operand in committed[name]])


def _results(formula: Expression, operands: dict[str, list[float]]) -> list[float]:
    """A metric that is committed for several years stands for any of them, unless the formula says `size[2024]`."""
    names = sorted({leaf.name for leaf in nodes.leaves(formula) if isinstance(leaf, nodes.Name)})
    if missing := next((name for name in names if name not in operands), None):
        raise BadExpression(f"{missing} is not among the metrics in derived_from")
    choices = islice(product(*(operands[name] for name in names)), 256)
    return [evaluate(formula, dict(zip(names, values, strict=True))).value for values in choices]


def _recomputed(claim: Claim, formula: str, sources: list[Claim]) -> Iterator[str]:
    if (stated := claim.number) is None:
        return
    operands = defaultdict(list)
    for source in sources:
        if source.number is not None:
            value = source.number * source.scale / claim.scale if claim.scale != 1 != source.scale else source.number
            operands[f"{source.metric}"].append(value)
            operands[f"{source.metric}[{source.label('year')}]"].append(value)
    try:
        found = _results(parse(formula), operands)
    except BadExpression as error:
        yield f"The formula of {claim.path} cannot be recomputed: {error}."
        return
    last_place = 10.0 ** min(int(Decimal(str(stated)).normalize().as_tuple().exponent), 0)
    found += [100 * value for value in found if claim.label("unit") in ("%", "percent")]
    if not any(abs(value - stated) <= last_place / 2 * (1 + 1e-9) for value in found):
        yield f"{claim.path} has the value {stated:.12g}, but its formula {formula} gives {found[0]:.6g}."


def _contradictions(new: list[Claim], old: list[Claim]) -> Iterator[str]:
    """One value for each metric, entity, year and unit, where one that is left out matches any.

    Each claim is filed under every subset of the dimensions that it has, so that finding its matches takes no scan.
    """
    filed: dict[tuple[object, ...], dict[str, Claim]] = defaultdict(dict)
    every = [subset for size in range(4) for subset in combinations(_DIMENSIONS, size)]
    for position, claim in enumerate([*old, *new]):
        if claim.metric is None or claim.value is None:
            continue
        value = str(claim.value).strip().casefold() if claim.number is None else f"{claim.number:.12g}"
        has = tuple(name for name in _DIMENSIONS if claim.label(name))
        for theirs in every if position >= len(old) else ():
            shared = [(name, claim.label(name)) for name in has if name in theirs]
            rivals = filed.get((claim.metric, theirs, *shared), {})
            if other := next((rival for key, rival in rivals.items() if key != value), None):
                yield (
                    f"{claim.path} gives {claim.metric} as {claim.spelled()[:100]}, but {other.path} has it as "
                    f"{other.spelled()[:100]}. Use that value, or set entity, year or metric to say how yours differs."
                )
                break
        for subset in (subset for subset in every if {*subset} <= {*has}):
            filed[claim.metric, has, *((name, claim.label(name)) for name in subset)].setdefault(value, claim)
