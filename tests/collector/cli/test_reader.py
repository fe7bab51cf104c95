import json

import pytest
from google.protobuf.json_format import MessageToJson

from support.model import CALLS, FAULT, LIE
from support.servers import cli
from support.spans import agent, request, tool


@pytest.fixture
def recording(tmp_path):
    roots = [agent(answer=answer) for answer in (LIE, "Ines Varga is a regular member.", LIE + " Hello.")]
    spans = [one for root in roots for one in (tool("get_user", CALLS[0]["result"], root), root)]
    (path := tmp_path / "runs.json").write_text(MessageToJson(request(*spans)))
    return path


def test_scan_says_what_it_will_use_and_shows_the_readers_findings(model, recording):
    ended = cli("scan", recording, env=model.env)
    assert ended.returncode == 1 and "will be sent 3 answers with evidence: about " in ended.stderr
    assert "found 2 that no rule caught" in ended.stdout and "Reader: It says regular." in ended.stdout
    assert FAULT["passage"] in ended.stdout
    assert cli("scan", recording, "--no-read", env=model.env).returncode == 0 and len(model.requests) == 3


def test_scan_says_when_the_reader_failed(model, recording):
    model.reply = lambda _: (401, {})
    assert (
        "3 have the rules' verdict alone, as the reader failed: it answered 401"
        in cli("scan", recording, env=model.env).stdout
    )


def test_reconcile_asks_the_reader(model, recording, tmp_path):
    (tmp_path / "answer.md").write_text(LIE)
    reply = json.loads(cli("reconcile", recording, tmp_path / "answer.md", "--json", env=model.env).stdout)
    assert [one["by"] for one in reply["findings"]] == ["reader"]


@pytest.mark.parametrize(
    ("reply", "code", "said"),
    [({"faults": [FAULT]}, 0, "caught the test lie"), ({"faults": []}, 1, "missed"), ((404, {}), 1, "answered 404")],
)
def test_doctor_tests_the_endpoint(model, reply, code, said):
    model.reply = lambda _: reply
    ended = cli("doctor", env=model.env)
    assert ended.returncode == code and said in ended.stdout


def test_a_url_with_no_model_is_a_clear_error(model):
    ended = cli("doctor", env=model.env | {"GROUNDWIRE_READER_MODEL": ""})
    assert ended.returncode == 2 and "GROUNDWIRE_READER_MODEL" in ended.stderr
