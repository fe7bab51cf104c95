"""Traceloop's OpenLLMetry. Its model calls follow the GenAI conventions."""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {"tool": "tool", "agent": "agent"}

_NAME, _INPUT, _OUTPUT = ("traceloop.entity.name",), ("traceloop.entity.input",), ("traceloop.entity.output",)
TABLE = Table(tool=_NAME, arguments=_INPUT, result=_OUTPUT, agent=_NAME, task=_INPUT, answer=_OUTPUT)


def traceloop() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    named = span.attributes.text("traceloop.span.kind")
    if not named:
        return
    if facts.kind in ("tool", "retriever", "agent"):
        TABLE.read(facts.kind, span, facts)
    elif kind := KINDS.get(named):
        TABLE.read(kind, span, facts)
    elif (
        agent := span.attributes.text("traceloop.association.properties.lc_agent_name")
    ) and agent == span.attributes.text(*_NAME):
        TABLE.read("agent", span, facts)  # a LangGraph sub-agent is traced as a task
