"""A bare Messages loop, traced by OpenLLMetry."""

import story
from anthropic import Anthropic
from opentelemetry.instrumentation.anthropic import AnthropicInstrumentor

story.export_spans()
AnthropicInstrumentor().instrument()
print(story.anthropic_loop(Anthropic()))
