"""A ruling with all that the built-in checks can say."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from groundwire import plugin
from groundwire._wire import Operand, Quote
from processors.claims.nodes import Field
from processors.evidence.calls import Call
from processors.evidence.values import Value
from processors.evidence.view import Evidence
from processors.spans.calls import PROMPT
from processors.text.urls import Page

Result = plugin.Result


@dataclass(frozen=True)
class Correction:
    """What one field of a JSON answer should be."""

    field: Field
    value: Any
    false: bool = True
    """Otherwise the field was only spelled differently."""
    doubt: str | None = None
    """Why it may be right all the same."""


@dataclass(frozen=True)
class Ruling(plugin.Ruling):
    pointer: str | None = None
    value: str | None = None
    formula: str | None = None
    operands: list[Operand] | None = None
    quote: Quote | None = None
    matched_by: str | None = None
    original: str | None = None
    """The source's own characters for a URL or a quote."""
    corrections: tuple[Correction, ...] = ()
    proven: bool = False
    """The claim may be taken out of the answer. Without proof it is only marked."""
    page: Page | None = None
    """The page whose call failed."""
    end: int | None = None
    """Where the claim really ends, if it was read too far."""
    by: Literal["reader"] | None = None
    is_noted: bool = False
    """The user has turned its rule down, so not even `strict` catches the claim."""

    def doubt(self, evidence: Evidence) -> str | None:
        """Why a claim that this rules against may be true all the same.

        What rests on a failed call is false even beside unreadable ones, unless one of those was for the same page. So
        is what the reader has a passage against.
        """
        if self.by and self.passage and evidence.complete:
            return None
        is_settled = (
            self.result == "failed" and evidence.complete and not (self.page and evidence.unread_fetch(self.page))
        )
        return None if is_settled else evidence.blind_spot()

    def explained(self, doubt: str | None) -> str:
        return f"{self.reason.removesuffix('.')}, but {doubt}." if doubt else self.reason


NO_CLAIM = Ruling("not_checked", "no_claim")


def stated(evidence: Evidence, call: Call, rule: str, **more: Any) -> Ruling:
    if not call.tool and call.span.scope == PROMPT:
        return Ruling("stated", rule, "The prompt has it.", evidence.seen(call), matched_by="prompt", **more)
    if not call.tool:
        return Ruling("stated", rule, "The caller vouches for it.", matched_by="given", **more)
    return Ruling("stated", rule, f"{call.tool} {_HOW.get(rule, 'returned it')}.", evidence.seen(call), **more)


def place_of(value: Value, evidence: Evidence) -> dict[str, Any]:
    """The members of a ruling that point at a value."""
    return {
        "call": evidence.seen(value.call),
        "pointer": value.cell.pointer,
        "passage": value.row.passage,
        "value": value.shown,
    }


def described(value: Value) -> str:
    """A value's place in words: its label and its row's names, or its sentence."""
    if value.row.is_sentence:
        return f"the figure in “{' '.join(value.row.passage.split())[:160]}”"
    names = [
        name for name in value.row.names.values() if "://" not in name and not name.isdigit() and name != value.text
    ][:2]
    return f"{value.label.strip() or 'it'}{' of ' * bool(names)}{', '.join(names)}"[:200]


def speaker(call: Call) -> str:
    return call.tool or ("the prompt" if call.span.scope == PROMPT else "the caller")


_HOW = {"asked": "was called with it", "account_of_failure": "failed, and this is an account of that"}
