"""smolagents, traced by openinference-instrumentation-smolagents."""

import json

from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from research import MODEL, TASK, web_excerpt
from smolagents import LogLevel, OpenAIModel, ToolCallingAgent, tool
from tracing import trace_to_groundwire

import groundwire

SmolagentsInstrumentor().instrument(tracer_provider=trace_to_groundwire())

agent = ToolCallingAgent([tool(web_excerpt)], OpenAIModel(MODEL), name="researcher", verbosity_level=LogLevel.OFF)

with groundwire.Session() as run:
    answer = agent.run(TASK)
    graph = run.reconcile(answer if isinstance(answer, dict) else json.loads(str(answer)))
print(json.dumps(graph, indent=2))
