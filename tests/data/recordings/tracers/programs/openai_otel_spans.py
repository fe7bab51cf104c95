"""A bare chat-completions loop, traced by OpenTelemetry's own instrumentor, with content on spans."""

import os

import story
from openai import OpenAI
from opentelemetry.instrumentation.openai_v2 import OpenAIInstrumentor

os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_latest_experimental"
os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "span_only"
story.export_spans()
OpenAIInstrumentor().instrument()
print(story.chat_loop(OpenAI()))
