"""Each rule's catches and labels as counters, the precision that they show, and the config that would quieten a rule.

A label is counted at the time of its verdict, so that a window's labels are always of that window's catches.
"""

from __future__ import annotations

import glob
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import yaml

from processors import wilson
from processors.profiles import Quiet, Quiets
from processors.runs.events import Reconciled

_NAME = "rule"
_COLUMNS = {"confirmed": "confirmed", "false_alarm": "false_alarms"}
_OFFERS = 3
_LONGEST = 256

Scope = tuple[str, str]
"""`tool` or `service` and its name, or two empty strings for everywhere."""
_EVERYWHERE: Scope = ("", "")


def counters(event: Reconciled) -> Counter[str]:
    """What a verdict adds to the stats, with the labels that it has now."""
    found, counted = Counter[str](), event.counted
    if not counted:
        return found
    for finding in event.catches.values():
        key = [counted.service, counted.version, _NAME, finding.get("rule") or "unknown", event.tool_of(finding)]
        labelled = [_COLUMNS[finding["label"]["label"]]] if finding.get("label") else []
        found.update(json.dumps([*(part[:_LONGEST] for part in key), column]) for column in ("caught", *labelled))
    return found


def coarser(name: str) -> tuple[str, str]:
    """A counter's name without its tool, and then without its service too, for stats that have too many counters."""
    service, version, kind, rule, _, column = json.loads(name)
    return json.dumps([service, version, kind, rule, "", column]), json.dumps(["", "", kind, rule, "", column])


def report(
    buckets: Iterable[Mapping[bytes, bytes]], service: str | None, version: str | None, quiets: Quiets
) -> dict[str, Any]:
    """The members `rules` and `precision` of the stats. Nothing is offered for what `quiets` turn down already."""
    sums = Counter[bytes]()
    for bucket in buckets:
        sums.update({name: int(count) for name, count in bucket.items()})
    rules, loud = defaultdict[str, Counter[str]](Counter), defaultdict[tuple[str, Scope], Counter[str]](Counter)
    for name, count in sums.items():
        of_service, of_version, kind, *labels = json.loads(name)
        if kind == _NAME and service in (None, of_service) and version in (None, of_version):
            rule, tool, column = labels
            rules[rule][column] += count
            named = [scope for scope in (("tool", tool), ("service", of_service)) if scope[1]]
            if not any(
                one.covers([tool] * bool(tool), [of_service] * bool(of_service)) for one in quiets.get(rule, ())
            ):
                for scope in (*named, _EVERYWHERE):
                    loud[rule, scope][column] += count
    proposers = {"rules": Counter[str](), "reader": Counter[str]()}
    for rule, counts in rules.items():
        proposers["reader" if rule.startswith("reader_") else "rules"].update(counts)
    return {
        "rules": {
            id: _record(rules[id])
            | {"offers": _offers(id, {scope: n for (of, scope), n in loud.items() if of == id}, quiets.get(id, ()))}
            for id in sorted(rules)
        },
        "precision": {proposer: _record(counts) for proposer, counts in proposers.items()},
    }


def _counts(counts: Counter[str]) -> dict[str, int]:
    return {column: max(counts[column], 0) for column in ("caught", *_COLUMNS.values())}


def _record(counts: Counter[str]) -> dict[str, Any]:
    own = _counts(counts)
    right, labelled = own["confirmed"], own["confirmed"] + own["false_alarms"]
    interval = wilson.interval(right, labelled)
    return own | {"precision": right / labelled if labelled else None, "interval": interval if labelled else None}


def _offers(rule: str, scopes: Mapping[Scope, Counter[str]], present: Sequence[Quiet]) -> list[dict[str, Any]]:
    """First the one that gives up the fewest confirmed catches, then the most false alarms, then the narrowest."""

    def cost(scope: Scope) -> tuple[int, int, int, int]:
        counts = scopes[scope]
        return counts["confirmed"], -counts["false_alarms"], counts["caught"], ("tool", "service", "").index(scope[0])

    noisy = sorted((scope for scope in sorted(scopes) if scopes[scope]["false_alarms"] > 0), key=cost)
    return [
        ({kind: name} if kind else {}) | _counts(scopes[kind, name]) | {"config": _config(rule, kind, name, present)}
        for kind, name in noisy[:_OFFERS]
    ]


def _config(rule: str, kind: str, name: str, present: Sequence[Quiet]) -> str:
    """One line, indented to stand under the packaged config's `rules:`.

    The name is escaped twice: the config reads `$` as a variable, and the name as a glob pattern.
    """
    pattern = glob.escape(name).replace(", ", "[,] ").replace("“", "[“]").replace("‘", "[‘]")
    quiet = {"level": "note", f"{kind}s": [pattern]} if kind else "note"
    entries = [*(one.model_dump(mode="json", exclude_defaults=True) for one in present), quiet] if present else quiet
    line = yaml.safe_dump({rule: entries}, sort_keys=False, default_flow_style=True, width=math.inf).strip()[1:-1]
    return f"      {line.replace('$', '$$')}{' # in place of its present line' * bool(present)}"
