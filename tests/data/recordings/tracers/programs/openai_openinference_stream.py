"""A bare, streamed chat-completions loop, traced by OpenInference."""

import story
from openai import OpenAI
from openinference.instrumentation.openai import OpenAIInstrumentor

story.export_spans()
OpenAIInstrumentor().instrument()
print(story.chat_loop(OpenAI(), stream=True))
