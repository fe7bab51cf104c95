import json

import pytest

from collector.recordings.reader import Recording
from groundwire._wire import ReconcileRequest
from processors.evidence.view import Evidence
from processors.profiles import Profile
from processors.reconcile import reconcile
from processors.spans import usage
from support.spans import CHAIN, DATA, PAGE, observations, span, tool, traces

NAMES = sorted(path.name.removesuffix(".truth.json") for path in DATA.glob("recordings/*.truth.json"))
WITHHELD = ["smolagents_truncated", "smolagents_redacted", "google_adk_native"]


def recorded(name):
    truth = json.loads((DATA / f"recordings/{name}.truth.json").read_bytes())
    return Recording(DATA / f"recordings/{name}.otlp.jsonl.gz", CHAIN), truth


def judged(recording, truth):
    asked = ReconcileRequest(session_id="s", graph=truth["final_answer"])
    return reconcile(asked, recording.traces(), Profile(), True, "flushed")


@pytest.mark.parametrize("name", NAMES)
def test_session_and_tokens_by_agent(name):
    recording, truth = recorded(name)
    by_agent = {
        agent.replace("CodeAgent", "coordinator"): t for agent, t in usage.tokens(recording.traces())[1].items()
    }
    assert {a: (t.prompt, t.completion) for a, t in by_agent.items()} == {
        a: (t["prompt"], t["completion"]) for a, t in truth["tokens_by_agent"].items()
    }
    if truth["session_id"] and "mcp" not in name:  # whose session never reaches a span
        assert truth["session_id"] in recording.sessions


@pytest.mark.parametrize("name", [name for name in NAMES if name not in WITHHELD and "concurrent" not in name])
def test_standings_agents_and_the_corrected_graph(name):
    recording, truth = recorded(name)
    seen = {one.span.span_id: one for one in Evidence(recording.traces(), Profile(), complete=True).observations}
    for call in truth["tool_calls"]:
        got = seen[call["span_id"]]
        assert got.standing == ("evidence" if call["outcome"] == "ok" else "failed"), call["tool"]
        assert got.agent.replace("CodeAgent", "coordinator") == call["agent"]
    voices = [seen[one["span_id"]].standing for one in truth["model_written_spans"] if one["tool"] != "echo"]
    assert set(voices) <= {"model_written", "computed"}
    assert not any(one["span_id"] in seen for one in truth["other_tool_spans"])

    page = next(call for call in truth["tool_calls"] if call["tool"] == "web_excerpt" and call["outcome"] == "ok")
    assert seen[page["span_id"]].result == page["result"]
    headline = "verified" if any("headline" in call["tool"] for call in truth["tool_calls"]) else "unsupported"
    found = judged(recording, truth)
    assert [finding.status for finding in found.findings] == ["editorial", "repaired", headline] + ["unsupported"] * 3
    assert all(found.graph["nodes"][1][key] == page["result"][key] for key in ("url", "excerpt", "external_id"))


@pytest.mark.parametrize("name", WITHHELD)
def test_withheld_output_damages_nothing(name):
    recording, truth = recorded(name)
    found = judged(recording, truth)
    assert (found.outcome, found.graph["nodes"][:3]) == ("inconclusive", truth["final_answer"]["nodes"][:3])


def gen_ai(operation, parent=None, **values):
    return span(operation, parent, values={"gen_ai.operation.name": operation, **values})


def test_a_structured_value_is_read_like_a_string():
    call = gen_ai("execute_tool", **{"gen_ai.tool.name": "fetch"})
    fields = call.attributes.add(key="gen_ai.tool.call.result").value.kvlist_value.values
    for key, value in PAGE.items():
        fields.add(key=key).value.string_value = value
    assert [(seen.tool, seen.result) for seen in observations([call])] == [("fetch", PAGE)]


def test_messages_in_the_details_event():
    call = gen_ai("execute_tool", **{"gen_ai.tool.name": "fetch"})
    parts = {
        "input": {"type": "tool_call", "arguments": {"n": 1}},
        "output": {"type": "tool_call_response", "response": [{"json": PAGE}]},
    }
    for side, part in parts.items():
        event = call.events.add(name="gen_ai.client.inference.operation.details")
        event.attributes.add(key=f"gen_ai.{side}.messages").value.string_value = json.dumps(
            [{"role": "tool", "parts": [part]}]
        )
    assert [(seen.arguments, seen.result) for seen in observations([call])] == [({"n": 1}, PAGE)]


@pytest.mark.parametrize(
    "beneath",
    [
        {"gen_ai.operation.name": "embeddings", "gen_ai.usage.input_tokens": 5},
        {"gen_ai.request.model": "text-embedding-3-small"},
        {"mcp.method.name": "tools/call", "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "web_excerpt"},
        {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "web_excerpt"},
        {"gen_ai.operation.name": "retrieval"},
    ],
    ids=str,
)
def test_what_runs_beneath_a_tool_leaves_it_evidence_and_hides_nothing(beneath):
    call = tool()
    inner = span("inner", call, values=beneath)
    assert {seen.standing for seen in observations([call, inner])} == {"evidence"}


def test_a_traceloop_decorator():
    values = {
        "span.kind": "tool",
        "entity.name": "fetch",
        "entity.input": '{"args": [1], "kwargs": {}}',
        "entity.output": json.dumps(PAGE),
    }
    [seen] = observations([span(values={f"traceloop.{key}": value for key, value in values.items()})])
    assert (seen.tool, seen.arguments, seen.result) == ("fetch", {"arg0": 1}, PAGE)


@pytest.mark.parametrize(("operation", "prompt"), [("converse", 9), ("embeddings", 0), ("invoke_workflow", 0)])
def test_an_operation_of_another_name_is_a_model_call_if_it_has_a_model_and_tokens(operation, prompt):
    call = gen_ai(operation, **{"gen_ai.request.model": "m", "gen_ai.usage.input_tokens": 9})
    assert usage.tokens(traces([call]))[0].prompt == prompt
