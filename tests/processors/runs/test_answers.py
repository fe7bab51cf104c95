"""Finding a trace's own answer."""

import json

import pytest

from processors.evidence.catalog import IndexedTrace
from processors.profiles import Profile
from processors.reconcile.watching import answer_of
from support.spans import agent, chat, exchange, span, tool, traces

CALL = exchange("search", {"q": "x"}, "")[0]


def found(*spans):
    [trace] = traces(spans)
    answer = answer_of(IndexedTrace.of(trace), Profile())
    return answer and (answer.agent, answer.value)


@pytest.mark.parametrize(
    ("output", "value"),
    [
        ("It is 5.", "It is 5."),
        ("[1] says so.", "[1] says so."),
        ('```json\n{"a": 1}\n```', {"a": 1}),
        (json.dumps('{"a": 1}'), {"a": 1}),
        ({"input": "Why?", "output": "Because."}, "Because."),
        ({"messages": [{"role": "assistant", "content": "Done."}], "structured_response": {"a": 1}}, {"a": 1}),
        ({"messages": [{"type": "human", "content": "Why?"}, {"type": "ai", "content": "Because."}]}, "Because."),
        ('{"rows": [1, 2', None),
        ("__REDACTED__", None),
    ],
)
def test_it_is_what_the_outermost_agent_returned(output, value):
    lead = agent(answer=output)
    assert found(agent("worker", lead, answer="Not this."), lead) == ("lead", value)


def test_with_no_agent_it_is_the_last_reply_outside_any_tool():
    root = span("request")
    first, last, summary = chat(["Rewrite."], "A query.", root), chat(["Answer."], "It is 5.", root), tool(parent=root)
    assert found(first, last, chat(["Sum up."], "Not this.", summary), summary, root) == ("unknown", "It is 5.")


def test_a_final_answer_tools_arguments_are_the_answer():
    assert found(chat(["Go."], exchange("final_result", {"a": 1}, "")[0])) == ("unknown", {"a": 1})


def test_a_step_is_no_run_and_a_crash_has_no_answer():
    lead = agent(error="boom")
    assert (found(chat(["Go."], CALL)), found(tool()), found(chat(["Go."], "Hm.", lead), lead)) == (
        None,
        None,
        ("lead", None),
    )


@pytest.mark.parametrize(
    ("instruction", "answer"),
    [
        ("Write a short title for this chat.", "It is 5."),
        ("Grade the reply from 0 to 100.", "It is 5."),
        ("Given the chat history, generate three search queries.", "It is 5."),
        ("You are a professional translator.", "It is 5."),
        ("You are a support agent. Never rate the reply or translate it.", "Later."),
        ("Write a report on the title fight.", "Later."),
    ],
)
def test_a_chore_after_the_answer_does_not_take_its_place(instruction, answer):
    root = span("request")
    calls = chat(["How many?"], "It is 5.", root), chat([("system", instruction), "It is 5."], "Later.", root)
    assert found(*calls, root) == ("unknown", answer)
