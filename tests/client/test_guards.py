import asyncio

import pytest
import smolagents
from langchain.agents import create_agent
from langchain_core.tools import BaseTool, StructuredTool
from langchain_openai import ChatOpenAI
from opentelemetry.sdk.trace import TracerProvider

import groundwire
from processors.metrics import samples
from support.servers import free_port
from support.spans import tool, traces
from support.tracing import completion, scripted

WORKFLOW = {"agents": {"clerk": {"tools": "look*"}}}


def opened(url, workflow=WORKFLOW):
    return groundwire.Session(url=url, tracer_provider=TracerProvider(), workflow=workflow)


def runs_of(call):
    """How many of seven calls a breaker lets through."""
    for count in range(7):
        try:
            call()
        except groundwire.ToolRefused:
            return count
    return 7


@pytest.mark.parametrize(
    ("result", "is_fault"),
    [
        ({"error": "upstream is down"}, True),
        ({"error": "Traceback: " + "deep " * 900}, True),
        ("Error: connection refused", True),
        ({"found": False}, False),
        ({"error": None, "rows": [1]}, False),
        ({"status": "failed", "payment_id": "p1", "amount": 40}, False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_result_that_is_an_error_opens_the_breaker(sidecar, session, result, is_fault):
    def look():
        return result

    look.__name__ = f"look_{session}"
    assert runs_of(opened(sidecar.url).guard("clerk", look)) == (5 if is_fault else 7)
    [trace] = traces([tool("look", result)])
    assert samples.of_trace(trace, (), final=True).outcomes == [("tool", "look", is_fault)]


def test_a_result_that_is_no_json_comes_back_untouched(sidecar):
    def look():
        return {"rows": (n for n in range(3)), (1, 2): object()}

    assert list(opened(sidecar.url).guard("clerk", look)()["rows"]) == [0, 1, 2]


def down(city: str = "") -> dict:
    """Looks a city up."""
    return {"error": "upstream is down"}


async def async_down(city: str = "") -> dict:
    """Looks a city up."""
    return down()


class Subclassed(BaseTool):
    description: str = "Looks a city up."

    def _run(self, city: str = ""):
        return down()


@pytest.mark.parametrize(
    "make",
    [
        lambda name: StructuredTool.from_function(down, name=name),
        lambda name: StructuredTool.from_function(coroutine=async_down, name=name),
        lambda name: Subclassed(name=name),
    ],
    ids=["function", "coroutine", "subclass"],
)
def test_a_langchain_tool_stays_one(sidecar, session, make):
    run, original = opened(sidecar.url), make(f"look_{session}")
    guarded = run.guard("clerk", original)
    assert (type(guarded), guarded.name, guarded.args) == (type(original), original.name, original.args)
    assert runs_of(lambda: asyncio.run(guarded.ainvoke({"city": "Oslo"}))) == 5
    assert asyncio.run(original.ainvoke({})) == down()


def test_an_agent_cannot_run_a_guarded_tool_that_is_off_its_list(sidecar):
    guarded = opened(sidecar.url).guard("clerk", StructuredTool.from_function(down))
    agent = create_agent(ChatOpenAI(model="m", **scripted(completion(["down"]))), [guarded])
    with pytest.raises(groundwire.ToolRefused, match="may not use down"):
        agent.invoke({"messages": [("user", "Go.")]})


def test_a_smolagents_tool_stays_one(sidecar):
    class Pay(smolagents.Tool):
        name, description, inputs, output_type = "pay", "Pays.", {}, "string"

        def forward(self):
            return "paid"

    guarded = opened(sidecar.url).guard("clerk", Pay())
    assert (isinstance(guarded, Pay), runs_of(guarded)) == (True, 0)


def test_the_list_holds_while_the_sidecar_is_away(start):
    def look():
        return "seen"

    def pay():
        pytest.fail("it ran")

    sidecar, nowhere = start.sidecar(), f"http://127.0.0.1:{free_port()}"
    guarded_before = opened(sidecar.url).guard("clerk", pay)
    sidecar.stop()
    run = opened(nowhere)
    assert (runs_of(guarded_before), runs_of(run.guard("clerk", pay)), run.guard("clerk", look)()) == (0, 0, "seen")
    with pytest.raises(groundwire.GroundwireError, match="cannot reach"):
        opened(nowhere, "kept-in-the-config").guard("clerk", pay)
