"""Reconciles a graph, or the items that a profile names. What is dropped takes its edges with it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import jsonpath

from groundwire._wire import Change, Finding
from processors.claims.nodes import Node
from processors.evidence.fields import identifier
from processors.profiles import Profile
from processors.reconcile.documents import DROP, Editor
from processors.reconcile.texts import Reconciled, Setting
from processors.text.data import Path
from processors.text.names import pointer

_ENDS = ("source", "target", "from", "to")
_compiled = lru_cache(maxsize=256)(jsonpath.compile)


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


def reconcile_graph(graph: dict[str, Any], setting: Setting, profile: Profile) -> Reconciled:
    items, editor, dropped = find_items(graph, profile), Editor(setting), dict[int, Finding]()
    for position, item in enumerate(items):
        if (finding := editor.judge(item, item.steps, item.value)) and finding.status == "unsupported":
            dropped[position] = finding
        for leaf in item.own_claims:
            editor.judge(leaf, leaf.field.path, leaf.field.value)
    if dropped:
        _mend_edges(dict(_select(profile.edges, graph)), items, dropped, editor.edits)
    for path, text in dict(_select(profile.prose, graph)).items():
        if isinstance(text, str):
            editor.judge_prose(text, path)
    return editor.applied_to(graph)


def _mend_edges(edges: dict[Path, Any], items: list[Node], dropped: dict[int, Finding], edits: dict[Path, Any]) -> None:
    """Ends name a node's `id` or `node_id`, or its position when nodes have neither."""
    ids = [identifier("", item.value.get("id", item.value.get("node_id", item.value.get("nodeId")))) for item in items]
    by_position = not any(ids)
    names = [str(i) for i in range(len(items))] if by_position else ids
    kept = {name for i, name in enumerate(names) if i not in dropped}
    gone = {names[i]: finding for i, finding in dropped.items() if names[i] is not None and names[i] not in kept}
    positions = sorted(dropped)
    for path, edge in edges.items():
        ends = {key: end for key, end in _ends(edge) if end is not None}
        named = {key: identifier("", end.get("id") if isinstance(end, dict) else end) for key, end in ends.items()}
        if finding := next((gone[name] for name in named.values() if name in gone), None):
            edits[path] = DROP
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
