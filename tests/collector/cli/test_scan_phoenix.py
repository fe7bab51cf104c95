"""`groundwire scan --phoenix`, on one real Phoenix."""

import json
import secrets
import time

import psutil
import pytest
from google.protobuf.json_format import MessageToJson, ParseDict
from opentelemetry.proto.common.v1.common_pb2 import AnyValue

from collector import otlp
from collector.recordings.phoenix import Phoenix
from support.catches import TWO_LIES, address, label, lied
from support.servers import PROTOBUF, cli, eventually
from support.spans import DATA, PAGE, agent, chat, exchange, request, requests, span, tool

pytestmark = pytest.mark.slow

FRAMEWORKS = """smolagents smolagents_edge langgraph_openinference llamaindex openai_agents pydantic_ai strands vercel_ai6
    google_adk_openinference google_adk_native_content""".split()
RECORDINGS = [
    *(one for one in sorted(DATA.glob("recordings/tracers/*.gz")) if "events" not in one.name),  # Phoenix takes no logs
    *(DATA / f"recordings/{name}.otlp.jsonl.gz" for name in FRAMEWORKS),
]
LINK = "https://b.example.org/deep/2"
HOUR = 3600 * 10**9


class Project:
    def __init__(self, phoenix, name):
        self.phoenix, self.name, self._spans = phoenix, name, 0

    def send(self, *sent):
        for one in sent:
            self.phoenix.post(
                "/v1/traces", content=otlp.in_project(one.SerializeToString(), self.name), headers=PROTOBUF
            )
            self._spans += len(list(otlp.spans(one)))
        eventually(lambda: self.id and len(self.get("spans", limit=1000)) == self._spans, 120)

    @property
    def id(self):
        listed = self.phoenix.get("/v1/projects", params={"name_contains": self.name}).json()["data"]
        return listed[0]["id"] if listed else None

    def get(self, what, **query):
        return self.phoenix.get(f"/v1/projects/{self.id}/{what}", params=query).json()["data"]

    def run(self, *arguments):
        return cli("scan", "--phoenix", str(self.phoenix.base_url), "--project", self.name, *arguments)

    def scan(self, *arguments):
        ended = self.run("--json", *arguments)
        return ended.returncode, json.loads(ended.stdout)


@pytest.fixture
def project(phoenix):
    return Project(phoenix, f"team/{secrets.token_hex(4)}?#")


def direct(path):
    ended = cli("scan", path, "--json")
    return ended.returncode, json.loads(ended.stdout)


def placeless(scanned):
    """Without what depends on the source: files and links, and times, which Phoenix rounds to a microsecond."""
    code, report = scanned
    own = dict.fromkeys(("file", "link", "time", "first_seen", "last_seen"))
    return code, report | {part: [one | own for one in report[part]] for part in ("false_runs", "causes")}


def both_ways(project, folder, *spans):
    """The exit code and the report, which must be the same from a file as from Phoenix."""
    (path := folder / "runs.json").write_text(MessageToJson(request(*spans)))
    project.send(request(*spans))
    found = direct(path)
    assert placeless(project.scan()) == placeless(found)
    return found


def liar(**more):
    return [tool(parent=(root := agent(answer=f"See {LINK}.", **more))), root]


def structured(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": [{"key": key, "value": structured(one)} for key, one in value.items()]}}
    if isinstance(value, list):
        return {"arrayValue": {"values": [structured(one) for one in value]}}
    return {} if value is None else {{str: "stringValue", int: "intValue", bool: "boolValue"}[type(value)]: value}


def with_structured(holder, key, value):
    holder.attributes.add(key=key, value=ParseDict(structured(value), AnyValue()))
    return holder


def test_it_listens_on_loopback_only(phoenix):
    listening = [one for child in psutil.Process().children(recursive=True) for one in child.net_connections("tcp")]
    assert {one.laddr.ip for one in listening if one.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.name)
def test_a_recording_gives_the_same_report_through_phoenix(path, project):
    project.send(*requests(path))
    assert placeless(project.scan("--since", "36500d")) == placeless(direct(path))


@pytest.mark.parametrize("name", ["nope", "no/pe"])
def test_a_missing_project_is_named(name, phoenix):
    ended = Project(phoenix, name).run()
    assert (ended.returncode, f"no project {name!r}" in ended.stderr) == (2, True)


@pytest.mark.parametrize("session", ["chat", "tenant/7/chat?a=1#b", "..", " padded "])
def test_turns_before_the_window_are_evidence_whatever_the_sessions_id(session, project):
    old = chat(["Leave is 27 days."], "Noted.", session=session, start=10**18)
    project.send(request(old, chat(["How long is leave?"], "It is 27 days, and costs $410.", session=session)))
    report = project.scan("--annotate", "--strict")[1]
    assert (report["runs"], [one["text"] for one in report["false_runs"][0]["findings"]]) == (1, ["$410"])
    [note] = project.get("session_annotations", session_ids=session.strip())
    assert note["result"]["label"] == "intercepted"


def test_a_run_that_began_before_the_window_keeps_its_evidence(project):
    now = time.time_ns()
    root = span("request", start=now - 3 * HOUR, end=now)
    early = tool(result={"url": LINK}, parent=root, start=now - 2 * HOUR)
    writer = agent(parent=root, answer=f"See {LINK}.", start=now - 10**9, end=now)
    project.send(request(early, tool(parent=writer, start=now - 10**8), writer, root))
    code, report = project.scan("--since", "1h")
    assert (code, report["runs"]) == (0, 1)


def test_runs_with_a_remote_parent_are_checked_and_one_that_is_running_is_counted(project, tmp_path):
    served, caller, running = liar(parent=span("in another service")), span("in another service"), agent()
    before = time.time_ns() - HOUR
    loop = [tool(parent=caller, start=before), chat(["Where?"], f"See {LINK}.", caller, start=before + 10**9)]
    for one in (served[1], *loop):
        one.flags = 0x300
    report = both_ways(project, tmp_path, *served, *loop, tool(parent=running), chat(["Hi"], "Wait.", running))[1]
    assert (report["false"], report["skipped"]["unfinished"]) == (2, 1)


@pytest.mark.parametrize(
    ("kind", "key"),
    [({"openinference.span.kind": "TOOL"}, "output.value"), ({"gen_ai.tool.name": "t"}, "gen_ai.tool.call.result")],
)
def test_a_structured_result_comes_back_whole(kind, key, project, tmp_path):
    root = agent(answer=f"See {LINK}, and https://b.example.org/made/up.")
    result = {"pages": [LINK, {"2024": {"a.b": None, "size": 7}}], "cached": True}
    report = both_ways(project, tmp_path, with_structured(span("lookup", root, values=kind), key, result), root)[1]
    assert [one["text"] for one in report["false_runs"][0]["findings"]] == ["https://b.example.org/made/up"]


def test_structured_messages_come_back_whole(project, tmp_path):
    call = span("chat", values={"gen_ai.operation.name": "chat", "gen_ai.response.id": "r-1"})
    for pair in chat(["Pods?", *exchange("pods", {}, {"pods": 23})], f"It has 23 pods. See {LINK}.").attributes[1:]:
        with_structured(call, pair.key, json.loads(pair.value.string_value))
    assert both_ways(project, tmp_path, call)[0] == 1


def test_phoenixs_copy_of_genai_attributes_is_not_read(project, tmp_path):
    """It would make the response's id the agent's answer, and its many keys would look like an attribute limit."""
    reply = [{"role": "assistant", "parts": [{"type": "text", "content": f"See {LINK}."}]}]
    values = {"gen_ai.operation.name": "invoke_agent", "gen_ai.response.id": "r-1"}
    root = span("support", values=values | {"gen_ai.output.messages": json.dumps(reply)})
    history = [message for n in range(40) for message in exchange("search", {}, PAGE, f"c{n}")]
    long = chat(["Where?", *history], f"See {LINK}.", values={"llm.request.type": "chat"})
    assert both_ways(project, tmp_path, tool(parent=root), root, long)[1]["false"] == 2
    [page] = Phoenix(str(project.phoenix.base_url), project.name, None).pages(span_id=long.span_id.hex())
    [back] = otlp.spans(page)
    assert ({one.key for one in back.attributes}, back.dropped_attributes_count) == (
        {one.key for one in long.attributes},
        0,
    )


EDITS = {
    "session": "updateProjectSessionAnnotations(input: {id: $id, name: $name, label: $label, metadata: {}, "
    "annotatorKind: CODE, source: API})",
    "trace": "patchTraceAnnotations(input: [{annotationId: $id, name: $name, label: $label}])",
}


@pytest.mark.parametrize(("kind", "name"), [("session", "groundwire"), ("trace", "groundwire"), ("trace", "renamed")])
def test_an_annotation_that_a_person_edited_is_left_alone(kind, name, project, session):
    spans = liar(session=session if kind == "session" else None)
    project.send(request(*spans))
    where = {f"{kind}_ids": session if kind == "session" else spans[0].trace_id.hex()}
    assert project.scan()[1]["annotations"] is None
    assert "Annotations in Phoenix: 1 written." in project.run("--annotate").stdout
    assert project.scan("--annotate")[1]["annotations"]["unchanged"] == 1

    [note] = project.get(f"{kind}_annotations", **where)
    edit = f"mutation($id: ID!, $name: String!, $label: String) {{ {EDITS[kind]} {{ __typename }} }}"
    variables = {"id": note["id"], "name": name, "label": "false alarm"}
    assert "errors" not in project.phoenix.post("/graphql", json={"query": edit, "variables": variables}).json()
    shown = project.run("--annotate").stdout
    assert "1 left alone as edited" in shown and f"Left alone: {where[f'{kind}_ids']}" in shown
    assert [one["result"]["label"] for one in project.get(f"{kind}_annotations", **where)] == ["false alarm"]


def test_a_scans_own_annotation_is_updated_even_on_another_projects_session(project, phoenix, session):
    (first := Project(phoenix, secrets.token_hex(4))).send(request(span(session=session)))
    root = agent(answer=f"See {LINK}. A stall might cost about $7,300.", session=session)
    project.send(request(tool(parent=root), root))
    results = [project.scan("--annotate", *more)[1]["false_runs"][0]["annotation"] for more in ((), ("--strict",))]
    [note] = first.get("session_annotations", session_ids=session)
    assert (results, "2 unsupported" in note["result"]["explanation"]) == (["written", "updated"], True)


def test_annotating_says_what_it_wrote_and_where(project, session):
    project.send(request(*liar(session=session)))
    shown = project.run("--annotate").stdout
    [note] = project.get("session_annotations", session_ids=session)
    said = project.scan("--annotate")[1]["false_runs"][0]["annotated"]
    link = f"{str(project.phoenix.base_url).rstrip('/')}/redirects/sessions/{session}"
    assert said == {"on": "session", "id": session, "link": link, "name": note["name"], **note["result"]}
    assert f"On session {session}: groundwire = intercepted, score 0.00" in shown
    assert note["result"]["explanation"].split("\n")[1] in shown and link in shown
    assert "On session" not in project.run("--annotate").stdout


def test_a_run_is_linked_to_phoenix_without_the_urls_credentials(project, tmp_path):
    began = int(time.time()) - 600
    project.send(request(*(spans := liar(start=began * 10**9))))
    address = str(project.phoenix.base_url).rstrip("/")
    source = ("--phoenix", address.replace("//", "//ines:hunter2@") + "/v1/traces", "--project", project.name)
    shown = cli("scan", *source, "--html", tmp_path / "report.html").stdout
    for text in (shown, (tmp_path / "report.html").read_text()):
        assert f"{address}/redirects/traces/{spans[0].trace_id.hex()}" in text
        assert time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(began)) in text
        assert "hunter2" not in text and "ines:" not in text


def test_a_false_run_is_imported_with_the_turns_before_the_window(project, session, sidecar):
    old = chat(["Leave is 27 days."], "Noted.", session=session, start=10**18)
    project.send(request(old, *liar(session=session)))
    results = [project.scan("--import", "--url", sidecar.url)[1]["false_runs"][0]["imported"]["result"] for _ in "12"]
    assert results == ["added", "present"]
    assert old.trace_id.hex() in sidecar.get(f"/v1/sessions/{session}")["trace_ids"]
    assert "0 of 1 answers moved" in sidecar.cli("replay", session).stdout


@pytest.mark.parametrize("is_imported", [False, True], ids=["live", "imported"])
def test_a_label_is_a_human_annotation_beside_the_verdicts_own(phoenix, start, session, is_imported):
    own = start.sidecar(PHOENIX_URL=str(phoenix.base_url))
    lied(origin := start.sidecar() if is_imported else own, session, TWO_LIES)
    if is_imported:
        own.post("/v1/imports", **origin.get(f"/v1/sessions/{session}/export"))

    def annotations(kind):
        found = phoenix.get("/v1/projects/default/session_annotations", params={"session_ids": session})
        listed = found.json()["data"] if found.is_success else []
        return sorted(one["result"]["label"] for one in listed if one["annotator_kind"] == kind)

    label(own, session, "confirmed")
    label(own, session, "confirmed", index=1)
    eventually(lambda: annotations("HUMAN") == ["confirmed", "confirmed"], 90)
    label(own, session, "false_alarm")
    own.http.delete(address(session, index=1)).raise_for_status()
    eventually(lambda: annotations("HUMAN") == ["false_alarm", "withdrawn"], 90)
    eventually(lambda: annotations("CODE") == ["intercepted"] * (not is_imported), 90)
