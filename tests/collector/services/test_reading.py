import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from collector.errors import Overloaded, TooLarge
from collector.services import reconcile
from collector.services.evidence import Gatherer
from collector.services.reading import Reader
from processors.reading.replies import Reading
from support.model import CALLS, FAULT, LIE
from support.servers import cli, eventually
from support.spans import agent, chat, run, tool

WATCHING = {"after": "50ms"}


@pytest.fixture
def reading(start, model, session):
    def begin(watching=None, env=None, **settings):
        config = {"extensions": {"reader": settings, "watch": watching or {}}}
        sidecar = start.sidecar(config, **model.env | (env or {}))
        sidecar.send(*run(CALLS, session))
        return sidecar

    return begin


def watched_run(sidecar, session):
    root = agent(answer=LIE, session=session)
    sidecar.send(tool("get_user", CALLS[0]["result"], root), root)


def watched_verdict(sidecar, session):
    return eventually(lambda: sidecar.get(f"/v1/sessions/{session}/verdicts")["verdicts"])[0]["verdict"]


def test_a_reading_reaches_the_caller_the_stats_and_phoenix(reading, model, session):
    sidecar = reading()
    model.reply = lambda _: {"faults": [FAULT, FAULT | {"passage": "silver"}]}
    reply = sidecar.answer(session, LIE)
    tokens = {"prompt": 900, "completion": 40}
    assert reply["answer"] == f"{LIE} [unsupported]"
    assert reply["reader"] == {"status": "read", "model": "scripted", "discarded": 1, "tokens": tokens}
    stats = sidecar.get("/v1/stats")["reader"]
    assert (stats["calls"], stats["failures"], stats["kept"], stats["discarded"], stats["tokens"]) == (
        1,
        0,
        1,
        1,
        tokens,
    )
    assert "groundwire_reader_duration_seconds_count" in sidecar.http.get("/metrics").text
    assert "1 proposals kept, 1 discarded" in sidecar.cli("stats").stdout
    assert "Reader: It says regular." in sidecar.cli("show", session).stdout
    explanation = eventually(lambda: sidecar.sink.posts)[0][1]["data"][0]["result"]["explanation"]
    assert "by the reader" in explanation and FAULT["passage"] in explanation


def test_a_session_asks_about_one_answer_once(reading, model, session):
    sidecar = reading()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda mode: sidecar.answer(session, LIE, mode=mode), ["report", "enforce"] * 2))
    assert {reply["outcome"] for reply in replies} == {"intercepted"} and len(model.requests) == 1
    sidecar.send(tool("get_bookings", [{"to": "Skarne"}], session=session))
    sidecar.answer(session, LIE)
    assert len(model.requests) == 2
    assert (
        sidecar.answer(session, "Hello there.", read=False)["reader"]["status"] == "skipped"
        and len(model.requests) == 2
    )


def test_replay_and_a_saved_case_call_no_model(reading, model, session, tmp_path):
    sidecar = reading()
    sidecar.answer(session, LIE)
    assert "0 of 1 answers moved" in sidecar.cli("replay", session).stdout
    sidecar.cli("save", session, tmp_path / "case")
    assert [cli("eval", tmp_path / "case", env=env).returncode for env in ({}, model.env)] == [0, 0]
    assert len(model.requests) == 1
    model.reply = lambda _: {"faults": []}
    assert cli("eval", tmp_path / "case", env=model.env | {"GROUNDWIRE_READER_MODEL": "another"}).returncode == 1


def test_a_slow_reader_leaves_the_rules_verdict_inside_the_callers_timeout(reading, model, session):
    sidecar, gate = reading(timeout="1h"), threading.Event()
    model.reply = lambda _: gate.wait(30)
    body = {"session_id": session, "answer": "The booking is QX-99417.", "flushed": True}
    sidecar.post("/v1/reconcile", **body, read=False)
    reply = sidecar.http.post("/v1/reconcile", json=body, headers={"groundwire-timeout": "5"}).json()
    gate.set()
    assert (reply["outcome"], reply["reader"]["status"]) == ("intercepted", "failed")
    assert "did not reply" in reply["reader"]["reason"]


def test_retry_after_is_heeded(reading, model, session):
    sidecar, replies = reading(), iter([(429, {"retry-after": "0.1"}), {"faults": []}, (429, {"retry-after": "120"})])
    model.reply = lambda _: next(replies)
    statuses = [sidecar.answer(session, f"Hello, {name}.")["reader"]["status"] for name in ("Al", "Bo", "Cy")]
    assert statuses == ["read", "failed", "failed"] and len(model.requests) == 3


def test_the_breaker_opens_and_closes_and_no_key_is_shown(reading, model, session, monkeypatch):
    sidecar = reading(breaker={"failures": 2, "cooldown": "1h"}, env={"GROUNDWIRE_READER_KEY": "opensesame"})
    model.reply = lambda _: (500, {})
    replies = [sidecar.answer(session, LIE)["reader"] for _ in range(3)]
    assert len(model.requests) == 2 and "after 2 failures" in replies[-1]["reason"] and "opensesame" not in str(replies)
    model.reply = lambda _: {"faults": [FAULT]}
    monkeypatch.setattr("collector.reader.asking.time", SimpleNamespace(monotonic=lambda: time.monotonic() + 3600))
    assert sidecar.answer(session, LIE)["outcome"] == "intercepted"
    assert model.headers[-1]["authorization"] == "Bearer opensesame"


def test_a_server_without_structured_output_is_asked_without_it(reading, model, session, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    monkeypatch.setenv("OPENAI_ORG_ID", "not-for-this-server")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Gateway-Key: not-for-this-server\nauthorization: not-for-this-server")
    sidecar = reading(options={"temperature": 0})
    model.reply = lambda request: (400, {}) if "response_format" in request else {"faults": []}
    assert [sidecar.answer(session, said)["reader"]["status"] for said in ("Hello.", "Goodbye.")] == ["read", "read"]
    assert [("response_format" in one, one["temperature"]) for one in model.requests] == [
        (True, 0),
        (False, 0),
        (False, 0),
    ]
    assert "not-for-this-server" not in str([dict(one) for one in model.headers])


def completion(usage):
    return json.dumps({"choices": [{"message": {"content": '{"faults": []}'}}], "usage": usage}).encode()


ODD_USAGES = [{"prompt_tokens": n, "completion_tokens": n} for n in (0, -5, None, "many", 10**400)]


@pytest.mark.parametrize("usage", [*ODD_USAGES, {"total_tokens": 9}, "none"], ids=lambda usage: str(usage)[:24])
def test_tokens_that_a_server_does_not_count_are_estimated(reading, model, session, usage):
    model.reply = lambda _: completion(usage)
    found = reading().answer(session, LIE)["reader"]
    assert found["status"] == "read" and 500 < found["tokens"]["prompt"] < 5000 and found["tokens"]["completion"] > 0


@pytest.mark.parametrize(
    "body", [b"[" * 100_000, b"null", b"\xff", b'{"choices": []}'], ids=lambda body: repr(body[:9])
)
def test_a_reply_that_is_no_completion_leaves_the_rules_verdict(reading, model, session, body):
    model.reply = lambda _: body
    reply = reading().answer(session, "The booking is QX-99417.")
    assert (reply["outcome"], reply["reader"]["status"]) == ("intercepted", "failed")


@pytest.mark.parametrize("error", [Overloaded, TooLarge, ZeroDivisionError])
@pytest.mark.parametrize("way", ["reconcile", "watching"])
def test_a_reading_that_cannot_be_verified_leaves_the_rules_verdict(reading, session, monkeypatch, way, error):
    async def failing(gatherer, *arguments, **more):
        if any(isinstance(one, Reading) for one in arguments):
            raise error("no")
        return await run(gatherer, *arguments, **more)

    run, sidecar = Gatherer.run, reading(WATCHING)
    monkeypatch.setattr(Gatherer, "run", failing)
    if way == "watching":
        watched_run(sidecar, "watched")
    verdict = watched_verdict(sidecar, "watched") if way == "watching" else sidecar.answer(session, LIE)
    assert (verdict["outcome"], verdict["reader"]["status"]) == ("clean", "failed")


def test_a_slow_check_leaves_itself_the_time_to_verify_the_reading(reading, session, monkeypatch):
    async def slow(*arguments):
        clock.append(clock[-1] + 10)
        return await judged(*arguments)

    async def late(reader, session, head, question, seconds):
        clock.append(clock[-1] + seconds)
        return await read(reader, session, head, question, 60)

    sidecar, clock, judged, read = reading(), [int(time.time())], reconcile._judged, Reader.read
    monkeypatch.setattr(reconcile, "time", SimpleNamespace(time_ns=lambda: int(clock[-1] * 10**9)))
    monkeypatch.setattr(reconcile, "_judged", slow)
    monkeypatch.setattr(Reader, "read", late)
    body = {"session_id": session, "answer": LIE, "flushed": True}
    reply = sidecar.http.post("/v1/reconcile", json=body, headers={"groundwire-timeout": "30"}).json()
    assert (reply["outcome"], clock[-1] - clock[0]) == ("intercepted", 29)


@pytest.mark.parametrize("is_spent", [True, False], ids=["too late", "refused"])
def test_the_budget_pays_for_a_call_that_the_model_may_bill(reading, start, model, is_spent):
    redis, gate = start.redis(), threading.Event()
    model.reply = lambda _: gate.wait(60) if is_spent else (401, {})
    sidecar = reading(WATCHING, {"REDIS_URL": redis.url}, watch={"timeout": "4s" if is_spent else "1m"})
    watched_run(sidecar, "watched")
    assert watched_verdict(sidecar, "watched")["reader"]["status"] == "failed"
    gate.set()
    assert (sum(int(redis.client.get(key)) for key in redis.client.keys("*reader-tokens*")) > 500) == is_spent


def test_no_secret_is_sent_stored_or_shown_and_spans_go_on_as_they_came(reading, model, session):
    sidecar, secrets = reading(), ["sk-proj-" + "a1B2" * 10, "Xk39dk2a91", "4111 1111 1111 1111"]
    call = tool(
        "get_account",
        dict(zip(("key", "password", "note"), secrets, strict=True)),
        args={"password": secrets[1]},
        session=session,
    )
    sidecar.send(call, chat([f"My card is {secrets[2]}."], "Thanks.", session=session))
    sidecar.http.post(
        f"/v1/sessions/{session}/handoffs",
        json={"sender": "a", "receiver": "b", "sent": secrets[0], "consumed": {"password": secrets[1]}},
    )
    answer = f"Use {secrets[0]} and {secrets[1]}."
    assert sidecar.answer(session, answer, given=[secrets[2]])["answer"] == answer
    shown = [
        sidecar.get(f"/v1/sessions/{session}/{part}") for part in ("observations", "timeline", "export", "verdicts")
    ]
    [own] = eventually(lambda: [one for one in list(sidecar.sink.spans.values()) if one.name == "groundwire.reconcile"])
    assert model.requests and not [one for one in secrets if one in json.dumps([shown, model.requests, str(own)])]
    assert eventually(lambda: sidecar.sink.spans.get(call.span_id)) == call


def test_watching_reads_until_its_budget_is_spent(reading, model):
    sidecar = reading(WATCHING)
    watched_run(sidecar, "first")
    assert [one["by"] for one in watched_verdict(sidecar, "first")["findings"]] == ["reader"]
    sidecar.stop()
    sidecar.configure({"extensions": {"watch": WATCHING, "reader": {"watch": {"tokens_per_hour": 500}}}})
    sidecar.start()
    watched_run(sidecar, "second")
    assert "tokens_per_hour" in watched_verdict(sidecar, "second")["reader"]["reason"] and len(model.requests) == 1


def test_a_hung_reader_holds_up_no_run_that_it_does_not_read(reading, model):
    sidecar, gate = reading(WATCHING), threading.Event()
    model.reply = lambda _: gate.wait(30) and {"faults": [FAULT]}
    watched_run(sidecar, "read")
    eventually(lambda: model.requests)
    sidecar.send(chat(["Hi!"], "Hello.", session="unread"))
    assert watched_verdict(sidecar, "unread")["reader"]["status"] == "skipped"
    gate.set()
    assert watched_verdict(sidecar, "read")["outcome"] == "intercepted"


def test_a_readers_call_that_a_proxy_traces_back_is_not_read_in_turn(reading, model, session):
    sidecar = reading(WATCHING)
    sidecar.answer(session, LIE)
    prompt = [(message["role"], message["content"]) for message in model.requests[0]["messages"]]
    sidecar.send(chat(prompt, json.dumps({"faults": [FAULT]}), session="proxy"))
    watched_run(sidecar, "later")
    watched_verdict(sidecar, "later")
    assert not sidecar.get("/v1/sessions/proxy/verdicts")["verdicts"] and len(model.requests) == 2
