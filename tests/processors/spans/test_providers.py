"""What providers' requests and replies hold besides plain messages."""

import base64
import json

import pytest
from openai import OpenAI
from openinference.instrumentation.openai import OpenAIInstrumentor
from pydantic_ai import Agent, BinaryContent, InstrumentationSettings
from pydantic_ai.models.test import TestModel as EveryTool

from processors.evidence.catalog import IndexedTrace
from processors.profiles import Profile
from processors.reconcile.watching import answer_of
from processors.spans import pictures
from support.spans import agent, answered, chat, exchange, observations, span, tool, traces
from support.tracing import PNG, Recorder, completion, instrumented, scripted

CLOCK = tool("clock", {"zone": "UTC"})
ASKED = {"role": "user", "content": "How many pods run in KX-4471?"}


def said(text, **more):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": content} | more


def responses(*calls):
    """The spans of calls of OpenAI's Responses API. Each is its arguments and the items of its reply."""
    head = {"object": "response", "created_at": 1, "model": "m", "tools": []}
    replies = [{"id": f"resp_{i}", **head, "output": items} for i, (_, items) in enumerate(calls)]
    with instrumented(OpenAIInstrumentor()) as recorder:
        client = OpenAI(**scripted(*replies))
        for arguments, _ in calls:
            client.responses.create(model="m", **arguments)
    return recorder.spans


def status(spans, answer="It runs 23 pods."):
    [finding] = answered(spans, answer, strict=True).findings
    return finding.status


def answer(spans):
    [trace] = traces(spans)
    found = answer_of(IndexedTrace.of(trace), Profile())
    return found and found.value


def stored(spans):
    return str([list(trace) for trace in traces(spans)])


@pytest.mark.parametrize("beside", [[], [CLOCK]], ids=["alone", "beside a tool"])
@pytest.mark.parametrize(
    "arguments",
    [
        {"input": [ASKED], "conversation": "conv_1"},
        {"input": [ASKED], "conversation": {"id": "conv_1"}},
        {"input": [ASKED], "previous_response_id": "resp_elsewhere"},
        {"input": [{"type": "item_reference", "id": "msg_0"}, ASKED]},
        {"input": [{"id": "msg_0"}, ASKED]},
        {"input": [{"type": "compaction", "encrypted_content": "gAAAA"}, ASKED]},
    ],
    ids=str,
)
def test_history_that_the_provider_holds_could_back_anything(arguments, beside):
    assert status([*responses((arguments, [said("23.")])), *beside]) == "unverified"


def test_a_conversation_that_only_the_parameters_name():
    call = chat([ASKED["content"]], "23.", values={"llm.invocation_parameters": '{"conversation": {"id": "conv_1"}}'})
    assert status([call, CLOCK]) == "unverified"


def test_a_chain_of_recorded_responses_hides_nothing():
    second = {"input": [ASKED], "previous_response_id": "resp_0"}
    assert status([*responses(({"input": "Hello."}, [said("Hi.")]), (second, [said("23.")])), CLOCK]) == "unsupported"


def test_a_tools_parameter_is_no_conversation():
    offered = {"type": "function", "name": "f", "parameters": {"properties": {"conversation": {"type": "string"}}}}
    assert status(responses(({"input": [ASKED], "tools": [offered]}, [said("23.")]))) == "unsupported"


@pytest.mark.parametrize("hosted", [False, True])
@pytest.mark.parametrize(("command", "due"), [("kubectl get pods", "verified"), ("echo pods: 23", "unsupported")])
def test_a_shell_calls_output_is_computed(hosted, command, due):
    output = [{"stdout": "pods: 23", "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}]
    items = [
        {"type": "shell_call", "id": "s1", "call_id": "c1", "action": {"commands": [command]}, "status": "completed"},
        {"type": "shell_call_output", "id": "s2", "call_id": "c1", "output": output, "status": "completed"},
    ]
    spans = responses(({"input": [ASKED, *items * (not hosted)]}, [*items * hosted, said("It runs 23 pods.")]))
    assert [(seen.tool, seen.standing) for seen in observations(spans)] == [("shell", "computed")]
    assert (status(spans), answer(spans)) == (due, "It runs 23 pods.")


def test_commentary_is_no_answer_and_no_evidence():
    spans = responses(({"input": [ASKED]}, [said("I guess 58 pods.", phase="commentary"), said("Unknown.")]))
    assert answer(spans) == "Unknown."
    assert status([*spans, chat(["Check this: I guess 58 pods."], "")], "It runs 58 pods.") == "unsupported"


def test_of_several_choices_the_first_is_the_answer_and_none_is_evidence():
    with instrumented(OpenAIInstrumentor()) as recorder:
        client = OpenAI(**scripted(completion("23", "It has 58 pods")))
        client.chat.completions.create(model="m", messages=[ASKED], n=2)
    assert answer(recorder.spans) == "23"
    assert status([*recorder.spans, chat(["Is it so? It has 58 pods"], "")], "It runs 58 pods.") == "unsupported"


@pytest.mark.parametrize(("count", "due"), [(2, "23"), (None, "23\n\n23 pods")])
def test_two_messages_never_run_together(count, due):
    both = [{"role": "assistant", "parts": [{"type": "text", "content": text}]} for text in ("23", "23 pods")]
    values = {"gen_ai.output.messages": json.dumps(both), "gen_ai.request.choice.count": count}
    assert answer([chat(["How many?"], "", values=values)]) == due


@pytest.mark.parametrize(
    ("reply", "due"),
    [
        ('<think>Perhaps 58.</think>\n{"pods": 23}', {"pods": 23}),
        ("Perhaps 58.\n</think>\n\nIt is 23.", "It is 23."),
        ("<think>Perhaps 58, or", None),
        ("Close it with `</think>`.", "Close it with `</think>`."),
    ],
)
def test_reasoning_is_no_answer(reply, due):
    assert (answer([chat(["How many?"], reply)]), answer([agent(answer=reply)])) == (due, due)


TEXT = [{"type": "text", "text": "The cluster runs 23 pods."}]
FOUND = {"type": "search_result", "source": "https://a.example.org/pods", "title": "Pods", "content": TEXT}


@pytest.mark.parametrize("in_a_result", [False, True])
@pytest.mark.parametrize(
    ("block", "due"),
    [
        (FOUND, ("verified", "unsupported")),
        ({"type": "document", "source": {"type": "text", "data": TEXT[0]["text"]}}, ("verified", "unsupported")),
        ({"type": "document", "source": {"type": "content", "content": TEXT}}, ("verified", "unsupported")),
        ({"type": "document", "source": {"type": "url", "url": "https://a.example.org/a.pdf"}}, ("unverified",) * 2),
    ],
)
def test_anthropics_citable_blocks(block, due, in_a_result):
    call = {"role": "assistant", "content": [{"type": "tool_use", "id": "t1", "name": "find", "input": {}}]}
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": [block]}]}
    messages = [ASKED, call, result] if in_a_result else [ASKED, {"role": "user", "content": [block]}]
    values = {f"llm.input_messages.0.message.{key}": text for key, text in ASKED.items()}
    spans = [span("chat", None, "LLM", values | {"input.value": json.dumps({"messages": messages})})]
    assert (status(spans), status(spans, "It runs 58 pods.")) == due


BYTES = base64.b64encode(bytes(range(200))).decode()


@pytest.mark.parametrize(
    "block",
    [
        {"type": "image", "data": PNG, "mimeType": "image/png"},
        {"type": "image", "source": {"type": "base64", "media_type": "image/heic", "data": BYTES}},
        {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{BYTES}"}},
        {"type": "image", "source": {"type": "url", "url": "https://a.example.org/a.png"}},
        {"image": {"format": "png", "source": {"bytes": BYTES}}},
    ],
    ids=["MCP", "Anthropic", "OpenAI", "by its URL", "Bedrock"],
)
def test_a_picture_in_a_result_is_not_stored_and_could_back_anything(block):
    result = [{"type": "text", "text": "It has 41 nodes."}, block]
    for spans in ([tool("look", result)], [chat(["Look.", *exchange("look", {}, result)], "")]):
        assert PNG[:30] not in stored(spans) and BYTES[-30:] not in stored(spans)
        assert (status(spans), status(spans, "It has 41 nodes.")) == ("unverified", "verified")


def test_a_picture_in_a_responses_result():
    call = {"type": "function_call", "call_id": "c1", "name": "look", "arguments": "{}"}
    shown = [{"type": "input_image", "image_url": f"data:image/png;base64,{PNG}"}]
    result = {"type": "function_call_output", "call_id": "c1", "output": shown}
    spans = responses(({"input": [ASKED, call, result]}, [said("23.")]))
    assert (PNG[:30] in stored(spans), status(spans)) == (False, "unverified")


def test_a_picture_from_pydantic_ais_tool():
    def look() -> BinaryContent:
        return BinaryContent(base64.b64decode(PNG), media_type="image/png")

    recorder, looker = Recorder(), Agent(EveryTool(custom_output_text="23."), tools=[look])
    looker.instrument = InstrumentationSettings(tracer_provider=recorder.provider)
    looker.run_sync("How many pods?")
    assert PNG[:30] in str(recorder.spans)
    assert (PNG[:30] in stored(recorder.spans), status(recorder.spans)) == (False, "unverified")


def test_an_icon_in_a_page_is_dropped_and_blinds_nothing():
    spans = [
        tool("fetch", f'<img src="data:image/png;base64,{PNG}"> ![](data:image/png;base64,{PNG})\nIt runs 58 pods.')
    ]
    assert (PNG[:30] in stored(spans), status(spans)) == (False, "unsupported")


def test_an_answer_keeps_a_picture_that_a_tool_returned():
    item = {"sku": "KX-4471", "name": "Kettle", "thumbnail": f"data:image/png;base64,{PNG}"}
    assert answered([tool("get_item", item)], item).answer == item


def test_other_opaque_values_stay():
    text = json.dumps({"type": "image/png", "data": "ab" * 64, "cursor": BYTES})
    assert pictures.removed(text) == text


@pytest.mark.parametrize(("key", "thread"), [("metadata.session_id", "t1"), ("trace.session_id", None)])
def test_langsmiths_thread_is_in_its_metadata(key, thread):
    [[facts]] = traces([span(values={f"langsmith.{key}": "t1"})])
    assert facts.thread == thread


ROUTE = ("system", "Route each customer question to the right tool.")


@pytest.mark.parametrize(
    ("prompt", "reply", "is_answer"),
    [
        ([ROUTE, "Fee?"], "The fee is $62.", True),
        ([ROUTE, "Fee?", *exchange("get_fee", {}, "62")], '{"fee": 62}', True),
        ([("system", "Rewrite the question, search, and answer it."), "Fee?"], "It is $62.", True),
        ([ROUTE, "Fee?"], "billing", False),
        ([ROUTE, "Fee?"], '{"team": "billing", "confidence": 0.9}', False),
        ([("system", "You are Groundwire's reader. Read and answer."), "Fee?"], "No faults in 3 claims.", False),
    ],
)
def test_an_agent_whose_instruction_opens_like_a_chores(prompt, reply, is_answer):
    assert (answer([chat(prompt, reply)]) is not None) is is_answer
