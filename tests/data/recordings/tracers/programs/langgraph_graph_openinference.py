"""A StateGraph with the nodes "agent" and "tools", traced by OpenInference."""

import story
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from openinference.instrumentation.langchain import LangChainInstrumentor

story.export_spans()
LangChainInstrumentor().instrument()
model = ChatOpenAI(model=story.GPT).bind_tools([story.count_pods])


def call_model(state: MessagesState):
    return {"messages": [model.invoke([{"role": "system", "content": story.SYSTEM}, *state["messages"]])]}


graph = StateGraph(MessagesState)
graph.add_node("agent", call_model)
graph.add_node("tools", ToolNode([story.count_pods]))
graph.add_edge(START, "agent")
graph.add_conditional_edges("agent", tools_condition)
graph.add_edge("tools", "agent")
agent = graph.compile(name="ops")
print(agent.invoke({"messages": [{"role": "user", "content": story.QUESTION}]})["messages"][-1].content)
