"""Langfuse's SDKs from version 3: https://langfuse.com/integrations/native/opentelemetry"""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {"tool": "tool", "retriever": "retriever", "generation": "model", "agent": "agent"}

_INPUT, _OUTPUT = ("langfuse.observation.input",), ("langfuse.observation.output",)
TABLE = Table(
    arguments=_INPUT,
    result=_OUTPUT,
    task=_INPUT,
    answer=_OUTPUT,
    model=("langfuse.observation.model.name",),
    prompt=_INPUT,
    reply=_OUTPUT,
    usage=("langfuse.observation.usage_details",),
)


def langfuse() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    key = "langfuse.observation.type"
    if key in span.attributes.raw and (kind := KINDS.get(span.attributes.text(key) or "")):
        TABLE.read(kind, span, facts)
