"""MLflow Tracing's OTLP export. Each of its attributes is JSON, even a plain string."""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {
    **dict.fromkeys(("LLM", "CHAT_MODEL"), "model"),
    **dict.fromkeys(("RETRIEVER", "RERANKER"), "retriever"),
    "TOOL": "tool",
    "AGENT": "agent",
}

_INPUT, _OUTPUT = ("mlflow.spanInputs",), ("mlflow.spanOutputs",)
TABLE = Table(
    arguments=_INPUT,
    result=_OUTPUT,
    task=_INPUT,
    answer=_OUTPUT,
    model=("mlflow.llm.model",),
    prompt=_INPUT,
    reply=_OUTPUT,
    usage=("mlflow.chat.tokenUsage",),
)


def mlflow() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    key = "mlflow.spanType"
    if key in span.attributes.raw and (kind := KINDS.get((span.attributes.text(key) or "").strip('"'))):
        TABLE.read(kind, span, facts)
        facts.model = facts.model and facts.model.strip('"')
