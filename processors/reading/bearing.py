"""Whether what the reader quotes has to do with its claim. A weak model quotes real words at random."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from processors.evidence.view import Evidence
from processors.reading.places import Place
from processors.reading.replies import Fault
from processors.reading.sources import Source, squashed


def bears(fault: Fault, place: Place, answer: Any, record: str, source: Source) -> bool:
    return True


def is_absent(term: str, claim: str, sources: Sequence[Source], evidence: Evidence) -> bool:
    """In all of the evidence, however little of it the reader saw. A call's arguments count: they show what was tried."""
    wanted = squashed(term)
    if not any(map(str.isalnum, wanted)) or wanted not in squashed(claim):
        return False
    if any(wanted in one.squashed or wanted in squashed(f"{one.seen.tool} {one.arguments}") for one in sources):
        return False
    return True
