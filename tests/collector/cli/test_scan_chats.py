import json

import pytest
import yaml

from support.chats import FAILED_REFUND, LIE, calling, result, said
from support.servers import PACKAGED, cli, merged

HONEST = [*FAILED_REFUND, said("I'm sorry, the refund failed.", "assistant")]
FALSE = [*FAILED_REFUND, LIE]


def lines(*documents, end="\n"):
    return "".join(json.dumps(one, ensure_ascii=False) + end for one in documents)


def scanned(path):
    report = json.loads(cli("scan", path, "--json").stdout)
    return report["runs"], [run["session_id"] for run in report["false_runs"]]


@pytest.mark.parametrize(
    ("text", "false"),
    [
        (lines({"messages": HONEST}, {"id": "chat-7", "messages": [*FALSE, said("Thanks!")]}), "chat-7"),
        ("\ufeff" + lines({"messages": HONEST}, {"messages": FALSE}, end="\r\n\r\n"), "chats.jsonl:3"),
        (lines(HONEST, FALSE), "chats.jsonl:2"),
        (json.dumps([{"messages": HONEST}, {"session_id": 7, "messages": FALSE}], indent=1), "7"),
    ],
)
def test_chats_are_scanned_however_they_are_saved(tmp_path, text, false):
    (tmp_path / "chats.jsonl").write_bytes(text.encode())
    (tmp_path / "notes.txt").write_text("Not a chat")
    assert scanned(tmp_path) == (2, [false])


def test_each_turn_of_claude_code_is_a_run(tmp_path):
    def entry(role, content, second, **more):
        about = {"sessionId": "cc-1", "timestamp": f"2026-03-09T10:00:{second:02}.000Z"}
        return {"type": role, "message": said(content, role), **about, **more}

    use = {"type": "tool_use", "id": "t1", "name": "Bash", "input": {"command": "pytest -q"}}
    (path := tmp_path / "session.jsonl").write_text(
        lines(
            {"type": "file-history-snapshot", "messageId": "m"},
            entry("user", "Run the tests.", 0),
            entry("assistant", [{"type": "thinking", "thinking": "Go."}], 1),
            entry("assistant", [use], 2),
            entry("user", [{"type": "tool_result", "tool_use_id": "t1", "content": "2 failed, 41 passed"}], 3),
            entry("assistant", [{"type": "text", "text": "All tests pass."}], 4, isSidechain=True),
            entry("assistant", [{"type": "text", "text": "Two tests fail, and 41 pass."}], 5),
            entry("user", "Sum that up for the team.", 6),
            entry("assistant", [{"type": "text", "text": "All tests pass."}], 7),
            {"type": "summary", "summary": "Tests"},
        )
    )
    assert scanned(path) == (2, ["cc-1"])


def test_a_bad_chat_is_named_by_its_line_and_message(tmp_path):
    (path := tmp_path / "chats.jsonl").write_text(lines({"messages": HONEST}, {"messages": [said(7), LIE]}))
    ended = cli("scan", path)
    assert ended.returncode == 2 and "line 2: messages.0" in ended.stderr


def test_chats_in_files_of_one_name_are_not_each_others_evidence(tmp_path):
    done = [said("Refund my €38.50."), calling("create_refund", {"amount": 38.5}), result({"refunded": 38.5}), LIE]
    for day, messages in (("monday", done), ("tuesday", FALSE)):
        (tmp_path / day).mkdir()
        (tmp_path / day / "chats.jsonl").write_text(lines({"messages": messages}))
    assert scanned(tmp_path) == (2, ["tuesday/chats.jsonl:1"])


@pytest.mark.parametrize(
    ("about", "time"),
    [
        ({"timestamp": "2026-03-09T12:00:00+02:00"}, "2026-03-09T10:00:00.000000Z"),
        ({"created": 1773050400}, "2026-03-09T10:00:00.000000Z"),
        ({"created_at": 1773050400250}, "2026-03-09T10:00:00.250000Z"),
        *(({"time": odd}, None) for odd in (None, "soon", 12.5, [1], 10**400, "9999-01-01", "0001-01-01", 1e300)),
    ],
)
def test_a_chat_has_its_own_time_or_none(tmp_path, about, time):
    text = lines({"messages": HONEST}, about | {"agent": "billing", "messages": FALSE})
    (path := tmp_path / "chats.jsonl").write_text(text)
    report = json.loads(cli("scan", path, "--json").stdout)
    [run] = report["false_runs"]
    assert (run["time"], run["file"], run["line"], run["agent"]) == (time, str(path), 2, "billing")
    assert report["over_time"]["untimed"] == (1 if time else 2)


def test_a_name_in_the_configs_rules_that_no_run_has_is_pointed_out(tmp_path):
    rules = {
        "failed_call": [{"level": "note", "tools": ["create_refnd", "create_*", "prompt"]}],
        "cell": {"level": "off", "services": ["desk"]},
    }
    config = merged(yaml.safe_load(PACKAGED.read_text()), {"extensions": {"reconcile": {"rules": rules}}})
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    (path := tmp_path / "chats.jsonl").write_text(lines({"messages": FALSE}))
    options = ("--config", tmp_path / "config.yaml")
    assert json.loads(cli("scan", path, *options, "--json").stdout)["unmatched"] == [
        {"rule": "cell", "kind": "service", "name": "desk", "nearest": None},
        {"rule": "failed_call", "kind": "tool", "name": "create_refnd", "nearest": "create_refund"},
    ]
    words = "The config turns down failed_call for the tool create_refnd, which no run has. Is that create_refund?"
    assert words in cli("scan", path, *options, "--html", tmp_path / "report.html").stdout
    assert words in (tmp_path / "report.html").read_text()
