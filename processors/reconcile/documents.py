"""Reconciles a JSON answer: has each claim ruled on, and writes what follows into a copy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from groundwire._wire import Change, Finding, Place
from groundwire.plugin import Claim
from processors.claims.fields import Document
from processors.reconcile import policy
from processors.reconcile.texts import Reconciled, Setting, reconcile_text
from processors.text.data import Path
from processors.text.names import pointer

DROP = object()
_CLAIM = 20
"""Steps that any node or field costs."""


class Editor:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._findings, self.unchecked = setting, list[Finding](), list[Place]()
        self.edits: dict[Path, Any] = {}

    def judge(self, claim: Claim, path: Path, value: Any) -> Finding | None:
        """What is proven false goes: an item is dropped, and a field becomes null."""
        evidence = self._setting.evidence
        evidence.budget.spend(_CLAIM)
        if evidence.budget.is_spent:
            self.unchecked += [Place(path=claim.path)] * (claim.kind != "field")
            return None
        ruling = self._setting.ruling_on(claim)
        if not (ruling and (finding := policy.finding(claim, ruling, evidence, self._setting.strict))):
            return None
        for one in policy.corrections(ruling):
            if not one.doubt and (one.false or evidence.complete):
                self._change(finding, one.field.path, one.field.value, one.value)
        if finding.status == "unsupported" and (ruling.proven or claim.kind == "node"):
            self._change(finding, path, value, DROP if claim.kind == "node" else None)
        if finding.changes or finding.status != "verified" or claim.kind in ("node", "field"):
            self._findings.append(finding)
        return finding

    def judge_prose(self, text: str, path: Path) -> None:
        """Unless it was dropped, or overwritten from a record."""
        if not self.is_edited(path):
            self.edits[path], findings, unchecked = reconcile_text(text, self._setting, pointer(path))
            self._findings += findings
            self.unchecked += unchecked

    def is_edited(self, path: Path) -> bool:
        return any(path[: i + 1] in self.edits for i in range(len(path)))

    def applied_to(self, answer: Any) -> Reconciled:
        touched = {path[:length] for path in self.edits for length in range(len(path))}
        return Reconciled(self._edited(answer, (), touched), self._findings, self.unchecked)

    def _change(self, finding: Finding, path: Path, before: Any, after: Any) -> None:
        self.edits[path] = after
        finding.changes.append(Change(path=pointer(path), before=before, after=None if after is DROP else after))

    def _edited(self, value: Any, path: Path, touched: set[Path]) -> Any:
        """What the edits do not touch is shared with the original, which stays as it was."""
        if path in self.edits or path not in touched:
            return self.edits.get(path, value)
        kept = {
            step: new for step, old in _steps(value) if (new := self._edited(old, (*path, step), touched)) is not DROP
        }
        return kept if isinstance(value, dict) else list(kept.values())


def reconcile_json(answer: Any, setting: Setting) -> Reconciled:
    """Free text that is no copy of a record's is checked as prose."""
    editor = Editor(setting)
    for item in Document(answer).items:
        if item.is_listed and not editor.is_edited(item.steps):
            editor.judge(item, item.steps, item.value)
        for claim in item.fields if not editor.is_edited(item.steps) else ():
            if editor.judge(claim, claim.steps, claim.datum.value):
                continue
            if claim.datum.is_prose:
                editor.judge_prose(claim.text, claim.steps)
            else:
                editor.unchecked.append(Place(path=claim.path))
    return editor.applied_to(answer)


def _steps(value: Any) -> Iterator[tuple[str | int, Any]]:
    return iter(value.items()) if isinstance(value, dict) else enumerate(value)
