import httpx

from collector.demo import pipeline
from collector.local import phoenix
from support.servers import cli_process, eventually


def test_the_demo_shows_the_overlap_before_and_after():
    ended = cli_process("demo")
    assert ended.returncode == 0, ended.stderr
    assert "intercepted: 1 verified, 5 repaired, 1 editorial, 1 unsupported" in ended.stdout
    assert ended.stdout.count("100% verbatim") == 4 and "0% fabricated" in ended.stdout
    assert "in 2030 [1] [unsupported]." in ended.stdout and "to your card. [unsupported]" in ended.stdout
    assert "nothing to pay. [unsupported]" in ended.stdout
    assert "45.0})  stopped" in ended.stdout and "38.5})  let through" in ended.stdout


def test_each_of_the_demos_runs_reaches_a_real_phoenix_as_one_session(start, tmp_path):
    with phoenix.running(tmp_path / "phoenix", 0) as url, httpx.Client(base_url=url, trust_env=False) as api:
        sidecar = start.sidecar(REDIS_URL=start.redis().url, PHOENIX_URL=url)
        outcome = pipeline.run(sidecar.url)
        sent = {row["id"]: row["spans"] for row in sidecar.get("/v1/sessions")["sessions"]}
        del sent["demo-guarded-refund"]  # a checked chat is not forwarded

        def read(path, count, **query):
            rows = api.get(f"/v1/projects/groundwire-demo/{path}", params=query)
            return rows.is_success and len(rows.json()["data"]) == count and rows.json()["data"]

        spans = eventually(lambda: read("spans", sum(sent.values()) + 5, limit=1000), 90)
        sessions = eventually(lambda: read("sessions", 4))
        annotations = eventually(lambda: read("session_annotations", 2, session_ids=outcome.session), 90)

    assert sent[outcome.session] > 30
    assert {span["attributes"]["session.id"] for span in spans} == {one["session_id"] for one in sessions} == set(sent)
    verdicts = {span["attributes"]["groundwire.outcome"] for span in spans if span["span_kind"] == "GUARDRAIL"}
    assert verdicts == {annotation["result"]["label"] for annotation in annotations} == {"intercepted", "clean"}
