"""A web search that OpenAI runs, traced by OpenInference."""

import story
from openai import OpenAI
from openinference.instrumentation.openai import OpenAIInstrumentor

story.export_spans()
OpenAIInstrumentor().instrument()
reply = OpenAI().responses.create(
    model=story.GPT,
    instructions=story.SYSTEM,
    input=story.SEARCH_QUESTION,
    tools=[{"type": "web_search"}],
    include=["web_search_call.action.sources"],
)
print(reply.output_text)
