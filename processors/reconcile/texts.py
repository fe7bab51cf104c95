"""Reconciles prose or Markdown: has each claim ruled on, and writes what follows into the text.

    repaired       the source's own characters take its place
    unsupported    a URL, or a quote that the answer attributes, is replaced by the mark; all else is followed by it

Checks of figures and identifiers can be wrong about honest text, so those are only removed on request.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from groundwire._wire import Change, Finding, Place
from groundwire.plugin import Check, Claim
from processors.claims.actions import actions
from processors.claims.citations import citations
from processors.claims.figures import FigureClaim
from processors.claims.layout import Sentence
from processors.claims.names import names
from processors.claims.prose import LinkClaim, Prose, QuoteClaim, TextClaim
from processors.claims.statements import statements
from processors.evidence.budget import Budget
from processors.evidence.view import Evidence
from processors.reading.verifier import Verified
from processors.reconcile import policy, readings
from processors.rules.quieting import Quieting
from processors.rules.rulings import Ruling

MARK = "[unsupported]"

_CLAIM = 10
"""Steps that any claim costs. A character costs one."""

Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Setting:
    """What stays the same throughout one answer."""

    evidence: Evidence
    checks: Sequence[Check]
    strict: bool = False
    strip: bool = False
    """Remove an unsupported figure or identifier."""
    read: Verified | None = None
    quieting: Quieting = field(default_factory=Quieting)

    def ruling_on(self, claim: Claim, called: str | None = None) -> Ruling | None:
        """`called` is the tool that the claim is an argument of."""
        ruling = policy.ruling_on(claim, self.evidence, self.checks)
        return self.quieting.applied(self.read.explained(claim, ruling) if self.read else ruling, called)


class Reconciled(NamedTuple):
    answer: object
    findings: list[Finding]
    unchecked: list[Place]


def reconcile_text(text: str, setting: Setting, path: str | None = None) -> Reconciled:
    """Block by block, so that the bound on its work leaves only the end unchecked."""
    budget, findings, edits = setting.evidence.budget, list[Finding](), list[Edit]()
    prose = Prose(_affordable(text, budget), path)
    unchecked, open_ = {claim.sentence for claim in prose.statements}, set[Sentence]()
    for claim in _claims(prose):
        budget.spend(_CLAIM)
        if budget.is_spent:
            open_.add(claim.sentence)
            continue
        ruling = setting.ruling_on(claim)
        if ruling and (finding := policy.finding(claim, ruling, setting.evidence, setting.strict)):
            findings.append(finding)
            unchecked.discard(claim.sentence)
            if finding.status == "repaired":
                finding.changes = [Change(path=path or "", before=claim.text, after=ruling.original)]
                edits.append((finding.start or 0, finding.end or 0, ruling.original or ""))
            elif finding.status == "unsupported":
                edits += _marks(claim, ruling, setting)
        elif ruling and not setting.evidence.complete:  # what is still to come may make it a claim
            open_.add(claim.sentence)
    for finding in readings.in_text(setting.read, prose, findings, setting.evidence) if setting.read else ():
        unchecked.discard(prose.sentence_at(finding.start or 0))
        if finding.status == "unsupported" and not text.startswith(f" {MARK}", end := _after(finding, prose)):
            edits += [] if text.endswith(MARK, 0, end) else [(end, end, f" {MARK}")]
    places = [
        Place(path=path, start=one.start, end=one.end) for one in sorted(unchecked | open_, key=lambda s: s.start)
    ]
    if len(prose.text) < len(text):
        budget.spend(budget.left + 1)
        places.append(Place(path=path, start=len(prose.text), end=len(text)))
    return Reconciled(_edited(text, edits), sorted(findings, key=lambda finding: finding.start or 0), places)


def _affordable(text: str, budget: Budget) -> str:
    """As many of its lines as half of the budget pays for reading."""
    most = max(budget.left, 0) // 2
    text = text if len(text) <= most else text[: text.rfind("\n", 0, most) + 1]
    budget.spend(len(text))
    return text


def _claims(prose: Prose) -> list[TextClaim | FigureClaim]:
    found: list[TextClaim | FigureClaim] = [*prose.links, *prose.quotes, *prose.identifiers, *prose.figures]
    found += [*names(prose), *citations(prose), *actions(prose), *statements(prose), *prose.statements]
    return sorted(found, key=lambda claim: claim.sentence.block)


def _marks(claim: TextClaim | FigureClaim, ruling: Ruling, setting: Setting) -> Iterator[Edit]:
    text, start, end = claim.prose.text, claim.start or 0, claim.end or 0
    if isinstance(claim, LinkClaim) and (ruling.proven or setting.strict):
        if claim.link.shown:
            yield *claim.link.shown, MARK
        for label in claim.link.labels:
            yield from ((*label.opening, ""), (*label.closing, f" {MARK}"))
        return
    if isinstance(claim, QuoteClaim):
        start, end = claim.quotation.whole
    elif isinstance(claim, LinkClaim) and not claim.link.shown:
        end = claim.link.labels[0].closing[1]
    elif claim.kind in ("action", "statement"):
        end = claim.sentence.end
    end += text.startswith("`", end) and text.endswith("`", 0, start)
    is_marked = text.startswith(f" {MARK}", end)
    if ruling.proven or (setting.strip and claim.kind in ("figure", "identifier")):
        start -= text.endswith("`", 0, start) and text.endswith("`", 0, end)
        emphasis = (
            "*" * text.count("*", start, end) * (claim.kind != "quote")
        )  # it closes what opened before: **$4** million
        yield start, end + len(f" {MARK}") * is_marked, MARK + emphasis
    elif not is_marked and not text.endswith(MARK, 0, end):
        yield end, end, f" {MARK}"


def _after(finding: Finding, prose: Prose) -> int:
    """The end of its sentence or, in a table, of its cell."""
    end = finding.end or 0
    sentence = prose.sentence_at(end - 1)
    if "|" in sentence.text[end - sentence.start :] and (sentence.columns or sentence.is_heading):
        return end + len(sentence.text[end - sentence.start :].partition("|")[0].rstrip())
    return max(sentence.end, end)


def _edited(text: str, edits: list[Edit]) -> str:
    parts, position = list[str](), 0
    for start, end, new in sorted(edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
        if start >= position:  # otherwise it is inside a quote that was replaced
            kept = text[position:start]
            doubled = not kept and new.strip() == MARK and parts and parts[-1].endswith(MARK)
            parts += [kept, "" if doubled else new] if kept or not doubled else []
            position = end
    return "".join([*parts, text[position:]])
