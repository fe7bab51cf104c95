"""Pydantic AI's output validator gives the model one more try, with what was false in its answer."""

from pydantic_ai import Agent, InstrumentationSettings, ModelRetry, RunContext
from research import MODEL, TASK, web_excerpt
from tracing import trace_to_groundwire

import groundwire

Agent.instrument_all(InstrumentationSettings(tracer_provider=trace_to_groundwire(), include_content=True))

agent = Agent(f"openai-chat:{MODEL}", name="researcher", tools=[web_excerpt], deps_type=groundwire.Session)


@agent.output_validator
async def grounded(context: RunContext[groundwire.Session], answer: str) -> str:
    corrected = await context.deps.areconcile(answer)
    if context.deps.verdict.feedback and not context.retry:
        raise ModelRetry(context.deps.verdict.feedback)
    return corrected


with groundwire.Session() as run:
    print(agent.run_sync(TASK, deps=run).output)
