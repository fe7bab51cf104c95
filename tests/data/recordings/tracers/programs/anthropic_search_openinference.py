"""A web search that Anthropic runs, traced by OpenInference."""

import story
from anthropic import Anthropic
from openinference.instrumentation.anthropic import AnthropicInstrumentor

story.export_spans()
AnthropicInstrumentor().instrument()
reply = Anthropic().messages.create(
    model=story.CLAUDE,
    max_tokens=256,
    system=story.SYSTEM,
    messages=[{"role": "user", "content": story.SEARCH_QUESTION}],
    tools=[{"type": "web_search_20250305", "name": "web_search"}],
)
print("".join(block.text for block in reply.content if block.type == "text"))
