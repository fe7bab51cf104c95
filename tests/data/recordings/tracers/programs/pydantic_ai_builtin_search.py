"""A Pydantic AI agent whose web search OpenAI runs, traced by Pydantic AI itself."""

import story
from pydantic_ai import Agent, WebSearchTool
from pydantic_ai.capabilities import NativeTool

story.export_spans()
Agent.instrument_all()
agent = Agent(
    f"openai-responses:{story.GPT}",
    name="ops",
    instructions=story.SYSTEM,
    capabilities=[NativeTool(WebSearchTool())],
    model_settings={"openai_include_web_search_sources": True},
)
print(agent.run_sync(story.SEARCH_QUESTION).output)
