"""Samples as counters that can be added up across replicas and minutes, and the report made from the sums."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from processors.metrics.samples import Sample

_GROWTH = 1.05
"""Each latency bucket is this much wider than the last, so a percentile is within 2.5%."""

Key = tuple[str, ...]


def counter(sample: Sample, service: str, version: str) -> tuple[str, int]:
    """A counter's name and its increment."""
    labels, amount = sample.labels, round(sample.value)
    if sample.name in ("agent_seconds", "run_seconds", "reader_seconds"):
        labels, amount = (*labels, str(round(math.log(max(sample.value * 1000, 0.01), _GROWTH)))), 1
    elif sample.name == "overlap":
        labels, amount = (str(round(sample.value * 100)),), 1
    return json.dumps([service, version, sample.name, *labels]), amount


def selected(counters: Mapping[bytes, bytes], service: str | None, version: str | None) -> Counter[Key]:
    sums = Counter[Key]()
    for name, count in counters.items():
        of_service, of_version, *key = json.loads(name)
        if service in (None, of_service) and version in (None, of_version):
            sums[tuple(key)] += int(count)
    return sums


def services(buckets: Iterable[Mapping[bytes, bytes]]) -> dict[str, list[str]]:
    """Each that has been counted, with its versions."""
    pairs = sorted({tuple(json.loads(name)[:2]) for name in {name for bucket in buckets for name in bucket}})
    return {service: [one for _, one in own if one] for service, own in groupby(pairs, lambda pair: pair[0]) if service}


def report(sums: Counter[Key]) -> dict[str, Any]:
    rows: dict[str, list[tuple[Key, int]]] = defaultdict(list)
    for (name, *labels), count in sorted(sums.items()):
        rows[name].append((tuple(labels), count))

    def by(name: str, position: int) -> dict[str, list[tuple[Key, int]]]:
        groups = defaultdict(list)
        for labels, count in rows[name]:
            groups[labels[position]].append((labels, count))
        return groups

    checked = _total(rows["checked"])

    def share(part: list[tuple[Key, int]], whole: int = checked) -> dict[str, Any]:
        return {"checked": whole, "intercepted": _total(part), "rate": _total(part) / whole if whole else 0.0}

    caught_in, overlaps = by("intercepted", 1), rows["overlap"]
    return {
        "interception": share(rows["intercepted"])
        | {
            "unsourced": _total(rows["unsourced"]),
            "by_agent": {agent: share(part) for agent, part in by("intercepted", 0).items()},
            "by_layer": {
                layer: share(caught_in[layer], _total(part)) for layer, part in by("layer_checked", 0).items()
            },
            "by_kind": {kind: share(part) for kind, part in by("intercepted", 2).items()},
        },
        "quote_overlap": {
            "quotes": _total(overlaps),
            "mean": sum(int(labels[0]) * n for labels, n in overlaps) / 100 / _total(overlaps) if overlaps else None,
        },
        "tokens": {agent: _tokens(part) for agent, part in by("tokens", 0).items()},
        "tokens_by_model": {model: _tokens(part) for model, part in by("tokens", 1).items()},
        "latency_ms": {agent: _latency(part) for agent, part in by("agent_seconds", 0).items()},
        "runs": _total([*rows["run_seconds"], *rows["bare_runs"]]),
        "run_latency_ms": _latency(rows["run_seconds"]) if rows["run_seconds"] else None,
        "tools": {tool: _failures(part) for tool, part in by("tool_calls", 0).items()},
        "watched": {result: _total(part) for result, part in by("watched", 0).items()},
        "reader": _reader(rows) if rows["reader_answers"] or rows["reader_calls"] else None,
    }


def point(sums: Counter[Key]) -> dict[str, int]:
    """One step of a chart."""

    def total(name: str, last: str | None = None) -> int:
        return sum(count for key, count in sums.items() if key[0] == name and last in (None, key[-1]))

    names = {name: total(name) for name in ("checked", "intercepted", "tokens", "tool_calls")}
    return names | {"tool_failures": total("tool_calls", "failed"), "runs": total("run_seconds") + total("bare_runs")}


def _total(rows: Iterable[tuple[Key, int]]) -> int:
    return sum(count for _, count in rows)


def _tokens(rows: list[tuple[Key, int]]) -> dict[str, int]:
    return {side: _total(row for row in rows if row[0][-1] == side) for side in ("prompt", "completion")}


def _reader(rows: Mapping[str, list[tuple[Key, int]]]) -> dict[str, Any]:
    def of(name: str, label: str) -> int:
        return _total(row for row in rows[name] if row[0] == (label,))

    return {
        "answers": {status: of("reader_answers", status) for status in ("read", "skipped", "failed")},
        "calls": _total(rows["reader_calls"]),
        "failures": of("reader_calls", "failed"),
        "tokens": _tokens(rows["reader_tokens"]),
        "latency_ms": _latency(rows["reader_seconds"]) if rows["reader_seconds"] else None,
        "kept": of("reader_proposals", "kept"),
        "discarded": of("reader_proposals", "discarded"),
    }


def _failures(rows: list[tuple[Key, int]]) -> dict[str, float]:
    calls, failed = _total(rows), _total(row for row in rows if row[0][-1] == "failed")
    return {"calls": calls, "failed": failed, "rate": failed / calls}


def _latency(rows: list[tuple[Key, int]]) -> dict[str, float]:
    buckets, count = sorted((int(labels[-1]), n) for labels, n in rows), _total(rows)

    def percentile(share: float) -> float:
        seen = 0
        return next(float(f"{_GROWTH**bucket:.3g}") for bucket, n in buckets if (seen := seen + n) >= share * count)

    return {"p50": percentile(0.5), "p95": percentile(0.95), "count": count}
