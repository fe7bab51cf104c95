import pytest

from processors.evidence.decoding import decode
from processors.spans import usage
from support.spans import agent, model, observations, span, tool, traces


@pytest.mark.parametrize(
    ("raw", "value", "whole"),
    [
        ('"{\\"a\\": 1}"', {"a": 1}, True),
        ('"42"', "42", True),
        ('{"a": 1}\n{"a": 2}', [{"a": 1}, {"a": 2}], True),
        ("{'a': (1, -2.5), 'b': None, 'c': <Thing object at 0x1>}", {"a": [1, -2.5], "b": None, "c": None}, True),
        (
            "url='https://a.org' tags=['x y=1'] page=Page(n=1)",
            {"url": "https://a.org", "tags": ["x y=1"], "page": {"n": 1}},
            True,
        ),
        ("[Row(id=1, at=datetime.date(2031, 3, 3))]", [{"id": 1, "at": "datetime.date(2031, 3, 3)"}], True),
        ("[{'id': 1, 'title': 'A'}, {'id': 2, 'title': 'cut sho", [{"id": 1, "title": "A"}, {"id": 2}], False),
        ('{"a": "b", "n": 12', {"a": "b"}, False),
        ('{"t": "\\ud83d", "u": "\\ud83d\\ude00", "v": "\\\\ud83d"}', {"t": "\ufffd", "u": "😀", "v": "\\ud83d"}, True),
        ("[1] Smith, 2020", "[1] Smith, 2020", True),
        ("(1) First of all", "(1) First of all", True),
        ("__import__('os').system('true')", "__import__('os').system('true')", True),
        ("[" * 5000, None, False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_decoding(raw, value, whole):
    assert decode(raw) == (value, whole)


@pytest.mark.parametrize(
    ("result", "standing"),
    [
        ({"found": False}, "failed"),
        ({"error": {"code": 5}}, "failed"),
        ({"isError": True, "content": [{"type": "text", "text": "no"}]}, "failed"),
        ({"status": "error", "detail": "no"}, "failed"),
        ({"statusCode": 503, "body": "busy"}, "failed"),
        ({"status": "failed", "reason": "timeout"}, "failed"),
        ("Error: no such user", "failed"),
        ("requests.ConnectionError: refused", "failed"),
        ("404 Not Found", "failed"),
        ({"status": "failed", "payment_id": "p1", "amount": 40}, "evidence"),
        ({"error": None, "errors": [], "value": 1}, "evidence"),
        ({"estimate": 4.2, "error": 0.3}, "evidence"),
        ("Error rates fell by 4% last year.", "evidence"),
        ("Heart failure: signs and causes", "evidence"),
        ("Unable to sleep, she walked to the harbour.", "evidence"),
        ([], "evidence"),
        ("__REDACTED__", "unreadable"),
        (None, "unreadable"),
        ("A long page that ends early... [truncated]", "unreadable"),
        ("word " * 51 + "c", "unreadable"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_standing_by_result(result, standing):
    assert [seen.standing for seen in observations([tool(result=result)])] == [standing]


@pytest.mark.parametrize("name", ["python_interpreter", "PythonREPL", "run_code", "bash", "calculator"])
def test_tools_that_run_the_models_code(name):
    assert observations([tool(name)])[0].standing == "computed"


@pytest.mark.parametrize("name", ["final_answer", "transfer_to_writer", "think"])
def test_tools_that_speak_for_the_model(name):
    assert observations([tool(name)])[0].standing == "model_written"
    assert observations([tool(name)], tools={name: {"trust": True}})[0].standing == "evidence"


def test_a_tool_that_returned_nothing_is_not_unreadable():
    root = agent()
    assert [seen.standing for seen in observations([tool(parent=root), tool("log", None, root)])] == ["evidence"] * 2


def test_text_is_not_cut_where_the_trace_has_longer_values():
    root = agent(task="x" * 900)
    assert observations([tool(result="word " * 51 + "c", parent=root), root])[0].standing == "evidence"


@pytest.mark.parametrize(("start", "standing"), [(20, "model_written"), (200, "evidence")])
def test_a_result_that_repeats_a_model_during_the_call(start, standing):
    root, said = agent(start=1, end=999), "The price is $240.98."
    spans = [root, tool("ask", said, root, start=10, end=100), model(root, reply=said, start=start, end=start + 5)]
    assert observations(spans)[0].standing == standing


def test_tokens_are_counted_once_for_the_nearest_agent():
    lead = agent("lead")
    wrapper = model(lead)
    call = tool(parent=model(lead, 5, 5))
    helper = agent("helper", call)
    spans = [lead, wrapper, model(wrapper), call, helper, model(helper, 10, 1), model(span(), 1, 0)]
    total, by_agent = usage.tokens(traces(spans))
    assert (total.prompt, {name: tokens.prompt for name, tokens in by_agent.items()}) == (
        111,
        {"lead": 100, "helper": 10, "unknown": 1},
    )


def test_parents_in_a_loop_end_no_walk():
    one = tool()
    two = agent(parent=one)
    one.parent_span_id = two.span_id
    assert len(observations([one, two])) == 1
