"""What to change so that a tool call can back an answer.

A tracer is known by the beginning of its instrumentation scope. Each setting is spelled as that tracer reads it.
"""

from __future__ import annotations

import json
import re

from processors.evidence.authorship import is_control
from processors.evidence.observations import Observation

NO_TOOL_SPAN = (
    "The run has no tool span, and its prompts are not recorded whole, so nothing can be checked. Have the tracer record "
    "the content of messages, and raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`, which a long conversation outgrows. "
    "Or trace the agent framework itself, before the agent is built. If tools run in other "
    "threads, open `groundwire.Session(whole_process=True)`. Give a tool that no framework runs a span of its own, with "
    "`gen_ai.operation.name=execute_tool`, `gen_ai.tool.name` and `gen_ai.tool.call.result`."
)

UNWATCHED = {
    "no_answer": "A run was not watched, as its answer is not recorded. Have the tracer record the content of replies.",
    "not_sampled": "A run was not watched, as `watch.sample` left it out.",
    "behind": "A run was not watched, as it had waited longer than `watch.max_lag`.",
    "failed": "A run could not be watched. The sidecar's log has the reason.",
}

_CUT = (
    "Unset `OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT` and `OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT`, and any length in the tracer "
    "provider's span limits. If none is set, the tool or a collector on the way cut it."
)
_BY_GAP = {
    "cut": _CUT,
    "maybe_cut": f"If it is whole, have the tool return JSON, whose end shows. Otherwise: {_CUT}",
    "picture": "No setting helps. To have claims about it checked, have the tool return its text instead.",
    "dropped": (
        "Raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`, which is 128 by default: a retriever's span needs up to four attributes "
        "for each document."
    ),
    "no_content": (
        "Have the tracer record each document's text, as `retrieval.documents.N.document.content` or as `content` in "
        "`gen_ai.retrieval.documents`, or trace the tool that returns the documents."
    ),
    "provider": "No setting helps. To have figures and quotes checked too, give the model a search tool that you run.",
    "hidden_arguments": "Set `OPENINFERENCE_HIDE_INPUTS=false`, or your tracer's setting for recording tool arguments.",
}
_SCRUBBED = (
    "Logfire scrubbed it: keep the value with `logfire.configure(scrubbing=logfire.ScrubbingOptions(callback=...))`."
)
_OPENINFERENCE = (
    "Set `OPENINFERENCE_HIDE_OUTPUTS=false`, and pass no `TraceConfig(hide_outputs=True)` to the instrumentor."
)
_DOCUMENTS = "Set `OPENINFERENCE_HIDE_RETRIEVAL_DOCUMENTS=false` and `OPENINFERENCE_HIDE_OUTPUTS=false`."
_SPAN_CONTENT = "`OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY`"
_OTHER = (
    "Have the tracer record the result on the tool's span, as `gen_ai.tool.call.result` or `output.value`. Tracers that "
    f"follow the GenAI conventions do with `OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental` and {_SPAN_CONTENT}."
)

# For output that is redacted or not recorded. The first scope that fits counts.
WITHHELD = {
    "openinference.instrumentation.openai_agents": (
        "Set `OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA=true` and `OPENINFERENCE_HIDE_OUTPUTS=false`, and pass no "
        "`RunConfig(trace_include_sensitive_data=False)`."
    ),
    "openinference": _OPENINFERENCE,
    "gcp.vertex.agent": (
        f"Set {_SPAN_CONTENT} (`true` records no result on spans). With `ADK_TELEMETRY_SCHEMA_VERSION_OPT_IN=1`, set "
        "`ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS=true` instead."
    ),
    "com.anthropic.claude_code": (
        "Set `OTEL_LOG_TOOL_CONTENT=1` and `OTEL_LOG_TOOL_DETAILS=1`. Claude Code records no output of Grep or Glob."
    ),
    "pydantic-ai": "Instrument the agent with `InstrumentationSettings(include_content=True)`.",
    "strands": (
        "In `OTEL_SEMCONV_STABILITY_OPT_IN`, remove `gen_ai_unredacted_attributes=`, or add "
        "`gen_ai.output.messages;gen_ai.tool.call.*` to its list."
    ),
    "opentelemetry.instrumentation.langchain": "Set `TRACELOOP_TRACE_CONTENT=true`.",
    "traceloop": "Set `TRACELOOP_TRACE_CONTENT=true`.",
    "ai": "Pass `experimental_telemetry: { isEnabled: true, recordOutputs: true }` to the call.",
    "gen_ai": "Pass `telemetry: { recordOutputs: true }` to the call.",
    "mcp-python-sdk": "The MCP SDK's spans hold no result. Trace the agent framework that calls the tool too.",
}


def remedy(seen: Observation) -> str | None:
    """None where nothing is amiss, or no setting helps: a call that failed has nothing to back an answer with."""
    match seen.standing:
        case "unreadable":
            return _BY_GAP.get(seen.rule) or _withheld(seen)
        case "excluded" if seen.rule != "config":
            return "Add the tool to its agent's `tools` in the session's workflow."
        case "excluded":
            return (
                f"To count it, remove `trust: false` from the entry that matches `{_key(seen.tool)}` under "
                "`extensions.reconcile.tools`, or under the profile's `tools`."
            )
        # Vouching for these would let an answer back itself.
        case "model_written" if not is_control(seen.tool):
            return (
                f"Only if it returns data and not a model's words: add `{_key(seen.tool)}: {{trust: true}}` under "
                "`extensions.reconcile.tools` in the config."
            )
    return None


def _withheld(seen: Observation) -> str:
    if "[Scrubbed due to" in (seen.span.output or ""):
        return _SCRUBBED
    scope = f"{seen.span.scope}."
    if seen.span.kind == "retriever" and scope.startswith("openinference."):
        return _DOCUMENTS
    return next((setting for name, setting in WITHHELD.items() if scope.startswith(f"{name}.")), _OTHER)


def _key(tool: str) -> str:
    """As a key in YAML."""
    return tool if re.fullmatch(r"[A-Za-z_][\w.-]*", tool) else json.dumps(tool, ensure_ascii=False)
