import json
import signal
import subprocess

import pytest
from rich.console import Console

from collector.cli.render import story
from support.servers import CLEAN_ENV, GROUNDWIRE, cli, eventually, free_port
from support.spans import PAGE, URL, agent, model, span, tool

SESSION = "run/1 [bold]"
DEAD = "https://dead.example.net/a"
LIE = "Nobody wants [red]ferries[/red] any more."
ANSWER = {"nodes": [{"url": URL, "excerpt": LIE}, {"url": DEAD}]}


@pytest.fixture(scope="module")
def seen(start_for_module):
    """A sidecar that has counted one run, in which a researcher lies and the lead cites a dead link."""
    sidecar = start_for_module.sidecar()
    lead = agent("lead", task="Look.", answer=ANSWER, session=SESSION, start=10**9, end=3 * 10**9)
    researcher = agent("researcher", lead, "Read \x1b[2J it.", LIE, start=10**9 + 1, end=2 * 10**9)
    calls = [
        tool(parent=researcher, args={"url": URL}, start=10**9 + 2),
        tool("fetch\x1b[31m", parent=lead, args={"url": DEAD}, error="Timeout", start=2 * 10**9 + 1),
    ]
    sidecar.send(*calls, model(researcher, 1200, start=10**9 + 5), researcher, lead, resource={"service.version": "2"})
    sidecar.reconcile(SESSION, ANSWER)
    eventually(lambda: sidecar.get("/v1/stats")["tokens"])
    return sidecar


def lines(ended):
    assert (ended.returncode, "\x1b" in ended.stdout) == (0, False), ended.stderr
    return [" ".join(line.split()) for line in ended.stdout.splitlines()]


def test_stats_has_a_row_for_each_agent_and_tool(seen):
    found = lines(seen.cli("stats", "--window", "15m", "--service", "tests", "--version", "2"))
    assert found[:2] == ["Last 15m, service tests, version 2", "Intercepted 100.0% (2 of 2 claims checked)"]
    assert {"researcher 1 50.0% 1,200 7 1.0 s 1.0 s", "fetch\\x1b[31m 1 1 100.0%"} <= {*found}


@pytest.mark.parametrize("option", ["--service", "--version"])
def test_stats_with_nothing_counted_says_how_to_send_some(seen, option):
    assert "groundwire demo" in lines(seen.cli("stats", option, "other"))[1]


@pytest.mark.slow
def test_a_watch_outlasts_the_sidecar_and_ends_on_interrupt(start):
    sidecar = start.sidecar()
    command = [GROUNDWIRE, "stats", "--watch", "--json", "--url", sidecar.url]
    with subprocess.Popen(command, env=CLEAN_ENV, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watch:
        try:
            assert json.loads(watch.stdout.readline())["window"] == "1h"
            sidecar.stop()
            assert "cannot reach" in watch.stderr.readline()
            watch.send_signal(signal.SIGINT)
            assert watch.wait(30) == 0
        finally:
            watch.kill()


def test_sessions_gives_each_outcome(seen):
    assert lines(seen.cli("sessions"))[2].endswith("intercepted 2/2 5 tests 2")


def test_sessions_follows_pages_up_to_the_limit_and_keeps_ids_whole(start):
    sidecar = start.sidecar()
    assert "no sessions" in sidecar.cli("sessions").stdout
    sidecar.send(*(span(session=f"{number:036}") for number in range(105)))
    listed = json.loads(sidecar.cli("sessions", "--limit", 103, "--json").stdout)["sessions"]
    assert len({row["id"] for row in listed}) == 103
    narrow = cli("sessions", "--url", sidecar.url, env={"COLUMNS": "80"}).stdout
    assert listed[0]["id"] in narrow and "the latest 20" in narrow


def test_show_tells_what_was_false_who_said_it_and_the_path(seen):
    text = " ".join(lines(seen.cli("show", SESSION)))
    expected = [
        f"Session {SESSION}",
        "From researcher, who passed it to lead.",
        f"- {LIE} + {PAGE['excerpt']}",
        "handoff lead → researcher delegate sent: Read \\x1b[2J it.",
        "agent researcher 1.0 s, 1,207 tokens",
        "reconcile intercepted",
        "ignored_failure by lead",
    ]
    assert sorted(expected, key=text.index) == expected


def test_show_as_json_joins_the_three_routes(seen):
    found = json.loads(seen.cli("show", SESSION, "--json").stdout)
    assert (found["id"], len(found["verdicts"]), len(found["findings"])) == (SESSION, 1, 1)
    assert found["steps"][-1]["kind"] == "reconcile"


def test_a_step_of_an_unknown_kind_shows_its_members():
    step = {"kind": "vote", "time": "2031-01-01T00:00:00Z", "agent": "judge", "for": ["[b]x"], "against": 0}
    console = Console(width=80)
    with console.capture() as captured:
        console.print(story.timeline([step]))
    assert " ".join(captured.get().split()) == '0.00 s vote judge for: ["[b]x"] against: 0'


def test_an_export_is_one_line_that_reconcile_reads(seen, tmp_path):
    traces, answer = tmp_path / "traces.jsonl", tmp_path / "answer.json"
    assert seen.cli("export", SESSION, "-o", traces).stdout == ""
    assert seen.cli("export", SESSION).stdout == traces.read_text() and traces.read_text().count("\n") == 1
    answer.write_text(json.dumps(ANSWER))
    [live] = json.loads(seen.cli("show", SESSION, "--json").stdout)["verdicts"]
    live["verdict"]["answer"] = live["verdict"].pop("graph")
    assert json.loads(cli("reconcile", traces, answer, "--json").stdout) == live["verdict"]


@pytest.mark.parametrize(
    "arguments",
    [("show", "nobody"), ("export", "nobody"), ("export", SESSION, "-o", "."), ("stats", "--window", "soon")],
)
def test_bad_input_is_one_line_and_exit_2(seen, arguments):
    ended = seen.cli(*arguments)
    assert (ended.returncode, ended.stdout, ended.stderr[:6], ended.stderr.count("\n")) == (2, "", "error:", 1)


def test_no_sidecar_is_one_line_and_exit_2():
    ended = cli("sessions", "--url", f"127.0.0.1:{free_port()}")
    assert (ended.returncode, "cannot reach" in ended.stderr) == (2, True)
