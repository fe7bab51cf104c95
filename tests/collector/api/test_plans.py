import sys

import pytest

from collector.config.sections import Plans
from collector.errors import StartupError
from collector.services.embeddings import MAX_WORDS, Meaning

ROUTE = "/v1/plans/validate"
TASKS = [
    {"id": "size", "description": "search market size"},
    {"id": "revenue", "description": "find industry revenue"},
    {"id": "growth", "description": "find market growth rate"},
    {"id": "france", "description": "find revenue in France"},
    {"id": "spain", "description": "find revenue in Spain"},
    {"id": "again", "description": "Look up Spain's revenue"},
]


def with_plans(**settings):
    return {"extensions": {"plans": settings}, "service": {"extensions": None}}


def proposed(sidecar):
    reply = sidecar.post(ROUTE, tasks=TASKS)
    assert reply["valid"]
    return [problem["tasks"] for problem in reply["problems"]]


def test_a_bad_plan_is_named(sidecar):
    tasks = [{"id": "chart", "depends_on": ["request"]}, {"id": "write", "depends_on": ["request"]}]
    assert sidecar.post(ROUTE, tasks=tasks, sources=["request"], outputs=["write"]) == {
        "valid": False,
        "order": [["chart", "write"]],
        "problems": [{"kind": "orphan", "tasks": ["chart"], "reason": "'chart' leads to no output"}],
        "truncated": False,
    }


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ('{"tasks": [{"id": "a"}, {"id": "a"}]}', "'a' is used twice"),
        ('{"tasks": [%s{}]}' % ('{"id": "a"},' * 5000), "at most 200"),
        ('{"tasks": [{"id": "\\ud83d"}]}', "tasks.0.id"),
    ],
    ids=["duplicate", "too many", "half an emoji"],
)
def test_a_malformed_plan_is_a_problem_document(sidecar, body, detail):
    reply = sidecar.http.post(ROUTE, content=body)
    assert (reply.status_code, reply.headers["content-type"]) == (422, "application/problem+json")
    assert detail in reply.json()["detail"]


def test_tasks_are_compared_by_wording_by_default(sidecar):
    assert proposed(sidecar) == [["spain", "again"]]


@pytest.mark.slow
def test_the_plans_extension_compares_them_by_meaning(start):
    found = proposed(start.sidecar(with_plans()))
    assert ["size", "revenue"] in found and ["spain", "again"] in found
    assert ["size", "growth"] not in found and ["france", "spain"] not in found


@pytest.mark.slow
def test_a_model_loads_from_a_folder_and_obeys_its_threshold(tmp_path):
    from huggingface_hub import hf_hub_download

    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model.onnx"):
        (tmp_path / name).symlink_to(hf_hub_download(Plans().model, name))
    long = tuple(f"w{i}" for i in range(MAX_WORDS + 1))
    pairs = [(("market", "size"), ("industry", "revenue")), (long, long)]
    assert Meaning(Plans(model=str(tmp_path)))(pairs) == [True, True]
    assert Meaning(Plans(model=str(tmp_path), threshold=0.9))(pairs) == [False, True]


@pytest.mark.slow
def test_a_missing_model_stops_start_up(start, tmp_path):
    with pytest.raises(AssertionError, match=r"extensions\.plans\.model: cannot load") as stopped:
        start.process(with_plans(model=str(tmp_path / "absent")))
    assert "Traceback" not in str(stopped.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(StartupError, match="the `semantic` extra"):
        Meaning(Plans())
