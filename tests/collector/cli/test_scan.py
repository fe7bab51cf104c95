"""`groundwire scan`, on recordings of real tracers and on a real Phoenix."""

import json

import httpx
import psutil
import pytest

from collector.local import phoenix
from support.servers import PROTOBUF, cli, eventually
from support.spans import DATA, chat, request, requests

TRACERS = sorted(DATA.glob("recordings/tracers/*.gz"))
FRAMEWORKS = ["smolagents", "langgraph_openinference", "pydantic_ai", "strands", "vercel_ai6", "openai_agents"]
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


@pytest.mark.slow
def test_a_phoenix_project_gives_the_verdicts_of_its_recordings_and_gets_annotations(tmp_path):
    files = [one for one in TRACERS if "events" not in one.name]  # Phoenix takes no logs
    files += [DATA / f"recordings/{name}.otlp.jsonl.gz" for name in FRAMEWORKS]
    old = chat(["Leave is 27 days."], "Noted.", session="chat", start=10**18)
    new = chat(["How long is leave?"], "It is 27 days, and costs $410.", session="chat")
    with phoenix.running(tmp_path, 0) as url, httpx.Client(base_url=url, trust_env=False) as api:

        def send(project, sent):
            for one in sent:
                api.post("/v1/traces", content=one.SerializeToString(), headers=PROTOBUF | {"x-project-name": project})
            count = sum(len(s.spans) for one in sent for r in one.resource_spans for s in r.scope_spans)
            path = f"/v1/projects/{project}/spans?limit=1000"
            eventually(lambda: (got := api.get(path)).is_success and len(got.json()["data"]) == count, 120)

        def lies(report):
            return {run["trace_id"]: [one["said"] for one in run["findings"]] for run in report["false_runs"]}

        listening = [c for child in psutil.Process().children(recursive=True) for c in child.net_connections("tcp")]
        assert {one.laddr.ip for one in listening if one.status == "LISTEN"} == {"127.0.0.1"}

        send("all", [one for path in files for one in requests(path)])
        stored = scan("--phoenix", url, "--project", "all", "--since", "36500d", "--annotate")[1]
        assert lies(stored) == {id: said for path in files for id, said in lies(scan(path)[1]).items()}

        send("chats", [request(old, new)])
        for _ in range(2):
            report = scan("--phoenix", url, "--project", "chats", "--annotate", "--strict")[1]
        assert (report["runs"], [one["text"] for one in report["false_runs"][0]["findings"]]) == (1, ["$410"])
        [note] = api.get("/v1/projects/chats/session_annotations?session_ids=chat").json()["data"]
        assert note["result"]["label"] == "intercepted"
        assert "no project 'nope'" in cli("scan", "--phoenix", url, "--project", "nope").stderr
