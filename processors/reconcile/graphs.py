"""Reconciles a JSON answer: judges each item, then writes the repairs and drops what is unsupported, with its edges."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import Any

import jsonpath

from groundwire._wire import Change, Figures, Finding
from processors.checks.nodes import Nodes
from processors.claims.nodes import Node, Path, pointer
from processors.evidence.fields import identifier
from processors.evidence.view import Evidence
from processors.reconcile.texts import Texts, Vouched
from processors.rules import Profile

_ENDS = ("source", "target", "from", "to")
_DROP = object()
_compiled = cache(jsonpath.compile)  # queries come from the config, so they are few


class BadAnswer(ValueError):
    """The answer does not have the shape that the profile describes."""


def find_items(graph: dict[str, Any], profile: Profile) -> list[Node]:
    only_prose = profile.prose and "items" not in profile.model_fields_set
    if only_prose and "nodes" not in graph and any(_select(_stems(profile.prose), graph)):
        return []
    if profile.items == Profile().items and not isinstance(graph.get("nodes"), list):
        raise BadAnswer("the graph has no `nodes` array; for another shape, name a profile")
    found = dict(_select(profile.items, graph))
    # An empty list is an answer with no items. No list at all is a mistake, which must not pass as clean.
    stems = _stems(profile.items)
    if stems and not found and not any(_select(stems, graph)):
        raise BadAnswer(f"the answer has nothing at {' or '.join(stems)}, where the profile looks for its items")
    for path, value in found.items():
        if not isinstance(value, dict) or not path:
            raise BadAnswer(f"{pointer(path) or 'the whole answer'} is not an object inside the answer")
    return [Node(path, value, profile) for path, value in found.items()]


def reconcile_graph(
    graph: dict[str, Any], evidence: Evidence, profile: Profile, vouched: Vouched, figures: Figures
) -> tuple[dict[str, Any], list[Finding]]:
    items = find_items(graph, profile)
    nodes = Nodes(evidence, items)
    judged = [nodes.judge(item) for item in items]
    dropped = {i: found[0] for i, found in enumerate(judged) if found[0].status == "unsupported"}
    edits = nodes.edits
    for i, finding in dropped.items():
        edits[items[i].path] = _DROP
        finding.changes.append(Change(path=pointer(items[i].path), before=items[i].value, after=None))
    if dropped:
        _mend_edges(dict(_select(profile.edges, graph)), items, dropped, edits)
    findings = [finding for found in judged for finding in found]

    # Prose goes unchecked where it was dropped, or overwritten from a record.
    fields = [(path, text) for path, text in dict(_select(profile.prose, graph)).items() if isinstance(text, str)]
    fields = [(path, text) for path, text in fields if not any(path[: i + 1] in edits for i in range(len(path)))]
    texts = Texts([text for _, text in fields], evidence, vouched, figures)
    for (path, _), (corrected, found) in zip(fields, texts.reconciled(), strict=True):
        edits[path] = corrected
        for finding in found:
            finding.path = pointer(path)
            for change in finding.changes:
                change.path = finding.path
        findings += found

    touched = {path[:length] for path in edits for length in range(len(path))}
    return _edited(graph, (), edits, touched), findings


def _mend_edges(edges: dict[Path, Any], items: list[Node], dropped: dict[int, Finding], edits: dict[Path, Any]) -> None:
    """Ends name a node's `id`, or its position when nodes have none."""
    ids = [identifier("", item.value.get("id")) for item in items]
    by_position = not any(ids)
    names = [str(i) for i in range(len(items))] if by_position else ids
    kept = {name for i, name in enumerate(names) if i not in dropped}
    gone = {names[i]: finding for i, finding in dropped.items() if names[i] is not None and names[i] not in kept}
    positions = sorted(dropped)
    for path, edge in edges.items():
        ends = {key: end for key, end in _ends(edge) if end is not None}
        named = {key: identifier("", end.get("id") if isinstance(end, dict) else end) for key, end in ends.items()}
        if finding := next((gone[name] for name in named.values() if name in gone), None):
            edits[path] = _DROP
            finding.changes.append(Change(path=pointer(path), before=edge, after=None))
        elif by_position:
            for key, name in named.items():
                if name is not None and name in kept and not isinstance(ends[key], dict):
                    edits[*path, key] = type(ends[key])(int(name) - bisect_left(positions, int(name)))


def _ends(edge: Any) -> list[tuple[str | int, Any]]:
    if isinstance(edge, dict):
        return [(key, edge.get(key)) for key in (_ENDS[2:] if "from" in edge and "to" in edge else _ENDS)]
    return list(enumerate(edge[:2])) if isinstance(edge, list) else []


def _stems(queries: tuple[str, ...]) -> tuple[str, ...]:
    """Each query up to its first wildcard."""
    return tuple(re.split(r"\[[*?]|\.[*.]", query)[0] for query in queries)


def _select(queries: tuple[str, ...], document: dict[str, Any]) -> Iterator[tuple[Path, Any]]:
    for query in queries:
        for match in _compiled(query).finditer(document):
            yield match.parts, match.obj


def _edited(value: Any, path: Path, edits: dict[Path, Any], touched: set[Path]) -> Any:
    """A copy with the edits made. What they do not touch is shared with the original, which stays as it was."""
    if path in edits or path not in touched:
        return edits.get(path, value)
    steps = value.items() if isinstance(value, dict) else enumerate(value)
    kept = {step: new for step, old in steps if (new := _edited(old, (*path, step), edits, touched)) is not _DROP}
    return kept if isinstance(value, dict) else list(kept.values())
