"""Claude Code's own spans: https://code.claude.com/docs/en/monitoring-usage. The `gen_ai` processor reads them."""

from __future__ import annotations

import json
import re

from groundwire.plugin import Attributes, Facts, Span
from processors.spans import pictures
from processors.spans.calls import REDACTED
from processors.spans.dialects.table import Table

STAGES = ("claude_code.tool.execution", "claude_code.tool.blocked_on_user")
"""The children of a tool's span. A failure or a refusal shows only on these."""
NAMES = frozenset(("claude_code.tool", "claude_code.llm_request", *STAGES))

TABLE = Table(
    tool=("tool_name", "gen_ai.tool.name"),
    call_id=("tool_use_id", "gen_ai.tool.call.id"),
    model=("model", "gen_ai.request.model"),
    reply=("response.model_output",),
    prompt_tokens=("input_tokens", "gen_ai.usage.input_tokens"),
    completion_tokens=("output_tokens", "gen_ai.usage.output_tokens"),
)

_ARGUMENTS = ("full_command", "file_path", "skill_name", "subagent_type")
_PLACEHOLDER = re.compile(r"^\[(?:image|document)\]$", re.MULTILINE)


def read(span: Span, facts: Facts) -> None:
    attributes = span.attributes
    if facts.name == "claude_code.tool":
        TABLE.read("tool", span, facts)
        _read_call(attributes, span.event("tool.output") or Attributes(()), facts)
    elif facts.name == "claude_code.llm_request":
        TABLE.read("model", span, facts)
        facts.calls_tools |= attributes.text("response.has_tool_call") == "true"
    elif attributes.text("decision") == "reject":
        facts.error = "permission was denied"
    elif attributes.text("success") == "false":
        facts.error = attributes.text("error") or facts.error or ""


def _read_call(attributes: Attributes, event: Attributes, facts: Facts) -> None:
    """The event's `content` is a result only for Read. For Write it is the model's own text, as is Edit's `diff`."""
    key = "content" if facts.tool == "Read" else "output"
    asked = {name: attributes.text(name) for name in _ARGUMENTS if name in attributes}
    asked |= {name: event.text(name) for name in ("file_path", "content", "diff") if name in event and name != key}
    if command := asked.pop("full_command", None) or event.text("bash_command"):
        asked["command"] = command
    facts.input = facts.input or (json.dumps(asked, ensure_ascii=False) if asked else REDACTED)
    if facts.output is None and (output := event.text(key)) is not None:
        is_cut = event.text(f"{key}_truncated") == "true"
        facts.output = _PLACEHOLDER.sub(pictures.MARK, output) + " [truncated]" * is_cut
