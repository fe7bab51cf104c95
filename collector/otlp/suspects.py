"""Spans that Phoenix may fail to decode. It does so after its 200, and drops the whole request, so these travel alone."""

from __future__ import annotations

from opentelemetry.proto.common.v1.common_pb2 import AnyValue

from groundwire.plugin import Attributes

_SPELLED = frozenset(
    (
        *(
            "input.value",
            "output.value",
            "gen_ai.tool.call.arguments",
            "gen_ai.tool.call.result",
            "gen_ai.tool.definitions",
        ),
        *(
            "gen_ai.input.messages",
            "gen_ai.output.messages",
            "gen_ai.system_instructions",
            "gen_ai.retrieval.documents",
        ),
    )
)
"""Phoenix writes these as JSON, which has no bytes."""


def is_suspect(attributes: Attributes) -> bool:
    raw = attributes.raw
    return any(_has_bytes(raw[key].value) for key in _SPELLED & raw.keys())


def _has_bytes(value: AnyValue) -> bool:
    match value.WhichOneof("value"):
        case "array_value":
            return any(map(_has_bytes, value.array_value.values))
        case "kvlist_value":
            return any(_has_bytes(pair.value) for pair in value.kvlist_value.values)
        case kind:
            return kind == "bytes_value"
