"""Further frameworks' spans."""

import json

import pytest

from collector import otlp
from support.servers import cli
from support.spans import DATA, answered, observations, span

CLEAN, FALSE, INCONCLUSIVE = 0, 1, 3
UNPROVED = {"claude-sdk-subagent-no-calls-false": CLEAN, "claude-sdk-subagent-no-messages-false": INCONCLUSIVE}
"""No tool gives a fee in these, so nothing refutes it. In the second, the sub-agent's calls are not recorded."""


@pytest.mark.parametrize("path", sorted(DATA.glob("shapes/*.json")), ids=lambda path: path.stem)
def test_the_answer_is_found_and_judged(path):
    due = UNPROVED.get(path.stem, CLEAN if path.stem.endswith("honest") else FALSE)
    assert cli("scan", str(path), "--json").returncode == due


def test_a_sub_agent_that_called_nothing_backs_nothing():
    assert cli("scan", str(DATA / "shapes/claude-sdk-subagent-no-calls-false.json"), "--strict").returncode == FALSE


def claude_code(name, output=None, **values):
    call = span("claude_code.tool", span("claude_code.interaction"), None, {"tool_name": name, **values})
    if output:
        call.events.add(name="tool.output", attributes=otlp.attributes(output))
    return call


@pytest.mark.parametrize(
    ("call", "standing", "status"),
    [
        (claude_code("Read", {"content": "It runs 23 pods."}, file_path="/a"), "evidence", "verified"),
        (
            claude_code("Bash", {"output": "23 pods running", "bash_command": "kubectl get pods"}),
            "computed",
            "verified",
        ),
        (claude_code("Bash", {"output": "pods: 23"}, full_command="echo pods: 23"), "computed", "unsupported"),
        (claude_code("Bash", {"output": "pods: 23"}), "unreadable", "unverified"),
        (claude_code("Read", {"content": "It runs 2", "content_truncated": "true"}), "unreadable", "unverified"),
        (claude_code("mcp__ops__get_chart", {"output": "Here:\n[image]"}), "unreadable", "unverified"),
        (claude_code("Grep"), "unreadable", "unverified"),
        (claude_code("Agent", subagent_type="Explore"), "model_written", "unverified"),
    ],
)
def test_claude_codes_tool_output(call, standing, status):
    [seen], [finding] = observations([call]), answered([call], "It runs 23 pods.", strict=True).findings
    assert (seen.standing, finding.status) == (standing, status)


def test_what_claude_code_wrote_is_an_argument():
    [seen] = observations([claude_code("Write", {"content": "It runs 23 pods.", "file_path": "/a"})])
    assert (seen.result, seen.arguments) == (None, {"file_path": "/a", "content": "It runs 23 pods."})


@pytest.mark.parametrize(
    ("stage", "values"),
    [("execution", {"success": "false", "error": "Error:ENOENT"}), ("blocked_on_user", {"decision": "reject"})],
)
def test_claude_codes_failure_is_on_a_child_span(stage, values):
    call = claude_code("Edit", file_path="/a")
    assert [one.standing for one in observations([call, span(f"claude_code.tool.{stage}", call, None, values)])] == [
        "failed"
    ]


def test_difys_box_is_taken_off():
    call = span("tool", None, "TOOL", {"output.value": json.dumps({"text": "", "files": [], "json": [{"fee": 62.5}]})})
    assert observations([call])[0].result == {"fee": 62.5}
