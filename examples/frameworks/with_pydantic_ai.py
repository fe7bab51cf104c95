"""Pydantic AI, with its own tracing. A typed answer comes back in its type."""

from pydantic import BaseModel
from pydantic_ai import Agent, InstrumentationSettings
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire


class Node(BaseModel):
    id: str
    url: str | None  # what no tool returned becomes None
    excerpt: str | None


class Edge(BaseModel):
    source: str
    target: str


class Graph(BaseModel):
    nodes: list[Node]
    edges: list[Edge]


Agent.instrument_all(InstrumentationSettings(tracer_provider=trace_to_groundwire(), include_content=True))

agent = Agent(f"openai-chat:{MODEL}", name="researcher", tools=[web_excerpt], output_type=Graph)

with groundwire.Session() as run:
    graph = run.reconcile(agent.run_sync(TASK).output)
print(graph.model_dump_json(indent=2))
