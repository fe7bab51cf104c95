"""A Pydantic AI agent, traced by Logfire with its default scrubbing, in a span that names a session."""

import logfire
import story
from pydantic_ai import Agent

logfire.configure(send_to_logfire=False)
logfire.instrument_pydantic_ai()
agent = Agent(f"openai-chat:{story.GPT}", name="ops", instructions=story.SYSTEM, tools=[story.count_pods])
with logfire.span("request", **{"session.id": "run-1"}):
    print(agent.run_sync(story.QUESTION).output)
