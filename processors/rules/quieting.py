"""Applies a profile's `rules`, by which a user turns a noisy rule down, everywhere or for some tools or services."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import cast, get_args

from groundwire._wire import Problem
from processors.evidence.observations import Observation
from processors.profiles import Checks, Quiet, Quiets, UnknownProfile, matches, unknown
from processors.rules import catalogue, registry
from processors.rules.rulings import Ruling


def check_ids(ids: Collection[str], checks: Checks) -> None:
    """Raises `UnknownProfile`. A plugin names its own rules, so any id passes while one is in use."""
    if ids and checks.keys() <= {*registry.BUILT_IN}:
        known = [id for id, rule in catalogue.rules().items() if rule.effect == "catches" or id == "unsourced"]
        for id in ids:
            if id not in known:
                raise UnknownProfile(f"rules: {unknown('catching rule', id, known)}")


def unmatched(rules: Quiets, tools: Collection[str], services: Collection[str]) -> Iterator[dict[str, str | None]]:
    """Each name in `rules` that fits none of these, and so may be misspelled, with the nearest of these."""
    for rule, quiet in ((id, one) for id in sorted(rules) for one in rules[id]):
        for kind, patterns, seen in (("tool", quiet.tools, tools), ("service", quiet.services, services)):
            for name in (pattern for pattern in patterns if not any(matches(one, pattern) for one in seen)):
                nearest = next(iter(get_close_matches(name, seen, n=1)), None)
                yield {"rule": rule, "kind": kind, "name": name, "nearest": nearest}


@dataclass(frozen=True)
class Quieting:
    rules: Mapping[str, tuple[Quiet, ...]] = field(default_factory=dict)
    services: Collection[str] = ()
    """Those that sent the run's traces."""

    def applied(self, ruling: Ruling | None, tool: str | None = None) -> Ruling | None:
        """`tool` is the one that is being called, for a ruling on an argument. Any other is about its source's tool."""
        if ruling is None or ruling.rule not in self.rules or ruling.result not in (*get_args(Problem), "unsourced"):
            return ruling
        source = cast(Observation | None, ruling.call)
        tools = [tool] if tool else [source.source().tool] if source else []
        for one in self.rules[ruling.rule]:
            if one.covers(tools, self.services):
                return None if one.level == "off" else _noted(ruling)
        return ruling


def _noted(ruling: Ruling) -> Ruling:
    return replace(ruling, result="unsourced", original=None, corrections=(), proven=False, is_noted=True)
