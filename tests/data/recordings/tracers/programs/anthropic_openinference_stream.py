"""A bare, streamed Messages loop, traced by OpenInference."""

import story
from anthropic import Anthropic
from openinference.instrumentation.anthropic import AnthropicInstrumentor

story.export_spans()
AnthropicInstrumentor().instrument()
print(story.anthropic_loop(Anthropic(), stream=True))
