"""Turns a span from Phoenix's REST API back into the one that Phoenix was sent.

What Phoenix does                                        How it is undone
adds an OpenInference copy of GenAI attributes           the copy is removed
parses some JSON strings, and flattens them              they are JSON again
flattens structured values, losing nulls and some items  they are taken from its GraphQL API, which has them whole
drops the scope                                          it is guessed, where a dialect depends on it
drops the count of dropped attributes                    a span at the SDKs' default limit counts as having lost some
drops the flag of a remote parent                        `restore_roots` guesses it from the whole trace
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from datetime import datetime
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from opentelemetry.proto.common.v1.common_pb2 import AnyValue, ArrayValue, InstrumentationScope, KeyValue, KeyValueList
from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span, Status

from collector.recordings.phoenix_copies import KIND, own_count, without_copies
from processors.spans import dialects
from processors.spans.dialects.table import Table
from processors.spans.prompts import PROMPT_KEYS
from processors.spans.times import nanoseconds
from processors.spans.trace import Trace

_FULL = 127
"""Attributes of a span that has probably lost some: the SDKs' default limit, less one that Phoenix may omit as empty."""
_QUIET = 300 * 10**9
"""Nanoseconds without a span, after which a trace is no longer taken to be running."""
_PARSED = r"metadata|tool\.parameters|llm\.prompt_template\.variables"
_DOCUMENT_METADATA = r".*\.document\.metadata"
_LLAMA_TOOL = re.compile(r"\w*Tool\.(?:a?call|__call__)")
_STATUS = {"OK": Status.STATUS_CODE_OK, "ERROR": Status.STATUS_CODE_ERROR}


def _content_keys() -> set[str]:
    """The attributes that the dialects read as one value, less those under which tracers write other attributes."""
    modules = (import_module(f"{dialects.__name__}.{one.name}") for one in iter_modules(dialects.__path__))
    tables = [one for module in modules for one in vars(module).values() if isinstance(one, Table)]
    keys = {key for table in tables for some in vars(table).values() if isinstance(some, tuple) for key in some}
    keys |= {*PROMPT_KEYS, "gen_ai.system_instructions", "gen_ai.tool.definitions"}
    return {key for key in keys - {"gen_ai.prompt"} if not any(other.startswith(f"{key}.") for other in keys)}


_FLATTENED = re.compile(
    rf"({_PARSED}|{_DOCUMENT_METADATA}|{'|'.join(map(re.escape, _content_keys()))})\.(.+)", re.DOTALL
)


def needs_tree(row: dict[str, Any]) -> bool:
    """Whether something that may be evidence has been flattened."""
    flattened = {found[1] for key in row["attributes"] if (found := _FLATTENED.fullmatch(key))}
    return any(not re.fullmatch(_PARSED, key) for key in flattened - row["attributes"].keys())


def restored(row: dict[str, Any], tree: dict[str, Any] | None) -> ScopeSpans:
    """`tree` is the span's attributes as Phoenix stores them, if the row `needs_tree`."""
    kind = {} if row["span_kind"] == "UNKNOWN" else {KIND: row["span_kind"]}
    values = without_copies(kind | _joined(row["attributes"], tree))
    span = Span(
        trace_id=_id(row["context"]["trace_id"]),
        span_id=_id(row["context"]["span_id"]),
        parent_span_id=_id(row.get("parent_id") or ""),
        name=row["name"],
        start_time_unix_nano=nanoseconds(datetime.fromisoformat(row["start_time"])),
        end_time_unix_nano=nanoseconds(datetime.fromisoformat(row["end_time"])),
        attributes=_pairs(values),
        dropped_attributes_count=int(own_count(values) >= _FULL),
        status=Status(
            code=_STATUS.get(row["status_code"], Status.STATUS_CODE_UNSET), message=row.get("status_message") or ""
        ),
    )
    for event in row.get("events", ()):
        span.events.add(name=event["name"], attributes=_pairs(event["attributes"]))
    return ScopeSpans(scope=InstrumentationScope(name=_scope(span, values)), spans=[span])


def restore_roots(trace: Trace, now: int) -> None:
    """Guesses what only the whole trace shows."""
    _mark_remote_roots(trace, now)
    _demote_workflow(trace)


def _demote_workflow(trace: Trace) -> None:
    """The root of the OpenAI Agents SDK claims to be an agent. It records nothing, and named agents do all its work."""
    for root in (span for span in trace if span.parent_id is None and span.kind == "agent"):
        above = [trace.ancestors(span) for span in trace if span.kind in ("model", "tool")]
        is_delegated = all(any(one.kind == "agent" and one.agent for one in ancestors) for ancestors in above)
        if above and is_delegated and not (root.agent or root.input or root.output):
            root.kind = "other"


def _mark_remote_roots(trace: Trace, now: int) -> None:
    """A missing parent is in another process, or has not ended yet, or was lost.

    It is taken for remote if it is the only one missing, and either has one child or has had no new span for a while.
    """
    outermost = [span for span in trace if trace.parent(span) is None]
    if len({span.parent_id for span in outermost}) != 1 or trace.has_root:
        return
    if len(outermost) == 1 or now - max(span.end for span in trace) > _QUIET:
        for span in outermost:
            span.remote_parent = True


def _joined(flat: dict[str, Any], tree: dict[str, Any] | None) -> dict[str, Any]:
    values: dict[str, Any] = {}
    members: dict[str, dict[str, Any]] = {}
    for key, value in flat.items():
        if (found := _FLATTENED.fullmatch(key)) and found[1] not in flat:
            members.setdefault(found[1], {})[found[2]] = value
        else:
            values[key] = value
    for key, flattened in members.items():
        whole = next(_found(tree, key), flattened)
        is_parsed = re.fullmatch(f"{_PARSED}|{_DOCUMENT_METADATA}", key)
        values[key] = json.dumps(whole, ensure_ascii=False) if is_parsed else whole
    return values


def _found(tree: Any, key: str) -> Iterator[Any]:
    """The value under a dotted key. The tree's own keys may have dots too."""
    for name, inner in tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ():
        if key == str(name):
            yield inner
        elif key.startswith(f"{name}."):
            yield from _found(inner, key.removeprefix(f"{name}."))


def _scope(span: Span, values: dict[str, Any]) -> str:
    if values.get(KIND) == "TOOL" and _LLAMA_TOOL.fullmatch(span.name):
        return "openinference.instrumentation.llama_index"
    return ""


def _id(text: str) -> bytes:
    """Phoenix's own API takes any text for an id. Such a span is skipped, and counted."""
    return bytes.fromhex(text) if re.fullmatch(r"(?:[0-9a-fA-F]{2})*", text) else b""


def _pairs(values: dict[str, Any]) -> list[KeyValue]:
    return [KeyValue(key=key, value=_typed(value)) for key, value in values.items()]


def _typed(value: Any) -> AnyValue:
    match value:
        case None:
            return AnyValue()
        case dict():
            return AnyValue(kvlist_value=KeyValueList(values=_pairs(value)))
        case list():
            return AnyValue(array_value=ArrayValue(values=map(_typed, value)))
        case bool():
            return AnyValue(bool_value=value)
        case float():
            return AnyValue(double_value=value)
        case int() if value.bit_length() < 64:
            return AnyValue(int_value=value)
    return AnyValue(string_value=str(value).encode("utf-8", "replace").decode())
