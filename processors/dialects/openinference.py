"""OpenInference: https://arize-ai.github.io/openinference/spec/semantic_conventions.html"""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.dialects.table import Table

KINDS: dict[str, Kind] = {"TOOL": "tool", "LLM": "model", "AGENT": "agent"}

TABLE = Table(
    tool=("tool.name",),
    arguments=("input.value",),
    result=("output.value",),
    agent=("agent.name", "graph.node.id"),
    task=("input.value",),
    answer=("output.value",),
    model=("llm.model_name",),
    prompt=("input.value",),
    reply=("llm.output_messages.0.message.content", "llm.output_messages.0.message.contents.0.message_content.text"),
    prompt_tokens=("llm.token_count.prompt",),
    completion_tokens=("llm.token_count.completion",),
)


def openinference() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    kind = KINDS.get((span.attributes.text("openinference.span.kind") or "").upper())
    if kind and facts.kind == "other":
        TABLE.read(kind, span, facts)
        if facts.agent:
            facts.agent = facts.agent.removesuffix(".run")  # smolagents names the span, not the agent
