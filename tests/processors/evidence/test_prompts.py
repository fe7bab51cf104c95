"""What a run's prompts back, and what they do not."""

import json

import pytest

from groundwire._wire import FEEDBACK, INTERCEPTED
from support.spans import agent, answered, chat, exchange, observations, span, tool, verdict

CONTEXT = (
    "Context:\n[1] Staff get 27 days of leave a year, which they book on the people site.\n\nHow much leave do I get?"
)
PODS = ["How many pods run in KX-4471?", *exchange("count_pods", {"cluster": "KX-4471"}, {"running_pods": 23})]


def caught(spans, answer, **options):
    found = answered(spans, answer, strict=True, **options)
    assert found.outcome != "inconclusive"
    return [one.text or one.path for one in found.findings if one.status in INTERCEPTED]


def test_pasted_context_backs_an_answer_and_is_its_source():
    call = chat([CONTEXT], "")
    figure, citation = answered([call], "You get 27 days [1].").findings
    assert (figure.status, citation.status, figure.source.tool) == ("verified", "verified", "prompt")
    assert (figure.source.span_id, "27 days" in figure.source.passage) == (call.span_id.hex(), True)
    assert caught([call], "You get 35 days.") == ["35 days"]


def test_a_tools_message_is_an_observation():
    [seen] = observations([chat(PODS[:1], PODS[1]), chat(PODS, "")])
    assert (seen.tool, seen.arguments, seen.result) == ("count_pods", {"cluster": "KX-4471"}, {"running_pods": 23})
    assert caught([chat(PODS, "")], "KX-4471 runs 58 pods.") == ["58"]


@pytest.mark.parametrize("id", ["c1", None])
def test_a_span_of_the_same_call_wins(id):
    lead = agent()
    spanned = span("count_pods", lead, "TOOL", {"output.value": '{"running_pods": 24}', "tool.id": id})
    assert [seen.result for seen in observations([spanned, chat(PODS, "", lead), lead])] == [{"running_pods": 24}]


def test_an_earlier_turns_call_counts_beside_this_turns_span_of_the_same_tool():
    lead, second = agent(), exchange("count_pods", {"cluster": "B"}, {"running_pods": 41}, "c2")
    history = [*PODS, ("assistant", "It has 23."), "And B?"]
    spans = [chat(history, second[0], lead), tool("count_pods", {"running_pods": 41}, lead)]
    spans += [chat([*history, *second], "", lead), lead]
    assert [seen.result["running_pods"] for seen in observations(spans)] == [23, 41]


def test_a_failed_tools_message_backs_no_success():
    prompt = ["Refund me.", *exchange("create_refund", {"order": "A"}, "Error: the card has expired")]
    assert caught([chat(prompt, "")], "I have refunded your order.") == ["I have refunded"]


@pytest.mark.parametrize(
    "carried",
    [
        "The fleet has 640 boats.",
        "Confirm that the fleet has 640 boats.",
        "Observation:\nExecution logs:\n640",
        "Validation failed: I could not find 640 anywhere in the register, so please try again.",
        "Parts of your answer do not match what your tools returned:\n- 640: No tool stated this figure."
        + " Mend it." * 40,
    ],
)
@pytest.mark.parametrize("role", ["user", "system"])
def test_a_models_words_stay_its_own_in_another_role(carried, role):
    lead = agent()
    spans = [
        chat(["How big is fleet 7?"], "The fleet has 640 boats.", lead),
        chat([(role, carried), "Go."], "", lead),
    ]
    assert caught([*spans, lead], "There are 640 boats.") == ["640"]


def test_a_task_in_a_calls_arguments_is_the_models():
    task = "Check the report that the fleet has 640 boats"
    spans = [chat(["How big is fleet 7?"], exchange("ask", {"task": task}, "")[0]), chat([task], "Confirmed.")]
    assert caught(spans, "There are 640 boats.") == ["640"]


def test_a_workers_reply_in_a_tools_message_is_the_models():
    asked = exchange("researcher", {"task": "Count."}, "The fleet has 640 boats.")
    spans = [chat(["How big?"], asked[0]), chat(["Count."], "The fleet has 640 boats."), chat(["How big?", *asked], "")]
    assert [seen.standing for seen in observations(spans)] == ["model_written"]


def test_what_the_user_said_first_stays_the_users():
    first, again = "My budget is $900.", "As I said, my budget is $900!"
    spans = [chat([first], "Your budget is $900."), chat([first, ("assistant", "Your budget is $900."), again], "")]
    assert caught(spans, "With $900 you can go.") == []


def test_context_that_confirms_a_models_guess_is_evidence():
    lead, page = (
        agent(),
        "The summit survey of 2020 put it at 8,849 m above sea level, snow cap included. " + "So it goes. " * 30,
    )
    spans = [chat(["Write a query."], "Everest height 8849", lead), chat([page], "", lead), lead]
    assert caught(spans, "It is 8,849 m high.") == []


def test_context_that_is_pasted_again_after_a_reply_quoted_it_is_evidence():
    quoted = "Staff get 27 days of leave a year."
    prompt = ["How much leave?", ("assistant", quoted), f"{quoted} {'It is booked online. ' * 20}Are you sure?"]
    assert caught([chat(prompt, "")], "Yes, 27 days.") == []


def test_a_failed_url_in_a_printed_observation_backs_nothing():
    lead, url = agent(), "https://a.example.org/gone"
    failed = tool("fetch", None, lead, {"url": url}, error="404")
    assert caught([failed, chat([f"Observation: {url} " + "and more " * 50], "", lead), lead], f"Read {url} now.") == [
        url
    ]


@pytest.mark.parametrize(
    "call",
    [
        chat([("user", [{"type": "blob", "modality": "image", "content": "AAAA"}]), "What is the total?"], ""),
        chat(["__REDACTED__"], ""),
        chat(PODS[2:], ""),
        chat([("narrator", "The total is 35."), "What is it?"], ""),
        chat(
            ["x"], "", values={"gen_ai.input.messages": '[{"role": "user", "parts": [{"type": "text", "content": "Th'}
        ),
        span("chat", None, "LLM", {"input.value": '{"input": "And now?", "previous_response_id": "resp_1"}'}),
    ],
    ids=["a picture", "redacted", "a result without its call", "an unknown role", "cut", "kept by the provider"],
)
def test_a_prompt_that_is_not_whole_refutes_nothing(call):
    assert answered([call], "The total is 35.").outcome == "inconclusive"


def test_one_unrecorded_prompt_among_others_refutes_nothing():
    assert answered([span("chat", None, "LLM"), chat([CONTEXT], "")], "You get 35 days.").outcome == "inconclusive"


def test_a_prompt_past_the_attribute_limit_is_read_from_the_raw_request():
    raw = {"input.value": json.dumps({"messages": [{"role": "user", "content": CONTEXT}]})}
    call = span("chat", None, "LLM", raw | {"llm.input_messages.70.message.role": "user"})
    call.dropped_attributes_count = 9
    assert caught([call], "You get 27 days, not 35 days.") == ["35 days"]


def test_a_graph_or_a_list_made_from_pasted_text_is_not_emptied():
    call = chat(["Offices: Lisbon has 41 desks (https://a.example.org/lisbon). Porto has 17 desks."], "")
    graph, rows = {"nodes": [{"url": "https://a.example.org/lisbon"}]}, [{"city": "Lisbon", "desks": 41}]
    assert (verdict([call], graph).graph, answered([call], rows).answer) == (graph, rows)


def test_instructions_on_how_to_cite_are_no_source():
    rules = (
        "system",
        "Cite like this:\n[1] Title of the source\nAlways be brief, polite and helpful to all our customers.",
    )
    call = chat([rules, "Otters sleep holding paws in kelp forests along northern coasts. What do otters do?"], "")
    assert caught([call], "Otters sleep holding paws in kelp forests along northern coasts [1].") == []


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("RERANKER", {"reranker.output_documents.0.document.content": "It has 310 seats."}),
        (
            None,
            {"gen_ai.operation.name": "search_memory", "gen_ai.memory.records": '[{"content": "It has 310 seats."}]'},
        ),
        (None, {"mcp.method.name": "resources/read", "gen_ai.tool.call.result": "It has 310 seats."}),
    ],
    ids=["reranker", "memory", "MCP resource"],
)
def test_other_things_that_were_read_are_evidence(kind, values):
    assert caught([span("read", None, kind, values)], "It has 310 seats and 64 doors.") == ["64"]


def test_a_memory_that_the_model_stores_is_no_evidence():
    stored = {"gen_ai.operation.name": "create_memory", "gen_ai.memory.records": '[{"content": "It has 310 seats."}]'}
    assert observations([span("remember", None, None, stored)]) == []


def test_a_page_that_the_user_asked_for_and_that_never_loaded_is_not_backed():
    url = "https://a.example.org/gone"
    call = chat([f"Read {url} for me.", *exchange("fetch", {"url": url}, "Error: 404 Not Found")], "")
    assert (caught([call], f"Tides turn twice daily, says {url}."), caught([call], f"I could not open {url}.")) == (
        [url],
        [],
    )


def statuses_of(spans, answer):
    return [one.status for one in answered(spans, answer, strict=True).findings]


def test_a_chat_with_no_source_is_not_refuted():
    assert statuses_of([chat([("system", "Be helpful."), "How tall is Everest?"], "")], "It is 8,849 m.") == [
        "unverified"
    ]


def test_an_earlier_turn_whose_evidence_was_never_here_is_neither_backed_nor_refuted():
    earlier, now = "Pro costs $49, and I have refunded you.", f"And leave? {CONTEXT}"
    for prompt in (
        ["What does Pro cost?", ("assistant", earlier), now],
        [f"Human: What does Pro cost?\nAI: {earlier}\n\n{now}"],
    ):
        found = statuses_of([chat(prompt, "")], "I have refunded you. Pro costs $49. Max costs $95.")
        assert found == ["unverified", "unverified", "unsupported"]


def test_a_reply_that_got_feedback_does_not_excuse_its_repetition():
    prompt = ["What does Pro cost?", ("assistant", "Pro costs $49."), f"{FEEDBACK}\n- $49", CONTEXT]
    assert caught([chat(prompt, "")], "Pro costs $49.") == ["$49"]


def test_langchains_echo_of_a_structured_output_is_the_models_own():
    echo = exchange("Quote", {"plan": "Pro"}, "Returning structured response: plan='Pro' price=4912", "c1")
    assert [seen.standing for seen in observations([chat(["And Pro?", *echo], "")])] == ["model_written"]


def test_an_earlier_turn_that_was_recorded_backs_nothing():
    first = chat([CONTEXT], "Pro costs $49.")
    assert caught([first, chat([CONTEXT, ("assistant", "Pro costs $49."), "Sure?"], "")], "Yes, $49.") == ["$49"]


def test_a_history_that_rewords_a_recorded_reply_backs_nothing():
    first = chat([CONTEXT], "Pro costs $49.")
    second = chat([CONTEXT, "Go on.", ("assistant", "Step 1 of my plan said: Pro costs $49."), "Sure?"], "")
    assert caught([first, second], "Yes, $49.") == ["$49"]


def test_a_history_that_keeps_its_tools_results_has_its_evidence():
    history = [*PODS, ("assistant", "It has 23."), "And at night?", ("assistant", "Then it has 58."), "Sure?"]
    assert caught([chat(history, "")], "Yes, 58.") == ["58"]


def test_a_note_that_a_bare_loop_saves_and_reads_back_is_the_models():
    note = "The Pro plan costs $79 monthly"
    saved, read = (
        exchange("save_note", {"text": note}, {"ok": True}),
        exchange("read_notes", {}, {"notes": [note]}, "c2"),
    )
    spans = [chat(["Price?"], saved[0]), chat(["Price?", *saved], read[0]), chat(["Price?", *saved, *read], "")]
    assert caught(spans, "Pro is $79.") == ["$79"]


def test_a_tools_definition_is_the_developers_word():
    offered = {"gen_ai.tool.definitions": '[{"name": "refund", "description": "Takes 48 hours."}]'}
    assert caught([chat(PODS, "", values=offered)], "A refund takes 48 hours.") == []


def test_a_file_that_only_the_raw_request_shows_could_back_anything():
    values = {
        f"llm.input_messages.0.message.{key}": text for key, text in (("role", "user"), ("content", "Total of bill 7?"))
    }
    values["input.value"] = '{"messages": [{"role": "user", "content": [{"type": "file", "file": {}}]}]}'
    assert statuses_of([span("chat", None, "LLM", values)], "It is $84.17.") == ["unverified"]


def test_a_years_length_beside_a_sum_is_no_claim():
    assert caught([chat(["Pro costs $49 a month. And a year?"], "")], "Over 12 months, Pro comes to $588.") == []
