import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.servers import cli

EVALS = Path(__file__).parents[3] / "examples/evals"


@pytest.fixture
def evals(tmp_path):
    return shutil.copytree(EVALS, tmp_path / "evals")


def test_the_shipped_set_holds(tmp_path):
    ended = cli("eval", EVALS, "--json", "--output", tmp_path / "out/report.json")
    report = json.loads(ended.stdout)
    assert (ended.returncode, report) == (0, json.loads((tmp_path / "out/report.json").read_text()))
    assert report["measures"]["consistency"] == 20 / 23 and report["measures"]["completion"] == 6 / 7
    assert report["measures"]["tokens"] == {"prompt": 33_400, "completion": 960}
    assert "[7/7] typical-text: clean" in ended.stderr


def test_a_case_that_does_not_hold_exits_1_and_shows_what_was_false(evals):
    (evals / "typical-misquote/expect.yaml").unlink()
    ended = cli("eval", evals)
    assert ended.returncode == 1
    assert "typical-misquote: outcome is intercepted, expected clean" in ended.stdout
    assert "/nodes/2 (unsupported)" in ended.stdout


def test_every_bad_case_is_named_and_the_rest_are_reported(evals, tmp_path):
    (evals / "long-run/expect.yaml").write_text("max_token: 5")
    (evals / "malformed-cut/expect.yaml").rename(evals / "malformed-cut/expected.yaml")
    (evals / "malformed-garbled/expect.yaml").write_text("since: 2026-13-45")
    (evals / "malformed-redacted/expect.yaml").write_text("profile: none")
    (evals / "typical-graph/answer.json").write_text("[" * 70 + "]" * 70)
    (evals / "typical-misquote/expect.yaml").unlink()
    (evals / "\x1b<").mkdir()
    ended = cli("eval", evals, "--junit", tmp_path / "junit.xml")
    assert ended.returncode == 2 and "1 held, 1 failed, 6 bad" in ended.stdout
    for cause in (
        "mean 'max_tokens'",
        "mean expect.yaml",
        "impossible date",
        "unknown profile",
        "nested deeper",
        "no traces",
    ):
        assert cause in ended.stderr
    [suite] = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert suite.attrib == {"name": "evals", "tests": "8", "failures": "1", "errors": "6"}


def test_an_empty_folder_is_bad_input(tmp_path):
    ended = cli("eval", tmp_path)
    assert (ended.returncode, "it has no cases" in ended.stderr) == (2, True)


def test_a_regression_fails_though_every_case_holds(evals, tmp_path):
    cli("eval", evals, "-o", baseline := tmp_path / "baseline.json")
    graph = json.loads((answer := evals / "typical-misquote/answer.json").read_text())
    answer.write_text(json.dumps({"nodes": graph["nodes"][1:]}))
    ended = cli("eval", evals, "--baseline", baseline)
    assert ended.returncode == 1 and "7 held" in ended.stdout
    assert "consistency fell from 87.0% to 86.4% (worse in typical-misquote)" in ended.stdout
    assert cli("eval", evals, "--baseline", baseline, "--tolerance", 0.01).returncode == 0
    other = (evals / "long-run").rename(tmp_path / "other")
    assert "no case in common" in cli("eval", other, "--baseline", baseline).stderr


def test_the_judge_is_shown_the_false_answer_that_it_passed():
    ended = cli("judge", EVALS / "model-labelled.csv", "--cases", EVALS, "--json")
    report = json.loads(ended.stdout)
    assert (ended.returncode, report["agreement"], report["kappa"]) == (0, 5 / 7, 0.3)
    assert [missed["case"] for missed in report["passed_but_false"]] == ["typical-misquote"]


def test_an_undefined_kappa_and_an_absent_case_are_said(tmp_path):
    (labels := tmp_path / "labels.csv").write_text("case,label,judge\nlong-run,pass,pass\ngone,pass,pass\n")
    ended = cli("judge", labels, "--cases", EVALS)
    assert "kappa undefined" in ended.stdout and "0 of 1" in ended.stdout and "gone" in ended.stderr
