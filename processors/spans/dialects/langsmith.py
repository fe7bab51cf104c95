"""LangSmith's OpenTelemetry export, which has every run's input in `gen_ai.prompt` and its output in `gen_ai.completion`."""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects import langgraph
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {"tool": "tool", "retriever": "retriever", "llm": "model"}

_INPUT, _OUTPUT = ("gen_ai.prompt",), ("gen_ai.completion",)
TABLE = Table(arguments=_INPUT, result=_OUTPUT, task=_INPUT, answer=_OUTPUT, prompt=_INPUT, reply=_OUTPUT)


def langsmith() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    if "langsmith.span.kind" not in span.attributes.raw:
        return

    def metadata(key: str) -> str | None:
        return span.attributes.text(f"langsmith.metadata.{key}")

    if kind := KINDS.get(span.attributes.text("langsmith.span.kind") or ""):
        TABLE.read(kind, span, facts)
    elif (metadata("lc_agent_name") or metadata("ls_integration") == "langgraph") and (
        name := langgraph.agent(facts.name, metadata)
    ):
        facts.agent = name
        TABLE.read("agent", span, facts)
