"""LangGraph's prebuilt agent with a name, traced by OpenInference."""

import story
from langchain_openai import ChatOpenAI
from langgraph.prebuilt import create_react_agent
from openinference.instrumentation.langchain import LangChainInstrumentor

story.export_spans()
LangChainInstrumentor().instrument()
agent = create_react_agent(ChatOpenAI(model=story.GPT), [story.count_pods], prompt=story.SYSTEM, name="ops")
print(agent.invoke({"messages": [{"role": "user", "content": story.QUESTION}]})["messages"][-1].content)
