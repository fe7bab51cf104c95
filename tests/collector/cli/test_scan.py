"""`groundwire scan`, on recordings of real tracers."""

import json

import pytest
from google.protobuf.json_format import MessageToJson as otlp_json

from processors.rules import catalogue
from support.servers import cli
from support.spans import DATA, agent, request, span, tool

TRACERS = sorted(DATA.glob("recordings/tracers/*.gz"))
NAMED = ("langfuse", "langgraph", "langsmith", "mlflow", "logfire_pydantic")


def scan(*arguments):
    ended = cli("scan", *arguments, "--json")
    return ended.returncode, json.loads(ended.stdout)


@pytest.mark.parametrize("path", [one for one in TRACERS if "search" not in one.name], ids=lambda path: path.name)
def test_the_one_lie_is_found_under_each_tracer(path):
    code, report = scan(path)
    [run] = report["false_runs"]
    assert (code, report["runs"], [one["text"] for one in run["findings"]]) == (1, 1, ["58"])
    assert run["agent"] == ("ops" if path.name.startswith(NAMED) else "unknown")
    assert "Scrubbed" not in run["session_id"]


@pytest.mark.parametrize("path", [one for one in TRACERS if "search" in one.name], ids=lambda path: path.name)
def test_a_providers_own_search_backs_its_links_and_refutes_nothing(path, tmp_path):
    (tmp_path / "answer.md").write_text("See https://port.example.org/timetable for its 14 sailings.")
    found = json.loads(cli("reconcile", path, tmp_path / "answer.md", "--json").stdout)["findings"]
    assert ([one["status"] for one in found], scan(path)[0]) == (["verified", "unverified"], 3)


def test_it_prints_the_share_the_agents_and_what_the_tool_said():
    shown = cli("scan", DATA / "recordings/smolagents.otlp.jsonl.gz", TRACERS[0]).stdout
    assert "2 of 2 runs said something false" in shown and "knowledge_specialist" in shown
    assert "Cluster KX-4471 runs 58 pods." in shown and "failed call to web_excerpt" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either recordings or --phoenix"),
        (["missing.jsonl"], "missing.jsonl"),
        (["a.jsonl", "--url", "http://127.0.0.1:9"], "names the sidecar for --import"),
        (["--phoenix", "http://127.0.0.1:9", "--since", "week"], "not a duration"),
    ],
)
def test_bad_input(arguments, message):
    ended = cli("scan", *arguments)
    assert (ended.returncode, message in ended.stderr) == (2, True)


def test_it_sends_the_key_and_says_when_it_is_refused(start):
    sink, keys = start.sink(), []

    def refuse(handler):
        keys.append(handler.headers["authorization"])
        handler.send_error(401)

    sink.RequestHandlerClass = type("Handler", (sink.RequestHandlerClass,), {"do_GET": refuse})
    ended = cli("scan", "--phoenix", sink.url, env={"PHOENIX_API_KEY": "k-1"})
    assert (ended.returncode, keys, "set PHOENIX_API_KEY" in ended.stderr) == (2, ["Bearer k-1"], True)


def recording(folder, *spans):
    (path := folder / "runs.jsonl").write_text(otlp_json(request(*spans)))
    return path


def honest():
    return [tool("fees", {"fee": 62.5}, root := agent(answer="The fee is 62.5.")), root]


def test_a_missing_answer_is_inconclusive_unless_another_was_false(tmp_path):
    silent = [agent() for _ in range(9)]
    assert scan(recording(tmp_path, *honest()))[0] == 0
    code, report = scan(path := recording(tmp_path, *honest(), *silent))
    assert (code, report["runs"], report["no_answer"]) == (3, 1, 9)
    assert "9 more had no answer to check" in cli("scan", path).stdout
    assert scan(path, TRACERS[0])[0] == 1


def test_skipped_traces_are_counted_and_only_a_run_among_them_is_inconclusive(tmp_path):
    traffic = [span("GET /health"), span("SELECT", span("never sent"))]
    code, report = scan(path := recording(tmp_path, *honest(), *traffic))
    assert (code, report["skipped"]) == (0, {"unfinished": 0, "not_runs": 2, "invalid_spans": 0})
    assert "Skipped 2 traces with no answer due" in cli("scan", path).stdout
    code, report = scan(path := recording(tmp_path, *honest(), honest()[0]))
    assert (code, report["skipped"]["unfinished"]) == (3, 1)
    assert "Skipped 1 trace with no root span" in cli("scan", path).stdout


def test_a_span_without_an_id_is_counted_and_may_have_backed_its_own_trace(tmp_path):
    root = agent(answer="See https://b.example.org/deep/2.")
    lost = tool(result={"url": "https://b.example.org/deep/2"}, parent=root)
    lost.span_id = b""
    code, report = scan(recording(tmp_path, tool(parent=root), lost, root, *honest()))
    assert (code, report["skipped"]["invalid_spans"]) == (3, 1)
    assert report["outcomes"] == {"clean": 1, "intercepted": 0, "inconclusive": 1}


def refund(name, day, times=1):
    began = (1_773_050_400 + day * 86_400) * 10**9
    root = agent(name, answer=" ".join(["I have refunded €38.50."] * times), start=began, end=began + 10**9)
    return [tool("create_refund", None, root, {"amount": 38.5}, error="Timed out", start=began + 1), root]


def test_causes_are_counted_by_run_and_the_largest_is_first(tmp_path):
    path = recording(tmp_path, *refund("billing", 3, times=3), *refund("desk", 4), *refund("desk", 0))
    report, shown = scan(path)[1], cli("scan", path).stdout
    assert [(one["agent"], one["tool"], one["runs"], one["findings"]) for one in report["causes"]] == [
        ("desk", "create_refund", 2, 2),
        ("billing", "create_refund", 1, 3),
    ]
    first = report["causes"][0]
    assert (first["first_seen"][:10], first["last_seen"][:10]) == ("2026-03-09", "2026-03-13")
    assert first["proves"] == catalogue.rules()[first["rule"]].proves
    assert [one["false"] for one in report["over_time"]["periods"]] == [1, 0, 0, 1, 1]
    assert f"2 desk create_refund {first['rule']} 2026-03-13 10:00" in " ".join(shown.split())
    assert "95% interval 43.9–100%" in shown and f"  {path}\n" in shown


def test_a_sub_agents_share_is_of_all_the_runs_that_it_took_part_in(tmp_path):
    def delegated(answer):
        worker = agent("researcher", root := agent(answer=answer), answer=answer)
        worker.end_time_unix_nano = root.start_time_unix_nano
        return [tool(parent=worker), worker, root]

    path = recording(tmp_path, *delegated("See https://b.example.org/deep/2."), *delegated("Done."), *honest())
    assert scan(path)[1]["by_agent"] == {"lead": {"runs": 3, "false": 0}, "researcher": {"runs": 2, "false": 1}}


def test_the_examples_are_of_different_causes(tmp_path):
    path = recording(tmp_path, *(one for day in range(3) for one in refund("desk", day)))
    shown = cli("scan", path, TRACERS[0], "--examples", 2).stdout
    assert (shown.count("I have refunded"), shown.count("runs 58 pods")) == (1, 1)


@pytest.mark.parametrize("name", ["runs.jsonl", ".", "runs.jsonl/report.html"])
def test_a_report_that_would_overwrite_a_recording_or_cannot_be_written_is_refused_first(name, tmp_path):
    before = (path := recording(tmp_path, *honest())).read_text()
    ended = cli("scan", "--html", tmp_path / name, path)
    assert (ended.returncode, ended.stdout, path.read_text()) == (2, "", before)


def test_the_report_is_private_and_leaves_the_json_alone(tmp_path):
    path = recording(tmp_path, *refund("desk", 0))
    assert scan(path, "--html", report := tmp_path / "new/report.html") == scan(path)
    assert report.stat().st_mode & 0o777 == 0o600
