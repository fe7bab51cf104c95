"""Takes off what frameworks put around a tool's arguments and result.

A wrapper is known by its keys, since the same ones turn up under several tracers. It is only taken off when it has no
key of the tool's own, so a result that happens to have a `text` or a `result` keeps its other fields.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from processors.evidence.decoding import decode

_BLOCK_KEYS = {"type", "text", "annotations", "meta", "_meta", "block_type", "id", "cache_control"}
_MCP_KEYS = {"content", "isError", "is_error", "structuredContent", "structured_content", "meta", "_meta", "data"}
_MCP_KEYS |= {"status", "toolUseId", "resultType", "result_type"}


@dataclass
class Unwrapped:
    value: Any = None
    whole: bool = True
    failed: bool = False
    """A wrapper said so."""


def result(raw: str) -> Unwrapped:
    found = Unwrapped()
    try:
        found.value = _unwrap(raw, found)
    except RecursionError:
        found.whole = False
    return found


def _unwrap(value: Any, found: Unwrapped) -> Any:
    if isinstance(value, str):
        text, (value, whole) = value, decode(value)
        found.whole &= whole
        if isinstance(value, float) and str(value) != text.strip():
            return text  # "12.50" says more than 12.5
    match value:
        # LangChain's ToolMessage: as `messages_to_dict`, as `dumps`, and bare.
        case {"type": "tool", "data": dict(message)} | {"lc": 1, "type": "constructor", "kwargs": dict(message)}:
            return _unwrap(message, found)
        case {"content": content, "tool_call_id": _} | {"content": content, "type": "tool"}:
            found.failed |= value.get("status") == "error"
            content = _unwrap(content, found)
            return {"content": content, "artifact": value["artifact"]} if value.get("artifact") else content
        # LangGraph's Command: the tool's messages, and whatever else it put in the state.
        case {"update": dict(update), "goto": _}:
            messages = update.get("messages")
            said = [_unwrap(m, found) for m in messages[-1:]] if isinstance(messages, list) else []
            state = {key: item for key, item in update.items() if key != "messages"}
            return _one([*said, state] if state else said)
        # Traceloop's LangChain callback.
        case {"output": inner, **rest} if rest.keys() == {"kwargs"} or (not rest and not found.whole):
            return _unwrap(inner, found)
        # LangSmith's box for what a tool returned.
        case {"output": {"tool_call_id": _} as inner, **rest} if not rest:
            return _unwrap(inner, found)
        # LlamaIndex's ToolOutput.
        case {"raw_output": inner, "tool_name": _}:
            found.failed |= value.get("is_error") is True
            return _unwrap(value.get("blocks", value.get("content")) if inner is None else inner, found)
        # Google ADK: a function response, and its box for a result that is not a dict. MCP servers use the same box.
        case {"name": _, "response": inner, **rest} if rest.keys() <= {"id", "will_continue", "scheduling", "parts"}:
            return _unwrap(inner, found)
        case {"result": inner, **rest} if not rest:
            return _unwrap(inner, found) if not _is_numeral(inner) else inner
        # OpenTelemetry GenAI messages.
        case [{"role": _, "parts": [{"type": "tool_call_response"} as part]}]:
            return _unwrap(part.get("response", part.get("result")), found)
        # Vercel's typed output.
        case {"type": "json" | "text" | "error-json" | "error-text" as kind, "value": inner, **rest} if not rest:
            found.failed |= kind.startswith("error")
            return _unwrap(inner, found)
        # MCP's CallToolResult and Strands' ToolResult, then their content blocks.
        case {"content": list(blocks)} if value.keys() <= _MCP_KEYS and all(map(_is_block, blocks)):
            found.failed |= bool(value.get("isError") or value.get("is_error") or value.get("status") == "error")
            structured = value.get("structuredContent") or value.get("structured_content")
            said = _unwrap(blocks, found)
            if structured is None or (structured := _unwrap(structured, found)) == said:
                return said
            return {"content": said, "structured": structured} if said and isinstance(said, str) else structured
        # Anthropic's blocks that can be cited.
        case {"type": "search_result", "source": source, "content": list(blocks)} if all(map(_is_block, blocks)):
            return {"source": source, "title": value.get("title"), "content": _joined(blocks)}
        case {"type": "document", "source": {"type": "text" | "content"} as source}:
            text = source.get("data", source.get("content"))
            text = _joined(text) if isinstance(text, list) else text
            about = {key: value[key] for key in ("title", "context") if value.get(key)}
            return about | {"content": text} if about else text
        # A tool's node in a Dify workflow.
        case {"text": str(text), "files": [], "json": list(items), **rest} if not rest:
            return _one([*items, _unwrap(text, found)] if text else items)
        case [_, *_] if all(map(_is_block, value)):
            return _one([_unwrap(_block(block), found) for block in value])
        case {"type": "text"} if _is_block(value):
            return _unwrap(_block(value), found)
    return value


def _joined(blocks: list[Any]) -> str:
    return "\n".join(str(block["text"]) for block in blocks if isinstance(block, dict) and "text" in block)


def _is_numeral(value: Any) -> bool:
    return isinstance(value, str) and value.strip().replace(".", "").isdigit()


def _is_block(value: Any) -> bool:
    match value:
        case {"type": "text" | "input_text" | "output_text", "text": str()}:
            return _BLOCK_KEYS.issuperset(value)
        case {"type": "resource", "resource": _} | {"type": "image" | "audio", "data": _} | {"type": "resource_link"}:
            return True
        case {"type": "search_result", "source": _, "content": list()} | {"type": "document", "source": dict()}:
            return True
    return isinstance(value, dict) and value.keys() in ({"text"}, {"json"})


def _block(block: dict[str, Any]) -> Any:
    content = next((block[key] for key in ("text", "json", "resource") if key in block), None)
    return {key: item for key, item in block.items() if key != "data"} if content is None else content


def _one(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def arguments(raw: str | None) -> Any:
    """By name where they have names; a positional one is `arg0`, `arg1`, ..."""
    value = None if raw is None else decode(raw).value
    match value:
        case {"input_str": text, "inputs": inputs}:  # Traceloop's LangChain callback
            return inputs or text
        case {"input_str": str(text)}:
            return decode(text).value
        case {"query": query, "tags": _, "metadata": _}:  # the same, for a retriever
            return {"query": query}
        case {"kwargs": dict(named), **rest} if rest.keys() <= {"args", "sanitize_inputs_outputs"}:
            positional: Any = rest.get("args") if isinstance(rest.get("args"), list) else []
            return {f"arg{i}": item for i, item in enumerate(positional)} | named
        case [{"role": _, "parts": [{"type": "tool_call", "arguments": inner}]}]:
            return decode(inner).value if isinstance(inner, str) else inner
    return value
