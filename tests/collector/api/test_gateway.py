import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.servers import eventually
from support.spans import GRAPH, URL, agent, tool

FACT = {"metric": "size", "value": 50, "unit": "USD_billion", "source_url": URL}


def opened(sidecar, session, default=None, **role):
    fields = {
        "facts": {"owner": "finder", "schema": {"type": "array"}, "default": default},
        "notes": {"owner": "writer"},
    }
    sidecar.post(
        "/v1/sessions",
        id=session,
        workflow={"fields": fields, "agents": {"finder": role, "writer": {"reads": ["facts"]}}},
    )

    def write(value, field="facts", to=sidecar, **more):
        body = {"agent": "finder" if field == "facts" else "writer", "value": value, "flushed": True}
        return to.http.put(f"/v1/sessions/{session}/state/{field}", json=body | more)

    return write


def test_ownership_versions_reads_and_history(sidecar, session):
    write, state = opened(sidecar, session), f"/v1/sessions/{session}/state"
    assert [write([1], span_id="ab" * 8).json(), write("secret", "notes").json()] == [{"version": 1}, {"version": 2}]
    statuses = [write([2], agent="writer"), write([2], if_version=1), write([2], "other"), write([2], if_version=2)]
    assert [reply.status_code for reply in statuses] == [403, 409, 404, 200]
    assert [sidecar.get(state, agent=name)["fields"] for name in ("finder", "writer")] == [{}, {"facts": [2]}]
    assert sidecar.http.get(state, params={"agent": "stranger"}).status_code == 403
    writes = sidecar.get(f"{state}/facts/history")["writes"]
    assert [(w["version"], w["value"], w["agent"], w["span_id"]) for w in writes] == [
        (1, [1], "finder", "ab" * 8),
        (3, [2], "finder", None),
    ]


@pytest.mark.parametrize(
    ("recovery", "fields", "gap"),
    [("default", {"facts": []}, "default"), ("unavailable", {}, "unavailable"), ("skip", {}, "skipped")],
)
def test_retries_run_out_into_the_declared_recovery(sidecar, session, recovery, fields, gap):
    write = opened(sidecar, session, [], on_failure=recovery)
    assert [write("no").json()["next"] for _ in range(3)] == ["retry", "retry", recovery]
    seen = sidecar.get(f"/v1/sessions/{session}/state", agent="writer")
    assert (seen["fields"], seen["gaps"]) == (fields, {"facts": gap})


def test_incomplete_evidence_uses_up_no_retry_and_is_waited_for(sidecar, session):
    write = opened(sidecar, session, retries=0)
    for _ in range(3):
        refusal = write([FACT]).json()
        assert (refusal["layer"], refusal["next"], refusal["incomplete"]) == ("lineage", "retry", True)
    threading.Timer(0.3, sidecar.send, [tool(session=session)]).start()
    assert write([FACT], flushed=False).status_code == 200


def test_a_draft_backs_nothing(sidecar, session):
    write = opened(sidecar, session)
    sidecar.send(tool(session=session))
    write([{"metric": "guess", "value": 7100}]).raise_for_status()
    write("It is $120B.", "notes").raise_for_status()
    assert sidecar.reconcile(session, "It is $120B, or 7,100.")["counts"]["unsupported"] == 2


def test_a_forbidden_tool_is_audited_and_is_no_evidence(sidecar, session):
    opened(sidecar, session, tools=["search_*"])
    finder = agent("finder", session=session)
    sidecar.send(
        call := tool(parent=finder), tool("search_web", "Text.", finder), tool("final_answer", "Done.", finder), finder
    )
    [finding] = sidecar.get(f"/v1/sessions/{session}/audit")["findings"]
    assert (finding["check"], finding["agent"], finding["span_ids"]) == (
        "forbidden_tool",
        "finder",
        [call.span_id.hex()],
    )
    assert sidecar.reconcile(session, GRAPH)["graph"] == {"nodes": []}


def test_a_write_from_a_changed_input_is_stale(sidecar, session):
    write = opened(sidecar, session)

    def found():
        return [finding["check"] for finding in sidecar.get(f"/v1/sessions/{session}/audit")["findings"]]

    write([1])
    sidecar.get(f"/v1/sessions/{session}/state", agent="writer")
    write("From one.", "notes")
    assert found() == []
    write([2])
    assert found() == ["stale_input"]
    write("From two.", "notes", based_on=3)
    assert found() == []


@pytest.mark.slow
def test_a_review_outlasts_the_evidence_and_an_edit_must_fit(start, session):
    redis = start.redis()
    sidecar = start.sidecar({"extensions": {"store": {"retention": "3s"}}}, REDIS_URL=redis.url)
    write = opened(sidecar, session, retries=0, on_failure="escalate")
    sidecar.send(tool(session=session))
    assert write([FACT | {"value": 80}]).json()["next"] == "escalate"
    eventually(lambda: sidecar.http.get(f"/v1/sessions/{session}").status_code == 404)

    [review] = sidecar.get("/v1/reviews")["reviews"]
    assert (
        "$50 billion" in review["observations"][0]["result"]["excerpt"] and review["attempts"][0]["layer"] == "lineage"
    )
    assert write("Paused.", "notes").status_code == 409

    def decide(**body):
        return sidecar.http.post(f"/v1/reviews/{review['id']}", json=body).status_code

    assert [
        decide(decision="edit", value="no"),
        decide(decision="edit", value=[FACT], reviewer="editor"),
        decide(decision="reject"),
    ] == [422, 200, 409]
    [decided] = sidecar.get("/v1/reviews", session_id=session, status="all")["reviews"]
    assert (decided["status"], decided["reviewer"], sidecar.get("/v1/reviews")["reviews"]) == ("edit", "editor", [])
    assert all(redis.client.pttl(key) > 0 for key in redis.client.keys(f"*{session}"))
    assert write("Resumed.", "notes").status_code == 200


def test_each_review_that_is_sent_back_names_its_own_successor(sidecar, session):
    write = opened(sidecar, session, irreversible=True)

    def decide(review, decision, **more):
        return sidecar.post(f"/v1/reviews/{review}", decision=decision, **more)["id"]

    def send_back(reason):
        return sidecar.post(f"/v1/sessions/{session}/state/facts/objections", reason=reason)["review"]

    approved = decide(write([1]).json()["review"], "approve")
    rejected = decide(write([2]).json()["review"], "reject")
    edited = decide(send_back("too few"), "edit", value=[1, 2, 3])
    last = decide(send_back("too many"), "edit", value=[1, 2])

    found = {one["id"]: one for one in sidecar.get("/v1/reviews", session_id=session, status="all")["reviews"]}
    back = {
        id: [one["sent_back"][key] for key in ("review", "reason", "value")]
        for id, one in found.items()
        if "sent_back" in one
    }
    assert back == {approved: [edited, "too few", [1]], edited: [last, "too many", [1, 2, 3]]}
    assert {id: (one.get("follows"), one["committed"]) for id, one in found.items()} == {
        approved: (None, None),
        rejected: (None, None),
        edited: (approved, None),
        last: (edited, [1, 2]),
    }


def test_a_failures_value_has_the_limit_of_a_write(sidecar, session):
    opened(sidecar, session)
    failure = {"agent": "finder", "reason": "No tool was called.", "value": "x" * (1 << 20)}
    assert sidecar.http.post(f"/v1/sessions/{session}/state/facts/failures", json=failure).status_code == 413
    assert sidecar.get(f"/v1/sessions/{session}/state/facts")["attempts"] == 0


def test_the_webhook_is_told_of_each_review_once_though_it_was_down(start):
    hook, heard = start.sink(), []

    def fail_at_first(headers, body):
        heard.append(headers["content-type"])
        return 503 if len(heard) == 1 else 200

    hook.answer, session = fail_at_first, "<!channel> café"
    sidecar = start.sidecar(GROUNDWIRE_WEBHOOK=f"{hook.url}/hooks/T1?key=a%2Fb")
    first = opened(sidecar, session, irreversible=True)(["private"]).json()["review"]
    sidecar.post(f"/v1/reviews/{first}", decision="approve")
    second = sidecar.post(f"/v1/sessions/{session}/state/facts/objections", reason="too few")["review"]

    def notice(id):
        review = sidecar.get(f"/v1/reviews/{id}")
        return {
            "text": "Groundwire paused session &lt;!channel&gt; café for a review of facts.",
            "review": {key: review[key] for key in ("id", "session_id", "field", "agent", "reason", "opened")},
        }

    eventually(lambda: len(hook.posts) >= 2)
    assert sorted(hook.posts, key=lambda post: post[1]["review"]["opened"]) == [
        ("/hooks/T1?key=a%2Fb", notice(id)) for id in (first, second)
    ]
    assert heard == ["application/json"] * 3


def test_delete_removes_state_and_an_open_review(start, session):
    redis = start.redis()
    sidecar = start.sidecar(REDIS_URL=redis.url)
    assert opened(sidecar, session, irreversible=True)([1]).status_code == 202
    sidecar.http.delete(f"/v1/sessions/{session}").raise_for_status()
    assert (redis.client.keys(f"*{session}*"), redis.client.keys("*open-reviews")) == ([], [])


@pytest.mark.slow
def test_two_replicas_racing_on_one_field_lose_no_write(start, session):
    redis = start.redis()
    replicas = [start.sidecar(REDIS_URL=redis.url), start.process(REDIS_URL=redis.url)]
    write, state = opened(replicas[0], session), f"/v1/sessions/{session}/state"

    def append(number):
        while True:
            seen = replicas[number % 2].get(state)
            if write(
                [*seen["fields"].get("facts", []), number], to=replicas[number % 2], if_version=seen["version"]
            ).is_success:
                return

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(append, range(30)))
        assert sorted(replicas[1].get(state)["fields"]["facts"]) == list(range(30))
        versions = list(pool.map(lambda n: write([n], to=replicas[n % 2]).json()["version"], range(40)))
    assert sorted(versions) == list(range(31, 71))
    assert [w["version"] for w in replicas[0].get(f"{state}/facts/history")["writes"]] == list(range(1, 71))


@pytest.mark.slow
def test_a_breaker_is_fed_by_spans_and_shared_by_replicas(start):
    redis, config = (
        start.redis(),
        {"extensions": {"gateway": {"breakers": {"failures": 2, "cooldown": "3s"}}}, "service": {"extensions": None}},
    )
    one, two = start.sidecar(config, REDIS_URL=redis.url), start.process(config, REDIS_URL=redis.url)

    def states():
        return {row["name"]: row["state"] for row in two.get("/v1/breakers")["breakers"]}

    def admitted():
        return two.post("/v1/breakers/tool/chart/admissions")["admitted"]

    one.send(tool("chart", error="Timeout"), tool("chart", error="Timeout"), tool("other", error="Timeout"))
    eventually(lambda: states() == {"chart": "open", "other": "closed"})
    assert not admitted()
    eventually(lambda: states()["chart"] == "half_open")
    assert [admitted(), admitted()] == [True, False]
    one.http.post("/v1/breakers/tool/chart/outcomes", json={"failed": False}).raise_for_status()
    assert (admitted(), states()) == (True, {"other": "closed"})


@pytest.mark.parametrize(
    ("workflow", "detail"),
    [
        ("nope", "unknown workflow"),
        ({"fields": {"a": {"owner": "x", "schema": {"type": "lots"}}}}, "not a JSON Schema"),
        ({"fields": {"facts": {"owner": "x"}}, "agents": {"x": {"reads": ["fact"]}}}, "did you mean 'facts'"),
        ({"agents": {"x": {"retry": 1}}}, "did you mean 'retries'"),
    ],
)
def test_a_bad_workflow_is_named(sidecar, session, workflow, detail):
    reply = sidecar.http.post("/v1/sessions", json={"id": session, "workflow": workflow})
    assert (reply.status_code, detail in reply.json()["detail"]) == (422, True)


def test_a_write_before_the_first_span_reaches_the_named_project(start, session):
    sidecar = start.sidecar()
    sidecar.post("/v1/sessions", id=session, project="ferries", workflow={"fields": {"n": {"owner": "a"}}})
    sidecar.http.put(f"/v1/sessions/{session}/state/n", json={"agent": "a", "value": 1}).raise_for_status()
    [(_, sent)] = eventually(lambda: sidecar.sink.requests)
    assert "ferries" in str(sent.resource_spans[0].resource) and session in str(sent.resource_spans[0].scope_spans)
    assert sidecar.post(f"/v1/sessions/{session}/close") == {"id": session}


def test_an_owner_needs_no_entry_among_the_agents(sidecar, session):
    workflow = {"fields": {"facts": {"owner": "researcher"}}, "agents": {"analyst": {"reads": ["facts"], "tools": []}}}
    sidecar.post("/v1/sessions", id=session, workflow=workflow)
    sidecar.http.put(
        f"/v1/sessions/{session}/state/facts", json={"agent": "researcher", "value": [1]}
    ).raise_for_status()
    assert sidecar.get(f"/v1/sessions/{session}/state", agent="analyst")["fields"] == {"facts": [1]}
