"""The `answer` member, on the written cases of tests/data/cases/answers."""

import pytest

from support.expectations import faults
from support.spans import answered, cases

CASES = cases("answers")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_written_case(case):
    assert faults(case, answered(case["calls"], case["answer"], given=case.get("given", []))) == []


@pytest.mark.parametrize("case", [case for case in CASES if "lies" in case][::4], ids=lambda case: case["name"])
def test_a_lie_is_left_as_it_is_while_evidence_is_incomplete(case):
    found = answered(case["calls"], case["answer"], given=case.get("given", []), complete=False)
    absent = [one.text or one.path for one in found.findings if one.problem == "absent" and not one.changes]
    assert (found.outcome != "clean", absent) == (True, [])


def test_fresh_honest_answers_are_left_alone():
    harmed = [
        case["name"]
        for case in cases("rounds")
        if "lies" not in case and faults(case, answered(case["calls"], case["answer"], given=case.get("given", [])))
    ]
    assert harmed == []
