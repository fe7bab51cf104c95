import gzip
import json

import pytest

from support.servers import cli
from support.spans import DATA

RECORDING = DATA / "recordings/smolagents.otlp.jsonl.gz"
ANSWER = json.loads((DATA / "recordings/smolagents.truth.json").read_bytes())["final_answer"]
LINES = gzip.decompress(RECORDING.read_bytes()).decode().splitlines()


@pytest.fixture
def answer(tmp_path):
    (path := tmp_path / "answer.json").write_text(json.dumps(ANSWER))
    return path


def test_the_table_shows_before_and_after_and_the_output_is_clean(answer, tmp_path):
    first = cli("reconcile", RECORDING, answer, "-o", tmp_path / "true.json")
    assert first.returncode == 1
    assert "- 8f3c2a1b4d5e6f7a" in first.stdout and "+ 9d2012e91cc1d215" in first.stdout
    assert cli("reconcile", RECORDING, tmp_path / "true.json").returncode == 0


def test_withheld_output_exits_3(answer):
    ended = cli("reconcile", DATA / "recordings/smolagents_redacted.otlp.jsonl.gz", answer, "--json")
    assert (ended.returncode, json.loads(ended.stdout)["answer"]) == (3, ANSWER)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + "\r\n\r\n".join(LINES),
        json.dumps([json.loads(line) for line in LINES], indent=2),
        json.dumps({"resourceSpans": [part for line in LINES for part in json.loads(line)["resourceSpans"]]}, indent=1),
    ],
    ids=["Windows lines", "array", "one object"],
)
def test_every_form_of_a_recording_gives_the_same_reply(text, answer, tmp_path):
    (path := tmp_path / "traces").write_bytes(text.encode())
    assert cli("reconcile", path, answer, "--json").stdout == cli("reconcile", RECORDING, answer, "--json").stdout != ""


@pytest.mark.parametrize(
    ("traces", "graph", "message"),
    [
        ((LINES[0] + "\n" + LINES[0][:90]).encode(), b"{}", "line 2"),
        (b'{"resourceLogs": []}', b"{}", "it has no spans"),
        (LINES[0].encode("utf-16"), b"{}", "not UTF-8"),
        (LINES[0].encode(), b'{"nodes": [],}', "line 1 column 14"),
        (LINES[0].encode(), b"[" * 70 + b"]" * 70, "nested deeper than 64"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_exits_2_and_names_the_cause(traces, graph, message, tmp_path):
    (tmp_path / "t").write_bytes(traces)
    (tmp_path / "a.json").write_bytes(graph)
    ended = cli("reconcile", tmp_path / "t", tmp_path / "a.json")
    assert (ended.returncode, message in ended.stderr, "Traceback" in ended.stderr) == (2, True, False)


def test_an_unsourced_figure_is_listed_and_only_strict_exits_1(tmp_path):
    (answer := tmp_path / "answer.md").write_text("A stall might cost about $7,300.")
    lenient, strict = (cli("reconcile", RECORDING, answer, *more) for more in ((), ("--strict",)))
    assert (lenient.returncode, "unsourced" in lenient.stdout, strict.returncode) == (0, True, 1)


def test_an_answer_cannot_drive_the_terminal(answer):
    answer.write_text(json.dumps({"nodes": [{"headline_id": 48211, "url": "[red]\x1b[2J\x9b"}]}))
    shown = cli("reconcile", RECORDING, answer).stdout
    assert "[red]\\x1b[2J\\x9b" in shown and "\x1b" not in shown


def test_spans_without_ids_are_missing_evidence(answer, tmp_path):
    (path := tmp_path / "t").write_text(
        '{"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "", "name": "a"}]}]}]}'
    )
    ended = cli("reconcile", path, answer)
    assert (ended.returncode, "1 spans have no valid ids" in ended.stderr) == (3, True)
