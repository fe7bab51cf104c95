"""Keeps of a reading only what code can confirm, and gives that as rulings.

any fault                              its claim is in the answer, word for word
contradicted, misattributed, failed    its passage is in a source, is no model's words, and is more than the claim again
with a formula                         the operands are in the sources, and the result is not the claimed figure
absent                                 its term is in the claim, and in no source or call, in any form
a working                              the operands are in the sources, and the result is the claimed figure
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from groundwire._wire import Operand
from groundwire.plugin import Claim
from processors.evidence.view import Evidence
from processors.expressions import nodes
from processors.reading import bearing
from processors.reading.formulas import Formulas, Worked, operands
from processors.reading.places import Place, places
from processors.reading.replies import Fault, Reading, Working
from processors.reading.sources import Source, sources
from processors.rules.rulings import Ruling, described
from processors.text.figures import Amount, figures


class Confirmed(NamedTuple):
    places: Sequence[Place]
    """Each place where its words stand."""
    ruling: Ruling
    term: str | None = None


class Verified:
    def __init__(self, reading: Reading, answer: Any, evidence: Evidence) -> None:
        self._answer, self._evidence = answer, evidence
        self.faults = list(filter(None, map(self._fault, reading.faults)))
        self._workings = list(filter(None, map(self._working, reading.workings)))
        proposed = len(reading.faults) + len(reading.workings) + reading.malformed
        self.discarded = proposed - len(self.faults) - len(self._workings)

    def explained(self, claim: Claim, ruling: Ruling | None) -> Ruling | None:
        """A working takes the place of `unsourced`, and of no other ruling."""
        if ruling is None or ruling.result != "unsourced" or claim.kind not in ("figure", "field"):
            return ruling
        for found, worked in self._workings:
            here = (one for one in found if one.path == claim.path)
            is_at = any(claim.start is None or (one.start < (claim.end or 0) and claim.start < one.end) for one in here)
            if is_at and worked.gives(claim.text):
                shown = nodes.formula(worked.expression)
                own = Ruling("derived", "reader_working", f"It is {shown}.", worked.source.seen, by="reader")
                return _with_formula(own, worked)
        return ruling

    @cached_property
    def _sources(self) -> list[Source]:
        return sources(self._evidence)

    @cached_property
    def _formulas(self) -> Formulas:
        return Formulas(self._evidence, self._sources)

    def _working(self, working: Working) -> tuple[list[Place], Worked] | None:
        found = places(working.claim, self._answer)
        worked = self._formulas.worked(working.formula) if found else None
        return (found, worked) if worked and worked.gives(working.claim) else None

    def _fault(self, fault: Fault) -> Confirmed | None:
        if not (found := places(fault.claim, self._answer)):
            return None
        if fault.problem == "absent":
            term = (fault.term or "").strip()
            if not bearing.is_absent(term, fault.claim, self._sources, self._evidence):
                return None
            reason = f"No source has “{term[:80]}”. {fault.why}".strip()
            return Confirmed(found, Ruling("absent", "reader_absent", reason, by="reader"), term)
        ruling = self._by_passage(fault, found[0])
        return Confirmed(found, ruling) if ruling else None

    def _by_passage(self, fault: Fault, place: Place) -> Ruling | None:
        passage = (fault.passage or "").strip()
        if not (source := next((one for one in reversed(self._sources) if one.has(passage)), None)):
            return None
        pointer = source.pointer_to(passage)
        reason = fault.why or "A source says otherwise."
        ruling = Ruling(fault.problem, "reader_passage", reason, source.seen, passage[:600], pointer, by="reader")
        if fault.formula and any(isinstance(one, Amount) for one in figures(fault.claim)):
            if not (worked := self._formulas.worked(fault.formula)) or worked.gives(fault.claim):
                return None
            result = f"{nodes.formula(worked.expression)} is {worked.value:,.10g}."
            return _with_formula(replace(ruling, rule="reader_formula", reason=f"{result} {fault.why}".strip()), worked)
        return None if bearing.only_repeats(fault, place) else ruling


def _with_formula(ruling: Ruling, worked: Worked) -> Ruling:
    shown = [Operand(value=one.value, label=described(one.source)) for one in operands(worked)[:24] if one.source]
    return replace(ruling, formula=nodes.formula(worked.expression), operands=shown or None)
