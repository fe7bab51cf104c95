import pytest
from pydantic import ValidationError

from processors.gateway.state import State
from processors.release.evaluation import Expectation, evaluate
from processors.runs.events import StateWritten
from processors.spans.times import rfc3339
from support.spans import GRAPH, URL, agent, model, tool, traces, verdict

HALF_TRUE = {"nodes": [{"type": "root"}, {"url": URL}, {"url": "https://b.example.org/never"}]}


def result(answer=GRAPH, spans=None, state=None, **expected):
    spans = spans or [root := agent(), tool(parent=root), model(root)]
    return evaluate("c", Expectation(**expected), answer, verdict(spans, answer), traces(spans), state)


def test_a_case_is_expected_to_be_clean():
    assert result().status == "held"
    assert result(HALF_TRUE).problems == ["outcome is intercepted, expected clean"]


def test_consistency_leaves_out_what_is_not_checked():
    assert result(HALF_TRUE).measures.consistency == 0.5
    assert result({"nodes": []}).measures.consistency is None
    assert result({"nodes": []}, min_consistency=0.1).status == "failed"


@pytest.mark.parametrize(
    ("key", "holds", "fails"),
    [
        ("min_consistency", "50%", 0.51),
        ("min_checked", 2, 3),
        ("max_unsupported", 1, 0),
        ("max_tokens", 107, 106),
        ("completed", True, False),
    ],
)
def test_a_bound_holds_up_to_its_value(key, holds, fails):
    assert result(HALF_TRUE, outcome=["clean", "Intercepted"], **{key: holds}).problems == []
    assert len(result(HALF_TRUE, outcome="intercepted", **{key: fails}).problems) == 1


def test_tokens_count_once_and_only_in_the_turn():
    root = agent(start=1000, end=9000)
    wrapper = model(root, start=5000, end=8000)
    spans = [root, model(root, 30, 0, start=2000), wrapper, model(wrapper, start=6000)]
    assert result(spans=spans).measures.cost == 137
    assert result(spans=spans, since=rfc3339(4000)).measures.cost == 107


def test_a_run_completes_with_its_root_no_error_and_no_gap():
    gap = StateWritten(time=1, field="facts", agent="a", how="skipped")
    state = State(workflow={"fields": {"facts": {"owner": "a"}}}, latest={"facts": gap})
    assert result(spans=[root := agent(), tool(parent=root, error="down")]).measures.completed == 1
    assert "no root" in result(spans=[tool(parent=agent())]).unfinished
    assert result(spans=[agent(error="out of steps")]).unfinished == "lead failed: out of steps"
    assert result(state=state).unfinished == "the field facts is a gap (skipped)"


@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ({"max_token": 1}, "unknown key 'max_token'; did you mean 'max_tokens'"),
        ({"outcome": "claen"}, "did you mean 'clean'"),
        ({"outcome": []}, "at least 1"),
        ({"min_consistency": 90}, "less than or equal to 1"),
        ({"min_consistency": float("nan")}, "min_consistency"),
    ],
)
def test_a_mistake_is_named(expected, message):
    with pytest.raises(ValidationError, match=message):
        Expectation(**expected)
