"""Whether what the reader quotes can be against its claim at all. A weak model quotes real words that show nothing."""

from __future__ import annotations

from collections.abc import Sequence

from processors import thresholds
from processors.evidence.view import Evidence
from processors.reading.places import Place
from processors.reading.replies import Fault
from processors.reading.sources import Source, squashed
from processors.text import terms
from processors.text.figures import Amount, comparison, figures


def only_repeats(fault: Fault, place: Place) -> bool:
    """A passage that the claim's own line has too refutes nothing, unless the point is what it is said of."""
    passage, claim = squashed(fault.passage or ""), squashed(place.text.replace("*", ""))
    is_agreed = passage in squashed(place.line.replace("*", "")) and (claim in passage or passage in claim)
    return is_agreed and fault.problem != "misattributed"


def is_absent(term: str, claim: str, sources: Sequence[Source], evidence: Evidence) -> bool:
    """In all of the evidence, however little of it the reader saw. A call's arguments count: they show what was tried."""
    wanted, telling = squashed(term.replace("*", "")), terms.terms(term)
    if not telling or wanted not in squashed(claim.replace("*", "")):
        return False
    if any(wanted in one.squashed or wanted in squashed(f"{one.seen.tool} {one.arguments}") for one in sources):
        return False
    amounts = [one for one in figures(term) if isinstance(one, Amount)]
    if len(amounts) == 1 and amounts[0].significant >= thresholds.TELLING_DIGITS:
        return not any(
            comparison.same(value.figure, amounts[0]) for value in evidence.between(*comparison.window(amounts[0]))
        )
    return bool(amounts) or len(telling) > 1 or not telling <= evidence.vocabulary
