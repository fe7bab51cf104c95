"""Removes the OpenInference attributes that Phoenix derives from a span's GenAI ones.

The copy loses much: it keeps one tool result of a message, and gives a model's response id as its output. Phoenix does
not mark it, so it is known by its source being there. See `phoenix.trace.gen_ai.conversion`.
"""

from __future__ import annotations

import json
from typing import Any

KIND = "openinference.span.kind"

_OPERATIONS = {
    **dict.fromkeys(("chat", "text_completion", "generate_content"), "LLM"),
    **dict.fromkeys(("invoke_agent", "create_agent"), "AGENT"),
    "execute_tool": "TOOL",
    "retrieval": "RETRIEVER",
    "embeddings": "EMBEDDING",
}
_SIGNS = {
    "TOOL": ("gen_ai.tool.call.id", "gen_ai.tool.name"),
    "RETRIEVER": ("gen_ai.retrieval.documents", "gen_ai.retrieval.query.text"),
    "EMBEDDING": ("gen_ai.embeddings.dimension.count",),
    "LLM": ("gen_ai.input.messages", "gen_ai.output.messages", "gen_ai.request.model"),
}
"""How Phoenix tells the kind of a span that names no operation, in order."""
_LISTS = {
    "llm.input_messages.": "gen_ai.input.messages",
    "llm.output_messages.": "gen_ai.output.messages",
    "llm.tools.": "gen_ai.tool.definitions",
    "retrieval.documents.": "gen_ai.retrieval.documents",
}
_SOURCES = _LISTS | {
    "llm.input_messages.0.": "gen_ai.system_instructions",
    **dict.fromkeys(("llm.provider", "llm.system", "llm.invocation_parameters", "llm.finish_reason"), "gen_ai."),
    **dict.fromkeys(("llm.model_name", "embedding.model_name"), "gen_ai.request.model"),
    "embedding.invocation_parameters": "gen_ai.request.",
    "llm.token_count.prompt": "gen_ai.usage.input_tokens",
    "llm.token_count.prompt_details.": "gen_ai.usage.cache_",
    **dict.fromkeys(("llm.token_count.completion", "llm.token_count.total"), "gen_ai.usage.output_tokens"),
    "tool.name": "gen_ai.tool.name",
    "tool.description": "gen_ai.tool.description",
    "tool.id": "gen_ai.tool.call.id",
    "tool.parameters": "gen_ai.tool.call.arguments",
    "input.": "gen_ai.retrieval.query.text",
}
"""The beginning of a copy's key, and of its source's."""
_OPENINFERENCE = (
    *("llm.input_messages.", "llm.output_messages.", "llm.prompts", "llm.model_name", "llm.token_count."),
    *("tool.name", "input.value", "output.value", "retrieval.documents.", "agent.name", "graph.node."),
)


def without_copies(values: dict[str, Any]) -> dict[str, Any]:
    sources = [key for key in values if key.startswith("gen_ai.")]
    if not sources:
        return values
    kept, has_derived_kind = dict(values), values.get(KIND) == _derived_kind(values)
    if str(values.get("gen_ai.conversation.id")) == values.get("session.id"):
        del kept["session.id"]
    if _has_copied_output(values, has_derived_kind):
        kept = {key: value for key, value in kept.items() if key not in ("output.value", "output.mime_type")}
    copied = tuple(copy for copy, source in _SOURCES.items() if any(key.startswith(source) for key in sources))
    bare = {key: value for key, value in kept.items() if key != KIND and not key.startswith(copied)}
    # A tracer may write both conventions. Phoenix then overwrites nothing, and the tracer's own attributes must stay.
    speaks_both = not has_derived_kind or any(key.startswith(_OPENINFERENCE) for key in bare)
    return kept if speaks_both else bare


def own_count(values: dict[str, Any]) -> int:
    """How many attributes the tracer wrote. A list that may be a copy, which can run to hundreds, is left out."""
    copied = tuple(copy for copy, source in _LISTS.items() if source in values)
    return sum(not key.startswith(copied) for key in values)


def _derived_kind(values: dict[str, Any]) -> str | None:
    if (operation := values.get("gen_ai.operation.name")) is not None:
        return _OPERATIONS.get(str(operation))
    return next((kind for kind, keys in _SIGNS.items() if any(map(values.get, keys))), None)


def _has_copied_output(values: dict[str, Any], has_derived_kind: bool) -> bool:
    output, result = values.get("output.value"), values.get("gen_ai.tool.call.result")
    if result is not None and has_derived_kind and values.get(KIND) == "TOOL":
        return bool(output == result if isinstance(result, str) else _parsed(output) == result)
    response = {name: str(value) for name in ("id", "model") if (value := values.get(f"gen_ai.response.{name}"))}
    return bool(response) and output == json.dumps(response, ensure_ascii=False)


def _parsed(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        return None
