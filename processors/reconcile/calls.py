"""Checks the arguments of the calls that come with an answer. They are only ever reported, and never repaired."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from groundwire._wire import Finding, ToolCall
from groundwire.plugin import Facts
from processors.claims.arguments import arguments
from processors.evidence.index import Index
from processors.profiles import Profile
from processors.reconcile import policy
from processors.reconcile.texts import Setting

_CLAIM = 200
"""Steps that any argument costs."""


def check_calls(calls: Sequence[ToolCall], setting: Setting, profile: Profile) -> Iterator[Finding]:
    for position, call in enumerate(calls):
        span = Facts("", call.name, 0, 0, kind="tool", input=json.dumps(call.arguments))
        writes = Index("", span, profile.rule(call.name)).effect.writes is True
        for claim in arguments(call, position, writes):
            setting.evidence.budget.spend(_CLAIM)
            if setting.evidence.budget.is_spent:
                return
            if finding := policy.finding(claim, setting.ruling_on(claim, call.name), setting.evidence, strict=False):
                finding.text = claim.text
                yield finding
