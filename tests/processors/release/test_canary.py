import json
import runpy
from pathlib import Path
from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from processors.release.canary import MIN_RUNS, RunTotals, Tolerances, compare
from processors.release.intervals import mean_growth, p95_growth, share_difference

SIMULATION = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks/canary.py"))
GOOD = RunTotals(checked=10, intercepted=0, failed=False, tokens=1000, latency_ms=2000)


def like(count, **changes):
    return [GOOD._replace(**changes)] * count


def statuses(found):
    return {name: measure.status for name, measure in found.measures.items() if measure.status != "within"}


def test_identical_runs_are_promoted_only_once_a_rare_fault_would_have_shown():
    assert [compare(like(n), like(n)).verdict for n in (0, 1, MIN_RUNS, 100, 300)] == ["hold"] * 4 + ["promote"]


@pytest.mark.parametrize(
    ("measure", "change"),
    [
        ("interception_rate", {"intercepted": 3}),
        ("error_rate", {"failed": True}),
        ("tokens_per_run", {"tokens": 1500}),
        ("p95_latency_ms", {"latency_ms": 4000}),
    ],
)
def test_each_measure_alone_rolls_back_and_its_reverse_is_promoted(measure, change):
    found = compare(like(1000), like(1000, **change))
    assert (found.verdict, statuses(found)) == ("rollback", {measure: "worse"})
    assert measure in found.reason
    assert compare(like(1000, **change), like(1000)).verdict == "promote"


def test_a_sure_but_small_rise_is_judged_by_the_tolerance():
    before, after = like(500), like(500, tokens=1050)
    assert compare(before, after).verdict == "promote"
    assert compare(before, after, Tolerances(tokens_per_run=0.01)).verdict == "rollback"


def test_one_huge_false_answer_is_one_run():
    assert compare(like(50), like(49) + like(1, checked=5000, intercepted=5000)).verdict == "hold"


def test_a_measure_that_neither_has_is_skipped_but_one_that_was_lost_holds():
    bare = like(500, checked=0, tokens=0)
    found = compare(bare, bare)
    assert found.verdict == "promote"
    assert statuses(found) == {"interception_rate": "unmeasured", "tokens_per_run": "unmeasured"}
    found = compare(like(500), bare)
    assert found.verdict == "hold"
    assert statuses(found) == {"interception_rate": "undecided", "tokens_per_run": "undecided"}


RUNS = st.builds(
    lambda items, *rest: RunTotals(max(items), min(items), *rest),
    st.tuples(st.integers(0, 50), st.integers(0, 50)),
    st.booleans(),
    st.integers(-1, 2**63),
    st.floats(0, 2e13),
)
COHORTS = st.lists(st.tuples(RUNS, st.integers(1, 200)), max_size=4).map(
    lambda groups: [run for run, count in groups for _ in range(count)]
)


@given(COHORTS, COHORTS)
def test_any_runs_give_finite_json_and_intervals_around_their_change(before, after):
    found = compare(before, after)
    for measure in json.loads(json.dumps(found.model_dump(), allow_nan=False))["measures"].values():
        ordered = [measure["interval"][0], measure["change"], measure["interval"][1]]
        assert (known := [value for value in ordered if value is not None]) == sorted(known)


@pytest.mark.parametrize(
    ("interval", "draw", "truth"),
    [
        (share_difference, lambda random, scale: random.random() < 0.05 * scale, 0.05),
        (mean_growth, lambda random, scale: scale * random.lognormvariate(0, 1.5), 1),
        (p95_growth, lambda random, scale: scale * random.paretovariate(1.5), 1),
    ],
)
def test_an_interval_covers_the_true_change_at_every_look(interval, draw, truth):
    random, missed = Random(1), 0
    for _ in range(60):
        before, after = ([draw(random, scale) for _ in range(1000)] for scale in (1, 2))
        looks = (interval(before[:n], after[:n], 0.05) for n in range(20, 1000, 40))
        missed += any(not look.low <= truth <= look.high for look in looks)
    assert missed <= 3


@pytest.mark.parametrize(("ratio", "horizon"), [(1, 600), (9, 100)])
def test_equal_versions_are_seldom_rolled_back_however_often_polled(ratio, horizon):
    assert SIMULATION["false_rollbacks"](Random(1), 60, {"rate": 0.1}, ratio=ratio, horizon=horizon) / 60 < 0.05


@pytest.mark.parametrize(("rate", "verdict", "runs"), [(0.2, "rollback", 400), (0.1, "promote", 3000)])
def test_a_doubled_rate_is_caught_and_an_equal_one_promoted(rate, verdict, runs):
    found = SIMULATION["decisions"](Random(1), 7, {"rate": 0.1}, {"rate": rate})
    assert {one for one, _ in found} == {verdict}
    assert median(size for _, size in found) < runs
