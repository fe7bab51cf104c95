"""What a release offered, and what it stored, must keep working."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

import groundwire
from collector import api
from processors.metrics import counters
from support import sample
from support.servers import cli, eventually
from support.spans import DATA

SAMPLES = sorted(DATA.glob("stored/format_*.json"))


def has_all_of(new, old):
    """A reply may gain members."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and has_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(has_all_of, new, old))
    return new == old


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_stored_data_opens_whole(path, start):
    stored, redis = json.loads(path.read_bytes()), start.redis()
    sample.restore(redis.client, stored["keys"])
    sidecar = start.sidecar(REDIS_URL=redis.url)
    assert [route for route, reply in stored["replies"].items() if not has_all_of(sidecar.get(route), reply)] == []

    [review] = stored["replies"]["/v1/reviews"]["reviews"]
    sidecar.post(f"/v1/reviews/{review['id']}", decision="approve")
    assert sidecar.get("/v1/sessions/sample/state")["fields"]["order"] == 3
    assert sidecar.reconcile("sample", "It is $50B, or $80B.")["text"] == "It is $50B, or $80B [unsupported]."
    sidecar.post("/v1/dead-letters/requeue")
    eventually(lambda: {*stored["queued"], stored["dead"]} <= {id.hex() for id in list(sidecar.sink.spans)}, 40)
    assert sidecar.get("/v1/breakers")["breakers"][0]["failures"] == 1

    hours = [held["hash"] for key, held in stored["keys"].items() if ":stats:3600:" in key]
    summed = {b64decode(name): b64decode(count) for hour in hours for name, count in hour.items()}
    assert counters.report(counters.selected(summed, None, "1"))["tokens"] == {
        "finder": {"prompt": 100, "completion": 7}
    }


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_an_old_export_replays(path, tmp_path):
    (tmp_path / "export.json").write_text(json.dumps(json.loads(path.read_bytes())["export"]))
    [answer] = json.loads(cli("replay", tmp_path / "export.json", "--json").stdout)["answers"]
    assert (answer["before"], answer["after"]) == ("intercepted", "intercepted")
    assert [move for move in answer["moves"] if move["before"] != "verified"] == []  # less is verified than was


def test_the_openapi_document_is_the_codes_own():
    committed = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_bytes())
    assert committed == api.routes().openapi(), "run `make openapi`"


def test_the_public_names():
    assert sorted(groundwire.__all__) == [
        *("FalseOutput", "Finding", "GroundwireError", "Inconclusive", "NotRecorded", "Paused", "Playback"),
        *("Rejected", "Session", "Step", "ToolRefused", "Verdict", "acheck", "check"),
    ]
