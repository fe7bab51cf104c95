"""Google's Agent Development Kit, with its own tracing."""

import asyncio
import json
import os

from google.adk.agents import Agent
from google.adk.integrations.openai import OpenAILlm
from google.adk.runners import InMemoryRunner
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire

os.environ.setdefault("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "SPAN_ONLY")
trace_to_groundwire()

agent = Agent(name="researcher", model=OpenAILlm(model=MODEL), tools=[web_excerpt])


async def main() -> None:
    async with groundwire.Session() as run:
        events = await InMemoryRunner(agent).run_debug(TASK, quiet=True)
        graph = await run.areconcile(json.loads(events[-1].content.parts[0].text))
    print(json.dumps(graph, indent=2))


asyncio.run(main())
