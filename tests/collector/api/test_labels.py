import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from support.catches import LIE, PRICES, TWO_LIES, address, label, lied, listed, record
from support.servers import PACKAGED, eventually, merged
from support.spans import agent, tool


@pytest.fixture
def own(start):
    return start.sidecar()


def test_a_label_is_on_its_finding_and_counts_once(own):
    lied(own, "a/b")
    assert (listed(own), record(own)) == ([("a/b", 1, 0)], (1, 0, 0))
    for word in ("confirmed", "false_alarm", "false_alarm"):
        label(own, "a/b", word, by="kim", note="It includes insurance.")
    [finding] = own.get("/v1/sessions/a%2Fb/verdicts/1")["verdict"]["findings"]
    assert finding["label"].items() >= {"label": "false_alarm", "by": "kim", "note": "It includes insurance."}.items()
    assert (listed(own), listed(own, labelled=True), record(own)) == ([], [("a/b", 1, 0)], (1, 0, 1))
    for _ in range(2):
        assert own.http.delete(address("a/b")).status_code == 204
    assert (listed(own), listed(own, labelled=True), record(own)) == ([("a/b", 1, 0)], [], (1, 0, 0))


@pytest.mark.parametrize(
    ("number", "index", "body", "status", "words"),
    [
        (2, 0, {}, 404, "has no answer 2"),
        (0, 0, {}, 404, "has no answer 0"),
        (10**30, 0, {}, 404, "has no answer"),
        (1, 2, {}, 404, "it has 2, counted from 0"),
        (1, -1, {}, 404, "no finding -1"),
        (1, 1, {}, 422, "is verified"),
        (1, 0, {"label": "wrong"}, 422, "'confirmed' or 'false_alarm'"),
        (1, 0, {"note": "x" * 2001}, 422, "note"),
    ],
)
def test_a_bad_label_is_refused_with_its_cause(sidecar, session, number, index, body, status, words):
    lied(sidecar, session, f"{LIE} The price of Birch is $3,375.")
    reply = sidecar.http.put(address(session, number, index), json={"label": "confirmed"} | body)
    assert reply.status_code == status and words in reply.json()["detail"]


def test_a_secret_in_a_note_is_masked(sidecar, session):
    lied(sidecar, session)
    assert "4242" * 4 not in label(sidecar, session, "confirmed", note=f"Paid by card {'4242' * 4}.")["label"]["note"]


def test_labels_that_are_given_at_once_are_all_kept_and_counted(own):
    lied(own, "s", TWO_LIES)
    rng = random.Random(1)
    words = [(rng.choice(["confirmed", "false_alarm"]), index % 2) for index in range(24)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda one: label(own, "s", one[0], index=one[1]), words))
    kept = [one["label"]["label"] for one in own.get("/v1/sessions/s/verdicts/1")["verdict"]["findings"]]
    assert record(own) == (2, kept.count("confirmed"), kept.count("false_alarm"))


def test_the_queue_is_newest_first_in_pages_and_can_be_filtered(own):
    for n in range(23):
        lied(own, f"s{n}", TWO_LIES, service="even" if n % 2 == 0 else "odd")
    label(own, "s21", "confirmed")
    found, query = [], {}
    while (page := own.get("/v1/catches", limit=7, **query)) and found.extend(page["catches"]) is None and page["next"]:
        query = {"cursor": page["next"]}
    due = [(f"s{n}", index) for n in reversed(range(23)) for index in (0, 1) if (n, index) != (21, 0)]
    assert [(one["session_id"], one["index"]) for one in found] == due
    assert found[1]["said"] == {"before": "The price of Birch is ", "claim": "$3,900", "after": "."}
    assert (len(listed(own, service="odd")), len(listed(own, rule="cell")), listed(own, rule="row")) == (21, 45, [])


def test_a_label_stays_with_its_answer_when_older_ones_go(own):
    lied(own, "s")
    own.answer("s", LIE)
    for _ in range(99):
        own.answer("s", "Hello.")
    assert listed(own) == [("s", 2, 0)] and own.http.put(address("s"), json={"label": "confirmed"}).status_code == 404
    label(own, "s", "confirmed", number=2)
    assert own.get("/v1/sessions/s/verdicts")["verdicts"][0]["verdict"]["findings"][0]["label"]["label"] == "confirmed"


def test_a_watched_catch_is_in_the_queue(start):
    own = start.sidecar({"extensions": {"watch": {"after": "10ms"}}})
    root = agent(session="s", answer=LIE)
    own.send(tool("quote", PRICES, root), root)
    assert eventually(lambda: listed(own)) == [("s", 1, 0)]
    assert eventually(lambda: own.get("/v1/stats")["rules"]) and record(own) == (1, 0, 0)


def test_deleting_a_session_takes_its_id_out_of_the_queue(start):
    redis = start.redis()
    own = start.sidecar(REDIS_URL=redis.url)
    lied(own, "kim@example.org", TWO_LIES)
    label(own, "kim@example.org", "confirmed")
    assert len(redis.client.keys("*labelled")) == 2
    own.http.delete("/v1/sessions/kim@example.org").raise_for_status()
    assert redis.client.keys("*labelled") == []


@pytest.mark.parametrize("env", [{}, {"PATH": ""}], ids=["redis-server", "in process"])
def test_labels_outlive_a_crash(start, env):
    own = start.process(**env)
    lied(own, "s", TWO_LIES)
    label(own, "s", "false_alarm")
    own.stop()
    own.start()
    assert (listed(own), listed(own, labelled=True), record(own)) == ([("s", 1, 1)], [("s", 1, 0)], (2, 0, 1))


def test_labels_go_with_an_export(sidecar, session, own):
    lied(sidecar, session, TWO_LIES)
    label(sidecar, session, "confirmed")
    own.post("/v1/imports", **sidecar.get(f"/v1/sessions/{session}/export"))
    assert (listed(own), record(own, service="tests")) == ([(session, 1, 1)], (2, 1, 0))
    assert own.get("/v1/stats")["interception"]["checked"] == 0


def test_a_verdict_of_an_earlier_format_can_be_labelled(start):
    redis = start.redis()
    own = start.sidecar(REDIS_URL=redis.url)
    lied(own, "s", TWO_LIES)
    [key] = redis.client.keys("*:reconciles:s")
    stored = json.loads(redis.client.lindex(key, 0))
    redis.client.lset(key, 0, json.dumps({name: value for name, value in stored.items() if name != "counted"}))
    for old in (*redis.client.keys("*labelled"), *redis.client.keys("*:stats:*")):
        redis.client.delete(old)
    label(own, "s", "confirmed")
    assert (listed(own), record(own, service="tests")) == ([("s", 1, 1)], (2, 1, 0))


def test_phoenix_gets_only_the_last_of_the_labels_that_waited_for_it(own):
    lied(own, "s")
    eventually(lambda: own.sink.posts)
    own.sink.answer = lambda *_: 503
    for word in ("false_alarm", "confirmed"):
        label(own, "s", word, by="kim")
    own.sink.answer = lambda *_: 200
    [(_, body)] = eventually(lambda: own.sink.posts[1:], 60)
    [sent] = body["data"]
    assert (sent["annotator_kind"], sent["result"]["label"], sent["metadata"]["by"]) == ("HUMAN", "confirmed", "kim")


@pytest.mark.parametrize("noisy", ["estimate", "${env:HOME} [*], “a”", "no"])
def test_the_offered_lines_silence_the_false_alarms_and_no_confirmed_catch(own, noisy):
    for n, name in enumerate([noisy, noisy, "quote", "quote", "quote"]):
        lied(own, f"s{n}", tool=name)
        label(own, f"s{n}", "false_alarm" if name == noisy else "confirmed")
    stats = own.get("/v1/stats")
    assert stats["precision"]["rules"]["precision"] == stats["rules"]["cell"]["precision"] == 0.6
    assert stats["rules"]["cell"]["interval"] == pytest.approx([0.2307, 0.8824], abs=1e-4)
    assert stats["precision"]["reader"]["precision"] is None
    offers = stats["rules"]["cell"]["offers"]
    assert [(one.get("tool"), one.get("service"), one["confirmed"]) for one in offers] == [
        (noisy, None, 0),
        (None, "tests", 3),
        (None, None, 3),
    ]
    own.stop()
    config = re.sub("    rules:.*", lambda line: f"{line[0]}\n{offers[0]['config']}", PACKAGED.read_text())
    own.configure(merged(yaml.safe_load(config), {"extensions": {"watch": {"after": "1h"}}}))
    own.start()
    assert [lied(own, f"t-{name}", tool=name)["outcome"] for name in (noisy, "quote")] == ["clean", "intercepted"]
    assert own.get("/v1/stats")["rules"]["cell"]["offers"] == []
    label(own, "t-quote", "false_alarm")
    both = yaml.safe_load(own.get("/v1/stats")["rules"]["cell"]["offers"][0]["config"])
    assert both == {"cell": [yaml.safe_load(offers[0]["config"])["cell"], {"level": "note", "tools": ["quote"]}]}


def test_a_rule_is_turned_down_for_one_service_in_the_sidecar_and_offline(start, tmp_path):
    own = start.sidecar({"extensions": {"reconcile": {"rules": {"cell": {"level": "note", "services": "beta-*"}}}}})
    assert [lied(own, name, service=name)["outcome"] for name in ("beta-1", "shop")] == ["clean", "intercepted"]
    (answer := tmp_path / "answer.md").write_text(LIE)
    config = ("--config", own.folder / "config.yaml")
    for name, code in (("beta-1", 0), ("shop", 1)):
        own.cli("export", name, "-o", recording := tmp_path / f"{name}.json")
        assert own.cli("reconcile", recording, answer, *config).returncode == code
        assert own.cli("scan", recording, *config).returncode == code


def test_a_session_that_is_deleted_and_imported_again_counts_once(sidecar, session, own):
    lied(sidecar, session)
    export = sidecar.get(f"/v1/sessions/{session}/export")
    for word in ("false_alarm", "confirmed"):
        own.http.delete(f"/v1/sessions/{session}").raise_for_status()
        own.post("/v1/imports", **export)
        label(own, session, word)
    assert record(own) == (1, 1, 0)


def test_a_run_that_is_watched_and_then_reconciled_is_in_the_queue_once(start):
    own = start.sidecar({"extensions": {"watch": {"after": "10ms"}}})
    root = agent(session="s", answer=LIE)
    own.send(tool("quote", PRICES, root), root)
    eventually(lambda: own.get("/v1/stats")["rules"])
    own.answer("s", LIE)
    assert (listed(own), record(own)) == ([("s", 1, 0)], (1, 0, 0))
