"""The Vercel AI SDK up to version 6: https://ai-sdk.dev/docs/ai-sdk-core/telemetry. Version 7 speaks GenAI."""

from __future__ import annotations

from groundwire.plugin import Facts, Kind, Processor, Span
from processors.spans.dialects.table import Table

KINDS: dict[str, Kind] = {
    "toolCall": "tool",
    **dict.fromkeys(("doGenerate", "doStream"), "model"),
    **dict.fromkeys(("generateText", "streamText", "generateObject", "streamObject"), "agent"),
}

TABLE = Table(
    tool=("ai.toolCall.name",),
    call_id=("ai.toolCall.id",),
    arguments=("ai.toolCall.args", "ai.toolCall.input"),
    result=("ai.toolCall.result", "ai.toolCall.output"),
    agent=("ai.telemetry.functionId",),
    task=("ai.prompt",),
    answer=("ai.response.text", "ai.response.object"),
    model=("ai.response.model", "ai.model.id"),
    prompt=("ai.prompt.messages",),
    reply=("ai.response.text", "ai.response.object"),
    prompt_tokens=("ai.usage.inputTokens", "ai.usage.promptTokens"),
    completion_tokens=("ai.usage.outputTokens", "ai.usage.completionTokens"),
)


def vercel() -> Processor:
    return _read


def _read(span: Span, facts: Facts) -> None:
    if (operation := span.attributes.text("ai.operationId")) and (kind := KINDS.get(operation.rpartition(".")[2])):
        TABLE.read(kind, span, facts)
