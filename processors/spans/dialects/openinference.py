"""OpenInference: https://arize-ai.github.io/openinference/spec/semantic_conventions.html"""

from __future__ import annotations

import json
import re

import msgspec

from groundwire.plugin import Attributes, Facts, Kind, Processor, Span
from processors.spans.dialects import langgraph
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {"TOOL": "tool", "LLM": "model", "AGENT": "agent", "RETRIEVER": "retriever"}

TABLE = Table(
    tool=("tool.name",),
    description=("tool.description",),
    annotations=("tool.annotations", "tool.json_schema", "metadata"),
    call_id=("tool.id", "tool_call.id"),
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

OWN_KEY = "groundwire.facts"
OWN_FACTS = (
    *("kind", "agent", "follows_agent", "prompt_length", "structured", "dropped", "description", "read_only"),
    *("call_id", "prompt", "whole_prompt", "reply", "calls_tools", "is_chore", "masked", "response_id", "continues"),
)
"""The attribute of an exported span that has the facts for which this convention has no key."""

_KIND_KEY = "openinference.span.kind"
_METHOD = re.compile(r"\.(?:a?run|_execute_core|on_messages(?:_stream)?)$")
_DOCUMENT = re.compile(r"(?:retrieval\.documents|reranker\.output_documents)\.(\d+)\.document\.(\w+)")
_LLAMA_AGENT = re.compile(r"current_agent_name='([^']{1,200})'")


def openinference() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    named = span.attributes.text(_KIND_KEY)
    if not named:
        return
    kind = KINDS.get(named.upper())
    if OWN_KEY in span.attributes.raw:
        _exported(span, facts)
    elif named.upper() == "RERANKER" and (documents := _documents(span.attributes)):
        facts.kind, facts.output, facts.structured, facts.scope = "retriever", documents, True, span.scope
    elif kind in (None, "agent") and '"ls_integration": "langgraph"' in (span.attributes.text("metadata") or ""):
        _in_a_graph(span, facts, is_agent=kind == "agent")
    elif kind is None:
        _agent_in_a_chain(span, facts)
    elif kind != "agent":
        if kind == "retriever":
            facts.output = _documents(span.attributes)
            facts.structured = facts.output is not None
        TABLE.read(kind, span, facts)
        if kind == "tool" and "llama_index" in span.scope:
            facts.follows_agent = True
    elif facts.parent_id or "openai_agents" not in span.scope:  # whose root is the workflow, not an agent
        TABLE.read(kind, span, facts)
        if facts.agent is None and _METHOD.search(facts.name):  # smolagents and Agno name only the span
            facts.agent = _METHOD.sub("", facts.name)


def attributes(facts: Facts) -> dict[str, str | int | None]:
    """Facts as this convention writes them, for an export."""
    written: dict[str, str | int | None] = {
        _KIND_KEY: next((name for name, k in KINDS.items() if k == facts.kind), "CHAIN")
    }
    if facts.kind == "model":
        tokens = {TABLE.prompt_tokens[0]: facts.prompt_tokens, TABLE.completion_tokens[0]: facts.completion_tokens}
        return written | {TABLE.model[0]: facts.model, TABLE.reply[0]: facts.output} | tokens
    return written | {"tool.name": facts.tool, "input.value": facts.input, "output.value": facts.output}


def _exported(span: Span, facts: Facts) -> None:
    own = msgspec.json.decode(span.attributes.text(OWN_KEY) or "{}")
    checked = msgspec.convert(
        msgspec.to_builtins(facts) | {name: own[name] for name in OWN_FACTS if name in own}, Facts
    )
    if checked.kind != "other":
        TABLE.read(checked.kind, span, facts)
    for name in OWN_FACTS:
        setattr(facts, name, getattr(checked, name))


def _in_a_graph(span: Span, facts: Facts, is_agent: bool) -> None:
    metadata = msgspec.json.decode(span.attributes.text("metadata") or "{}")
    if name := langgraph.agent(facts.name, metadata.get, is_agent):
        facts.agent = name
        TABLE.read("agent", span, facts)


def _agent_in_a_chain(span: Span, facts: Facts) -> None:
    """LangGraph's and LlamaIndex's agents are traced as chains."""
    if "metadata" in span.attributes:
        metadata = span.attributes.text("metadata") or ""
        if any(f'"lc_agent_name": {json.dumps(facts.name, ensure_ascii=form)}' in metadata for form in (True, False)):
            TABLE.read("agent", span, facts)
    if facts.name.endswith(".run_agent_step") and (
        found := _LLAMA_AGENT.findall(span.attributes.text("input.value") or "")
    ):
        facts.kind, facts.agent = "agent", found[-1]


def _documents(attributes: Attributes) -> str | None:
    documents: dict[str, dict[str, object]] = {}
    for key in attributes.raw:
        if found := _DOCUMENT.fullmatch(key):
            documents.setdefault(found[1], {})[found[2]] = attributes.text(key)
    return json.dumps(list(documents.values()), ensure_ascii=False) if documents else None
