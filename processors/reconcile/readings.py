"""Adds the reader's confirmed faults to the rules' findings. They only ever mark, and they clear nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from groundwire._wire import INTERCEPTED, Finding
from groundwire.plugin import Claim
from processors.claims.prose import Prose
from processors.evidence.view import Evidence
from processors.reading.places import Place
from processors.reading.verifier import Confirmed, Verified
from processors.reconcile import policy
from processors.rules.quieting import Quieting
from processors.text import markdown
from processors.text.sentences import Place as Span

_BACKED = ("verified", "derived")


def turn_down(read: Verified, quieting: Quieting) -> None:
    read.faults = [one._replace(ruling=ruling) for one in read.faults if (ruling := quieting.applied(one.ruling))]


def in_text(read: Verified, prose: Prose, findings: list[Finding], evidence: Evidence) -> Iterator[Finding]:
    """Takes this text's faults out of `read` and puts them into `findings`. Code and a model's reasoning are no claims."""
    own = [one for one in read.faults if one.places[0].path == prose.path]
    read.faults = [one for one in read.faults if one not in own]
    for fault in own:
        said = [one for one in fault.places if not _is_code((one.start, one.end), prose)]
        if finding := _added(read, fault, said, "statement", findings, evidence):
            yield finding


def in_fields(read: Verified, findings: list[Finding], evidence: Evidence) -> None:
    """The faults that are left are in values of a JSON answer that take no mark. They are reported, and stay."""
    for fault in read.faults:
        _added(read, fault, [one for one in fault.places if one.path is not None], "field", findings, evidence)


def _added(
    read: Verified, fault: Confirmed, places: Sequence[Place], kind: str, findings: list[Finding], evidence: Evidence
) -> Finding | None:
    """Of several places, it is at the first where the rules backed nothing."""
    meeting = {place: [one for one in findings if _meets(one, place)] for place in places}
    if any(_is_caught(one, place) for place, others in meeting.items() for one in others):
        return None
    backed = {place: [one for one in others if one.status in _BACKED] for place, others in meeting.items()}
    place = min(places, key=lambda one: bool(backed[one]), default=None)
    if place is None or (fault.term and any(fault.term in (one.text or place.text) for one in backed[place])):
        read.discarded += 1
        return None
    finding = policy.finding(Claim(kind, place.text, place.path, place.start, place.end), fault.ruling, evidence, False)
    assert finding
    within = [one for one in meeting[place] if one.kind in ("figure", "field") and not fault.ruling.is_noted]
    findings[:] = [*(one for one in findings if not any(one is other for other in within)), finding]
    return finding


def _meets(finding: Finding, place: Place) -> bool:
    if finding.start is None:
        return f"{place.path}/".startswith(f"{finding.path}/")
    return finding.path == place.path and finding.start < place.end and place.start < (finding.end or 0)


def _is_caught(finding: Finding, place: Place) -> bool:
    """A node that was repaired elsewhere may still have a false title."""
    is_elsewhere = finding.kind == "node" and finding.status == "repaired"
    return finding.status in INTERCEPTED and not (is_elsewhere and all(c.path != place.path for c in finding.changes))


def _is_code(span: Span, prose: Prose) -> bool:
    is_reasoning = not prose.readable[: span[1]].strip("\0 \n") and prose.text.lstrip().startswith("<think")
    in_a_fence = any(start < span[1] and span[0] < end for start, end in markdown.blocks(prose.text).fences)
    return is_reasoning or in_a_fence or span[1] > len(prose.text)
