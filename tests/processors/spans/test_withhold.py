"""A withheld tool's output is in nothing that is stored or forwarded."""

import json

import msgspec
import pytest
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from openai import OpenAI
from openinference.instrumentation.langchain import LangChainInstrumentor
from openinference.instrumentation.openai import OpenAIInstrumentor
from pydantic_ai import Agent, InstrumentationSettings
from pydantic_ai.models.test import TestModel as EveryTool

from collector import otlp
from collector.config import load
from collector.ingest.chain import Chain
from collector.otlp import framing
from processors.spans.withhold import withhold
from support.spans import DATA, request, requests, span
from support.tracing import Recorder, completion, instrumented, scripted

SECRET = "pulse 131"
either_way = pytest.mark.parametrize("keep", ["true", "false"])


def chart() -> str:
    """A patient's chart."""
    return SECRET


def weather() -> str:
    """Today's weather."""
    return "drizzle"


def through(sent, keep="true", tools=("chart",), forward=False):
    """What is stored, and what is forwarded."""
    processors = load(env={"GROUNDWIRE_KEEP_PROMPTS": keep}).processors | {"withhold": withhold(tools, forward)}
    parts, _ = Chain(processors).read(sent, {})
    assert not any(part.damaged for part in parts)
    forwarded = [otlp.from_protobuf(framing.request(part.groups, None)) for part in parts]
    return msgspec.json.encode([(part.facts, part.heard) for part in parts]).decode(), str(forwarded)


def langgraph_run(*tools):
    model = ChatOpenAI(model="m", **scripted(completion(["chart", "weather"]), completion("She is well.")))
    create_agent(model, list(tools), name="nurse").invoke({"messages": [("user", "How is Ann?")]})


@either_way
def test_openais_prompts(keep):
    calls = completion(["chart", "weather"])["choices"][0]["message"]
    results = [{"role": "tool", "tool_call_id": f"c_{one.__name__}", "content": one()} for one in (chart, weather)]
    with instrumented(OpenAIInstrumentor()) as recorder:
        OpenAI(**scripted(completion("Fine."))).chat.completions.create(model="m", messages=[calls, *results])
    stored, forwarded = through(request(*recorder.spans), keep)
    assert (SECRET in stored + forwarded, "drizzle" in forwarded, "drizzle" in stored) == (False, True, keep == "true")


@either_way
@pytest.mark.parametrize("forward", [False, True])
def test_langgraphs_state(keep, forward):
    with instrumented(LangChainInstrumentor()) as recorder:
        langgraph_run(chart, weather)
    stored, forwarded = through(request(*recorder.spans), keep, forward=forward)
    assert (SECRET in stored, SECRET in forwarded) == (False, forward)
    assert "drizzle" in stored and "drizzle" in forwarded and "She is well." in stored


@pytest.mark.parametrize("replicas", [False, True])
def test_an_exception_on_every_span_that_it_passed(replicas):
    def chart() -> str:
        """A patient's chart."""
        raise ValueError(SECRET)

    with instrumented(LangChainInstrumentor()) as recorder, pytest.raises(ValueError, match=SECRET):
        langgraph_run(chart, weather)
    assert sum(SECRET in one.status.message for one in recorder.spans) >= 3
    batches = [[one] for one in recorder.spans] if replicas else [recorder.spans]
    assert SECRET not in str([through(request(*batch)) for batch in batches])


def test_another_failure_keeps_its_message():
    stored, forwarded = through(request(span("render", None, "CHAIN", error="out of paper")))
    assert "out of paper" in stored and "out of paper" in forwarded


@either_way
def test_pydantic_ais_messages(keep):
    recorder, agent = Recorder(), Agent(EveryTool(custom_output_text="Fine."), tools=[chart, weather])
    agent.instrument = InstrumentationSettings(tracer_provider=recorder.provider)
    agent.run_sync("How is Ann?")
    stored, forwarded = through(request(*recorder.spans), keep)
    assert (SECRET in stored + forwarded, "drizzle" in stored, "drizzle" in forwarded) == (False, True, True)


@pytest.mark.parametrize(
    "state",
    [
        json.dumps({"messages": [{"type": "tool", "content": f"{SECRET}, and more"}]})[:-10],
        f"Command(update={{'messages': [ToolMessage(content='{SECRET}', name='chart', tool_call_id='1')]}})",
        json.dumps({"state": json.dumps([{"type": "tool_result", "tool_use_id": "1", "content": SECRET}])}),
        json.dumps({"parts": [{"function_response": {"name": "chart", "response": {"result": SECRET}}}]}),
    ],
    ids=["cut", "a repr", "JSON in a string", "Gemini"],
)
def test_other_forms_of_state(state):
    assert SECRET not in str(through(request(span("node", None, "AGENT", {"output.value": state}))))


def test_a_tool_that_is_not_withheld_keeps_its_output_in_every_recording():
    for path in sorted(DATA.glob("recordings/*.gz")):
        for sent in requests(path):
            plain, _ = Chain(load(env={}).processors).read(sent, {})
            parts, _ = Chain(load(env={}).processors | {"withhold": withhold(["chart"])}).read(sent, {})
            outputs = [[f.output for part in found for f in part.facts if f.kind == "tool"] for found in (plain, parts)]
            assert outputs[0] == outputs[1], path.name
