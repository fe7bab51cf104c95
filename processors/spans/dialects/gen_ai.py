"""OpenTelemetry's GenAI and MCP conventions: https://opentelemetry.io/docs/specs/semconv/gen-ai/

With the older names, and those that Pydantic AI, Google ADK, Strands, Mastra, Spring AI and others put beside them.
"""

from __future__ import annotations

import re

import msgspec

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects import claude_code
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {
    "execute_tool": "tool",
    "invoke_agent": "agent",
    **dict.fromkeys(
        ("chat", "chat.completions", "text_completion", "generate_content", "call_llm", "responses"), "model"
    ),
    **dict.fromkeys(("retrieval", "retrieve", "vector_db_retrieve"), "retriever"),
}

_ADK_RESULT = "gcp.vertex.agent.tool_response"
_MASTRA_ANSWER = "mastra.agent_run.output"
TABLE = Table(
    tool=("gen_ai.tool.name", "spring.ai.tool.definition.name"),
    description=("gen_ai.tool.description", "spring.ai.tool.definition.description"),
    annotations=("gen_ai.tool.annotations", "mcp.tool.annotations"),
    call_id=("gen_ai.tool.call.id",),
    arguments=(
        *("gen_ai.tool.call.arguments", "tool_arguments", "gcp.vertex.agent.tool_call_args", "gen_ai.tool.args"),
        *("gen_ai.tool.arguments", "gen_ai.tool.input", "gen_ai.retrieval.query.text", "gen_ai.task.input"),
        *("gen_ai.memory.query.text", "mcp.resource.uri", "spring.ai.tool.call.arguments"),
    ),
    result=(
        *("gen_ai.tool.call.result", "tool_response", _ADK_RESULT, "gen_ai.output", "gen_ai.tool.result"),
        *("gen_ai.tool.output", "gen_ai.retrieval.documents", "gen_ai.task.output", "gen_ai.output.messages"),
        *("gen_ai.memory.records", "spring.ai.tool.call.result"),
    ),
    agent=("gen_ai.agent.name", "agent_name"),
    task=("gen_ai.input.messages", "gen_ai.task.input", "mastra.agent_run.input"),
    answer=("final_result", "gen_ai.output.messages", "gen_ai.task.output", "gen_ai.output", _MASTRA_ANSWER),
    model=("gen_ai.response.model", "gen_ai.request.model"),
    prompt=("gen_ai.input.messages",),
    reply=("gen_ai.output.messages", "gen_ai.completion.0.content", "gen_ai.output", "gcp.vertex.agent.llm_response"),
    prompt_tokens=("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "gen_ai.response.prompt_tokens"),
    completion_tokens=(
        "gen_ai.usage.output_tokens",
        "gen_ai.usage.completion_tokens",
        "gen_ai.response.completion_tokens",
    ),
)

_NO_MODEL_CALL = re.compile("embed|agent|workflow|task|step|cycle|rerank")
_DETAILS = "gen_ai.client.inference.operation.details"
_INPUT_EVENTS = {"gen_ai.tool.message": "content", "gen_ai.user.message": "content", _DETAILS: "gen_ai.input.messages"}
_OUTPUT_EVENTS = {"gen_ai.choice": "message", _DETAILS: "gen_ai.output.messages"}
_SIGNS = frozenset(
    ("gen_ai.operation.name", "mcp.method.name", "gen_ai.tool.name", "gen_ai.request.model", "agent_name")
)
_SIGNS |= {*TABLE.prompt_tokens}


def gen_ai() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    if facts.name in claude_code.NAMES:
        claude_code.read(span, facts)
        return
    if span.attributes.raw.keys().isdisjoint(_SIGNS) or (kind := _kind(span, facts)) is None:
        return
    TABLE.read(kind, span, facts)
    if facts.kind != kind:
        return
    facts.agent = facts.agent or span.attributes.text(*TABLE.agent)
    if facts.output == "{}" and _ADK_RESULT in span.attributes:  # ADK's stand-in when content capture is off
        facts.output = None
    if kind == "agent" and facts.output and facts.output == span.attributes.text(_MASTRA_ANSWER):
        facts.output = _mastras_answer(facts.output)
    if span.proto.events:
        facts.output = _from_events(span, _OUTPUT_EVENTS) if facts.output is None else facts.output
        if facts.input is None and kind != "model":
            facts.input = _from_events(span, {"gen_ai.user.message": "content"} if kind == "agent" else _INPUT_EVENTS)
    if facts.error is None and span.attributes.text("gen_ai.tool.status", "gen_ai.task.status") in ("error", "failure"):
        facts.error = ""


def _kind(span: Span, facts: Facts) -> Kind | None:
    attributes = span.attributes
    if method := attributes.text("mcp.method.name"):
        if method == "resources/read" and attributes.text(*TABLE.result):
            return "retriever"
        return "mcp" if method == "tools/call" else None
    if "gen_ai.memory.records" in attributes:  # what a model stores is its own words
        return "retriever" if attributes.text("gen_ai.operation.name") == "search_memory" else None
    if operation := attributes.text("gen_ai.operation.name"):
        if operation == "framework" and attributes.text("spring.ai.kind") == "tool_call":
            return "tool"
        if operation in KINDS or "gen_ai.request.model" not in attributes or _NO_MODEL_CALL.search(operation):
            return KINDS.get(operation)
        return "model" if attributes.count(*TABLE.prompt_tokens) else None  # a provider's own name for a call
    if "gen_ai.tool.name" in attributes:
        return "tool"
    if "agent_name" in attributes or "gen_ai.agent.tools" in attributes:
        return "agent"
    # An embedding writes no words, so a search tool that has one beneath it is still evidence.
    return None if "embed" in f"{facts.name} {attributes.text('gen_ai.request.model')}".lower() else "model"


def _mastras_answer(recorded: str) -> str | None:
    """It stands beside the run's files: as `object` if the agent has a schema, and otherwise as `text`."""
    try:
        output = msgspec.json.decode(recorded)
    except (msgspec.DecodeError, RecursionError):
        return recorded
    if not isinstance(output, dict):
        return recorded
    answer = output.get("object") or output.get("text") or None
    return answer if answer is None or isinstance(answer, str) else msgspec.json.encode(answer).decode()


def _from_events(span: Span, events: dict[str, str]) -> str | None:
    for name, key in events.items():
        if (event := span.event(name, having=key)) is not None:
            return event.text(key)
    return None
