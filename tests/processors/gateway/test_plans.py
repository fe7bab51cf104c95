from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from processors.gateway.plans import MAX_DESCRIPTION, MAX_LISTED, MAX_TASKS, Plan, validate


def plan(outputs=(), **needs):
    tasks = [{"id": id, "description": id, "depends_on": inputs} for id, inputs in needs.items()]
    return Plan(tasks=tasks, sources=["request"], outputs=outputs)


def pair(a, b):
    return Plan(tasks=[{"id": "a", "description": a}, {"id": "b", "description": b}])


def named(result, kind):
    return [problem.tasks for problem in result.problems if problem.kind == kind]


def always(pairs):
    return [True] * len(pairs)


def test_a_sound_plan_runs_in_stages():
    result = validate(plan(["write"], write=["search", "chart"], search=["request"], chart=["load"], load=[]))
    assert (result.valid, result.problems) == (True, [])
    assert result.order == [["load", "search"], ["chart"], ["write"]]


def test_cycles_are_named_in_order_and_leave_no_order():
    result = validate(plan(a=["c"], b=["a"], c=["b", "a"], d=["d"], after=["a"]))
    assert (result.valid, result.order) == (False, [])
    assert named(result, "cycle") == [["a", "c"], ["a", "c", "b"], ["d"]]
    assert result.problems[1].reason == "'a' needs 'c', which needs 'b', which needs 'a'"


def test_undefined_inputs_and_outputs_are_named():
    result = validate(plan(["write", "slides"], write=["nothing", "request", "nothing"]))
    assert not result.valid
    assert [(problem.kind, problem.tasks, problem.reason) for problem in result.problems] == [
        ("undefined_input", ["write"], "'write' needs 'nothing', which no task or source provides"),
        ("undefined_input", [], "no task or source provides the output 'slides'"),
    ]


def test_a_task_is_an_orphan_only_when_outputs_are_given():
    needs = {"load": [], "chart": ["load"], "search": [], "write": ["search"]}
    result = validate(plan(["write"], **needs))
    assert (result.valid, named(result, "orphan")) == (False, [["load"], ["chart"]])
    assert validate(plan(**needs)).problems == []


def test_a_proposal_to_merge_leaves_the_plan_valid():
    result = validate(pair("Research battery suppliers", "identify the supplier of batteries"))
    assert (result.valid, named(result, "redundant")) == (True, [["a", "b"]])


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("revenue in France", "revenue in Spain"),
        ("revenue in france", "revenue in spain"),
        ("translate English to French", "translate French to English"),
        ("France revenue", "Spain revenue"),
        ("find revenue", "find revenue in Spain"),
        ("find revenue for 2023", "find revenue for 2024"),
        ("review auth.py", "review billing.py"),
        ("list users who paid", "list users who have not paid"),
        ("find market size", "chart market size"),
        ("", ""),
    ],
)
def test_no_likeness_joins_tasks_that_differ_in_a_name_a_number_or_an_action(a, b):
    assert validate(pair(a, b), always).problems == []


def test_a_task_does_not_repeat_one_that_it_depends_on():
    needs = {"a": [], "between": ["a"], "b": ["between"], "c": ["between"]}
    tasks = [{"id": id, "description": "find prices", "depends_on": inputs} for id, inputs in needs.items()]
    assert named(validate(Plan(tasks=tasks)), "redundant") == [["b", "c"]]


@pytest.mark.parametrize(
    "body",
    [
        {"tasks": [{"id": "a"}, {"id": "a"}]},
        {"tasks": [{"id": "a"}], "sources": ["a"]},
        {"tasks": [{"id": "a", "dependson": ["b"]}]},
        {"tasks": [{"id": str(i)} for i in range(MAX_TASKS + 1)]},
        {"tasks": [{"id": "a", "depends_on": ["b"] * (MAX_TASKS + 1)}]},
        {"tasks": [{"id": "a", "description": "x" * (MAX_DESCRIPTION + 1)}]},
    ],
)
def test_an_ambiguous_or_oversized_plan_is_refused(body):
    with pytest.raises(ValidationError):
        Plan(**body)


def test_the_most_tangled_plan_has_its_cycles_cut_short():
    ids = [f"t{i}" for i in range(MAX_TASKS)]
    result = validate(plan(**dict.fromkeys(ids, ids)))
    assert (len(named(result, "cycle")), result.truncated) == (MAX_LISTED, True)


@given(st.permutations("abcdefghij"), st.data())
def test_each_task_runs_once_in_the_stage_after_its_last_input(ids, data):
    needs = {id: data.draw(st.lists(st.sampled_from(["request", *ids[:i]]))) for i, id in enumerate(ids)}
    order = validate(plan(**needs)).order
    stage = {id: i for i, tasks in enumerate(order) for id in tasks} | {"request": -1}
    assert sorted(id for tasks in order for id in tasks) == sorted(ids)
    assert all(stage[id] == 1 + max(map(stage.get, inputs), default=-1) for id, inputs in needs.items())
    assert validate(plan(**dict(sorted(needs.items())))).order == order


@given(st.fixed_dictionaries({id: st.lists(st.sampled_from("abcde")) for id in "abcde"}))
def test_the_cycles_are_those_that_trying_every_path_finds(needs):
    paths = (list(path) for size in range(1, 6) for path in permutations(needs, size) if path[0] == min(path))
    cycles = [path for path in paths if all(id in needs[path[i - 1]] for i, id in enumerate(path))]
    result = validate(plan(**dict(sorted(needs.items()))))
    assert sorted(named(result, "cycle")) == sorted(cycles)
    assert bool(result.order) == result.valid == (not cycles)
