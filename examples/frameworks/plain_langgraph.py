"""A LangGraph agent that knows nothing of tracing or of Groundwire. Run it under `opentelemetry-instrument`."""

from langchain.agents import create_agent
from research import MODEL, web_excerpt

agent = create_agent(f"openai:{MODEL}", tools=[web_excerpt], name="researcher")
state = agent.invoke({"messages": [{"role": "user", "content": "Since when has the barrage made power?"}]})
print(state["messages"][-1].text)
