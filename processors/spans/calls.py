"""Which spans are tool calls, and what their tools are called."""

from __future__ import annotations

import re

from groundwire.plugin import Facts
from processors.spans.trace import Trace

REDACTED = "__REDACTED__"
"""What OpenInference records in place of a hidden value."""
PROMPT, PROVIDER = "groundwire.prompt", "groundwire.provider"
"""The scopes of what is known only from a message: in a prompt, or from a tool that the model's provider ran."""
CHAT = "groundwire.chat"
"""The name of the span that stands for a chat which came with no tracer."""
FINAL_ANSWER = re.compile(
    r"(?:submit_|give_)?final_(?:answer|result|output|response)(?:_\w+)?|submit_answer|set_model_response"
)
_BOOKKEEPING = ("(merged tools)", "(merged)")


def is_call(trace: Trace, span: Facts) -> bool:
    if span.kind == "mcp":  # the transport of a call that is observed above it, unless it stands alone or says more
        return span.output is not None or not any(above.kind in ("tool", "mcp") for above in trace.ancestors(span))
    return span.kind in ("tool", "retriever") and span.tool not in _BOOKKEEPING


def tool_name(call: Facts) -> str:
    return call.tool or re.sub(r"^(?:execute_tool|.*tools/call) ", "", call.name)
