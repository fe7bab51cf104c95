"""A bare chat-completions loop, traced by OpenLLMetry."""

import story
from openai import OpenAI
from opentelemetry.instrumentation.openai import OpenAIInstrumentor

story.export_spans()
OpenAIInstrumentor().instrument()
print(story.chat_loop(OpenAI()))
