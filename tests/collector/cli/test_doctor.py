import json
import re

import pytest
import yaml

from collector.config.loading import PACKAGED
from processors.evidence.remedies import remedy
from support.servers import PROTOBUF, cli, merged
from support.spans import DATA, agent, model, observations, requests, span, tool


def recording(name):
    return DATA / f"recordings/{name}.otlp.jsonl.gz"


def rows(*arguments):
    return json.loads(cli("doctor", *arguments, "--json").stdout)["observations"]


@pytest.mark.parametrize(
    ("name", "why", "setting"),
    [
        ("smolagents_redacted", "is redacted", "OPENINFERENCE_HIDE_OUTPUTS=false"),
        ("smolagents_truncated", "is cut short", "OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT"),
        ("google_adk_native", "recorded no output", "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"),
    ],
)
def test_unreadable_output_names_its_setting_once(name, why, setting):
    ended = cli("doctor", recording(name))
    assert (ended.returncode, why in ended.stdout, ended.stdout.count(setting)) == (0, True, 1)


@pytest.mark.parametrize(
    ("scope", "output", "setting"),
    [
        ("openinference.instrumentation.openai_agents", None, "OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA"),
        ("openinference.instrumentation.crewai", "__REDACTED__", "OPENINFERENCE_HIDE_OUTPUTS"),
        ("pydantic-ai", None, "include_content=True"),
        ("pydantic-ai", "[Scrubbed due to 'auth']", "ScrubbingOptions"),
        ("strands.telemetry.tracer", "[REDACTED]", "gen_ai_unredacted_attributes"),
        ("opentelemetry.instrumentation.langchain", None, "TRACELOOP_TRACE_CONTENT"),
        ("ai", None, "recordOutputs"),
        ("airline", None, "gen_ai.tool.call.result"),
    ],
)
def test_the_setting_is_the_tracers_own(scope, output, setting):
    [seen] = observations([tool(result=output)])
    seen.span.scope = scope
    assert setting in remedy(seen)


def test_no_setting_is_offered_for_evidence_a_failure_or_a_final_answer():
    calls = observations([tool(), tool(error="boom"), tool("final_answer"), tool("transfer_to_writer")])
    assert [remedy(seen) for seen in calls] == [None] * 4


def test_the_config_line_that_it_offers_works(tmp_path):
    offered = next(row for row in rows(recording("pydantic_ai")) if row["remedy"])
    line = yaml.safe_load(re.search(r"`(.*?trust.*?)`", offered["remedy"])[1])
    tools = line | {"*": {"trust": False}}
    config = merged(yaml.safe_load(PACKAGED.read_text()), {"extensions": {"reconcile": {"tools": tools}}})
    (path := tmp_path / "config.yaml").write_text(yaml.safe_dump(config))

    after = {row["tool"]: row for row in rows(recording("pydantic_ai"), "--config", path)}
    assert (offered["standing"], after.pop(offered["tool"])["standing"]) == ("model_written", "evidence")
    assert after and all(row["standing"] == "excluded" and "`trust: false`" in row["remedy"] for row in after.values())


def test_a_session_shows_what_its_recording_shows(sidecar, session):
    for request in requests(recording("google_adk_native")):
        headers = PROTOBUF | {"x-session-id": session}
        sidecar.http.post("/v1/traces", content=request.SerializeToString(), headers=headers).raise_for_status()
    assert rows(session, "--url", sidecar.url) == rows(recording("google_adk_native")) != []


def test_every_page_is_counted_and_a_name_cannot_drive_the_terminal(sidecar, session):
    root = agent(session=f"{session}/a b")
    sidecar.send(*(tool("[red]\x1b[2J", None, root) for _ in range(130)), root)
    shown = sidecar.cli("doctor", f"{session}/a b").stdout
    assert "130 tool calls: 130 unreadable" in shown and "[red]\\x1b[2J" in shown and "\x1b" not in shown


def test_a_run_without_tool_spans_is_told_what_to_trace(sidecar, session):
    root = span(session=session)
    sidecar.send(model(root), root)
    assert "Or trace the agent framework itself" in sidecar.cli("doctor", session).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nobody"], "404"),
        (["missing.jsonl"], "No such file"),
        ([recording("strands"), "--session", "nobody"], "it has no session 'nobody'"),
        ([recording("strands"), "--profile", "nothing"], "unknown profile"),
        (["nobody", "--config", "config.yaml"], "are for a recording"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_exits_2_and_names_the_cause(sidecar, arguments, message):
    ended = sidecar.cli("doctor", *arguments)
    assert (ended.returncode, message in ended.stderr) == (2, True)
