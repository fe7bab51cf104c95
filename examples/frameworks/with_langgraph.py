"""LangChain and LangGraph, traced by openinference-instrumentation-langchain."""

import json

from langchain.agents import create_agent
from openinference.instrumentation.langchain import LangChainInstrumentor
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire

LangChainInstrumentor().instrument(tracer_provider=trace_to_groundwire())

agent = create_agent(f"openai:{MODEL}", [web_excerpt], name="researcher")

with groundwire.Session() as run:
    state = agent.invoke({"messages": [{"role": "user", "content": TASK}]})
    graph = run.reconcile(json.loads(state["messages"][-1].text))
print(json.dumps(graph, indent=2))
