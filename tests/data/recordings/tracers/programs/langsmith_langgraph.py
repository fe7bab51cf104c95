"""A LangChain agent, which runs on LangGraph, exported by LangSmith as OpenTelemetry only."""

import os

import story
from langchain.agents import create_agent
from langchain_core.tracers.langchain import wait_for_all_tracers
from langchain_openai import ChatOpenAI

os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_OTEL_ENABLED="true", LANGSMITH_OTEL_ONLY="true")
story.export_spans()
agent = create_agent(ChatOpenAI(model=story.GPT), [story.count_pods], system_prompt=story.SYSTEM, name="ops")
print(agent.invoke({"messages": [{"role": "user", "content": story.QUESTION}]})["messages"][-1].content)
wait_for_all_tracers()
