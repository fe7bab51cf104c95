"""Tools on an MCP server. The agent's tracer records their results, so the server needs no tracing."""

import asyncio
import json
import sys
from pathlib import Path

from agents import Agent, Runner, set_default_openai_api
from agents.mcp import MCPServerStdio
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor
from research import MODEL, TASK
from tracing import trace_to_groundwire

import groundwire

OpenAIAgentsInstrumentor().instrument(tracer_provider=trace_to_groundwire(), exclusive_processor=True)

set_default_openai_api("chat_completions")  # which any OpenAI-compatible server has
command = {"command": sys.executable, "args": [str(Path(__file__).with_name("mcp_server.py"))]}


async def main() -> None:
    async with MCPServerStdio(command, client_session_timeout_seconds=60) as server, groundwire.Session() as run:
        result = await Runner.run(Agent(name="researcher", model=MODEL, mcp_servers=[server]), TASK)
        graph = await run.areconcile(json.loads(result.final_output))
    print(json.dumps(graph, indent=2))


asyncio.run(main())
