"""Strands Agents, with its own tracing."""

import json

from research import MODEL, TASK, web_excerpt
from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.telemetry import StrandsTelemetry

import groundwire

StrandsTelemetry().setup_otlp_exporter()

agent = Agent(OpenAIModel(model_id=MODEL), name="researcher", tools=[tool(web_excerpt)], callback_handler=None)

with groundwire.Session() as run:
    graph = run.reconcile(json.loads(str(agent(TASK))))
print(json.dumps(graph, indent=2))
