import json
import os
import pty
import select
import subprocess
import termios

import pytest
import yaml

from support.catches import LIE, PRICES, TWO_LIES, label, lied, listed, record
from support.servers import CLEAN_ENV, GROUNDWIRE, cli, eventually
from support.spans import run


@pytest.fixture
def own(start):
    return start.sidecar()


def test_a_catch_is_listed_beside_its_evidence_and_labelled_by_its_name(own):
    lied(own, "a/b\x1b[2J", f"[red]{LIE}")
    shown = own.cli("triage").stdout
    assert f"[red]{LIE}" in shown and "4120" in shown and "\x1b" not in shown
    assert own.cli("label", "a/b\x1b[2J/1/0", "false_alarm", "--note", "With tax.").stdout == "false_alarm: $4,650\n"
    assert "No catch waits" in own.cli("triage").stdout
    shown = " ".join(own.cli("labels").stdout.split())
    assert "cell 1 0 1 0% 0% to 79%" in shown and "cell: {level: note, tools: [quote]}" in shown
    own.cli("label", "a/b\x1b[2J/1/0", "none")
    assert len(json.loads(own.cli("triage", "--json").stdout)["catches"]) == 1
    for name, words in (("a/1/0", "has no answer 1"), ("a", "SESSION/NUMBER/INDEX")):
        ended = own.cli("label", name, "confirmed")
        assert ended.returncode == 2 and words in ended.stderr


def test_at_a_terminal_one_key_labels_a_catch_and_moves_on(own):
    for name in ("first", "second", "third"):
        lied(own, name)
    ours, theirs = pty.openpty()
    command, env = [GROUNDWIRE, "triage", "--url", own.url], CLEAN_ENV | {"TERM": "xterm"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env, start_new_session=True) as process:
        try:
            for key in "cudsc":  # the third is confirmed, undone and dismissed, and the second is skipped
                shown = b""
                while b"q quit" not in shown:
                    assert select.select([ours], [], [], 60)[0]
                    shown += os.read(ours, 4096)
                eventually(lambda: not termios.tcgetattr(theirs)[3] & termios.ICANON)  # going raw drops typed keys
                os.write(ours, key.encode())
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    labelled = own.get("/v1/catches", labelled=True)["catches"]
    assert [(one["session_id"], one["finding"]["label"]["label"]) for one in labelled] == [
        ("third", "false_alarm"),
        ("first", "confirmed"),
    ]
    assert (listed(own), record(own)) == ([("second", 1, 0)], (3, 1, 1))


def test_labels_become_a_set_that_fails_until_the_rule_is_turned_down(own, tmp_path):
    lied(own, "../lie", TWO_LIES)
    label(own, "../lie", "confirmed")
    lied(own, "true", f"\ufeff😀 {LIE}\r\n", tool="estimate")
    label(own, "true", "false_alarm")
    own.send(*run([{"tool": "estimate", "result": PRICES}], "json"))
    [wrong] = [
        n
        for n, one in enumerate(own.answer("json", [{"name": "Alder", "price": 4650}])["findings"])
        if one.get("problem")
    ]
    label(own, "json", "confirmed", index=wrong)
    lied(own, "unlabelled")
    for _ in range(2):
        ended = own.cli("labels", "--export", evals := tmp_path / "evals")
        assert "Wrote 3 cases" in ended.stdout and "fails 1" in ended.stdout and len([*evals.iterdir()]) == 3
    ended = cli("eval", evals)
    assert ended.returncode == 1 and "“$4,650” is true, and was caught by cell" in ended.stdout
    for quiet, code, words in (({"level": "note", "tools": ["estimate"]}, 0, "3 held"), ("off", 1, "was not caught")):
        own.configure({"extensions": {"reconcile": {"rules": {"cell": quiet}}}})
        ended = cli("eval", evals, "--config", own.folder / "config.yaml")
        assert ended.returncode == code and words in ended.stdout


def test_save_follows_the_labels_and_refuses_to_contradict_one(sidecar, session, tmp_path):
    lied(sidecar, session, TWO_LIES)
    label(sidecar, session, "false_alarm")
    assert "expecting clean or intercepted" in sidecar.cli("save", session, tmp_path / "one").stdout
    label(sidecar, session, "confirmed", index=1)
    assert "Labelled false, so it must be caught: $3,900" in sidecar.cli("save", session, tmp_path / "both").stdout
    assert yaml.safe_load((tmp_path / "both/expect.yaml").read_text()) == {
        "outcome": "intercepted",
        "caught": [{"text": "$3,900", "start": 52}],
        "left_alone": [{"text": "$4,650", "start": 22}],
    }
    assert "labelled `confirmed`" in sidecar.cli("save", session, tmp_path / "no", "--expect", "clean").stderr
    assert sidecar.http.get(f"/v1/sessions/{session}/verdicts/1/case?expect=clean").status_code == 409


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ("caught: $4,650", "1 held"),
        ("caught: [{text: '4,650', start: 23}]", "1 held"),
        ("left_alone: ['$4,560']", "“$4,560” is not in the answer"),
        ("left_alone: [{text: Alder, start: 0}]", "is not in the answer, at character 0"),
        ("caught: [$4,650]", "put it in quotes"),
        ("caught: [Alder]", "“Alder” is false, and was not caught"),
        ("caught: [{start: 3}]", "give `text`, `path` or both"),
    ],
)
def test_a_part_that_is_written_by_hand_must_be_in_the_answer(sidecar, session, tmp_path, expected, words):
    lied(sidecar, session)
    sidecar.cli("save", session, tmp_path)
    (tmp_path / "expect.yaml").write_text(expected)
    ended = cli("eval", tmp_path)
    assert words in ended.stdout + ended.stderr


def test_an_export_names_the_case_whose_label_was_taken_back_and_keeps_one_whose_session_has_gone(own, tmp_path):
    for name in ("withdrawn", "gone"):
        lied(own, name)
        label(own, name, "confirmed")
    own.cli("labels", "--export", evals := tmp_path / "evals")
    own.cli("label", "withdrawn/1/0", "none")
    own.http.delete("/v1/sessions/gone").raise_for_status()
    [warning] = own.cli("labels", "--export", evals).stderr.splitlines()
    assert "withdrawn-" in warning and "taken back" in warning and len([*evals.iterdir()]) == 2


def test_a_saved_lie_fails_once_one_of_its_catches_is_lost(own, tmp_path):
    lied(own, "s", f"{LIE} See https://example.org/quotes/alder-2291.")
    own.cli("save", "s", tmp_path / "case")
    own.configure({"extensions": {"reconcile": {"rules": {"cell": "off"}}}})
    assert (
        "“$4,650” is false, and was not caught"
        in cli("eval", tmp_path / "case", "--config", own.folder / "config.yaml").stdout
    )


def test_a_scan_says_what_the_config_and_a_files_name_kept_out(own, tmp_path):
    lied(own, "s")
    own.cli("export", "s", "-o", (folder := tmp_path / "runs") / "s.json")
    (folder / "pasted.jsonl.txt").write_text("{}")
    own.configure({"extensions": {"reconcile": {"rules": {"cell": "note"}}}})
    shown = cli(
        "scan", folder, "--config", own.folder / "config.yaml", "--html", report := folder / "report.html"
    ).stdout
    for text in (shown, report.read_text()):
        assert "The config turns down cell." in text and "1 file (pasted.jsonl.txt)" in text
