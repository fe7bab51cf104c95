import asyncio
import json

import pytest
import yaml

import groundwire
from collector.config.loading import PACKAGED
from support.servers import cli, eventually, merged
from support.spans import GRAPH, PAGE, URL, agent, tool

WORKFLOW = {"fields": {"facts": {"owner": "lead"}, "analysis": {"owner": "lead"}}}


@pytest.fixture(scope="module")
def exported(start_for_module, tmp_path_factory):
    """A session whose first answer came before the evidence and the state that back its second.

    In a process, so that a replay or an import can take nothing from its memory.
    """
    sidecar, lead = start_for_module.process(), agent(session="s")
    sidecar.post("/v1/sessions", id="s", workflow=WORKFLOW)
    sidecar.send(tool("search", [], lead, {"query": "ferry", "limit": 5}), lead)
    sidecar.reconcile("s", GRAPH)
    sidecar.send(
        tool(parent=lead, args={"arg0": URL}), tool(result=None, parent=lead, args={"url": URL + "0"}, error="Timeout")
    )
    sidecar.reconcile("s", "The market is worth $50B now and $56B next.")
    values = {
        "facts": {"metric": "market", "value": 50e9, "source_url": URL},
        "analysis": {"value": 56e9, "derived_from": ["market"]},
    }
    for field, value in values.items():
        sidecar.http.put(
            f"/v1/sessions/s/state/{field}", json={"agent": "lead", "value": value, "flushed": True}
        ).raise_for_status()
    sidecar.reconcile("s", "The market is worth $50B now and $56B next.")
    (path := tmp_path_factory.mktemp("export") / "s.json").write_text(json.dumps(sidecar.get("/v1/sessions/s/export")))
    return sidecar, path


def test_nothing_moves_under_the_same_config(exported):
    sidecar, path = exported
    from_file, live = cli("replay", path, "--json"), sidecar.cli("replay", "s", "--json")
    assert (from_file.returncode, from_file.stdout) == (0, live.stdout)
    assert [answer["after"] for answer in json.loads(live.stdout)["answers"]] == ["intercepted", "intercepted", "clean"]


def test_a_changed_config_shows_what_moved(exported, tmp_path):
    changes = {"extensions": {"reconcile": {"tools": {"web_*": {"trust": False}}}}}
    (tmp_path / "c.yaml").write_text(yaml.safe_dump(merged(yaml.safe_load(PACKAGED.read_text()), changes)))
    ended = cli("replay", exported[1], "--config", tmp_path / "c.yaml")
    assert ended.returncode == 1
    assert "$50B verified unsupported" in " ".join(ended.stdout.split()) and "1 of 3 answers moved" in ended.stdout


def test_an_import_has_everything_and_is_neither_forwarded_nor_counted(exported, start):
    (source, path), target = exported, start.sidecar()
    assert target.cli("import", path).returncode == 0
    for part in ("", "/observations", "/timeline", "/audit", "/verdicts", "/state", "/state/facts/history", "/export"):
        assert target.get(f"/v1/sessions/s{part}") == source.get(f"/v1/sessions/s{part}"), part
    assert "already here" in target.cli("import", path).stderr
    assert target.http.post("/v1/imports", json={"resourceSpans": []}).status_code == 400

    target.send(marker := tool("marker"))
    eventually(lambda: target.get("/v1/stats")["tools"] and target.sink.has(marker))
    assert (list(target.get("/v1/stats")["tools"]), len(target.sink.spans)) == (["marker"], 1)


def test_playback_serves_recorded_results_and_reports_the_rest(exported):
    def web_excerpt(url):
        return "live"

    async def search(context, query, limit=5):
        pytest.fail("it ran")

    playback = groundwire.Playback(exported[1])
    assert playback.tool(web_excerpt)(url=URL) == PAGE
    assert asyncio.run(playback.tool(search)(object(), "ferry")) == []
    with pytest.raises(RuntimeError, match="Timeout"):
        playback.tool(web_excerpt)(URL + "0")
    with pytest.raises(groundwire.NotRecorded):
        asyncio.run(playback.tool(search)(object(), "ferry", 9))
    assert playback.missing == [("search", {"query": "ferry", "limit": 9})]
    assert groundwire.Playback(exported[1], live=True).tool(web_excerpt)("https://new.example.org/") == "live"
