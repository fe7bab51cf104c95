"""LlamaIndex, traced by openinference-instrumentation-llama-index."""

import asyncio
import json
import os

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai_like import OpenAILike
from openinference.instrumentation.llama_index import LlamaIndexInstrumentor
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire

LlamaIndexInstrumentor().instrument(tracer_provider=trace_to_groundwire())

llm = OpenAILike(model=MODEL, api_base=os.getenv("OPENAI_BASE_URL"), is_chat_model=True, is_function_calling_model=True)
agent = FunctionAgent(name="researcher", llm=llm, tools=[web_excerpt])


async def main() -> None:
    async with groundwire.Session() as run:
        graph = await run.areconcile(json.loads(str(await agent.run(TASK))))
    print(json.dumps(graph, indent=2))


asyncio.run(main())
