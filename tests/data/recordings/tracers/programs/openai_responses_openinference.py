"""A bare Responses loop, traced by OpenInference."""

import story
from openai import OpenAI
from openinference.instrumentation.openai import OpenAIInstrumentor

story.export_spans()
OpenAIInstrumentor().instrument()
print(story.responses_loop(OpenAI()))
