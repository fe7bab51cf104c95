"""`groundwire scan --import`, into a real sidecar."""

import json
import re
import shlex
import subprocess

import pytest
from google.protobuf.json_format import MessageToJson

from collector import otlp
from groundwire._http import segment
from support import model as reader
from support.catches import label, listed, record
from support.chats import FAILED_REFUND, LIE, said
from support.servers import cli, eventually, free_port
from support.spans import DATA, agent, request, tool

FALSE = [*FAILED_REFUND, LIE]
HONEST = [*FAILED_REFUND, said("I'm sorry, the refund failed.", "assistant")]
HANDOFF = {"sender": "a", "receiver": "b", "sent": 1, "consumed": 1}
RECORDINGS = [
    "smolagents",
    "smolagents_session",
    "vercel_ai6",
    *(f"tracers/{name}" for name in ("openai_otel_events", "langgraph_named_openinference", "anthropic_traceloop")),
]


def chats(path, *documents):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(one) + "\n" for one in documents))
    return path


def recording(path, *spans, **more):
    path.write_text(MessageToJson(request(*spans, **more)))
    return path


def turn(session, page):
    root = agent(answer=f"See https://b.example.org/deep/p{page}x.", session=session)
    return [tool(parent=root), root]


def imported(sidecar, *arguments, env=None):
    ended = cli("scan", *arguments, "--import", "--url", sidecar.url, "--json", env=env)
    assert ended.returncode == 1, ended.stderr
    return json.loads(ended.stdout)


def results(report):
    return sorted(one["imported"]["result"] for one in report["false_runs"])


def verdicts(sidecar, session):
    return sidecar.get(f"/v1/sessions/{segment(session)}/verdicts")["verdicts"]


def test_a_false_chat_can_be_shown_doctored_and_saved_and_an_honest_one_stays_out(sidecar, session, tmp_path):
    id = f"{session}/a b?#"
    path = chats(tmp_path / "chats.jsonl", {"id": id, "messages": FALSE}, {"id": f"{session}-ok", "messages": HONEST})
    ended = sidecar.cli("scan", path, "--import")
    assert ended.returncode == 1 and "Imported 1 false run." in ended.stdout
    assert f"Open {sidecar.url}/\n" in ended.stdout and f"groundwire show '{id}'" in ended.stdout
    assert [one["id"] for one in sidecar.get("/v1/sessions", q=session, outcome="intercepted")["sessions"]] == [id]
    assert sidecar.http.get(f"/v1/sessions/{session}-ok").status_code == 404
    assert "refunded" in sidecar.cli("show", id).stdout
    assert "1 tool call: 1 failed" in sidecar.cli("doctor", id).stdout
    assert sidecar.cli("save", id, tmp_path / "cases/refund").returncode == 0
    assert (tmp_path / "cases/refund/answer.md").read_text().strip() == LIE["content"]
    assert sidecar.cli("eval", tmp_path / "cases").returncode == 0


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recordings_evidence_gives_the_same_findings_in_the_sidecar(name, start):
    sidecar = start.sidecar()
    [found] = imported(sidecar, DATA / f"recordings/{name}.otlp.jsonl.gz")["false_runs"]
    [stored] = verdicts(sidecar, found["session_id"])
    caught = [one["reason"] for one in stored["verdict"]["findings"] if one["status"] in ("unsupported", "repaired")]
    assert sorted(caught) == sorted(one["reason"] for one in found["findings"])
    assert "0 of 1 answers moved" in sidecar.cli("replay", found["session_id"]).stdout
    assert sidecar.sink.requests == []


def test_the_service_the_time_and_the_reading_come_too(sidecar, session, tmp_path, model):
    root = agent(answer=reader.LIE, session=session, start=1_700_000_000 * 10**9, end=1_700_000_009 * 10**9)
    call = tool("get_user", reader.CALLS[0]["result"], root, start=1_700_000_001 * 10**9)
    imported(sidecar, recording(tmp_path / "a.json", call, root, resource={"service.name": "desk"}), env=model.env)
    [stored] = verdicts(sidecar, session)
    assert (stored["time"], stored["verdict"]["findings"][-1]["by"]) == ("2023-11-14T22:13:29.000000Z", "reader")
    assert sidecar.get("/v1/sessions", q=session)["sessions"][0]["service"] == "desk"
    assert "0 of 1 answers moved" in sidecar.cli("replay", session).stdout


def test_a_second_scan_changes_nothing(sidecar, session, tmp_path):
    chats(tmp_path / f"{session}.jsonl", {"messages": FALSE})
    recording(tmp_path / "turns.json", *turn(session, 1), *turn(session, 1), *turn(session, 2))

    def stored():
        return [sidecar.get(f"/v1/sessions/{segment(id)}/export") for id in (session, f"{session}.jsonl:1")]

    assert results(imported(sidecar, tmp_path)) == ["added"] * 4
    before = stored()
    assert "Imported 0 false runs; 4 already there." in sidecar.cli("scan", tmp_path, "--import").stdout
    assert (stored(), len(sidecar.get("/v1/sessions", q=session)["sessions"])) == (before, 2)


@pytest.mark.parametrize("page", [2, 1], ids=["another lie", "the same lie"])
@pytest.mark.parametrize("is_whole", [True, False], ids=["with the old turn", "with only the old turn's call"])
def test_a_new_false_turn_joins_its_imported_session_and_the_labels_stay(start, tmp_path, page, is_whole):
    sidecar, first = start.sidecar(), turn("s", 1)
    imported(sidecar, recording(tmp_path / "turns.json", *first))
    label(sidecar, "s", "confirmed")
    before = verdicts(sidecar, "s")
    earlier = first if is_whole else [tool(parent=first[1], session="s")]
    path = recording(tmp_path / "turns.json", *earlier, *turn("s", page))
    assert results(imported(sidecar, path)) == ["added", *["present"] * is_whole]
    assert results(imported(sidecar, path)) == ["present"] * (1 + is_whole)
    old, new = verdicts(sidecar, "s")
    assert ([old], f"p{page}x" in new["request"]["answer"]) == (before, True)
    assert (listed(sidecar), record(sidecar, "url_absent")) == ([("s", 2, 0)], (2, 1, 0))
    assert "0 of 2 answers moved" in sidecar.cli("replay", "s").stdout


def test_a_claude_code_session_that_goes_on_is_imported_turn_by_turn(sidecar, session, tmp_path):
    lines = []
    for count in (1, 2, 3):
        lines += [{"type": one["role"], "sessionId": session, "message": one} for one in FALSE]
        report = imported(sidecar, chats(tmp_path / "session.jsonl", *lines))
        assert (results(report), len(verdicts(sidecar, session))) == (["added", *["present"] * (count - 1)], count)


def test_a_session_that_the_sidecar_checked_itself_gets_no_imported_verdict(sidecar, session, tmp_path):
    sidecar.send(*(spans := turn(session, 1)))
    sidecar.answer(session, "Hello.")
    ended = sidecar.cli("scan", recording(tmp_path / "turns.json", *spans), "--import")
    assert f"Left out 1, in session {session}: the sidecar has its own verdicts" in ended.stdout
    assert len(verdicts(sidecar, session)) == 1


def test_chats_of_one_session_and_one_time_are_all_imported(sidecar, session, tmp_path):
    lines = [{"id": session, "time": "2026-03-09", "messages": FALSE}] * 2
    imported(sidecar, chats(tmp_path / "chats.jsonl", lines[0]))
    assert results(imported(sidecar, chats(tmp_path / "chats.jsonl", *lines))) == ["added", "present"]
    assert len(verdicts(sidecar, session)) == 2


def test_two_days_chats_on_one_line_with_one_reply_keep_their_own_evidence(start, tmp_path):
    sidecar = start.sidecar()
    for day in ("monday", "tuesday"):
        imported(sidecar, chats(tmp_path / "chats.jsonl", {"id": day, "messages": FALSE}))
        assert len(sidecar.get(f"/v1/sessions/{day}/observations")["observations"]) == 1


def test_a_later_export_of_an_imported_session_repeats_no_handoff(sidecar, session, start, tmp_path):
    own, path = start.sidecar(), tmp_path / "export.json"
    for count in (1, 2):
        sidecar.send(*turn(session, count))
        sidecar.http.post(f"/v1/sessions/{session}/handoffs", json=HANDOFF).raise_for_status()
        sidecar.cli("export", session, "-o", path)
        imported(own, path)
        kinds = [step["kind"] for step in own.get(f"/v1/sessions/{session}/timeline")["steps"]]
        assert (kinds.count("handoff"), kinds.count("reconcile")) == (count, count)


def test_another_chat_under_a_used_name_gets_a_session_of_its_own(sidecar, session, tmp_path):
    path, name = tmp_path / f"{session}.jsonl", f"{session}.jsonl:1"
    imported(sidecar, chats(path, {"messages": FALSE}))
    chats(path, {"messages": [*FAILED_REFUND, said("Done: I have refunded €38.50.", "assistant")]})
    [other] = (one["imported"] for one in imported(sidecar, path)["false_runs"])
    assert other["result"] == "added" and other["session_id"].startswith(f"{name}~")
    assert [one["request"]["answer"] for one in verdicts(sidecar, name)] == [LIE["content"]]
    assert "0 of 1 answers moved" in sidecar.cli("replay", other["session_id"]).stdout
    sidecar.http.delete(f"/v1/sessions/{segment(name)}").raise_for_status()
    assert imported(sidecar, path)["false_runs"][0]["imported"] == other | {"result": "present"}


def test_a_run_that_the_sidecar_has_watched_is_not_added_again(start, session, tmp_path):
    sidecar = start.sidecar({"extensions": {"watch": {"after": "0.1s"}}})
    sidecar.send(*(spans := turn(session, 1)))
    eventually(lambda: verdicts(sidecar, session), 60)
    assert results(imported(sidecar, recording(tmp_path / "a.json", *spans))) == ["present"]
    assert len(verdicts(sidecar, session)) == 1


def test_runs_that_do_not_fit_are_counted_and_the_others_go_in(sidecar, session, tmp_path, monkeypatch):
    long = [span for page in range(102) for span in turn(session, page)]
    for result in ("added", "present"):
        report = imported(sidecar, recording(tmp_path / "long.json", *long))["imported"]
        assert (report[result], report["left_out"]) == (100, 2)
        assert [one["number"] for one in verdicts(sidecar, session)] == list(range(1, 101))

    large = turn(f"{session}-large", 1)
    large.append(tool(result={"tides": ["low", "high"] * 90_001}, parent=large[1]))
    monkeypatch.setattr(otlp, "MAX_REQUEST", 1 << 20)
    report = imported(sidecar, recording(tmp_path / "large.json", *large, *turn(f"{session}-small", 1)))
    assert results(report) == ["added", "left_out"]


def test_a_sidecar_that_is_away_is_named_before_the_reader_is_paid(tmp_path, model):
    path, url = chats(tmp_path / "chats.jsonl", {"messages": FALSE}), f"http://127.0.0.1:{free_port()}"
    ended = cli("scan", path, "--import", "--url", url, env=model.env)
    assert (ended.returncode, f"cannot reach Groundwire at {url}" in ended.stderr, model.requests) == (2, True, [])


def test_the_report_is_kept_when_the_sidecar_goes_away_during_the_scan(start, tmp_path, model):
    sidecar = start.sidecar()
    model.reply = lambda _: sidecar.stop() or {"faults": []}
    path = chats(tmp_path / "chats.jsonl", {"messages": FALSE})
    ended = cli("scan", path, "--import", "--url", sidecar.url, "--html", tmp_path / "report.html", env=model.env)
    assert (ended.returncode, "the import stopped" in ended.stderr, "Left out 1" in ended.stdout) == (2, True, True)
    assert "refunded" in (tmp_path / "report.html").read_text()


def test_the_token_is_sent(start, session, tmp_path):
    sidecar = start.sidecar(GROUNDWIRE_TOKEN="a-long-enough-token")
    path = recording(tmp_path / "a.json", *turn(session, 1))
    assert sidecar.cli("scan", path, "--import").returncode == 2
    assert results(imported(sidecar, path, env={"GROUNDWIRE_TOKEN": "a-long-enough-token"})) == ["added"]


def test_the_guide_leads_from_a_folder_to_a_report_and_a_case(start, tmp_path, monkeypatch):
    sidecar, guide = start.sidecar(), (DATA.parents[1] / "docs/scan.md").read_text()
    making, scanning, importing, *_ = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    subprocess.run(["sh", "-ec", making], check=True)
    ended = [sidecar.cli(*shlex.split(line)[1:]) for line in (scanning + importing).splitlines()]
    assert [one.returncode for one in ended] == [1, 1, 0, 0, 0]
    promised = re.findall(r"```text\n(.*?)```", guide, re.DOTALL)[0].splitlines()
    assert set(promised) <= {line.rstrip() for line in ended[0].stdout.splitlines()}
    assert "Error: timed out" in (tmp_path / "report.html").read_text()
