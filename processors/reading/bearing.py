"""Whether what the reader quotes has to do with its claim. A weak model quotes real words at random."""

from __future__ import annotations

from collections.abc import Sequence

from rapidfuzz import fuzz

from processors import thresholds
from processors.evidence.view import Evidence
from processors.reading.places import Place
from processors.reading.replies import Fault
from processors.reading.selection import clues
from processors.reading.sources import Source, squashed
from processors.text import lexicon, terms
from processors.text.figures import Amount, comparison, figures

_STOP = clues(" ".join(lexicon.words("stop")))


def bears(fault: Fault, place: Place, record: str, source: Source) -> bool:
    """A passage that only repeats the claim refutes nothing, and neither does one about something else."""
    claim, passage = squashed(place.text.replace("*", "")), squashed(fault.passage or "")
    if fault.problem != "misattributed" and passage in squashed(place.line.replace("*", "")):
        return False
    if source.seen.standing == "failed" or len(source.text) <= thresholds.ONE_THING:
        return True
    return (
        not (clues(place.line) - _STOP).isdisjoint(clues(f"{record} {fault.passage} {source.seen.tool}"))
        or fuzz.partial_ratio(claim, passage) >= thresholds.MISCOPIED_FROM
        or all(any(map(str.isdigit, text)) for text in (claim, passage))
    )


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
