"""The OpenAI Agents SDK, traced by openinference-instrumentation-openai-agents in place of OpenAI's own exporter."""

import json

from agents import Agent, Runner, function_tool, set_default_openai_api
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire

OpenAIAgentsInstrumentor().instrument(tracer_provider=trace_to_groundwire(), exclusive_processor=True)

set_default_openai_api("chat_completions")  # which any OpenAI-compatible server has
agent = Agent(name="researcher", model=MODEL, tools=[function_tool(web_excerpt)])

with groundwire.Session() as run:
    graph = run.reconcile(json.loads(Runner.run_sync(agent, TASK).final_output))
print(json.dumps(graph, indent=2))
