"""Which parts of the evidence are about what a sentence is about, by the terms that they share: the rarer the more.

A short number is somewhere in any large body of text, so it counts only in a document on the sentence's subject.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from processors import thresholds
from processors.claims.figures import FigureClaim
from processors.evidence.catalog import Catalog
from processors.evidence.values import Document, Row, Value
from processors.evidence.view import Evidence
from processors.text import terms
from processors.text.figures import Amount
from processors.text.terms import Terms

_FEW_DOCUMENTS = 3
_FEW_TERMS = 12
_COMMON_FROM = 200
"""A term that more places than this have tells nothing."""
_ROWS = 24

Place = TypeVar("Place", Document, Row)


def holds(value: Value, claim: FigureClaim, evidence: Evidence) -> bool:
    said, document = claim.figure, value.row.document
    if not isinstance(said, Amount) or said.form == "year" or not (value.row.is_sentence and value.call.tool):
        return True
    is_exact = isinstance(value.figure, Amount) and value.figure.written == said.written
    if said.significant >= (3 if is_exact else 4) or len(document.terms) < _FEW_TERMS or document.origin != "returned":
        return True
    if is_exact and claim.after.startswith("°") and value.text.startswith("°", value.figure.start + len(claim.text)):
        return True
    if (
        len(value.row.terms & claim.scope.terms) >= 2
        or sum(len(c.documents) for c in evidence.catalogs) <= _FEW_DOCUMENTS
    ):
        return True
    scores = documents(claim, evidence)
    return not scores or scores[document] >= thresholds.RELEVANT_FROM * max(scores.values())


def context(claim: FigureClaim) -> Terms:
    """A list item or a table's cell has few words of its own, so it takes those that introduce it."""
    own, sentence = claim.scope.terms, claim.sentence
    return own if len(own) > 5 else own | terms.terms(f"{sentence.heading} {sentence.lead}")


def documents(claim: FigureClaim, evidence: Evidence) -> Counter[Document]:
    return _scores(context(claim), evidence, "documents", lambda catalog: catalog.documents_by_term)


def rows(claim: FigureClaim, evidence: Evidence) -> list[tuple[Row, int]]:
    """Those with a figure that share most with its sentence: the best first, and of equals the latest."""
    if (key := ("best rows", claim.scope.terms)) not in evidence.memo:
        scores = _scores(claim.scope.terms, evidence, "rows", lambda catalog: catalog.rows_by_term)
        evidence.memo[key] = scores.most_common(_ROWS)
    return list(evidence.memo[key])


def _scores(
    wanted: Terms, evidence: Evidence, name: str, index: Callable[[Catalog], Mapping[str, Sequence[Place]]]
) -> Counter[Place]:
    if (name, wanted) not in evidence.memo:
        scores = evidence.memo[name, wanted] = Counter[Place]()
        for term in sorted(wanted):
            if (name, term) not in evidence.memo:
                evidence.memo[name, term] = [
                    one for catalog in reversed(evidence.sources) for one in index(catalog).get(term, ())
                ]
            if 0 < len(holders := evidence.memo[name, term]) <= _COMMON_FROM:
                scores.update(dict.fromkeys(holders, round(100 * math.log(2 + _COMMON_FROM / len(holders) / 20))))
    found: Counter[Place] = evidence.memo[name, wanted]
    return found
